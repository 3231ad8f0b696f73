"""YAML to Nodes. Every value stays the text that was typed: `no`, `007` and `null` are words like any other."""

from collections.abc import Container
from pathlib import Path
from typing import Any

import yaml

from .._model.diagnostic import Fault, Report, quote
from .._model.source import Entries, Incomplete, Items, Node, Source, Span, Text
from .damage import report_damage
from .files import read_source
from .limits import MAX_CARDS, MAX_NESTING, MAX_VALUES
from .yaml_slips import as_meant, check_plain_value, split_value, suspect_ends

Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Through an alias, so many characters of text count as one more value.
_CHARACTERS_A_VALUE = 16


def read_yaml(path: Path, report: Report) -> Node | None:
    """None when the file cannot be read; the report says why."""
    with report.catching(Source(path).start):
        source = read_source(path)
        return parse_yaml(source, report) if report_damage(source, report) else None
    return None


def parse_yaml(source: Source, report: Report, part: tuple[int, str] | None = None) -> Node:
    """Parses the source, or a part of it given as offset and text. An empty text is an empty mapping."""
    start, text = part or (0, source.text)
    text = as_meant(text)
    # Held back, since what is read just before a syntax error is often misread because of it.
    slips = Report()
    try:
        node = _walk(Parser(text), source, start, suspect_ends(text, start), slips)
    except yaml.YAMLError as error:
        from .yaml_syntax import explain

        # Looking ahead, libyaml may meet its own, higher limit before we meet ours.
        if isinstance(error, yaml.MarkedYAMLError) and "nesting" in str(error.problem):
            raise _too_deep(Span(source, start, start)) from error
        raise explain(error, text, source, start) from error
    report.extend(slips)
    return node


def _walk(parser: Any, source: Source, shift: int, suspects: Container[int], report: Report) -> Node:
    """Walks the parser's events: seven times as fast as PyYAML's own loader, and it keeps positions."""
    scalar = yaml.ScalarEvent
    anchors = _Anchors()
    documents: list[Node] = []
    # A mapping's keys and values are gathered in turn, like a list's entries, and paired at its end.
    current = documents
    enclosing: list[tuple[list[Node], Any]] = []
    for count, event in enumerate(iter(parser.get_event, None)):
        if not count & 0x3FF:
            _check_size(count, current, _span(event, source, shift))
        kind = type(event)
        if kind is scalar:
            text = Text(event.value)
            text.source, text.start = source, event.start_mark.index + shift
            text.end = end = event.end_mark.index + shift
            if end in suspects and not event.style:
                text = check_plain_value(text, current, report)
            if event.anchor or event.tag:
                _check_tag(event, text, report)
                anchors.define(event.anchor, text)
            current.append(text)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            enclosing.append((current, event))
            current = []
            if len(enclosing) > MAX_NESTING:
                raise _too_deep(_span(event, source, shift))
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            gathered = current
            current, opening = enclosing.pop()
            span = Span(source, opening.start_mark.index + shift, event.end_mark.index + shift)
            if kind is yaml.SequenceEndEvent:
                current.append(Items.at(gathered, span))
            else:
                in_list = bool(enclosing) and type(enclosing[-1][1]) is yaml.SequenceStartEvent
                current += _pair(gathered, span, in_list, report)
            if opening.anchor:
                anchors.define(opening.anchor, current[-1])
        elif kind is yaml.AliasEvent:
            current.append(anchors.use(event.anchor, len(enclosing), _span(event, source, shift)))
    anchors.report_unused(report)
    documents = [document for document in documents if document != ""]
    if len(documents) > 1:
        raise Fault("yaml-syntax", "a second document starts here", "remove the --- line above", documents[1].span)
    return documents[0] if documents else Entries.at({}, Span(source, shift, shift))


def _span(event: Any, source: Source, shift: int) -> Span:
    return Span(source, event.start_mark.index + shift, event.end_mark.index + shift)


def _too_deep(span: Span) -> Fault:
    return Fault("limit", f"this is nested over {MAX_NESTING} deep", "flatten it", span)


def _too_many(span: Span) -> Fault:
    message = f"this file has over {MAX_VALUES:,} keys and values, counting those that aliases repeat"
    return Fault("limit", message, "make it smaller", span)


def _check_size(events: int, gathered: list[Node], span: Span) -> None:
    # Leaves room for the events that end a list or a mapping.
    if events > MAX_VALUES * 5 // 4:
        raise _too_many(span)
    # A mapping's keys are gathered too. The deck's own check gives the exact limit.
    if len(gathered) > 3 * MAX_CARDS:
        raise Fault("limit", f"this list has over {MAX_CARDS:,} entries", "split the game", span)


def _check_tag(event: Any, text: Text, report: Report) -> None:
    if event.tag and event.tag != "tag:yaml.org,2002:str":
        hint = "if this is text that starts with !, put it in quotes"
        report.error("yaml-syntax", "YAML takes a word that starts with ! for a tag, and drops it", text.span, hint)


