"""targets/home.yaml, which keeps decks off the home sheets. All else about those is set in print.yaml."""

from .._model.artifact import HOME
from .._model.diagnostic import Report, quote, suggest
from .._model.source import Entries, Text
from .._project.folders import YAML_SUFFIXES, find_file
from .._project.game import Game
from .._read.schema import FORMAT_KEY, TEXT, Key, as_entries, list_of, read_versioned
from .._read.yaml_file import read_yaml
from .print_settings import PRINT_KEYS

HOME_KEYS = {"format": FORMAT_KEY, "leave_out": Key(list_of(TEXT), "decks that are not printed at home")}


def left_out_at_home(game: Game, report: Report) -> list[Text]:
    """The game's file wins over the project's, which speaks for all its games and so may name decks of others."""
    decks: list[Text] = []
    errors = report.errors
    for folder in dict.fromkeys([game.project, game.folder.resolve()]):
        with report.catching(game.span):
            path = find_file(folder / "targets", HOME, YAML_SUFFIXES, game.project)
            if path is None or (node := read_yaml(path, report)) is None:
                continue
            with report.catching(node.span):
                values = read_versioned(_own_keys(as_entries(node), report), HOME_KEYS, report, "home.yaml")
                decks = values.get("leave_out", decks)
                for deck in values.get("leave_out", ()) if folder == game.folder.resolve() else ():
                    if deck not in game.decks and game.is_sound:
                        message = f"there is no deck {quote(deck)}"
                        report.error("unknown-deck", message, deck.span, suggest(deck, game.decks))
    # A file with faults may have meant any deck, which is then not to be blamed for its size.
    return decks if report.errors == errors else [spec.name for spec in game.decks.values()]


def _own_keys(node: Entries, report: Report) -> Entries:
    """Without those that are right in another target's file, or in print.yaml."""
    from .._targets.target import TARGET_KEYS

    others = (TARGET_KEYS.keys() | PRINT_KEYS.keys()) - HOME_KEYS.keys()
    for key in node:
        if key.casefold() in others:
            hint = (
                "move it to a print.yaml beside game.yaml, under format: 1"
                if key.casefold() in PRINT_KEYS
                else "remove it"
            )
            report.warning("misplaced-key", f"{key} does nothing here: home takes only leave_out", key.span, hint)
    return Entries.at({key: value for key, value in node.items() if key.casefold() not in others}, node.span)
