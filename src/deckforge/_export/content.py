"""Draws frames as a PDF content stream."""

import math
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from .._model.frame import Anchor, Frame, Group, Item, Link, Picture, Shape, TextRun
from .._model.geometry import IDENTITY, Matrix, Path, Rect
from .._model.paint import Color, Gradient, Stroke
from .._model.walk import untagged
from .._text.draw import glyph_outlines
from .resources import Resources
from .spot import Spot
from .syntax import number, path_operators, precise

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


class Content:
    """The stream of one page or form, in a frame's coordinates: the page turns the y axis over once."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._operators: list[str] = []
        self._write = self._operators.append
        self._transforms: list[Matrix] = []
        self.names: set[str] = set()
        # Links and anchors, each with the transform from its coordinates to the page's.
        self.navigation: list[tuple[Link | Anchor, Matrix]] = []

    def to_bytes(self) -> bytes:
        return "\n".join(self._operators).encode("latin-1")

    def draw(self, items: Sequence[Item]) -> None:
        runs: list[TextRun] = []
        for item in untagged(items):
            if type(item) is TextRun and item.color is not None and item.color.alpha == 1:
                runs.append(item)
                continue
            if runs:
                self._solid_text(runs)
                runs = []
            if isinstance(item, Group):
                self._group(item)
            elif isinstance(item, Shape):
                self._shape(item)
            elif isinstance(item, TextRun):
                self._write("q 3 Tr" if item.color is None else f"q {self._opacity(item.color.alpha)}")
                self._text([item])
                self._write("Q")
            elif isinstance(item, Picture):
                self._write(self._image(self._resources.image(item.bitmap), item.rect))
            else:
                to_page = IDENTITY
                for transform in reversed(self._transforms):
                    to_page = to_page.then(transform)
                self.navigation.append((item, to_page))
        if runs:
            self._solid_text(runs)

    def _use(self, name: str) -> str:
        self.names.add(name)
        return "/" + name

    def _image(self, name: str, rect: Rect) -> str:
        return f"q {_concat(Matrix(rect.width, 0, 0, -rect.height, rect.x, rect.bottom))} {self._use(name)} Do Q"

    def _opacity(self, alpha: float) -> str:
        return f"{self._use(self._resources.opacity(alpha))} gs " if alpha < 1 else ""

    def _solid_text(self, runs: list[TextRun]) -> None:
        for overprints, alike in groupby(runs, self._resources.inks.overprints):
            if overprints:
                self._write(f"q {self._use(self._resources.overprint())} gs")
            self._text(alike)
            if overprints:
                self._write("Q")

    def _text(self, runs: Iterable[TextRun]) -> None:
        pen, write = self._resources.text_pen, self._write
        write("BT")
        last = None
        for run in runs:
            x, y, size, color, typeface, glyphs = run
            font, operators = pen(typeface, size, color)
            if operators is not last:
                self.names.add(font.name)
                write(last := operators)
            if (shown := font.show(glyphs)) is None:
                shown, left_out = font.show_by_cluster(glyphs, size)
                if left_out and color:
                    shown += f"ET {_glyph_shapes(run, left_out)} BT"
            write(_text_origin(x, y) + shown)
        write("ET")

    def _group(self, group: Group) -> None:
        frame = group.frame
        opening = _opening(group.transform, group.clip, group.clip_even_odd)
        if frame.pixels:
            self._write(f"{opening} {self._image(self._resources.flattened(frame, frame.pixels), frame.rect)} Q")
            return
        if frame.shared or group.opacity < 1:
            self._write(f"{opening} {self._opacity(group.opacity)}{self._frame_form(frame, group.opacity < 1)} Do Q")
            return
        self._write(opening)
        self._transforms.append(group.transform)
        self.draw(frame.items)
        self._transforms.pop()
        self._write("Q")

    def _frame_form(self, frame: Frame, translucent: bool) -> str:
        return self._form((frame, translucent), lambda content: content.draw(frame.items), translucent)

    def _form(self, key: Hashable, draw: Callable[["Content"], None], translucent: bool = False) -> str:
        forms = self._resources.forms
        if key not in forms:
            draw(content := Content(self._resources))
            forms[key] = self._resources.form(content.to_bytes(), content.names, translucent)
        return self._use(forms[key])

    def _shape(self, shape: Shape) -> None:
        if not shape.path:
            return
        resources, fill, stroke = self._resources, shape.fill, shape.stroke
        path, rule = path_operators(shape.path) if fill else "", "*" if shape.even_odd else ""
        if isinstance(fill, Gradient):
            shading = self._use(resources.shading(fill))
            self._write(f"q {path} W{rule} n {self._fade(fill)}{_concat(fill.transform)} {shading} sh Q")
        elif fill and fill.alpha:
            self._translucent(fill, f"{resources.channels(fill)} {resources.inks.fill_operator} {path} f{rule}")
        if stroke is None or stroke.width <= 0:
            return
        paint, path = stroke.paint, path_operators(_without_standstills(shape.path))
        if isinstance(paint, Gradient):
            # A pattern is placed in the coordinates of its page or form, so this stroke gets a form of its own.
            def draw(content: Content) -> None:
                pattern = content._use(resources.stroke_pattern(paint))
                content._write(f"{content._fade(paint)}/Pattern CS {pattern} SCN {_pen(stroke)} {path} S")

            self._write(f"{self._form((shape.path, stroke), draw)} Do")
        elif isinstance(paint, Spot):
            plate, on_top = self._use(resources.spot(paint)), self._use(resources.overprint())
            self._write(f"q {on_top} gs {plate} CS 1 SCN {_pen(stroke)} {path} S Q")
        elif paint.alpha:
            color = f"{resources.channels(paint)} {resources.inks.stroke_operator}"
            self._write(f"q {self._opacity(paint.alpha)}{color} {_pen(stroke)} {path} S Q")

    def _translucent(self, color: Color, operators: str) -> None:
        self._write(f"q {self._opacity(color.alpha)}{operators} Q" if color.alpha < 1 else operators)

    def _fade(self, gradient: Gradient) -> str:
        if all(color.alpha == 1 for _, color in gradient.stops):
            return ""
        return f"{self._use(self._resources.fade(gradient))} gs "


@lru_cache(maxsize=256)
def _opening(transform: Matrix, clip: Path | None, even_odd: bool) -> str:
    """Remembered, since every sheet of a deck has the same few places."""
    opening = "q" if transform == IDENTITY else f"q {_concat(transform)}"
    return opening if clip is None else f"{opening} {path_operators(clip)} {'W*' if even_odd else 'W'} n"


@lru_cache(maxsize=1024)
def _text_origin(x: float, y: float) -> str:
    return f"1 0 0 -1 {x:z.2f} {y:z.2f} Tm"


def _glyph_shapes(run: TextRun, indexes: Collection[int]) -> str:
    outlines = [outline for index, outline in enumerate(glyph_outlines(run)) if index in indexes]
    return " ".join(f"q {_concat(place)} {path_operators(path)} f Q" for path, place in outlines if path)


def _concat(matrix: Matrix) -> str:
    return " ".join(map(precise, matrix)) + " cm"


def _without_standstills(path: Path) -> Path:
    """After a line of no length PDFium mistakes a stroke's extent, and cuts it off inside a translucent group."""
    moves = [
        (operator, at)
        for (before, start), (operator, at) in pairwise(path)
        if operator != "l" or before not in ("l", "c") or math.dist(start[-2:], at) > 1e-3
    ]
    return (*path[:1], *moves)


def _pen(stroke: Stroke) -> str:
    pen = f"{precise(stroke.width)} w {_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j {number(stroke.miter_limit)} M"
    return f"{pen} [{' '.join(map(number, stroke.dash))}] {number(stroke.dash_offset)} d" if any(stroke.dash) else pen
