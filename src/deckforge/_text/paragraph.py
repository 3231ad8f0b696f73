"""Breaks a paragraph into lines. Every width here is in ems.

Running sums of the unbroken text's advances say about where a line ends, and the line's own width settles it. Breaking
gives only the places where lines end: most are tried and dropped, so their glyphs are gathered only when asked for.
"""

import math
import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from .breaks import line_breaks, phrase_breaks
from .font import EM
from .hyphens import hyphen_points
from .library import FontLibrary
from .line import Line
from .shaped import BREAKABLE_SPACE, ShapedText
from .style import Piece, TextStyle

# Forgives rounding, so that text fits a box that was sized from it.
SLACK = 1e-6
_LINE_END = re.compile("[\n\u2028\u2029]")
# More than reshaping at a break can change a line's width by.
_RESHAPING = 0.5
# A line is hyphenated only if it would fall this far short, and never three lines running.
_RAGGED_GAP = 3
_JUSTIFIED_GAP = 1
_HYPHENS_RUNNING = 2
# Code of up to this many characters breaks only at its spaces: --draft is one word.
_SHORT_CODE = 16
# A number before a word, as in "3 cards".
_COUNT = re.compile(r"(?<!\S)\d{1,3} (?=[^\W\d])")
# A last line looks stranded when it is shorter than this.
_STUB = 5
# In a narrower column, a word moved down leaves a worse hole than the one it mends.
_TIDY_WIDTH = 15


class _Ruler(NamedTuple):
    """A paragraph's breaks, by their indexes, along its unbroken text."""

    # How far a line that ends at each would reach, in thousandths of an em.
    stops: list[float]
    # Those where kerning or a ligature crosses the cut, so that only shaping the line tells its width.
    inexact: set[int]


