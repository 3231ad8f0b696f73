"""What one state of a game prints, in the form that is compared."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from .._build.games import GameRun, open_games
from .._build.manifest import card_hashes
from .._build.options import Options
from .._build.pipeline import artifacts, typeset
from .._model.diagnostic import Report
from .._model.document import PrintedCard
from .._model.frame import Frame
from .._model.paint import Color
from .._model.source import TypedFloat, TypedInt
from .._project.edition import Edition
from .._project.folders import find_games

# Not a game's saved settings: the way of printing is no change to the game.
_USUAL = Options(printing={"paper": ["a4"]})


class CardPrint(NamedTuple):
    card: PrintedCard
    look: str
    has_id: bool
    # Each field as text, and `copies`.
    values: Mapping[str, str]

    @property
    def faces(self) -> list[Frame]:
        return [face for face in (self.card.front, self.card.back) if face]


class EditionPrint(NamedTuple):
    language: str = ""
    # Only cards that are printed.
    decks: Mapping[str, Sequence[CardPrint]] = {}
    # The pages of each, by the end of its file's name.
    books: Mapping[str, Sequence[Frame]] = {}
    carton: Sequence[Frame] = ()


class State:
    """The games at one path. Their faults go to `report`."""

    def __init__(self, path: Path | None) -> None:
        self.report = Report()
        games = open_games([path], self.report) if path else []
        self.games = {game.game.name: game for game in games}
        # False once something could not be read, and so would pass for removed.
        self.is_whole = path is None or len(games) == len(find_games(path))

    def edition(self, game: GameRun | None, language: str) -> EditionPrint | None:
        """Empty if there is no such edition, and None if part of it cannot be read."""
        if game is None or language not in game.languages:
            return EditionPrint()
        report = Report()
        printed = _printed(game, language, report)
        self.report.extend(report)
        self.is_whole &= printed is not None
        return printed


def _printed(game: GameRun, language: str, report: Report) -> EditionPrint | None:
    context = game.context(language, _USUAL, report)
    if context is None or not game.game.is_sound or context.edition.decks.keys() != game.game.decks.keys():
        return None
    typesets = typeset(context, _USUAL)
    home = typesets.home
    has_rules = context.edition.rules or any(one.severity == "error" and one.file.endswith(".md") for one in report)
    if has_rules and home.rulebook is None:
        return None
    decks: dict[str, list[CardPrint]] = {}
    for card in _cards(context.edition, home.cards):
        decks.setdefault(card.card.deck, []).append(card)
    books, carton = {}, []
    for file in artifacts(typesets.changed(lambda one: one._replace(cards=[])), _USUAL, Report()):
        pages = [sheet.frame for sheet in file.document.sheets] if file.document else []
        if file.kind == "box":
            carton += pages
        elif pages and file.paper is None:
            books[file.path.removeprefix(f"{home.name}-").removesuffix(".pdf")] = pages
    return EditionPrint(language, decks, books, carton)


def _cards(edition: Edition, printed: Sequence[PrintedCard]) -> Iterator[CardPrint]:
    written = (card for deck in edition.decks.values() for card in deck.cards)
    for card, laid, look in zip(written, printed, card_hashes(printed), strict=True):
        if card.copies:
            values = {str(name): _as_text(value) for name, value in (card.values or {}).items()}
            yield CardPrint(laid, look, card.id is not None, values | {"copies": str(card.copies)})


def _as_text(value: object) -> str:
    if isinstance(value, Color):
        return "#" + bytes(round(255 * part) for part in value[: 3 + (value.alpha < 1)]).hex().upper()
    if isinstance(value, Mapping):
        return ", ".join(f"{name}: {_as_text(entry)}" for name, entry in value.items())
    if isinstance(value, list | tuple):
        return " · ".join(map(_as_text, value))
    if isinstance(value, bool):
        return str(value).lower()
    is_whole = isinstance(value, float) and not isinstance(value, TypedFloat | TypedInt) and value.is_integer()
    return "" if value is None else f"{value:.0f}" if is_whole else str(value).strip()
