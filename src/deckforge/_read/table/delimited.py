"""CSV and TSV files."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from ..._model.diagnostic import Fault, Report, Unreadable, quote
from ..._model.source import Source, Span
from ..code_pages import code_page_of
from ..files import decode, encoding_of, is_unicode
from ..limits import MAX_ROW_CHARACTERS, MAX_VALUES
from ..misreading import report_misreading
from .grid import HEADER_SEARCH, Doubt, Grid, IsHeader, RawRow, find_header, too_many_cells, trimmed

_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}
# For a table of one column, where a comma is part of the text. It is a noncharacter, so no sound file holds it.
NO_SEPARATOR = "\uffff"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w\n" ])"?[,;\t]*\n', re.IGNORECASE)
_LINE = re.compile(r"[^\n]+\n?|\n")
_SNIFFED = 100_000
# Excel's way of writing 1-2 once it has taken it for a date, and its error values.
_MONTH = "(?:Jan|Feb|Mar|Mrz|Apr|Ma[iy]|Jun|Jul|Aug|Sep|O[ck]t|Nov|De[cz])"
_SPOILT = re.compile(rf"\d\d?(?:-|\. ){_MONTH}|{_MONTH}-\d\d|#(?:N/A|NV|[A-Z]{{3,7}}[!?]|DIV/0!)")
_SPOILT_STARTS = frozenset("#0123456789JFMASOND")


class Dialect(NamedTuple):
    separator: str
    # Whether quotes enclose cells, or are only text.
    quoted: bool


def _decoded(data: bytes, path: Path, language: str, named_encoding: str | None, report: Report) -> Source:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        hint = "if it came from Excel, give it back its ending, .xlsx; or export it as CSV"
        raise Fault("wrong-format", f"this is a workbook, though its name ends in {path.suffix}", hint)
    usual = code_page_of(language, data)
    encoding = encoding_of(data, named_encoding or usual)
    source = decode(data, path, encoding)
    if not is_unicode(encoding):
        report_misreading(source, encoding, language, named_encoding and data.decode(usual, "replace"), report)
    if source.text.startswith("```"):
        hint = "remove this line, and the one like it at the end"
        raise Fault("wrong-format", "this file starts with a Markdown code fence", hint, Span(source, 0, 3))
    return source


def read_delimited(
    data: bytes, path: Path, is_header: IsHeader, language: str, named_encoding: str | None, report: Report
) -> Grid:
    source = _decoded(data, path, language, named_encoding, report)
    (separator, _), grid, widths = split_rows(source, is_header)
    if grid.rows:
        first, known = find_header(grid.rows, is_header)
        if known:
            _check_widths(grid, widths, first, _SEPARATORS.get(separator, "separator"))
        if separator == "," and min(widths[first:]) < widths[first]:
            _doubt_ragged_rows(grid, widths, first, source)
    return grid


def read_unknown(data: bytes, path: Path, is_header: IsHeader, language: str, report: Report) -> Grid:
    """For a table whose header may be missing or unknown: its separator is the one that gives even rows."""
    source = _decoded(data, path, language, None, report)
    head = Source(path, source.text[:_SNIFFED])

    def merit(separator: str) -> tuple[bool, float]:
        rows: list[tuple[RawRow, int]] = []
        with suppress(Fault):
            rows.extend(islice(_rows(head, 0, separator, quoted=True, strict=False), 4 * HEADER_SEARCH))
        first, known = find_header((row for row, _ in rows), is_header)
        [(width, times)] = Counter(width for _, width in rows if width > 1).most_common(1) or [(0, 0)]
        is_named = known > 0 and rows[first][1] > 1
        # In prose, a space follows a comma.
        is_prose = separator == "," and head.text.count(",") == head.text.count(", ") and times < len(rows)
        return is_named, 0 if is_prose or not rows else times / len(rows) + width / 100

    merits = {separator: merit(separator) for separator in _SEPARATORS}
    best = max(merits, key=merits.__getitem__)
    return split_rows(source, is_header, best if merits[best] > (False, 0.5) else NO_SEPARATOR)[1]


def first_rows(data: bytes, path: Path, is_header: IsHeader, language: str, named_encoding: str | None) -> list[RawRow]:
    """Those that the header is among."""
    source = decode(data, path, encoding_of(data, named_encoding or code_page_of(language, data)))
    declared = _SEPARATOR_LINE.match(source.text)
    separator = declared[1] if declared else _guess_separator(source, is_header)
    rows = _rows(source, declared.end() if declared else 0, separator, quoted=True, strict=False)
    return [row for row, _ in islice(rows, HEADER_SEARCH)]


def split_rows(source: Source, is_header: IsHeader, guessed: str | None = None) -> tuple[Dialect, Grid, list[int]]:
    """Also gives how many cells each row has, counting blank ones."""
    declared = _SEPARATOR_LINE.match(source.text)
    separator = declared[1] if declared else guessed or _guess_separator(source, is_header)
    start = declared.end() if declared else 0
    try:
        return Dialect(separator, True), *_split(source, start, separator, quoted=True)
    except Fault as fault:
        if separator != "\t" or fault.code != "csv-syntax":
            raise
        # Excel quotes the cells of a TSV file, but Google Sheets never does.
        return Dialect(separator, False), *_split(source, start, separator, quoted=False)


def _guess_separator(source: Source, is_header: IsHeader) -> str:
    head = Source(source.path, source.text[:_SNIFFED])

    def merit(separator: str) -> tuple[int, int]:
        rows: list[tuple[RawRow, int]] = []
        with suppress(Fault):
            rows.extend(islice(_rows(head, 0, separator, quoted=True, strict=False), HEADER_SEARCH))
        first, known = find_header((row for row, _ in rows), is_header)
        return known, rows[first][1] if rows else 0

    merits = {separator: merit(separator) for separator in _SEPARATORS}
    best = max(merits, key=merits.__getitem__)
    return best if merits[best][1] > 1 else NO_SEPARATOR


def _split(source: Source, start: int, separator: str, quoted: bool) -> tuple[Grid, list[int]]:
    grid, widths, filled = Grid(decimal_point=separator == ","), [], 0
    for row, width in _rows(source, start, separator, quoted):
        grid.add(row)
        widths.append(width)
        if (filled := filled + len(row.cells)) > MAX_VALUES:
            raise too_many_cells()
        for column, cell in row.cells.items():
            if cell[0] in _SPOILT_STARTS and _SPOILT.fullmatch(cell):
                grid.doubts.append(_spoilt(row.number, column, cell))
    return grid, widths


def _spoilt(row: int, column: int, cell: str) -> Doubt:
    if cell.startswith("#"):
        message, hint = "looks like the error value of a formula", "correct the formula, and export the sheet again"
    else:
        message, hint = "looks like text that Excel turned into a date", "format the column as Text, and type it again"
    return Doubt(row, column, "bad-cell", f"{quote(cell)} {message}", hint)


def _rows(
    source: Source, start: int, separator: str, quoted: bool, strict: bool = True
) -> Iterator[tuple[RawRow, int]]:
    row_start = line_end = start

    def lines() -> Iterator[str]:
        nonlocal line_end
        for line in _LINE.finditer(source.text, start):
            line_end = line.end()
            if line_end - row_start > MAX_ROW_CHARACTERS:
                message = f"this row is over {MAX_ROW_CHARACTERS:,} characters long"
                raise Fault("limit", message, "shorten it", Span(source, row_start, row_start + 1))
            yield line[0]

    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    reader = csv.reader(lines(), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=strict)
    # Excel does not show a sep= line as a row.
    skipped = source.text.count("\n", 0, start)
    number, line = 1, 1 + skipped
    try:
        for cells in reader:
            if "".join(cells).strip():
                filled = {at: text for at, text in enumerate(map(trimmed, cells)) if text}
                yield RawRow(number, line, filled), len(cells)
            number, line, row_start = number + 1, reader.line_num + 1 + skipped, line_end
    except csv.Error as error:
        span = Span(source, row_start, line_end)
        if "limit" in str(error):
            message = f"row {number}: a cell is over {csv.field_size_limit():,} characters long"
            raise Fault("limit", message, "shorten it, or add the closing quote that it lacks", span) from error
        message = f"row {number}: a cell that starts with a quote does not end with one"
        hint = 'put quotes around the whole cell, and double those inside it: "Say ""hello"" twice"'
        raise Fault("csv-syntax", message, hint, span) from error


def _check_widths(grid: Grid, widths: list[int], first: int, separator: str) -> None:
    """A row that is wider than the header has had a cell split, which shifts all those after it."""
    header_width = widths[first]
    if len(grid.rows[first].cells) * len(grid.rows) > MAX_VALUES:
        raise too_many_cells()
    # Some programs end every row but the header with a separator.
    padded = len(widths) > first + 2 and len(set(widths[first + 1 :])) == 1
    for row, width in zip(grid.rows[first + 1 :], widths[first + 1 :], strict=True):
        if width > header_width and (max(row.cells) >= header_width or not padded):
            message = f"this row has {width} cells, but the header has {header_width}"
            hint = f"if a {separator} is part of a text or a number, put that cell in double quotes"
            fault = Fault("table-cells", message, hint)
            texts = {column: row.cells.pop(column, "") for column in grid.rows[first].cells}
            texts[max(texts)] = " | ".join([texts[max(texts)], *row.cells.values()])
            row.cells.clear()
            row.cells.update({column: Unreadable.because(fault, text) for column, text in texts.items()})


def _doubt_ragged_rows(grid: Grid, widths: list[int], first: int, source: Source) -> None:
    """Where rows stop short of the header, a split cell has room to go unnoticed, but for the space after its comma."""
    if ", " in source.line(grid.rows[first].line):
        return
    shortest = min(widths[first:])
    for row, width in zip(grid.rows[first + 1 :], widths[first + 1 :], strict=True):
        if shortest < width <= widths[first] and ", " in (line := source.line(row.line)) and '"' not in line:
            hint = "if the comma is part of a text, put that cell in double quotes; if not, remove the space after it"
            grid.doubts.append(Doubt(row.number, None, "split-value", "a comma may have split a cell here", hint))
