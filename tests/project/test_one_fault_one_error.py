"""A file that cannot be read is one error. Whatever uses it is not blamed."""

import pytest

import deckforge
from support.faces import DOT
from support.games import GAME, faults, one_deck

FACE = "{padding: 5mm, size: 7pt, text: '%s'}"
FILES = {
    "game.yaml": GAME + "facts: {n: 2}\nbox: true\ndecks:\n  a: {layout: card}\n  b: {layout: other, back: back}\n",
    "print.yaml": "format: 1\npaper: a4\ntarget: [home, shop]\n",
    "targets/shop.yaml": "format: 1\nkind: images\ndpi: 72\n",
    "targets/home.yaml": "format: 1\n",
    "art/dot.svg": DOT,
    "layouts/card.yaml": "format: 1\nsize: mini\nfields: {name: {}}\nstrings: {lent: Lent}\n"
    f"front: {FACE % '{{ name }} {{ strings.own }} {{ strings.group.one_up }} {{ strings.n | plural(2) }}'}\n"
    "back: {padding: 5mm, column: [{layout: part}, {image: dot}]}\n",
    "layouts/other.yaml": "format: 1\nsize: mini\nfields: {name: {}}\n"
    f"front: {FACE % '{{ name }} {{ strings.lent }} {{ strings.backed }} {{ ranks.max }} {{ decks.a.count }}'}\n",
    "layouts/back.yaml": "format: 1\nstrings: {backed: Back}\nback: {background: red}\n",
    "layouts/part.yaml": "format: 1\nsize: 20 x 20 mm\nfront: {background: red}\n",
    "layouts/cover.yaml": f"format: 1\nstrings: {{covered: Cover}}\nfront: {FACE % '{{ strings.own }}'}\n",
    "layouts/rulebook.yaml": "format: 1\nstrings: {paged: Page}\nstyles: {list: {icon: dot}}\n",
    "layouts/box.yaml": "format: 1\nstrings: {boxed: Box}\nbottom: {background: red}\n",
}
for tag, word in ("en", "One"), ("de", "Eins"):
    FILES |= {
        f"{tag}/a.yaml": f"cards: [{{id: x, name: {word}}}]\n",
        f"{tag}/b.csv": f"id,name\nx,{word}\n",
        f"{tag}/ranks.yaml": f"max: 1\nranks: [{{id: r, score: 0-1, name: {word}}}]\n",
        f"{tag}/strings.yaml": f"own: {word}\ngroup: {{one_up: {word}}}\nn: {{one: '# {word}', other: '# {word}s'}}\n",
        f"{tag}/rules.md": f"## {word} {{#s}}\n\n{word} {{{{ strings.own }}}} {{{{ strings.covered }}}}"
        " {{ strings.paged }} {{ strings.boxed }} {{ facts.n }}\n\n- 1\n\n```deckforge\nshow: ranks\n```\n\n"
        "```deckforge\nshow: components\n```\n\n```deckforge\nshow: card\ndeck: a\ncard: x\n```\n\n"
        "```deckforge\nshow: layout\nlayout: part\n```\n",
    }
FILES["en/strings.yaml"] += "decks: {a: cards, b: tokens}\n"
FILES["de/strings.yaml"] += "decks: {a: Karten, b: Marken}\n"
FILES["de/strings.yaml"] += "lent: Geliehen\nbacked: Hinten\ncovered: Deckel\npaged: Seite\nboxed: Kiste\n"
BREAKS = {"yaml": "x: [a\n", "csv": 'y,"open\n', "md": "\x00", "svg": "<"}


def test_the_game_is_sound(make_game):
    assert faults(deckforge.check(make_game(FILES))) == []


@pytest.mark.parametrize("name", FILES)
def test_a_syntax_error_is_the_only_fault(make_game, name):
    game = make_game(FILES | {name: FILES[name] + BREAKS[name.rpartition(".")[2]]})
    assert [fault.file.partition("trial/")[2] for fault in deckforge.check(game).diagnostics] == [name]


def test_the_name_of_a_broken_icon_takes_no_room(make_game):
    layout = "format: 1\nsize: mini\nfields: {a: {type: markdown}}\nfront: {padding: 18mm, text: '{{ a }}'}\n"
    game = make_game(one_deck(layout, "cards: [{a: ':victory-point:'}]") | {"art/victory-point.svg": "<svg"})
    assert faults(deckforge.check(game)) == [("bad-picture", "victory-point.svg", 1)]


def test_a_translation_alone_is_not_built_from_broken_strings(make_game):
    game = make_game(FILES | {"en/strings.yaml": "x: [a\n"})
    assert faults(deckforge.check(game, languages="de")) == [("yaml-syntax", "strings.yaml", 1)]


def test_a_string_that_is_nowhere_is_still_an_error_beside_another(make_game):
    game = make_game(FILES | {"en/strings.yaml": "group: {one_up: a}\nn: b\n", "en/ranks.yaml": "x: [a\n"})
    assert ("unknown-name", "card.yaml", 5) in faults(deckforge.check(game, languages="en"))
