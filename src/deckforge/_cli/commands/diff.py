"""deckforge diff."""

from contextlib import nullcontext
from pathlib import Path

import click

from ..._build.result import UsageError
from ..._model.diagnostic import Report
from ..._model.source import Source, display_path
from ..diagnostics import print_diagnostics
from ..options import format_option, language_option
from ..summary import print_notes
from ..terminal import printable, say


@click.command()
@click.argument("paths", metavar="OLD NEW | [PATH] --since REV", nargs=-1, type=click.Path(path_type=Path))
@click.option("--since", metavar="REV", help="Compare PATH with itself at this git commit, branch or tag.")
@language_option
@format_option(["text", "markdown", "json"], "markdown suits release notes.")
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Also write DIR/index.html, with pictures from before and after.",
)
def diff(paths: tuple[Path, ...], since: str | None, languages: tuple[str, ...], form: str, out: Path | None) -> None:
    """List the cards and pages that print differently.

    OLD and NEW are two folders of a game, or of games. With --since, PATH is one; the default is the current folder.
    The exit status is 0 whether or not anything changed, and 1 if an edition cannot be read.
    """
    from ..._diff import lists
    from ..._diff.revision import as_it_was
    from ..._diff.run import difference

    if len(paths) > 1 if since is not None else len(paths) != 2:
        raise UsageError("name two folders, the old and the new; or one, with --since and a git revision")
    new, report = paths[-1] if paths else Path(), Report()
    with nullcontext(paths[0]) if since is None else as_it_was(new, since) as old:
        found = difference(old, new, languages)
        listed = {"text": lists.as_text, "markdown": lists.as_markdown, "json": lists.as_json}[form](found.editions)
        if found.editions or form == "json":
            click.echo("\n".join(map(printable, listed.split("\n"))))
        if out:
            from ..._diff.page import write_page

            labels = (display_path(paths[0]), display_path(new)) if since is None else (since, "now")
            with report.catching(Source(out).start):
                say(f"Pictures: {display_path(write_page(found, labels, out))}", err=True)
    print_diagnostics([*found.errors, *report], "text", err=True)
    print_notes(found.notes, err=True)
    raise SystemExit(1 if found.errors or report.errors else 0)
