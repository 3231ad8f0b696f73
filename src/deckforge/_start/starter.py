"""Starts a new game's folder."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from .._build.result import UsageError
from .._edit.changes import Change, apply
from .._model.diagnostic import quote, suggest
from .._model.source import display_path
from .._project.folders import SHIPPED, NoGameError, find_games, list_folder

_STARTER = Path(__file__).parent.parent / "_starter"
_TITLE = b"title: My Game"


def shipped_games() -> list[str]:
    return [folder.name for folder in list_folder(SHIPPED / "content") if folder.is_dir()]


def holds_games(folder: Path) -> bool:
    with suppress(NoGameError):
        return bool(find_games(folder))
    return False


def refuse_game(folder: Path) -> None:
    if holds_games(folder):
        raise UsageError(f"{display_path(folder)} holds a game already; choose a new folder")


def starter_files(folder: Path, original: str | None) -> dict[Path, bytes]:
    if original is not None and original not in shipped_games():
        raise UsageError(f"there is no game {quote(original)}; {suggest(original, shipped_games())}")
    refuse_game(folder)
    source = SHIPPED / "content" / original if original else _STARTER
    files = {folder / path.relative_to(source): path.read_bytes() for path in _visible_files(source)}
    if original is None:
        files[folder / "game.yaml"] = files[folder / "game.yaml"].replace(_TITLE, f"title: {_title(folder)}".encode())
    return files | ignore_file(folder)


def ignore_file(folder: Path) -> dict[Path, bytes]:
    """Keeps builds out of Git, unless the folder has its own list."""
    path = folder / ".gitignore"
    return {} if os.path.lexists(path) else {path: b"# What deckforge builds.\noutput/\n"}


def _visible_files(folder: Path) -> Iterator[Path]:
    for path in list_folder(folder):
        yield from _visible_files(path) if path.is_dir() else [path]


def create_files(files: Mapping[Path, bytes], folder: Path) -> None:
    """All or none."""
    apply(creations(files), folder)


def creations(files: Mapping[Path, bytes]) -> list[Change]:
    """Never over anything. A killed run is taken up where it stopped."""
    new = {path: data for path, data in files.items() if not (path.is_file() and path.read_bytes() == data)}
    for path in new:
        blocked = [above for above in path.parents if os.path.lexists(above) and not above.is_dir()]
        if blocked or os.path.lexists(path):
            name = display_path(blocked[0] if blocked else path)
            raise UsageError(f"{name} exists already, so nothing was written; move it away, or choose a new folder")
    # It is game.yaml that makes a folder a game.
    in_order = sorted(new, key=lambda path: path.name == "game.yaml")
    return [Change(path, None, new[path]) for path in in_order]


def _title(folder: Path) -> str:
    """From the folder's name, if the shipped fonts can surely print it."""
    words = re.sub(r"[-_\s]+", " ", folder.resolve().name).strip()
    if not re.fullmatch("[ -~\xa1-\u017f]{1,30}", words):
        return "My Game"
    title = " ".join(word[0].upper() + word[1:] for word in words.split())
    return title if re.fullmatch(r"[\w ]+", title) else json.dumps(title, ensure_ascii=False)
