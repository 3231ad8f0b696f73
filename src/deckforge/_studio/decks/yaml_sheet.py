"""A YAML deck. A short list of fixed length is spread over columns; any other is one cell."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any

from ..._edit.changes import Change
from ..._edit.text_file import TextFile
from ..._edit.yaml_editor import bare
from ..._edit.yaml_order import New
from ..._edit.yaml_patch import Way, YamlPatch, node_at
from ..._edit.yaml_writer import Unquoted
from ..._model.source import Entries, Items, Node, Text
from ..._project.fields import Field
from ..refusal import Refusal
from .sheet import CARD_FIELDS, Cell, Cells, Column, Sheet, Value, entry_of, words_in

_MOST_SPREAD = 12
# Taking a key out means reading the file again. Beyond so many at once, they stay, empty.
_MOST_REMOVALS = 12
_NUMBER_OR_TRUTH = re.compile(r"[-+]?\d+(\.\d+)?|true|false")


class YamlSheet(Sheet):
    def __init__(self, file: TextFile, fields: Mapping[str, Field]) -> None:
        self.path, self.data = file.path, file.data or b""
        self._file = file
        self._fields = {**fields, **CARD_FIELDS}
        self._root = YamlPatch(file).root
        cards = node_at(self._root, ("cards",))
        if not isinstance(self._root, Entries) or (cards and not isinstance(cards, Items)):
            raise Refusal(f"{self.path.name} holds no list of cards", "mend the error that is listed below")
        self._cards = cards if isinstance(cards, Items) else []
        self.columns = [column for field in self._fields.values() for column in self._columns_of(field)]
        self.spans = [card.span for card in self._cards]

    def row(self, index: int) -> list[Value]:
        card = {name: _shown(node_at(self._cards[index], (name,)), field) for name, field in self._fields.items()}
        return [_value_at(card, column.way) for column in self.columns]

    def cell_at(self, line: int, column: int) -> Cell | None:
        offset = self._file.source.offset(line) + column - 1
        index = bisect_right(self._cards, offset, key=lambda card: card.span.start) - 1
        if index < 0 or offset > self._cards[index].span.end:
            return None
        way = tuple(way_to(self._cards[index], offset))
        folded = [str(step).casefold() for step in way]
        for one in self.columns if way else ():
            if all(str(step).casefold() == other for step, other in zip(one.way, folded, strict=False)):
                return Cell(index, one.key, way[len(one.way) :])
        return Cell(index, None)

    def filled(self, rows: Mapping[int, Cells]) -> Change:
        patch, puts, removals, added = YamlPatch(self._file, self._root), [], [], []
        for index, cells in sorted(rows.items()):
            card = self._cards[index] if index < len(self) else None
            values = dict(self._values(card, cells))
            if card is None:
                added.append(New(self.new_card(values)))
            for name, value in values.items() if card is not None else ():
                if any(words_in(value)) or self._fields[name].is_required:
                    puts.append((("cards", index, name), value))
                elif node_at(card, (name,)) is not None:
                    removals.append(("cards", index, name))
        if len(removals) > _MOST_REMOVALS:
            puts, removals = [*puts, *((way, "") for way in removals)], []
        if puts:
            patch.put_all(puts)
        for way in removals:
            patch.remove(way)
        if added:
            patch.arrange(("cards",), [*range(len(self)), *added])
        return patch.change()

    def arranged(self, order: Sequence[int]) -> Change:
        patch = YamlPatch(self._file, self._root)
        patch.arrange(("cards",), order)
        if ids := self.ids_of_copies(order):
            patch.put_all((("cards", at, "id"), name) for at, name in ids.items())
        return patch.change()

    def new_card(self, values: Mapping[str, Value]) -> dict[str, Value]:
        """With a place for all that it needs, so that each lack has its own cell."""
        card = {name: values.get(name, _blank(field)) for name, field in self._fields.items()}
        wanted = (name for name in ("id", *card) if self._fields[name].is_required or any(words_in(card[name])))
        return {str(name): card[name] for name in wanted}

    def _values(self, card: Node | None, cells: Cells) -> Iterator[tuple[str, Value]]:
        """The whole of each field that the cells are part of."""
        columns = [column for column in self.columns if column.key in cells]
        for name in dict.fromkeys(str(column.way[0]) for column in columns):
            field, old = self._fields[name], node_at(card, (name,))
            holder = {name: _shown(old, field) or _blank(field)}
            for column in (column for column in columns if column.way[0] == name):
                _put(holder, column.way, deepcopy(cells[column.key]))
            yield name, _as_typed(holder[name], field, old, set(_texts(old)))

    def _columns_of(self, field: Field) -> list[Column]:
        name, parts = str(field.name), list((field.parts or {}).values())
        least, most = field.length or (1, 1)
        is_flat = not any(part.length or part.parts for part in parts)
        if least != most or not is_flat or most * max(len(parts), 1) > _MOST_SPREAD:
            return [Column((name,), field)]
        lists = (node_at(card, (name,)) for card in self._cards) if field.length else ()
        if any(isinstance(found, Items) and len(found) > most for found in lists):
            return [Column((name,), field)]
        ways: list[Way] = [(name, index) for index in range(most)] if field.length else [(name,)]
        if parts:
            return [Column((*way, str(part.name)), part) for way in ways for part in parts]
        return [Column(way, entry_of(field) if field.length else field) for way in ways]


def _is_numbered(node: Node | None) -> bool:
    """A list may be written as {1: …, 2: …}."""
    return isinstance(node, Entries) and bool(node) and all(key.isascii() and key.isdigit() for key in node)


def _shown(node: Node | None, field: Field) -> Value:
    if node is None:
        return ""
    if field.length and isinstance(node, Entries) and _is_numbered(node):
        return [bare(node[key]) for key in sorted(node, key=int)]
    if field.length and node and not isinstance(node, Items):
        return [bare(node)]
    return bare(node)


def _blank(field: Field) -> Value:
    if field.length:
        return [_blank(entry_of(field)) for _ in range(min(field.length[0], 100))]
    return {str(name): _blank(part) for name, part in field.parts.items() if part.is_required} if field.parts else ""


def _key_in(holder: dict[str, Any], name: str) -> str:
    return next((key for key in holder if key.casefold() == name.casefold()), name)


def _value_at(value: Value, way: Way) -> Value:
    for step in way:
        if isinstance(step, int):
            value = value[step] if isinstance(value, list) and step < len(value) else ""
        else:
            value = value.get(step) or value.get(_key_in(value, step), "") if isinstance(value, dict) else ""
    return value


def _put(holder: Value, way: Way, value: Value) -> None:
    step, *rest = way
    if isinstance(step, int):
        holder += [""] * (step + 1 - len(holder))
    else:
        holder.setdefault(step := step if step in holder else _key_in(holder, step), "")
    if not rest:
        holder[step] = value
        return
    if not isinstance(holder[step], kind := list if isinstance(rest[0], int) else dict):
        holder[step] = kind()
    _put(holder[step], tuple(rest), value)


def _texts(node: Node | None) -> Iterator[str]:
    if isinstance(node, Text):
        yield str(node)
    elif node:
        for part in node.values() if isinstance(node, Entries) else node:
            yield from _texts(part)


def _as_typed(value: Value, field: Field | None, old: Node | None, untouched: set[str]) -> Value:
    """As a person would have it in the file: no stray spaces, and no quotes on a number."""
    if isinstance(value, list):
        entries = [_as_typed(one, field, node_at(old, (at,)), untouched) for at, one in enumerate(value)]
        return {str(number): one for number, one in enumerate(entries, 1)} if _is_numbered(old) else entries
    if isinstance(value, dict):
        parts = {name.casefold(): part for name, part in ((field and field.parts) or {}).items()}
        return {
            key: _as_typed(one, parts.get(key.casefold()), node_at(old, (key,)), untouched)
            for key, one in value.items()
        }
    text = str(value)
    if text not in untouched:
        text = text.strip()
        # A block of lines ends in a line feed, and keeps its style only if it still does.
        text += "\n" * (bool(text) and isinstance(old, Text) and old.endswith("\n"))
    is_not_text = field and field.type in ("number", "boolean") and _NUMBER_OR_TRUTH.fullmatch(text)
    return Unquoted(text) if is_not_text else text


def way_to(node: Node, offset: int) -> Iterator[str | int]:
    """The steps down to the value that holds this offset."""
    if isinstance(node, Text):
        return
    steps: Any = node.items() if isinstance(node, Entries) else enumerate(node)
    before = [(step, inner) for step, inner in steps if inner.span.start <= offset]
    if before and offset <= before[-1][1].span.end:
        step, inner = before[-1]
        yield int(step) - 1 if _is_numbered(node) else step if isinstance(step, int) else str(step)
        yield from way_to(inner, offset)
