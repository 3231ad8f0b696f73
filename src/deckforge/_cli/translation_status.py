"""Prints how far translations have come, for a person."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

import click

from .._model.diagnostic import quote
from .terminal import say

_COLUMNS = ("done", "missing", "identical", "outdated", "fuzzy", "orphaned", "lost_references")
_MOST_LISTED = 10


def print_table(statuses: Sequence[Mapping[str, Any]]) -> None:
    rows = [["edition", *(name.replace("_", " ") for name in _COLUMNS)]]
    for status in statuses:
        rows.append([f"{status['game']}-{status['language']}", *(str(status["counts"][name]) for name in _COLUMNS)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *counts in rows:
        say("  ".join([name.ljust(widths[0]), *map(str.rjust, counts, widths[1:])]))
    for status in (status for status in statuses if status["in_progress"]):
        done, total = status["progress"]["done"], status["progress"]["total"]
        say(f"{status['game']}-{status['language']} is in progress: {done} of {total} texts are done.")


def print_markdown(statuses: Sequence[Mapping[str, Any]]) -> None:
    """For a CI job's summary."""
    names = [name.replace("_", " ").capitalize() for name in _COLUMNS[1:]]
    rows = [["Edition", "Done", *names, "Unrecorded"], ["---", *["---:"] * (len(names) + 2)]]
    for status in statuses:
        done, total = status["progress"]["done"], status["progress"]["total"]
        edition = re.sub(r"[^\w -]|_", lambda sign: f"&#{ord(sign[0])};", f"{status['game']}-{status['language']}")
        share = f"{done} of {total} ({100 * done // total if total else 100}%)"
        counts = (str(status["counts"][name]) for name in (*_COLUMNS[1:], "unrecorded"))
        rows.append([edition + " (in progress)" * status["in_progress"], share, *counts])
    for row in rows:
        say(f"| {' | '.join(row)} |")


def print_entries(status: Mapping[str, Any], untouched: Collection[str]) -> None:
    """A long file that nobody has begun gets one line."""
    missing = (entry for entry in status["entries"] if entry["state"] == "missing")
    counts = Counter(entry["file"] for entry in missing if entry["key"].partition("/")[0] in untouched)
    unlisted = {file: count for file, count in counts.items() if count > _MOST_LISTED}
    for file, count in unlisted.items():
        say(f"{file}: missing: all {count} entries")
    for entry in status["entries"]:
        if entry["state"] == "missing" and entry["file"] in unlisted:
            continue
        state = entry["state"]
        if state == "done":
            state = "lost reference" if "lost_references" in entry else "unrecorded"
        say(f"{entry['file']}:{entry['line']}: {state}: {entry['key']}{_reason(entry)}")
        if "old_source" in entry and entry["state"] != "missing":
            for line in _difference(_text(entry["old_source"]), _text(entry["source"])):
                say(f"    {line}")
    if unrecorded := status["counts"]["unrecorded"]:
        advice = "run deckforge translate sync, so that changes to the source will show"
        if any("unrecorded" in entry for entry in status["entries"]):
            advice = "compare each with its source, then run deckforge translate accept"
        say(f"{status['game']}-{status['language']}: {unrecorded} not yet in the record; {advice}.")
    if status["entries"] or unrecorded:
        click.echo()


def _reason(entry: Mapping[str, Any]) -> str:
    reasons = []
    if copied := entry.get("copied"):
        first = f"{quote(copied[0])} {entry['suspicion']}" if "suspicion" in entry else f"still {quote(copied[0])}"
        reasons.append(first + (f" and {len(copied) - 1} more" if copied[1:] else ""))
    if "went_to" in entry:
        reasons.append(f"the source's ids have moved; what this translates is now {entry['went_to']}")
    elif "came_from" in entry:
        reasons.append(f"the source's ids have moved; this card was {entry['came_from']}")
    elif "moved" in entry:
        reasons.append("the source's entries have moved; put yours in the same order")
    if "hint" in entry:
        reasons.append(entry["hint"])
    if "lacking_forms" in entry:
        reasons.append(f"needs the plural form {entry['lacking_forms']}")
    if "lost_references" in entry:
        reasons.append(f"the source has {' and '.join(entry['lost_references'])}")
    return f" ({'; '.join(reasons)})" if reasons else ""


def _text(words: str | Mapping[str, str]) -> str:
    return words if isinstance(words, str) else "\n".join(f"{form}: {text}" for form, text in words.items())


def _difference(old: str, new: str) -> Iterator[str]:
    """Only the lines that differ: a section may be pages long."""
    before, after = ([line for line in text.split("\n") if line.strip()] for text in (old, new))
    for change, old_start, old_end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if change != "equal":
            yield from (f"was: {line}" for line in before[old_start:old_end])
            yield from (f"now: {line}" for line in after[new_start:new_end])
