"""Designing in a real browser; then the files, and what they print."""

import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from deckforge._layout.card.keys import ELEMENT_KEYS, PROPERTIES, Property
from preview.visitor import LAYOUT, TOO_LONG, deck
from studio.designer import MM, REWRITTEN
from studio.maker import files_of, open_job, printed, settle

FREE = """\
format: 1
size: 60 x 80 mm
fields:
  word: {}
styles:
  loud: {size: 14pt, min_size: 9pt}
front:
  stack:
    - {x: 0.5in, y: 10mm, width: 10mm, height: 10mm, background: primary}  # the badge
    - {text: "{{ word }}", style: loud, x: 4mm, y: 50mm, width: 52mm, height: 10mm, lines: 1}
"""


class Desk:
    def __init__(self, page, game):
        self.page = page
        self.game = game
        self.width = 60

    def open(self):
        open_job(self.page, "Design")
        expect(self.page.get_by_role("treeitem", name="Front")).to_be_visible()

    def at(self, x, y):
        """From millimetres on the card."""
        card = self.page.locator(".design-card").bounding_box()
        return card["x"] + x * card["width"] / self.width, card["y"] + y * card["width"] / self.width

    def pull(self, start, end, let_go=True):
        self.page.mouse.move(*self.at(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.at(*end), steps=2)
        if let_go:
            self.page.mouse.up()

    def setting(self, key):
        return self.page.locator(f'.setting[data-key="{key}"]')

    def shows(self, key, text):
        expect(self.setting(key).locator("input")).to_have_value(text)
        settle(self.page)

    def lists(self, *titles):
        expect(self.page.locator(".tree bdi")).to_have_text(list(titles))

    @property
    def layout(self):
        return (self.game / "layouts/card.yaml").read_text()


@pytest.fixture
def desk(page, game):
    return Desk(page, game)


def test_dragging_snapping_and_a_colour_reach_the_pdf(visit, desk, page, game):
    visit({"layouts/card.yaml": FREE})
    desk.open()
    desk.pull((17, 15), (29.6, 15.2))
    desk.shows("x", "0.984in")
    assert desk.layout == FREE.replace("0.5in", "0.984in")
    desk.pull((30, 20), (30, 40))
    desk.shows("height", "30mm")
    desk.pull((30, 25), (45, 5), let_go=False)
    page.keyboard.press("Escape")
    page.mouse.up()
    page.get_by_label("Colours").check()
    page.get_by_label("Primary: any colour").fill("#ff0000")
    expect(page.get_by_label("Primary", exact=True)).to_have_value("#FF0000")
    settle(page)
    assert desk.layout == FREE.replace("0.5in", "0.984in").replace("height: 10mm, back", "height: 30mm, back")
    assert "cat" in printed(game)
    with pypdfium2.PdfDocument(min((game.parent / "built").rglob("*cards*.pdf"))) as pdf:
        picture = pdf[0].render(scale=4 / MM).to_pil().convert("RGB")
    red = next(count for count, color in picture.getcolors(1 << 24) if color == (255, 0, 0))
    assert red / 16 == pytest.approx(3 * 10 * 30, rel=0.05)


@pytest.mark.usefixtures("no_pauses")
def test_the_keyboard_alone_and_each_gesture_is_one_step(visit, desk, page, game):
    visit({"layouts/card.yaml": FREE})
    before = files_of(game)
    desk.open()
    page.get_by_role("application").focus()
    for key in "]", "ArrowDown", "ArrowDown", "Shift+ArrowDown":
        page.keyboard.press(key)
    desk.shows("y", "16mm")
    page.keyboard.press("Control+ArrowRight")
    desk.shows("width", "10.5mm")
    page.keyboard.press("Control+d")
    desk.lists("Front", "Box", "Box", "Word")
    page.keyboard.press("Delete")
    desk.lists("Front", "Box", "Word")
    desk.shows("size", "14pt")
    expect(desk.setting("size")).to_contain_text("From the shared style “loud”")
    page.get_by_label("Change the style").check()
    desk.setting("size").locator("input").fill("big")
    page.keyboard.press("Enter")
    expect(desk.setting("size").get_by_role("alert")).to_contain_text("not a length")
    desk.setting("size").locator("input").fill("16")
    page.keyboard.press("Enter")
    desk.shows("size", "16pt")
    assert "loud: {size: 16pt," in desk.layout
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Control+z")
    expect(page.locator("#said")).to_contain_text("Undid changing “Size”")
    desk.shows("size", "16pt")
    for step in "changing", "deleting", "duplicating", "resizing", "moving":
        undo = page.locator(f'.saving [title^="Undo {step}"]')
        undo.click()
    expect(page.locator('.saving [aria-label="Undo"]')).to_be_disabled()
    assert files_of(game) == before


def test_resizing_shows_the_worst_card_of_another_language(visit, desk, page):
    visit(REWRITTEN | {"layouts/card.yaml": FREE, "de/deck.yaml": deck("Katze", TOO_LONG, "Eule")})
    desk.open()
    page.mouse.click(*desk.at(20, 55))
    expect(page.locator(".worst")).to_contain_text("Shrinks to")
    desk.pull((56, 55), (35, 55), let_go=False)
    expect(page.locator(".worst")).to_contain_text("Does not fit")
    expect(page.locator(".worst")).to_contain_text("Card 2, German")
    assert desk.layout == FREE
    page.mouse.up()
    desk.shows("width", "31mm")
    page.locator(".worst button").click()
    expect(page.locator(".design .advice")).to_contain_text(TOO_LONG)


def test_a_new_key_gets_its_setting_with_no_word_to_the_page(visit, desk, page, monkeypatch):
    monkeypatch.setitem(PROPERTIES, "foil_kind", Property(lambda text, _: text, "a foil", ("gold", "silver")))
    monkeypatch.setitem(ELEMENT_KEYS, "foil_kind", "a foil")
    visit({"layouts/card.yaml": FREE})
    desk.open()
    page.get_by_role("region", name="Look").get_by_text("More").click()
    page.get_by_label("Foil kind", exact=True).select_option(label="Silver")
    expect(page.locator('.saving [title^="Undo changing “Foil kind”"]')).to_be_visible()
    assert desk.layout == FREE + "  foil_kind: silver\n"


def test_a_picture_and_a_new_field_are_led_onto_the_card_and_then_freed_and_turned(visit, desk, page, game):
    plain = "format: 1\nsize: 60 x 80 mm\nfields:\n  word: {}\nfront:\n  padding: 5mm\n  column:\n"
    visit({"layouts/card.yaml": plain + '    - {text: "{{ word }}", height: 10mm}\n'})
    before = files_of(game)
    open_job(page, "Art")
    page.locator("#art-job").get_by_title("dot.svg").click()
    page.get_by_role("button", name=re.compile("^deck #1")).click()
    page.get_by_role("button", name="Add it").click()
    expect(page.locator("#said")).to_contain_text("Put dot.svg on card 1")
    assert '- {image: "{{ picture }}"' in desk.layout
    page.locator("#said").get_by_text("Undo").click()
    expect(page.locator('.saving [aria-label="Undo"]')).to_be_disabled()
    assert files_of(game) == before
    open_job(page, "Cards")
    page.get_by_role("button", name="Field").click()
    page.keyboard.type("Depth\n")
    page.get_by_role("button", name="Put it on the card").click()
    desk.lists("Front", "Word", "Depth")
    expect(page.locator(".design .advice")).to_contain_text("This card has no depth")
    desk.pull((10, 10), (10, 10))
    desk.pull((55, 10), (25, 10))
    desk.shows("x", "end 30mm")
    desk.pull((10, 10), (35, 14))
    desk.lists("Front", "Column", "Depth", "Word")
    settle(page)
    x, y = (page.locator(".turner").bounding_box()[axis] + 8 for axis in "xy")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(*desk.at(58, 14), steps=2)
    page.mouse.up()
    desk.shows("rotate", "90")
    assert "rotate: 90}" in desk.layout


def test_reordering_adding_and_binding(visit, desk, page, game):
    visit()
    desk.width = 44.45
    desk.open()
    desk.pull((22, 10), (22, 58))
    desk.lists("Front", "Word", "Art")
    assert sorted(desk.layout.splitlines()) == sorted(LAYOUT.splitlines())
    page.get_by_role("treeitem", name="Art").drag_to(page.get_by_role("treeitem", name="Front"))
    desk.lists("Front", "Art", "Word")
    page.get_by_label("Add text").click()
    page.get_by_role("button", name="Words of my own").click()
    expect(page.get_by_label("Words", exact=True)).to_be_focused()
    page.keyboard.type("No: 7 <b>")
    desk.lists("Front", "Art", "No: 7 <b>", "Word")
    page.get_by_label("Back", exact=True).check()
    desk.lists("Back")
    page.get_by_label("Add text").click()
    page.get_by_role("button", name="Card’s number").click()
    desk.lists("Back", "Game’s title", "Card’s number")
    page.get_by_label("Shows", exact=True).select_option(label="Word")
    desk.lists("Back", "Game’s title", "Word")
    desk.setting("y").locator("input").fill("bottom")
    page.keyboard.press("Enter")
    page.get_by_role("treeitem", name="Back").click()
    page.get_by_label("Add a picture").click()
    page.locator(".picture-grid").get_by_title("dot.svg").click()
    desk.lists("Back", "Game’s title", "Word", "Dot")
    settle(page)
    # It has found a place where it covers neither text, or this would not build.
    words = printed(game)
    assert (words.count("No: 7 <b>"), words.count("owl")) == (3, 2)
