"""Cards, art and rules in a real browser; then the files, and what they print."""

import re

import pikepdf
from playwright.sync_api import expect

from preview.visitor import FILES, LAYOUT, TOO_LONG, deck, dot, png
from studio.maker import click_on, files_of, open_job, printed, settle, text_of
from support.games import GAME, REPOSITORY, write_files

RICH = """\
format: 1
size: poker
fields:
  word: {}
  text: {type: markdown, optional: true}
  kind: {one_of: [pet, wild], default: pet}
  tint: {type: color, default: paper}
  art: {type: image, default: dot.svg}
  tags: {length: 0-3}
front:
  padding: 5mm
  background: "{{ tint }}"
  column:
    - {image: "{{ art }}", height: 15mm}
    - {text: "{{ word }} {{ kind }}", size: 12pt}
    - {text: "{{ text }}", size: 9pt}
    - {text: "{{ tags | join('+') }}", size: 9pt}
"""


def cell(page, row, column):
    return page.locator(f"#cell-{row}-{column}")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def paste(page, text):
    page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        text,
    )


def drop(target, name, data):
    target.evaluate(
        """(target, [name, bytes]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        }""",
        [name, list(data)],
    )


def words_are(page, *words):
    expect(page.locator('#sheet [role="gridcell"]:nth-child(2)')).to_have_text([*words, "New card"])


def test_cards_are_typed_added_copied_moved_and_deleted_by_keyboard(visit, page, game):
    visit()
    before = files_of(game)
    page.locator("#sheet").focus()
    page.keyboard.type("<b>1 g")
    press(page, "Enter", "Control+d")
    words_are(page, "<b>1 g", "dog", "dog", "owl")
    press(page, "Alt+ArrowDown")
    words_are(page, "<b>1 g", "dog", "owl", "dog")
    press(page, "ArrowUp", "ArrowUp", "Control+Delete")
    words_are(page, "<b>1 g", "owl", "dog")
    press(page, "Control+ArrowDown")
    page.keyboard.type("yak")
    press(page, "Tab", "Tab", "3", "Enter")
    assert text_of(page, game / "en/deck.yaml") == deck("<b>1 g", "owl", "dog", "yak") + "    copies: 3\n"
    assert (printed(game).count("yak"), printed(game).count("<b>1 g")) == (3, 1)
    for _ in range(6):
        press(page, "Control+z")
    words_are(page, "cat", "dog", "owl")
    assert files_of(game) == before


def test_a_new_cards_second_cell_is_typed_before_its_first_is_saved(visit, page, game):
    visit({"layouts/card.yaml": RICH, "en/deck.yaml": deck("cat")})
    cell(page, 1, 0).click()
    press(page, "o")
    settle(page)
    held = []
    page.route("**/cards/type_in*", lambda route: held.append(route), times=1)
    with page.expect_request("**/cards/type_in*"):
        press(page, "x", "Tab")
    page.keyboard.type("Pulls")
    press(page, "Enter")
    held[0].continue_()
    assert text_of(page, game / "en/deck.yaml").startswith(deck("cat", "ox") + "    text: ")
    expect(cell(page, 1, 1)).to_have_text("Pulls")


def test_a_word_is_clicked_and_its_fault_shows_at_its_cell(visit, page, game):
    visit()
    click_on(page, "deck:deck", "2", "dog")
    expect(page.locator("#editor textarea")).to_be_focused()
    page.keyboard.type(TOO_LONG)
    expect(page.locator("#editor")).to_contain_text("needs")
    expect(cell(page, 1, 0)).to_have_attribute("aria-invalid", "true")
    press(page, "Escape")
    expect(page.locator("#sheet [aria-invalid]")).to_have_count(0)
    assert text_of(page, game / "en/deck.yaml") == deck("cat", "dog", "owl")


def test_each_kind_of_field_has_its_input(visit, page, game):
    visit({"layouts/card.yaml": RICH, "en/deck.yaml": deck("cat"), "art/sun.svg": dot("blue")})
    editor = page.locator("#editor")
    cell(page, 0, 1).dblclick()
    page.keyboard.type("Gain two")
    press(page, "Control+b", "End", "Space", "Control+e")
    editor.get_by_title("sun.svg").click()
    press(page, "Tab", "Enter")
    editor.get_by_role("button", name="wild").click()
    press(page, "Tab", "Enter")
    editor.get_by_title("accent").click()
    press(page, "Tab", "Enter")
    editor.get_by_title("sun.svg").click()
    press(page, "Tab", "Enter")
    for tag in "soft", "loud":
        editor.get_by_role("button", name="Add to tags").click()
        page.keyboard.type(tag)
    editor.get_by_label("Move 2 up").click()
    editor.get_by_role("button", name="Done").click()
    assert text_of(page, game / "en/deck.yaml") == deck("cat") + (
        "    text: >-\n      Gain **two** :sun:\n    kind: wild\n    tint: accent\n    art: sun.svg\n"
        "    tags:\n      - loud\n      - soft\n"
    )
    assert re.search(r"cat wild Gain two.* loud\+soft", printed(game))


