"""Paragraphs set one under another, as a card's text box or a rulebook's paragraph holds them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from .._model.diagnostic import Fault
from .._model.frame import Item
from .._model.geometry import Rect
from .._model.patterns import late_pattern
from .draw import align_line, draw_line
from .library import FontLibrary
from .line import Line
from .paragraph import SLACK, split_paragraphs
from .style import Piece, TextStyle

# An empty line parts two paragraphs; a whole line's height would look like a hole on a card.
_EMPTY_LINE = 0.45
_AROUND_PICTURE = 0.1
# Vietnamese, and the scripts from Hebrew to Khmer, stack marks further than a designer of Latin text allows for.
_STACKED_MARKS = late_pattern("[\u0300-\u036f\u0590-\u17ff\u1ea0-\u1ef9]")


class Setting(NamedTuple):
    """Lines and their baselines, in ems from the top."""

    lines: Sequence[Line]
    baselines: Sequence[float]
    height: float
    # Accents and tall scripts can reach beyond the first and last lines.
    overshoot: tuple[float, float]
    line_height: float
    # For each line, the room that a picture taller than the text adds above and below it.
    margins: Sequence[tuple[float, float]]

    @property
    def width(self) -> float:
        return max([line.width for line in self.lines])

    @property
    def full_height(self) -> float:
        return self.height + sum(self.overshoot)


class TextBlock:
    def __init__(self, pieces: Sequence[Piece], style: TextStyle, fonts: FontLibrary) -> None:
        self.style = style
        self._fonts = fonts
        self.paragraphs = split_paragraphs(pieces, style, fonts)
        self._settings: dict[tuple[float, bool], Setting] = {}
        # Capitals and digits sit in the middle of their line, whatever the font's own metrics say.
        self.baseline = (style.line_height + fonts.chain(style.font, style.weight, style.italic).first.cap_height) / 2

    @property
    def text(self) -> str:
        return " ".join(paragraph.text for paragraph in self.paragraphs)

    def missing_glyphs(self) -> list[Fault]:
        graphemes = dict.fromkeys(grapheme for paragraph in self.paragraphs for grapheme in paragraph.missing)
        return [self._fonts.missing.of(list(graphemes))] if graphemes else []

    def set(self, width: float, whole_words: bool = False) -> Setting:
        key = width, whole_words
        if key not in self._settings:
            lines = [line for paragraph in self.paragraphs for line in paragraph.lines(width, whole_words)]
            self._settings[key] = self._stacked(lines)
        return self._settings[key]

    def tidy(self, width: float) -> Setting:
        """For running text. Justified lines stay as full as they can be, or their spaces would gape."""
        if self.style.align == "justify":
            return self.set(width)
        return self._stacked([line for paragraph in self.paragraphs for line in paragraph.tidy_lines(width)])

    def stepped(self, narrow: float, count: int, width: float) -> Setting:
        """For running text whose first so many lines are narrow."""
        lines: list[Line] = []
        for paragraph in self.paragraphs:
            lines += paragraph.stepped_lines([narrow] * (count - len(lines)), width)
        return self._stacked(lines)

    def _stacked(self, lines: Sequence[Line]) -> Setting:
        inks = [line.ink for line in lines]
        line_height = self.style.line_height
        if len(lines) > 1 and _STACKED_MARKS.search(self.text):
            letters = [(0, 0) if _has_picture(line) else line.ink for line in lines]
            line_height = max(line_height, *(upper[1] + lower[0] for upper, lower in pairwise(letters)))
        baseline = self.baseline + (line_height - self.style.line_height) / 2
        baselines, top, above, lowest = [], 0.0, 0.0, 0.0
        margins = [_margins(line, baseline, line_height) for line in lines]
        for line, ink, (over, under) in zip(lines, inks, margins, strict=True):
            top += over
            baselines.append(top + baseline)
            if line.runs:
                above, lowest = max(above, ink[0] - baselines[-1]), max(lowest, baselines[-1] + ink[1])
            top += line_height * (1 if line.runs or len(lines) == 1 else _EMPTY_LINE) + under
        return Setting(lines, baselines, top, (above, max(lowest - top, 0)), line_height, margins)

    def balanced(self, width: float) -> Setting:
        """As many lines as set() gives, but of even length: centred text looks wrong with one word on its last."""
        setting = self.set(width)
        if len(setting.lines) == len(self.paragraphs):
            return setting
        whole = self._line_widths(width, whole_words=True)
        whole_words = len(whole) <= len(setting.lines) and max(whole) <= width + SLACK
        count, high = (len(whole), max(whole)) if whole_words else (len(setting.lines), setting.width)
        best, low = width, high / 2
        while high - low > 0.25:
            middle = (low + high) / 2
            narrower = self._line_widths(middle, whole_words)
            if len(narrower) == count and max(narrower) <= middle:
                best = high = middle
            else:
                low = middle
        return self.set(best, whole_words)

    def _line_widths(self, width: float, whole_words: bool) -> list[float]:
        return [own for paragraph in self.paragraphs for own in paragraph.line_widths(width, whole_words)]

    def draw(self, setting: Setting, size: float, left: float, top: float, width: float) -> tuple[list[Item], Rect]:
        """The items, and the rectangle that their ink takes."""
        items: list[Item] = []
        xs, ys = [], []
        for unaligned, baseline in zip(setting.lines, setting.baselines, strict=True):
            if not unaligned.runs:
                continue
            line, x = align_line(unaligned, self.style, size, left, width)
            items += draw_line(line, self.style, size, x, top + baseline * size)
            above, below = unaligned.ink
            xs += [x, x + line.width * size]
            ys += [top + (baseline - above) * size, top + (baseline + below) * size]
        return items, Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) if xs else Rect(left, top, 0, 0)


def _has_picture(line: Line) -> bool:
    return any(run.piece.icon and run.piece.scale > 1 for run in line.runs)


def _margins(line: Line, baseline: float, line_height: float) -> tuple[float, float]:
    if not _has_picture(line):
        return 0, 0
    above, below = line.ink
    return max(above + _AROUND_PICTURE - baseline, 0), max(below + _AROUND_PICTURE + baseline - line_height, 0)


def block_for_any_size(pieces: Sequence[Piece], style: TextStyle, fonts: FontLibrary) -> TextBlock:
    """A card's text is measured, perhaps at several sizes, and then drawn. One block serves for all of that."""
    return _recent_block(tuple(pieces), style._replace(size=1, min_size=None), fonts)


_recent_block = lru_cache(maxsize=32)(TextBlock)
