"""A hash of what a frame looks like, so that a reprint can tell which cards changed.

It is the SHA-256 of a text: the frame's size, then a line for each thing that puts ink down, from back to front.

    text x y size colour font-digest glyphs     each glyph as id, advance and offset
    shape digest                                of its outline, fill, rule and stroke
    picture bitmap-digest rectangle
    group transform clip opacity digest         of the lines of what it holds

Lengths and colours have four decimals, and a transform's factors have six. A group that neither moves, clips nor fades
has no line of its own, and tags, links and invisible text have none at all. Manifests store these hashes, so a change
to any line needs a migration like old_hash.py.

With a margin, only what lies within that distance of the frame counts: what crosses that edge is cut to it, in the
frame's coordinates, so that a card has one hash however far its background runs on.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from hashlib import sha256

from .clipping import cut_to
from .frame import Frame, Glyph, Group, Item, Picture, Shape, TextRun
from .geometry import IDENTITY, Matrix, Path, Rect, bounds_of, transformed, union
from .paint import Color, Paint, Stroke

# Typed figures often lie just halfway between two roundings, where a float's last bit would decide.
_NUDGE = 1 / math.pi
_LENGTH_NUDGE = _NUDGE * 1e-4
# For the same reason, what only touches a clip counts as outside it.
_HAIR = _NUDGE / 100
_SEGMENTS = {"m": "m %.4f %.4f", "l": "l %.4f %.4f", "c": "c" + " %.4f" * 6, "h": "h "}


class Fingerprints:
    """Remembers shared frames, which most cards of a deck have in common."""

    def __init__(self, margin: float | None = None) -> None:
        self._margin = margin
        self._lines: dict[tuple[Frame, Matrix, Rect | None], str] = {}
        self._reach: dict[Frame, Rect | None] = {}
        self._hashes: dict[Frame, str] = {}
        self._glyph = cache(_glyph)

    def of(self, frame: Frame) -> str:
        if not (digest := self._hashes.get(frame)):
            size, window = _size_and_window(frame.width, frame.height, self._margin)
            digest = _digest(f"{size}\n{self._frame(frame, IDENTITY, window)}")
            if frame.shared:
                self._hashes[frame] = digest
        return digest

    def _frame(self, frame: Frame, place: Matrix, window: Rect | None) -> str:
        if not frame.shared:
            return self._items(frame.items, place, window)
        key = frame, place, window
        if (lines := self._lines.get(key)) is None:
            lines = self._lines[key] = self._items(frame.items, place, window)
        return lines

    def _items(self, items: Sequence[Item], place: Matrix, window: Rect | None) -> str:
        lines = []
        for item in items:
            if type(item) is TextRun and place is IDENTITY:
                lines.append(self._text(item))
            elif type(item) is Group and item.transform == IDENTITY and item.clip is None and item.opacity == 1:
                lines.append(self._frame(item.frame, place, window))
            else:
                lines.append(self._item(item, place, window))
        return "".join(lines)

    def _item(self, item: Item, place: Matrix, window: Rect | None) -> str:
        if window and isinstance(item, Group | Shape) and (reach := self._bounds(item)):
            reach = place.bounds(reach)
            if not window.contains(reach):
                return self._crossing(item, place, window) if window.overlaps(reach) else ""
        line = self._whole(item)
        return f"at {_matrix(place)} {line}" if line and place is not IDENTITY and place != IDENTITY else line

    def _text(self, run: TextRun) -> str:
        x, y, size, color, font, glyphs = run
        return f"{_pen(x, y, size, color)} {font.digest} {''.join(map(self._glyph, glyphs))}\n" if color else ""

    def _whole(self, item: Item) -> str:
        if isinstance(item, TextRun):
            return self._text(item)
        if isinstance(item, Group):
            clip = None if item.clip is None else _path(item.clip)
            return _group(item, _matrix(item.transform), clip, self._frame(item.frame, IDENTITY, None))
        if isinstance(item, Shape):
            return _shape(_path(item.path), item)
        if isinstance(item, Picture):
            return f"picture {item.bitmap.digest} {_lengths(item.rect)}\n"
        return ""

    def _crossing(self, item: Group | Shape, place: Matrix, window: Rect) -> str:
        if isinstance(item, Group):
            place = item.transform.then(place)
            clip = None if item.clip is None else _cut(item.clip, place, window)
            if item.clip and clip:
                window = window.within(bounds_of(transformed(item.clip, place)).grown(-_HAIR))
            inside = self._frame(item.frame, place, window)
            return inside if clip is None and item.opacity == 1 else _group(item, "-", clip, inside)
        if item.stroke:
            return f"at {_matrix(place)} {self._whole(item)}"
        outline = _cut(item.path, place, window)
        if item.fill and not isinstance(item.fill, Color):
            item = item._replace(fill=item.fill._replace(transform=item.fill.transform.then(place)))
        return outline and _shape(outline, item)

    def _bounds(self, item: Item) -> Rect | None:
        """Generous, and without clips."""
        if isinstance(item, Shape) and item.path:
            stroke = item.stroke
            return bounds_of(item.path).grown(stroke.width * max(stroke.miter_limit, 2) / 2 if stroke else 0)
        if isinstance(item, TextRun):
            advance = sum(abs(glyph.advance) for glyph in item.glyphs) / 1000
            return Rect(item.x, item.y, advance * item.size, 0).grown(3 * item.size)
        if isinstance(item, Picture):
            return item.rect
        if not isinstance(item, Group):
            return None
        frame = item.frame
        if not (reach := self._reach.get(frame)):
            parts = [rect for rect in map(self._bounds, frame.items) if rect]
            reach = union(parts) if parts else None
            if frame.shared:
                self._reach[frame] = reach
        return reach and item.transform.bounds(reach)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]


def _lengths(values: Sequence[float]) -> str:
    return _filled(("%.4f " * len(values))[:-1], values)


def _filled(template: str, lengths: Sequence[float]) -> str:
    """All at once, which takes half the time."""
    return (template % tuple([length + _LENGTH_NUDGE for length in lengths])).replace("-0.0000", "0.0000")


@lru_cache(maxsize=64)
def _size_and_window(width: float, height: float, margin: float | None) -> tuple[str, Rect | None]:
    return _lengths((width, height)), None if margin is None else Rect(0, 0, width, height).grown(margin)


# Here and below: a deck's cards put their words and pictures in the same few places.
@lru_cache(maxsize=1024)
def _pen(x: float, y: float, size: float, color: Color) -> str:
    return f"text {_lengths((x, y, size))} {_paint(color)}"


@lru_cache(maxsize=256)
def _matrix(matrix: Matrix) -> str:
    return " ".join([*(f"{factor + _NUDGE * 1e-6:z.6f}" for factor in matrix[:4]), _lengths(matrix[4:])])


def _glyph(glyph: Glyph) -> str:
    return f"{glyph.id} {glyph.advance} {glyph.dx} {glyph.dy},"


@lru_cache(maxsize=64)
def _path(path: Path) -> str:
    template = " ".join([_SEGMENTS[operator] for operator, _ in path])
    return _filled(template, [number for _, at in path for number in at])


@lru_cache(maxsize=64)
def _cut(path: Path, place: Matrix, window: Rect) -> str:
    path = transformed(path, place)
    if (outlines := cut_to(path, window)) is None:
        return _path(path)
    described = []
    for outline in outlines:
        edges = [_lengths([value for point in edge for value in point]) for edge in outline]
        edges = [edge for edge, before in zip(edges, [edges[-1], *edges], strict=False) if edge != before]
        # Where an outline starts depends on how it was cut.
        first = edges.index(min(edges)) if edges else 0
        described.append(", ".join(edges[first:] + edges[:first]))
    return "; ".join(filter(None, described))


@lru_cache(maxsize=1024)
def _paint(paint: Paint | None) -> str:
    if paint is None or isinstance(paint, Color):
        return _lengths((paint.red, paint.green, paint.blue, paint.alpha)) if paint else "none"
    stops = ", ".join(f"{_lengths([offset])} {_paint(color)}" for offset, color in paint.stops)
    return f"gradient {_lengths(paint.coordinates)}, {_matrix(paint.transform)}, {stops}"


def _stroke(stroke: Stroke | None) -> str:
    if stroke is None:
        return "none"
    figures = _lengths((stroke.width, stroke.miter_limit, stroke.dash_offset, *stroke.dash))
    return f"{_paint(stroke.paint)}; {stroke.cap} {stroke.join} {figures}"


def _shape(outline: str, shape: Shape) -> str:
    return f"shape {_digest(f'{outline}|{_paint(shape.fill)}|{shape.even_odd:d}|{_stroke(shape.stroke)}')}\n"


def _group(group: Group, transform: str, clip: str | None, inside: str) -> str:
    if not inside or clip == "":
        return ""
    clipped = f"{_digest(clip)} {group.clip_even_odd:d}" if clip else "none"
    return f"group {transform} {clipped} {_lengths([group.opacity])} {_digest(inside)}\n"
