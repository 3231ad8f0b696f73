"""deckforge deal."""

from pathlib import Path

import click

from ..._build.result import UsageError
from ..._model.diagnostic import Report
from ..._model.source import Source, display_path
from ..diagnostics import print_diagnostics
from ..terminal import counted, say


@click.command()
@click.argument("path", metavar="LIST", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--out", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path), help="[default: print it]")
@click.option("--count", metavar="N", type=click.IntRange(1), help="How many cards.  [default: as many as possible]")
@click.option("--seed", metavar="TEXT", default="", help="Any text; another seed gives another deal.")
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
def deal(path: Path, out: Path | None, count: int | None, seed: str, overwrite: bool) -> None:
    """Deal a word list into a deck of word cards.

    LIST is a spreadsheet or a text file with two columns: word and difficulty. A difficulty is easy, medium or hard,
    in English or as your cards name it, or a number from 1 to 6. The same words always give the same deck.
    """
    from ..._edit.changes import Change, apply, content
    from ..._project.folders import home_of
    from ..._translate.deal import deal_list

    if out and out.suffix.lower() not in (".yaml", ".yml"):
        raise UsageError(f"a deck is written as YAML; end its name with .yaml, as in {out.stem}.yaml")
    if out and out.exists() and not overwrite:
        raise UsageError(f"{display_path(out)} exists; add --overwrite to replace it")
    report = Report()
    dealt = deal_list(path, count, seed, out.absolute().parent if out else None, report)
    if dealt and out:
        with report.catching(Source(out).start):
            apply([Change(out, content(out) if overwrite else None, dealt.yaml.encode())], home_of(out))
    elif dealt:
        # Bytes, so that a redirected file is UTF-8 on Windows too.
        click.echo(dealt.yaml.encode(), nl=False)
    print_diagnostics(list(report), "text", err=True)
    if dealt is None or report.errors:
        raise SystemExit(1)
    lines = [f"{counted(len(dealt.cards), 'card')} dealt{f' into {display_path(out)}' if out else ''}."]
    if dealt.left_over:
        piles = (f"{number} {'of difficulty ' * name.isdigit()}{name}" for name, number in dealt.left_over.items())
        lines.append(f"Left over: {', '.join(piles)}.")
        if not count:
            lines.append(f"Another card needs {dealt.shortage}.")
    say(" ".join(lines), err=not out)
