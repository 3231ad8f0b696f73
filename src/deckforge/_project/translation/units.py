"""A unit is one piece of text to translate: a card's field, a rank's name, a string, a section, or a rewritten deck."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from ..._edit.address import Address
from ..._model.diagnostic import Report
from ..._model.source import Span, Text
from ..._read.symbols import NO_SYMBOLS, Symbols
from .icons import lost_icons, pictured_numbers
from .numbers import has_same_numbers, lost_numbers, turned_signs, values_in
from .record import Recorded, Words, copy_mark, digest

State: TypeAlias = Literal["done", "missing", "identical", "outdated", "fuzzy"]
_EXPRESSION = re.compile(r"\{\{.*?\}\}", re.DOTALL)
_REFERENCE = re.compile(r"(?<![\w.'\"])(?:game|facts|strings|decks|ranks)\b(?:\.\w+|\[[^\[\]]*\])*")
_LETTER = re.compile(r"[^\W\d_]")
_FUZZY_MARK = "[?] "
TITLE_KEY = "strings/title"
# What a section has lost when only its heading is there.
BODY = "text under the heading"


@dataclass(slots=True, kw_only=True)
class Unit:
    # Such as hints/length/title. Its first part is the file's name.
    key: str
    # "own" is one text of a rewritten deck, as a sheet shows it. No ledger has such units.
    kind: Literal["field", "string", "section", "deck", "own"]
    source: Words
    source_span: Span
    # None when the translation does not have it.
    given: Words | None
    # In the translation: the text, or the nearest thing to where it belongs.
    span: Span
    address: Address = ()
    note: str = ""
    # Where the layout names its field.
    declared: Text | None = None
    # What is rightly printed when nothing is given: the source's title, or a word that deckforge ships.
    fallback: Words | None = None
    # A layout's default, say, or a card with no copies. It matters only if it is printed.
    may_be_unprinted: bool = False
    # "+1" needs no translator.
    has_words: bool = True
    # Its plural forms, or a section's paragraphs and the like.
    pieces: Sequence[Text] = ()
    source_pieces: Sequence[str] = ()
    # The pieces of the given text that the source has too, or once had.
    shared: Sequence[Text] = ()
    # Why some of those count as shared, though they differ from the source's.
    suspicion: str = ""
    # The source's references, numbers and parts that the given text lacks.
    unreferenced: Sequence[str] = ()
    # Names the plural forms that the language needs and the given text lacks.
    lacking: str = ""
    # Its old source text is now another entry's of the same list, or another card's.
    has_moved: bool = False
    # The card that now has what this one was translated from; or else the one that had what this one has now.
    went_to: str | None = None
    came_from: str | None = None
    # Written by hand into a translation that has a record, so nothing says which source it translates.
    is_unrecorded: bool = False
    recorded: Recorded | None = None
    state: State = "missing"

    @property
    def file(self) -> str:
        return self.key.partition("/")[0]

    @property
    def card(self) -> str:
        return "/".join(self.key.split("/")[:2])

    @property
    def copied(self) -> list[Text]:
        accepted = set(map(squeezed, self.recorded.identical)) if self.recorded else ()
        return [piece for piece in self.shared if squeezed(piece) not in accepted]

    @property
    def lost(self) -> list[str]:
        return [name for name in self.unreferenced if not (self.recorded and name in self.recorded.dropped)]

    @property
    def has_changed(self) -> bool:
        """Whether the source differs from what was translated. A rewritten deck owes nothing to the source's."""
        return self.kind != "deck" and self.recorded is not None and not same(self.recorded.source, self.source)

    @property
    def may_be_late(self) -> bool:
        """Whether it may translate an earlier source, and have arrived after the record moved on."""
        if self.given is None or self.recorded is None or not self.recorded.earlier:
            return False
        # A cell beside its source cannot come back without it.
        if self.span.source.path == self.source_span.source.path:
            return False
        is_checked = self.recorded.checked == digest(self.given)
        return not (is_checked or copy_mark(self.key, self.source) in self.span.source.text)

    @property
    def old_source(self) -> Words | None:
        """What the text may translate, if that is not the present source."""
        if self.recorded and self.has_changed:
            return self.recorded.source
        return self.recorded.earlier[-1] if self.recorded and self.state == "outdated" and self.may_be_late else None

    @property
    def is_current(self) -> bool:
        return self.state == "done" and not self.is_unrecorded

    @property
    def is_copy(self) -> bool:
        """Whether none of it is the translator's work, so that it may be replaced."""
        if self.given is None:
            return True
        known = {squeezed(text) for words in self.sources for text in texts_of(words)}
        is_same = all(squeezed(text) in known for text in texts_of(self.given))
        return is_same and (self.state in ("missing", "identical") or not self.has_words)

    @property
    def follows_source(self) -> bool:
        """Text such as "+1", left out or copied, is printed as the source has it now."""
        return not self.has_words and self.is_copy

    @property
    def sources(self) -> list[Words]:
        return [self.source, self.recorded.source, *self.recorded.earlier] if self.recorded else [self.source]


class Orphan(NamedTuple):
    """Something in the translation that the source does not have. It is kept, and not printed."""

    key: str
    span: Span
    hint: str
    # The key of something untranslated in the source that it resembles or stands in for: together they are one slip.
    displaced_by: str | None = None
    # The record shows that the source has the very same text there.
    has_moved: bool = False


