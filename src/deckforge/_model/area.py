"""Areas of any shape: joined, cut from each other, grown and shrunk. Clipper does the work, in whole numbers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

import pyclipper as clipper

from .geometry import Matrix, Path, Point, Rect, around, polygon
from .polylines import polylines
from .units import MM

# How far the straight pieces that stand for a curve may stray from it.
TOLERANCE = 0.01 * MM
_STEPS_IN_A_POINT = 10_000

_Ring: TypeAlias = tuple[tuple[int, int], ...]


class Area(NamedTuple):
    """Rings that never cross. Those round holes run the other way, so either fill rule fills it."""

    rings: tuple[_Ring, ...] = ()

    @classmethod
    def inside(cls, path: Path, even_odd: bool = True) -> "Area":
        rings = [_whole(line.points) for line in polylines(path, TOLERANCE)]
        return _combined(clipper.CT_UNION, rings, (), clipper.PFT_EVENODD if even_odd else clipper.PFT_NONZERO)

    @classmethod
    def covered_by(cls, areas: Iterable["Area"]) -> "Area":
        return _combined(clipper.CT_UNION, [ring for area in areas for ring in area.rings], ())

    @classmethod
    def along(cls, lines: Iterable[Sequence[Point]], reach: float) -> "Area":
        """What lies within reach of the lines, to either side, and not beyond their ends."""
        offset = clipper.PyclipperOffset(arc_tolerance=TOLERANCE * _STEPS_IN_A_POINT)
        for line in lines:
            ends = clipper.ET_CLOSEDLINE if line[0] == line[-1] else clipper.ET_OPENBUTT
            offset.AddPath(_whole(line), clipper.JT_ROUND, ends)
        return _area(offset.Execute(reach * _STEPS_IN_A_POINT))

    def __bool__(self) -> bool:
        return bool(self.rings)

    def __and__(self, other: "Area") -> "Area":
        return _combined(clipper.CT_INTERSECTION, self.rings, other.rings)

    def __or__(self, other: "Area") -> "Area":
        return _combined(clipper.CT_UNION, self.rings, other.rings)

    def __sub__(self, other: "Area") -> "Area":
        return _combined(clipper.CT_DIFFERENCE, self.rings, other.rings)

    def grown(self, by: float) -> "Area":
        """All within this distance of it. Below zero, all that is this far inside it."""
        offset = clipper.PyclipperOffset(arc_tolerance=TOLERANCE * _STEPS_IN_A_POINT)
        offset.AddPaths(self.rings, clipper.JT_ROUND, clipper.ET_CLOSEDPOLYGON)
        return _area(offset.Execute(by * _STEPS_IN_A_POINT))

    def placed(self, matrix: Matrix) -> "Area":
        is_mirrored = matrix.a * matrix.d < matrix.b * matrix.c
        rings = (_whole([matrix.apply(*point) for point in ring]) for ring in self.outlines)
        return Area(tuple(ring[::-1] if is_mirrored else ring for ring in rings))

    def covers(self, points: Sequence[Point]) -> list[bool]:
        return [
            sum(bool(clipper.PointInPolygon(point, ring)) for ring in self.rings) % 2 == 1 for point in _whole(points)
        ]

    def smoothed(self) -> "Area":
        """Without the points that make no difference to it."""
        return _area(ring for ring in clipper.CleanPolygons(self.rings, TOLERANCE / 4 * _STEPS_IN_A_POINT) if ring)

    def without_rings_under(self, size: float) -> "Area":
        """Specks go, and pinholes are filled."""
        least = size * _STEPS_IN_A_POINT**2
        return Area(tuple(ring for ring in self.rings if abs(clipper.Area(ring)) >= least))

    @property
    def outlines(self) -> list[list[Point]]:
        return [[(x / _STEPS_IN_A_POINT, y / _STEPS_IN_A_POINT) for x, y in ring] for ring in self.rings]

    @property
    def path(self) -> Path:
        return tuple(segment for ring in self.outlines for segment in polygon(ring))

    @property
    def bounds(self) -> Rect:
        return around([point for ring in self.outlines for point in ring])

    @property
    def size(self) -> float:
        """In square points."""
        return float(sum(map(clipper.Area, self.rings))) / _STEPS_IN_A_POINT**2

    @property
    def parts(self) -> int:
        return sum(map(clipper.Orientation, self.rings))


def _whole(points: Sequence[Point]) -> _Ring:
    return tuple((round(x * _STEPS_IN_A_POINT), round(y * _STEPS_IN_A_POINT)) for x, y in points)


def _area(rings: Iterable[Sequence[Sequence[int]]]) -> Area:
    """The largest ring comes first."""
    return Area(tuple(tuple((x, y) for x, y in ring) for ring in sorted(rings, key=clipper.Area, reverse=True)))


def _combined(how: int, first: Sequence[_Ring], second: Sequence[_Ring], fill: int = clipper.PFT_NONZERO) -> Area:
    engine, is_empty = clipper.Pyclipper(), True
    for rings, role in (first, clipper.PT_SUBJECT), (second, clipper.PT_CLIP):
        for ring in rings:
            # Clipper refuses a ring that is only a line.
            try:
                engine.AddPath(ring, role)
            except clipper.ClipperException:
                continue
            is_empty = False
    return Area() if is_empty else _area(engine.Execute(how, fill, fill))
