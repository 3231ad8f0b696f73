"""Where a value came from, and values that remember it."""

import re
from bisect import bisect_right
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self, TypeAlias
from weakref import WeakValueDictionary

# By id(), which is the same in a fork of this process: so a span can come back from one without its file's text.
open_sources: "WeakValueDictionary[int, Source]" = WeakValueDictionary()


class Source:
    """The text of one file. Its lines end in a line feed, whatever the file used."""

    def __init__(self, path: Path, text: str = "") -> None:
        self.path = path
        self.text = text
        open_sources[id(self)] = self

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(line_end.end() for line_end in re.finditer("\n", self.text))]

    def position(self, offset: int) -> tuple[int, int]:
        """Line and column, both from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def offset(self, line: int) -> int:
        return self._line_starts[min(line, len(self._line_starts)) - 1]

    def line(self, number: int) -> str:
        start = self.offset(number)
        end = self.text.find("\n", start)
        return self.text[start:] if end < 0 else self.text[start:end]

    def place(self, span: "Span") -> str:
        """What a line number cannot say of a position, such as a spreadsheet's cell."""
        return ""

    @property
    def start(self) -> "Span":
        return Span(self, 0, 0)


class Span(NamedTuple):
    source: Source
    start: int
    end: int

    @property
    def line(self) -> int:
        return self.source.position(self.start)[0]

    @property
    def where(self) -> str:
        """For a message about another place in the same file: "on line 3", or "in row 3, column B"."""
        place = self.source.place(self)
        return f"in {place}" if place else f"on line {self.line}"

    def __str__(self) -> str:
        path, place = display_path(self.source.path), self.source.place(self)
        return f"{path}, {place}" if place else f"{path}:{self.line}"


# The position of a value that an expression made up.
NOWHERE = Source(Path()).start


def display_path(path: Path) -> str:
    """A path as the user would type it from the current folder."""
    try:
        return path.absolute().relative_to(Path.cwd()).as_posix()
    except (ValueError, OSError):
        return path.as_posix()


class Text(str):
    """A string exactly as typed. It keeps its position through expressions, so any stage can point at it."""

    # Three slots and no Span object: a large deck holds a million of these.
    __slots__ = ("end", "source", "start")
    source: Source
    start: int
    end: int

    @classmethod
    def at(cls, text: str, span: Span) -> Self:
        value = cls(text)
        value.source, value.start, value.end = span
        return value

    @property
    def span(self) -> Span:
        return Span(self.source, self.start, self.end)


class Markdown(Text):
    """The value of a markdown field: the only card data in which * and :icon: mean something."""

    __slots__ = ()


class FormattedNumber(Text):
    """A number as a spreadsheet shows it, such as 25% or 007."""

    __slots__ = ("digits",)
    # The number itself: 0.25 or 7.
    digits: str


class TypedInt(int):
    """A number that prints as it was typed: +2 keeps its sign."""

    typed: Text

    def __str__(self) -> str:
        return self.typed


class TypedFloat(float):
    typed: Text

    def __str__(self) -> str:
        return self.typed


class Items(list["Node"]):
    __slots__ = ("span",)
    span: Span

    @classmethod
    def at(cls, items: "list[Node]", span: Span) -> Self:
        value = cls(items)
        value.span = span
        return value


class Entries(dict[Text, "Node"]):
    __slots__ = ("span",)
    span: Span

    @classmethod
    def at(cls, entries: "dict[Text, Node]", span: Span) -> Self:
        value = cls(entries)
        value.span = span
        return value


class Incomplete(Entries):
    """A mapping that lost a key to a fault which has had its error. That key may be the one that seems missing."""

    __slots__ = ()


Node: TypeAlias = Text | Items | Entries
