"""Paragraphs set one under another, as a card's text box or a rulebook's paragraph holds them."""

from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple, TypeAlias

from .._model.diagnostic import Fault
from .._model.frame import Item
from .._model.geometry import Rect
from .._model.patterns import late_pattern
from .draw import align_line, draw_line
from .library import FontLibrary
from .line import Line
from .paragraph import SLACK, Paragraph, split_paragraphs
from .style import Piece, TextStyle

# An empty line parts two paragraphs; a whole line's height would look like a hole on a card.
_EMPTY_LINE = 0.45
_AROUND_PICTURE = 0.1
# Vietnamese, and the scripts from Hebrew to Khmer, stack marks further than a designer of Latin text allows for.
_STACKED_MARKS = late_pattern("[\u0300-\u036f\u0590-\u17ff\u1ea0-\u1ef9]")
# Balancing stops this near to the narrowest width.
_NEAR_ENOUGH = 0.25

# For each paragraph, where its lines end.
_Ends: TypeAlias = tuple[tuple[int, ...], ...]


class _Breaking(NamedTuple):
    ends: _Ends
    # Of every line.
    widths: list[float]


class Footprint(NamedTuple):
    """The room that a setting takes, in ems."""

    width: float
    height: float
    # Not counting empty ones.
    lines: int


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
    def footprint(self) -> Footprint:
        return Footprint(self.width, self.height + sum(self.overshoot), sum(bool(line.runs) for line in self.lines))


