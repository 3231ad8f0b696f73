"""Arguments and options that several commands take."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import click

from .._build.print_settings import CUTTERS, DUPLEX_MODES
from .._model.paper import NAMED_PAPERS
from .completion import complete_language, complete_target

paths_argument = click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
language_option = click.option(
    "--lang",
    "languages",
    metavar="L",
    multiple=True,
    shell_complete=complete_language,
    help="Only this language; may be repeated.  [default: all]",
)
out_option = click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False),
    default="output",
    show_default=True,
    help="Where to write.",
)
# These have no default of their own, so that one that is left out comes from print.yaml.
paper_option = click.option(
    "--paper",
    "papers",
    multiple=True,
    metavar="PAPER",
    shell_complete=lambda _, __, typed: [name for name in NAMED_PAPERS if name.startswith(typed.lower())],
    help=f"The paper in your printer: {', '.join(NAMED_PAPERS)}, or a size such as 12x18in; may be repeated.  "
    "[default: a4 and letter]",
)
_duplex_option = click.option(
    "--duplex",
    type=click.Choice(DUPLEX_MODES, case_sensitive=False),
    help="How the backs get behind the fronts.  [default: long-edge]",
)
_bleed_option = click.option(
    "--bleed", metavar="LENGTH", help="Space the cards, each with this much bleed, such as 3mm.  [default: 0]"
)
_cutter_option = click.option(
    "--cutter",
    type=click.Choice(CUTTERS, case_sensitive=False),
    help="Write the cuts for a machine: silhouette adds its marks, DXF and SVG; svg only the SVG.  [default: none]",
)
_target_option = click.option(
    "--target",
    "targets",
    metavar="T",
    shell_complete=complete_target,
    multiple=True,
    help="What the files are for: home, png, game-crafter, mpc, press, drivethru, tts, web, or a file in targets/; "
    "may be repeated.  [default: home]",
)
_dpi_option = click.option("--dpi", metavar="N", type=int, help="The resolution for png and tts.  [default: 300]")
_profile_option = click.option(
    "--icc-profile", metavar="FILE", type=click.Path(), help="The press's CMYK profile, for press and drivethru."
)


def edition_options(command: Callable[..., None]) -> Callable[..., None]:
    """Which editions, and how they are printed: what build, check and release all take."""
    return language_option(_target_option(paper_option(_duplex_option(_bleed_option(_cutter_option(command))))))


def target_options(command: Callable[..., None]) -> Callable[..., None]:
    """What can make a target fail, and so belongs to check as well as build."""
    return _dpi_option(_profile_option(command))


def format_option(forms: Iterable[str], help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option("--format", "form", type=click.Choice([*forms]), default="text", show_default=True, help=help)


def given(options: Mapping[str, Any]) -> dict[str, Any]:
    """Without the repeatable options that were left out, for which click gives an empty tuple."""
    return {name: value for name, value in options.items() if value != ()}
