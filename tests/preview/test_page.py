"""The page, in a real browser."""

import json
import re
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from deckforge._preview.serving import serving
from preview.visitor import FILES, GIVE_UP_SECONDS, RULES, TOO_LONG, deck, dot
from support.games import write_files

MANY = [f"w{number}" for number in range(1, 201)]
expect.set_options(timeout=GIVE_UP_SECONDS * 1000)


@pytest.fixture
def visit(game, serve, page):
    def visit(files=None, fragment=""):
        page.goto(serve(write_files(game, files or {})) + fragment)
        settle(page)

    return visit


def settle(page):
    expect(page.locator('#verdict:not([data-state="busy"])')).to_be_visible()
    expect(page.locator(".is-waiting")).to_have_count(0)


def card(page, key):
    return page.get_by_role("button", name=re.compile(rf"^deck #{key}\b"))


def color_at(target, x, y):
    """As it is on screen; x and y are shares of the size."""
    shot = Image.open(BytesIO(target.screenshot())).convert("RGB")
    return shot.getpixel((int(x * shot.width), int(y * shot.height)))


def pictures(page):
    return [url for url in page.requested if "/pictures/" in url]


def scroll_top(page):
    return page.locator("main").evaluate("main => main.scrollTop")


def test_every_view_shows_its_pictures(page, visit):
    visit({"en/rules.md": RULES, "game.yaml": FILES["game.yaml"] + "box: true\n"})
    assert color_at(card(page, 1).locator("img"), 0.5, 0.17) == (255, 0, 0)
    assert color_at(page.get_by_role("button", name="back of every card").locator("img"), 0.5, 0.1) == (17, 68, 136)
    for view, name in ("Rulebook", "page 2.*Shuffle the 3 cards"), ("Sheets", "sheet 1, back"), ("Box", "Box"):
        page.get_by_role("radio", name=view).check()
        expect(page.get_by_role("button", name=re.compile(name)).first.locator("img")).to_be_visible()


def test_backs_that_differ_are_shown_beside_their_fronts(page, visit):
    visit({"layouts/card.yaml": FILES["layouts/card.yaml"].replace("game.title", "word")})
    expect(card(page, 2).locator("img")).to_have_count(2)
    page.get_by_role("radio", name="Backs").check()
    expect(card(page, 2).locator("img")).to_have_attribute("alt", "back")


def test_a_save_redraws_one_card_and_keeps_the_scroll_position(page, visit, game):
    visit({"en/deck.yaml": deck(*MANY)})
    page.locator("main").evaluate("main => main.scrollTop = 4000")
    expect(card(page, 1)).to_have_count(0)
    settle(page)
    before, drawn = card(page, 110).locator("img").get_attribute("src"), len(pictures(page))

    write_files(game, {"en/deck.yaml": deck(*MANY).replace("w110", "new")})

    expect(card(page, 110).locator("img")).not_to_have_attribute("src", before)
    settle(page)
    assert (len(pictures(page)) - drawn, scroll_top(page)) == (1, 4000)
    expect(page.get_by_role("button", name="Changed: deck #110")).to_be_visible()
    page.reload()
    expect(card(page, 110)).to_be_attached()
    assert scroll_top(page) == 4000


def test_a_broken_file_keeps_the_picture_and_says_so(page, visit, game):
    visit()
    good = card(page, 1).locator("img").get_attribute("src")
    write_files(game, {"en/deck.yaml": "cards: [\n"})
    expect(page.get_by_role("alert").first).to_contain_text("deck.yaml has errors")
    expect(page.locator("#faults")).to_contain_text(re.compile(r"deck\.yaml:1:\d+.*Hint: \w"))
    expect(card(page, 1).locator("img")).to_have_attribute("src", good)
    write_files(game, FILES | {"art/dot.svg": dot("blue")})
    expect(page.locator("#verdict")).to_have_text("No faults")
    settle(page)
    assert color_at(card(page, 1).locator("img"), 0.5, 0.17) == (0, 0, 255)


def test_a_click_on_a_fault_goes_to_its_card(page, visit):
    visit({"en/deck.yaml": deck(*MANY, TOO_LONG)})
    page.get_by_role("searchbox").fill("w1")
    page.get_by_role("radio", name="Sheets").check()
    page.locator("#faults").get_by_text("Hint").click()
    expect(card(page, 201)).to_be_focused()
    expect(card(page, 201)).to_be_in_viewport(ratio=1)
    expect(card(page, 201)).to_have_accessible_name(re.compile("has errors"))
    shot = Image.open(BytesIO(card(page, 201).locator("img").screenshot())).convert("RGB")
    assert any(red > 220 and green < 30 and 40 < blue < 90 for _, (red, green, blue) in shot.getcolors(100_000))


