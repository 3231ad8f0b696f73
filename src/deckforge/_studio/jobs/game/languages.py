"""What one language does otherwise than the rest: `languages` in game.yaml."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from ...._edit.yaml_patch import node_at
from ...._model.diagnostic import Fault, Report
from ...._model.source import Entries, Node, Text
from ...._project.design import Design
from ...._project.edition import all_languages
from ...._project.number_style import LATIN_DIGITS, parse_digits
from ...routes import Request
from ...settings import Group, Setting, choice
from ...stock import families_of, theme_of

_FONT_JOBS = {"display": "titles", "body": "text"}
_DECIMAL = {"": "2.5", ",": "2,5", "٫": "2٫5 (Arabic)"}
_THOUSANDS = {"": "12000", ",": "12,000", ".": "12.000", "space": "12 000", "’": "12’000", "٬": "12٬000 (Arabic)"}


def language_groups(request: Request, design: Design, root: Node) -> Iterator[Group]:
    """For each of the game's languages, and any other that game.yaml names."""
    game, specs = request.game, node_at(root, ("languages",))
    in_game = partial(Setting, game.span.source.path)
    written = {tag.casefold(): tag for tag in specs} if isinstance(specs, Entries) else {}
    tags = {tag.casefold(): tag for tag in all_languages(game, design, Report())}
    theme = theme_of(game, *(deck.front.theme for deck in design.decks.values()))
    for folded, tag in (written | tags).items():
        way, families = ("languages", str(tag)), families_of(game, tag if folded in tags else game.language)
        fonts = [
            in_game(
                (*way, "fonts", str(job)),
                f"Font for {_FONT_JOBS.get(job, job)}",
                **choice({"": f"The game’s ({usual})", **{family: family for family in families}}),
            )
            for job, usual in theme.fonts.items()
        ]
        numbers = [
            in_game((*way, "digits"), "Digits", **choice(_digits(tag))),
            in_game((*way, "decimal"), "Fractions", **choice(_DECIMAL)),
            in_game((*way, "thousands"), "Thousands", **choice(_THOUSANDS)),
        ]
        spans = [key.span] if isinstance(key := written.get(folded), Text) else []
        yield Group(tag, fonts + numbers, "Its own fonts and numbers", {"language": tag}, spans)


def _digits(language: str) -> dict[str, str]:
    found = {"": LATIN_DIGITS}
    for name in "native", "arabic", "persian":
        with suppress(Fault):
            if (digits := parse_digits(name, language)) != LATIN_DIGITS:
                found[name] = f"{name.capitalize()}: {digits}"
    return found
