"""A paragraph's text as glyphs, and any stretch of it as a line. Every width here is in ems.

Fitting and balancing try many lines, so each run is shaped once, unbroken, and a line's glyphs are cut out of it. Only
a line that cannot be cut exactly is shaped by itself.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import attrgetter

from .._model.frame import Frame, Glyph
from . import bidi
from .case import change_case
from .cuts import CUTTABLE_SCRIPTS, Cuttable
from .digits import in_digits
from .direction import embedding_levels
from .fallback import FontChain, Icon, Run
from .font import EM, Font
from .library import FontLibrary
from .line import ICON_HEIGHT, ICON_MARGIN, Line, ShapedRun
from .style import BOLD, DEFAULT_FONT, Features, Piece, TextStyle

SOFT_HYPHEN = "\u00ad"
BREAKABLE_SPACE = " \u200b\u3000"
# Spacing these scripts' letters would break their joins.
_JOINED_SCRIPTS = {"Arab", "Syrc", "Nkoo", "Mong", "Adlm", "Deva", "Beng", "Guru"}
# Only this many neighbours matter to how a run is shaped, and a long paragraph has many runs.
_CONTEXT = 8
_ADVANCE = attrgetter("advance")


class ShapedText:
    def __init__(self, pieces: Sequence[Piece], style: TextStyle, fonts: FontLibrary) -> None:
        self._style = style
        self._fonts = fonts
        # Without its soft hyphens. All places are in this text.
        self.text = ""
        self.soft_hyphens: set[int] = set()
        self.stretches: list[tuple[Piece, int, int]] = []
        for piece in pieces:
            start = len(self.text)
            first, *syllables = self._in_case(piece).split(SOFT_HYPHEN)
            self.text += first
            for syllable in syllables:
                self.soft_hyphens.add(len(self.text))
                self.text += syllable
            self.stretches.append((piece, start, len(self.text)))
        self.missing: list[str] = []
        self._runs = self._split()
        self._run_ends = [run.end for _, run in self._runs]
        self._cuttables = [self._cuttable(piece, run) for piece, run in self._runs]
        # Until then, no line has a glyph that the unbroken text has not.
        self.was_reshaped = False

    def _split(self) -> list[tuple[Piece, Run]]:
        text, levels = self.text, self._levels()
        runs: list[tuple[Piece, Run]] = []
        for piece, start, end in self.stretches:
            chain = self._chain(piece)
            if piece.icon:
                runs.append((piece, Run(start, end, chain.first, "Zyyy", levels[start] if levels else 0)))
            elif end > start:
                for run in chain.runs(text, start, end, levels, self.missing, self._features(piece)):
                    runs.append((piece, run))
        return runs

    def _levels(self) -> list[int] | None:
        if not (self._style.rtl or bidi.has_rtl(self.text)):
            return None
        text = ""
        for piece, start, end in self.stretches:
            # Code runs from left to right, with the signs at its ends.
            own = self.text[start:end]
            text += "x" * len(own) if piece.font and own.isascii() else own
        for start, end, _ in self.icons:
            # So that in right-to-left text its brackets stay with its letters.
            text = text[:start] + "x" * (end - start) + text[end:]
        return embedding_levels(text, self._style)

    @cached_property
    def icons(self) -> list[Icon]:
        """Those that a font spells."""
        return [
            icon
            for piece, start, end in self.stretches
            for icon in self._chain(piece).icons(self.text, start, end, self._features(piece))
        ]

    def _cuttable(self, piece: Piece, run: Run) -> Cuttable | None:
        style, features = self._style, self._features(piece)
        if piece.icon or run.level or run.script not in CUTTABLE_SCRIPTS:
            return None
        # Where ligatures are turned off, those of icons are turned on again, by the words that a line holds.
        if style.letter_spacing or (features and not all(value for _, value in features)):
            return None
        return run.font.shape_to_cut(self.text[run.start : run.end], run.start, style.language, run.script, features)

    def _chain(self, piece: Piece) -> FontChain:
        style = self._style
        weight = max(style.weight, BOLD) if piece.bold else style.weight
        return self._fonts.chain(piece.font or style.font, weight, style.italic != piece.italic)

    def _features(self, piece: Piece) -> Features:
        return () if piece.font else self._style.features

    def _in_case(self, piece: Piece) -> str:
        """The letters that spell an icon keep their case, and its digits stay as typed; so do those of code."""
        style, text = self._style, piece.text
        if style.case == "none" and not style.digits:
            return text

        def changed(part: str) -> str:
            part = part if style.case == "none" else change_case(part, style.case, style.language)
            return in_digits(part, style.digits) if style.digits and not piece.font else part

        parts: list[str] = []
        at = 0
        for start, end, _ in self._chain(piece).icons(text, 0, len(text), self._features(piece)):
            parts += changed(text[at:start]), text[start:end]
            at = end
        return "".join(parts) + changed(text[at:])

    @cached_property
    def reach(self) -> list[float]:
        """The width of the unbroken text up to each character, in thousandths of an em."""
        advances: list[float] = []
        for (piece, run), cuttable in zip(self._runs, self._cuttables, strict=True):
            if piece.icon:
                advances.append(_icon_width(piece.icon, piece.scale) * EM)
                continue
            own = cuttable.advances if cuttable else _by_character(self._shape(piece, run, self.text).glyphs, run)
            advances += own if piece.scale == 1 else [advance * piece.scale for advance in own]
        return list(accumulate(advances, initial=0))

    def trimmed(self, start: int, end: int) -> int:
        """Where a line's glyphs end."""
        while end > start and self.text[end - 1] in BREAKABLE_SPACE:
            end -= 1
        return end

    def runs_within(self, start: int, end: int) -> list[tuple[Piece, Run]]:
        return self._runs[bisect_right(self._run_ends, start) : bisect_left(self._run_ends, end) + 1]

    def cut_widths(self, start: int, stop: int) -> dict[int, float] | None:
        """What each run, by its index, gives to a trimmed line. None if the line cannot be cut out."""
        if stop == start:
            return None
        widths = {}
        for index in range(bisect_right(self._run_ends, start), bisect_left(self._run_ends, stop) + 1):
            piece, run = self._runs[index]
            if (cuttable := self._cuttables[index]) and (advance := cuttable.advance(start, stop)) is not None:
                widths[index] = advance / EM * piece.scale
            elif piece.icon and not run.level:
                widths[index] = _icon_width(piece.icon, piece.scale)
            else:
                return None
        return widths

    @property
    def is_cuttable(self) -> bool:
        """Whether a line can be cut out wherever it is not tied to its neighbours."""
        runs = zip(self._runs, self._cuttables, strict=True)
        return all(cuttable or (piece.icon and not run.level) for (piece, run), cuttable in runs)

    def tied(self, places: Sequence[int]) -> set[int]:
        """Those of these ascending places that kerning or a ligature crosses."""
        tied: set[int] = set()
        for (_, run), cuttable in zip(self._runs, self._cuttables, strict=True):
            if cuttable:
                tied.update(cuttable.tied(places[bisect_right(places, run.start) : bisect_left(places, run.end)]))
        return tied

    def line(self, start: int, end: int, is_hyphenated: bool) -> Line:
        stop, is_last = self.trimmed(start, end), end == len(self.text)
        if stop == start:
            return Line([], 0, "", is_last)
        if is_hyphenated or not (widths := self.cut_widths(start, stop)):
            return self._shaped_line(start, stop, is_last, is_hyphenated)
        runs = []
        for index, width in widths.items():
            (piece, run), cuttable = self._runs[index], self._cuttables[index]
            runs.append(ShapedRun(piece, run.font, cuttable.glyphs(start, stop) if cuttable else (), width))
        return Line(runs, sum(widths.values()), self.text[start:stop], is_last)

    def _shaped_line(self, start: int, stop: int, is_last: bool, is_hyphenated: bool) -> Line:
        self.was_reshaped = True
        text = self.text[start:stop]
        parts = [
            (piece, Run(max(run.start - start, 0), min(run.end, stop) - start, run.font, run.script, run.level))
            for piece, run in self.runs_within(start, stop)
        ]
        if is_hyphenated:
            text += "-"
            piece, run = parts[-1]
            if run.font.has("-") and not piece.icon:
                parts[-1] = piece, run._replace(end=len(text))
            else:
                font = self._fonts.chain(DEFAULT_FONT, self._style.weight, False).first
                parts.append((piece._replace(icon=None), run._replace(start=run.end, end=len(text), font=font)))
        if any(levels := [run.level for _, run in parts]):
            parts = [parts[index] for index in bidi.visual_order(levels)]
        runs = [self._shape(piece, run, text) for piece, run in parts]
        if self._style.letter_spacing:
            runs[:-1] = map(self._spaced_from_next, runs[:-1], (run for _, run in parts))
        return Line(runs, sum(run.width for run in runs), text, is_last, is_hyphenated)

    def _spacing(self, run: Run) -> int:
        return 0 if run.script in _JOINED_SCRIPTS else round(self._style.letter_spacing * EM)

    def _spaced_from_next(self, shaped: ShapedRun, run: Run) -> ShapedRun:
        if not shaped.glyphs:
            return shaped
        glyphs = [*shaped.glyphs[:-1], shaped.font.widened(shaped.glyphs[-1], self._spacing(run))]
        return shaped._replace(glyphs=glyphs, width=shaped.width + self._spacing(run) / EM * shaped.piece.scale)

    def _shape(self, piece: Piece, run: Run, text: str) -> ShapedRun:
        if piece.icon:
            return ShapedRun(piece, run.font, (), _icon_width(piece.icon, piece.scale))
        first = max(run.start - _CONTEXT, 0)
        context, part = text[first : run.end + _CONTEXT], (run.start - first, run.end - first)
        language, rtl = self._style.language, run.level % 2 == 1
        glyphs, advance = _shaped(
            run.font, context, language, self._spacing(run), run.script, rtl, part, self._features(piece)
        )
        return ShapedRun(piece, run.font, glyphs, advance / EM * piece.scale)


def _by_character(glyphs: Sequence[Glyph], run: Run) -> list[int]:
    """Each cluster's advance, at its first character."""
    advances = [0] * (run.end - run.start)
    at = following = len(advances) if run.level % 2 else 0
    for glyph in glyphs:
        if glyph.text and run.level % 2:
            at -= len(glyph.text)
        elif glyph.text:
            at, following = following, following + len(glyph.text)
        advances[at] += glyph.advance
    return advances


def _icon_width(icon: Frame, scale: float) -> float:
    return ICON_HEIGHT * scale * icon.width / icon.height + 2 * ICON_MARGIN


# The lines that are tried for one paragraph have most of their runs in common.
@lru_cache(maxsize=512)
def _shaped(
    font: Font,
    text: str,
    language: str,
    spacing: int,
    script: str,
    rtl: bool,
    part: tuple[int, int],
    features: Features,
) -> tuple[Sequence[Glyph], int]:
    glyphs = font.shape(text, language, spacing, script, rtl, part, features)
    return glyphs, sum(map(_ADVANCE, glyphs))
