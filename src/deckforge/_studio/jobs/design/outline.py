"""A face's elements as they are written: in which file, where in it, and where each of their values comes from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from ...._edit.yaml_patch import Way
from ...._edit.yaml_writer import Unquoted
from ...._layout.card.box import Box
from ...._layout.card.element import MAX_ELEMENTS
from ...._layout.card.keys import CONTENT_KEYS, ELEMENT_KEYS, PROPERTIES, TEXT_KEYS
from ...._layout.card.trace import Trail
from ...._model.diagnostic import Report
from ...._model.source import Entries, Items, Node, Source, Text, display_path
from ...._project.game import Game
from ...._project.layout_file import LayoutFile, load_layout
from ...._read.schema import match_keys
from ...._read.yaml_file import parse_yaml
from ...refusal import Refusal

GROUPS = ("row", "column", "stack")


class Given(NamedTuple):
    text: str
    # The element that has it, or has the style: this one, or one around it.
    owner: "Part"
    style: str = ""


@dataclass(eq=False)
class Part:
    trail: Trail
    layout: LayoutFile
    way: Way
    node: Node
    parent: "Part | None"
    children: list["Part"] = field(default_factory=list)

    @property
    def id(self) -> str:
        return id_of(self.trail)

    @property
    def path(self) -> Path:
        return self.layout.span.source.path

    @property
    def is_face(self) -> bool:
        """The deck's, or that of a layout which is drawn inside it."""
        return len(self.way) == 1

    @cached_property
    def values(self) -> dict[str, Node]:
        return known_values(self.node)

    @cached_property
    def kind(self) -> str:
        return next((key for key in self.values if key in CONTENT_KEYS), "box")

    def way_to(self, key: str) -> Way:
        return (*self.home, spelling(self.node, key))

    @property
    def home(self) -> Way:
        """Where its keys are written: for an alias, at its anchor."""
        return _ways(self.node, self.way)[0]

    @property
    def list_way(self) -> Way:
        """To the elements of a group."""
        return _ways(self.values[self.kind], self.way_to(self.kind))[0]

    @property
    def uses(self) -> int:
        return len(_ways(self.node, self.way))

    def holds(self, other: "Part") -> bool:
        return other.trail[: len(self.trail)] == self.trail

    def walk(self) -> Iterator["Part"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def at(self, file: str, line: int, column: int) -> "Part | None":
        """The innermost of its elements that is written at a fault's position."""
        own = [part for part in self.walk() if display_path(part.path) == file]
        offset = own[0].node.span.source.offset(line) + column - 1 if own else 0
        return next((part for part in reversed(own) if part.node.span.start <= offset < part.node.span.end), None)

    def given(self, box: Box | None = None) -> dict[str, Given]:
        """`box` is this element on some card, which may have chosen its styles."""
        above = self.parent.given() if self.parent else {}
        found = {key: one for key, one in above.items() if key in TEXT_KEYS}
        for name in self._style_names(box):
            found |= {key: Given(as_words(node), self, name) for key, node in self.styles.get(name, {}).items()}
        return found | {key: Given(as_words(node), self) for key, node in self.values.items() if key not in GROUPS}

    @cached_property
    def styles(self) -> dict[str, dict[str, Node]]:
        """All those of its file."""
        if self.parent and not self.is_face:
            return self.parent.styles
        styles = self.layout.styles if isinstance(self.layout.styles, Entries) else {}
        return {str(name): known_values(node) for name, node in styles.items()}

    def _style_names(self, box: Box | None) -> Sequence[str]:
        written = as_words(self.values["style"]) if "style" in self.values else ""
        if "{{" not in written:
            return written.split()
        spans = box.spans if box else {}
        return [
            name
            for name, values in self.styles.items()
            if any(key in PROPERTIES and spans.get(key) == node.span for key, node in values.items())
        ]


def id_of(trail: Trail) -> str:
    return ".".join(map(str, ("face", *trail)))


def outline_of(game: Game, layout: LayoutFile, side: str, node: Node) -> Part:
    face = Part((), layout, (side,), node, None)
    waiting = [face]
    for part in waiting:
        content = part.values.get(part.kind)
        if part.kind in GROUPS and isinstance(content, Items):
            way = part.list_way
            part.children = [
                Part((*part.trail, index), part.layout, (*way, index), child, part)
                for index, child in enumerate(content)
            ]
        elif part.kind == "layout" and isinstance(content, Text):
            inner = load_layout(game, content, Report())
            if inner and inner.front is not None and not _is_within(part, inner):
                part.children = [Part((*part.trail, 0), inner, ("front",), inner.front, part)]
        waiting += part.children
        if len(waiting) > MAX_ELEMENTS:
            raise Refusal(f"this design has over {MAX_ELEMENTS:,} elements", "simplify it")
    return face


def _ways(node: Node, usual: Way) -> list[Way]:
    return _ways_in(node.span.source).get((type(node), node.span.start), [usual])


@lru_cache(maxsize=8)
def _ways_in(source: Source) -> dict[tuple[type, int], list[Way]]:
    """Every way to each list and mapping, in the file's order, if it may have aliases."""
    found: dict[tuple[type, int], list[Way]] = {}

    def visit(node: Node, way: Way) -> None:
        if not isinstance(node, Text):
            found.setdefault((type(node), node.span.start), []).append(way)
            for step, inner in node.items() if isinstance(node, Entries) else enumerate(node):
                visit(inner, (*way, step))

    if "&" in source.text:
        visit(parse_yaml(source, Report()), ())
    return found


def _is_within(part: Part | None, layout: LayoutFile) -> bool:
    return part is not None and (part.path == layout.span.source.path or _is_within(part.parent, layout))


def known_values(node: Node) -> dict[str, Node]:
    """In the order written, under the names that the key tables have."""
    if not isinstance(node, Entries):
        return {}
    return {str(key): value for key, value in match_keys(node, ELEMENT_KEYS, Report(), "").items()}


def spelling(node: Node | None, key: str) -> str:
    """As the file has it, which may be Min-Size."""
    for written, value in node.items() if isinstance(node, Entries) else ():
        if key in known_values(Entries.at({written: value}, written.span)):
            return str(written)
    # Other programs would read y as yes, but no layout puts it in quotes.
    return Unquoted(key)


def as_words(node: Node, joint: str = " ") -> str:
    if isinstance(node, Entries):
        return ", ".join(f"{key}: {as_words(value)}" for key, value in node.items())
    return joint.join(map(as_words, node)) if isinstance(node, Items) else str(node)
