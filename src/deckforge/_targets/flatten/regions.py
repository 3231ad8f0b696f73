"""How paths and rectangles lie to one another."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Literal, TypeAlias

from ..._model import geometry
from ..._model.geometry import Matrix, Path, Point, Rect
from ..._model.polylines import polylines

Relation: TypeAlias = Literal["inside", "outside", "crossed"]
_Edge: TypeAlias = tuple[Point, Point]


def union(rects: Iterable[Rect | None]) -> Rect | None:
    """None when there is no rectangle."""
    present = [rect for rect in rects if rect]
    return geometry.union(present) if present else None


def intersection(first: Rect | None, second: Rect | None) -> Rect | None:
    return first.within(second) if first and second and first.overlaps(second) else None


def inverse(matrix: Matrix) -> Matrix | None:
    """None when the matrix squashes everything flat, so that nothing shows."""
    return None if abs(matrix.a * matrix.d - matrix.b * matrix.c) < 1e-14 else matrix.inverse()


def magnification(matrix: Matrix) -> float:
    return max(math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d))


@lru_cache(maxsize=4096)
def path_bounds(path: Path) -> Rect | None:
    """A curve lies within its control points."""
    return geometry.bounds_of(path) if any(at for _, at in path) else None


def relation(rect: Rect, path: Path, even_odd: bool = False) -> Relation:
    """Whether the rectangle lies wholly inside the filled path, wholly outside it, or on its outline."""
    x, y = rect.center
    winding = 0
    for (x0, y0), (x1, y1) in _edges(path):
        if _meets(rect, x0, y0, x1, y1):
            return "crossed"
        if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
            winding += 1 if y1 > y0 else -1
    return "inside" if (winding % 2 if even_odd else winding) else "outside"


def _meets(rect: Rect, x0: float, y0: float, x1: float, y1: float) -> bool:
    left, top, width, height = rect
    if max(x0, x1) < left or min(x0, x1) > left + width or max(y0, y1) < top or min(y0, y1) > top + height:
        return False
    sides = [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in rect.corners]
    return min(sides) <= 0 <= max(sides)


@lru_cache(maxsize=4096)
def _edges(path: Path) -> list[_Edge]:
    """Straight pieces, with each subpath closed."""
    return [edge for points, _ in polylines(path) for edge in pairwise([*points, points[0]])]
