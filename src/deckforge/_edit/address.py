"""The way from the top of a YAML file to a value: by key, by position in a list, or by a match."""

from typing import NamedTuple, Self, TypeAlias


class Match(NamedTuple):
    """In a list, the entry whose key has this value; the `nth` such, from 0."""

    key: str
    value: str
    nth: int = 0
    # The source's note on that entry.
    note: str = ""


class Exact(str):
    """A key in which capitals and small letters differ, such as a symbol's sign."""


class Commented(str):
    """A key, with the comment that it has in the source."""

    note: str

    def __new__(cls, key: str, note: str) -> Self:
        value = super().__new__(cls, key)
        value.note = note
        return value


Address: TypeAlias = tuple[str | int | Match, ...]