def test_a_block_is_pasted_sorted_filtered_and_dragged(visit, page, game):
    visit({"layouts/card.yaml": RICH, "en/deck.yaml": None, "en/deck.csv": "word,text\ncat,\n"})
    page.locator("#sheet").focus()
    press(page, "ArrowDown")
    paste(page, 'Qty\tText\tWord\r\n2\t"one\n""two"""\tyak\r\n\t"a" b\tant\r\n')
    words_are(page, "cat", "yak", "ant")
    page.get_by_role("columnheader", name="Word").click()
    page.get_by_role("button", name="Print in this order").click()
    expect(page.get_by_role("button", name="Unsort")).to_be_hidden()
    page.get_by_role("rowheader", name="3").drag_to(cell(page, 1, 0), target_position={"x": 9, "y": 2})
    words_are(page, "ant", "yak", "cat")
    page.get_by_label("Filter the cards").fill("TWO")
    words_are(page, "yak")
    assert text_of(page, game / "en/deck.csv") == 'word,text,copies\nant,"""a"" b",\nyak,"one\n""two""",2\ncat,,\n'
    assert printed(game).count('one "two"') == 2


def test_a_deck_and_a_field_are_added(visit, page, game):
    visit({"game.yaml": GAME + "decks:\n  deck: {layout: card, count: 2}\n"})
    page.get_by_role("button", name="Make it 3").click()
    page.get_by_role("button", name="New deck").click()
    page.get_by_role("dialog").get_by_label("Name").fill("more")
    press(page, "Enter")
    words_are(page, "Word")
    page.get_by_role("button", name="Add a field").click()
    page.keyboard.type("Cost")
    page.get_by_label("It holds").select_option("number")
    page.get_by_role("button", name="Add field").click()
    expect(page.locator(".is-cursor.number")).to_be_visible()
    press(page, "5", "Enter")
    assert text_of(page, game / "en/more.yaml") == deck("Word") + "    cost: 5\n"
    assert (game / "layouts/card.yaml").read_text().replace(
        "  cost:\n    type: number\n    optional: true\n", ""
    ) == LAYOUT
    assert "Word" in printed(game)


def test_the_page_follows_another_program_and_a_conflict_keeps_both(visit, page, game):
    visit()
    path = game / "en/deck.yaml"
    cell(page, 1, 0).dblclick()
    write_files(game, {"en/deck.yaml": deck("ant", "cat", "dog")})
    words_are(page, "ant", "cat", "dog")
    page.keyboard.type("s")
    assert text_of(page, path) == deck("ant", "cat", "dogs")

    def saved_first(route):
        path.write_text(deck("ant", "cat", "wolf"))
        route.continue_()

    page.route("**/cards/type_in*", saved_first, times=1)
    page.keyboard.type("!")
    expect(page.get_by_label("You typed")).to_have_value("dogs!")
    expect(page.get_by_label("The file has")).to_have_value("wolf")
    assert text_of(page, path) == deck("ant", "cat", "wolf")
    page.get_by_role("button", name="Keep mine").click()
    expect(page.locator("#troubles")).to_be_empty()
    words_are(page, "ant", "cat", "dogs!")
    assert text_of(page, path) == deck("ant", "cat", "dogs!")


def test_a_failed_save_says_so_and_can_be_tried_again(visit, page, game):
    visit()
    page.route("**/cards/type_in*", lambda route: route.abort(), times=1)
    cell(page, 0, 0).dblclick()
    press(page, "s", "Enter")
    expect(page.locator("#saved")).to_have_text("Not saved")
    words_are(page, "cats", "dog", "owl")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#saved")).to_have_text("Saved")
    assert text_of(page, game / "en/deck.yaml") == deck("cats", "dog", "owl")


