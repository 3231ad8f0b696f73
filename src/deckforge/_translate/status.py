"""How far each translation has come, as plain data."""

from collections import Counter
from typing import Any

from .._model.source import Span, display_path
from .._project.translation.progress import progress_of
from .._project.translation.units import Orphan, Unit
from .record_text import trimmed
from .workspace import Workspace

STATES = ("done", "missing", "identical", "outdated", "fuzzy", "orphaned")


def status_of(work: Workspace) -> dict[str, Any]:
    units = [unit for unit in work.units if unit.has_words or unit.state != "done"]
    counts = Counter[str](unit.state for unit in units)
    counts["orphaned"] = len(work.orphans)
    entries = [_entry(unit) for unit in units if not unit.is_current or unit.lost]
    entries += map(_orphan, work.orphans)
    return {
        "game": work.game.name,
        "language": work.language,
        "in_progress": work.game.is_in_progress(work.language),
        "progress": dict(zip(("done", "total"), progress_of(work.translation.ledger), strict=True)),
        "counts": {
            **{state: counts[state] for state in STATES},
            "lost_references": sum(bool(unit.lost) for unit in units),
            "unrecorded": sum(unit.given is not None and unit.recorded is None for unit in units),
        },
        "entries": entries,
    }


def untouched_files(work: Workspace) -> set[str]:
    """The files in which nothing is translated, each by the first part of its keys."""
    units = [unit for unit in work.units if unit.has_words and unit.kind != "deck"]
    return {unit.file for unit in units} - {unit.file for unit in units if unit.state != "missing" or not unit.is_copy}


def _place(span: Span) -> dict[str, Any]:
    return {"file": display_path(span.source.path), "line": span.line}


def _orphan(orphan: Orphan) -> dict[str, Any]:
    entry = {"key": orphan.key, "state": "orphaned", **_place(orphan.span)}
    return entry | {"hint": orphan.hint} if orphan.displaced_by else entry


def _entry(unit: Unit) -> dict[str, Any]:
    copied = unit.copied
    entry = {"key": unit.key, "state": unit.state, **_place(copied[0].span if copied else unit.span)}
    if unit.kind != "deck":
        entry |= {"source": trimmed(unit.source), "translation": unit.given and trimmed(unit.given)}
    if unit.old_source is not None:
        entry["old_source"] = trimmed(unit.old_source)
    details = {"copied": copied, "lost_references": unit.lost, "lacking_forms": unit.lacking, "moved": unit.has_moved}
    details |= {"went_to": unit.went_to or "", "came_from": unit.came_from or "", "unrecorded": unit.is_unrecorded}
    details["suspicion"] = unit.suspicion
    return entry | {name: value for name, value in details.items() if value}
