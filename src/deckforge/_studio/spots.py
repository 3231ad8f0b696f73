"""What lies where on a face or a page, as its tags tell."""

from typing import NamedTuple

from .._model.frame import Frame, Picture, Shape, Tag, TextRun
from .._model.geometry import Point, Rect, bounds_of, union
from .._model.walk import Visit, walk

# In points: a click need not be on the letters themselves.
_REACH = 6
_ASCENT, _DESCENT = 0.85, 0.25


class Spot(NamedTuple):
    tag: Tag
    # Around what it draws, in the face's coordinates.
    rect: Rect
    # How many tags it lies within.
    depth: int


def spots_on(face: Frame) -> list[Spot]:
    """From back to front; one that holds others comes before them."""
    rects: dict[Tag, list[Rect]] = {}
    depths: dict[Tag, int] = {}
    for visit in walk(face):
        if visit.tags and (rect := _bounds(visit)):
            for depth, tag in enumerate(visit.tags):
                rects.setdefault(tag, []).append(rect)
                depths[tag] = depth
    return [Spot(tag, union(own), depths[tag]) for tag, own in rects.items()]


def spots_at(face: Frame, point: Point) -> list[Spot]:
    """Those under the point, the one in front first; then those just beside it."""
    front_first = spots_on(face)[::-1]
    spots = sorted(front_first, key=lambda spot: distance(spot.rect, point))
    return [spot for spot in spots if distance(spot.rect, point) <= _REACH]


def distance(rect: Rect, point: Point) -> float:
    x, y = point
    return max(rect.x - x, x - rect.right, rect.y - y, y - rect.bottom, 0)


def _bounds(visit: Visit) -> Rect | None:
    item = visit.item
    if isinstance(item, TextRun):
        width = sum(glyph.advance for glyph in item.glyphs) * item.size / 1000
        own = Rect(item.x, item.y - _ASCENT * item.size, width, (_ASCENT + _DESCENT) * item.size)
    elif isinstance(item, Picture):
        own = item.rect
    elif isinstance(item, Shape) and any(at for _, at in item.path):
        own = bounds_of(item.path)
    else:
        return None
    rect = visit.transform.bounds(own)
    for clip in map(bounds_of, visit.clips):
        if not rect.overlaps(clip):
            return None
        rect = rect.within(clip)
    return rect
