"""Finds the workbook that holds a deck's sheet."""

from contextlib import suppress
from pathlib import Path

from .._model.diagnostic import Fault
from .._read.table import WORKBOOK_SUFFIXES
from .folders import fold_name, list_inside


def has_sheet(path: Path, name: str) -> bool:
    """A file that has no sheets is the deck as a whole. One that cannot be read has its error when it is."""
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        from .._read.table.workbook import opened

        with suppress(Fault), opened(path) as book:
            return name.casefold() in map(str.casefold, book.sheets)
    return True


def shared_workbook(deck: str, sheet: str, folder: Path, project: Path) -> Path | None:
    """For a deck that has no file of its own name: the one workbook that can be meant."""
    files = list_inside(folder, project)
    if any(fold_name(path.name.partition(".")[0]) == fold_name(deck) for path in files):
        return None
    books = [path for path in files if path.suffix.lower() in WORKBOOK_SUFFIXES and not path.is_symlink()]
    if len(books) > 1:
        books = [path for path in books if has_sheet(path, sheet)]
    return books[0] if len(books) == 1 else None
