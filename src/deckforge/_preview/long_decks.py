"""Of a long deck in which one card was edited, reads only that card."""

from bisect import bisect_right
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from .._model.diagnostic import Fault, Report
from .._project.cards import CardChecker, card_nodes
from .._project.edition import Deck, Edition
from .._project.folders import YAML_SUFFIXES
from .._project.table.cards import read_table_cards
from .._read.excerpt import LONG_DECK, excerpt_of
from .._read.files import decode, inside, read_bytes
from .._read.limits import MAX_TEXT_BYTES
from .._read.table import WORKBOOK_SUFFIXES
from .._read.yaml_file import parse_yaml

# By the deck's name.
DeckBytes = dict[str, bytes]


def bytes_of(edition: Edition) -> DeckBytes:
    """The long decks' files as they are now. A translation's cards come from two files, and are always read whole."""
    found = {}
    for name, deck in edition.decks.items() if edition.language == edition.game.language else ():
        if len(deck.cards) > LONG_DECK and _path(deck).suffix.lower() not in WORKBOOK_SUFFIXES:
            with suppress(Fault):
                found[name] = read_bytes(inside(_path(deck), edition.game.project), MAX_TEXT_BYTES)
    return found


def edited_decks(edition: Edition, names: Collection[str], old: DeckBytes, new: DeckBytes) -> dict[str, Deck]:
    """Those of `names` in which only one card has changed, without moving another to a new line."""
    decks = {}
    for name in old.keys() & new.keys() & {*names}:
        with suppress(Fault):
            if deck := _edited(edition, edition.decks[name], old[name], new[name]):
                decks[name] = deck
    return decks


def _edited(edition: Edition, deck: Deck, old: bytes, new: bytes) -> Deck | None:
    olds, news = old.splitlines(), new.splitlines()
    if len(olds) != len(news):
        return None
    spans = [card.span for card in deck.cards]
    lines = (line for line, (one, other) in enumerate(zip(olds, news, strict=True), 1) if one != other)
    indexes = {bisect_right(spans, line, key=lambda span: span.line) - 1 for line in lines}
    if len(indexes) != 1 or (index := indexes.pop()) < 0:
        return None
    path, fields, report = _path(deck), deck.design.front.fields, Report()
    data = excerpt_of(new, spans, index).data
    if path.suffix.lower() in YAML_SUFFIXES:
        nodes = card_nodes(parse_yaml(decode(data, path), report), report)
    else:
        nodes = read_table_cards(path, edition.game.decks[deck.name], fields, edition.language, report, data=data)
    if not nodes or len(nodes) > 1:
        return None
    card = CardChecker(fields, deck.design.theme.colors, report).check(nodes[0], index + 1)
    return None if report.errors else replace(deck, cards=[*deck.cards[:index], card, *deck.cards[index + 1 :]])


def _path(deck: Deck) -> Path:
    return deck.cards[0].span.source.path
