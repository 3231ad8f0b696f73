"""Joins cards, or ranks, to the source's by id. The result has the source's shape, and is checked like any deck."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..._edit.address import Address, Match
from ..._model.diagnostic import Fault, closest, quote
from ..._model.source import Entries, Items, Node, Span, Text
from ..._read.schema import as_entries, as_items, as_text, has_lost_key, is_number, match_keys
from ..cards import comparable
from ..fields import Field, card_keys, is_translated
from .record import Recorded
from .units import Ledger, Orphan, Unit, key_of, squeezed

ORPHAN_HINT = "remove it, or keep it in case the source brings it back"
# Guessing which id was meant is slow, and beyond a few it is no slip.
_MOST_GUESSES = 100


class Place(NamedTuple):
    key: str
    address: Address
    # In the translation: the innermost thing that exists around this place.
    span: Span
    note: str = ""

    def down(self, name: str, step: str | int | Match, given: Node | None, note: str = "") -> "Place":
        span = self.span if given is None else given.span
        return Place(
            f"{self.key}/{key_of(name)}", (*self.address, step), span, "\n".join(filter(None, [self.note, note]))
        )


def filled(node: Node | None) -> Node | None:
    return node if (node.strip() if isinstance(node, Text) else node) else None


def value_of(entry: Node, name: str) -> Text | None:
    """An entry's id or the like, whatever the case of its key."""
    if not isinstance(entry, Entries):
        return None
    value = entry.get(Text(name)) or next((entry[key] for key in entry if key.casefold() == name.casefold()), None)
    return value if isinstance(value, Text) and value.strip() else None


def by_position(node: Node | None) -> dict[int, Node]:
    """A list's entries, from 0. It may be written as {1: …, 2: …}."""
    if isinstance(node, Entries) and all(key.isascii() and key.isdigit() and len(key) < 7 for key in node):
        return dict(sorted((int(key) - 1, entry) for key, entry in node.items()))
    return {} if node is None else dict(enumerate(as_items(node)))


def check_kept(
    name: str, source: Node | None, given: Node, ledger: Ledger, is_error: bool = False, advice: str = ""
) -> None:
    if _bare(given) == _bare(source) or (source is None and (name, given) == ("copies", "1")):
        return
    if source is None:
        has = "has none"
    elif isinstance(source, Text):
        has = f"has {quote(source)}"
    else:
        has = "differs"
    message = f'"{name}" always comes from the source, which {has}'
    if is_error:
        hint = f"make this list match the source's at {source.span if source else given.span}, in the same order"
        ledger.report.error("kept-value", message, given.span, hint)
    else:
        ledger.report.warning(
            "kept-value", message, given.span, f"remove it here: the source's is what is printed{advice}"
        )


def _bare(node: Node | None) -> object:
    if isinstance(node, Entries):
        return {key.casefold(): _bare(value) for key, value in node.items() if filled(value)}
    if isinstance(node, Items):
        return {str(number): _bare(entry) for number, entry in enumerate(node, 1)}
    text = "".join((node or "").split()).replace("–", "-")
    return float(text) if is_number(text) else text


