"""The pictures, icons, fonts and colours that a game can use."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from .._layout.art import SUFFIXES
from .._model.diagnostic import Fault, Report
from .._model.paint import Color
from .._project.folders import SHIPPED, language_path, list_inside
from .._project.game import Game
from .._project.theme import Theme, merge_themes
from .._text.faces import FONT_SUFFIXES, WEB_FONT_SUFFIXES
from .._text.library import read_faces

MOST_LISTED = 5_000
_DEEPEST = 8
_SHIPPED_FAMILIES = ("Fira Sans", "Alegreya Sans", "Fira Mono")


class Stocked(NamedTuple):
    # As a card or a layout names it.
    name: str
    path: Path
    # game, language, project or deckforge.
    owner: str


def pictures_of(game: Game, language: str) -> list[Stocked]:
    """One for each name: the one that is found first."""
    folders = [
        (language_path(game.folder, language) / "art", game.project, "language"),
        (game.folder / "art", game.project, "game"),
        (game.project / "art", game.project, "project"),
        (game.project / "layouts" / "art", game.project, "project"),
        (SHIPPED / "layouts" / "art", SHIPPED, "deckforge"),
    ]
    found: dict[str, Stocked] = {}
    for folder, root, owner in folders:
        for path in _files(folder, root, _DEEPEST):
            name = path.relative_to(folder).as_posix()
            is_offered = owner != "deckforge" or name.startswith("icons/")
            if path.suffix.lower() in SUFFIXES and is_offered and len(found) < MOST_LISTED:
                found.setdefault(name, Stocked(name, path, owner))
    return list(found.values())


def font_files_of(game: Game, language: str) -> list[Stocked]:
    folders = [(language_path(game.folder, language) / "fonts", "language"), (game.folder / "fonts", "game")]
    return [
        Stocked(path.relative_to(folder).as_posix(), path, owner)
        for folder, owner in folders
        for path in _files(folder, game.project, 1)
        if path.suffix.lower() in (*FONT_SUFFIXES, *WEB_FONT_SUFFIXES)
    ]


def families_of(game: Game, language: str) -> dict[str, list[str]]:
    """Each with the names of its files. Those that come with deckforge have none."""
    families: dict[str, list[str]] = {}
    for font in font_files_of(game, language):
        with suppress(Fault):
            for face in read_faces(font.path):
                families.setdefault(face.families[0], []).append(font.name)
    return {family: families.get(family, []) for family in (*families, *_SHIPPED_FAMILIES)}


def theme_of(game: Game, *layouts: Mapping[str, Any]) -> Theme:
    return merge_themes(*layouts, game.theme, report=Report())


def as_hex(color: Color) -> str:
    channels = color if color.alpha < 1 else color[:3]
    return "#" + "".join(f"{round(channel * 255):02X}" for channel in channels)


def _files(folder: Path, root: Path, depth: int) -> Iterator[Path]:
    paths = list_inside(folder, root)
    for path in paths:
        if path.is_file() and (not path.is_symlink() or path.resolve().is_relative_to(root.resolve())):
            yield path
    for path in paths:
        if depth and path.is_dir() and not path.is_symlink():
            yield from _files(path, root, depth - 1)
