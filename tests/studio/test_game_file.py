"""The parts of game.yaml that hold more than one value, and the way from a fault there to its input."""

import pytest
from playwright.sync_api import expect

from preview.visitor import FILES, LAYOUT, deck
from studio.maker import Refused, files_of, open_job, printed, settle, text_of
from studio.test_game import put
from support.games import run, write_files

GAME = FILES["game.yaml"]
FACTS = """\
facts:
  rounds: 6  # at most
  goods: [tea, salt]  # by price
  costs:
    wood: 2
  prices:
    - {name: tea, coins: 3}
"""


def setting(page, key):
    return page.locator(f'[data-key="game/{key}"]')


def follow(page, code):
    """Clicks the first such fault in the list."""
    settle(page)
    if page.locator("#faults").is_hidden():
        page.locator("#verdict").click()
    page.locator(f'#faults .fault:has(.code:text-is("{code}")) .message').first.click()


def undo_all(page):
    settle(page)
    while page.locator(".saving").get_by_role("button", name="Undo").is_enabled():
        page.locator(".saving").get_by_role("button", name="Undo").click()
        settle(page)


@pytest.mark.usefixtures("no_pauses")
def test_facts_that_are_lists_and_groups_are_edited_in_place(game, visit, page):
    quoted = "{{ facts.goods[2] }} {{ facts.costs.wood + facts.prices[1].coins }}"
    visit({"game.yaml": (GAME + FACTS).replace("\n", "\r\n").encode(), "en/rules.md": f"## Deal\n\nTake {quoted}.\n"})
    before = files_of(game)
    open_job(page, "Game")
    page.get_by_role("button", name="Add to goods").click()
    page.keyboard.type("rum, dark")
    page.get_by_role("textbox", name="Costs › wood").fill("4")
    page.get_by_role("button", name="Add to prices").click()
    for key in *"rum", "Tab", "5":
        page.keyboard.press(key)
    settle(page)
    wanted = (
        FACTS.replace("salt]", 'salt, "rum, dark"]').replace("wood: 2", "wood: 4") + "    - {name: rum, coins: 5}\n"
    )
    assert (game / "game.yaml").read_bytes().decode() == (GAME + wanted).replace("\n", "\r\n")
    assert "Take rum, dark 9." in printed(game, "rulebook")
    undo_all(page)
    assert files_of(game) == before


def test_enter_goes_down_a_list_and_adds_an_entry_at_its_end(game, visit, page):
    visit({"game.yaml": GAME + "facts:\n  goods: [tea, salt]\n"})
    open_job(page, "Game")
    page.get_by_role("textbox", name="Goods 1").focus()
    for key in "Enter", "End", "s", "Enter", "Enter", *"rum":
        page.keyboard.press(key)
    settle(page)
    assert (game / "game.yaml").read_text() == GAME + "facts:\n  goods: [tea, salts, rum]\n"


def test_an_emptied_fact_can_be_typed_again_and_only_its_bin_removes_it(game, visit, page):
    visit({"game.yaml": GAME + FACTS})
    open_job(page, "Game")
    rounds = page.get_by_role("textbox", name="Rounds")
    rounds.fill("")
    assert text_of(page, game / "game.yaml") == GAME + FACTS
    page.get_by_label("Title", exact=True).focus()
    expect(rounds).to_have_value("6")
    rounds.fill("")
    rounds.fill("7")
    assert "  rounds: 7  # at most\n" in text_of(page, game / "game.yaml")
    page.get_by_role("button", name="Remove Rounds").click()
    expect(rounds).to_have_count(0)
    page.get_by_role("button", name="Add a fact").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Suits")
    page.get_by_role("dialog").get_by_label("Kind").select_option("A list")
    page.get_by_role("button", name="Add fact").click()
    expect(page.get_by_role("textbox", name="Suits 1")).to_be_focused()
    page.keyboard.type("cups")
    wanted = FACTS.replace("  rounds: 6  # at most\n", "") + "  suits:\n    - cups\n"
    assert text_of(page, game / "game.yaml") == GAME + wanted


