"""Adds, removes, copies and moves the entries of a YAML list or mapping, as text.

An entry is the text from its dash or key to the end of its value, with any comment on its last line. The longest run of
entries that keep their order is not touched; the others are cut out, and pasted after the one that comes before them.
The comments just above an entry move with it, but stay if it is removed, since they may head those that follow.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .._model.source import Entries, Items, Node
from .text_file import Edit
from .yaml_places import column_of, end_of, has_brackets, line_end, opening
from .yaml_writer import Writer, inline

_COMMENT_ABOVE = re.compile(r"^ *(#[^\n]*\n *)\Z", re.MULTILINE)


class New(NamedTuple):
    """An entry that the list does not have yet."""

    value: Any


def reordering(node: Items | Entries, order: Sequence[int | New]) -> list[Edit]:
    """`order` has the entries that are wanted, the old ones by their places from 0. The node must have some."""
    return list(_Entries(node).edits(order))


class _Entries:
    def __init__(self, node: Items | Entries) -> None:
        self._text = text = node.span.source.text
        self._node = node
        self._in_brackets = has_brackets(node)
        self._values: list[Node] = list(node.values() if isinstance(node, Entries) else node)
        self._ends = [end_of(value) for value in self._values]
        if isinstance(node, Entries):
            self._starts = [key.start for key in node]
            # An alias has the place of what it names.
            self._ends = [max(end, key.end) for end, key in zip(self._ends, node, strict=True)]
        elif self._in_brackets:
            self._starts = [value.span.start for value in node]
        else:
            self._starts = [opening(node), *map(self._dash_after, self._ends[:-1])]
        if not self._in_brackets:
            self._ends = [line_end(text, end) for end in self._ends]
        self._column = column_of(text, self._starts[0])

    def edits(self, order: Sequence[int | New]) -> Iterator[Edit]:
        starts, ends, gap = self._starts, self._ends, self._gap()
        staying = longest_rising(order)
        kept = {entry for at, entry in enumerate(order) if at in staying}
        moved = {entry for entry in order if isinstance(entry, int)} - kept
        tops = [self._top(index) if index in moved else start for index, start in enumerate(starts)]
        if not kept:
            yield self._replacement([self._written(entry, starts) for entry in order], gap)
            return
        first = min(entry for entry in kept if isinstance(entry, int))
        after: int | None = None
        for at, entry in enumerate(order):
            if at in staying and isinstance(entry, int):
                after = entry
            elif after is None:
                yield Edit(self._top(first), self._top(first), self._written(entry, tops) + gap)
            else:
                yield Edit(ends[after], ends[after], gap + self._written(entry, tops))
        for index in (index for index in range(len(starts)) if index not in kept):
            if index < first:
                comment = self._text.find("#", ends[index], starts[index + 1])
                yield Edit(tops[index], starts[index + 1] if comment < 0 else comment, "")
            elif "#" in self._text[ends[index - 1] : tops[index]]:
                line = self._text.rfind("\n", ends[index - 1], tops[index])
                yield Edit(line, ends[index], "")
            else:
                yield Edit(ends[index - 1], ends[index], "")

    def _replacement(self, entries: Sequence[str], gap: str) -> Edit:
        start, end = self._starts[0], self._ends[-1]
        comments = re.findall(r"(?m)^ *(#.*)", self._text[start:end])
        if entries or self._in_brackets:
            above = "".join(f"{comment}\n{' ' * self._column}" for comment in comments)
            return Edit(start, end, above + gap.join(entries))
        nothing = "[]" if isinstance(self._node, Items) else "{}"
        before = self._text[:start].rstrip(" \n")
        if "#" in before.rpartition("\n")[2]:
            return Edit(start, end, "  " + nothing)
        return Edit(len(before), end, " " * bool(before) + nothing)

    def _written(self, entry: int | New, starts: Sequence[int]) -> str:
        if isinstance(entry, int):
            return self._text[starts[entry] : self._ends[entry]]
        if self._in_brackets:
            return inline(entry.value)
        if has_brackets(self._values[-1]):
            return f"- {inline(entry.value)}"
        return Writer().block([entry.value], self._column).lstrip()

    def _gap(self) -> str:
        """As between the last two entries: a blank line, perhaps."""
        between = self._text[self._ends[-2] : self._starts[-1]] if len(self._starts) > 1 else ""
        if self._in_brackets:
            return between if between and "#" not in between else ", "
        return "\n" * (2 if re.search(r"\n *\n", between) else 1) + " " * self._column

    def _top(self, index: int) -> int:
        """Where the comments just above an entry start."""
        top = self._starts[index]
        floor = self._ends[index - 1] if index else 0
        while not self._in_brackets and (line := self._text.rfind("\n", floor, top)) >= 0:
            if not (found := _COMMENT_ABOVE.match(self._text, self._text.rfind("\n", 0, line) + 1, top)):
                break
            if found.start(1) < floor or found.start(1) - found.start() != self._column:
                break
            top = found.start(1)
        return top

    def _dash_after(self, end: int) -> int:
        found = re.compile(r"^ *(-)(?=\s|\Z)", re.MULTILINE).search(self._text, end)
        return found.start(1) if found else end


def longest_rising(order: Sequence[int | New]) -> set[int]:
    """The places in `order` of the most old entries that are still in their old order. Of copies, the first."""
    lasts: list[int] = []
    places: list[int] = []
    before: dict[int, int | None] = {}
    for at, entry in enumerate(order):
        if isinstance(entry, int) and lasts[(length := bisect_left(lasts, entry)) : length + 1] != [entry]:
            before[at] = places[length - 1] if length else None
            lasts[length : length + 1], places[length : length + 1] = [entry], [at]
    rising, place = set(), places[-1] if places else None
    while place is not None:
        rising.add(place)
        place = before[place]
    return rising
