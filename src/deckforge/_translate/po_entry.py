"""One unit as a PO entry, and what such an entry says."""

import re
from collections.abc import Mapping
from itertools import cycle

import polib

from .._project.language import whole_number_forms
from .._project.translation.units import Unit
from .message import NOTHING, Message, Offer, advice_for, is_plural, merged, message_of, source_texts
from .po_file import PoFile, hidden, shown

_STAMP = re.compile(r"^deckforge-export: (\w+)$", re.MULTILINE)


def _message_in(entry: polib.POEntry, indexes: Mapping[str, int], language: str) -> Message:
    texts = [entry.msgstr_plural.get(index, "") for index in indexes.values()] if entry.msgid_plural else [entry.msgstr]
    texts = [re.sub(r"\r\n?", "\n", shown(text)).rstrip("\n") if text.strip() else "" for text in texts]
    return Message(merged(texts, language), entry.fuzzy) if any(texts) else NOTHING


def offer_in(entry: polib.POEntry, file: PoFile, indexes: Mapping[str, int], language: str) -> Offer:
    singular, plural = entry.msgid, entry.msgid_plural
    if entry.fuzzy and entry.previous_msgid:
        singular, plural = entry.previous_msgid, entry.previous_msgid_plural or ""
    stamp = _STAMP.search(entry.comment)
    return Offer(
        key=shown(entry.msgctxt or ""),
        source=shown(entry.msgid),
        seen=(shown(singular), shown(plural or singular)),
        has_forms=bool(entry.msgid_plural),
        message=_message_in(entry, indexes, language),
        seal=stamp[1] if stamp else "",
        comment=shown(entry.tcomment).strip(),
        span=file.span(entry),
    )


def entry_of(unit: Unit, language: str, place: tuple[str, str]) -> polib.POEntry:
    message = message_of(unit, language)
    singular, plural = map(hidden, source_texts(unit.source))
    notes = [*unit.note.splitlines(), *advice_for(unit, language), f"deckforge-export: {message.seal}"]
    entry = polib.POEntry(msgctxt=hidden(unit.key), msgid=singular, comment="\n".join(notes), occurrences=[place])
    entry.tcomment = hidden(unit.recorded.comment) if unit.recorded else ""
    entry.flags = ["fuzzy"] if message.fuzzy else []
    if is_plural(unit):
        entry.msgid_plural = plural
        texts = cycle(map(hidden, message.texts or [""]))
        entry.msgstr_plural = {index: next(texts) for index in range(len(whole_number_forms(language)))}
    else:
        entry.msgstr = hidden("".join(message.texts))
    if message.fuzzy and unit.old_source is not None:
        entry.previous_msgid, old_plural = map(hidden, source_texts(unit.old_source))
        entry.previous_msgid_plural = old_plural if isinstance(unit.old_source, Mapping) else None
    return entry
