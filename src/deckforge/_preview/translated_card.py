"""Joins one edited card of a translation to its source, without the rest of its deck."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path

from .._model.diagnostic import Report
from .._model.source import Items, Node
from .._project.cards import Card, CardChecker, card_nodes
from .._project.edition import Deck, Edition
from .._project.folders import YAML_SUFFIXES
from .._project.table.cards import read_table_cards
from .._project.translation.entries import Place, card_joiner, value_of
from .._project.translation.units import Ledger, key_of
from .._read.files import decode
from .._read.yaml_file import parse_yaml
from .tiles import values_of


def translated_card(
    edition: Edition, deck: Deck, old: Card, given: Sequence[Node], source_path: Path, source: bytes
) -> Card | None:
    """None unless each text that differs is plainly translated: to judge any other takes the record and the deck."""
    game, known, report = edition.game, edition.ledger, Report()
    fields, key = deck.design.front.fields, key_of(deck.name)
    if source_path.suffix.lower() in YAML_SUFFIXES:
        originals = _yaml_cards(source_path, source)
    else:
        originals = read_table_cards(source_path, game.decks[deck.name], fields, game.language, report, data=source)
    if known is None or not originals or len(originals) != len(deck.cards):
        return None
    original = originals[old.number - 1]
    if [value_of(node, "id") for node in given] != [value_of(original, "id")]:
        return None
    ledger = Ledger(game.folder, game.language, edition.language, known.record, report, known.rewritten, game.symbols)
    place = Place(key, ("cards",), given[0].span)
    (joined,) = card_joiner(fields, ledger).join(Items.at([original], originals.span), given, place)
    card = CardChecker(fields, deck.design.theme.colors, report).check(joined, old.number)
    translated = {unit.given for unit in ledger.units if not unit.shared and unit.state in ("done", "outdated")}
    pairs = zip_longest(values_of(old.values), values_of(card.values))
    if report.errors or any(new != earlier and new not in translated for earlier, new in pairs):
        return None
    # In a language that is in progress, text that is left to do need not fit.
    return card._replace(allow=card.allow | old.allow) if any(map(ledger.mark, ledger.units)) else card


@lru_cache(maxsize=1)
def _yaml_cards(path: Path, data: bytes) -> Items | None:
    return card_nodes(parse_yaml(decode(data, path), report := Report()), report)