def test_ten_thousand_cards_draw_only_what_is_on_screen(page, visit):
    visit({"en/deck.yaml": deck(*(f"w{number}" for number in range(1, 10_001))), "print.yaml": "format: 1\npaper: a4"})
    card(page, 1).press("End")
    expect(card(page, 10000)).to_be_in_viewport()
    settle(page)
    assert page.locator(".tile").count() < 60 and len(pictures(page)) < 100
    page.get_by_role("searchbox").fill("W7777")
    expect(page.locator(".tile")).to_have_count(1)
    expect(card(page, 7777).locator("img")).to_be_visible()


def test_guides_lie_where_the_card_is_cut(page, visit):
    visit()
    expect(page.locator(".guide:visible")).to_have_count(0)
    for name in "Trim", "Bleed", "Safe zone":
        page.get_by_role("checkbox", name=name).check()
    expect(card(page, 1).locator("img")).to_have_attribute("src", re.compile(r"/9\.png"))
    whole, trim, safe = (card(page, 1).locator(part).bounding_box() for part in ("img", ".trim", ".safe"))
    points = 144 / whole["width"]
    assert (trim["x"] - whole["x"]) * points == pytest.approx(9, abs=0.5)
    assert (trim["width"] * points, safe["width"] * points) == pytest.approx((126, 126 - 17), abs=0.5)


def test_a_translation_lies_beside_its_source(page, visit):
    english, german = "cards:\n  - {id: a, word: cat}\n", "cards:\n  - {id: a, word: Katze}\n"
    visit({"en/deck.yaml": english, "de/deck.yaml": german, "de/strings.yaml": "title: Probe\n"})
    source = card(page, "a").locator("img").first.get_attribute("src").split("/")[2]
    page.get_by_role("combobox", name="Language").select_option("de")
    expect(card(page, "a")).to_have_accessible_name(re.compile("Katze"))
    page.get_by_role("checkbox", name="Beside English").check()
    expect(card(page, "a").get_by_alt_text("English front")).to_have_attribute("src", re.compile(source))
    expect(card(page, "a").get_by_alt_text("German front")).not_to_have_attribute("src", re.compile(source))


def test_it_works_by_keyboard_alone(page, visit):
    visit({"en/deck.yaml": deck("cat", "Café", "owl", "cafe bar")})
    press = page.keyboard.press
    press("/")
    page.keyboard.type("cafe")
    expect(page.get_by_role("status")).to_have_text("2 results. No faults")
    press("Enter")
    press("ArrowRight")
    expect(card(page, 4)).to_be_focused()
    press("Enter")
    expect(page.get_by_role("dialog", name="deck #4").locator("img")).to_have_count(2)
    press("ArrowLeft")
    expect(page.get_by_role("dialog", name="deck #2")).to_contain_text("deck.yaml:3")
    press("Escape")
    expect(card(page, 2)).to_be_focused()
    widths = []
    for key in "+-0":
        widths.append(card(page, 2).bounding_box()["width"])
        press(key)
    assert widths[1] > max(widths[0], widths[2]) and card(page, 2).bounding_box()["width"] == widths[0]
    press("Tab")
    expect(page.locator("#verdict")).to_be_focused()


def test_a_pdf_is_downloaded(page, visit):
    visit()
    page.get_by_role("button", name="Download").click()
    with page.expect_download() as started:
        page.get_by_role("link", name="Card sheets, Letter").click()
    assert started.value.suggested_filename == "trial-en-cards-letter.pdf"
    assert started.value.path().read_bytes().startswith(b"%PDF")


def test_a_makers_text_stays_text(page, visit):
    markup = "<b id=made>bold</b> & <img src=x>"
    title = FILES["game.yaml"].replace("Trial", json.dumps(markup))
    visit({"game.yaml": title, "en/deck.yaml": deck(json.dumps(markup)) + "    id: constructor\n"})
    card(page, "constructor").click()
    for where in "#game-name", "#faults", "#closer-notes":
        expect(page.locator(where)).to_contain_text(markup)
    expect(page.locator('#made, img[src="x"]')).to_have_count(0)


