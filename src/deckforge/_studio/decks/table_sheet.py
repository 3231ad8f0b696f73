"""A spreadsheet's deck: its own columns in its own order, and then those that it could have."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from ..._edit.changes import Change, changed_meanwhile, content
from ..._edit.table_editor import TableEditor, TableRow, formula_guard
from ..._edit.text_file import TextFile
from ..._edit.yaml_order import longest_rising
from ..._edit.yaml_patch import Way
from ..._model.diagnostic import Report
from ..._model.source import Text
from ..._project.fields import Field
from ..._project.game import DeckSpec
from ..._project.table.cards import read_deck_table
from ..._project.table.columns import Address, header_for
from ..._project.table.header_row import HeaderRow
from ..._read.code_pages import code_page_of
from ..._read.files import encoding_of, is_unicode
from ..._read.table import WORKBOOK_SUFFIXES
from ..refusal import Refusal, first_error
from .sheet import CARD_FIELDS, Cell, Cells, Column, Sheet, Value, entry_of

_MOST_OFFERED = 12


class TableSheet(Sheet):
    def __init__(self, path: Path, data: bytes, deck: DeckSpec, fields: Mapping[str, Field], language: str) -> None:
        self.path, self.data = path, data
        self._code_page = deck.encoding or code_page_of(language, data)
        self._header = HeaderRow(deck, fields, report := Report())
        self._fields = {**fields, **CARD_FIELDS}
        table = read_deck_table(path, deck, self._header, language, report, data)
        if table is None:
            raise first_error(report)
        if path.suffix.lower() in WORKBOOK_SUFFIXES and content(path) != data:
            raise changed_meanwhile(path)
        self._table = table
        if path.suffix.lower() not in WORKBOOK_SUFFIXES and not is_unicode(found := encoding_of(data, self._code_page)):
            self.code_page = found
        places = self._header.place_columns(table)
        addresses = {index: address for address, index in places.items()}
        own = [
            self._column(addresses[index])._replace(header=header)
            if index in addresses
            else Column(("", index), Field(Text(header), optional=True), is_unused=True, header=header)
            for index, header in enumerate(table.header.cells)
        ]
        self._lacking = {self._column(one).key: one for one in lacking(self._fields, (), places)}
        self.columns = [*own, *map(self._column, self._lacking.values())]
        self._rows_by_line = {row.span.line: index for index, row in enumerate(table.rows)}
        self.spans = [row.span for row in table.rows]

    def row(self, index: int) -> list[Value]:
        cells = [*map(str, self._table.rows[index].cells), *[""] * len(self._lacking)]
        pairs = zip(self.columns, cells, strict=True)
        return [[*filter(None, map(str.strip, cell.split("\n")))] if one.field.length else cell for one, cell in pairs]

    def cell_at(self, line: int, column: int) -> Cell | None:
        if (index := self._rows_by_line.get(line)) is None:
            return None
        cells = zip(self.columns, self._table.rows[index].cells, strict=False)
        return Cell(
            index, next((one.key for one, cell in cells if cell.source.position(cell.start)[1] == column), None)
        )

    def filled(self, rows: Mapping[int, Cells]) -> Change:
        editor = self._editor()
        own = zip(self.columns, self._table.header.cells, strict=False)
        places = {column.key: editor.find(header.span)[1] for column, header in own}
        # A column with no header may lie beyond the header's end.
        width = max(len(row.cells) for row in (editor.header, *editor.rows))
        is_ragged = any(cell for row in editor.rows for cell in row.cells[len(editor.header.cells) :])
        for key, address in self._lacking.items():
            if any(_as_text(cells.get(key, "")) for cells in rows.values()):
                places[key] = editor.add_column(header_for(address), width if is_ragged else None)
                width += 1
        for index, cells in sorted(rows.items()):
            row = self._row_in(editor, index) if index < len(self) else editor.add_row([])
            for key in cells.keys() & places.keys():
                editor.set(row, places[key], _as_text(cells[key]))
        return editor.change()

    def arranged(self, order: Sequence[int]) -> Change:
        editor = self._editor()
        rows = [self._row_in(editor, index) for index in range(len(self))]
        staying, ids, last = longest_rising(order), self.ids_of_copies(order), editor.header
        for at, index in enumerate(order):
            last = rows[index] if at in staying else editor.copy_row(rows[index], last)
            if at in ids:
                header = self._table.header.cells[[column.way for column in self.columns].index(("id",))]
                editor.set(last, editor.find(header.span)[1], ids[at])
        for index in set(range(len(self))) - {order[at] for at in staying}:
            editor.remove_row(rows[index])
        return editor.change()

    def as_csv(self) -> bytes:
        """Each cell as it is shown. Excel takes a file for UTF-8 only if it has the mark."""
        text = io.StringIO()
        rows = (self._table.header, *self._table.rows)
        csv.writer(text, lineterminator="\n").writerows([formula_guard(one) + one for one in row.cells] for row in rows)
        return text.getvalue().encode("utf-8-sig")

    def _editor(self) -> TableEditor:
        if self.path.suffix.lower() in WORKBOOK_SUFFIXES:
            message = f"{self.path.name} is a workbook, which the studio never changes"
            raise Refusal(message, "edit it in your spreadsheet program, or make a CSV copy under Cards")
        return TableEditor(TextFile(self.path, self.data, self._code_page), self._header.knows)

    def _row_in(self, editor: TableEditor, index: int) -> TableRow:
        return editor.find(self._table.rows[index].span)[0]

    def _column(self, address: Address) -> Column:
        field = self._fields[str(address[0])]
        for step in address[1:]:
            if isinstance(step, int):
                is_spare = bool(field.length and step > field.length[0])
                field = entry_of(field)._replace(optional=is_spare or not field.is_required)
            else:
                part = (field.parts or {})[step]
                field = part._replace(optional=part.optional or field.optional)
        way: Way = tuple(step - 1 if isinstance(step, int) else step for step in address)
        return Column(way, field)


def lacking(fields: Mapping[str, Field], above: Address, places: Mapping[Address, int]) -> Iterator[Address]:
    """Of a list, the entries that it must have, and the next."""
    for name, field in fields.items():
        address = (*above, str(name))
        if address in places:
            continue
        entries: list[Address] = [address]
        if field.length:
            least, most = field.length
            last = max((int(one[len(address)]) for one in places if one[: len(address)] == address), default=0)
            count = min(max(min(least, _MOST_OFFERED), last + 1), most)
            entries = [(*address, number) for number in range(1, count + 1)]
        for entry in entries:
            if field.parts:
                yield from lacking(field.parts, entry, places)
            elif entry not in places:
                yield entry


def _as_text(value: Value) -> str:
    return "\n".join(filter(None, map(_as_text, value))) if isinstance(value, list) else str(value).strip()
