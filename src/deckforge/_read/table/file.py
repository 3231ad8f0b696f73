"""Reads a spreadsheet of any kind, with the reader for its suffix."""

from pathlib import Path

from ..._model.diagnostic import Fault, Report
from ..._model.source import Source
from ..files import read_bytes
from ..limits import MAX_TEXT_BYTES
from . import FOREIGN_SUFFIXES, WORKBOOK_SUFFIXES
from .grid import HEADER_SEARCH, IsHeader, Table, find_header, make_table


def read_header(
    path: Path, is_header: IsHeader, language: str, name: str | None, namesake: str | None, encoding: str | None
) -> list[str]:
    """That of the table which read_table() would give, at the cost of its first rows. It may raise a Fault."""
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        from .workbook import read_sheet

        rows = read_sheet(path, is_header, name, namesake, Report(), HEADER_SEARCH).rows
    else:
        from .delimited import first_rows

        rows = first_rows(read_bytes(path, MAX_TEXT_BYTES), path, is_header, language, encoding)
    return list(rows[find_header(rows, is_header)[0]].cells.values()) if rows else []


def read_table(
    path: Path,
    report: Report,
    is_header: IsHeader,
    *,
    language: str = "en",
    name: str | None = None,
    namesake: str | None = None,
    encoding: str | None = None,
    data: bytes | None = None,
) -> Table | None:
    """None when the file cannot be read; the report says why.

    `is_header` says whether a text names a column that the caller knows: the header row, the separator and the sheet
    are those that give the most such names. `name` chooses a workbook's sheet outright, and `namesake` does if there
    is such a sheet. A file that is not Unicode is in `encoding`, or else in the code page of `language`.
    `data` stands in for the bytes of a CSV or TSV file.
    """
    with report.catching(Source(path).start):
        suffix = path.suffix.lower()
        if suffix in FOREIGN_SUFFIXES:
            raise Fault("wrong-format", f"deckforge cannot read {suffix} files", FOREIGN_SUFFIXES[suffix])
        if suffix in WORKBOOK_SUFFIXES:
            from .workbook import read_sheet

            grid = read_sheet(path, is_header, name, namesake, report)
        else:
            from .delimited import read_delimited

            data = read_bytes(path, MAX_TEXT_BYTES) if data is None else data
            grid = read_delimited(data, path, is_header, language, encoding, report)
        return make_table(grid, path, is_header, report)
    return None