class TextBlock:
    def __init__(self, pieces: Sequence[Piece], style: TextStyle, fonts: FontLibrary) -> None:
        self.style = style
        self._fonts = fonts
        self.paragraphs = split_paragraphs(pieces, style, fonts)
        self._has_pictures = any(map(_is_picture, pieces))
        self._has_stacked_marks = not self.text.isascii() and bool(_STACKED_MARKS.search(self.text))
        self._breakings: dict[float, _Breaking] = {}
        self._least_footprints: dict[float, Footprint] = {}
        self._footprints: dict[float, Footprint] = {}
        self._settings: dict[_Ends, Setting] = {}
        # Capitals and digits sit in the middle of their line, whatever the font's own metrics say.
        self.baseline = (style.line_height + fonts.chain(style.font, style.weight, style.italic).first.cap_height) / 2

    @property
    def text(self) -> str:
        return " ".join(paragraph.text for paragraph in self.paragraphs)

    def missing_glyphs(self) -> list[Fault]:
        graphemes = dict.fromkeys(grapheme for paragraph in self.paragraphs for grapheme in paragraph.missing)
        return [self._fonts.missing.of(list(graphemes))] if graphemes else []

    def least_footprint(self, width: float) -> Footprint:
        """From the lines' widths alone. Ink that reaches beyond a line may add to it."""
        if width not in self._least_footprints:
            widths, line_height, height = self._broken(width).widths, self.style.line_height, 0.0
            for own in widths:
                height += line_height * (1 if own or len(widths) == 1 else _EMPTY_LINE)
            self._least_footprints[width] = Footprint(max(widths), height, len(widths) - widths.count(0))
        return self._least_footprints[width]

    def footprint(self, width: float) -> Footprint:
        """That of set(), which takes longer."""
        if width not in self._footprints:
            # A line with no width may yet hold a glyph.
            is_plain = self._broken(width).widths.count(0) == [one.text for one in self.paragraphs].count("")
            is_plain = is_plain and self._ink_keeps_to_lines()
            self._footprints[width] = self.least_footprint(width) if is_plain else self.set(width).footprint
        return self._footprints[width]

    def set(self, width: float) -> Setting:
        return self._setting(self._broken(width).ends)

    def tidy(self, width: float) -> Setting:
        """For running text. Justified lines stay as full as they can be, or their spaces would gape."""
        if self.style.align == "justify":
            return self.set(width)
        return self._setting(tuple(tuple(paragraph.tidy_ends(width)) for paragraph in self.paragraphs))

    def stepped(self, narrow: float, count: int, width: float) -> Setting:
        """For running text whose first so many lines are narrow."""
        ends = []
        for paragraph in self.paragraphs:
            ends.append(tuple(paragraph.stepped_ends([narrow] * count, width)))
            count -= len(ends[-1])
        return self._setting(tuple(ends))

    def balanced(self, width: float) -> Setting:
        """As many lines as set() gives, but of even length: centred text looks wrong with one word on its last."""
        best = self._broken(width)
        if len(best.widths) == len(self.paragraphs):
            return self._setting(best.ends)
        parts_words = any(paragraph.may_part_words for paragraph in self.paragraphs)
        whole = self._measured(self._ends(width, whole_words=True)) if parts_words else best
        whole_words = len(whole.widths) <= len(best.widths) and max(whole.widths) <= width + SLACK
        best = whole if whole_words else best
        high = max(best.widths)
        low = high / 2
        while high - low > _NEAR_ENOUGH:
            middle = (low + high) / 2
            # Whole words break alike at any width that holds the widest of their lines.
            if whole_words and max(best.widths) <= middle:
                high = middle
                continue
            ends = self._ends(middle, whole_words)
            if sum(map(len, ends)) == len(best.widths) and max((narrower := self._measured(ends)).widths) <= middle:
                best, high = narrower, middle
            else:
                low = middle
        return self._setting(best.ends)

    def _broken(self, width: float) -> _Breaking:
        if width not in self._breakings:
            self._breakings[width] = self._measured(self._ends(width))
        return self._breakings[width]

    def _ends(self, width: float, whole_words: bool = False) -> _Ends:
        return tuple([tuple(paragraph.ends(width, whole_words)) for paragraph in self.paragraphs])

    def _measured(self, ends: _Ends) -> _Breaking:
        return _Breaking(ends, [*chain.from_iterable(map(Paragraph.widths, self.paragraphs, ends))])

    def _setting(self, ends: _Ends) -> Setting:
        if ends not in self._settings:
            lines = [*chain.from_iterable(map(Paragraph.lines, self.paragraphs, ends))]
            self._settings[ends] = self._stacked(lines)
        return self._settings[ends]

    def _ink_keeps_to_lines(self) -> bool:
        """Whether every line so far is sure to lie within the line height, as most text does."""
        if self._has_pictures or self._has_stacked_marks:
            return False
        above, below = self.baseline - SLACK, self.style.line_height - self.baseline - SLACK
        for paragraph in self.paragraphs:
            if not (ink := paragraph.ink_of_any_line()) or ink[0] > above or ink[1] > below:
                return False
        return True

    def _stacked(self, lines: Sequence[Line]) -> Setting:
        line_height, may_overshoot = self.style.line_height, not self._ink_keeps_to_lines()
        if len(lines) > 1 and self._has_stacked_marks:
            letters = [(0, 0) if _has_picture(line) else line.ink for line in lines]
            line_height = max(line_height, *(upper[1] + lower[0] for upper, lower in pairwise(letters)))
        baseline = self.baseline + (line_height - self.style.line_height) / 2
        baselines, top, above, lowest = [], 0.0, 0.0, 0.0
        margins = [_margins(line, baseline, line_height) if self._has_pictures else (0, 0) for line in lines]
        for line, (over, under) in zip(lines, margins, strict=True):
            top += over
            baselines.append(top + baseline)
            if may_overshoot and line.runs:
                above, lowest = max(above, line.ink[0] - baselines[-1]), max(lowest, baselines[-1] + line.ink[1])
            top += line_height * (1 if line.runs or len(lines) == 1 else _EMPTY_LINE) + under
        return Setting(lines, baselines, top, (above, max(lowest - top, 0)), line_height, margins)

    def draw(self, setting: Setting, size: float, left: float, top: float, width: float) -> list[Item]:
        items: list[Item] = []
        for unaligned, baseline in zip(setting.lines, setting.baselines, strict=True):
            line, x = align_line(unaligned, self.style, size, left, width)
            items += draw_line(line, self.style, size, x, top + baseline * size)
        return items

    def ink(self, setting: Setting, size: float, left: float, top: float, width: float) -> Rect:
        """The rectangle around what draw() gives."""
        xs, ys = [], []
        for unaligned, baseline in zip(setting.lines, setting.baselines, strict=True):
            if unaligned.runs:
                line, x = align_line(unaligned, self.style, size, left, width)
                above, below = unaligned.ink
                xs += [x, x + line.width * size]
                ys += [top + (baseline - above) * size, top + (baseline + below) * size]
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) if xs else Rect(left, top, 0, 0)


def _is_picture(piece: Piece) -> bool:
    return piece.icon is not None and piece.scale > 1


def _has_picture(line: Line) -> bool:
    return any(_is_picture(run.piece) for run in line.runs)


def _margins(line: Line, baseline: float, line_height: float) -> tuple[float, float]:
    if not _has_picture(line):
        return 0, 0
    above, below = line.ink
    return max(above + _AROUND_PICTURE - baseline, 0), max(below + _AROUND_PICTURE + baseline - line_height, 0)