class EntryJoiner:
    def __init__(self, fields: Mapping[str, Field], what: str, ledger: Ledger) -> None:
        self._fields = {
            **fields,
            **{name: Field(Text(name), translation="keep") for name in card_keys(fields) if name != "copies"},
        }
        self._has_own_allow = "allow" in card_keys(fields)
        self._what = what
        self._ledger = ledger
        self._report = ledger.report

    def join(self, source: Items, given: Sequence[Node], place: Place) -> Items:
        if nameless := [entry for entry in source if isinstance(entry, Entries) and not value_of(entry, "id")]:
            others = f", nor have {len(nameless) - 1} others" if len(nameless) > 1 else ""
            message = f"this {self._what} has no id{others}, so no translation can find it"
            self._report.error("missing-id", message, nameless[0].span, "run deckforge translate sync --add-ids")
            return source
        ids = [value_of(entry, "id") for entry in source]
        errors = self._report.errors
        translations = self._by_id(given, ids, place)
        # Whatever now seems to be missing may be in the entry that could not be matched.
        if self._report.errors > errors:
            return source
        joined = []
        for entry, name in zip(source, ids, strict=True):
            if name and isinstance(entry, Entries):
                translation = translations.get(name)
                note = str(value_of(entry, "note") or "")
                at = place.down(name, Match("id", name, note=note), translation, note)
                if _has_copies(entry):
                    entry = self._record(entry, translation, self._fields, at)
                elif translation is not None:
                    self._note_unprinted(entry, translation, at)
            joined.append(entry)
        return Items.at(joined, source.span)

    def _note_unprinted(self, source: Entries, given: Entries, at: Place) -> None:
        """The translation of a card with no copies keeps its record, and holds nothing up."""
        first = len(self._ledger.units)
        self._record(source, given, self._fields, at)
        for unit in self._ledger.units[first:]:
            unit.may_be_unprinted = True

    def _by_id(self, given: Sequence[Node], ids: Sequence[Text | None], place: Place) -> dict[str, Entries]:
        found: dict[str, Entries] = {}
        nameless = []
        for node in given:
            with self._report.catching(node.span):
                name = value_of(entry := as_entries(node), "id")
                if name is None:
                    nameless.append(entry)
                elif (first := found.setdefault(name, entry)) is not entry:
                    message = f"the id {quote(name)} is already used {first.span.where}"
                    raise Fault("repeated-id", message, f"give each {self._what} an id of its own", name.span)
        for entry in nameless:
            message = f"this {self._what} has no id, so it cannot be matched to the source's"
            self._report.error("missing-id", message, entry.span, "add id: and the id that it has in the source")
        unmatched = [name for name in ids if name and name not in found][:_MOST_GUESSES]
        strays = sorted(found.keys() - set(ids))
        for number, stray in enumerate(strays):
            meant = closest(stray, unmatched) if number < _MOST_GUESSES else None
            # With a record, find_renames() can tell a slip from a card that the source has replaced.
            if len(strays) == len(unmatched) == 1 and not self._ledger.record:
                meant = unmatched[0]
            hint = f'did you mean "{meant}"? Ids are never translated' if meant else ORPHAN_HINT
            displaced_by = meant and f"{place.key}/{key_of(meant)}"
            self._ledger.orphans.append(Orphan(f"{place.key}/{key_of(stray)}", found[stray].span, hint, displaced_by))
        return found

    def _record(
        self, source: Entries, given: Entries | None, fields: Mapping[str, Field], at: Place, is_strict: bool = False
    ) -> Entries:
        what = f"this {self._what}" if fields is self._fields else "this entry"
        originals = match_keys(source, fields, self._report, what)
        translations = match_keys(given, fields, self._report, what) if given else {}
        if given and has_lost_key(given, translations):
            self._ledger.muddled.add(at.key)
        joined = Entries.at({}, given.span if given else source.span)
        for name, field in fields.items():
            original = filled(originals.get(name)) or filled(field.default)
            translation = filled(translations.get(name))
            if name in originals:
                joined[Text(name)] = originals[name]
            if name == "allow" and fields is self._fields and self._has_own_allow:
                # A translation may allow what only its own text gives rise to.
                codes = [
                    code
                    for node in (original, translation)
                    if node
                    for code in (node if isinstance(node, Items) else [node])
                ]
                if codes:
                    joined[Text.at(name, codes[0].span)] = Items.at(codes, joined.span)
                continue
            if not is_translated(field):
                if translation is not None and name != "note":
                    check_kept(name, original, translation, self._ledger, is_strict, _way_to_translate(field))
                continue
            place = at.down(name, name, translation, field.description)
            if original is not None:
                with self._report.catching(place.span):
                    join = self._list if field.length else self._entry
                    joined[Text(name)] = join(original, translation, field, place)
            elif translation is not None:
                self._ledger.orphans.append(Orphan(place.key, place.span, ORPHAN_HINT))
        return joined

    def _entry(self, source: Node, given: Node | None, field: Field, at: Place, is_strict: bool = False) -> Node:
        if field.parts is not None:
            entries = as_entries(source)
            kept = (f"{name}: {text}" for name in _kept_parts(field) if (text := value_of(entries, name)))
            at = at._replace(note="\n".join(filter(None, [at.note, *kept])))
            return self._record(entries, as_entries(given) if given else None, field.parts, at, is_strict)
        original, text = as_text(source), as_text(given) if given else None
        unit = Unit(
            key=at.key,
            kind="field",
            source=original,
            source_span=original.span,
            given=text,
            span=at.span,
            address=at.address,
            note=at.note,
            declared=field.name,
        )
        self._ledger.add_text(unit, [text] if text else [])
        return self._ledger.printed(unit, original, text)

    def _list(self, source: Node, given: Node | None, field: Field, at: Place) -> Node:
        originals, translations = by_position(source), by_position(given)
        if list(originals) != list(range(len(originals))):
            return source
        first = len(self._ledger.units)
        anchor = _anchor(field, list(originals.values()), list(translations.values()))
        pairs = (
            self._by_anchor(originals, translations, anchor, at)
            if anchor
            else self._in_order(originals, translations, field, at)
        )
        joined = [self._entry(original, filled(entry), field, place, not anchor) for original, entry, place in pairs]
        beyond = [entry for index in translations.keys() - originals for entry in self._recorded(at, index, field)]
        _find_moved(self._ledger.units[first:], beyond)
        return Items.at(joined, given.span if given else source.span)

    def _recorded(self, at: Place, position: int, field: Field) -> list[Recorded]:
        key = f"{at.key}/{position + 1}"
        keys = [f"{key}/{key_of(name)}" for name in field.parts] if field.parts else [key]
        return [self._ledger.record[key] for key in keys if key in self._ledger.record]

    def _by_anchor(
        self, originals: Mapping[int, Node], translations: Mapping[int, Node], anchor: str, at: Place
    ) -> Iterator[tuple[Node, Node | None, Place]]:
        """Entries are found by their kept text, so their order does not matter."""
        for entry in translations.values():
            if not value_of(as_entries(entry), anchor):
                message = f'this entry needs "{anchor}", by which it finds its place in the source'
                raise Fault("missing-key", message, f"add {anchor}: and the source's text for it", entry.span)
        wanted, given = _named(originals, anchor), _named(translations, anchor)
        unmatched = {position: name for name, (position, _) in wanted.items() if name not in given}
        for name, (position, _) in given.items():
            if name not in wanted:
                other = closest(name, unmatched.values()) or unmatched.get(position)
                original = other and value_of(originals[wanted[other][0]], anchor)
                hint = ORPHAN_HINT
                if original:
                    hint = f'"{anchor}" is never translated: write {quote(original)}, and see that the rest suits it'
                displaced_by = other and f"{at.key}/{key_of(other)}"
                span = translations[position].span
                self._ledger.orphans.append(Orphan(f"{at.key}/{key_of(name)}", span, hint, displaced_by))
        for name, (position, match) in wanted.items():
            translation = translations[given[name][0]] if name in given else None
            yield originals[position], translation, at.down(name, match, translation)

    def _in_order(
        self, originals: Mapping[int, Node], translations: Mapping[int, Node], field: Field, at: Place
    ) -> Iterator[tuple[Node, Node | None, Place]]:
        """Here only the record can tell that the source's order has changed."""
        kept = [name for name in _kept_parts(field) if any(value_of(entry, name) for entry in originals.values())]
        for position, entry in translations.items():
            is_recorded = bool(self._recorded(at, position, field))
            if position not in originals and is_recorded:
                self._ledger.orphans.append(Orphan(f"{at.key}/{position + 1}", entry.span, ORPHAN_HINT))
            elif position not in originals:
                message = f'the source\'s "{field.name}" has {len(originals)} entries, and none to match this one'
                hint = "give one for each of the source's, in its order; if a comma split one, put it in quotes"
                self._report.error("wrong-length", message, entry.span, hint)
            elif kept and len(originals) > 1 and not is_recorded and not any(value_of(entry, name) for name in kept):
                self._ledger.by_position.setdefault(at.key.partition("/")[0], (kept[0], entry.span))
        for position, original in originals.items():
            translation = translations.get(position)
            yield original, translation, at.down(str(position + 1), position, translation)


