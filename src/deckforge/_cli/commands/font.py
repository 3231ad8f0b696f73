"""deckforge font."""

from pathlib import Path

import click

from ..._model.source import display_path
from ..terminal import ending_at_a_fault, say


@click.command()
@click.argument("family")
@click.argument("game", type=click.Path(path_type=Path), default=".")
@click.option("--lang", metavar="TAG", help="Give it to this language alone, in that language's own fonts/ folder.")
def font(family: str, game: Path, lang: str | None) -> None:
    """Copy an installed font into a game.

    A build uses only the fonts that deckforge ships and those in the game's fonts/ folder, so that it prints alike on
    every machine. This copies the regular, bold and italic of FAMILY there. No file that exists is overwritten.

    \b
    For example:
      deckforge font "Noto Sans CJK JP" my-game
      deckforge font "Noto Nastaliq Urdu" my-game --lang ur
    """
    from ..._start.installed_font import copy_family

    with ending_at_a_fault():
        copied = copy_family(family, game, lang)
    for path, is_new in copied.files.items():
        say(f"  {display_path(path)}{'' if is_new else ' (already there)'}")
    say(f"Check that its licence lets you embed and share it: {copied.license or 'it names none'}")
