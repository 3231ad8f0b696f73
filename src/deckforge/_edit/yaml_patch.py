"""Any change to a YAML file, made of steps that each leave the rest of its text alone."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any, TypeAlias

from .._model.diagnostic import Fault, Report
from .._model.source import Entries, Items, Node
from .._read.yaml_file import parse_yaml
from .changes import Change
from .text_file import TextFile
from .yaml_editor import YamlEditor, bare, refusal
from .yaml_order import New, reordering
from .yaml_places import key_for

# Keys, and places in lists from 0.
Way: TypeAlias = tuple[str | int, ...]


class YamlPatch:
    """Values are texts, lists and dicts. After each step, `root` is the file as it would then be read."""

    def __init__(self, file: TextFile, root: Node | None = None) -> None:
        """`root` spares reading the file again, if that has been done."""
        self._original = self._file = file
        self._root = root

    @property
    def root(self) -> Node:
        if self._root is None:
            self._root = parse_yaml(self._file.source, Report())
        return self._root

    def get(self, way: Way) -> Node | None:
        return node_at(self.root, way)

    def put(self, way: Way, value: Any) -> None:
        self.put_all([(way, value)])

    def put_all(self, values: Iterable[tuple[Way, Any]]) -> None:
        """Makes whatever is missing on each way. Of a list or a dict, only what differs is written."""
        wanted = list(values)
        for way, value in wanted:
            self._reshape(way, value)
        editor = YamlEditor(self._file)
        for way, value in wanted:
            editor.put(way, value)
        self._step(editor.change())

    def remove(self, way: Way) -> None:
        """A key with its value, or a list's entry. It need not be there."""
        holder = self.get(way[:-1])
        if self.get(way) is not None and isinstance(holder, Items | Entries):
            steps, gone = holder if isinstance(holder, Entries) else range(len(holder)), _step_in(holder, way[-1])
            self.arrange(way[:-1], [index for index, step in enumerate(steps) if step != gone])

    def insert(self, way: Way, value: Any) -> None:
        """Into a list, at the place that ends the way."""
        holder, at = self.get(way[:-1]), int(way[-1])
        places = range(len(holder) if isinstance(holder, Items) else 0)
        self.arrange(way[:-1], [*places[:at], New(value), *places[at:]])

    def arrange(self, way: Way, order: Sequence[int | New]) -> None:
        """Gives a list these entries: old ones by their places, each any number of times, and new ones."""
        holder = self.get(way)
        if not (holder and isinstance(holder, Items | Entries)):
            self.put(way, [entry.value for entry in order if isinstance(entry, New)])
            return
        data: Any = {"": bare(self.root)}
        above, step = data, ""
        node: Any = self.root
        for following in way:
            above, step = above[step], _step_in(node, following)
            node = node[step]
        old = list(above[step].items() if isinstance(holder, Entries) else above[step])
        entries = [old[entry] if isinstance(entry, int) else bare(entry.value) for entry in order]
        above[step] = dict(entries) if isinstance(holder, Entries) else entries
        change = self._file.edited(reordering(holder, order))
        parse_yaml(self._file.source, before := Report())
        with suppress(Fault):
            root = parse_yaml(self._file.read_back(change), after := Report())
            if bare(root) == data[""] and _codes(after) <= _codes(before):
                self._step(change, root)
                return
        raise refusal(self._file)

    def change(self) -> Change:
        return Change(self._original.path, self._original.data, self._file.data)

    def _step(self, change: Change, root: Node | None = None) -> None:
        self._file, self._root = TextFile(change.path, change.after), root

    def _reshape(self, way: Way, value: Any) -> None:
        """Takes away what the value no longer has, and moves a list's entries to where it has them."""
        node = self.get(way) if isinstance(value, list | dict) else None
        if isinstance(node, Entries) and isinstance(value, dict):
            if node.keys() - value.keys():
                self.arrange(way, [index for index, key in enumerate(node) if key in value])
            for key, part in value.items():
                self._reshape((*way, key), part)
        elif isinstance(node, Items) and node and isinstance(value, list):
            if (order := _order_for(bare(node), value)) != list(range(len(node))):
                self.arrange(way, order)
            for index, part in enumerate(value):
                self._reshape((*way, index), part)


def node_at(node: Node | None, way: Way) -> Node | None:
    for step in way:
        if isinstance(node, Entries):
            node = node.get(_step_in(node, step))
        elif isinstance(node, Items) and isinstance(step, int) and 0 <= step < len(node):
            node = node[step]
        else:
            return None
    return node


def _step_in(node: Node, step: str | int) -> Any:
    return key_for(node, step) if isinstance(node, Entries) else step


def _order_for(old: Sequence[Any], new: Sequence[Any]) -> list[int | New]:
    olds, news = list(map(repr, old)), [repr(bare(entry)) for entry in new]
    if len(olds) == len(news) and sorted(olds) != sorted(news):
        return list(range(len(olds)))
    order: list[int | New] = []
    for kind, start, end, first, last in SequenceMatcher(None, olds, news, autojunk=False).get_opcodes():
        for offset, index in enumerate(range(first, last)):
            if kind != "equal" and news[index] in olds:
                order.append(olds.index(news[index]))
            else:
                order.append(start + offset if start + offset < end else New(new[index]))
    return order


def _codes(report: Report) -> set[str]:
    return {found.code for found in report}
