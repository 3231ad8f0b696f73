"""Fills and strokes one shape."""

import math
from functools import partial
from itertools import chain

from ..._model.frame import Group, Item, Shape
from ..._model.geometry import Matrix, Path, scale, subpaths, translate
from ..._model.paint import BLACK, Color, Paint, Stroke
from . import values
from .canvas import Canvas, bounds, check_range, place
from .faults import BeyondVectors, broken
from .paths import SHAPES, outline
from .servers import Servers
from .style import Sources, Style
from .tree import Element, Tree

# A line this long shows its caps, and survives rounding in a PDF.
_SPECK = 0.01


class Painter:
    def __init__(self, tree: Tree, canvas: Canvas, servers: Servers, pixel: float) -> None:
        self._tree = tree
        self._canvas = canvas
        self._servers = servers
        self._pixel = pixel
        # Counts strokes whose width ignores transforms: a frame with one cannot be reused at another scale.
        self.fixed_strokes = 0

    def paint(self, style: Style, sources: Sources, path: Path, matrix: Matrix, opacity: float) -> list[Item]:
        fill, stroke = sources
        # Where two paints cannot overlap, opacity needs no group.
        each, together = (1.0, opacity) if fill and stroke else (opacity, 1.0)
        under = self._fill(fill, style, path, matrix, each) if fill else []
        over = self._stroke(stroke, style, path, matrix, each) if stroke else []
        order = [word for word in style.word("paint-order").split() if word in ("fill", "stroke")]
        return self._canvas.faded(over + under if order[:1] == ["stroke"] else under + over, together)

    def sources(self, style: Style) -> Sources:
        source = partial(self._source, style=style)
        return style.get("fill", source, BLACK), style.get("stroke", source, None)

    def _source(self, text: str, style: Style) -> Color | Element | None:
        if link := values.url(text):
            address, fallback = link
            if not address.startswith("#") or self._tree.get(address):
                server = self._tree.find(address)
                # The fallback counts where the server is empty, or has no box to be measured by.
                if fallback and not server.children and "href" not in server.attributes:
                    raise BeyondVectors
                may_fall_back = fallback and style.element.tag in SHAPES
                if may_fall_back and not min(bounds([outline(style, self._canvas.budget)])[2:]):
                    raise BeyondVectors
                return server
            text = fallback or "none"
        if text in ("context-fill", "context-stroke"):
            context = style.theme.context
            if context is None or isinstance(source := context[text == "context-stroke"], Element):
                raise BeyondVectors
            return source
        color = style.color(text)
        return color if color.alpha else None

    def _fill(self, source: Color | Element, style: Style, path: Path, matrix: Matrix, opacity: float) -> list[Item]:
        opacity *= style.get("fill-opacity", values.fraction, 1)
        area = place(enclosing(path), matrix)
        if not opacity or not area:
            return []
        even_odd = style.choice("fill-rule", ("nonzero", "evenodd")) == "evenodd"
        if isinstance(source, Element) and source.tag == "pattern":
            tiles = self._servers.tiles(source, style, path, matrix)
            return self._canvas.faded(self._canvas.clipped(tiles, area, even_odd), opacity)
        paint, opacity = self._paint(source, style, path, matrix, opacity)
        return self._canvas.faded([Shape(area, paint, None, even_odd)] if paint else [], opacity)

    def _stroke(self, source: Color | Element, style: Style, path: Path, matrix: Matrix, opacity: float) -> list[Item]:
        opacity *= style.get("stroke-opacity", values.fraction, 1)
        width = style.get("stroke-width", style.pixels, 1.0)
        if not opacity or width <= 0:
            return []
        if isinstance(source, Element) and source.tag == "pattern":
            raise BeyondVectors
        size, inner = matrix.zoom, matrix
        if style.choice("vector-effect", ("none", "non-scaling-stroke")) != "none":
            self.fixed_strokes += 1
            size = self._pixel
        elif not _keeps_circles(matrix):
            # The pen itself is stretched, so the stroke is drawn round and then transformed.
            x, y = path[0][1]
            inner = translate(-x, -y).then(scale(size))
        paint, opacity = self._paint(source, style, path, inner, opacity)
        if paint is None:
            return []
        pen = _pen(style, paint, width, size)
        line = place(path, inner)
        self._canvas.budget.spend(8 + len(line) / 2 + len(pen.dash))
        if pen.dash:
            # A viewer draws every dash, and millions of them would hang it.
            self._canvas.budget.spend(_rough_length(line) / sum(pen.dash) * len(pen.dash) / 10)
        items: list[Item] = [Shape(line if pen.cap == "butt" else _with_dots(line), None, pen)]
        if inner is not matrix:
            items = [Group(self._canvas.frame(items), inner.inverse().then(matrix))]
        return self._canvas.faded(items, opacity)

    def _paint(
        self, source: Color | Element, style: Style, path: Path, matrix: Matrix, opacity: float
    ) -> tuple[Paint | None, float]:
        """The paint, and the opacity that it could not take in."""
        paint = source if isinstance(source, Color) else self._servers.gradient(source, style, path, matrix)
        if isinstance(paint, Color) and opacity != 1:
            return paint._replace(alpha=paint.alpha * opacity), 1
        return paint, opacity


def _pen(style: Style, paint: Paint, width: float, size: float) -> Stroke:
    def dashes(text: str) -> tuple[float, ...]:
        lengths = () if text == "none" else tuple(style.pixels(part) * size for part in values.quantities(text))
        if any(length < 0 for length in lengths):
            raise broken("a dash cannot have a negative length")
        # Dashes too fine to print would be rounded to nothing, which a PDF forbids.
        return lengths * (1 + len(lengths) % 2) if sum(lengths) > _SPECK * len(lengths) else ()

    dash = style.get("stroke-dasharray", dashes, ())
    # Viewers differ on whether dashes with no gap between them are joined.
    if style.word("stroke-linejoin") in ("miter-clip", "arcs") or dash[1:] == (0,):
        raise BeyondVectors
    limit = min(max(style.get("stroke-miterlimit", values.number, 4), 1), 1000)
    check_range((width * size, *dash))
    return Stroke(
        paint,
        width * size,
        style.choice("stroke-linecap", ("butt", "round", "square")),
        style.choice("stroke-linejoin", ("miter", "round", "bevel")),
        dash,
        style.get("stroke-dashoffset", style.pixels, 0) * size % sum(dash) if dash else 0,
        limit,
    )


def _rough_length(path: Path) -> float:
    points = [at[index : index + 2] for _, at in path for index in range(0, len(at), 2)]
    return sum(map(math.dist, points, points[1:]))


def _keeps_circles(matrix: Matrix) -> bool:
    a, b, c, d, _, _ = matrix
    return min(math.hypot(a - d, b + c), math.hypot(a + d, b - c)) < 1e-4 * matrix.zoom


def enclosing(path: Path) -> Path:
    """Without its lone lines: they enclose nothing, but a PDF viewer fills them as hairlines."""
    parts = [part for part in subpaths(path) if len(part) > 4 or sum(len(at) for _, at in part) > 4]
    return tuple(chain.from_iterable(parts))


def _with_dots(path: Path) -> Path:
    """SVG shows the caps of a line of no length, which PDF viewers do not all do."""

    def visible(part: Path) -> Path:
        x, y = part[0][1]
        is_point = len(part) > 1 and all(math.dist(at, (x, y) * (len(at) // 2)) < _SPECK for _, at in part)
        return (part[0], ("l", (x + _SPECK, y))) if is_point else part

    return tuple(segment for part in subpaths(path) for segment in visible(part))
