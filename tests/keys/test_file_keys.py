"""No key of a game's files is idle: in each place, some value changes what is printed or what is reported."""

import json
import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from io import BytesIO
from shutil import rmtree

import pytest
import xlsxwriter
from PIL import Image

from deckforge._build.games import open_games
from deckforge._build.home_target import HOME_KEYS
from deckforge._build.options import Options
from deckforge._build.pipeline import artifacts, typeset
from deckforge._build.print_settings import PRINT_KEYS
from deckforge._layout.book.styles import STYLE_KEYS, STYLES
from deckforge._layout.typeset import lay_out_cards, lay_out_rules
from deckforge._model.diagnostic import Fault, Report
from deckforge._model.fingerprint import Fingerprints
from deckforge._model.source import NOWHERE, Entries, Items, Text
from deckforge._project.book_file import BOOK_KEYS
from deckforge._project.carton_file import CARTON_LAYOUT_KEYS
from deckforge._project.carton_spec import CARTON_KEYS
from deckforge._project.fields import FIELD_KEYS
from deckforge._project.game import DECK_KEYS, GAME_KEYS, RULEBOOK_KEYS
from deckforge._project.layout_file import LAYOUT_KEYS
from deckforge._targets.target import TARGET_KEYS
from keys.values import POOL, in_seeded_order
from support.faces import FLAG
from support.games import write_files

TEXT = "{{ name }} {{ strings.word | default('') }} {{ facts.word | default('') }} {{ game.players }}"
FACE = {"padding": "4mm", "color": "primary", "style": "s", "text": "{{ strings.word | default('') }} Face"}
LAYOUT = {"format": 1, "size": "40 x 30 mm", "styles": {"s": {}}, "front": FACE}
CARD = LAYOUT | {
    "fields": {"name": {"type": "markdown"}, "more": {"default": "*a*"}},
    "front": FACE | {"text": TEXT + " {{ more }}", "size": "6pt", "color": "ink"},
}
CARDS = {
    "game.yaml": {"format": 1, "title": "T", "language": "en", "decks": {"cards": {"layout": "card"}}},
    "print.yaml": {"format": 1, "paper": "a4"},
    "layouts/card.yaml": CARD
    | {"back": {"padding": "4mm", "color": "primary", "row": [{"image": "flag"}, {"text": "{{ card.id }}"}]}},
    "layouts/spare.yaml": LAYOUT | {"back": {"background": "red"}},
    "art/flag.svg": FLAG,
    "en/cards.csv": "id,name,more,Extra\na,Zoë's,a,x\nb,Zoë's,a,y\n",
}
STRUCTURES = [
    *[["cards"], ["poker"], {}, {"multiple_of": 8}, {"size": "a6"}, {"word": "Word"}, {"Extra": "none"}],
    *[{"colors": {"primary": "red"}}, {"s": {"size": "5pt"}}, {"body": {"size": "7pt"}}, {"background": "red"}],
    *[{"Zoë": "Z"}, {"en": {"fonts": {"body": "Fira Mono"}}}, {"name": {}}, {"cards": {"layout": "spare"}}],
    [{"name": "Chit", "size": "40 x 30 mm"}],
    [{"name": "Box", "cards": 9, "pixels": "400 x 300", "front": "99 x 130", "depth": 30, "corner": "50 x 90"}],
]


def changed(files, file, path, value):
    files = deepcopy(files)
    inside = files.setdefault(file, {"format": 1})
    for name in path[:-1]:
        inside = inside.setdefault(name, {})
    inside[path[-1]] = value
    return files


def workbook():
    with xlsxwriter.Workbook(file := BytesIO(), {"in_memory": True}) as book:
        book.add_worksheet("Cards").write_column(0, 0, ["name", "Ada"])
    return file.getvalue()


def photo():
    Image.new("RGB", (120, 60), "red").save(file := BytesIO(), "PNG")
    return file.getvalue()


def with_rules(rules):
    files = changed(CARDS, "game.yaml", ["rulebook"], {"cover": "cover", "size": "a5"})
    return files | {"en/rules.md": rules, "layouts/cover.yaml": LAYOUT | {"size": "a5"}}


def for_target(files, kind):
    target = {"format": 1, "kind": kind} | ({"dpi": 72} if kind == "images" else {})
    return changed(files, "print.yaml", ["target"], "shop") | {"targets/shop.yaml": target}


def printing(**settings):
    return CARDS | {"print.yaml": {"format": 1, "paper": "a4", **settings}}


