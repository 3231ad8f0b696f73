"""Sets values in a YAML file without disturbing its comments, order or style."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from .._model.diagnostic import Fault, Report, quote
from .._model.source import Entries, Items, Node, Text
from .._read.yaml_file import parse_yaml
from .address import Address, Match
from .changes import Change
from .text_file import Edit, TextFile
from .yaml_places import column_of, content_end, end_of, has_brackets, key_for, line_end, opening
from .yaml_style import in_its_style
from .yaml_writer import Noted, Writer, inline

_BLOCK_HEADER = re.compile(r"[|>][-+0-9]*")


def bare(node: Any) -> Any:
    """Plain lists, dicts and strings."""
    if isinstance(node, dict):
        return {str(key): bare(value) for key, value in node.items()}
    return [bare(entry) for entry in node] if isinstance(node, list) else str(node)


def refusal(file: TextFile) -> Fault:
    hint = "if it has anchors (&name) or aliases (*name), write their text out; or make the change by hand"
    message = "this file cannot be changed without changing more than is meant, so it is left alone"
    return Fault("cannot-edit", message, hint, file.source.start)


class YamlEditor:
    """Changes are made to plain data. What differs from the file is then written into it, and read back as a check."""

    def __init__(self, file: TextFile, heading: str = "", fold: Callable[[str], str] = str) -> None:
        """`heading` is a comment for a new file. A Match on any key but id compares what `fold` makes of the texts."""
        self._file = file
        self._fold = fold
        self._text = self._file.source.text
        self._heading = heading
        self._root = parse_yaml(self._file.source, report := Report())
        self._remarks = Counter(found.code for found in report)
        self._data = bare(self._root)
        self._indexes: dict[tuple[int, str], dict[str, list[dict[str, Any]]]] = {}

    def put(self, address: Address, value: Any) -> None:
        holder = self._data
        for step, following in zip(address, [*address[1:], None], strict=True):
            if isinstance(step, Match):
                holder = self._matching(holder, step)
                continue
            if isinstance(holder, list) and isinstance(step, str):
                message = f"this file has a list where {quote(step)} belongs, so it is left alone"
                raise Fault("cannot-edit", message, "mend the errors in it first", self._file.source.start)
            slot = _slot(holder, step)
            if following is None:
                holder[slot] = value
            elif not holder[slot] or isinstance(holder[slot], str):
                holder[slot] = {} if isinstance(following, str) else []
            holder = holder[slot]

    def _matching(self, holder: Any, match: Match) -> dict[str, Any]:
        fold = str if match.key == "id" else self._fold
        if (index := self._indexes.get((id(holder), match.key))) is None:
            index = self._indexes[id(holder), match.key] = {}
            for entry in holder.values() if isinstance(holder, dict) else holder:
                if isinstance(entry, dict) and (key := key_for(entry, match.key)) in entry:
                    index.setdefault(fold(entry[key]), []).append(entry)
        found = index.setdefault(fold(match.value), [])
        while len(found) <= match.nth:
            found.append(entry := Noted({match.key: str(match.value)}))
            entry.note = match.note
            holder[_slot(holder, max(map(int, holder), default=0) if isinstance(holder, dict) else len(holder))] = entry
        return found[match.nth]

    def change(self) -> Change:
        for writer in Writer(), Writer(quotes=True):
            change = self._file.edited(self._edits(writer))
            with suppress(Fault):
                data = bare(parse_yaml(self._file.read_back(change), report := Report()))
                if data == self._data and Counter(found.code for found in report) <= self._remarks:
                    return change
        raise refusal(self._file)

    def _edits(self, writer: Writer) -> list[Edit]:
        if self._root or self._root.span.end > self._root.span.start:
            return list(self._changes(self._root, self._data, 0, False, writer))
        text = writer.document(self._data, "" if self._text.strip() else self._heading)
        return [Edit(len(self._text), len(self._text), "\n" * (self._text[-1:] not in ("", "\n")) + text)]

    def _changes(self, node: Node, wanted: Any, indent: int, in_brackets: bool, writer: Writer) -> Iterator[Edit]:
        """`indent` is for any lines below the node's own."""
        if node == wanted:
            return
        if not writer.quotes and (edit := in_its_style(node, wanted, in_brackets)):
            yield edit
            return
        if isinstance(node, Text) or not _can_grow_into(node, wanted):
            yield from self._replace(node, wanted, indent, in_brackets, writer)
            return
        in_brackets = in_brackets or has_brackets(node)
        column = column_of(self._text, next(iter(node)).start if isinstance(node, Entries) else opening(node))
        pairs: Any
        if isinstance(node, Entries):
            pairs = [(value, wanted[key]) for key, value in node.items()]
            added: Any = {key: value for key, value in wanted.items() if key not in node}
        else:
            pairs, added = zip(node, wanted, strict=False), wanted[len(node) :]
        for old, new in pairs:
            yield from self._changes(old, new, column + 2, in_brackets, writer)
        if added and in_brackets:
            end = content_end(node)
            yield Edit(end, end, ", " + inline(added)[1:-1])
        elif added:
            end = line_end(self._text, content_end(node))
            yield Edit(end, end, writer.block(added, column))

    def _replace(self, node: Node, wanted: Any, indent: int, in_brackets: bool, writer: Writer) -> Iterator[Edit]:
        start, end = node.span.start, end_of(node)
        space = " " * (start == end)
        if in_brackets:
            yield Edit(start, end, space + inline(wanted))
            return
        head, body = writer.value(wanted, indent)
        # A comment after the value stays where it is, on the key's line.
        if isinstance(node, Text) and start < end and (header := _BLOCK_HEADER.match(self._text, start)):
            yield Edit(start, header.end(), head)
            yield Edit(line_end(self._text, start), max(end, line_end(self._text, start)), body)
            return
        if not head or not (isinstance(node, Text) or has_brackets(node)):
            while self._text[start - 1] in " \n":
                start -= 1
            space = " "
        yield Edit(start, end, head and space + head)
        yield Edit(line_end(self._text, end), line_end(self._text, end), body)


def _can_grow_into(node: Items | Entries, wanted: Any) -> bool:
    if isinstance(node, Items):
        return bool(node) and isinstance(wanted, list)
    return bool(node) and isinstance(wanted, dict) and node.keys() <= wanted.keys()


def _slot(holder: Any, step: str | int) -> str | int:
    """Makes the place if it is not there."""
    if isinstance(holder, list):
        assert isinstance(step, int)
        holder += [""] * (step + 1 - len(holder))
        return step
    key = key_for(holder, step)
    holder.setdefault(key, "")
    return key
