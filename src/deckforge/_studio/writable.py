"""The studio writes only the kinds of file that a game has, inside its project, and none that could not be read."""

import re
from os.path import realpath
from pathlib import Path

from .._edit.changes import Change
from .._layout.art import SUFFIXES as PICTURE_SUFFIXES
from .._model.diagnostic import quote
from .._model.source import display_path
from .._project.folders import YAML_SUFFIXES, project_of
from .._project.translation.record import RECORD_NAME
from .._read.limits import MAX_TEXT_BYTES, MAX_UNPACKED_BYTES
from .._read.table import TABLE_SUFFIXES, WORKBOOK_SUFFIXES
from .._text.faces import FONT_SUFFIXES, WEB_FONT_SUFFIXES
from .refusal import Refusal

MAX_FILE_BYTES = MAX_UNPACKED_BYTES
LONGEST_NAME = 120
_BINARY = (*PICTURE_SUFFIXES, *FONT_SUFFIXES, *WEB_FONT_SUFFIXES, *WORKBOOK_SUFFIXES)
# A font's licence is a .txt file.
_TEXT = (*YAML_SUFFIXES, *TABLE_SUFFIXES, ".md", ".txt")
# What Windows cannot have in a name, or as one.
_NOT_PORTABLE = re.compile(r'[\x00-\x1f\ud800-\udfff<>:"\\|?*]|[ .]\Z|\A(con|prn|aux|nul|com\d|lpt\d)(\.|\Z)', re.I)


def check_writable(change: Change, folder: Path) -> None:
    """`folder` is the game's, or the one that a game is being started in."""
    name, project = display_path(change.path), Path(realpath(project_of(folder)))
    # A link is written through, so it is judged by where it leads.
    place = Path(realpath(change.path))
    if not place.is_relative_to(project):
        raise Refusal(f"{name} lies outside the project", "copy it into the game's folder")
    # A new game gets one, as from init. One that exists is never changed.
    if place == Path(realpath(folder)) / ".gitignore" and None in (change.before, change.after):
        return
    if change.before is None:
        check_name(change.path.name)
    is_output = any(place.is_relative_to(top / "output") for top in (project, Path(realpath(folder))))
    is_hidden = any(part.startswith(".") for part in place.relative_to(project).parts)
    suffix = place.suffix.lower()
    if is_output or is_hidden or not (suffix in (*_BINARY, *_TEXT) or place.name == RECORD_NAME):
        raise Refusal(f"{name} is not a kind of file that a game has", "the studio writes no others")
    if suffix in WORKBOOK_SUFFIXES and None not in (change.before, change.after):
        raise Refusal(f"{name} is a workbook, which the studio never changes", "edit it in your spreadsheet program")
    limit = MAX_FILE_BYTES if suffix in _BINARY and suffix != ".svg" else MAX_TEXT_BYTES
    if len(change.after or b"") > limit:
        raise Refusal(f"{name} would be larger than {limit // 1_000_000} MB", "split it, or make it smaller")


def check_name(name: str) -> str:
    """For a new file or folder, which should reach any computer as it is."""
    if not name or name.startswith((".", "~$")) or "/" in name or _NOT_PORTABLE.search(name):
        raise Refusal(f"a file cannot be called {quote(name)}", "use letters, digits, spaces, - and _")
    if len(name.encode()) > 2 * LONGEST_NAME or len(name) > LONGEST_NAME:
        raise Refusal(f"{quote(name)} is too long a name", f"use {LONGEST_NAME} letters at most")
    return name