BOOK = with_rules("Play {{ strings.word | default('') }} for {{ game.minutes }} from {{ game.age }}.\n\n## Turns\n")
FIGURE = with_rules("```deckforge\nshow: layout\nlayout: spare\n```\n")
PART = changed(CARDS, "layouts/card.yaml", ["back"], {"layout": "spare"})
BACK = changed(CARDS, "game.yaml", ["decks", "cards", "back"], "spare")
BOX = changed(CARDS, "game.yaml", ["box"], {"clearance": "20mm"}) | {"en/cards.csv": "name,qty\nAda,60\n"}
BOX["layouts/box.yaml"] = {"format": 1, "styles": {"s": {}}, "front": FACE}
WORKBOOK = {name: data for name, data in CARDS.items() if name != "en/cards.csv"} | {"en/cards.xlsx": workbook()}
TRANSLATED = CARDS | {"de/cards.csv": "id,name,more\na,Eins,b\nb,Zwei,c\n"}
LEGACY = CARDS | {"en/cards.csv": "name\nMañana\n".encode("cp1252")}
LACKING = changed(CARDS, "layouts/card.yaml", ["fields", "more"], {})
LACKING |= {"en/cards.csv": None, "en/cards.yaml": {"cards": [{"name": "Ada"}]}}
NO_BACKS = CARDS | {"layouts/card.yaml": CARD}
PHOTO = CARDS | {"art/flag.svg": None, "art/flag.png": photo()}
SHOPS = [CARDS, NO_BACKS, BOOK, PHOTO, changed(CARDS, "layouts/card.yaml", ["cut"], "rounded"), BOX]
FIELD = ("layouts/card.yaml", ["fields", "more"])


def without(table, *keys):
    return {name: key for name, key in table.items() if name not in keys}


# A place is a file, the way to a table of keys in it, the table, and games in which to try them.
# A layout may serve a deck besides, so elsewhere its fields, other face and safe zone are no slip; and a
# figure that prints a string of its own is an error.
BORROWED = without(LAYOUT_KEYS, "fields", "back", "safe_zone")
PLACES = {
    "game": ("game.yaml", [], GAME_KEYS, [CARDS, BOOK]),
    "deck": ("game.yaml", ["decks", "cards"], DECK_KEYS, [CARDS, WORKBOOK, LEGACY, TRANSLATED]),
    "rulebook": ("game.yaml", ["rulebook"], RULEBOOK_KEYS, [BOOK]),
    "box": ("game.yaml", ["box"], CARTON_KEYS, [BOX]),
    "card": ("layouts/card.yaml", [], LAYOUT_KEYS, [CARDS]),
    "field": (*FIELD, FIELD_KEYS, [CARDS, LACKING, TRANSLATED]),
    "cover": ("layouts/cover.yaml", [], without(LAYOUT_KEYS, "fields"), [BOOK]),
    "figure": ("layouts/spare.yaml", [], without(BORROWED, "strings"), [FIGURE]),
    "part": ("layouts/spare.yaml", [], BORROWED, [PART]),
    "back": (
        "layouts/spare.yaml",
        [],
        without(LAYOUT_KEYS, "fields", "front"),
        [changed(BACK, "layouts/spare.yaml", ["back"], FACE)],
    ),
    "pages": ("layouts/rulebook.yaml", [], BOOK_KEYS, [BOOK, with_rules("Play on. " * 40)]),
    "panels": ("layouts/box.yaml", [], CARTON_LAYOUT_KEYS, [BOX]),
    "print": (
        "print.yaml",
        [],
        PRINT_KEYS,
        [CARDS, printing(duplex="manual") | {"en/cards.csv": "name,qty\nA,40\nB,40\n"}, printing(target="tts", dpi=72)],
    ),
    "home": ("targets/home.yaml", [], HOME_KEYS | TARGET_KEYS, [CARDS]),
    **{
        kind: ("targets/shop.yaml", [], TARGET_KEYS, [for_target(files, kind) for files in SHOPS])
        for kind in ("images", "pdf", "tts")
    },
}


def as_node(value):
    if isinstance(value, dict):
        return Entries.at({as_node(name): as_node(inner) for name, inner in value.items()}, NOWHERE)
    return Items.at(list(map(as_node, value)), NOWHERE) if isinstance(value, list) else Text.at(str(value), NOWHERE)


def taken_values(name, key):
    """Those that the key's own reader has nothing against, so that a refused value does not count as a report."""
    for value in [*choices(key.kind.json_schema), *STRUCTURES, *in_seeded_order(POOL, name)]:
        report = Report()
        with report.catching(NOWHERE):
            key.kind.read(as_node(value), report)
        if not list(report):
            yield value


def choices(schema):
    return [*schema.get("enum", ()), *(value for option in schema.get("anyOf", ()) for value in choices(option))]


def opened(folder, files):
    texts = {
        name: json.dumps(data, ensure_ascii=False) if isinstance(data, dict) else data for name, data in files.items()
    }
    rmtree(folder, ignore_errors=True)
    report = Report()
    return open_games([write_files(folder, {name: data for name, data in texts.items() if data})], report), report


