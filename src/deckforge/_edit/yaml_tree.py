"""Moves parts of a YAML file to other depths, as text, so that their comments and style go with them.

A change to what an anchor names is meant for all its aliases here. So while the file is patched, its aliases and merge
keys are disguised as plain words, and the anchor of a mapping in braces as its first key.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

import yaml

from .._model.diagnostic import Fault, Report
from .._model.source import Entries, Node, Text
from .._read.yaml_file import Parser, parse_yaml
from .._read.yaml_slips import as_meant
from .changes import Change
from .text_file import Edit, TextFile
from .yaml_editor import bare, refusal
from .yaml_patch import Way, YamlPatch
from .yaml_places import column_of, end_of, has_brackets, key_for, line_end, opening
from .yaml_writer import inline

_STAND_IN = "standin"
_MARK = "x7f3a9c"
_DISGUISED = re.compile(rf"{_MARK}alias([\w-]+)|{_MARK}merge|\{{{_MARK}anchor([\w-]+): x(?:, )?")


class TreePatch(YamlPatch):
    def __init__(self, file: TextFile) -> None:
        super().__init__(file)
        if edits := list(_disguises(file.source.text)):
            self._step(file.edited(edits))

    def change(self) -> Change:
        edits = [Edit(*found.span(), _undisguised(found)) for found in _DISGUISED.finditer(self._text)]
        change = self._file.edited(edits)
        try:
            parse_yaml(self._file.read_back(change), Report())
        except Fault as fault:
            message = "another part of this file is a copy of what would go, or would come before it"
            raise Fault("cannot-edit", message, "change or delete that copy first", self._file.source.start) from fault
        return change._replace(before=self._original.data)

    def insert_on_one_line(self, way: Way, value: Any) -> None:
        self.insert(way, _STAND_IN)
        self._rewrite(way, inline(value), value)

    def copy(self, source: Way, way: Way) -> None:
        """Into a list, at the place that ends the way."""
        node = self._node(source)
        written, column = self._text[node.span.start : self._end(node)], self._column(node.span.start)
        self.insert(way, _STAND_IN)
        if self._is_in_brackets(way):
            written = inline(bare(node))
        self._rewrite(way, _shifted(written, self._column(self._node(way).span.start) - column), node)

    def move_key(self, way: Way, holder: Way) -> None:
        """To the start of another mapping. Its value must be on one line."""
        key, node, data = self._key(way), self._node(way), bare(self.root)
        _at(data, holder)[str(key)] = bare(node)
        start = opening(self._node(holder))
        if has_brackets(self._node(holder)):
            self.put((*holder, key), bare(node))
        else:
            line = f"{self._text[key.start : self._end(node)]}\n{' ' * self._column(start)}"
            self._checked(Edit(start, start, line), data)
        self.remove(way)

    def rename(self, way: Way, name: str) -> None:
        key, data = self._key(way), bare(self.root)
        holder = _at(data, way[:-1])
        holder[name] = holder.pop(key)
        self._checked(Edit(key.start, key.end, name), data)

    def nest(self, way: Way, outer: str) -> None:
        """`key: value` becomes `outer: [{key: value}]`."""
        key, data = self._key(way), bare(self.root)
        holder, end = _at(data, way[:-1]), self._end(self._node(way))
        holder[outer] = [{str(key): holder.pop(key)}]
        written = self._text[key.start : end]
        if self._is_in_brackets(way):
            written = f"{outer}: [{{{written}}}]"
        else:
            written = f"{outer}:\n{' ' * self._column(key.start)}  - {_shifted(written, 4)}"
        self._checked(Edit(key.start, end, written), data)

    @property
    def _text(self) -> str:
        return self._file.source.text

    def _node(self, way: Way) -> Node:
        if (node := self.get(way)) is None:
            raise refusal(self._file)
        return node

    def _key(self, way: Way) -> Text:
        holder = self._node(way[:-1])
        assert isinstance(holder, Entries)
        return next(key for key in holder if key == way[-1])

    def _rewrite(self, way: Way, written: str, value: Any) -> None:
        data, span = bare(self.root), self._node(way).span
        _at(data, way[:-1])[way[-1]] = bare(value)
        self._checked(Edit(span.start, span.end, written), data)

    def _checked(self, edit: Edit, data: Any) -> None:
        change = self._file.edited([edit])
        with suppress(Fault):
            root = parse_yaml(self._file.read_back(change), report := Report())
            if bare(root) == data and not report.errors:
                self._step(change, root)
                return
        raise refusal(self._file)

    def _is_in_brackets(self, way: Way) -> bool:
        return has_brackets(self._node(way[:-1]))

    def _column(self, offset: int) -> int:
        return column_of(self._text, offset)

    def _end(self, node: Node) -> int:
        """With any comment on its last line, unless more follows there."""
        rest = self._text[(end := end_of(node)) : line_end(self._text, end)]
        return end + len(rest) if rest.lstrip().startswith("#") else end


def _disguises(text: str) -> Iterator[Edit]:
    tokens: list[Any] = []
    # Reading the file then says what is wrong with it.
    with suppress(yaml.YAMLError):
        tokens = list(yaml.scan(as_meant(text), Parser)) if "&" in text else []
    for token, following in pairwise(tokens):
        start, end = token.start_mark.index, token.end_mark.index
        if isinstance(token, yaml.AliasToken):
            yield Edit(start, end, f"{_MARK}alias{token.value}")
        elif text[start:end] == "<<" and isinstance(following, yaml.ValueToken):
            yield Edit(start, end, f"{_MARK}merge")
        elif isinstance(token, yaml.AnchorToken) and text.startswith(" {", end):
            yield Edit(start, end + 2, f"{{{_MARK}anchor{token.value}: x, ")


def _undisguised(found: re.Match[str]) -> str:
    return f"*{found[1]}" if found[1] else f"&{found[2]} {{" if found[2] else "<<"


def _at(data: Any, way: Way) -> Any:
    for step in way:
        data = data[key_for(data, step) if isinstance(data, dict) else step]
    return data


def _shifted(text: str, by: int) -> str:
    """All lines but the first."""
    first, *rest = text.split("\n")
    moved = (line and " " * max(len(line) - len(line.lstrip(" ")) + by, 0) + line.lstrip(" ") for line in rest)
    return "\n".join([first, *moved])
