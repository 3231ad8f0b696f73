"""A game of three sample cards, in one of the shipped designs."""

import re
from pathlib import Path

from .._edit.yaml_writer import inline, quoted
from .colors import BASE, colors_for
from .starter import ignore_file

DESIGNS = ("picture-card", "text-card", "full-picture-card", "prompt-card")
_SAMPLES = Path(__file__).parent / "samples"
# They take the colours that the samples name.
_KINDS = ["red", "blue", "green", "purple"]


def design_files(folder: Path, design: str, title: str, language: str) -> dict[Path, bytes]:
    cards = (_SAMPLES / f"{design}.yaml").read_text(encoding="utf-8")
    palette, _ = colors_for(_KINDS, [])
    lines = [
        "format: 1",
        f"title: {quoted(title)}",
        f"# The language that you write in. The cards are in {language}/, and rules.md may join them there.",
        f"language: {inline(language)}",
        "",
        "# Cards and rulebook take their colours from here. Keep the quotes: without them, # starts a comment.",
        "theme:",
        "  colors:",
        *(f"    {name}: {inline(color)}" for name, color in (BASE | palette).items()),
        "",
        "decks:",
        "  cards:",
        f"    layout: {design}",
    ]
    pictures = [f"art/{name}.svg" for name in re.findall(r"picture: (\w+)", cards)]
    return {
        **ignore_file(folder),
        **{folder / name: (_SAMPLES / name).read_bytes() for name in pictures},
        folder / language / "cards.yaml": cards.encode(),
        folder / "game.yaml": "\n".join([*lines, ""]).encode(),
    }