class Paragraph:
    """Text with no forced line break in it."""

    def __init__(self, pieces: Sequence[Piece], style: TextStyle, fonts: FontLibrary) -> None:
        self._style = style
        self._shaped = ShapedText(pieces, style, fonts)
        self.text = self._shaped.text
        self.missing = self._shaped.missing
        self._lines: dict[tuple[int, int], Line] = {}
        self._widths: dict[tuple[int, int], float] = {}
        self._points: dict[tuple[int, int, bool], list[int]] = {}

    def unbroken(self) -> Line:
        return self._line(0, len(self.text))

    def ink_of_any_line(self) -> tuple[float, float] | None:
        """No line that has been measured reaches further above or below its baseline. None if that is not known."""
        return None if self._shaped.was_reshaped else self.unbroken().ink

    @property
    def may_part_words(self) -> bool:
        return self._style.hyphenate or self._phrase_breaks != self._breaks

    def longest_word(self) -> float:
        """The least width at which no line overflows."""
        return max(self.widths(self.ends(0)))

    def ends(self, width: float, whole_words: bool = False) -> list[int]:
        """Of as few lines as the width allows. A word that is wider gets a line of its own, and overflows."""
        width, end = width + SLACK, len(self.text)
        if not end or self._width(0, end) <= width:
            return [end]
        breaks = self._phrase_breaks if whole_words else self._breaks
        hyphenate = self._style.hyphenate and not whole_words
        if not hyphenate and len(breaks) == len(self._breaks) and (ruler := self._ruler):
            return self._broken_by_ruler(width, ruler)
        return self._broken(width, breaks, hyphenate)

    def widths(self, ends: Sequence[int]) -> list[float]:
        return list(map(self._width, [0, *ends], ends))

    def lines(self, ends: Sequence[int]) -> list[Line]:
        return list(map(self._line, [0, *ends], ends))

    def stepped_ends(self, first: Sequence[float], width: float) -> list[int]:
        """The first lines have widths of their own, as beside a picture."""
        first = [one + SLACK for one in first]
        return self._broken(width + SLACK, self._breaks, self._style.hyphenate, first) if self.text else [0]

    def tidy_ends(self, width: float) -> list[int]:
        """Where it takes no more lines, a number stays with the word after it, and a short last word is not alone."""
        best = self.ends(width)
        if len(best) == 1 or width < _TIDY_WIDTH:
            return best

        def attempt(breaks: list[int]) -> list[int] | None:
            ends = self._broken(width + SLACK, breaks, self._style.hyphenate)
            return ends if len(ends) <= len(best) and max(self.widths(ends)) <= width + SLACK else None

        breaks = self._breaks
        if counts := {found.end() for found in _COUNT.finditer(self.text)}:
            held = [at for at in breaks if at not in counts]
            if ends := attempt(held):
                best, breaks = ends, held
        if self.widths(best)[-1] < _STUB:
            best = attempt([*breaks[:-2], breaks[-1]]) or best
        return best

    def _broken(self, usual: float, breaks: Sequence[int], hyphenate: bool, first: Sequence[float] = ()) -> list[int]:
        """Where each line ends."""
        gap = _JUSTIFIED_GAP if self._style.align == "justify" else _RAGGED_GAP
        ends: list[int] = []
        start = hyphens = 0
        while start < len(self.text):
            width = first[len(ends)] if len(ends) < len(first) else usual
            index = self._last_to_fit(start, breaks, bisect_right(breaks, start), width)
            end = breaks[index]
            if hyphenate:
                spare = width - self._width(start, end)
                if spare < 0:
                    points = self._hyphen_points(start, end, is_needed=True) or [end]
                    end = points[self._last_to_fit(start, points, 0, width)]
                # The paragraph's last word stays whole.
                elif spare > gap and hyphens < _HYPHENS_RUNNING and index + 2 < len(breaks):
                    points = [end, *self._hyphen_points(end, breaks[index + 1], is_needed=False)]
                    end = points[self._last_to_fit(start, points, 0, width)]
                hyphens = hyphens + 1 if self._is_in_a_word(end) else 0
            ends.append(start := end)
        return ends

    def _broken_by_ruler(self, width: float, ruler: _Ruler) -> list[int]:
        """A short cut for _broken(), with one search for each line. A property test holds the two equal."""
        breaks, reach, (stops, inexact) = self._breaks, self._shaped.reach, ruler
        ends: list[int] = []
        start = first = 0
        while first < len(breaks):
            last = bisect_right(stops, reach[start] + width * EM, first + 1) - 1
            if inexact and not inexact.isdisjoint((first - 1, last, last + 1)):
                last = self._last_to_fit(start, breaks, first, width)
            ends.append(start := breaks[last])
            first = last + 1
        return ends

    @cached_property
    def _ruler(self) -> _Ruler | None:
        shaped, text, breaks = self._shaped, self.text, self._breaks
        if shaped.soft_hyphens or not shaped.is_cuttable:
            return None
        # A line ends before the spaces at its break, and the next one starts after them.
        ends = [len(text[:at].rstrip(BREAKABLE_SPACE)) for at in breaks]
        tied = shaped.tied(sorted(breaks + ends))
        inexact = {index for index, at in enumerate(breaks) if at in tied or ends[index] in tied} if tied else tied
        return _Ruler(list(map(shaped.reach.__getitem__, ends)), inexact)

    def _last_to_fit(self, start: int, ends: Sequence[int], first: int, width: float) -> int:
        """An index in `ends`; `first` if none from there on fits."""
        reach, text = self._shaped.reach, self.text
        furthest = bisect_right(reach, reach[start] + (width + _RESHAPING) * EM, start) - 1
        # The spaces at a line's end take no room.
        while furthest < len(text) and text[furthest] in BREAKABLE_SPACE:
            furthest += 1
        last = bisect_right(ends, furthest, first + 1) - 1
        # Letter spacing between runs, and a hyphen, are not in the running sums.
        sure = -math.inf if self._style.letter_spacing else reach[start] + (width - _RESHAPING) * EM
        while last > first:
            end = ends[last]
            if (reach[end] <= sure and not self._is_in_a_word(end)) or self._width(start, end) <= width:
                break
            last -= 1
        return last

    def _hyphen_points(self, start: int, end: int, is_needed: bool) -> list[int]:
        if (key := (start, end, is_needed)) not in self._points:
            self._points[key] = self._find_hyphen_points(*key)
        return self._points[key]

    def _find_hyphen_points(self, start: int, end: int, is_needed: bool) -> list[int]:
        # A writer's own soft hyphens replace the dictionary's.
        if start in self._shaped.soft_hyphens or end in self._shaped.soft_hyphens:
            return []
        # Bold and italic mark a game's terms and examples, which are easier to spot whole.
        pieces = [piece for piece, _ in self._shaped.runs_within(start, self._shaped.trimmed(start, end))]
        if any(piece.font or ((piece.bold or piece.italic) and not is_needed) for piece in pieces):
            return []
        # From the word's own start, as this line may begin inside it.
        before = bisect_right(self._breaks, start)
        word_start = self._breaks[before - 1] if before else 0
        points = hyphen_points(self.text, word_start, end, self._style.language, is_needed)
        return [point for point in points if point > start and point not in self._inside_icons]

    @cached_property
    def _inside_icons(self) -> set[int]:
        return {at for start, end, _ in self._shaped.icons for at in range(start + 1, end)}

    @cached_property
    def _word_ends(self) -> set[int]:
        """Where a line may end with no hyphen."""
        text = self.text
        ends = line_breaks(text, self._style.language)
        # Icons are slow to find, and hold no space.
        if [at for at in ends if text[at - 1] != " "] != [len(text)]:
            ends -= self._inside_icons
        for piece, start, end in self._shaped.stretches:
            if piece.font and end - start <= _SHORT_CODE:
                ends -= {at for at in range(start + 1, end) if text[at - 1] != " "}
        return ends

    @cached_property
    def _breaks(self) -> list[int]:
        return sorted(self._word_ends | self._shaped.soft_hyphens - {0})

    @cached_property
    def _phrase_breaks(self) -> list[int]:
        return sorted(phrase_breaks(self._word_ends, self.text, self._style.language))

    def _is_in_a_word(self, end: int) -> bool:
        return end < len(self.text) and end not in self._word_ends

    def _width(self, start: int, end: int) -> float:
        if (width := self._widths.get((start, end))) is None:
            shaped = self._shaped
            widths = None if self._is_in_a_word(end) else shaped.cut_widths(start, shaped.trimmed(start, end))
            width = self._widths[start, end] = sum(widths.values()) if widths else self._line(start, end).width
        return width

    def _line(self, start: int, end: int) -> Line:
        if not (line := self._lines.get((start, end))):
            line = self._lines[start, end] = self._shaped.line(start, end, self._is_in_a_word(end))
        return line


def split_paragraphs(pieces: Sequence[Piece], style: TextStyle, fonts: FontLibrary) -> list[Paragraph]:
    groups: list[list[Piece]] = [[]]
    for piece in pieces:
        first, *rest = _LINE_END.split(piece.text.replace("\t", " "))
        groups[-1].append(piece if first == piece.text else piece._replace(text=first))
        groups += [[piece._replace(text=text)] for text in rest]
    return [Paragraph(group, style, fonts) for group in groups]