@dataclass
class Ledger:
    """What joining one translation has found."""

    game_folder: Path
    source_language: str
    language: str
    record: dict[str, Recorded]
    report: Report
    # The names of the decks that each language writes afresh.
    rewritten: Collection[str]
    symbols: Symbols = NO_SYMBOLS
    units: list[Unit] = field(default_factory=list)
    orphans: list[Orphan] = field(default_factory=list)
    # The keys of entries that hold an unknown key, which may be what they seem to lack.
    muddled: set[str] = field(default_factory=set)
    # For each file whose entries take a kept part by position alone: that part's name, and the first such entry.
    by_position: dict[str, tuple[str, Span]] = field(default_factory=dict)

    def add(self, unit: Unit) -> None:
        unit.recorded = self.record.get(unit.key)
        unit.state = _judged(unit)
        self.units.append(unit)

    def add_text(self, unit: Unit, given: Sequence[Text]) -> None:
        """For a unit whose pieces are its text, or its plural forms."""
        unit.recorded = self.record.get(unit.key)
        known = {squeezed(text) for words in unit.sources for text in texts_of(words)}
        unit.shared = [text for text in given if squeezed(text) in known and has_words(text)]
        unit.has_words = any(map(has_words, texts_of(unit.source)))
        unit.pieces, unit.source_pieces = given, texts_of(unit.source)
        # "+2" may be written with other signs and digits, but it must stay two.
        if isinstance(unit.source, str) and given and not (unit.has_words or unit.is_copy or unit.unreferenced):
            is_same = _digits(unit.source) == _digits(given[0]) and not turned_signs(unit.source, given[0])
            unit.unreferenced = [] if is_same else [squeezed(unit.source)]
            unit.unreferenced = unit.unreferenced or lost_icons(unit.source, given[0], self.symbols, self.language)
        elif given and unit.has_words:
            # Plural forms differ in number from language to language, so only the last of each is compared.
            original, text = (without_expressions(texts[-1]) for texts in (texts_of(unit.source), given))
            has_more_expressions = given[-1].count("{{") > unit.source_pieces[-1].count("{{")
            icons = lost_icons(original, text, self.symbols, self.language)
            numbers = self.lost_numbers(original, text, may_drop=unit.key == TITLE_KEY or has_more_expressions)
            unit.unreferenced = [*unit.unreferenced, *numbers, *icons]
        self.add(unit)

    def lost_numbers(self, source: str, given: str, may_drop: bool) -> list[str]:
        if has_same_numbers(source, given):
            return []
        excused = values_in(source) if may_drop else pictured_numbers(source, given, self.symbols)
        return lost_numbers(source, given, (self.source_language, self.language), excused)

    def mark(self, unit: Unit) -> str:
        """What a draft prints before text that a final build would refuse."""
        return self._marks.get(unit.state, "")

    def is_marked(self, texts: Sequence[str]) -> bool:
        return any(mark.casefold() in text.casefold() for mark in self._marks.values() for text in texts)

    @property
    def _marks(self) -> dict[str, str]:
        return {"missing": f"[{self.source_language.upper()}] ", "fuzzy": _FUZZY_MARK}

    def printed(self, unit: Unit, source: Text, given: Text | None) -> Text:
        if unit.state == "missing":
            return Text.at(self.mark(unit) + source, unit.span)
        if given is None or unit.follows_source:
            return source
        return Text.at(self.mark(unit) + given, given.span) if unit.state == "fuzzy" else given


def _judged(unit: Unit) -> State:
    recorded = unit.recorded
    if unit.given is None:
        return "done" if unit.fallback is not None or not unit.has_words else "missing"
    if recorded and recorded.fuzzy is not None and same(recorded.fuzzy, unit.given):
        return "fuzzy"
    if unit.follows_source:
        return "done"
    if unit.lacking or BODY in unit.lost:
        return "missing"
    if copied := unit.copied:
        # A game may well keep its name.
        if unit.key == TITLE_KEY:
            return "identical" if recorded else "done"
        # With no record, somebody typed it. Two languages may well share a word or a name, but not a sentence.
        is_typed = not recorded or (not unit.has_changed and all(squeezed(one) in recorded.typed for one in copied))
        if not is_typed or not all(map(is_short, copied)):
            return "missing"
        return "done" if unit.fallback is not None and same(unit.given, unit.fallback) else "identical"
    return "outdated" if unit.has_changed or unit.may_be_late else "done"


def key_of(*parts: object) -> str:
    return "/".join(str(part).replace("%", "%25").replace("/", "%2F") for part in parts)


def is_within(key: str, groups: Collection[str]) -> bool:
    """Whether the key is one of these, or starts with one."""
    while groups and key and key not in groups:
        key = key.rpartition("/")[0]
    return key in groups


def squeezed(text: str) -> str:
    """Wrapping lines afresh changes nothing."""
    return " ".join(text.split())


def texts_of(words: Words) -> list[str]:
    return [words] if isinstance(words, str) else list(words.values())


def same(one: Words, other: Words) -> bool:
    if isinstance(one, str) or isinstance(other, str):
        return isinstance(one, str) and isinstance(other, str) and (one == other or one.split() == other.split())
    return one.keys() == other.keys() and all(same(one[form], other[form]) for form in one)


def without_expressions(text: str) -> str:
    return _EXPRESSION.sub(" ", text)


def has_words(text: str) -> bool:
    return bool(_LETTER.search(without_expressions(text)))


def _digits(text: str) -> list[int]:
    return [int(character) for character in text if character.isdecimal()]


def is_short(text: str) -> bool:
    return len(text.split()) <= 3 and len(text) <= 24


def references(text: str) -> list[str]:
    """What the text's expressions name. A translator may add a filter, such as plural, and lose nothing."""
    return [f"{{{{ {name} }}}}" for expression in _EXPRESSION.findall(text) for name in _REFERENCE.findall(expression)]