def test_a_narrow_dark_window_fits_everything(page, visit):
    page.set_viewport_size({"width": 320, "height": 640})
    page.emulate_media(color_scheme="dark")
    visit({"en/rules.md": RULES, "en/deck.yaml": deck("cat", TOO_LONG)})
    page.get_by_role("button", name="Options").click()
    sticking_out = "all => all.filter(one => one.getBoundingClientRect().right > innerWidth).map(one => one.outerHTML)"
    for view in "Rulebook", "Sheets", "Cards":
        page.get_by_role("radio", name=view).check()
        assert page.locator(":is(button, label, .face, .fault):visible").evaluate_all(sticking_out) == []
    assert max(color_at(page.locator(".top"), 0.01, 0.1)) < 60
    page.get_by_role("button", name="light and dark").click()
    assert min(color_at(page.locator(".top"), 0.01, 0.1)) > 200


def test_the_page_says_when_the_preview_has_stopped_and_carries_on_with_the_next(page, game):
    with serving(game, 0) as address:
        page.goto(address)
        settle(page)
    expect(page.get_by_role("alert").first).to_contain_text("has stopped")
    write_files(game, {"en/deck.yaml": deck("yak")})
    with serving(game, urlsplit(address).port):
        expect(card(page, 1)).to_have_accessible_name(re.compile("yak"))
        expect(page.locator("#notice")).to_be_empty()


def with_ids(*words):
    return "cards:\n" + "".join(f'  - {{id: c{word[0]}, word: "{word}"}}\n' for word in words)


def test_search_finds_what_a_keyboard_types(page, visit):
    visit({"en/deck.yaml": with_ids("Listenin’", "كَتَبَ", "Maßband", "Øl")})
    for typed, key in ("listenin'", "cL"), ("كتب", "cك"), ("massband", "cM"), ("#3", "cM"), ("#cl", "cL"), ("ol", "cØ"):
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator(".tile .label")).to_have_text([key])


def test_after_a_reorder_the_pages_order_is_the_cards_and_the_focus_stays(page, visit, game):
    visit({"en/deck.yaml": with_ids("ant", "bee", "cat")})
    card(page, "cb").focus()
    write_files(game, {"en/deck.yaml": with_ids("cat", "bee", "ant")})
    expect(page.locator(".tile .label")).to_have_text(["Back of every card", "cc", "cb", "ca"])
    expect(card(page, "cb")).to_be_focused()


def test_the_large_view_has_the_guides_and_a_fault_that_names_no_card(page, visit, game):
    visit()
    card(page, 2).click()
    large = page.get_by_role("dialog")
    large.get_by_role("checkbox", name="Safe zone").check()
    expect(large.locator(".guide.safe:visible")).to_have_count(2)
    write_files(game, {"layouts/card.yaml": "front: {\n"})
    expect(large).to_contain_text("card.yaml:")


def test_a_broken_sources_old_cards_are_marked_beside_a_translation(page, visit, game):
    rewritten = FILES["game.yaml"].replace("card}", "card, translation: rewrite}")
    visit({"game.yaml": rewritten, "de/deck.yaml": deck("Kuh"), "de/strings.yaml": "title: Probe\n"}, "#language=de")
    page.get_by_role("checkbox", name="Beside English").check()
    expect(card(page, 1).get_by_alt_text("English front", exact=True)).to_be_visible()
    write_files(game, {"en/deck.yaml": "cards: [\n"})
    expect(card(page, 1).get_by_alt_text("English front, last good picture")).to_be_visible()
    expect(page.get_by_role("alert").first).to_contain_text("errors. Faded pictures")
    expect(page.locator("#verdict")).not_to_have_text("No faults")


def test_a_shaped_piece_is_shown_cut_out_and_its_back_turned_over(visit, page):
    faces = "front: {background: red}\nback: {background: red}"
    layout = f"format: 1\nsize: 40mm\ncut: polygon(0 0, 100% 0, 0 100%)\nfields: {{word: {{}}}}\n{faces}"
    visit({"layouts/card.yaml": layout, "en/deck.yaml": "cards: [{word: cat}]"})

    def red_below(face):
        picture = Image.open(BytesIO(face.screenshot())).convert("RGB")
        return [picture.getpixel((picture.width * x // 10, picture.height * 7 // 10)) == (255, 0, 0) for x in (1, 9)]

    front, back = page.locator(".tile .face").all()
    assert (red_below(front), red_below(back)) == ([True, False], [False, True])
    expect(front.locator(".line.safe")).to_be_hidden()
    page.keyboard.press("g")
    expect(front.locator(".line.safe")).to_be_visible()
    expect(front.locator(".guide.safe")).to_be_hidden()
