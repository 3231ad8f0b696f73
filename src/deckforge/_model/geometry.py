"""Rectangles, transforms and paths. The origin is top left, and y grows downwards."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
# An operator and its coordinates: "m" move (x, y), "l" line (x, y), "c" cubic curve (three points), "h" close.
Segment: TypeAlias = tuple[str, tuple[float, ...]]
Path: TypeAlias = tuple[Segment, ...]

# How far along its tangent a cubic's control point lies when it draws a quarter circle.
_ARC = 0.5522847498


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        x, y, width, height = self
        return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]

    def inset(self, top: float, right: float, bottom: float, left: float) -> "Rect":
        return Rect(self.x + left, self.y + top, self.width - left - right, self.height - top - bottom)

    def grown(self, by: float) -> "Rect":
        x, y, width, height = self
        return Rect(x - by, y - by, width + by + by, height + by + by)

    def overlaps(self, other: "Rect") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def within(self, other: "Rect") -> "Rect":
        """The part that lies in the other. If they do not overlap, its width or its height is not above 0."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def contains(self, other: "Rect", slack: float = 0.01) -> bool:
        return (
            other.x >= self.x - slack
            and other.y >= self.y - slack
            and other.x + other.width <= self.x + self.width + slack
            and other.y + other.height <= self.y + self.height + slack
        )


class Matrix(NamedTuple):
    """Maps (x, y) to (a x + c y + e, b x + d y + f), as in PDF and SVG."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def then(self, other: "Matrix") -> "Matrix":
        a, b, c, d, e, f = self
        return Matrix(
            a * other.a + b * other.c,
            a * other.b + b * other.d,
            c * other.a + d * other.c,
            c * other.b + d * other.d,
            *other.apply(e, f),
        )

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    @property
    def zoom(self) -> float:
        """How many times it enlarges a length, on average over all directions."""
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        det = a * d - b * c
        return Matrix(d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det)

    def bounds(self, rect: Rect) -> Rect:
        if self == IDENTITY:
            return rect
        a, b, c, d, e, f = self
        corners = rect.corners
        return _spanning([a * x + c * y + e for x, y in corners], [b * x + d * y + f for x, y in corners])


IDENTITY = Matrix()


def around(points: Sequence[Point]) -> Rect:
    return _spanning(*zip(*points, strict=True))


def _spanning(xs: Sequence[float], ys: Sequence[float]) -> Rect:
    left, top = min(xs), min(ys)
    return Rect(left, top, max(xs) - left, max(ys) - top)


def union(rects: Sequence[Rect]) -> Rect:
    return around([corner for x, y, width, height in rects for corner in ((x, y), (x + width, y + height))])


def translate(x: float, y: float) -> Matrix:
    return Matrix(1, 0, 0, 1, x, y)


def scale(x: float, y: float | None = None) -> Matrix:
    return Matrix(x, 0, 0, x if y is None else y)


def rotate(degrees: float, about: Point = (0, 0)) -> Matrix:
    """Clockwise, as seen on the page."""
    cos, sin = (round(f(math.radians(degrees)), 12) for f in (math.cos, math.sin))
    return translate(-about[0], -about[1]).then(Matrix(cos, sin, -sin, cos, *about))


def polyline(points: Sequence[Point]) -> Path:
    return tuple(("l" if index else "m", point) for index, point in enumerate(points))


def polygon(points: Sequence[Point]) -> Path:
    return (*polyline(points), ("h", ()))


def rectangle(rect: Rect, radii: Sequence[float] = (0, 0, 0, 0)) -> Path:
    """Radii run clockwise from the top left corner."""
    if not any(radii):
        return polygon(rect.corners)
    # As in CSS, all shrink together until those at the ends of each side fit on it.
    sides = [(rect[2 + side % 2], radii[side] + radii[(side + 1) % 4]) for side in range(4)]
    factor = min(1, *(length / both for length, both in sides if both))
    return _rounded(rect, [(radius * factor,) * 2 for radius in radii])


def ellipse(rect: Rect) -> Path:
    return _rounded(rect, [(rect.width / 2, rect.height / 2)] * 4)


def _rounded(rect: Rect, radii: Sequence[Point]) -> Path:
    segments: list[Segment] = []
    # For each corner: the way back along the side that arrives, and the way along the side that leaves.
    ways = [((0, 1), (1, 0)), ((-1, 0), (0, 1)), ((0, -1), (-1, 0)), ((1, 0), (0, -1))]
    for (x, y), (rx, ry), (back, on) in zip(rect.corners, radii, ways, strict=True):
        bx, by, ox, oy = back[0] * rx, back[1] * ry, on[0] * rx, on[1] * ry
        segments.append(("l" if segments else "m", (x + bx, y + by)))
        if rx > 0:
            k = 1 - _ARC
            segments.append(("c", (x + bx * k, y + by * k, x + ox * k, y + oy * k, x + ox, y + oy)))
    return (*segments, ("h", ()))


def bounds_of(path: Path) -> Rect:
    """Of its points, control points included."""
    numbers = [number for _, at in path for number in at]
    return _spanning(numbers[::2], numbers[1::2])


def subpaths(path: Path) -> Iterator[Path]:
    starts = [index for index, (operator, _) in enumerate(path) if operator == "m"]
    return (path[start:end] for start, end in pairwise([*starts, len(path)]))


def edge_bounds(outline: Path) -> Iterator[Rect]:
    """For one closed outline: a rectangle round each of its lines and curves."""
    stretches = [list(zip(at[::2], at[1::2], strict=True)) for _, at in outline if at]
    return (around([before[-1], *own]) for before, own in pairwise([stretches[-1], *stretches]))


def encloses(outline: Path, point: Point) -> bool:
    """For one closed outline. A curve is taken as two straight lines, which is near enough for a rounded corner."""
    corners: list[Point] = []
    for operator, at in outline:
        if operator == "c":
            middle = [(corners[-1][axis] + 3 * at[axis] + 3 * at[2 + axis] + at[4 + axis]) / 8 for axis in (0, 1)]
            corners.append((middle[0], middle[1]))
        if at:
            corners.append((at[-2], at[-1]))
    x, y = point
    edges = zip(corners, [*corners[1:], corners[0]], strict=True)
    return (
        sum((y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in edges) % 2 == 1
    )


def transformed(path: Path, matrix: Matrix) -> Path:
    a, b, c, d, e, f = matrix
    segments = []
    for operator, at in path:
        if operator == "c":
            x, y, u, v, s, t = at
            at = (a * x + c * y + e, b * x + d * y + f, a * u + c * v + e, b * u + d * v + f)
            at += a * s + c * t + e, b * s + d * t + f
        elif at:
            x, y = at
            at = a * x + c * y + e, b * x + d * y + f
        segments.append((operator, at))
    return tuple(segments)
