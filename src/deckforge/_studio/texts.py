"""A translation's units as the page shows them: a row each, with the source beside what was made of it."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from .._model.source import Span, Text
from .._project.language import needed_forms, whole_number_forms
from .._project.translation.record import Words, digest
from .._project.translation.units import Unit, references, same, texts_of
from .._translate.message import is_exported, is_plural
from .._translate.own_deck import texts_in
from .._translate.record_text import trimmed
from .._translate.workspace import Workspace
from .routes import extent


def units_of(work: Workspace) -> Iterator[Unit]:
    for unit in work.units:
        yield from texts_in(unit, work) if unit.kind == "deck" else [unit]


def version_of(unit: Unit) -> str:
    """Names the text that the page saw, so that one typed elsewhere since is not overwritten."""
    return "" if unit.given is None or unit.is_copy else digest(unit.given)


def rows_of(work: Workspace) -> list[dict[str, Any]]:
    starts = {
        file: [card.span.start for card in files.source or ()] for file, files in work.translation.deck_files.items()
    }
    return [_row(unit, work, starts) for unit in units_of(work) if is_exported(unit)]


def progress_in(rows: Iterable[Mapping[str, Any]]) -> tuple[int, int]:
    """How many rows are done, and how many must be."""
    needed = [row for row in rows if "is_optional" not in row]
    return sum(row["state"] == "done" and "lost" not in row for row in needed), len(needed)


def forms_of(language: str) -> dict[str, list[int]]:
    """Each plural form, with some numbers that take it."""
    numbers = whole_number_forms(language)
    return {form: numbers.get(form, [])[:4] for form in needed_forms(language)}


def _row(unit: Unit, work: Workspace, starts: Mapping[str, list[int]]) -> dict[str, Any]:
    row: dict[str, Any] = {
        "key": unit.key,
        "kind": unit.kind,
        "source": trimmed(unit.source),
        "text": _typed(unit),
        "version": version_of(unit),
        "state": _state(unit),
        "is_plural": is_plural(unit),
        # Not counted as work: a word that deckforge ships, or one that nothing may print.
        "is_optional": unit.fallback is not None or unit.may_be_unprinted,
        "fallback": unit.fallback and trimmed(unit.fallback),
        "old_source": unit.old_source and trimmed(unit.old_source),
        "lost": unit.lost,
        "suspicion": unit.suspicion,
        "copied": [] if unit.is_copy else unit.copied,
        "references": list(dict.fromkeys(references(" ".join(texts_of(unit.source))))),
        "note": "" if unit.kind == "own" else unit.note,
        "workbook": "" if unit.kind == "own" or work.can_write(unit) else work.path_of(unit).name,
        "is_markdown": unit.kind == "section" or _is_markdown(unit, work),
        "at": [extent(span) for span in _spans(unit)],
        "source_at": extent(unit.source_span),
    }
    if files := work.translation.deck_files.get(unit.file):
        index = unit.address[1] if unit.kind == "own" else bisect_right(starts[unit.file], unit.source_span.start) - 1
        row |= {"deck": files.spec.name, "card": index}
    return {name: value for name, value in row.items() if value or name in ("text", "source", "version", "card")}


def _state(unit: Unit) -> str:
    # A rewritten deck is judged by the card, and a row by its own text.
    if unit.kind == "own" and unit.given is not None:
        return "done" if not same(unit.given, unit.source) else unit.state.replace("done", "identical")
    return "unrecorded" if unit.is_unrecorded else unit.state


def _typed(unit: Unit) -> Words:
    """Without what is only the source's, put there to be replaced. A section keeps that, for its shape."""
    if unit.kind == "section":
        whole = str(trimmed(unit.source if unit.is_copy else unit.given or ""))
        return re.sub(rf" *\{{#{re.escape(str(unit.address[0]))}\}}", "", whole, count=1)
    if unit.given is None or (unit.state == "missing" and unit.is_copy):
        return ""
    text = trimmed(unit.given)
    if isinstance(text, str):
        return "" if unit.kind == "own" and same(text, unit.source) else text
    return {form: "" if unit.state == "missing" and words in unit.copied else words for form, words in text.items()}


def _is_markdown(unit: Unit, work: Workspace) -> bool:
    files = work.translation.deck_files.get(unit.file)
    fields, is_markdown = files.fields if files else {}, False
    for step in unit.key.split("/")[2:]:
        if field := fields.get(step):
            fields, is_markdown = field.parts or {}, field.type == "markdown"
    return is_markdown


def _spans(unit: Unit) -> list[Span]:
    """Of what is printed for it."""
    if unit.kind == "string":
        return [text.span for text in texts_of(unit.given or unit.fallback or "") if isinstance(text, Text)]
    return [] if unit.given is None else [unit.span]
