"""deckforge release."""

from pathlib import Path

import click

from ..._build.arguments import as_path
from ..._build.options import Options
from ..._build.print_settings import given_settings
from ..options import edition_options, paths_argument
from ..progress import progress_bar
from ..summary import fault_counts, print_faults, print_files, print_notes, print_unwritable
from ..terminal import counted


@click.command()
@paths_argument
@click.option("--version", metavar="V", required=True, help="Such as 1.0; it is printed in the rulebook and margins.")
@click.option("--out", metavar="DIR", type=click.Path(file_okay=False), required=True, help="Where to write.")
@edition_options
def release(
    paths: tuple[Path, ...],
    version: str,
    out: str,
    languages: tuple[str, ...],
    targets: tuple[str, ...],
    papers: tuple[str, ...],
    duplex: str | None,
    bleed: str | None,
    cutter: str | None,
) -> None:
    """Write PDFs, zips and checksums, ready to publish.

    PATH is a game's folder, a folder of games or a project; the default is the current folder.
    If any edition has an error or a warning, nothing is written. The files replace the last release in DIR.
    Those for a home printer are always made; each other target adds a zip.
    """
    from ..._release.run import make_release

    printing = given_settings(target=targets or None, paper=papers or None, duplex=duplex, bleed=bleed, cutter=cutter)
    with progress_bar() as progress:
        options = Options(languages=languages, printing=printing, progress=progress)
        result = make_release(paths or [Path()], version, as_path("--out", out), options)
    faults = print_faults(result)
    if result.files:
        print_files(result.files)
        click.echo(f"Released {version}: {counted(len(result.editions), 'edition')}, {len(result.files)} files.")
        print_notes(result.notes)
    elif faults:
        click.echo(f"Nothing written{fault_counts(result)}. A release allows no error and no warning.")
    print_unwritable(result)
    raise SystemExit(0 if result.files else 1)
