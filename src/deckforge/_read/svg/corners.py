"""Where a path's pieces meet, and which way it runs there."""

import math
from typing import NamedTuple

from ..._model.geometry import Path, Point


class Vertex(NamedTuple):
    at: Point
    # In radians. None at an open end.
    arriving: float | None
    leaving: float | None


def vertices(subpath: Path) -> list[Vertex]:
    """A closed one starts and ends at the same vertex."""
    start = at = subpath[0][1][0], subpath[0][1][1]
    found = [Vertex(start, None, None)]
    for operator, numbers in subpath[1:]:
        points = [at, *([start] if operator == "h" else zip(numbers[::2], numbers[1::2], strict=True))]
        end = points[-1]
        onwards = next((_angle(at, point) for point in points if math.dist(point, at) > 1e-9), None)
        arriving = next((_angle(point, end) for point in points[::-1] if math.dist(point, end) > 1e-9), None)
        if arriving is None:
            # A piece of no length runs as the one before it did.
            onwards = arriving = found[-1].arriving
        found[-1] = found[-1]._replace(leaving=onwards)
        found.append(Vertex(at := end, arriving, None))
    if subpath[-1][0] == "h":
        found[0] = found[-1] = Vertex(start, found[-1].arriving, found[0].leaving)
    return found


def _angle(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])
