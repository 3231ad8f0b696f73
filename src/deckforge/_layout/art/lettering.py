"""Sets the text of an SVG, in the game's fonts."""

import re
from collections.abc import Sequence

import uharfbuzz as hb

from ..._model.diagnostic import quote
from ..._model.frame import TextRun
from ..._model.paint import Color
from ..._model.patterns import late_pattern
from ..._read.svg.surroundings import EM, FontChoice, FontData, Words
from ..._text import font as fonts
from ..._text.draw import draw_line, text_outline
from ..._text.library import FontLibrary
from ..._text.paragraph import Paragraph
from ..._text.style import CODE_FONT, DEFAULT_FONT, Piece, TextStyle

# Inkscape writes Sans for whichever plain font the computer has.
_GENERIC = {"sansserif": DEFAULT_FONT, "sans": DEFAULT_FONT, "systemui": DEFAULT_FONT, "monospace": CODE_FONT}
_WEIGHTS = {"thin": 100, "extralight": 200, "light": 300, "regular": 400, "book": 400, "roman": 400, "medium": 500}
_WEIGHTS |= {"semibold": 600, "bold": 700, "extrabold": 800, "black": 900, "heavy": 900}
# What follows the family in a PostScript name, as Illustrator writes it: TimesNewRomanPS-BoldItalicMT.
_STYLE = late_pattern(rf"(?:ps)?({'|'.join(_WEIGHTS)})?(italic|oblique|it)?(?:mt)?")


class GameLettering:
    def __init__(self, library: FontLibrary, language: str) -> None:
        self._library = library
        self._language = language
        self._families = _GENERIC | {_squeezed(name): name for name in reversed(library.names)}

    def choose(self, families: Sequence[str], weight: int, italic: bool) -> tuple[FontChoice, str | None]:
        found = [self._named(name, weight, italic) for name in families]
        font = next(filter(None, found), FontChoice(DEFAULT_FONT, weight, italic))
        if families and not found[0]:
            return font, f"the game has no font {quote(families[0])}, so this text is printed in {font.family}"
        if lacking := self._library.lacks(*font):
            return font, f"the font {quote(font.family)} has no {lacking}, so this text is printed without it"
        return font, None

    def _named(self, name: str, weight: int, italic: bool) -> FontChoice | None:
        name = _squeezed(name)
        for length in range(len(name), 0, -1):
            if name[:length] in self._families and (style := _STYLE.fullmatch(name, length)):
                return FontChoice(
                    self._families[name[:length]], _WEIGHTS.get(style[1], weight), italic or bool(style[2])
                )
        return None

    def set(self, text: str, font: FontChoice, color: Color, spacing: float = 0, rtl: bool = False) -> Words:
        style = TextStyle(*font, color=color, letter_spacing=spacing, language=self._language, rtl=rtl)
        paragraph = self._paragraph(text, style)
        line = paragraph.unbroken()
        items = draw_line(line, style, EM, 0, 0)
        outline = tuple(segment for item in items if isinstance(item, TextRun) for segment in text_outline(item))
        first = self._library.chain(*font).first
        extents = first.shaper.get_font_extents("ltr")
        x_height = first.shaper.get_metric_position_with_fallback(hb.OTMetricsTag.X_HEIGHT)
        metrics = (length / fonts.EM for length in (extents.ascender, -extents.descender, x_height))
        fault = self._library.missing.of(paragraph.missing) if paragraph.missing else None
        return Words(line.width, next(metrics), next(metrics), next(metrics), items, outline, fault)

    def files(self, text: str, font: FontChoice) -> Sequence[FontData]:
        runs = self._paragraph(text, TextStyle(*font, language=self._language)).unbroken().runs
        used = dict.fromkeys([self._library.chain(*font).first, *(run.font for run in runs)])
        return [FontData(_family(one), one.digest, one.face.blob.data) for one in used]

    def _paragraph(self, text: str, style: TextStyle) -> Paragraph:
        # A line drops the spaces at its end, but here they take room.
        kept = text.rstrip(" ").ljust(len(text), "\u00a0")
        return Paragraph([Piece(re.sub("[\r\u2028\u2029]", " ", kept))], style, self._library)


def _squeezed(name: str) -> str:
    return re.sub(r"[\s_-]", "", name[:200]).casefold()


def _family(font: fonts.Font) -> str:
    names = hb.OTNameIdPredefined
    return str(font.face.get_name(names.TYPOGRAPHIC_FAMILY) or font.face.get_name(names.FONT_FAMILY) or font.name)
