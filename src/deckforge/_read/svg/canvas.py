"""The space that a picture is drawn in, and the bounds on what it may hold.

Transforms are applied to the points themselves, and every picture is drawn at one working size. So a PDF's
fixed precision suits a viewBox of 1 as well as one of 100,000, and plain groups cost no nesting.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..._model.frame import Frame, Group, Item, Picture, Shape, TextRun
from ..._model.geometry import IDENTITY, Matrix, Path, Point, Rect, subpaths, transformed, union
from ..._model.paint import Stroke, is_translucent
from .corners import vertices
from .faults import Budget, too_complex

SIDE = 1000.0
# Counting each copy that a viewer has to draw.
MAX_SEGMENTS = 5_000_000
# Some PDF viewers silently leave out what is nested much deeper.
MAX_LAYERS = 24
_FARTHEST = 1e9


class _Load(NamedTuple):
    segments: int
    layers: int
    translucent: bool
    has_stand_ins: bool = False


class Canvas:
    """Makes every frame of one picture."""

    def __init__(self) -> None:
        self.budget = Budget()
        self._loads: dict[Frame, _Load] = {}

    def frame(self, items: Sequence[Item], shared: bool = False) -> Frame:
        segments, layers, translucent = 0, 0, False
        has_stand_ins = False
        for item in items:
            if isinstance(item, Group):
                check_range(item.transform)
                # A colour emoji's frame is made elsewhere.
                inner = self._loads.get(item.frame) or _Load(100, 0, True)
                has_stand_ins = has_stand_ins or inner.has_stand_ins
                segments += 5 + inner.segments + len(item.clip or ())
                layers = max(layers, inner.layers + 1)
                translucent = translucent or inner.translucent or item.opacity < 1
            elif isinstance(item, Shape):
                segments += 5 + len(item.path)
                translucent = translucent or is_translucent(item.fill)
                translucent = translucent or is_translucent(item.stroke.paint if item.stroke else None)
            elif isinstance(item, TextRun):
                segments += 20 * len(item.glyphs)
                translucent = translucent or is_translucent(item.color)
            elif isinstance(item, Picture):
                segments += item.bitmap.width * item.bitmap.height // 1000
                translucent = translucent or item.bitmap.has_alpha
        if segments > MAX_SEGMENTS:
            raise too_complex(f"with all its copies, this SVG has more than {MAX_SEGMENTS:,} path segments")
        if layers > MAX_LAYERS:
            raise too_complex(f"this SVG nests clips, copies and see-through groups more than {MAX_LAYERS} deep")
        frame = Frame(SIDE, SIDE, tuple(items), shared)
        self._loads[frame] = _Load(segments, layers, translucent, has_stand_ins)
        return frame

    def stand_in(self) -> Frame:
        """For a part that resvg is to draw."""
        frame = Frame(SIDE, SIDE, ())
        self._loads[frame] = _Load(0, 0, True, True)
        return frame

    def has_stand_ins(self, frame: Frame) -> bool:
        return self._loads[frame].has_stand_ins

    def is_translucent(self, frame: Frame) -> bool:
        return self._loads[frame].translucent

    def clipped(self, items: Sequence[Item], clip: Path, even_odd: bool = False) -> list[Item]:
        return [Group(self.frame(items), clip=clip, clip_even_odd=even_odd)] if items and clip else []

    def faded(self, items: list[Item], opacity: float) -> list[Item]:
        return items if opacity == 1 or not items else [Group(self.frame(items), opacity=opacity)]

    def outlines(self, items: Iterable[Item], matrix: Matrix) -> Iterator[Path]:
        for item in items:
            if isinstance(item, Shape):
                self.budget.spend(len(item.path))
                yield place(item.path, matrix)
            elif isinstance(item, Group):
                self.budget.spend(1)
                yield from self.outlines(item.frame.items, item.transform.then(matrix))


def ink_bounds(items: Iterable[Item], budget: Budget, matrix: Matrix = IDENTITY) -> Rect | None:
    """The box around all that is painted, strokes included."""
    boxes = []
    for item in items:
        if isinstance(item, Shape) and item.path:
            budget.spend(len(item.path) / 2)
            reach = item.stroke.width / 2 if item.stroke else 0
            across, down = reach * math.hypot(matrix.a, matrix.c), reach * math.hypot(matrix.b, matrix.d)
            tips = place(tuple(("l", tip) for tip in _tips(item.path, item.stroke)), matrix) if item.stroke else ()
            boxes.append(
                union(
                    [
                        bounds([place(item.path, matrix)]).inset(-down, -across, -down, -across),
                        *(Rect(x, y, 0, 0) for _, (x, y) in tips),
                    ]
                )
            )
        elif isinstance(item, Picture):
            boxes.append(matrix.bounds(item.rect))
        elif isinstance(item, TextRun):
            width = sum(glyph.advance for glyph in item.glyphs) * item.size / 1000
            boxes.append(matrix.bounds(Rect(item.x, item.y - item.size, width, 1.25 * item.size)))
        elif isinstance(item, Group):
            budget.spend(1)
            inner = item.transform.then(matrix)
            box = ink_bounds(item.frame.items, budget, inner)
            if box and (box := common(box, bounds([place(item.clip, inner)])) if item.clip else box):
                boxes.append(box)
    return union(boxes) if boxes else None


def _tips(path: Path, pen: Stroke) -> Iterator[Point]:
    """The points of mitred corners and square caps, which lie further out than half the pen's width."""
    for part in subpaths(path):
        for (x, y), arriving, leaving in vertices(part):
            if arriving is None or leaving is None:
                way = leaving + math.pi if leaving is not None else arriving
                for turn in (-1, 1) if pen.cap == "square" and way is not None else ():
                    angle, reach = (way or 0) + turn * math.pi / 4, pen.width / math.sqrt(2)
                    yield x + reach * math.cos(angle), y + reach * math.sin(angle)
                continue
            bend = math.remainder(leaving - arriving, math.tau)
            if pen.join == "miter" and math.cos(bend / 2) * pen.miter_limit >= 1:
                angle = arriving + bend / 2 - math.copysign(math.pi / 2, bend)
                reach = pen.width / 2 / math.cos(bend / 2)
                yield x + reach * math.cos(angle), y + reach * math.sin(angle)


