"""Backgrounds, borders and shapes as a layout writes them."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..._model.diagnostic import Fault, quote, suggest
from ..._model.geometry import Matrix, Point, Rect
from ..._model.paint import Color, Gradient, Stroke, parse_color
from ..._model.units import parse_length
from .lengths import Extent, parse_angle, parse_distance, parse_extent, parse_fraction, words

BUILT_IN_PATTERNS = ("dots", "stripes", "checks")
_FUNCTION = re.compile(r"([a-z-]+)\((.*)\)", re.DOTALL)
_DIRECTIONS = {"to top": 0.0, "to right": 90.0, "to bottom": 180.0, "to left": 270.0}
Polygon = Sequence[tuple[Extent, Extent]]


class Blend(NamedTuple):
    """A gradient that does not know its box yet. The angle is as in CSS; None is radial."""

    angle: float | None
    stops: tuple[tuple[float, Color], ...]

    def over(self, rect: Rect) -> Gradient:
        x, y = rect.center
        if self.angle is None:
            to_corners = Matrix(rect.width / math.sqrt(2), 0, 0, rect.height / math.sqrt(2), x, y)
            return Gradient((0, 0, 0, 0, 0, 1), self.stops, to_corners)
        across, down = math.sin(math.radians(self.angle)), -math.cos(math.radians(self.angle))
        half = (abs(rect.width * across) + abs(rect.height * down)) / 2
        return Gradient((x - across * half, y - down * half, x + across * half, y + down * half), self.stops)

    def color_at(self, rect: Rect, point: Point) -> Color:
        gradient = self.over(rect)
        x, y = gradient.transform.inverse().apply(*point)
        if self.angle is None:
            share = math.hypot(x, y)
        else:
            x0, y0, x1, y1 = gradient.coordinates
            share = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2)
        for (start, first), (end, last) in pairwise(self.stops):
            if start < share <= end:
                return Color(*(a + (b - a) * (share - start) / (end - start) for a, b in zip(first, last, strict=True)))
        return self.stops[0 if share <= self.stops[0][0] else -1][1]


def parse_background(text: str, palette: Mapping[str, Color]) -> Color | Blend:
    match = _FUNCTION.fullmatch(text)
    if not match or "gradient" not in match[1]:
        return parse_color(text, palette)
    if match[1] not in (kinds := ("linear-gradient", "radial-gradient")):
        raise Fault("bad-value", f"there is no {match[1]}", suggest(match[1], kinds))
    parts = [part.strip() for part in match[2].split(",")]
    angle = 180.0 if match[1] == "linear-gradient" else None
    if angle is not None and re.match(r"to |[-+\d]", parts[0]):
        first = parts.pop(0)
        if first.startswith("to ") and first not in _DIRECTIONS:
            raise Fault("bad-value", f"there is no direction {quote(first)}", "write an angle, such as 135deg")
        angle = _DIRECTIONS[first] if first in _DIRECTIONS else parse_angle(first)
    if len(parts) < 2:
        raise Fault("bad-value", "a gradient needs two colours or more", "write linear-gradient(90deg, red, gold)")
    stops: list[tuple[float, Color]] = []
    for index, part in enumerate(parts):
        # "at" keeps a stop's place apart from a tint: "red 20% at 50%".
        color, _, place = part.partition(" at ")
        if color.endswith(" 0%"):
            hint = f'a stop\'s place follows "at", as in "{color.removesuffix(" 0%")} at 0%"; write white for white'
            raise Fault("bad-value", f"{quote(color)} is a tint of 0%, which is white", hint)
        offset = parse_fraction(place.strip()) if place else index / (len(parts) - 1)
        stops.append((max(offset, stops[-1][0] if stops else 0), parse_color(color, palette)))
    return Blend(angle, _fade_without_grey(stops))


def _fade_without_grey(stops: Sequence[tuple[float, Color]]) -> tuple[tuple[float, Color], ...]:
    """A clear stop takes each neighbour's colour, or the way to it would pass through its own, which is black."""
    faded: list[tuple[float, Color]] = []
    for index, (offset, color) in enumerate(stops):
        neighbours = [*stops[max(index - 1, 0) : index], *stops[index + 1 : index + 2]]
        faded += [(offset, color)] if color.alpha else [(offset, near._replace(alpha=0)) for _, near in neighbours]
    return tuple(faded)


