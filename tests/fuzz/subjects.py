"""What the fuzzer spoils: one file of a game, with the commands or edits that read it.

Files that refer to each other are spoilt in the seed game; a format, in a game of one card, which is quicker.
"""

from functools import cache
from typing import NamedTuple

from deckforge._export.profile import DEFAULT_PROFILE
from fuzz import edits, samples
from fuzz.seed_game import bitmap, seed_files
from support.games import GAME


class Subject(NamedTuple):
    reader: str
    files: dict[str, bytes]
    path: str
    # The first succeeds until the file is spoilt.
    commands: list
    # Its turns in each round.
    share: int = 1


def _builds(*options):
    return [f"build GAME --out OUT --paper a4 {one}" for one in options]


_PRINTING = _builds("", "", "", "--low-ink", "--target png --dpi 40", "--target press", "--target web")
_DRAWING = _builds(*(f"--lang en {one}" for one in ("", "", "--draft --low-ink", "--target shop", "--target press")))
_TRANSLATING = [
    *_builds("--lang de", "--lang de --draft"),
    "translate status GAME",
    "translate sync GAME",
    "translate add GAME fr",
    "translate accept GAME de",
    "translate export GAME de --out OUT.po",
    "translate export GAME de --out OUT.xlsx",
    "translate import GAME de GAME/de.po",
]
_TITLED = 'fields: {title: {type: markdown}}\nfront: {padding: 6mm, text: "{{ title }}"}'
_LISTED = """
fields: {title: {}, words: {length: 1-2}, power: {type: number, optional: true}}
front: {padding: 6mm, text: "{{ title }} {{ words | join(', ') }} {{ power }}"}
"""
_PICTURED = """
fields: {title: {type: markdown}}
front: {padding: 6mm, column: [{image: it}, {image: it, recolor: {black: none, red: primary}}, {text: "{{ title }}"}]}
back: {image: it, fit: card}
"""


def _game(layout, files):
    settings = 'symbols: {"{G}": ":dot:", VP: "**VP**"}\nquotes: curly\nrulebook: {cover: none}\n'
    files = {
        "game.yaml": GAME + settings + "decks: {deck: {layout: card}}\n",
        "layouts/card.yaml": "format: 1\nsize: poker\n" + layout,
        "layouts/rulebook.yaml": "format: 1\ncolumns: 2\n",
        "art/dot.svg": samples.DOT,
        **({} if any(path.startswith("en/deck") for path in files) else {"en/deck.yaml": "cards: [{title: abc}]"}),
        **files,
    }
    return {path: data if isinstance(data, bytes) else data.encode() for path, data in files.items()}


def _one(reader, layout, path, data, commands, share=1):
    return Subject(reader, _game(layout, {path: data}), path, commands, share)


def _formats():
    for reader, ending, data in samples.tables():
        path, share = f"en/deck.{ending}", 2 if reader == "CSV" else 6
        yield _one(reader, _LISTED, path, data, ["check GAME"] * 3 + ["translate add GAME fr"], share)
        yield Subject("init --from", {path: data}, path, [f"init OUT --from GAME/{path}"])
    for name, data in samples.SVGS.items():
        yield _one(f"SVG, {name}", _PICTURED, "art/it.svg", data, _PRINTING, 1 if name == "filters" else 3)
    yield _one("SVG as a cut", f"cut: it.svg\n{_TITLED}", "art/it.svg", samples.CUT, _builds("--draft --cutter svg"), 2)
    for ending, data in samples.bitmaps():
        yield _one("bitmaps", _PICTURED, f"art/it.{ending}", data, _PRINTING)
    pictures = {"cards/cat x2.png": bitmap("RGB", "PNG"), "cards/back.svg": samples.DOT}
    for path in pictures:
        yield Subject("init --from", pictures, path, ["init OUT --from GAME/cards"])
    for ending, data in samples.fonts():
        yield _one("fonts", _TITLED.replace("6mm", "6mm, font: Bars"), f"fonts/bars.{ending}", data, _PRINTING)
    press = _builds("--target drivethru --icc-profile GAME/p.icc")
    yield _one("colour profiles", _TITLED, "p.icc", DEFAULT_PROFILE.read_bytes(), press)
    for reader, text in ("Markdown", samples.MARKDOWN), ("HTML", samples.HTML):
        commands = ["check GAME", *_builds("--draft", "--draft", "--target web"), "translate add GAME fr"]
        yield _one(reader, _TITLED, "en/rules.md", text, commands, 5)
    yield _one("Markdown on cards", _TITLED, "en/deck.csv", samples.CARD_MARKDOWN, ["check GAME"], 6)
    words = "word,difficulty\n" + "".join(f"word{n},{n % 6 + 1}\n" for n in range(12))
    yield Subject("word lists", {"words.csv": words.encode()}, "words.csv", ["deal GAME/words.csv"])


def _seed_game():
    files = seed_files()
    for path in files:
        if path.startswith("de."):
            commands = [f"translate import GAME de GAME/{path}", f"translate export GAME de --out GAME/{path}"]
            yield Subject("PO files" if path == "de.po" else "translation sheets", files, path, commands, 2)
        elif path == "manifest.json":
            yield Subject(
                "manifests", files, path, _builds("--lang en", "--lang en --changed-since GAME/manifest.json")
            )
        elif path.startswith("targets/"):
            yield Subject("target files", files, path, _builds(f"--lang en --target {path[8:-5]}"))
        elif path == "print.yaml":
            yield Subject("print.yaml", files, path, _DRAWING)
        elif path.startswith("de/"):
            yield Subject("locks" if path.endswith(".lock") else "translations", files, path, _TRANSLATING)
        elif path.startswith("layouts/"):
            yield Subject("layouts", files, path, _DRAWING, 3 if path == "layouts/card.yaml" else 1)
        elif path.endswith((".yaml", ".md")):
            reader = "game.yaml" if path == "game.yaml" else "decks, ranks, strings and rules"
            yield Subject(reader, files, path, _DRAWING + _TRANSLATING, 3 if path == "game.yaml" else 1)


def _edits():
    files, typed = seed_files(), samples.TYPED_YAML
    for data in typed.encode(), typed.replace("\n", "\r\n").encode("utf-8-sig"), files["layouts/card.yaml"]:
        yield Subject("YAML edits", {"it.yaml": data}, "it.yaml", [edits.of_yaml], 6)
    for reader, ending, data in samples.tables():
        if reader == "CSV":
            yield Subject("table edits", {f"it.{ending}": data}, f"it.{ending}", [edits.of_table], 4)
    for encoding in "utf-8", "utf-16":
        data = samples.MARKDOWN.replace("\n", "\r\n").replace("Pay", "Pa\u0301y\u200b").encode(encoding)
        yield Subject("text edits", {"it.md": data}, "it.md", [edits.of_text], 4)
    for path in edits.JOBS:
        yield Subject("the studio", files, path, [edits.in_the_studio])


@cache
def subjects():
    return [*_formats(), *_seed_game(), *_edits()]