def card_joiner(fields: Mapping[str, Field], ledger: Ledger) -> EntryJoiner:
    return EntryJoiner({**fields, "copies": Field(Text("copies"), translation="keep")}, "card", ledger)


def _way_to_translate(field: Field) -> str:
    if field.one_of is None or field.translation == "keep":
        return ""
    return (
        f"; to translate it, name each value in strings.yaml, and let the layout print {{{{ strings[{field.name}] }}}}"
    )


def _has_copies(card: Entries) -> bool:
    return (value_of(card, "copies") or "").strip() != "0"


def _find_moved(units: Sequence[Unit], beyond: Sequence[Recorded]) -> None:
    """Tells a list that was reordered from one that was reworded. `beyond` were past its present end."""
    unsettled = [unit for unit in units if unit.has_words and (unit.has_changed or unit.given is None)]
    now = {squeezed(str(unit.source)) for unit in unsettled}
    once = {squeezed(str(entry.source)) for entry in [*beyond, *(unit.recorded for unit in unsettled)] if entry}
    for unit in unsettled:
        if unit.state == "outdated" and unit.recorded:
            unit.has_moved = squeezed(str(unit.recorded.source)) in now or squeezed(str(unit.source)) in once


def _kept_parts(field: Field) -> list[str]:
    return [name for name, part in (field.parts or {}).items() if not is_translated(part)]


def _anchor(field: Field, originals: Sequence[Node], translations: Sequence[Node]) -> str | None:
    """The part by which a list's entries are told apart, unless the translation leaves it out altogether."""
    for name, part in (field.parts or {}).items():
        if part.translation == "keep" and not part.optional and all(value_of(entry, name) for entry in originals):
            return name if not translations or any(value_of(entry, name) for entry in translations) else None
    return None


def _named(entries: Mapping[int, Node], anchor: str) -> dict[str, tuple[int, Match]]:
    named = {}
    counts: Counter[str] = Counter()
    for position, entry in entries.items():
        value = value_of(entry, anchor) or ""
        name = comparable(value)
        named[f"{name}~{counts[name] + 1}" if counts[name] else name] = position, Match(anchor, value, counts[name])
        counts[name] += 1
    return named
