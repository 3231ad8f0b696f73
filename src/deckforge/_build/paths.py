"""The games at the paths that a command is given. Apart from games.py, which imports the whole layout stage."""

from collections.abc import Sequence
from pathlib import Path

from .._project.folders import NoGameError, find_games
from .result import UsageError


def game_folders(paths: Sequence[Path]) -> list[Path]:
    """Each once, however many paths lead to it."""
    try:
        return list({folder.resolve(): folder for path in paths for folder in find_games(path)}.values())
    except NoGameError as error:
        raise UsageError(str(error)) from error
