"""Each kind of fault that the fuzzer has found, in its smallest form."""

import pytest

import deckforge
from support.fonts import bar_font, font_bytes
from support.games import GAME, faults, one_deck

CARDS = "cards:\n  - {title: abc}\n"


def layout(front):
    return f"format: 1\nsize: poker\nfields: {{title: {{}}}}\nfront: {front}\n"


def test_a_font_that_cannot_be_embedded(make_game):
    font = bytearray(font_bytes(bar_font("Bars")))
    # The directory now gives the head table no length.
    length = font.index(b"head") + 12
    font[length : length + 4] = bytes(4)
    files = one_deck(layout('{text: "{{ title }}", padding: 9mm}'), CARDS) | {"fonts/bars.ttf": bytes(font)}
    assert faults(deckforge.check(make_game(files))) == [("bad-font", "bars.ttf", 1)]


@pytest.mark.parametrize(
    "typed", ["styles: {heading: {line: []}}", "styles: {tip: {padding: }}", "margins: []", "margins:"]
)
def test_an_empty_value_in_a_rulebook_s_layout(make_game, typed):
    files = {"game.yaml": GAME, "en/rules.md": "Play.", "layouts/rulebook.yaml": f"format: 1\n{typed}\n"}
    assert faults(deckforge.check(make_game(files))) == [("missing-value", "rulebook.yaml", 2)]
