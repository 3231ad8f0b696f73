"""Finds the files of a game's decks, and reads them up to the most cards that a game may have."""

from collections.abc import Callable
from pathlib import Path, PurePath

from .._model.diagnostic import Fault, Report, quote
from .._model.source import Items, Source
from .._read.limits import MAX_CARDS
from .._read.table import FOREIGN_SUFFIXES, TABLE_SUFFIXES, WORKBOOK_SUFFIXES
from .folders import YAML_SUFFIXES, find_file, fold_name
from .game import DeckSpec, Game
from .workbooks import has_sheet

DECK_SUFFIXES = (*YAML_SUFFIXES, *TABLE_SUFFIXES)
# An .ods file may be the original of one that was exported from it, so any other comes first.
_PREFERRED = tuple(suffix for suffix in DECK_SUFFIXES if suffix != ".ods")


def file_stem(deck: DeckSpec) -> str:
    """The name of the deck's file in the source language, without its ending."""
    return str(deck.file or deck.name).removesuffix(_suffix(deck))


def find_deck_file(game: Game, deck: DeckSpec, folder: Path, is_source: bool) -> Path | None:
    """A translation may have the file that `file` names, or one of the deck's own name, as translate writes it."""
    named = _named_file(game, deck, folder, is_source) if deck.file else None
    if deck.file and is_source:
        return named
    own = _file_of_any_kind(folder, deck.name, game)
    if not deck.file or own == named:
        return own
    others = (other for other in game.decks.values() if other.file and other is not deck)
    if own and any(own == _named_file(game, other, folder, is_source) for other in others):
        own = None
    if deck.translation == "keep":
        return own
    if own and named and has_sheet(named, deck.sheet or deck.name):
        message = f"{own.name} and {named.name} both hold {quote(deck.name)}"
        raise Fault("two-files", message, f"remove {own.name}, or the deck from {named.name}", Source(own).start)
    return own or named


def _suffix(deck: DeckSpec) -> str:
    suffix = PurePath(deck.file or "").suffix
    return suffix if suffix.lower() in (*DECK_SUFFIXES, *FOREIGN_SUFFIXES) else ""


def _file_of_any_kind(folder: Path, stem: str, game: Game) -> Path | None:
    return find_file(folder, stem, _PREFERRED, game.project) or find_file(folder, stem, [".ods"], game.project)


def _named_file(game: Game, deck: DeckSpec, folder: Path, is_source: bool) -> Path | None:
    stem, suffix = file_stem(deck), _suffix(deck).lower()
    is_name_of_another = any(fold_name(stem) == fold_name(name) for name in game.decks if name != deck.name)
    if not suffix and (is_source or not is_name_of_another):
        return _file_of_any_kind(folder, stem, game)
    found = find_file(folder, stem, [suffix], game.project) if suffix else None
    # A translator may work in the other office program.
    if not found and not is_source and suffix in ("", *WORKBOOK_SUFFIXES):
        return find_file(folder, stem, WORKBOOK_SUFFIXES, game.project)
    return found


def read_decks(game: Game, read: Callable[[DeckSpec], Items | None], report: Report) -> dict[str, Items | None]:
    """None for a deck that cannot be read, and for each from the one that passes the limit."""
    decks: dict[str, Items | None] = dict.fromkeys(game.decks)
    total = 0
    for name, spec in game.decks.items():
        cards = read(spec)
        if cards and (total := total + len(cards)) > MAX_CARDS:
            whose = "deck" if len(cards) > MAX_CARDS else "game"
            first_over = cards[MAX_CARDS - total]
            report.error("limit", f"this {whose} has over {MAX_CARDS:,} cards", first_over.span, "split the game")
            break
        decks[name] = cards
    return decks