class _Anchors:
    """An alias costs nothing here, but whoever reads the nodes walks through all that it repeats."""

    def __init__(self) -> None:
        self._nodes: dict[str, Node] = {}
        self._unused: dict[str, Text] = {}
        # By id, with the node itself, so that the id stays its own.
        self._measures: dict[int, tuple[int, int, Node]] = {}
        self._repeated = 0

    def define(self, name: str | None, node: Node) -> None:
        if name:
            if len(self._nodes) > MAX_CARDS:
                raise Fault("limit", f"this file has over {MAX_CARDS:,} anchors", "remove some", node.span)
            self._nodes[name] = node
            if isinstance(node, Text):
                self._unused[name] = node

    def use(self, name: str, depth: int, span: Span) -> Node:
        if name not in self._nodes:
            hint = "if this is text that starts with *, put it in quotes"
            raise Fault("yaml-syntax", f"no anchor {quote('&' + name)} comes before this", hint, span)
        self._unused.pop(name, None)
        size, height = self._measure(self._nodes[name])
        self._repeated += size
        if self._repeated > MAX_VALUES:
            raise _too_many(span)
        if depth + height > MAX_NESTING:
            raise _too_deep(span)
        return self._nodes[name]

    def report_unused(self, report: Report) -> None:
        for name, text in self._unused.items():
            message = f"YAML takes {quote('&' + name)} for an anchor, and drops it"
            report.warning("cut-value", message, text.span, "if this is text that starts with &, put it in quotes")

    def _measure(self, node: Node) -> tuple[int, int]:
        """How many values a node holds, and how deep."""
        if isinstance(node, Text):
            return 1 + len(node) // _CHARACTERS_A_VALUE, 0
        if id(node) not in self._measures:
            size = height = 0
            for inner in node if isinstance(node, Items) else (*node, *node.values()):
                inner_size, inner_height = self._measure(inner)
                size, height = size + inner_size, max(height, inner_height)
            self._measures[id(node)] = size + 1, height + 1, node
        return self._measures[id(node)][:2]


def _pair(gathered: list[Any], span: Span, in_list: bool, report: Report) -> list[Node]:
    """One mapping; or several, if a list's entries lack their dashes."""
    keys, values = gathered[::2], gathered[1::2]
    try:
        entries = Entries(zip(keys, values, strict=True))
    except TypeError:
        typed = Text.at(span.source.text[span.start : span.end], span)
        hint = 'put quotes around a value that starts with {{, as in "{{ word }}"'
        if not typed.startswith("{{"):
            raise Fault("yaml-syntax", "a list or mapping cannot be a key", hint, span) from None
        report.error("yaml-syntax", "text that starts with {{ needs quotes", span, hint)
        return [typed]
    entries.span = span
    if len(entries) == len(keys) and all(values) and "<<" not in entries:
        return [entries]
    size = len(entries)
    if in_list and _lacks_dashes(keys, values, size):
        _report_repeat(
            keys[0], keys[size], 'if a new entry starts here, put "- " before it; or else remove one', report
        )
        starts = range(0, len(gathered), 2 * size)
        return [_mended(gathered[at : at + 2 * size], span._replace(start=gathered[at].start), report) for at in starts]
    return [_mended(gathered, span, report)]


def _lacks_dashes(keys: list[Text], values: list[Node], size: int) -> bool:
    """The same keys come round again with other values. One key with text is more likely a slip for another key."""
    if size == len(keys) or (size == 1 and isinstance(values[0], Text)):
        return False
    return keys == keys[:size] * (len(keys) // size) and values[:size] != values[-size:]


def _report_repeat(first: Text, again: Text, hint: str, report: Report) -> None:
    lines = first.span.line, again.span.line
    where = f"on line {lines[0]}" if lines[0] == lines[1] else f"on lines {lines[0]} and {lines[1]}"
    report.error("repeated-key", f"{quote(again)} is given twice, {where}", again.span, hint)


def _mended(gathered: list[Any], span: Span, report: Report) -> Entries:
    """Pairs keys and values one at a time, with merges, and past faults."""
    entries: dict[Text, Node] = {}
    firsts: dict[Text, Text] = {}
    merged: list[Node] = []
    lost_a_key = follows_fault = False
    for key, value in zip(gathered[::2], gathered[1::2], strict=True):
        if key == "<<":
            merged += value if isinstance(value, Items) else [value]
        elif value == "" and (fault := split_value(key, value, next(reversed(entries.values()), None))):
            if not follows_fault:
                report.fault(fault, key.span)
            lost_a_key = follows_fault = True
        elif firsts.setdefault(key, key) is key:
            entries[key], follows_fault = value, False
        else:
            if not follows_fault:
                _report_repeat(
                    firsts[key], key, 'remove one; or, if a new entry starts here, put "- " before it', report
                )
            lost_a_key = follows_fault = True
    for other in merged:
        if not isinstance(other, Entries):
            raise Fault("yaml-syntax", "<< merges only a mapping", "point it at an anchor on a mapping", other.span)
        for key, value in other.items():
            entries.setdefault(key, value)
    return (Incomplete if lost_a_key else Entries).at(entries, span)
