from unittest.mock import ANY

import pytest
from playwright.sync_api import expect

from deckforge._project.folders import SHIPPED
from preview.visitor import dot, png
from studio.maker import Maker, Refused, files_of, printed, settle
from support.games import run

SHEET = b"Name,Type,Text,Qty,Notes\nAxe,Tool,Chop a tree down.,2,check this\nRope,Tool,Climb any wall.,1,\n"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "new-game"


@pytest.fixture
def starter(folder, serve):
    return Maker(serve(folder))


def test_a_design_is_shown_as_cards_and_becomes_a_game(folder, serve, page):
    page.route("**/start/face?*", lambda route: route.continue_() if "prompt" in route.request.url else route.abort())
    page.goto(serve(folder))
    expect(page.locator(".is-drawn")).to_have_count(3)
    page.get_by_label("Title").fill("Quiz: Night #1")
    page.locator("#start-job select").select_option("de")
    page.get_by_role("button", name="One question or word").press("Enter")
    expect(page.locator("#jobs").get_by_label("Cards")).to_be_checked()
    settle(page)
    assert set(files_of(folder)) == {".gitignore", "game.yaml", "de/cards.yaml"}
    assert "Quiz: Night #1" in printed(folder)
    page.keyboard.press("Control+z")
    expect(page.get_by_text("Start a game")).to_be_visible()
    assert files_of(folder) == {}


def test_a_spreadsheet_and_pictures_become_a_game_and_the_page_says_how(folder, serve, page):
    page.route("**/start/face?*", lambda route: route.abort())
    page.goto(serve(folder))
    files = {"tools.csv": SHEET, "axe.svg": dot("red").encode(), "rope.svg": dot("blue").encode(), "plan.pdf": b"%PDF"}
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()])
    expect(page.get_by_text("Not used: plan.pdf.")).to_be_visible()
    page.get_by_role("button", name="Make the game").click()
    account = page.locator("#start-account")
    expect(account).to_contain_text("CopiesQty")
    expect(account).to_contain_text("Left outNotes")
    expect(account).to_contain_text("Copied 2 pictures.")
    expect(account).to_contain_text("The language seems to be English.")
    assert files_of(folder)["art/axe.svg"] == files["axe.svg"]
    assert "Chop a tree down." in printed(folder)
    page.get_by_role("button", name="Start again").click()
    expect(page.get_by_text("Start a game")).to_be_visible()
    assert files_of(folder) == {}


@pytest.mark.parametrize("design", ["picture-card", "text-card", "full-picture-card", "prompt-card"])
def test_each_design_starts_without_a_warning(starter, folder, design):
    starter.ask("start/from_design", design=design, written_in="fr")
    result = run("check", folder, "--strict")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("name", ["jibber-jabble", "jingle", "speaky-spokey"])
def test_each_of_our_games_is_copied_whole(starter, folder, name):
    starter.ask("start/from_game", original=name)
    assert files_of(folder) == files_of(SHIPPED / "content" / name) | {".gitignore": ANY}


def test_pictures_alone_become_finished_cards(starter, folder):
    for name in "heroes/knight x2.png", "heroes/back.png":
        starter.ask("start/receive", png("red"), batch="1", name=name)
    account = starter.ask("start/from_files", batch="1")["account"]
    assert [(deck["name"], deck["cards"]) for deck in account["decks"]] == [("heroes", 2)]
    assert "art/heroes/back.png" in files_of(folder)


def test_a_spreadsheet_that_lies_in_the_folder_is_offered(starter, folder):
    folder.mkdir()
    (folder / "tools.csv").write_bytes(SHEET)
    assert starter.ask("start/offers")["sheets_here"] == ["tools.csv"]
    starter.ask("start/from_files", batch="1", sheet_here="tools.csv")
    starter.ask("history/undo")
    assert files_of(folder) == {"tools.csv": SHEET}


def test_nothing_is_overwritten(starter, folder):
    (folder / "en").mkdir(parents=True)
    (folder / "en/cards.yaml").write_text("mine")
    with pytest.raises(Refused, match="exists already"):
        starter.ask("start/from_design", design="text-card")
    assert files_of(folder) == {"en/cards.yaml": b"mine"}


def test_a_folder_with_a_game_gets_no_other(maker):
    with pytest.raises(Refused, match="holds a game already"):
        maker.ask("start/from_design", design="text-card")


@pytest.mark.parametrize("name", ["../up.png", "/top.png", "a\\b.png", "run.sh", ".hidden.csv"])
def test_a_dropped_file_needs_a_plain_name_and_a_known_kind(starter, name):
    with pytest.raises(Refused) as refused:
        starter.ask("start/receive", b"x", batch="1", name=name)
    assert refused.value.status == 409


def test_a_sheet_that_cannot_be_read_is_named_and_nothing_is_written(starter, folder):
    starter.ask("start/receive", b"not a workbook", batch="1", name="cards.xlsx")
    with pytest.raises(Refused, match=r'"message":"cards\.xlsx: ') as refused:
        starter.ask("start/from_files", batch="1")
    assert "deckforge-" not in str(refused.value)
    assert not folder.exists()
