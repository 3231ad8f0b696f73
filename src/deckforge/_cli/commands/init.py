"""deckforge init."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..._model.diagnostic import Report
from ..._model.source import display_path
from ..completion import complete_shipped_game
from ..diagnostics import print_diagnostics
from ..terminal import as_argument, ending_at_a_fault, say

if TYPE_CHECKING:
    from ..._start.plan import Plan


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "original",
    metavar="SOURCE",
    shell_complete=complete_shipped_game,
    help="A spreadsheet of cards (.xlsx, .ods, .csv, .tsv), a folder of finished card pictures, or a game to copy:"
    " jibber-jabble, speaky-spokey or jingle.",
)
@click.option(
    "--art",
    metavar="FOLDER",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The pictures for a spreadsheet's cards.",
)
@click.option(
    "--lang", "language", metavar="TAG", help="The language of your cards, such as de. It is guessed if left out."
)
@click.option(
    "--ci", is_flag=True, help="Add a GitHub workflow that checks and releases. If DIR holds a game, add only that."
)
def init(folder: Path, original: str | None, art: Path | None, language: str | None, ci: bool) -> None:
    """Start a game that builds at once: from your own cards, or a small one to change.

    Its files are linked to JSON Schemas, so that an editor can check and complete them.
    No file that exists is overwritten.
    """
    from ..._editor.schemas import write_schemas
    from ..._editor.workflow import plan_workflow
    from ..._start.starter import create_files, holds_games, starter_files
    from ..init_notes import notes_on

    is_new = not (ci and original is None and holds_games(folder))
    plan = _plan(folder, original, art, language)
    files = dict(plan.files) if plan else starter_files(folder, original) if is_new else {}
    workflow = plan_workflow(folder) if ci else None
    if workflow and not workflow.is_there:
        files[workflow.path] = workflow.text.encode()
    with ending_at_a_fault():
        create_files(files, folder)
    for line in notes_on(plan.draft, folder) if plan and plan.draft else (f"  {display_path(path)}" for path in files):
        say(line)
    report = Report()
    if is_new:
        for path in write_schemas([folder], link=True, report=report, with_projects=False).folders:
            if not plan:
                say(f"  {display_path(path)}/")
    if plan and (plan.has_errors or plan.has_warnings):
        from ..._build.api import check

        report.extend(check(folder).diagnostics)
    print_diagnostics(list(report), "text", err=True)
    for line in workflow.advice() if workflow else ():
        say(line)
    if is_new:
        say(f"Next: deckforge build {as_argument(display_path(folder))}")
    raise SystemExit(1 if report.errors else 0)


def _plan(folder: Path, original: str | None, art: Path | None, language: str | None) -> "Plan | None":
    """None for one of our own games, whose name keeps its meaning even beside a folder of that name."""
    from ..._start.starter import shipped_games

    source = Path(original or "")
    if not original or original in shipped_games() or not (source.exists() or source.suffix or source.parent.name):
        if art or language:
            raise click.UsageError("--art and --lang go with --from and a spreadsheet of your own")
        return None
    from ..._start.plan import plan_game

    plan = plan_game(folder, source, art, language)
    if not plan.files:
        hints = {"bad-encoding": ", such as --lang ru"}
        print_diagnostics(
            [replace(one, hint=one.hint + hints.get(one.code, "")) for one in plan.diagnostics], "text", err=True
        )
        raise SystemExit(1)
    return plan
