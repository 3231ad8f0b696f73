"""The size of a box whose size follows its content."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ..._model.diagnostic import Fault, faults_at
from ..._model.geometry import Rect
from ..._project.cards import Card
from ..._text.fit import TextBox
from ..context import Context
from ..expression.work import Work
from .box import Box, Content, Resolver
from .divide import Claim, ceiling, divide
from .keys import CODE_KINDS
from .lengths import Auto, Extent, Place, Share, Sizing
from .text_slot import card_pieces, paid_parts

ACROSS, DOWN = 0, 1
SIZE_KEYS = ("width", "height")
PLACE_KEYS = ("x", "y")
_ENDLESS = 1e6
# Measuring takes this share of the work of drawing.
_EFFORT = 0.15


def insets(box: Box) -> tuple[float, float, float, float]:
    """Padding and border, clockwise from the top, as they fall on the page."""
    border = box.values.get("border")
    top, end, bottom, start = (side + (border.width if border else 0) for side in box.values.get("padding", (0,) * 4))
    return (top, start, bottom, end) if box.style.rtl else (top, end, bottom, start)


def sizing(box: Box, axis: int, is_main_axis: bool) -> Sizing:
    given: Sizing | None = box.values.get(SIZE_KEYS[axis])
    if given is not None:
        return given
    # Inside a box that hugs its content, nothing remains to be shared.
    return Auto() if is_main_axis and box.hugs[axis] else Share(1)


def least(box: Box, axis: int) -> float:
    return float(box.values.get(("min_width", "min_height")[axis], 0))


def gaps(box: Box) -> float:
    return float(box.values.get("gap", 0) * max(len(box.children) - 1, 0))


def descendants(box: Box) -> Iterator[Box]:
    yield box
    for child in box.children:
        yield from descendants(child)


def shrunk(column: Box, factor: float) -> Box:
    """With all text whose height follows it smaller by the factor, as far as each may shrink."""
    if factor not in column.smaller:
        column.smaller[factor] = replace(column, children=[_shrunk(child, factor) for child in column.children])
    return column.smaller[factor]


def _shrunk(box: Box, factor: float) -> Box:
    if not box.hugs[DOWN]:
        return box
    smallest = box.style.smallest
    style = box.style._replace(size=max(smallest, math.floor(box.style.size * factor * 10) / 10), min_size=smallest)
    return replace(box, style=style, children=[_shrunk(child, factor) for child in box.children])


def claims(parent: Box, axis: int, room: float, natural: Sequence[float]) -> list[Claim]:
    found = []
    for child, own in zip(parent.children, natural, strict=True):
        given = sizing(child, axis, is_main_axis=True)
        size = given.within(room) if isinstance(given, Extent) else own
        found.append(Claim(max(size, least(child, axis)), given.weight if isinstance(given, Share) else 0))
    return found


class Measurer:
    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        # Then some sizes are made up.
        self.has_failed = False
        # How often a size has followed from content, which may be a card's.
        self.uses = 0
        self._known: dict[tuple[object, ...], float] = {}

    def cross_size(self, box: Box, axis: int, room: float, other: float | None) -> float:
        """Along an axis that the box does not share with its siblings. `other` is its size along the other axis."""
        given = sizing(box, axis, is_main_axis=False)
        place = box.values.get(PLACE_KEYS[axis], Place())
        size = room - (0 if place.anchor == 0.5 else place.offset.within(room))
        if isinstance(given, Extent):
            size = given.within(room)
        elif isinstance(given, Auto):
            size = min(self.natural(box, axis, other), size)
        return max(size, least(box, axis))

    def width_in(self, box: Box, room: float, height_room: float | None) -> float:
        return self.cross_size(box, ACROSS, room, self._height_if_known(box, height_room))

    def widths(self, row: Box, room: float, height_room: float | None) -> list[float]:
        """When the row is too narrow, the widest of the boxes that follow their content give way."""
        follows = [isinstance(sizing(child, ACROSS, is_main_axis=True), Auto) for child in row.children]
        natural = [
            self.natural(child, ACROSS, self._height_if_known(child, height_room)) if is_auto else 0
            for child, is_auto in zip(row.children, follows, strict=True)
        ]
        others = zip(claims(row, ACROSS, room, natural), follows, strict=True)
        most = ceiling(natural, room - gaps(row) - sum(claim.least for claim, is_auto in others if not is_auto))
        return divide(claims(row, ACROSS, room, [min(width, most) for width in natural]), room - gaps(row))

    def heights(self, column: Box, room: float, widths: Sequence[float]) -> list[float]:
        natural = [
            self.natural(child, DOWN, width) if isinstance(sizing(child, DOWN, is_main_axis=True), Auto) else 0
            for child, width in zip(column.children, widths, strict=True)
        ]
        return divide(claims(column, DOWN, room, natural), room - gaps(column))

    def _height_if_known(self, box: Box, room: float | None) -> float | None:
        given = sizing(box, DOWN, is_main_axis=False)
        if isinstance(given, Extent) and (room is not None or not given.fraction):
            return given.within(room or 0)
        return room if isinstance(given, Share) else None

    def natural(self, box: Box, axis: int, other: float | None) -> float:
        self.uses += 1
        key = box, axis, other
        if key not in self._known:
            self._resolver.work.spend(30)
            own = 1 - axis if box.is_sideways else axis
            top, right, bottom, left = insets(box)
            around = (left + right, top + bottom)
            inner = None if other is None else max(other - around[1 - own], 0)
            if own == DOWN and inner is None:
                inner = self._inside(box, ACROSS, None)
            self._known[key] = max(self._inside(box, own, inner) + around[own], least(box, axis))
        return self._known[key]

    def _inside(self, box: Box, axis: int, other: float | None) -> float:
        if box.content:
            return self._content_size(box, box.content, axis, other)
        if box.own_size:
            return box.own_size[axis] * (1 if other is None else other / box.own_size[1 - axis])
        if axis == ACROSS:
            sizes = [self._outer(child, ACROSS, self._height_if_known(child, other)) for child in box.children]
        else:
            room = other or 0
            is_row = box.kind == "row"
            widths = self.widths(box, room, None) if is_row else [self.width_in(c, room, None) for c in box.children]
            sizes = [self._outer(child, DOWN, own) for child, own in zip(box.children, widths, strict=True)]
        return sum(sizes) + gaps(box) if box.kind == ("row", "column")[axis] else max(sizes, default=0)

    def _outer(self, box: Box, axis: int, other: float | None) -> float:
        given = box.values.get(SIZE_KEYS[axis])
        place = box.values.get(PLACE_KEYS[axis], Place())
        size = given.points if isinstance(given, Extent) and not given.fraction else self.natural(box, axis, other)
        return float(max(size, least(box, axis)) + (0 if place.anchor == 0.5 else max(place.offset.points, 0)))

    def _content_size(self, box: Box, content: Content, axis: int, other: float | None) -> float:
        """The plan depends on the size alone, so all the cards whose text takes three lines share one."""
        resolver = self._resolver
        key = content, box.style, axis, other
        if key not in self._known:
            measure = _gauge(box, content, axis, other, resolver.context, resolver.work)
            try:
                self._known[key] = resolver.ask(measure, content.varies)
            except Fault as fault:
                resolver.fail(fault, content.span, content.varies)
                self.has_failed = True
                self._known[key] = 0
        return self._known[key]


def _gauge(
    box: Box, content: Content, axis: int, other: float | None, context: Context, work: Work
) -> Callable[[Card], float]:
    """What measures the content on any card."""
    if box.kind != "text":
        size_of = _code_size if box.kind in CODE_KINDS else _picture_size
        return lambda card: _of_name(partial(size_of, box, axis, other, context), content, card, work)
    text_box = TextBox(box.style, Rect(0, 0, other or 0, _ENDLESS), context.fonts)
    needed = text_box.needed_height if axis == DOWN else text_box.unbroken_width

    def text_size(card: Card) -> float:
        pieces = card_pieces(content, paid_parts(content, card, work, _EFFORT), card, box, context)
        return needed(pieces) if pieces else 0

    return text_size


def _of_name(size_of: Callable[[str], float], content: Content, card: Card, work: Work) -> float:
    parts = paid_parts(content, card, work, _EFFORT)
    with faults_at(content.blame(parts, card)):
        return size_of(name) if (name := "".join(parts).strip()) else 0


def _code_size(box: Box, axis: int, other: float | None, context: Context, text: str) -> float:
    from ..barcodes import encode

    code = encode(box.kind, text)
    if other:
        return other * code.size[axis] / code.size[1 - axis]
    return code.usual_width * code.size[axis] / code.size[0]


def _picture_size(box: Box, axis: int, other: float | None, context: Context, name: str) -> float:
    frame = context.art.load(name, context.theme, box.style.color).frame
    return (other or 0) * (frame.width / frame.height if axis == ACROSS else frame.height / frame.width)
