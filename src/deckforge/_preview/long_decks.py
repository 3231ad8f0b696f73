"""Of a long deck in which one card was edited, reads only that card."""

from bisect import bisect_right
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from .._model.diagnostic import Fault, Report
from .._model.source import Items
from .._project.cards import CardChecker, card_nodes
from .._project.edition import Deck, Edition
from .._project.folders import YAML_SUFFIXES
from .._project.language_folder import LanguageFolder
from .._project.table.cards import read_table_cards
from .._read.excerpt import LONG_DECK, excerpt_of
from .._read.files import decode, inside, read_bytes
from .._read.limits import MAX_TEXT_BYTES
from .._read.table import WORKBOOK_SUFFIXES
from .._read.yaml_file import parse_yaml
from .translated_card import translated_card


class _Files(NamedTuple):
    path: Path
    data: bytes
    # For a translation, the source's path and bytes.
    source: tuple[Path, bytes] | None


# By the deck's name.
DeckBytes = dict[str, _Files]


def bytes_of(edition: Edition) -> DeckBytes:
    """The long decks' files as they are now. A deck that a language rewrites or keeps is always read whole."""
    game, found = edition.game, {}
    is_source = edition.language == game.language

    def read(name: str, language: str) -> tuple[Path, bytes] | None:
        path = LanguageFolder(game, language, Report()).deck_file(game.decks[name])
        if path is None or path.suffix.lower() in WORKBOOK_SUFFIXES:
            return None
        return path, read_bytes(inside(path, game.project), MAX_TEXT_BYTES)

    for name, deck in edition.decks.items():
        if len(deck.cards) > LONG_DECK and (is_source or game.decks[name].translation == "translate"):
            with suppress(Fault):
                own, source = read(name, edition.language), None if is_source else read(name, game.language)
                if own and (is_source or source):
                    found[name] = _Files(*own, source)
    return found


def edited_decks(edition: Edition, names: Collection[str], old: DeckBytes, new: DeckBytes) -> dict[str, Deck]:
    """Those of `names` in which only one card has changed, without moving another to a new line."""
    decks = {}
    for name in old.keys() & new.keys() & {*names}:
        with suppress(Fault):
            if deck := _edited(edition, edition.decks[name], old[name], new[name]):
                decks[name] = deck
    return decks


def _edited(edition: Edition, deck: Deck, old: _Files, new: _Files) -> Deck | None:
    olds, news = old.data.splitlines(), new.data.splitlines()
    if (old.path, old.source, len(olds)) != (new.path, new.source, len(news)):
        return None
    cards = deck.cards
    if new.source:
        # A translation may lack some cards, and have the others in another order.
        cards = sorted((card for card in cards if card.span.source.path == new.path), key=lambda card: card.span.line)
    spans = [card.span for card in cards]
    lines = (line for line, (one, other) in enumerate(zip(olds, news, strict=True), 1) if one != other)
    indexes = {bisect_right(spans, line, key=lambda span: span.line) - 1 for line in lines}
    if len(indexes) != 1 or (index := indexes.pop()) < 0:
        return None
    report, number = Report(), cards[index].number
    nodes = _nodes(edition, deck, new.path, excerpt_of(new.data, spans, index).data, report)
    if not nodes or len(nodes) > 1:
        return None
    if new.source:
        card = translated_card(edition, deck, cards[index], nodes, *new.source)
    else:
        card = CardChecker(deck.design.front.fields, deck.design.theme.colors, report).check(nodes[0], number)
    if card is None or report.errors:
        return None
    return replace(deck, cards=[*deck.cards[: number - 1], card, *deck.cards[number:]])


def _nodes(edition: Edition, deck: Deck, path: Path, data: bytes, report: Report) -> Items | None:
    if path.suffix.lower() in YAML_SUFFIXES:
        return card_nodes(parse_yaml(decode(data, path), report), report)
    spec = edition.game.decks[deck.name]
    return read_table_cards(path, spec, deck.design.front.fields, edition.language, report, data=data)
