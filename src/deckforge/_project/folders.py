"""Where games, projects and deckforge's own files lie."""

from collections.abc import Sequence
from pathlib import Path
from unicodedata import normalize

from .._model.diagnostic import Fault, quote
from .._model.source import Source, display_path
from .._read.files import inside
from .._read.table import FOREIGN_SUFFIXES, TABLE_SUFFIXES

YAML_SUFFIXES = (".yaml", ".yml")
_PACKAGE = Path(__file__).parent.parent
# A wheel holds the repository's layouts/ and content/; an editable install uses them where they are.
SHIPPED = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent.parent


class NoGameError(ValueError):
    """A path holds no game."""


def find_games(path: Path) -> list[Path]:
    """The games in a game's folder, a folder of games or a project."""
    if path.is_file() and path.stem == "game" and _is_game(path.parent):
        path = path.parent
    if path.is_file() and path.suffix.lower() in (*TABLE_SUFFIXES, *FOREIGN_SUFFIXES):
        raise NoGameError(_spreadsheet_advice(path))
    if not path.is_dir():
        raise NoGameError(f"{display_path(path)} is not a folder")
    if _is_game(path):
        return [path]
    for folder in path / "content", path:
        if games := [child for child in list_folder(folder) if _is_game(child)]:
            return games if folder.name == "content" else _within(games, path)
    raise NoGameError(
        f"there is no game.yaml in {path.absolute()} or its subfolders; 'deckforge init DIR' starts a game"
    )


def _spreadsheet_advice(path: Path) -> str:
    name = display_path(path)
    if _is_game(game := path.absolute().parent.parent):
        return f"{name} is a spreadsheet; name its game's folder, {display_path(game)}"
    return f'{name} is a spreadsheet, not a game; make a game of it with: deckforge init my-game --from "{name}"'


def _within(games: list[Path], folder: Path) -> list[Path]:
    """Each of these is its own project, so nothing later would notice that a link led to it."""
    for game in games:
        if not game.resolve().is_relative_to(folder.resolve()):
            raise NoGameError(
                f"{display_path(game)} is a link to a game elsewhere; remove it, or give that game's own path"
            )
    return games


def _is_game(folder: Path) -> bool:
    return any(child.name.lower() in ("game.yaml", "game.yml") for child in list_folder(folder))


def home_of(file: Path) -> Path:
    """The game that a file lies in, or else its own folder."""
    folder = file.resolve().parent
    return next(filter(_is_game, (folder, folder.parent)), folder)


def project_of(game: Path) -> Path:
    # A link in content/ must not choose its own project.
    if game.name != ".." and game.absolute().parent.name == "content":
        return game.absolute().parent.parent.resolve()
    game = game.resolve()
    return game.parent.parent if game.parent.name == "content" else game


def list_folder(folder: Path) -> list[Path]:
    """Sorted, and without hidden files or the lock files of office programs."""
    try:
        return sorted(child for child in folder.iterdir() if not child.name.startswith((".", "~$")))
    except OSError:
        return []


def list_inside(folder: Path, root: Path) -> list[Path]:
    """Nothing for a link out of the project: a hint would give away the names of the files there."""
    try:
        return list_folder(inside(folder, root))
    except Fault:
        return []


def fold_name(name: str) -> str:
    """macOS may store a file name's accents apart from their letters."""
    return normalize("NFC", name).casefold()


def language_path(game: Path, language: str) -> Path:
    """Windows and macOS would find EN for en."""
    path = game / language
    if path.is_dir():
        return path
    return next((other for other in list_folder(game) if other.name.casefold() == language.casefold()), path)


def find_file(folder: Path, stem: str, suffixes: Sequence[str], project: Path) -> Path | None:
    """Matches whatever the case, so that a game behaves alike on every system."""
    if folder.is_dir():
        inside(folder, project)
    found = [
        path
        for path in list_folder(folder)
        if fold_name(path.stem) == fold_name(stem) and path.suffix.lower() in suffixes and not path.is_dir()
    ]
    if len(found) > 1:
        message = f"{found[0].name} and {found[1].name} both hold {quote(stem)}"
        raise Fault("two-files", message, "keep one, and move the other out of this folder", Source(found[1]).start)
    return inside(found[0], project) if found else None
