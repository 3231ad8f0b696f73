"""Where a YAML value lies: in its file's text, and in what holds it."""

import re
from collections.abc import Collection

from .._model.source import Entries, Node, Text
from .address import Exact

_ANCHOR_AND_TAG = re.compile(r"(?:[&!]\S*\s+(?:#.*\s+)*)*")
_ALIAS = re.compile(r"^[^#\n]*\*[\w-]+\]?", re.MULTILINE)


def opening(node: Node) -> int:
    """Where a list or a mapping starts, after any anchor."""
    found = _ANCHOR_AND_TAG.match(node.span.source.text, node.span.start)
    return found.end() if found else node.span.start


def has_brackets(node: Node) -> bool:
    return not isinstance(node, Text) and node.span.source.text.startswith(("[", "{"), opening(node))


def end_of(node: Node) -> int:
    """A block's own span runs on over the blank lines and comments after it."""
    source, start, end = node.span
    if isinstance(node, Text) or not node or has_brackets(node):
        return start + len(source.text[start:end].rstrip(" \n"))
    # An alias has the place of what it names, so one at the block's end must be looked for.
    last = content_end(node)
    return last + max((found.end() for found in _ALIAS.finditer(source.text[last:end])), default=0)


def content_end(node: Collection[Node]) -> int:
    """Of a list or a mapping that has entries."""
    return max(map(end_of, [*node, *node.values()] if isinstance(node, Entries) else node))


def line_end(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def column_of(text: str, offset: int) -> int:
    return offset - text.rfind("\n", 0, offset) - 1


def key_for(keys: Collection[str], step: str | int) -> str:
    """Keys match whatever their case, and a list may be written as {1: …, 2: …}."""
    name = step if isinstance(step, str) else str(step + 1)
    if name in keys or isinstance(name, Exact):
        return name
    return next((key for key in keys if key.casefold() == name.casefold()), name)
