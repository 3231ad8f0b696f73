"""The closing lines of a command: the files written and the faults counted."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from .._build.result import Result
from .._model.diagnostic import Diagnostic
from .._model.source import display_path
from .diagnostics import print_diagnostics
from .terminal import counted, printable, say


def fault_counts(result: Result) -> str:
    severities = [diagnostic.severity for diagnostic in result.diagnostics]
    return "".join(f", {counted(severities.count(name), name)}" for name in ("error", "warning") if name in severities)


def print_pointer(faults: Sequence[Diagnostic], err: bool) -> None:
    if faults:
        first = next((found for found in faults if found.severity == "error"), faults[0])
        click.echo(f"For more about a fault: deckforge explain {first.code}", err=err)


def print_faults(result: Result) -> list[Diagnostic]:
    """Gives those that it printed, which are all but trouble with the disk."""
    faults = [found for found in result.diagnostics if found.code != "cannot-write"]
    print_diagnostics(faults, "text", err=True)
    print_pointer(faults, err=True)
    return faults


def print_unwritable(result: Result) -> None:
    """Trouble with the disk has no place in a file to show, and comes last, where it is seen."""
    for found in result.diagnostics:
        if found.code == "cannot-write":
            say(f"Error: {found.message}; {found.hint}", err=True)


def print_notes(notes: Sequence[str], err: bool = False) -> None:
    for note in notes:
        say(f"Note: {note}.", err=err)


def print_build(result: Result, is_draft: bool, changed_since: str | None) -> None:
    faults = print_faults(result)
    print_files(result.files)
    if changed_since is not None and result.ok and not result.files:
        say(f"Nothing to reprint: no card has changed since {changed_since}.")
    elif result.files or faults or result.ok:
        click.echo(f"{counted(len(result.files), 'file')} written{fault_counts(result)}.")
    if result.failed and not is_draft and any(found.severity == "error" for found in faults):
        say(f"Not written: {', '.join(result.failed)}. Mend the errors, or see them with --draft.")
    print_notes(result.notes)
    print_unwritable(result)


def print_files(files: Sequence[Path]) -> None:
    by_folder: dict[Path, list[Path]] = {}
    for path in files:
        by_folder.setdefault(path.parent, []).append(path)
    for folder, paths in by_folder.items():
        click.secho(printable(f"{display_path(folder)}/"), bold=True)
        if len(paths) > 12:
            click.echo(f"  {len(paths)} files")
            continue
        width = max(len(path.name) for path in paths)
        for path in paths:
            # Another build may have removed it already.
            with suppress(FileNotFoundError):
                say(f"  {path.name:<{width}}  {max(path.stat().st_size // 1000, 1):>6,} kB")
