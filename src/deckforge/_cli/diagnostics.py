"""Prints diagnostics for a person, a program, or GitHub."""

import json
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import click

from .._model.diagnostic import Diagnostic, SourceEdit
from .._model.source import display_path
from .terminal import printable

_EXCERPT = 100
_SHOWN_ALIKE = 10
_COLORS = {"error": "red", "warning": "yellow"}
_JSON_KEYS = ("severity", "code", "message", "file", "line", "column", "hint")


def _columns(text: str) -> int:
    return sum(
        0 if unicodedata.category(c) in ("Mn", "Me", "Cf") else 1 + (unicodedata.east_asian_width(c) in "WF")
        for c in text
    )


def _excerpt(diagnostic: Diagnostic) -> list[str]:
    if (span := diagnostic._span) is None:
        return []
    # A line may be megabytes long, so only a window around the fault is searched.
    head = span.source.text[max(span.start - _EXCERPT - 1, 0) : span.start].rpartition("\n")[2]
    line = printable(head + span.source.text[span.start : span.start + _EXCERPT + 1].partition("\n")[0])
    start = len(head)
    if not line.strip():
        return []
    first = max(start - _EXCERPT // 2, 0) if len(line) > _EXCERPT else 0
    before = ("…" if first else "") + line[first:start]
    shown = line[start : first + _EXCERPT]
    marks = "^" * max(_columns(shown[: span.end - span.start].rstrip()), 1)
    gutter = f"  {diagnostic.line} "
    return [
        f"{gutter}| {before}{shown}{'…' if len(line) > first + _EXCERPT else ''}",
        f"{' ' * len(gutter)}| {' ' * _columns(before)}{click.style(marks, fg=_COLORS[diagnostic.severity])}",
    ]


def _kind(found: Diagnostic) -> tuple[str, str, str]:
    place = found._span.source.place(found._span) if found._span else ""
    return found.file, found.code, found.message.removeprefix(place)


def _as_text(diagnostics: Sequence[Diagnostic]) -> str:
    lines = []
    kinds = list(map(_kind, diagnostics))
    totals, seen = Counter(kinds), Counter[tuple[str, str, str]]()
    for found, kind in zip(diagnostics, kinds, strict=True):
        seen[kind] += 1
        # The same fault on each of a deck's cards would scroll all others away.
        if totals[kind] > 2 * _SHOWN_ALIKE and seen[kind] > _SHOWN_ALIKE:
            if seen[kind] == _SHOWN_ALIKE + 1:
                more = totals[kind] - _SHOWN_ALIKE
                lines += [f"… and {more:,} more like it, from line {found.line} on; check --format json lists them", ""]
            continue
        label = click.style(f"{found.severity}[{found.code}]", fg=_COLORS[found.severity], bold=True)
        # GitHub takes a line that starts with :: for a command.
        file = f"./{found.file}" if found.file.lstrip().startswith("::") else found.file
        lines.append(f"{printable(file)}:{found.line}:{found.column}: {label}: {printable(found.message)}")
        lines += [*_excerpt(found), f"  hint: {printable(found.hint)}", ""]
    return "\n".join(lines)


def _as_json(diagnostics: Sequence[Diagnostic]) -> str:
    return json.dumps(
        {"diagnostics": [{key: getattr(found, key) for key in _JSON_KEYS} for found in diagnostics]}, indent=2
    )


def _at_the_source(diagnostics: Sequence[Diagnostic]) -> Iterator[Diagnostic]:
    """A pull request shows only the lines that it changed. So an edit that outdates translations is marked, once."""
    edits: dict[tuple[str, str], list[tuple[Diagnostic, SourceEdit]]] = {}
    for found in diagnostics:
        if edit := found._edit:
            edits.setdefault((display_path(edit.span.source.path), edit.key), []).append((found, edit))
        else:
            yield found
    for (file, key), outdated in edits.items():
        first, edit = outdated[0]
        line, column = edit.span.source.position(edit.span.start)
        message = f"this change outdates {key} in {', '.join(edit.language for _, edit in outdated)}"
        places = ", ".join(f"{found.file}:{found.line}" for found, _ in outdated)
        hint = f"bring {places} up to date, then run deckforge translate accept"
        yield replace(first, message=message, file=file, line=line, column=column, hint=hint)


def _as_github(diagnostics: Sequence[Diagnostic]) -> str:
    def data(text: str) -> str:
        return printable(text).replace("%", "%25")

    def value(text: str) -> str:
        return data(text).replace(":", "%3A").replace(",", "%2C")

    return "\n".join(
        f"::{found.severity} file={value(found.file)},line={found.line},col={found.column},title={found.code}"
        f"::{data(found.message)}%0Ahint: {data(found.hint)}"
        for found in _at_the_source(diagnostics)
    )


FORMATS: dict[str, Callable[[Sequence[Diagnostic]], str]] = {"text": _as_text, "json": _as_json, "github": _as_github}


def print_diagnostics(diagnostics: Sequence[Diagnostic], form: str, err: bool) -> None:
    if text := FORMATS[form](diagnostics):
        click.echo(text, err=err)