def look_of(file):
    """The sheets of a home PDF tell as much as its bytes, and sooner."""
    return [Fingerprints().of(sheet.frame) for sheet in file.document.sheets] if file.document else file.render()


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    """Gives the files that a game's build writes, and its faults."""
    folder, known = tmp_path_factory.mktemp("keys") / "game", {}

    def build(files):
        games, report = opened(folder, files)
        written = {}
        for game, language in [(run, tag) for run in games for tag in run.languages]:
            options = Options().over(game.saved)
            if context := game.context(language, options, report):
                written |= {file.path: look_of(file) for file in artifacts(typeset(context, options), options, report)}
        return written, [(fault.code, fault.message, fault.hint) for fault in report]

    return lambda files: known.get(repr(files)) or known.setdefault(repr(files), build(files))


@pytest.mark.parametrize("place", PLACES)
def test_each_key_acts_or_is_reported(outcome, place):
    file, path, table, games = PLACES[place]

    def is_noticed(name, key):
        return any(
            outcome(changed(files, file, [*path, name], value)) != outcome(files)
            for value in taken_values(name, key)
            for files in games
        )

    assert " ".join(name for name, key in without(table, "format").items() if not is_noticed(name, key)) == ""


WORDS = "Extraordinarily uncomfortable circumstances notwithstanding, " * 2
CALLOUT = "> [!{}]\n> " + WORDS
CROWDED = {"size": "40pt", "background": "red", "case": "none"}
PARTS = {
    "body": f"{WORDS}\n\n{WORDS} :flag:",
    "list": f"- {WORDS}\n- b\n\nc\n\n1. d",
    "table": f"| {WORDS} | b |\n|-|-|\n| c | d |\n| {WORDS} | f |\n| g | h |",
    "figure": f"```deckforge\nshow: card\ndeck: cards\ncard: [a, b]\ncaption: {WORDS}\n```",
    "legend": f"```deckforge\nshow: card\ndeck: cards\ncard: a\nlabels:\n  name: {WORDS}\n  more: b\n```",
    "footnote": f"a[^1]\n\n[^1]: {WORDS}\n\n    b",
    **dict.fromkeys(["definition", "term"], f"[{WORDS}](#top){{.x}}\n: {WORDS}".replace(WORDS, WORDS[:58], 1)),
    "index": " ".join(f"[{a}{WORDS}]{{.index}}" for a in "abcdefghijkl") + "\n\n```deckforge\nshow: index\n```",
    "link": "[a](https://example.org)",
    "code": f"`a`\n\n```\n{WORDS}\n```",
    "quote": f"> {WORDS}",
    "rule": "***",
    "columns": f"{WORDS}\n\n{WORDS}",
    "callout": CALLOUT.format("TIP"),
    "contents": f"```deckforge\nshow: contents\n```\n\n## {WORDS}\n\n### {WORDS}\n\n## Last",
    "heading": f"## {WORDS}",
}


def rules_for(style):
    """Short rules with a part in that style, between two others."""
    if STYLES[style] == "callout":
        part = CALLOUT.format(style.upper())
    elif STYLES[style] == "heading":
        part = f"{'#' * int(style[-1])} {WORDS}"
    else:
        part = PARTS[{"caption": "figure"}.get(style) or re.match("[a-z]+", style)[0]]
    return f"Before\n\n{part}\n\nAfter\n"


# Styles with one base are drawn by the same code, so one of them stands for all.
@pytest.mark.parametrize("style", {STYLES[name] or (name,): name for name in in_seeded_order(STYLES, 1)}.values())
def test_each_key_of_a_rulebook_style_acts_or_is_reported(tmp_path, style):
    files = changed(with_rules(rules_for(style)), "game.yaml", ["rulebook"], {"cover": "none", "size": "a6"})
    [game], _ = opened(tmp_path / "game", files | {"en/strings.yaml": {"callouts": {"tip": WORDS}}})
    context = game.context("en", Options(), Report())
    cards, design = lay_out_cards(context), context.edition.design

    def outcome(keys, columns=1):
        book = design.book._replace(columns=columns, styles=[*design.book.styles, as_node({style: keys})])
        own = replace(context, edition=context.edition._replace(design=design._replace(book=book)), report=Report())
        laid_out = lay_out_rules(own, cards, "")
        return laid_out and list(map(Fingerprints().of, laid_out.pages)), {fault.code for fault in own.report}

    def is_noticed(name, key):
        for given, columns, before in (({}, 1, plain), (CROWDED, 1, crowded), ({}, 2, in_columns)):
            for value in [*key.choices, *key.examples, *in_seeded_order(POOL, name)]:
                with suppress(Fault):
                    key.parse(value, context)
                    if outcome(given | {name: value}, columns) != before:
                        return True
        return False

    plain, crowded, in_columns = outcome({}), outcome(CROWDED), outcome({}, 2)
    # Text that does not shrink is still printed whole, or is an error: min_size is never missed in the print.
    keys = STYLE_KEYS if "heading" in style or style == "table" else without(STYLE_KEYS, "min_size")
    assert " ".join(name for name, key in keys.items() if not is_noticed(name, key)) == ""
