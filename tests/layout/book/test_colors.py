"""A book's text can be read in any theme, or else is a warning."""

import pytest

from deckforge._export.raster import rasterise
from support.books import BARE, block, lay_out_book
from support.page_parts import parts_of

DARK = 'theme: {colors: {paper: "#181818", ink: white, primary: "#FFD040"}}\n'
RULES = (
    "# T\n\nplain\n\n`inline`\n\n> [!TIP]\n> tip\n\n```\ncode\n```\n\n| head | |\n|-|-|\n| one | 1 |\n| stripe | 2 |\n"
)
FRAME = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 148 210"><path d="M0 0h148v210H0zM5 5v200h138V5z"/></svg>'


def spread_of_light(page, word):
    x, y, width, height = (2 * length for length in parts_of(page).line(word))
    darkest, lightest = rasterise(page, 144).convert("L").crop((x, y, x + width, y + height)).getextrema()
    return lightest - darkest


def test_the_shipped_panels_suit_a_dark_page(tmp_path):
    [page], found = lay_out_book(tmp_path, RULES, game=DARK)
    assert found == []
    words = "plain", "inline", "tip", "code", "head", "stripe"
    assert [word for word in words if spread_of_light(page, word) < 150] == []


def test_links_code_and_markers_show_on_a_panel_of_their_own_colour(tmp_path):
    styles = "styles: {heading2: &on {color: white, background: primary}, quote: *on}"
    rules = "# T\n\n## [heading](#t)\n\n| [link](#t) | `code` |\n|-|-|\n| a | b |\n\n> 1. [quoted](#t)"
    [page], found = lay_out_book(tmp_path, rules, {"layouts/rulebook.yaml": BARE + styles})
    assert found == []
    assert [word for word in ("heading", "link", "code", "1.", "quoted") if spread_of_light(page, word) < 120] == []


def test_a_number_shows_on_a_pale_disc(tmp_path):
    layout = 'format: 1\nsize: poker\nfields: {word: {}}\nfront: {text: "{{ word }}", padding: 5mm, background: navy}\n'
    files = {"layouts/card.yaml": layout, "en/deck.yaml": "cards: [{word: apple}]"}
    rules = block(show="card", deck="deck", card=1, labels="{word: Name}")
    [page], found = lay_out_book(tmp_path, rules, files, game=DARK + "decks: {deck: {layout: card}}\n")
    x, y, width, height = [line.rect for line in parts_of(page).lines if line.text == "1"][-1]
    assert found == []
    assert (
        rasterise(page, 288).convert("L").crop((4 * x, 4 * y, 4 * (x + width), 4 * (y + height))).getextrema()[0] < 30
    )


@pytest.mark.parametrize(
    ("game", "layout", "lines"),
    [
        ("theme: {colors: {ink: white}}\n", BARE, [3]),
        ("", "format: 1\npage: {background: black}\n", [3]),
        ("", BARE + "styles: {tip: {background: black, label_color: white}}", [8]),
        ("", BARE + "styles: {tip: {background: black, label_color: white, color: white}}", []),
        ("", "format: 1\npage: {padding: 4mm, stack: [{image: frame.svg}]}\n", []),
    ],
)
def test_text_in_the_colour_of_its_ground_is_told_once(tmp_path, game, layout, lines):
    rules = RULES if "tip" in layout else "# T\n\nplain\n\nmore"
    _, found = lay_out_book(tmp_path, rules, {"layouts/rulebook.yaml": layout, "art/frame.svg": FRAME}, game=game)
    assert [(one.code, one.line) for one in found] == [("faint-text", line) for line in lines]
