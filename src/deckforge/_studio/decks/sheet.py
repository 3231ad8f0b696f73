"""What both kinds of deck file look like to the page."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from ..._edit.changes import Change
from ..._edit.yaml_editor import bare
from ..._edit.yaml_patch import Way
from ..._model.source import Span, Text
from ..._project.fields import Field
from ..._project.table.columns import singular
from ..._read.files import tidy

# A text, or lists and dicts of texts.
Value: TypeAlias = Any
# By column's key.
Cells: TypeAlias = Mapping[str, Value]

CARD_FIELDS = {
    "copies": Field(Text("copies"), "number", default=Text("1"), description="how many to print; 0 leaves it out"),
    "id": Field(Text("id"), optional=True, description="a short name that translations and the rules know it by"),
    "note": Field(Text("note"), optional=True, description="for you and your translators; it is never printed"),
}


class Column(NamedTuple):
    # From the card: a field's name, then places in lists from 0 and names of parts.
    way: Way
    # Of the cell itself: that of a list's entry is no list.
    field: Field
    # A spreadsheet's own, which no field reads.
    is_unused: bool = False
    # What its spreadsheet calls it.
    header: str = ""

    @property
    def key(self) -> str:
        return ".".join(map(str, self.way))

    @property
    def label(self) -> str:
        """Word 3, or Term 2."""
        *_, name = (step for step in self.way if isinstance(step, str))
        numbers = ".".join(str(step + 1) for step in self.way if isinstance(step, int))
        return f"{singular(name) if isinstance(self.way[-1], int) else name} {numbers}".strip()

    def as_json(self) -> dict[str, Any]:
        return {
            "key": self.key,
            "label": self.header or self.label,
            "field": field_as_json(self.field),
            "is_unused": self.is_unused,
        }


class Cell(NamedTuple):
    row: int
    # None for the whole card.
    key: str | None
    # Within the cell's value.
    way: Way = ()


class Sheet(ABC):
    path: Path
    data: bytes
    columns: Sequence[Column]
    # The code page of a file that is not Unicode.
    code_page = ""
    # Of each card.
    spans: Sequence[Span]

    def __len__(self) -> int:
        return len(self.spans)

    @abstractmethod
    def row(self, index: int) -> list[Value]:
        """A value for each column."""

    @abstractmethod
    def cell_at(self, line: int, column: int) -> Cell | None:
        """For a position in the file, as a fault or a tag gives it."""

    @abstractmethod
    def filled(self, rows: Mapping[int, Cells]) -> Change:
        """Rows beyond the last are added, in order."""

    @abstractmethod
    def arranged(self, order: Sequence[int]) -> Change:
        """Each row as often as it is listed. A copy gets an id of its own."""

    def holds(self, index: int, cells: Cells) -> bool:
        if not 0 <= index < len(self):
            return False
        pairs = zip(self.columns, self.row(index), strict=True)
        return all([*words_in(value)] == [*words_in(cells.get(column.key, ""))] for column, value in pairs)

    def ids(self) -> list[str]:
        """One for each row, if the deck has any."""
        at = next((at for at, column in enumerate(self.columns) if column.way == ("id",)), None)
        found = [] if at is None else [str(self.row(index)[at]) for index in range(len(self))]
        return found if any(found) else []

    def ids_of_copies(self, order: Sequence[int]) -> dict[int, str]:
        """By place in the order."""
        ids, met, new = self.ids(), set(), {}
        taken = set(ids)
        for at, index in enumerate(order):
            if index in met and ids and ids[index]:
                new[at] = unused_id(ids[index], taken, 2)
            met.add(index)
        return new


def unused_id(stem: str, taken: set[str], number: int) -> str:
    while (name := f"{stem}-{number}") in taken:
        number += 1
    taken.add(name)
    return name


def words_in(value: Value) -> Iterator[str]:
    """As they would be read back."""
    if isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from words_in(part)
    else:
        yield from tidy(str(value)).split()


def entry_of(field: Field) -> Field:
    return field._replace(length=None, default=None, optional=not field.is_required)


def field_as_json(field: Field) -> dict[str, Any]:
    return {
        "name": field.name,
        "type": field.type,
        "optional": not field.is_required,
        "default": None if field.default is None else bare(field.default),
        "one_of": field.one_of,
        "length": field.length,
        "parts": field.parts and [field_as_json(part) for part in field.parts.values()],
        "description": field.description,
    }