def parse_line(text: str, palette: Mapping[str, Color]) -> Stroke | None:
    """A width, an optional dashed or dotted, and a colour."""
    if text.lower() in ("none", "0"):
        return None
    first, *rest = words(text)
    kinds = [word for word in rest if word in ("solid", "dashed", "dotted")]
    color = " ".join(word for word in rest if word not in kinds)
    if not color or not re.match(r"[\d.]", first):
        hint = 'write "1pt #000000", in quotes: without them, # starts a comment'
        raise Fault("bad-value", f"{quote(text)} is not a width and then a colour", hint)
    stroke = Stroke(parse_color(color, palette), width := parse_distance(first))
    if not width:
        # A PDF would draw the thinnest line that the printer can.
        return None
    if "dashed" in kinds:
        return stroke._replace(dash=(max(3 * width, 2), max(2.5 * width, 2)))
    return stroke._replace(dash=(0, max(2.2 * width, 1)), cap="round") if "dotted" in kinds else stroke


class Shadow(NamedTuple):
    x: float
    y: float
    color: Color


def parse_shadow(text: str, palette: Mapping[str, Color]) -> Shadow | None:
    if text.lower() == "none":
        return None
    given = words(text)
    if len(given) < 3 or re.match(r"[\d.]+[a-z]{2}$|0$", given[2]):
        hint = 'write "0.4mm 0.4mm #000000", in quotes; a shadow has no blur'
        raise Fault("bad-value", f"{quote(text)} is not two lengths and then a colour", hint)
    return Shadow(parse_length(given[0]), parse_length(given[1]), parse_color(" ".join(given[2:]), palette))


def _fractions(points: Sequence[tuple[float, float]]) -> Polygon:
    """Stretched to touch all four sides of the box."""
    xs, ys = zip(*points, strict=True)
    return [
        (Extent(0, (x - min(xs)) / (max(xs) - min(xs))), Extent(0, (y - min(ys)) / (max(ys) - min(ys))))
        for x, y in points
    ]


def _around(radii: Sequence[float]) -> Polygon:
    step = math.tau / len(radii)
    return _fractions([(r * math.sin(index * step), -r * math.cos(index * step)) for index, r in enumerate(radii)])


SHAPES: dict[str, str | Polygon] = {
    "rectangle": "rectangle",
    "ellipse": "ellipse",
    "triangle": _around([1] * 3),
    "diamond": _around([1] * 4),
    "pentagon": _around([1] * 5),
    "hexagon": _around([1] * 6),
    "star": _around([1, 0.5] * 5),
}


def parse_shape(text: str) -> str | Polygon:
    if text.lower() in SHAPES:
        return SHAPES[text.lower()]
    match = _FUNCTION.fullmatch(text)
    if not match or match[1] != "polygon":
        hint = (
            'write "ellipse", with equal width and height'
            if text == "circle"
            else suggest(text, [*SHAPES, "polygon"]).replace("polygon", "polygon(50% 0, 100% 100%, 0 100%)")
        )
        raise Fault("bad-value", f"there is no shape {quote(text)}", hint)
    points = [words(point) for point in match[2].split(",")]
    if len(points) < 3 or any(len(point) != 2 for point in points):
        hint = "write polygon(50% 0, 100% 100%, 0 100%)"
        raise Fault("bad-value", "a polygon needs three points or more, each an x and a y", hint)
    return [(parse_extent(x), parse_extent(y)) for x, y in points]
