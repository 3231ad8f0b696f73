"""A text as it goes to a translator and comes back, in a PO file or a sheet."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from .._model.diagnostic import Fault
from .._model.source import Span
from .._project.language import lacks_plural_rules, whole_number_forms
from .._project.translation.record import Words
from .._project.translation.units import Unit, references, same, squeezed, texts_of
from .record_text import trimmed

_STAMP_LENGTH = 10
_IDLE_SPACES = re.compile(r"(?<! ) ++$", re.MULTILINE)


class Message(NamedTuple):
    """What a translator sees and can change: the text, one for each plural form if it has them, and the flag."""

    texts: tuple[str, ...]
    fuzzy: bool = False

    @property
    def stamp(self) -> str:
        """Of the words and the flag."""
        return _digest([[squeezed(text) for text in self.texts], self.fuzzy])[:_STAMP_LENGTH]

    @property
    def spacing(self) -> str:
        """Of the line breaks, indents and no-break spaces between the words."""
        return _digest([re.findall(r"\s+", _IDLE_SPACES.sub("", text.strip())) for text in self.texts])[:6]

    @property
    def seal(self) -> str:
        """An exported entry carries this, so that import can tell which side has changed since."""
        return self.stamp + self.spacing

    def has_words_of(self, stamp: str | None) -> bool:
        return stamp in [self._replace(fuzzy=flag).stamp for flag in (False, True)]


def _digest(value: object) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()


NOTHING = Message(())


class Offer(NamedTuple):
    """One entry of a file that has come back."""

    key: str
    # By which the entry is found, if its key names nothing.
    source: str
    # The source that it translates, in the singular and the plural. None for one that the file does not show.
    seen: tuple[str | None, str | None]
    has_forms: bool
    message: Message
    # Of the message that was exported. Version 0.1.0 wrote only its stamp.
    seal: str
    comment: str
    span: Span
    # A sheet that has lost its stamps cannot say that unchanged text was reviewed, unless by its state.
    only_if_changed: bool = False

    @property
    def exported(self) -> str | None:
        return self.seal[:_STAMP_LENGTH] or None

    def respaces(self, ours: Message) -> bool:
        """Whether the translator has changed only what lies between the words, and the folder lacks that change."""
        known = "", self.message.spacing
        is_changed = self.seal[_STAMP_LENGTH:] not in known and self.message.has_words_of(self.exported)
        return is_changed and ours.spacing not in known


def is_exported(unit: Unit) -> bool:
    return unit.kind != "deck" and not unit.follows_source


def source_texts(words: Words) -> tuple[str, str]:
    """As msgid and msgid_plural."""
    words = trimmed(words)
    return (words, words) if isinstance(words, str) else (words.get("one", words["other"]), words["other"])


def is_plural(unit: Unit) -> bool:
    return any(isinstance(words, Mapping) for words in (unit.source, unit.given or unit.fallback))


def message_of(unit: Unit, language: str) -> Message:
    words = unit.fallback if unit.given is None else unit.given
    if words is None or (unit.given is not None and unit.is_copy):
        return NOTHING
    words = trimmed(words)
    forms = whole_number_forms(language) if is_plural(unit) else ["other"]
    texts = tuple(words if isinstance(words, str) else words.get(form, "") for form in forms)
    return Message(merged(texts, language), not unit.is_current)


def merged(texts: Sequence[str], language: str) -> tuple[str, ...]:
    """In a language that CLDR lacks, one text serves every number unless there are two that differ."""
    return tuple(dict.fromkeys(filter(None, texts))) if lacks_plural_rules(language) else tuple(texts)


def has(unit: Unit, message: Message, language: str) -> bool:
    """Whether the translation has the message's text, flag aside. Import may have given a heading back its id."""
    ours = message_of(unit, language).texts
    texts = [[squeezed(text.replace(f" {{#{unit.address[-1]}}}", "")) for text in one] for one in (ours, message.texts)]
    # A plural form left empty says nothing.
    return len(ours) == len(message.texts) and all(theirs in ("", one) for one, theirs in zip(*texts, strict=True))


def advice_for(unit: Unit, language: str) -> list[str]:
    advice = []
    if unit.kind == "section":
        advice.append("Markdown. Leave {#ids}, [!CALLOUT] names and deckforge blocks as they are, but for captions.")
    if names := dict.fromkeys(references(" ".join(texts_of(unit.source)))):
        advice.append(f"Keep {', '.join(names)}.")
    if is_plural(unit):
        advice.append(f"Forms: {', '.join(whole_number_forms(language))}. A # stands for the number.")
    if unit.fallback and same(unit.given or unit.fallback, unit.fallback) and unit.fallback is not unit.source:
        advice.append("A model translated this; please check it.")
    return advice


def check_imported(offers: Iterable[Offer], units: Iterable[Unit], language: str) -> None:
    """Before an export replaces the file that these came from."""
    by_key = {unit.key: unit for unit in units}
    for offer in offers:
        unit, message = by_key.get(offer.key), offer.message
        if unit is None and offer.exported and message.stamp == offer.exported:
            continue
        comment = unit.recorded.comment if unit and unit.recorded else ""
        is_new = message.stamp not in (offer.exported, NOTHING.stamp) and not (unit and has(unit, message, language))
        is_new = is_new or bool(unit and offer.respaces(message_of(unit, language)))
        if is_new or (offer.comment not in ("", comment) and not (unit and unit.kind == "own")):
            hint = "import this file first, or choose another with --out; --overwrite discards it"
            raise Fault("would-overwrite", "this file holds work that is not in the translation", hint, offer.span)
