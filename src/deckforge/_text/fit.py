"""Fits text into a box: at its full size if it can, else as large as it may be, else a fault."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial
from operator import attrgetter
from typing import NamedTuple

from .._model.diagnostic import Fault, quote
from .._model.frame import Glyph, Item, TextRun
from .._model.geometry import Rect
from .._model.units import in_mm
from .block import Footprint, Setting, TextBlock
from .case import change_case
from .draw import share_before
from .font import EM
from .library import FontLibrary
from .paragraph import SLACK
from .style import Piece, TextStyle

_SHARE_ABOVE = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
# Fitted sizes are whole tenths of a point.
_STEPS = 10
_ADVANCE = attrgetter("advance")
# A card's text is measured, perhaps at several sizes, and then drawn. One block serves for all of that.
_recent_block = lru_cache(maxsize=32)(TextBlock)


class Fitted(NamedTuple):
    items: list[Item]
    # Seldom wanted, and so worked out only when called.
    ink: Callable[[], Rect]
    # With a fault the items are still there, at the smallest size, for a draft.
    faults: Sequence[Fault]


class TextBox:
    """Made once for a place on a card, and then used for that place on every card."""

    def __init__(self, style: TextStyle, rect: Rect, fonts: FontLibrary) -> None:
        self.style = style
        self.rect = rect
        self._fonts = fonts
        font = self._font = fonts.chain(style.font, style.weight, style.italic).first
        self._baseline = (style.line_height + font.cap_height) / 2
        self._before = share_before(style.align, style.rtl)
        self._above = _SHARE_ABOVE[style.valign]
        self._spacing = round(style.letter_spacing * EM)
        baseline = (rect.height - style.line_height * style.size) * self._above + self._baseline * style.size
        # In ems, above and below the baseline.
        self._room = baseline / style.size, (rect.height - baseline) / style.size
        self._is_plain = style.outline is None and not font.has_color and rect.height >= style.line_height * style.size
        self._with_room: set[Glyph] = set()

    def _has_room(self, ink: tuple[float, float]) -> bool:
        return ink[0] <= self._room[0] and ink[1] <= self._room[1]

    def fit_plain_line(self, text: str) -> TextRun | None:
        """A short cut for one line of Latin text, which is most of most decks. None means that fit() must decide."""
        style, font = self.style, self._font
        if style.digits or ((style.case != "none" or style.rtl) and font.spelled_icons(text, style.features)):
            return None
        if style.case != "none":
            text = change_case(text, style.case, style.language)
        if (
            not (self._is_plain and text and font.has_as_plain(text))
            or text[-1] == " "
            or (style.rtl and not text.isalnum())
        ):
            return None
        glyphs = font.shape(text, style.language, self._spacing, features=style.features)
        if not self._with_room.issuperset(glyphs):
            if not self._has_room(font.ink_of_all(glyphs)):
                return None
            self._with_room.update(glyphs)
        ems = sum(map(_ADVANCE, glyphs)) / EM
        x, y, width, height = self.rect
        size = style.size
        if ems * size > width:
            size = math.floor(width / ems * _STEPS) / _STEPS
            if style.lines != 1 or size < style.smallest:
                return None
        baseline = y + (height - style.line_height * size) * self._above + self._baseline * size
        return TextRun(x + (width - ems * size) * self._before, baseline, size, style.color, font, glyphs)

    def fit(self, pieces: Sequence[Piece]) -> Fitted:
        style, rect = self.style, self.rect
        block = self._block(pieces)
        size, fits = self._size_for(block)
        width = self._line_width(size)
        setting = block.balanced(width) if fits and style.align == "center" else block.set(width)
        # Even lines may bring an accent up into the first.
        if not self._holds(setting.footprint, size):
            setting = block.set(width)
        above, below = setting.overshoot
        spare = rect.height - setting.height * size
        top = rect.y + max(above * size, min(spare * self._above, spare - below * size))
        place = setting, size, rect.x, top, rect.width
        # Boxes of unknown glyphs say nothing true about the width, so they are the one fault.
        faults = block.missing_glyphs() or ([] if fits else [self._overflow(block, setting, size)])
        return Fitted(block.draw(*place), partial(block.ink, *place), faults)

    def fitted_size(self, pieces: Sequence[Piece]) -> float:
        return self._size_for(self._block(pieces))[0]

    def needed_height(self, pieces: Sequence[Piece]) -> float:
        block = self._block(pieces)
        size, _ = self._size_for(block)
        return block.footprint(self._line_width(size)).height * size

    def unbroken_width(self, pieces: Sequence[Piece]) -> float:
        return max(paragraph.unbroken().width for paragraph in self._block(pieces).paragraphs) * self.style.size

    def _block(self, pieces: Sequence[Piece]) -> TextBlock:
        return _recent_block(tuple(pieces), self._at_any_size, self._fonts)

    @cached_property
    def _at_any_size(self) -> TextStyle:
        return self.style._replace(size=1, min_size=None)

    def _line_width(self, size: float) -> float:
        return math.inf if self.style.lines == 1 else self.rect.width / size

    def _size_for(self, block: TextBlock) -> tuple[float, bool]:
        """The largest that fits, or else the smallest; and whether it fits."""
        style = self.style
        if self._fits(block, style.size):
            return style.size, True
        best, low, high = style.smallest, math.ceil(style.smallest * _STEPS), math.floor(style.size * _STEPS)
        if not self._fits(block, best):
            return best, False
        while low <= high:
            middle = (low + high) // 2
            if self._fits(block, middle / _STEPS):
                best, low = middle / _STEPS, middle + 1
            else:
                high = middle - 1
        return best, True

    def _fits(self, block: TextBlock, size: float) -> bool:
        width = self._line_width(size)
        return self._holds(block.least_footprint(width), size) and self._holds(block.footprint(width), size)

    def _holds(self, footprint: Footprint, size: float) -> bool:
        rect = self.rect
        return (
            footprint.width <= rect.width / size + SLACK
            and footprint.height <= rect.height / size + SLACK
            and footprint.lines <= (self.style.lines or footprint.lines)
        )

    def _overflow(self, block: TextBlock, setting: Setting, size: float) -> Fault:
        rect, most_lines, footprint = self.rect, self.style.lines, setting.footprint
        if footprint.width > rect.width / size + SLACK:
            text = max(setting.lines, key=lambda line: line.width).text
            need, have = in_mm(footprint.width * size), f"has {in_mm(rect.width)}"
        elif most_lines and footprint.lines > most_lines:
            text, need, have = block.text, f"{footprint.lines} lines", f"allows {most_lines}"
        else:
            text, need, have = block.text, f"{in_mm(footprint.height * size)} of height", f"has {in_mm(rect.height)}"
        return Fault("text-overflow", f"{quote(text)} needs {need} at {size:g} pt; its box {have}", "shorten the text")
