"""deckforge schema."""

from pathlib import Path

import click

from ..._model.diagnostic import Report
from ..._model.source import display_path
from ..diagnostics import print_diagnostics
from ..options import paths_argument
from ..terminal import counted, say


@click.command()
@paths_argument
@click.option("--link", is_flag=True, help="Also add a comment to each YAML file that points editors to its schema.")
def schema(paths: tuple[Path, ...], link: bool) -> None:
    """Write JSON Schemas for your editor.

    They go into .schemas/ in each game's folder. Run this again when a layout's fields change.
    PATH is a game's folder, a folder of games or a project; the default is the current folder.
    """
    from ..._editor.schemas import write_schemas

    report = Report()
    written = write_schemas(paths, link, report)
    print_diagnostics(list(report), "text", err=True)
    for folder, changed in written.folders.items():
        state = f"{counted(changed, 'schema')} updated" if changed else "nothing changed"
        say(f"{display_path(folder)}/: {state}.")
    for path in written.linked:
        say(f"  linked {display_path(path)}")
    if unlinked := written.unlinked:
        others = f" and {counted(len(unlinked) - 1, 'other file')}" if unlinked[1:] else ""
        advice = "Run this with --link, which adds one comment line to a file."
        say(f"An editor will not find the schema for {display_path(unlinked[0])}{others}. {advice}")
    raise SystemExit(1 if report.errors else 0)
