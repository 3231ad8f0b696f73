"""deckforge check."""

from pathlib import Path
from typing import Any

import click

from ..._build import api
from ..diagnostics import FORMATS, print_diagnostics
from ..options import edition_options, format_option, given, paths_argument, target_options
from ..progress import progress_bar
from ..summary import fault_counts, print_notes, print_pointer
from ..terminal import counted


@click.command()
@paths_argument
@edition_options
@target_options
@format_option(FORMATS, "How to print faults.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check(paths: tuple[Path, ...], form: str, strict: bool, **options: Any) -> None:
    """Find every fault, and write nothing.

    This does all that build does, so text that does not fit and missing glyphs fail it too.
    PATH is a game's folder, a folder of games or a project; the default is the current folder.
    """
    with progress_bar() as progress:
        result = api.check(*paths, **given(options), _progress=progress)
    print_diagnostics(result.diagnostics, form, err=False)
    if form == "text":
        print_pointer(result.diagnostics, err=False)
    passed = result.ok and not (strict and result.diagnostics)
    if form != "json":
        click.echo(
            f"{'OK' if passed else 'Failed'}: {counted(len(result.editions), 'edition')} checked{fault_counts(result)}."
        )
    print_notes(result.notes, err=form != "text")
    raise SystemExit(0 if passed else 1)
