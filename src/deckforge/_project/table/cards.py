"""A spreadsheet's rows as the same nodes that a YAML deck gives, so that all checks are shared."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import TypeAlias

from ..._model.diagnostic import Fault, Report, Unreadable, quote
from ..._model.source import Entries, FormattedNumber, Items, Node, Span, Text
from ..._read.table.file import read_table
from ..._read.table.grid import Row, Table
from ..fields import Field
from ..game import DeckSpec
from .columns import Address, header_for
from .header_row import HeaderRow

_AMBIGUOUS = re.compile(r"[-+−]?[1-9]\d{0,2}([.,])\d{3}")
_DECIMAL_COMMA = re.compile(r"[-+−]?\d+,\d+")
_WHOLE = re.compile(r"(\d+)[.,]0{1,2}")
_TOTAL = re.compile(r"(?:(?:grand )?total[es]?|totaal|sum(?:a|me|ma)?|gesamt|合計|итого):?", re.IGNORECASE)
Getter: TypeAlias = Callable[[Row], Node]


def read_deck_table(
    path: Path, deck: DeckSpec, header: HeaderRow, language: str, report: Report, data: bytes | None = None
) -> Table | None:
    """The sheet that game.yaml chooses for the deck, in the encoding that it names."""
    return read_table(
        path,
        report,
        header.knows,
        language=language,
        name=deck.sheet,
        namesake=deck.name if deck.file else None,
        encoding=deck.encoding,
        data=data,
    )


def read_table_cards(
    path: Path,
    deck: DeckSpec,
    fields: Mapping[str, Field],
    language: str,
    report: Report,
    beside: str | None = None,
    data: bytes | None = None,
) -> Items | None:
    """`beside` is the translation to read from a sheet that is in `language`."""
    errors = report.errors
    header = HeaderRow(deck, fields, report, beside or language, is_shared=bool(beside))
    if report.errors > errors:
        return None
    table = read_deck_table(path, deck, header, language, report, data)
    if table is None:
        return None
    places = header.place_columns(table)
    if not table.rows:
        raise Fault("empty-deck", "this deck has no cards", "add a row for each below the header", table.header.span)
    _doubt_total(table.rows, report)
    card = _Getters(table, places).record(header.fields, ())
    return Items.at([card(row) for row in table.rows], table.header.span)


def is_total(cells: Sequence[str]) -> bool:
    label, *figures = [str(cell) for cell in cells if cell] or [""]
    return bool(_TOTAL.fullmatch(label) and figures) and all(figure[-1].isdigit() for figure in figures)


def _doubt_total(rows: list[Row], report: Report) -> None:
    if is_total(rows[-1].cells):
        hint = "delete the row, or move it to another sheet"
        report.warning("total-row", "this looks like a sum, but is read as a card", rows[-1].span, hint)


class _Getters:
    """Works out once which cells make each field, since a deck may have 100,000 rows."""

    def __init__(self, table: Table, places: Mapping[Address, int]) -> None:
        self._table = table
        self._places = places
        self._branches = {address[:end] for address in places for end in range(1, len(address) + 1)}
        # One for each field: a list that lacks all its columns is one fault.
        self._faults: dict[str | int, Fault] = {}

    def record(self, fields: Mapping[str, Field], above: Address) -> Getter:
        getters = [
            (Text.at(name, self._header_span((*above, name))), self._field(field, (*above, name)))
            for name, field in fields.items()
            if (*above, name) in self._branches or field.is_required
        ]

        def get(row: Row) -> Node:
            entries = Entries({key: getter(row) for key, getter in getters})
            entries.span = row.span
            return entries

        return get

    def _field(self, field: Field, address: Address) -> Getter:
        if not field.length:
            return self._entry(field, address)
        if address in self._places:
            index, convert = self._places[address], self._converter(field, address)
            return lambda row: _lines(row.cells[index], convert)
        numbers = {int(branch[-1]) for branch in self._branches if branch[:-1] == address}
        if not numbers:
            return self._missing(address, field)
        least, first = field.length[0], min(*numbers, 1)
        # The first entry that lacks its columns stands for all the others.
        gap = next(number for number in count(first) if number not in numbers)
        if gap < max(*numbers, least + first):
            numbers.add(gap)
        getters = [self._entry(field, (*address, number)) for number in sorted(numbers)]

        def get(row: Row) -> Node:
            entries = Items([getter(row) for getter in getters])
            entries.span = row.span
            if type(entries[-1]) is not Text or not entries[-1]:
                _drop_blank_end(entries, least)
            return entries

        return get

    def _entry(self, field: Field, address: Address) -> Getter:
        if address not in self._branches:
            return self._missing(address, field)
        if field.parts is not None:
            return self.record(field.parts, address)
        index, convert = self._places[address], self._converter(field, address)
        if convert is None:
            return lambda row: row.cells[index]
        return lambda row: convert(row.cells[index])

    def _converter(self, field: Field, address: Address) -> Callable[[Text], Text] | None:
        if address == ("copies",):
            return _copies
        return (lambda cell: _number(cell, self._table.decimal_point)) if field.type == "number" else None

    def _missing(self, address: Address, field: Field) -> Getter:
        """Not reported here: a translation needs no column for what it keeps from the source."""
        span = self._table.header.span
        example = header_for(_first_address(field, address))
        hint = f"add a column {quote(example)}, or say which of yours stands for it with columns in game.yaml"
        fault = Fault("missing-column", f"there is no column for {quote(header_for(address))}", hint, span)
        cell = Unreadable.in_place_of(Text.at("", span), self._faults.setdefault(address[0], fault))
        return lambda _: cell

    def _header_span(self, address: Address) -> Span:
        header = self._table.header
        return header.cells[self._places[address]].span if address in self._places else header.span


def _first_address(field: Field, address: Address) -> Address:
    if field.length and isinstance(address[-1], str):
        address = (*address, 1)
    return next((_first_address(part, (*address, name)) for name, part in (field.parts or {}).items()), address)


def _is_blank(node: Node) -> bool:
    if isinstance(node, Unreadable):
        return node.fault.code == "missing-column"
    if isinstance(node, Text):
        return not node
    return all(map(_is_blank, node.values() if isinstance(node, Entries) else node))


def _drop_blank_end(entries: Items, least: int) -> None:
    """A row may stop short of the last column. Those that it must fill stay, so that an error can name their cell."""
    filled = len(entries)
    while filled and _is_blank(entries[filled - 1]):
        filled -= 1
    del entries[max(filled, least) if filled else 0 :]


def _lines(cell: Text, convert: Callable[[Text], Text] | None) -> Node:
    if isinstance(cell, Unreadable):
        return cell
    lines = [Text.at(line.strip(), cell.span) for line in cell.split("\n") if line.strip()] if "\n" in cell else [cell]
    return Items.at([convert(line) if convert else line for line in lines if line], cell.span)


def _copies(cell: Text) -> Text:
    if isinstance(cell, FormattedNumber):
        return Text.at(cell.digits, cell.span)
    whole = _WHOLE.fullmatch(cell) if type(cell) is Text else None
    return Text.at(whole[1], cell.span) if whole else cell


def _number(cell: Text, decimal_point: bool) -> Text:
    if type(cell) is not Text:
        return cell
    if (match := _AMBIGUOUS.fullmatch(cell)) and (match[1] == "," or not decimal_point):
        grouped, fraction = cell.replace(match[1], ""), cell.replace(",", ".")
        message = f"{quote(cell)} could be {grouped} or {fraction}"
        return Unreadable.in_place_of(cell, Fault("bad-value", message, f"write {grouped}, or {fraction}0"))
    return Text.at(cell.replace(",", "."), cell.span) if _DECIMAL_COMMA.fullmatch(cell) else cell