@pytest.mark.usefixtures("no_pauses")
def test_symbols_are_added_changed_and_removed(game, visit, page):
    visit({"en/deck.yaml": deck("1 vp", "2 VP"), "game.yaml": GAME + 'symbols:\n  VP: Wins\n  "%n": "\\n"  # break\n'})
    before = files_of(game)
    open_job(page, "Game")
    expect(page.get_by_role("textbox", name="%n")).to_have_value("\\n")
    page.get_by_role("button", name="Add a symbol").click()
    dialog = page.get_by_role("dialog", name="New symbol")
    dialog.get_by_role("textbox", name="Sign").fill("vp")
    dialog.get_by_role("textbox", name="Prints").fill("dot.svg")
    dialog.get_by_role("button", name="Add symbol").click()
    expect(dialog).to_contain_text("would print a file")
    dialog.get_by_role("textbox", name="Prints").fill("pt")
    dialog.get_by_role("button", name="Add symbol").click()
    expect(setting(page, "symbols/vp").get_by_role("textbox")).to_be_focused()
    setting(page, "symbols/VP").get_by_role("textbox").fill("x" * 101)
    expect(setting(page, "symbols/VP")).to_contain_text("100 characters at most")
    setting(page, "symbols/VP").get_by_role("textbox").fill("pts")
    page.get_by_role("textbox", name="%n").fill("or")
    assert text_of(page, game / "game.yaml") == GAME + 'symbols:\n  VP: pts\n  "%n": "or"  # break\n  vp: pt\n'
    assert "1 pt 2 pts" in printed(game)
    page.get_by_role("button", name="Remove vp", exact=True).click()
    expect(setting(page, "symbols/vp")).to_have_count(0)
    assert text_of(page, game / "game.yaml") == GAME + 'symbols:\n  VP: pts\n  "%n": "or"  # break\n'
    undo_all(page)
    assert files_of(game) == before


