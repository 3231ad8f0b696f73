"""A deck that each language writes afresh is not matched to the source's. It only must not be a copy of it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from ..._edit.address import Address
from ..._model.diagnostic import Fault
from ..._model.source import Entries, Items, Node, Span, Text
from ..._read.schema import by_folded_key
from ..fields import Field, is_translated
from .entries import by_position
from .units import Ledger, Unit, has_words, key_of, squeezed, texts_of

_DIVIDER = " | "


def join_rewritten(
    name: str, source: Items | None, given: Items | None, fields: Mapping[str, Field], span: Span, ledger: Ledger
) -> Items | None:
    """As a unit, the deck is a text with a line for each card."""
    lines = [Text.at(_line(card, fields), card.span) for card in given or ()]
    unit = Unit(
        key=key_of(name),
        kind="deck",
        source="\n".join(_line(card, fields) for card in source or ()),
        source_span=source.span if source else span,
        given="\n".join(lines) if given else None,
        span=given.span if given else span,
        recorded=ledger.record.get(key_of(name)),
    )
    originals = [line for words in unit.sources for text in texts_of(words) for line in text.split("\n")]
    unit.shared = list(_copies(lines, originals))
    ledger.add(unit)
    if unit.state != "missing" or (cards := given or source) is None:
        return given
    copied = {piece.span for piece in unit.copied}
    mark = ledger.mark(unit)
    return Items.at(
        [_marked(card, fields, mark) if not given or card.span in copied else card for card in cards], cards.span
    )


def _copies(lines: Sequence[Text], originals: Sequence[str]) -> Iterator[Text]:
    """The cards of which more than half is one card of the source. A word or two may be shared by chance."""
    whole = set(originals)
    holders = {text: number for number, line in enumerate(originals) for text in line.split(_DIVIDER)}
    for line in filter(None, lines):
        texts = line.split(_DIVIDER)
        counts = Counter(holders[text] for text in texts if text in holders)
        if line in whole or 2 * max(counts.values(), default=0) > len(texts):
            yield line


def _line(card: Node, fields: Mapping[str, Field]) -> str:
    return _DIVIDER.join(map(squeezed, _texts(card, fields)))


def _texts(card: Node, fields: Mapping[str, Field]) -> Iterator[Text]:
    return (text for _, text in placed_texts(card, fields) if has_words(text))


def placed_texts(entry: Node, fields: Mapping[str, Field], above: Address = ()) -> Iterator[tuple[Address, Text]]:
    """Each text that a language writes for itself, with its place in the card."""
    given = by_folded_key(entry)
    for name, field in fields.items():
        if is_translated(field) and (value := given.get(name.casefold())):
            # A misshapen card is reported when the deck is checked.
            with suppress(Fault):
                for index, part in by_position(value).items() if field.length else [(0, value)]:
                    place = (*above, name, index) if field.length else (*above, name)
                    if field.parts:
                        yield from placed_texts(part, field.parts, place)
                    elif isinstance(part, Text) and part:
                        yield place, part


def _marked(card: Node, fields: Mapping[str, Field], mark: str) -> Node:
    texts = set(map(id, _texts(card, fields)))

    def copy(node: Node) -> Node:
        if isinstance(node, Entries):
            return Entries.at({key: copy(value) for key, value in node.items()}, node.span)
        if isinstance(node, Items):
            return Items.at(list(map(copy, node)), node.span)
        return Text.at(mark + node, node.span) if id(node) in texts else node

    return copy(card)
