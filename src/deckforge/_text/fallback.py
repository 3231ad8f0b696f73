"""Splits text into runs that one font can shape: by font, script and direction."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

import uharfbuzz as hb

from .faces import Face
from .font import Font, is_invisible, is_private
from .shipped import FOLDER
from .style import Features

_NO_SCRIPT = (None, "Zyyy", "Zinh", "Zzzz")
# Chinese and Japanese share these opening marks with Latin, but draw them wider.
_WIDE_IN_CJK = tuple("“‘")
_HAN_OR_KANA = "[\u3041-\u30ff\u3400-\u9fff]"
_ALPHABETS = ("Latn", "Grek", "Cyrl")
# The first character that is an emoji without a selector.
_FIRST_EMOJI = "⌚"


class Run(NamedTuple):
    start: int
    end: int
    font: Font
    script: str
    level: int


class Icon(NamedTuple):
    """Letters that a font joins into a picture."""

    start: int
    end: int
    font: Font


class FontChain:
    """A font and those that stand in for it. Each is opened only when a character gets that far."""

    def __init__(
        self,
        faces: Sequence[Face],
        load: Callable[[Face], Font],
        twins: Mapping[Face, Sequence[Face]],
        kin: Sequence[Face],
    ) -> None:
        """`twins` are the faces that suit as well as one that was chosen. `kin` are the first one's other styles."""
        self._faces = faces
        self.load = load
        self.twins = twins
        self.first_face = faces[0]
        self.first = load(faces[0])
        self._family = [faces[0], *twins[faces[0]], *kin]
        self._chosen: dict[str, Font | None] = {}
        self._of_alphabet: dict[str, set[str]] = {}
        # The characters that each of the game's own fonts has supplied in the first one's place.
        self.stand_ins: dict[Face, set[str]] = {}

    @cached_property
    def _spellers(self) -> list[Font]:
        """A font whose letters are blank is there for its icons alone, so its other styles may supply them too."""
        is_blank = any(self.first.has_glyph(letter) and not self.first.has(letter) for letter in "aA")
        fonts = map(self.load, self._family) if is_blank else [self.first]
        return [font for font in fonts if font.may_spell_icons]

    def icons(self, text: str, start: int, end: int, features: Features) -> list[Icon]:
        """From left to right. Of two that overlap, the earlier wins, or else the longer."""
        if not self._spellers:
            return []
        found = [
            Icon(start + first, start + last, font)
            for font in self._spellers
            for first, last in font.spelled_icons(text[start:end], features)
        ]
        icons: list[Icon] = []
        for icon in sorted(found, key=lambda icon: (icon.start, -icon.end)):
            if not icons or icon.start >= icons[-1].end:
                icons.append(icon)
        return icons

    def runs(
        self,
        text: str,
        start: int,
        end: int,
        levels: Sequence[int] | None,
        missing: list[str],
        features: Features = (),
    ) -> list[Run]:
        """Appends to `missing` each grapheme that no font has."""
        if levels is None and self.first.has_as_plain(text[start:end]):
            return [Run(start, end, self.first, "Latn", 0)]
        icons = self.icons(text, start, end, features)
        script = next(filter(None, map(script_of, text[start:end])), "Latn")
        if levels is None and not icons and self._is_one_run(text[start:end], script):
            return [Run(start, end, self.first, script, 0)]
        runs: list[Run] = []
        spelling = {at: icon.font for icon in icons for at in range(icon.start, icon.end)}
        for match in _patterns().grapheme.finditer(text, start, end):
            grapheme, own_script = match[0], script_of(match[0][0])
            speller = spelling.get(match.start())
            own_script = "Latn" if speller else own_script
            script = own_script or script
            font = speller or self._font_for(grapheme)
            beside = grapheme in _WIDE_IN_CJK and re.compile(_HAN_OR_KANA).match(text, match.end())
            if beside and (wide := self._font_for(beside[0])) and wide.has(grapheme):
                font = wide
            # Spaces and punctuation stay in the font of the words before them.
            elif runs and not own_script and font and _continues(runs[-1].font, font, grapheme):
                font = runs[-1].font
            if font is None:
                missing.append(grapheme)
            run = Run(match.start(), match.end(), font or self.first, script, levels[match.start()] if levels else 0)
            if runs and runs[-1][2:] == run[2:]:
                run = run._replace(start=runs.pop().start)
            runs.append(run)
        return runs

    def _is_one_run(self, text: str, script: str) -> bool:
        """A short cut for text in one alphabet, each character of which is a grapheme that the first font has."""
        if script not in _ALPHABETS or self.first.has_color:
            return False
        known = self._of_alphabet.setdefault(script, set())
        for character in set(text) - known:
            is_whole = character < _FIRST_EMOJI and unicodedata.category(character)[0] not in "MC"
            if not (is_whole and script_of(character) in (script, None) and self.first.has(character)):
                return False
            known.add(character)
        return True

    def _font_for(self, grapheme: str) -> Font | None:
        if grapheme not in self._chosen:
            face = next(self._candidates(grapheme), None)
            font = self._chosen[grapheme] = self.load(face) if face else None
            if face and font and face != self.first_face and not font.is_shipped:
                self.stand_ins.setdefault(face, set()).add(grapheme[0])
        return self._chosen[grapheme]

    def _candidates(self, grapheme: str) -> Iterator[Face]:
        if "\ufe0e" not in grapheme and _patterns().emoji.search(grapheme):
            # A sequence that shapes to several glyphs would print as its parts: a man, then a pair of scales.
            for face in self._faces:
                if self.load(face).has_color and _is_one_picture(self.load(face), grapheme):
                    yield face
            if len(grapheme.rstrip("\ufe0f")) > 1:
                return
        faces = self._faces
        if is_private(grapheme[0]):
            # The family that was named knows best which picture is meant, and a shipped font cannot know.
            faces = [*self._family, *(face for face in faces if face.path.parent != FOLDER)]
        for face in faces:
            font = self.load(face)
            # An emoji font has blank digits and signs, as parts of keycaps.
            if _covers(font, grapheme) and (not font.is_emoji or grapheme.isspace() or _is_one_picture(font, grapheme)):
                yield face


