"""Restates a frame's finest marks so that PDFium gives them their true weight.

PDFium serves screens, where nothing may vanish. It draws no stroke thinner than a pixel, rounds an upright rectangle
up to whole pixels, and gives a filled path with no area a line. Any other fill gets just the share of each pixel that
it covers. So a thin stroke becomes a fill of slivers, a narrow rectangle two triangles, and an empty fill goes.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, pairwise

from .._model.frame import Frame, Group, Item, Shape
from .._model.geometry import Matrix, Path, Point, Rect, bounds_of, polygon, subpaths
from .._model.paint import Stroke
from .._model.polylines import polylines
from .._model.walk import untagged

# In pixels. A wider rectangle gains little by rounding, and keeps its sharp edges.
_NARROW = 12
_TOLERANCE = 0.05
# Dashes closer than this many pixels, or more than so many in a line, are drawn as a thinner unbroken line.
_CLOSEST_DASHES, _MOST_DASHES = 0.5, 10_000
# How far a cap lengthens a line, in widths. A round one is as long as gives the same area.
_CAP_LENGTHS = {"butt": 0, "round": math.pi / 8, "square": 0.5}


class FineMarks:
    def __init__(self) -> None:
        self._shared: dict[tuple[Frame, float], Frame] = {}

    def restated(self, frame: Frame, pixel: float) -> Frame:
        """`pixel` is a pixel's width in the frame's units."""
        key = frame, float(f"{pixel:.3g}")
        if key in self._shared:
            return self._shared[key]
        items = untagged(frame.items)
        done = replace(frame, items=[new for index in range(len(items)) for new in self._item(items, index, key[1])])
        if frame.shared:
            self._shared[key] = done
        return done

    def _item(self, items: Sequence[Item], index: int, pixel: float) -> Iterator[Item]:
        item = items[index]
        if isinstance(item, Shape):
            if item.fill:
                yield item._replace(path=_unrounded(_with_area(item.path), pixel, items, index), stroke=None)
            if (stroke := item.stroke) and stroke.width >= pixel:
                yield item._replace(fill=None)
            elif stroke and stroke.width > 0:
                yield Shape(_slivers(item.path, stroke, pixel), stroke.paint)
        elif isinstance(item, Group) and not item.frame.pixels and (zoom := _zoom(item.transform)):
            clip = item.clip and _unrounded(item.clip, pixel / zoom, items, index)
            yield item._replace(frame=self.restated(item.frame, pixel / zoom), clip=clip)
        else:
            yield item


def _zoom(matrix: Matrix) -> float:
    """As PDFium reckons it for a stroke's width."""
    return (math.hypot(matrix.a, matrix.b) + math.hypot(matrix.c, matrix.d)) / 2


def _unrounded(path: Path, pixel: float, items: Sequence[Item], index: int) -> Path:
    """The path is the fill or the clip of the item at the index."""
    rect = _as_rectangle(path)
    if rect is None or min(rect.width, rect.height) >= _NARROW * pixel:
        return path
    # Rectangles that tile an area stay rounded, since smooth edges would let the paper through between them.
    own = _tile(items[index]) or rect
    slack = min(own.width, own.height) / 50
    for other in map(_tile, items[max(index - 1, 0) : index + 2]):
        if other and own.grown(slack).overlaps(other) and not own.grown(-slack).overlaps(other):
            return path
    return _triangles(rect.corners)


def _tile(item: Item) -> Rect | None:
    if isinstance(item, Group) and (rect := _as_rectangle(item.clip or ())):
        return item.transform.bounds(rect)
    return _as_rectangle(item.path) if isinstance(item, Shape) and item.fill else None


def _with_area(path: Path) -> Path:
    return tuple(segment for subpath in subpaths(path) if not _is_straight(subpath) for segment in subpath)


def _is_straight(subpath: Path) -> bool:
    points = ((at[index], at[index + 1]) for _, at in subpath for index in range(0, len(at), 2))
    x0, y0 = next(points, (0, 0))
    dx = dy = 0.0
    for x, y in points:
        if not (dx or dy):
            dx, dy = x - x0, y - y0
        elif abs(dx * (y - y0) - dy * (x - x0)) > 1e-9 * math.hypot(dx, dy) * math.hypot(x - x0, y - y0):
            return False
    return True


def _as_rectangle(path: Path) -> Rect | None:
    if not 4 <= len(path) <= 10 or any(operator in "cm" for operator, _ in path[1:]):
        return None
    corners = list(dict.fromkeys(at for _, at in path if at))
    sides = pairwise([*corners, *corners[:1]])
    is_upright = all(abs(x0 - x1) < 1e-6 or abs(y0 - y1) < 1e-6 for (x0, y0), (x1, y1) in sides)
    return bounds_of(path) if len(corners) == 4 and is_upright else None


def _triangles(corners: Sequence[Point]) -> Path:
    return polygon(corners[:3]) + polygon([*corners[2:], corners[0]])


def _slivers(path: Path, stroke: Stroke, pixel: float) -> Path:
    """A rectangle along each straight piece. Within one pixel, the joins between them cannot be seen."""
    period = sum(stroke.dash) * (1 + len(stroke.dash) % 2)
    cap = _CAP_LENGTHS[stroke.cap] * stroke.width
    slivers: list[Path] = []
    for points, closed in polylines(path, _TOLERANCE * pixel):
        width, lines = stroke.width, [points]
        if period:
            dashes = stroke.dash * (1 + len(stroke.dash) % 2)
            length = sum(map(math.dist, points, points[1:]))
            if period > max(_CLOSEST_DASHES * pixel, length / _MOST_DASHES):
                lines, closed = list(_dashed(points, dashes, stroke.dash_offset)), False
            else:
                width *= min((sum(dashes[::2]) + cap * len(dashes)) / period, 1)
        for line in lines:
            pieces = [piece for piece in pairwise(line) if piece[0] != piece[1]] or list(pairwise(line[:2]))
            for index, (start, end) in enumerate(pieces):
                before, after = (0 if closed else cap * is_end for is_end in (index == 0, index == len(pieces) - 1))
                slivers.append(_sliver(start, end, width, before, after))
    whole = tuple(segment for sliver in slivers for segment in sliver)
    return _triangles([(at[0], at[1]) for _, at in whole[:4]]) if len(whole) == 5 else whole


def _sliver(start: Point, end: Point, width: float, before: float, after: float) -> Path:
    length = math.dist(start, end)
    if not length + before + after:
        return ()
    dx, dy = ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (1, 0)
    offsets = (-before, -width / 2), (length + after, -width / 2), (length + after, width / 2), (-before, width / 2)
    return polygon([(start[0] + on * dx - off * dy, start[1] + on * dy + off * dx) for on, off in offsets])


def _dashed(points: Sequence[Point], dashes: Sequence[float], offset: float) -> Iterator[list[Point]]:
    lengths = cycle(dashes)
    is_inked, left = True, next(lengths) - offset % sum(dashes)
    while left < 0:
        is_inked, left = not is_inked, left + next(lengths)
    dash = [points[0]]
    for (x0, y0), (x1, y1) in pairwise(points):
        length = math.hypot(x1 - x0, y1 - y0)
        while left < length:
            point = x0 + (x1 - x0) * left / length, y0 + (y1 - y0) * left / length
            if is_inked:
                yield [*dash, point]
            dash, is_inked, left = [point], not is_inked, left + next(lengths)
        dash.append((x1, y1))
        left -= length
    if is_inked:
        yield dash