@pytest.mark.parametrize(
    ("route", "values", "words"),
    [
        ("add_symbol", {"sign": "VP", "meaning": "x"}, "already a symbol"),
        ("add_symbol", {"sign": " ", "meaning": "x"}, "cannot be blank"),
        ("add_symbol", {"sign": "x" * 41, "meaning": "x"}, "over 40 characters"),
        ("add_symbol", {"sign": "{G}", "meaning": ""}, "stands for nothing"),
        ("add_fact", {"name": "goods"}, "already a fact"),
        ("put", {"key": "game/facts/Goods", "value": ["x"] * 201, "seen": ["tea"]}, "200 entries at most"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(game, maker, route, values, words):
    before = files_of(write_files(game, {"game.yaml": GAME + "symbols: {VP: Wins}\nfacts: {Goods: [tea]}\n"}))
    with pytest.raises(Refused, match=words):
        maker.ask(f"game/{route}", **values)
    assert files_of(game) == before


def test_a_spreadsheet_s_own_headers_are_given_a_meaning(game, visit, page):
    visit({"en/deck.yaml": None, "en/deck.csv": "Tier,Anzahl,Artist: name\nKatze,2,Ada\n"})
    before = files_of(game)
    follow(page, "missing-column")
    expect(page.get_by_label("Tier", exact=True)).to_be_focused()
    expect(page.get_by_role("region", name="Columns of deck")).to_contain_text("no row names")
    page.get_by_label("Tier", exact=True).select_option("Word")
    page.get_by_label("Anzahl", exact=True).select_option("Copies")
    expect(page.locator("#verdict")).to_have_text("1 warning")
    open_job(page, "Cards")
    follow(page, "unused-column")
    expect(artist := page.get_by_role("combobox", name="Artist: name")).to_be_focused()
    artist.select_option("none")
    expect(page.locator("#verdict")).to_have_text("No faults")
    columns = 'columns: {Tier: word, Anzahl: copies, "Artist: name": none}'
    assert text_of(page, game / "game.yaml") == GAME.replace("card}", f"card, {columns}}}")
    assert printed(game).count("Katze") == 2
    undo_all(page)
    assert files_of(game) == before


def test_a_header_keeps_its_spelling_in_the_game_s_file_and_a_list_offers_its_next_entry(game, maker):
    (game / "en/deck.yaml").unlink()
    settings = GAME.replace("card}", "card, columns: {the name: art, Gone: none}}")
    layout = LAYOUT.replace("fields:", "fields:\n  clues: {length: 0-5}")
    write_files(
        game, {"en/deck.csv": "The Name,clue 1,Tip\ncat,a,b\n", "game.yaml": settings, "layouts/card.yaml": layout}
    )
    group = next(group for group in maker.ask("game/groups") if group["title"] == "Columns of deck")
    assert group["settings"][2]["field"]["one_of"][:3] == ["clues", "clue1", "clue2"]
    for header, value in {"the name": "word", "Gone": "", "Tip": "clue2"}.items():
        put(maker, f"game/decks/deck/columns/{header}", value)
    assert (game / "game.yaml").read_text() == settings.replace("art, Gone: none", "word, Tip: clue2")
    assert run("check", game).exit_code == 0


def test_a_language_gets_its_own_numbers_and_font(game, visit, page):
    visit({"layouts/card.yaml": LAYOUT.replace("{{ word }}", "{{ 1234.5 }}")})
    before = files_of(game)
    open_job(page, "Game")
    english = page.get_by_role("region", name="English")
    english.get_by_label("Thousands").select_option("12.000")
    expect(english).to_contain_text("would be the same sign")
    english.get_by_label("Fractions").select_option("2,5")
    english.get_by_label("Font for text").select_option("Alegreya Sans")
    expect(page.locator("#verdict")).to_have_text("No faults")
    added = 'languages:\n  en:\n    thousands: "."\n    decimal: ","\n    fonts:\n      body: Alegreya Sans\n'
    assert text_of(page, game / "game.yaml") == GAME + added
    assert "1.234,5" in printed(game)
    for label in "Thousands", "Font for text", "Fractions":
        english.get_by_label(label).select_option("")
    settle(page)
    assert files_of(game) == before


@pytest.mark.parametrize(
    ("written", "code", "key", "mended"),
    [
        ("theme:\n  colors: {sky: bluish}\n", "bad-color", "theme/colors/sky", "#0000FF"),
        ("theme:\n  fonts: {body: Gone Sans}\n", "unknown-font", "theme/fonts/body", "Fira Sans"),
        ("in_progress: [German]\n", "bad-value", "in_progress", None),
        ("colour: red\n", "unknown-key", "colour", None),
        ("  more: {layout: crad, file: deck}\n", "unknown-layout", "decks/more/layout", "card"),
        ("symbols: {G: ''}\n", "missing-value", "symbols/G", "gold"),
        ("languages: {en: {digits: roman}}\n", "bad-value", "languages/en/digits", ""),
    ],
)
def test_a_fault_in_the_game_s_file_leads_to_an_input_that_mends_it(visit, page, written, code, key, mended):
    visit({"game.yaml": GAME + written})
    follow(page, code)
    expect(control := setting(page, key).locator(":focus")).to_have_count(1)
    expect(setting(page, key).locator(".fault-line")).to_have_count(1)
    if mended is None:
        setting(page, key).locator("> button").click()
    elif control.evaluate("control => control.matches('select')"):
        control.select_option(mended)
    else:
        control.fill(mended)
    expect(page.locator("#verdict")).to_have_text("No faults")


def test_a_sound_value_has_no_spare_input(visit, page):
    visit({"game.yaml": GAME + "theme:\n  colors: {sky: '#0000FF'}\n"})
    open_job(page, "Game")
    expect(setting(page, "theme/colors/sky")).to_be_attached()
    expect(page.get_by_text("Other settings")).to_be_hidden()


def test_a_deck_that_has_no_file_leads_to_its_group(visit, page):
    visit({"game.yaml": GAME + "  more: {layout: card}\n"})
    follow(page, "missing-file")
    expect(page.get_by_role("region", name="More")).to_contain_text("has no file")
    page.get_by_role("button", name="Remove more").click()
    expect(page.locator("#verdict")).to_have_text("No faults")


def test_a_fault_of_the_box_leads_to_print_though_the_chosen_way_takes_no_box(visit, page):
    visit({"game.yaml": GAME + "box: {clearance: 90mm}\n", "print.yaml": "format: 1\ntarget: tts\n"})
    open_job(page, "Print")
    expect(page.locator('[name="way"][value="tts"]')).to_be_checked()
    follow(page, "bad-value")
    expect(page.get_by_label("Room around the cards")).to_be_focused()
    expect(page.locator('[name="way"][value="home"]')).to_be_checked()


def test_a_fault_in_a_picture_s_file_leads_to_it_under_art(visit, page):
    visit({"art/dot.svg": "<svg>\n<rect"})
    settle(page)
    page.locator("#verdict").click()
    page.locator('#faults .fault:has-text("dot.svg:") .message').first.click()
    expect(page.get_by_role("region", name="The chosen picture")).to_contain_text("dot.svg")