def common(first: Rect, second: Rect) -> Rect | None:
    both = first.within(second)
    return both if min(both.width, both.height) > 0 else None


def check_range(numbers: Iterable[float]) -> None:
    # Written so that NaN fails too.
    if not sum(map(abs, numbers)) < _FARTHEST:
        raise too_complex("this part of the SVG is millions of times larger than the picture")


def place(path: Path, matrix: Matrix) -> Path:
    if matrix is IDENTITY:
        return path
    placed = transformed(path, matrix)
    for _, at in placed:
        check_range(at)
    return placed


def is_flat(matrix: Matrix) -> bool:
    """Whether it squashes everything to nothing, and so has no inverse."""
    return matrix.zoom < 1e-12


def from_unit_square(box: Rect) -> Matrix:
    return Matrix(box.width, 0, 0, box.height, box.x, box.y)


def bounds(paths: Iterable[Path]) -> Rect:
    """The tight box, which a curve's control points may lie outside."""
    xs: list[float] = []
    ys: list[float] = []
    for path in paths:
        for operator, at in path:
            for axis, found in enumerate((xs, ys)):
                if operator == "c":
                    found += _extremes(found[-1], *at[axis::2])
                found += at[axis - 2 :][:1]
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) if xs else Rect(0, 0, 0, 0)


def _extremes(p0: float, p1: float, p2: float, p3: float) -> list[float]:
    a, b, c = p3 - 3 * p2 + 3 * p1 - p0, 2 * (p2 - 2 * p1 + p0), p1 - p0
    discriminant = b * b - 4 * a * c
    if discriminant < 0:
        return []
    # This form of the roots stays exact when a is nearly 0, as it is for a quadratic curve.
    q = -(b + math.copysign(math.sqrt(discriminant), b)) / 2
    roots = [t for t in (q / a if a else 0, c / q if q else 0) if 0 < t < 1]
    return [(1 - t) ** 3 * p0 + 3 * (1 - t) * t * ((1 - t) * p1 + t * p2) + t**3 * p3 for t in roots]
