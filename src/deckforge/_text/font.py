"""One font at one weight: shaping, metrics and subsetting, all by HarfBuzz."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import repeat
from operator import attrgetter
from typing import Any

import uharfbuzz as hb

from .._model.diagnostic import Fault
from .._model.frame import FontFile, Glyph
from .._model.patterns import late_pattern
from .cuts import Cuttable
from .ligatures import is_icon
from .style import Features

# Shaping in PDF's own glyph units keeps whole numbers, so only real kerning has to be written out.
EM = 1000
# Latin letters and punctuation: left to right, one script, never an emoji, a combining mark or a hidden break.
_PLAIN = frozenset(map(chr, [*range(0x20, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x180)])) | frozenset("‘’“”–—…")
_UNPRINTED_TABLES = ("GSUB", "GPOS", "GDEF", "COLR", "CPAL", "SVG ", "CBDT", "CBLC", "sbix", "MATH", "BASE", "STAT")
_NO_LIGATURES = {"liga": False, "clig": False}
_SPELLING_FEATURES = ("liga", "clig", "rlig", "calt", "ccmp")
_SPECK = 2
_EVERYWHERE = 0, 0xFFFFFFFF
_WORD = re.compile("[!-~]{2,}")
# Not in the categories of spaces and controls, yet meant to be blank: joiners, fillers, selectors and empty Braille.
_BLANK = late_pattern("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc]")
_TEXT = attrgetter("text")
_AS_TEXT = hb.BufferSerializeFormat.TEXT
_IDS_AND_POSITIONS = hb.BufferSerializeFlags.NO_GLYPH_NAMES | hb.BufferSerializeFlags.NO_CLUSTERS
_WITH_FLAGS = _IDS_AND_POSITIONS | hb.BufferSerializeFlags.GLYPH_FLAGS


def is_invisible(character: str) -> bool:
    category = unicodedata.category(character)
    return (
        category[0] == "Z"
        or category == "Cf"
        or bool(_BLANK.match(character))
        or "\U000e0000" <= character < "\U000e1000"
    )


def is_private(character: str) -> bool:
    """Such a character is a different picture in each font."""
    return unicodedata.category(character) == "Co"


class Font:
    def __init__(
        self,
        face: Any,
        axes: Mapping[str, float] | None = None,
        is_shipped: bool = False,
        reopen: Callable[[], "Font"] | None = None,
    ) -> None:
        self._reopen = reopen
        self.face = face
        self.is_shipped = is_shipped
        self.shaper = hb.Font(face)
        self.shaper.scale = (EM, EM)
        self._axes = dict(axes or {})
        if self._axes:
            self.shaper.set_variations(self._axes)
        suffix = "".join(f"-{tag}{value:g}" for tag, value in self._axes.items())
        self.name: str = (face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font") + suffix
        # Its old-style 0 and 1 look like letters in a cost or a score.
        self._features: dict[str, Any] = {"lnum": True} if self.name.startswith("AlegreyaSans-Black") else {}
        self.has_color: bool = face.has_color_layers
        # Any other colour font is for text or icons, and is treated as plain fonts are.
        self.is_emoji = self.has_color and self.has_glyph("😀") and not self.has_glyph("a")
        # No shipped font spells icons, so its text is not searched for them.
        self.may_spell_icons: bool = not is_shipped and face.has_layout_substitution
        self._glyphs: dict[tuple[Any, ...], Glyph] = {}
        # By how HarfBuzz writes the glyph.
        self._lone_glyphs: dict[str, Glyph] = {}
        self._plain: set[str] = set()
        self._ink: dict[int, tuple[float, float]] = {}
        self._tops: dict[Glyph, float] = {}
        self._bottoms: dict[Glyph, float] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """It crosses to another process as the way to open it again."""
        return self._reopen, ()

    @cached_property
    def digest(self) -> str:
        return sha256(self.face.blob.data + self.name.encode()).hexdigest()[:16]

    @cached_property
    def cap_height(self) -> float:
        """In ems. Measured, since many fonts leave the figure out of their tables."""
        capital = self.shaper.get_nominal_glyph(ord("H"))
        return (self.ink(capital)[0] if capital else 0) or 0.7

    def has_as_plain(self, text: str) -> bool:
        """Such text needs no splitting into runs."""
        if self._plain.issuperset(text):
            return True
        self._plain.update(filter(self.has, _PLAIN.intersection(text) - self._plain))
        return self._plain.issuperset(text)

    def has(self, character: str) -> bool:
        """Icon fonts, and fonts that were never finished, list letters that they leave blank."""
        glyph = self.glyph_of(character)
        if character == " ":
            return bool(glyph and self.natural_advance(glyph))
        return bool(glyph) and (self.has_ink(glyph) or is_invisible(character))

    def glyph_of(self, character: str) -> int:
        """0 if there is none."""
        return int(self.shaper.get_nominal_glyph(ord(character)) or 0)

    def has_glyph(self, character: str) -> bool:
        return bool(self.glyph_of(character))

    def has_ink(self, glyph: int) -> bool:
        # Font makers' tools give a blank letter an outline of one point or one line.
        box = self.shaper.get_glyph_extents(glyph)
        return bool(box and min(abs(box.width), abs(box.height)) > _SPECK) or self.is_colored(glyph)

    def is_colored(self, glyph: int) -> bool:
        return self.has_color and bool(self.face.get_glyph_color_layers(glyph))

    @cached_property
    def feature_tags(self) -> frozenset[str]:
        face, default = self.face, 0xFFFF
        tags = {
            tag
            for table in ("GSUB", "GPOS")
            for script in range(len(face.get_table_script_tags(table)))
            for language in (default, *range(len(face.get_script_language_tags(table, script))))
            for tag in face.get_language_feature_tags(table, script, language)
        }
        return frozenset(tags | ({"kern"} & set(face.table_tags)))

    def spelled_icons(self, text: str, features: Features = ()) -> list[tuple[int, int]]:
        """The start and end of each ligature that is an icon, such as {R} or "home"."""
        if not (self.may_spell_icons and any(map(_icons_in, repeat(self), _WORD.findall(text), repeat(features)))):
            return []
        return [
            (word.start() + start, word.start() + end)
            for word in _WORD.finditer(text)
            for start, end in _icons_in(self, word[0], features)
        ]

    def area(self, glyph: int) -> float:
        from fontTools.pens.areaPen import AreaPen

        self.shaper.draw_glyph_with_pen(glyph, pen := AreaPen())
        return float(abs(pen.value))

    def ink(self, glyph: int) -> tuple[float, float]:
        """How far the glyph reaches above and below the baseline, in ems."""
        if glyph not in self._ink:
            box = self.shaper.get_glyph_extents(glyph)
            self._ink[glyph] = (box.y_bearing / EM, -(box.y_bearing + box.height) / EM) if box else (0, 0)
        return self._ink[glyph]

    def ink_of_all(self, glyphs: Collection[Glyph]) -> tuple[float, float]:
        """Like ink(), for glyphs where shaping has put them."""
        distinct = set(glyphs)
        for glyph in distinct.difference(self._tops):
            top, bottom = self.ink(glyph.id)
            self._bottoms[glyph], self._tops[glyph] = bottom - glyph.dy / EM, top + glyph.dy / EM
        return max(map(self._tops.__getitem__, distinct)), max(map(self._bottoms.__getitem__, distinct))

    def natural_advance(self, glyph: int) -> int:
        return int(self.shaper.get_glyph_h_advance(glyph))

    def shape(
        self,
        text: str,
        language: str,
        spacing: int = 0,
        script: str = "Latn",
        rtl: bool = False,
        part: tuple[int, int] | None = None,
        features: Features = (),
    ) -> list[Glyph]:
        """Glyphs from left to right. With `part`, the rest of the text is context, so that letters join across it."""
        start, end = part or (0, len(text))
        buffer = self._shaped_buffer(text, start, end, language, spacing, script, rtl, features)
        if spacing or rtl:
            return self._read_glyphs(buffer, text, end, spacing)
        written = buffer.serialize(self.shaper, _AS_TEXT, _IDS_AND_POSITIONS)[1:-1].split("|")
        return self._look_up_glyphs(buffer, written, text, start, end)

    def shape_to_cut(self, text: str, start: int, language: str, script: str, features: Features) -> Cuttable:
        """`start` is the text's place in its paragraph."""
        buffer = self._shaped_buffer(text, 0, len(text), language, 0, script, False, features)
        written = buffer.serialize(self.shaper, _AS_TEXT, _WITH_FLAGS)[1:-1].split("|")
        return Cuttable(self._look_up_glyphs(buffer, written, text, 0, len(text)), written, start, len(text))

    def _shaped_buffer(
        self, text: str, start: int, end: int, language: str, spacing: int, script: str, rtl: bool, features: Features
    ) -> Any:
        buffer = hb.Buffer()
        if text.isascii():
            buffer.add_str(str(text), start, end - start)
        else:
            buffer.add_codepoints(list(map(ord, text)), start, end - start)
            buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.script = script
        buffer.language = language
        settings = self._settings(text, start, end, spacing, features) if spacing or features else self._features
        hb.shape(self.shaper, buffer, settings)
        return buffer

    def _look_up_glyphs(self, buffer: Any, written: list[str], text: str, start: int, end: int) -> list[Glyph]:
        """Most clusters are one glyph that has been met before. Written out, they are far quicker to look up."""
        try:
            glyphs = list(map(self._lone_glyphs.__getitem__, written))
            if "".join(map(_TEXT, glyphs)) == text[start:end]:
                return glyphs
        except KeyError:
            pass
        glyphs = self._read_glyphs(buffer, text, end, 0)
        for description, glyph in zip(written, glyphs, strict=False):
            # A mark is alone only at the start of a text; elsewhere it belongs to a letter.
            if glyph.alone and not unicodedata.category(glyph.text[0]).startswith("M"):
                self._lone_glyphs[description] = glyph
        return glyphs

    def _settings(self, text: str, start: int, end: int, spacing: int, features: Features) -> dict[str, Any]:
        chosen = {} if self.is_emoji else dict(features)
        settings = ({} if chosen.get("onum") else self._features) | (_NO_LIGATURES if spacing else {}) | chosen
        if off := [tag for tag in _SPELLING_FEATURES if not settings.get(tag, True)]:
            icons = [(start + first, start + last, 1) for first, last in self.spelled_icons(text[start:end], features)]
            settings |= {tag: [(*_EVERYWHERE, 0), *icons] for tag in off if icons}
        return settings

    def _read_glyphs(self, buffer: Any, text: str, end: int, spacing: int) -> list[Glyph]:
        infos, positions = buffer.glyph_infos, buffer.glyph_positions or ()
        clusters = [info.cluster for info in infos]
        starts = sorted(set(clusters))
        ends = dict(zip(starts, [*starts[1:], end], strict=False))
        glyphs = []
        for index, (info, at, cluster) in enumerate(zip(infos, positions, clusters, strict=True)):
            first = index == 0 or clusters[index - 1] != cluster
            last = index + 1 == len(clusters) or clusters[index + 1] != cluster
            characters = text[cluster : ends[cluster]] if first else ""
            advance = at.x_advance + spacing * (last and index + 1 < len(clusters))
            glyphs.append(self._glyph(info.codepoint, advance, at.x_offset, at.y_offset, characters, first and last))
        return glyphs

    def widened(self, glyph: Glyph, by: int) -> Glyph:
        return self._glyph(glyph.id, glyph.advance + by, glyph.dx, glyph.dy, glyph.text, glyph.alone)

    def _glyph(self, *values: Any) -> Glyph:
        return self._glyphs.get(values) or self._glyphs.setdefault(values, Glyph(*values))

    def subset(self, glyphs: Collection[int]) -> FontFile:
        request = hb.SubsetInput()
        request.glyph_set.update(set(glyphs))
        request.drop_table_tag_set.update({int.from_bytes(tag.encode()) for tag in _UNPRINTED_TABLES})
        flags = hb.SubsetFlags
        request.flags = (
            flags.RETAIN_GIDS
            | flags.NO_HINTING
            | flags.NOTDEF_OUTLINE
            | flags.NO_LAYOUT_CLOSURE
            | flags.DESUBROUTINIZE
            | flags.DOWNGRADE_CFF2
            | flags.CFF_IDENTITY_CHARSET
        )
        if self.face.has_var_data:
            request.pin_all_axes_to_default(self.face)
            for tag, value in self._axes.items():
                request.pin_axis_location(self.face, tag, value)
        try:
            cut = hb.subset(self.face, request)
        except RuntimeError as error:
            raise Fault("bad-font", f"the font {self.name} is damaged", "fetch the font again") from error
        is_cff = "CFF " in cut.table_tags
        extents = self.shaper.get_font_extents("ltr")
        return FontFile(
            data=cut.reference_table("CFF ").data if is_cff else cut.blob.data,
            is_cff=is_cff,
            ascent=extents.ascender,
            descent=-extents.descender,
            cap_height=round(self.cap_height * EM),
            italic=bool(self.shaper.get_style_value(hb.StyleTag.ITALIC)),
        )


@lru_cache(maxsize=8192)
def _icons_in(font: Font, word: str, features: Features) -> list[tuple[int, int]]:
    icons, at = [], 0
    for glyph in font.shape(word, "und", features=tuple(setting for setting in features if setting[1])):
        if len(glyph.text) > 1 and is_icon(font, glyph):
            icons.append((at, at + len(glyph.text)))
        at += len(glyph.text)
    return icons