def test_a_picture_and_a_font_are_dropped_and_used(visit, page, game):
    visit()
    open_job(page, "Art")
    drop(page.locator("#art-job"), "Sky.png", png("blue"))
    expect(page.locator(".picture-details")).to_contain_text("300 × 300 pixels")
    page.get_by_role("button", name=re.compile("^deck #2")).click()
    expect(page.locator("#said")).to_contain_text("Put Sky.png on card 2")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Add files").click()
    chooser.value.set_files(REPOSITORY / "content/jingle/fonts/Rakkas-Regular.ttf")
    page.get_by_label("Rakkas for text").check()
    assert text_of(page, game / "game.yaml").endswith("theme:\n  fonts:\n    body: Rakkas\n")
    assert "dog\n    art: Sky.png\n" in (game / "en/deck.yaml").read_text()
    printed(game)
    built = next((game.parent / "built").rglob("*cards*.pdf"))
    with pikepdf.open(built) as pdf:
        streams = [one for one in pdf.objects if isinstance(one, pikepdf.Stream | pikepdf.Dictionary)]
        assert any("Rakkas" in str(one.get("/BaseFont")) for one in streams)
        assert any(one.get("/Subtype") == "/Image" for one in streams)
    drop(page.locator("#art-job"), "notes.png", b"words")
    expect(page.locator("#troubles")).to_contain_text("Not added")


def test_pictures_are_shown_and_chosen_by_the_names_that_the_design_completes(visit, page, game):
    layout = LAYOUT.replace('"{{ art }}"', '"art_{{ art }}"').replace("dot.svg", "log")
    pictures = {"art/art_log.svg": dot("red"), "art/art_ore.svg": dot("blue")}
    visit({"layouts/card.yaml": layout, "en/deck.yaml": "cards:\n  - {word: cat, art: log}\n"} | pictures)
    expect(page.locator("#cell-0-1 img")).to_have_attribute("src", re.compile("art_log.svg"))
    page.locator("#cell-0-1").dblclick()
    offered = page.locator("#editor .picture-grid")
    expect(offered.get_by_role("button")).to_have_text(["log", "ore"])
    expect(offered.get_by_role("button", pressed=True)).to_have_text("log")
    offered.get_by_role("button", name="ore").click()
    expect(page.locator("#cell-0-1 img")).to_have_attribute("src", re.compile("art_ore.svg"))
    assert text_of(page, game / "en/deck.yaml") == "cards:\n  - {word: cat, art: ore}\n"


def test_a_spinner_turns_only_once_a_save_is_slow(visit, page):
    visit()
    held = []
    page.route("**/cards/type_in*", lambda route: held.append(route))
    page.locator("#cell-0-0").dblclick()
    page.evaluate("""addEventListener("input", () => {
        window.atOnce = document.getElementById("saved").getAnimations({ subtree: true }).length;
    })""")
    page.keyboard.press("s")
    assert page.evaluate("window.atOnce") == 0
    spinner = page.locator("#saved .icon.busy")
    expect(spinner).to_have_css("animation-name", "spin")
    expect(spinner).to_have_css("opacity", "1")
    held[0].continue_()
    expect(spinner).to_have_css("opacity", "0")


def test_rules_are_written_beside_their_pages(visit, page, game):
    visit()
    open_job(page, "Rules")
    page.get_by_role("button", name="Write the rules").click()
    area = page.get_by_label("The rules, in Markdown")
    expect(page.locator('.tile[data-id="rulebook\\a 2"]')).to_be_visible()
    click_on(page, "rulebook", "2", "Play a card")
    expect(page.locator(".lines > div").nth(7)).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    press(page, "End", "Enter")
    page.keyboard.type("Count all ")
    page.get_by_role("button", name="Insert").click()
    page.get_by_role("button", name="The number of cards in deck").click()
    press(page, "Control+s")
    assert "2. Play a card.\n3. Count all {{ decks.deck.count }}\n" in text_of(page, game / "en/rules.md")
    assert "Count all 3" in printed(game, "rulebook")
    page.keyboard.type(" :nothing:")
    expect(page.locator(".line-faults")).to_contain_text("no icon")
    write_files(game, {"en/rules.md": "## Theirs\n"})
    expect(area).to_have_value("## Theirs\n")


def test_another_book_is_added_and_a_click_goes_to_the_book_that_has_the_word(visit, page, game):
    visit({"en/rules.md": "## Setup\n\nShuffle.\n", "game.yaml": FILES["game.yaml"] + "rulebook: {cover: none}\n"})
    open_job(page, "Rules")
    page.get_by_role("button", name="Add a book").click()
    page.keyboard.type("Quick start\n")
    area = page.get_by_label("The rules, in Markdown")
    expect(area).to_have_value("# Quick start\n")
    area.fill("# Quick start\n\nJust play.\n")
    assert text_of(page, game / "game.yaml").endswith("books:\n  - quick-start\n")
    click_on(page, "rulebook", "1", "Shuffle")
    expect(area).to_have_value("## Setup\n\nShuffle.\n")
    assert "Just play." in printed(game, "rulebook-quick-start")
