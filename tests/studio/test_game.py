import pytest
from playwright.sync_api import expect

from preview.visitor import FILES, LAYOUT, RULES, deck
from studio.maker import Refused, click_on, files_of, printed, settle, text_of
from support.games import run, write_files

RANKS = (
    "# Scores\r\nmax: 3\r\nranks:\r\n  - {id: low, score: 0-1, name: Dud}\r\n  - {id: top, score: 2-3, name: Ace}\r\n"
)


def put(maker, key, value, **values):
    settings = {one["key"]: one for group in maker.ask("game/groups") for one in group["settings"]}
    maker.ask("game/put", **{"key": key, "value": value, "seen": settings[key]["value"], **values})


def test_a_norwegian_game_is_described_and_loses_its_english(game, visit, page):
    files = {"en/deck.yaml": None, "nb/deck.yaml": deck("katt", "hund"), "nb/rules.md": RULES}
    visit(files | {"game.yaml": FILES["game.yaml"].replace("language: en", "language: nb")})
    click_on(page, "deck:deck", "", "Trial", side=1)
    expect(page.get_by_label("Title", exact=True)).to_be_focused()
    for label, text in ("Title", "Zoo: Spillet"), ("Tagline", "Mat alle"):
        page.get_by_label(label, exact=True).fill(text)
    expect(page.locator("#game-name")).to_have_text("Zoo: Spillet")
    english = page.locator(".setting:has(.fault-line.warning)")
    for key in [row.get_attribute("data-key") for row in english.all()]:
        page.locator(f'[data-key="{key}"] textarea').fill("Norsk")
    expect(page.locator("#verdict")).to_have_text("No faults")
    assert "rules: Norsk" in text_of(page, game / "nb/strings.yaml")
    assert all(words in printed(game, "rulebook") for words in ("Zoo: Spillet", "Mat alle"))


@pytest.mark.usefixtures("no_pauses")
def test_a_printed_rank_leads_to_its_input(game, visit, page):
    visit({"layouts/card.yaml": LAYOUT.replace("{{ word }}", "{{ ranks[1].name }}"), "en/ranks.yaml": RANKS.encode()})
    click_on(page, "deck:deck", "1", "Ace")
    ranks = page.locator('[data-key="ranks/ranks"]')
    ranks.get_by_label("Name").last.fill("Star")
    page.get_by_label("Highest score").fill("4")
    expect(ranks).to_contain_text("A score of 4 has no rank")
    ranks.get_by_role("button", name="Add to ranks").click()
    for key in "4", "Tab", *"Hero":
        page.keyboard.press(key)
    expect(ranks.locator(".fault-line")).to_have_count(0)
    text_of(page, path := game / "en/ranks.yaml")
    added = "  - {score: 4, name: Hero}\r\n"
    assert path.read_bytes().decode() == RANKS.replace("Ace", "Star").replace("max: 3", "max: 4") + added
    assert "Star" in printed(game)


def test_what_is_emptied_leaves_the_files_as_they_were(game, maker):
    before = files_of(write_files(game, {"en/rules.md": RULES}))
    typed = {"strings/callouts/tip": "no: ", "strings/decks/deck": {"one": "pet"}, "game/rulebook/size": "a4"}
    for key, value in typed.items():
        put(maker, key, value)
    assert run("check", game, "--strict").exit_code == 0
    assert "other: pet" in (game / "en/strings.yaml").read_text()
    for key in typed:
        put(maker, key, "")
    assert files_of(game) == before


def test_a_setting_that_was_changed_elsewhere_is_not_overwritten(game, maker):
    before = files_of(game)
    with pytest.raises(Refused) as refused:
        put(maker, "game/title", "Mine", seen="Older")
    assert refused.value.is_conflict and files_of(game) == before


def test_a_deck_and_a_book_are_removed_with_all_that_names_them(game, maker):
    before = files_of(game)
    more = {
        "game.yaml": FILES["game.yaml"] + "  more: {layout: card}\nbooks: [quick]\nbox: {decks: [more]}\n",
        "en/more.csv": "word\nant\n",
        "en/quick.md": RULES,
        "en/strings.yaml": "tagline: Go\ndecks:\n  more: ants\n",
        "targets/png.yaml": "format: 1\nleave_out: [more, quick]\n",
    }
    write_files(game, more)
    put(maker, "game/books/quick/size", "a6")
    put(maker, "game/books/quick/size", "")
    assert run("check", game).exit_code == 0
    for name in "more", "quick":
        maker.ask("game/remove", name=name)
    settings = (FILES["game.yaml"] + "box: true\n").encode()
    assert files_of(game) == before | {
        "game.yaml": settings,
        "en/strings.yaml": b"tagline: Go\n",
        "targets/png.yaml": b"format: 1\n",
    }


def test_a_fact_is_added_and_a_kind_of_warning_accepted(game, maker):
    write_files(game, {"en/rules.md": "## Deal\n\nDeal {{ facts.hand_size }} each.\n", "en/old.csv": "word\n"})
    put(maker, maker.ask("game/add_fact", name="Hand size")["key"], "7")
    assert run("check", game, "--strict").exit_code == 1
    maker.ask("game/allow", code="unused-file")
    assert run("check", game, "--strict").exit_code == 0
    assert "Deal 7 each" in printed(game, "rulebook")


def test_a_layout_s_own_word_leads_to_its_element_on_another_face(visit, page):
    back = "back: {padding: 5mm, column: [{row: [{column: [{text: Deep}]}]}]}\n"
    visit({"layouts/card.yaml": LAYOUT.partition("back:")[0] + back})
    for tab in "Design", "Cards":
        page.locator("#jobs").get_by_text(tab).click()
        settle(page)
    click_on(page, "deck:deck", "", "Deep", side=1)
    expect(page.get_by_role("treeitem", selected=True)).to_contain_text("Deep")
