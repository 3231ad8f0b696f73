"""The fields that a layout declares: what each of its cards must hold."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from .._model.diagnostic import Report, quote
from .._model.source import Node, Text
from .._read.schema import ANYTHING, BOOLEAN, RANGE, TEXT, Key, Kind, as_entries, choice, list_of, read_keys

# Keys that any card may have, and names that any expression may use.
CARD_KEYS = ("id", "copies", "note")
BUILT_IN_NAMES = ("game", "facts", "strings", "decks", "ranks", "card", "loop")
# Jinja2 would read these as its own words, not as a field.
_KEYWORDS = ("and", "or", "not", "in", "is", "if", "else", "true", "false", "none", "self")


class Field(NamedTuple):
    name: Text
    type: str = "text"
    optional: bool = False
    default: Node | None = None
    one_of: Sequence[Text] | None = None
    length: tuple[int, int] | None = None
    parts: "Mapping[str, Field] | None" = None
    unique: bool = False
    translation: str = "translate"
    description: str = ""

    @property
    def is_required(self) -> bool:
        return not (self.optional or self.default is not None or (self.length and self.length[0] == 0))


def card_keys(fields: Collection[str]) -> tuple[str, ...]:
    """A layout's own field comes before `allow`."""
    return CARD_KEYS if "allow" in map(str.casefold, fields) else (*CARD_KEYS, "allow")


def is_translated(field: Field) -> bool:
    if field.translation == "keep":
        return False
    if field.parts is not None:
        return any(map(is_translated, field.parts.values()))
    return field.type in ("text", "markdown") and field.one_of is None


def name_problem(name: str, taken: Sequence[str]) -> str | None:
    if not re.fullmatch(r"[^\W\d]\w*", name):
        return "use letters, digits and _, and start with a letter"
    if name.casefold() in (*taken, *_KEYWORDS):
        return f"{name} is a built-in name; choose another, such as my_{name}"
    return None


def _read_fields(node: Node, report: Report, taken: Sequence[str]) -> dict[str, Field]:
    fields = {}
    for name, declared in as_entries(node).items():
        if problem := name_problem(name, taken):
            report.error("bad-name", f"a field cannot be called {quote(name)}", name.span, problem)
        with report.catching(declared.span):
            values = read_keys(declared, FIELD_KEYS, report, "a field")
            if "parts" in values and (clash := values.keys() & {"type", "one_of"}):
                message = f"a field with parts cannot also have {min(clash)}"
                report.error("conflicting-keys", message, name.span, "move that key into one of the parts")
            fields[str(name)] = Field(name, **values)
    return fields


FIELDS = Kind(lambda node, report: _read_fields(node, report, CARD_KEYS + BUILT_IN_NAMES), {"type": "object"})
FIELD_KEYS = {
    "type": Key(
        choice(["text", "markdown", "number", "boolean", "color", "image"]), "what the value is; text by default"
    ),
    "optional": Key(BOOLEAN, "whether a card may leave the field out"),
    "default": Key(ANYTHING, "the value for a card that leaves the field out"),
    "one_of": Key(list_of(TEXT), "the only values allowed"),
    "length": Key(RANGE, "makes the field a list of so many entries, such as 6 or 2-7"),
    "parts": Key(
        Kind(lambda node, report: _read_fields(node, report, ()), {"type": "object"}),
        "each entry's own fields, declared the same way",
    ),
    "unique": Key(BOOLEAN, "no value may occur twice in the deck, whatever its case"),
    "translation": Key(choice(["translate", "keep"]), "keep takes the value from the source language"),
    "description": Key(TEXT, "what the field is for; shown in errors and editors"),
}
