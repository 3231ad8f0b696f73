"""Mends the cells that would be errors, in a copy of the sheet, and writes that copy."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from hashlib import sha256
from io import StringIO

from .._model.diagnostic import Unreadable
from .._project.table.cards import is_total
from .deck import Deck, count_in
from .sheets import Column, Sheet
from .words import listed, slug, unused

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd-\uffff]")
# Below the most that a layout takes in one text.
_LONGEST = 15_000


def drop_other_rows(sheet: Sheet) -> None:
    """Before the columns are judged, since these rows are like no card."""
    rows = list(zip(*(column.values for column in sheet.columns), strict=True))
    headings = {
        index
        for index, row in enumerate(rows)
        if any(isinstance(cell, Unreadable) and cell.fault.code == "table-cells" for cell in row)
        and sum(bool(cell) and not isinstance(cell, Unreadable) for cell in row) <= 1
    }
    if len(headings) < len(rows):
        sheet.drop_rows(headings, "a heading across merged cells")
    if len(sheet.numbers) > 1 and is_total([column.values[-1] for column in sheet.columns]):
        sheet.drop_rows({len(sheet.numbers) - 1}, "a sum")


def mend(deck: Deck) -> None:
    sheet = deck.sheet
    used = list(deck.fields.values())
    _change(sheet, used, _readable, "emptied {}: an error, a date or a formula with no result")
    _change(sheet, sheet.columns, lambda cell: _CONTROL.sub("", cell), "removed lost or control characters from {}")
    _change(sheet, sheet.columns, lambda cell: cell[:_LONGEST], f"cut {{}} to {_LONGEST:,} characters")
    if copies := deck.fields.get("copies"):
        _change(sheet, [copies], _whole, "made a whole number of copies in {}")
    printed = [column for name, column in deck.fields.items() if name not in ("copies", "id", "color")]
    blank = {index for index in range(len(sheet.numbers)) if not any(column.values[index] for column in printed)}
    if len(blank) < len(sheet.numbers):
        sheet.drop_rows(blank, "nothing to print")


def _readable(cell: str) -> str:
    """A number in a format that we cannot print keeps its digits."""
    return (str(cell) if cell[-1:].isdigit() else "") if isinstance(cell, Unreadable) else cell


def _whole(cell: str) -> str:
    digits = getattr(cell, "digits", cell)
    if not digits or re.fullmatch("[0-9]{1,5}", digits):
        return cell
    if (count := count_in(digits)) is not None:
        return str(count)
    # Such as "3 (2 promos)".
    return first[0] if (first := re.match(r"[0-9]{1,3}(?![0-9.,/:-])", digits)) else "1"


def _change(sheet: Sheet, columns: list[Column], change: Callable[[str], str], message: str) -> None:
    cells = []
    for column in columns:
        for index, old in enumerate(column.values):
            new = change(old)
            if new != old or (change is _readable and new is not old):
                column.values[index] = new
                cells.append(sheet.cell(column, index))
    if cells:
        sheet.repairs.append(message.format(listed(cells)))


def add_ids(deck: Deck) -> None:
    """From a card's own words, never its place, so that they hold when cards are added or moved."""
    if "id" in deck.fields:
        return
    sheet = deck.sheet
    worded = [deck.fields[name] for name in ("name", "text", "picture", *deck.fields) if name in deck.fields]
    rows = ["\n".join(row) for row in zip(*(column.values for column in sheet.columns), strict=True)]
    stems = [_stem(next((c.values[index] for c in worded if c.values[index]), "")) for index in range(len(rows))]
    uses = Counter(stems)
    met: Counter[str] = Counter()
    ids = []
    for stem, row in zip(stems, rows, strict=True):
        met[row] += 1
        digest = sha256(f"{met[row]} {row}".encode()).hexdigest()[:8]
        ids.append(stem if stem and uses[stem] == 1 else f"{stem or 'card'}-{digest}")
    deck.fields["id"] = Column(unused("id", (column.header for column in sheet.columns), " "), ids)
    sheet.columns.insert(0, deck.fields["id"])


def _stem(text: str) -> str:
    """ASCII, since ids are typed in commands and name files."""
    words = slug(re.sub(r"\.\w{3,4}$", "", text)).split("-")[:4]
    stem = "-".join(word for word in words if word.isascii())
    return stem if re.search("[a-z]{2}", stem) else ""


def as_csv(deck: Deck) -> bytes:
    """With a byte-order mark, by which Excel knows UTF-8."""
    copies = deck.fields.get("copies")
    columns = [
        [column.header, *(getattr(cell, "digits", cell) if column is copies else cell for cell in column.values)]
        for column in deck.sheet.columns
    ]
    text = StringIO()
    for row in zip(*columns, strict=True):
        # Reading drops the space, and no spreadsheet takes a cell that starts with one for a formula.
        cells = [f" {cell}" if cell.startswith(("=", "+", "-", "@")) else cell for cell in row]
        # Quotes keep a guard's space, and a lone column's commas.
        is_delicate = len(cells) == 1 or any(cell.startswith(" ") for cell in cells)
        csv.writer(text, quoting=csv.QUOTE_ALL if is_delicate else csv.QUOTE_MINIMAL).writerow(cells)
    return text.getvalue().encode("utf-8-sig")
