"""Changes the cells, rows and columns of a CSV or TSV file, and leaves the others as they were typed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from .._model.diagnostic import Fault
from .._model.source import Span
from .._read.files import tidy
from .._read.misreading import find_garble
from .._read.table.delimited import NO_SEPARATOR, split_rows
from .._read.table.grid import IsHeader, find_header, trimmed
from .changes import Change
from .text_file import Edit, TextFile

# A spreadsheet would run these as formulas. A plain number with a sign is harmless.
_FORMULA = re.compile(r"[=@]|[-+](?![\d.,]*\Z)")


@dataclass(eq=False)
class TableRow:
    """A row, wherever other changes move it."""

    # As deckforge reads them, one for each column that the row reaches.
    cells: list[str]
    # Where each is in the file: None for a new one.
    places: list[tuple[int, int] | None]
    # Of the row's text in the file, without its line end. A new row has none.
    extent: tuple[int, int] | None = None
    changed: set[tuple[int, int] | None] = field(default_factory=set)
    is_removed: bool = False
    # Of a copy, until it is changed: its original as that was typed.
    typed: str | None = None


class TableEditor:
    """Changes are made to rows of text. What differs is then written into the file, and read back as a check.

    Columns count from 0, as they stand after the changes so far.
    """

    def __init__(self, file: TextFile, is_header: IsHeader) -> None:
        self._file = file
        self._text = file.source.text
        self._is_header = is_header
        (self._separator, self._quoted), grid, widths = split_rows(file.source, is_header)
        if not grid.rows:
            raise self._refusal("this table has no header", "put the columns' names in its first row")
        first = find_header(grid.rows, is_header)[0]
        self._title = [raw.cells for raw in grid.rows[:first]]
        self._by_line: dict[int, TableRow] = {}
        cell = _cell_pattern(self._separator, self._quoted)
        for raw, width in zip(grid.rows[first:], widths[first:], strict=True):
            end, places = (start := file.source.offset(raw.line)) - 1, list[tuple[int, int] | None]()
            while len(places) < width and (found := cell.match(self._text, end + 1)):
                places.append(found.span())
                end = found.end()
            self._by_line[raw.line] = TableRow([raw.cells.get(at, "") for at in range(width)], places, (start, end))
        self._rows = list(self._by_line.values())
        self.header = self._rows[0]
        self._quotes_all = all(place and self._is_in_quotes(*place) for place in self.header.places)

    @property
    def rows(self) -> list[TableRow]:
        """Those below the header, without the file's blank ones."""
        return [row for row in self._rows[1:] if not row.is_removed]

    def find(self, span: Span) -> tuple[TableRow, int]:
        """The row of a value that was read from this file, and the column that it had then."""
        line, column = span.source.position(span.start)
        return self._by_line[line], column - 1

    def set(self, row: TableRow, column: int, text: str) -> None:
        text = trimmed(tidy(text))
        if text != "".join(row.cells[column : column + 1]):
            _widen(row, column + 1)
            row.cells[column], row.typed = text, None
            row.changed.add(row.places[column])

    def add_row(self, cells: Sequence[str], after: TableRow | None = None) -> TableRow:
        """By default, at the end."""
        row = TableRow([], [])
        # Some programs end every row but the header with a separator, and then no row may lack it.
        _widen(row, max(len(self.header.cells), min((len(other.cells) for other in self._rows[1:3]), default=0)))
        for column, text in enumerate(cells):
            self.set(row, column, text)
        self._rows.insert(self._rows.index(after) + 1 if after else len(self._rows), row)
        return row

    def copy_row(self, row: TableRow, after: TableRow) -> TableRow:
        copy = TableRow(list(row.cells), [None] * len(row.cells))
        if row.extent and not row.changed and None not in row.places:
            copy.typed = self._text[slice(*row.extent)]
        self._rows.insert(self._rows.index(after) + 1, copy)
        return copy

    def remove_row(self, row: TableRow) -> None:
        row.is_removed = True

    def add_column(self, name: str, at: int | None = None) -> int:
        """By default, after the last. Gives its number."""
        if self._separator == NO_SEPARATOR:
            self._separator = self._unused_separator()
        at = len(self.header.cells) if at is None else at
        _widen(self.header, at)
        # A row that repeats the header is no card only for as long as it does.
        headers = [row for row in self._rows if row.cells == self.header.cells and len(row.cells) > 1] or [self.header]
        for row in self._rows:
            if len(row.cells) >= at:
                row.cells.insert(at, "")
                row.places.insert(at, None)
                row.typed = None
        for row in headers:
            self.set(row, at, name)
        return at

    def change(self) -> Change:
        change = self._file.edited(self._edits())
        wanted = [_filled(row.cells) for row in self._rows if any(row.cells) and not row.is_removed]
        with suppress(Fault):
            _, grid, _ = split_rows(source := self._file.read_back(change), self._is_header)
            encoding = self._file.encoding
            looks_garbled = find_garble(source.text, encoding) and not find_garble(self._text, encoding)
            if [raw.cells for raw in grid.rows] == self._title + wanted and not looks_garbled:
                return change
        message = "this table would not read back as it is meant, so it is left alone"
        raise self._refusal(message, 'save it from your spreadsheet as "CSV UTF-8"; or make the change by hand')

    def _edits(self) -> Iterator[Edit]:
        """A row comes and goes with the line end before it, so a file that ends without one still does."""
        end = 0
        for row in self._rows:
            if row.extent is None:
                if not row.is_removed:
                    yield Edit(end, end, "\n" + (row.typed or self._separator.join(map(self._written, row.cells))))
                continue
            start, end = row.extent
            if row.is_removed:
                yield Edit(start - 1, end, "")
            else:
                yield from self._cell_edits(row, start)

    def _cell_edits(self, row: TableRow, at: int) -> Iterator[Edit]:
        follows_old = False
        for text, place in zip(row.cells, row.places, strict=True):
            if place is None:
                written = self._written(text)
                yield Edit(at, at, self._separator + written if follows_old else written + self._separator)
                continue
            (start, at), follows_old = place, True
            if place in row.changed:
                old = self._text[start:at]
                written = self._written(text, self._is_in_quotes(start, at))
                # Spaces that line the columns up stay, but none may follow a closing quote.
                end = at if written.startswith('"') or not old.strip() else start + len(old.rstrip(" "))
                yield Edit(at - len(old.lstrip(" ")), end, written)

    def _written(self, text: str, in_quotes: bool | None = None) -> str:
        guard = formula_guard(text)
        if not self._quoted:
            return guard + text
        separators = ",;\t|" if self._separator == NO_SEPARATOR else self._separator
        in_quotes = self._quotes_all if in_quotes is None else in_quotes
        if in_quotes or guard or any(character in text for character in f'"\n{separators}'):
            return '"' + guard + text.replace('"', '""') + '"'
        return text

    def _is_in_quotes(self, start: int, end: int) -> bool:
        return self._quoted and self._text[start:end].lstrip(" ").startswith('"')

    def _unused_separator(self) -> str:
        """A table of one column may hold commas outside quotes."""
        places = (place for row in self._rows for place in row.places if place and not self._is_in_quotes(*place))
        bare = "".join(self._text[start:end] for start, end in places)
        for separator in "\t,;|" if self._file.path.suffix.lower() == ".tsv" else ",;\t|":
            if separator not in bare:
                return separator
        raise self._refusal("this table's text holds every separator", "add the column in your spreadsheet")

    def _refusal(self, message: str, hint: str) -> Fault:
        return Fault("cannot-edit", message, hint, self._file.source.start)


def formula_guard(text: str) -> str:
    """To put before a cell. Reading drops the space, and no spreadsheet takes what starts with one for a formula."""
    return " " if _FORMULA.match(text) else ""


def _cell_pattern(separator: str, quoted: bool) -> re.Pattern[str]:
    plain = rf"[^\n{re.escape(separator)}]*"
    return re.compile(rf' *"(?:[^"]|"")*+"|{plain}' if quoted else plain)


def _widen(row: TableRow, width: int) -> None:
    row.places += [None] * (width - len(row.cells))
    row.cells += [""] * (width - len(row.cells))


def _filled(cells: Sequence[str]) -> Mapping[int, str]:
    return {column: text for column, text in enumerate(cells) if text}
