"""Sizes and places the elements of a row, a column or a stack, and says so when they do not fit."""

from collections.abc import Sequence

from ..._model.diagnostic import Fault, quote
from ..._model.geometry import Rect
from ..._model.units import in_mm
from .box import Box, Resolver
from .divide import starts
from .lengths import Place
from .measure import ACROSS, DOWN, PLACE_KEYS, SIZE_KEYS, Measurer, claims, descendants, gaps, shrunk
from .surface import TOUCHING
from .text_slot import overflow_hint


class Room:
    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        self.measurer = Measurer(resolver)

    def place_children(self, box: Box, inner: Rect) -> tuple[list[tuple[Box, Rect]], bool]:
        """Each child, its text shrunk if need be, with its rectangle; and whether they fit."""
        measurer = self.measurer
        if box.kind == "row":
            widths = measurer.widths(box, inner.width, inner.height)
        else:
            height_room = inner.height if box.kind == "stack" else None
            widths = [measurer.width_in(child, inner.width, height_room) for child in box.children]
        if box.kind == "column":
            box = self._shrunk_to_fit(box, inner.height, widths)
            heights = measurer.heights(box, inner.height, widths)
        else:
            heights = [
                measurer.cross_size(child, DOWN, inner.height, own)
                for child, own in zip(box.children, widths, strict=True)
            ]
        xs, ys = _starts(box, ACROSS, widths, inner.width), _starts(box, DOWN, heights, inner.height)
        placed = [
            (child, Rect(inner.right - x - width if box.style.rtl else inner.x + x, inner.y + y, width, height))
            for child, x, y, width, height in zip(box.children, xs, ys, widths, heights, strict=True)
        ]
        if measurer.has_failed:
            return placed, False
        return placed, self._fits(box, ACROSS, widths, inner.width) and self._fits(box, DOWN, heights, inner.height)

    def _shrunk_to_fit(self, column: Box, room: float, widths: Sequence[float]) -> Box:
        """Texts whose height follows them shrink together, so that they keep their proportions."""

        def fits(box: Box) -> bool:
            return sum(self.measurer.heights(box, room, widths)) + gaps(box) <= room + TOUCHING

        if fits(column):
            return column
        best, low, high = shrunk(column, 0), 0.0, 1.0
        while high - low > 0.01 and (low or fits(best)):
            middle = (low + high) / 2
            if fits(candidate := shrunk(column, middle)):
                best, low = candidate, middle
            else:
                high = middle
        return best

    def _fits(self, box: Box, axis: int, sizes: Sequence[float], room: float) -> bool:
        if box.kind == "stack" or not sizes:
            return True
        is_main_axis = box.kind == ("row", "column")[axis]
        need = sum(sizes) + gaps(box) if is_main_axis else max(sizes)
        if need <= room + TOUCHING:
            return True
        needs = f"{in_mm(need)} of {SIZE_KEYS[axis]}"
        if not (is_main_axis and axis == DOWN and self._blame_text(box, needs, room)):
            message = f"the elements of this {box.kind} need {needs}; it has {in_mm(room)}"
            hint = f"make them smaller, or leave out a {SIZE_KEYS[axis]} so that it shares what remains"
            self._resolver.notices.error(Fault("element-overflow", message, hint), box.span, self._resolver.example)
        return False

    def _blame_text(self, column: Box, needs: str, room: float) -> bool:
        """Reports the longest text, a card's own before any other. False if it would not fit even with no text."""
        resolver = self._resolver
        without_text = sum(claim.least for claim in claims(column, DOWN, room, [0] * len(column.children)))
        texts = [
            (inner.content.parts(resolver.card), inner, inner.content)
            for child in column.children
            for inner in descendants(child)
            if inner.kind == "text" and inner.hugs[DOWN] and inner.content
        ]
        texts = [found for found in texts if any(found[0])]
        if not texts or without_text + gaps(column) > room:
            return False
        parts, longest, content = max(texts, key=lambda found: (found[2].varies, sum(map(len, found[0]))))
        message = f"{quote(''.join(parts))} and the text around it need {needs}; their box has {in_mm(room)}"
        fault = Fault("text-overflow", message, overflow_hint(longest, parts, resolver.context.edition.game.project))
        resolver.fail(fault, content.blame(parts, resolver.card), varies=False)
        return True


def _starts(box: Box, axis: int, sizes: Sequence[float], room: float) -> list[float]:
    if box.kind == ("row", "column")[axis]:
        return starts(sizes, room, box.values.get("gap", 0), box.values.get("pack", "start"))
    places = [child.values.get(PLACE_KEYS[axis], Place()) for child in box.children]
    return [place.start(size, room) for place, size in zip(places, sizes, strict=True)]
