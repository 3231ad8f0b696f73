"""What a shell offers when Tab is pressed. A broken game only means fewer offers."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

import click

from .._model.diagnostic import Report

if TYPE_CHECKING:
    from .._project.game import Game

_Completer: TypeAlias = Callable[[click.Context, click.Parameter, str], list[str]]


def _completer(names: Callable[[click.Context], Iterable[str]]) -> _Completer:
    def complete(context: click.Context, _: click.Parameter, start: str) -> list[str]:
        # Bash puts an offer on the command line unquoted, and these come from the names of files.
        plain = {str(name) for name in names(context) if all(c.isalnum() or c in "-_." for c in name)}
        return sorted(name for name in plain if name.casefold().startswith(start.casefold()))

    return complete


def _games(context: click.Context) -> Iterator["Game"]:
    from .._project.folders import find_games
    from .._project.game import load_game

    # While an option still lacks its value, click leaves the arguments before it unparsed.
    for path in context.params.get("paths") or context.args or [context.params.get("path") or "."]:
        with suppress(ValueError, OSError, RuntimeError):
            yield from filter(None, [load_game(folder, Report()) for folder in find_games(Path(path).expanduser())])


@_completer
def complete_language(context: click.Context) -> Iterable[str]:
    from .._project.language_folder import find_languages

    return (language for game in _games(context) for language in find_languages(game, Report()))


@_completer
def complete_deck(context: click.Context) -> Iterable[str]:
    return (deck for game in _games(context) for deck in game.decks)


@_completer
def complete_target(context: click.Context) -> Iterable[str]:
    from .._targets.target import target_names

    return ["home", *(name for game in _games(context) for name in target_names(game))]


@_completer
def complete_shipped_game(_: click.Context) -> Iterable[str]:
    from .._start.starter import shipped_games

    return shipped_games()


@_completer
def complete_code(_: click.Context) -> Iterable[str]:
    from .._editor.explain import explanations

    return explanations()