def _is_one_picture(font: Font, grapheme: str) -> bool:
    glyphs = font.shape(grapheme, "und")
    return len(glyphs) == 1 and glyphs[0].id != 0 and font.is_colored(glyphs[0].id)


def _continues(previous: Font, chosen: Font, grapheme: str) -> bool:
    is_neutral = len(grapheme) == 1 and unicodedata.category(grapheme)[0] in "ZP"
    return is_neutral and not previous.has_color and not chosen.has_color and previous.has(grapheme)


def _covers(font: Font, grapheme: str) -> bool:
    if unicodedata.category(grapheme[0]) == "Cc":
        return False
    if all(map(font.has, grapheme)):
        return True
    # Shaping decides, because HarfBuzz can compose an accent or imitate a space that the font lacks.
    glyphs = font.shape(grapheme, "und")
    if (grapheme == " " and font.has_glyph(" ")) or not all(glyph.id for glyph in glyphs):
        return False
    if not any(map(_must_show, grapheme)):
        return True
    # A script's own rules may swap a blank glyph for a drawn one, and some of its marks are never drawn.
    glyphs = font.shape(grapheme, "und", script=script_of(grapheme[0]) or "Latn")
    needed = [character for character in unicodedata.normalize("NFD", grapheme) + grapheme if _must_show(character)]
    blanks = {font.shaper.get_nominal_glyph(ord(character)) for character in needed if not font.has(character)}
    return any(font.has_ink(glyph.id) for glyph in glyphs) and blanks.isdisjoint(glyph.id for glyph in glyphs)


def _must_show(character: str) -> bool:
    is_mark = unicodedata.category(character)[0] == "M"
    return not is_invisible(character) and (not is_mark or script_of(character) is None)


@cache
def script_of(character: str) -> str | None:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    return None if buffer.script in _NO_SCRIPT else str(buffer.script)


class _Patterns(NamedTuple):
    grapheme: Any
    emoji: Any


@cache
def _patterns() -> _Patterns:
    import regex

    emoji = r"\p{Emoji_Presentation}|\p{Emoji}[\ufe0f\u20e3]|\p{Extended_Pictographic}\u200d."
    return _Patterns(regex.compile(r"\X"), regex.compile(emoji))
