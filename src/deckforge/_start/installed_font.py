"""Copies an installed font into a game."""

import filecmp
from collections.abc import Mapping
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from .._build.result import UsageError
from .._edit.changes import Change, apply
from .._model.diagnostic import Fault, closest
from .._model.source import display_path
from .._project.folders import NoGameError, find_games, list_folder, project_of
from .._project.language import is_language
from .._read.files import inside
from .._text.installed import family_files, installed_faces, license_of


class CopiedFamily(NamedTuple):
    # Whether each is new.
    files: Mapping[Path, bool]
    license: str


def copy_family(family: str, path: Path, language: str | None = None) -> CopiedFamily:
    folder = _fonts_folder(path, language)
    originals = family_files(family)
    if not originals:
        meant = closest(family, (name for face in installed_faces() for name in face.families))
        hint = f'did you mean "{meant}"?' if meant else f"if you have its file, put that in {display_path(folder)}"
        raise UsageError(f'no font "{family}" is installed; {hint}')
    copies = {folder / original.name: original for original in originals}
    is_new = {copy: not copy.exists() for copy in copies}
    for copy, original in copies.items():
        if not is_new[copy] and not filecmp.cmp(original, copy, shallow=False):
            raise UsageError(f"{display_path(copy)} is another font of the same name; move it away first")
    apply([Change(copy, None, copies[copy].read_bytes()) for copy in copies if is_new[copy]], folder.parent)
    return CopiedFamily(is_new, shorten(license_of(originals[0]), 200, placeholder="…"))


def _fonts_folder(path: Path, language: str | None) -> Path:
    try:
        game, *others = find_games(path)
        if others:
            raise UsageError(f"{display_path(path)} holds several games; name one, such as {display_path(game)}")
        return inside((_language_folder(game, language) if language else game) / "fonts", project_of(game))
    except (NoGameError, Fault) as error:
        raise UsageError(str(error)) from error


def _language_folder(game: Path, language: str) -> Path:
    for folder in list_folder(game):
        if folder.name.casefold() == language.casefold() and folder.is_dir() and is_language(folder.name):
            return folder
    raise UsageError(f'{display_path(game)} has no folder for the language "{language}"')
