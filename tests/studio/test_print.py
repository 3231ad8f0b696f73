import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from deckforge._build.print_settings import PRINT_KEYS
from preview.visitor import LAYOUT, TOO_LONG, deck
from studio.maker import Refused, downloaded, files_of, open_job, settle
from support.games import run, write_files
from support.pdfs import page_texts


def test_choices_give_the_file_that_a_build_gives_once_they_are_saved(game, visit, page, tmp_path):
    visit()
    before = files_of(game)
    open_job(page, "Print")
    page.get_by_label("Paper", exact=True).select_option(label="US Letter")
    page.locator("#print-job").get_by_label("Backs", exact=True).select_option(
        label="No backs: the cards go in sleeves"
    )
    expect(page.locator("#print-outcome h3")).to_have_text("Card sheets1 page")
    file = downloaded(page, "Download: Card sheets")
    assert file.suggested_filename == f"{game.name}-en-cards-letter.pdf"
    assert "owl" in page_texts(file.path())[0]
    assert files_of(game) == before

    page.get_by_role("button", name="Save these choices").click()
    expect(page.get_by_role("button", name="Save these choices")).to_be_disabled()
    assert (game / "print.yaml").read_text() == "format: 1\npaper: letter\nduplex: none\n"
    assert run("build", game, "--out", tmp_path / "out").exit_code == 0
    assert next((tmp_path / "out").rglob("*.pdf")).read_bytes() == file.path().read_bytes()

    page.get_by_label("A box", exact=True).check()
    expect(page.get_by_role("button", name="Download: Box")).to_be_visible()
    for _ in range(2):
        page.keyboard.press("Control+z")
        settle(page)
    expect(page.get_by_label("Paper", exact=True)).to_have_value("a4")
    assert files_of(game) == before


def test_a_shop_has_its_own_faults_and_comes_as_a_zip(visit, page):
    own = "format: 1\ntitle: Corner Shop\nkind: images\nsizes: [poker]\n"
    visit({"targets/corner.yaml": own})
    open_job(page, "Print")
    expect(page.get_by_text("Ready to print")).to_be_visible()
    page.get_by_label("Corner Shop").check()
    expect(page.get_by_text("1 error to mend")).to_be_visible()
    expect(page.locator(".print-faults")).to_contain_text("Corner Shop")
    page.get_by_label("PNG pictures").check()
    page.get_by_label("Sharpness", exact=True).select_option("150")
    with ZipFile(downloaded(page, "Download all, as a zip").path()) as archive:
        assert len([name for name in archive.namelist() if name.endswith(".png")]) == 4


def test_a_fault_leads_to_its_cell(visit, page):
    visit({"en/deck.yaml": deck("cat", TOO_LONG)})
    open_job(page, "Print")
    expect(page.get_by_role("button", name="Download a draft")).to_be_visible()
    page.locator(".print-faults").get_by_role("button", name="Show").click()
    expect(page.locator("#jobs").get_by_label("Cards")).to_be_checked()
    assert page.evaluate("document.activeElement.value") == TOO_LONG


def test_every_way_of_printing_gives_files(game, maker):
    for way in maker.ask("print/choices")["ways"]:
        found = maker.ask("print/outcome", changed={"target": way["name"]})
        assert found["files"] or found["errors"], way


def test_a_deck_that_a_shop_cannot_make_can_be_left_out(game, maker):
    path = game / "game.yaml"
    path.write_text(path.read_text() + "  odd: {layout: large}\n")
    (game / "layouts/large.yaml").write_text(LAYOUT.replace("mini", "120 x 177 mm"))
    (game / "en/odd.yaml").write_text(deck("eel"))
    order = {"changed": {"target": "mpc"}}
    assert [fault["code"] for fault in maker.ask("print/outcome", **order)["faults"]] == ["target-size"]
    maker.ask("print/set_deck", target="mpc", deck="odd", is_wanted=False)
    found = maker.ask("print/outcome", **order)
    assert (found["faults"], found["cards"]["count"]) == ([], 3)
    assert '"odd" is not here' in found["instructions"]
    maker.ask("print/set_deck", target="mpc", deck="odd", is_wanted=True)
    assert maker.ask("print/choices")["left_out"]["mpc"] == []


@pytest.mark.parametrize("name", ["game.yaml", "print.yaml", "layouts/card.yaml", "targets/png.yaml"])
def test_the_faults_are_those_that_check_finds(game, maker, name):
    path = game / name
    write_files(game, {name: (path.read_text() if path.exists() else "format: 1\n") + "colour: red\n"})
    found = maker.ask("print/outcome", changed={"target": "png"})
    checked = json.loads(run("check", game, "--target", "png", "--format", "json").stdout)["diagnostics"]
    assert found["is_draft"]
    assert [fault["message"] for fault in found["faults"]] == [fault["message"] for fault in checked]


def test_every_key_of_print_yaml_is_offered_where_it_does_something(maker):
    ways = {way["name"]: set(way["settings"]) for way in maker.ask("print/choices")["ways"]}
    assert set.union(*ways.values()) == PRINT_KEYS.keys() - {"format", "target"}
    assert {"paper", "cutter"} <= ways["home"] - ways["press"]
    assert "dpi" in ways["png"] - ways["mpc"] - ways["home"]


def test_saving_changes_only_what_was_chosen(game, maker):
    text = "# Ours.\nformat: 1\npaper: [a4, letter]  # both\nbleed: 3mm\nmarks: lines\n"
    (game / "print.yaml").write_text(text)
    maker.ask("print/save", changed={"target": "home", "paper": "letter", "bleed": "", "marks": "crosses"})
    assert (game / "print.yaml").read_text() == text.replace("bleed: 3mm\n", "").replace("lines", "crosses")


@pytest.mark.parametrize("changed", [{"paper": "a11"}, {"bleed": "3m"}, {"icc_profile": "../x.icc"}, {"colour": "x"}])
def test_a_wrong_choice_is_neither_saved_nor_printed(game, maker, changed):
    for route in "print/save", "print/download":
        with pytest.raises(Refused) as refused:
            maker.ask(route, changed=changed)
        assert refused.value.status == 409
    assert not (game / "print.yaml").exists()


def test_a_game_that_has_gained_an_error_comes_only_as_a_draft(game, maker):
    changed = {"paper": "a4", "cutter": "svg"}
    assert not maker.ask("print/outcome", changed=changed)["is_draft"]
    (game / "en/deck.yaml").write_text(deck(TOO_LONG))
    with pytest.raises(Refused, match="has errors now"):
        maker.ask("print/download", changed=changed)
    with ZipFile(BytesIO(maker.ask("print/download", changed=changed, is_draft=True))) as archive:
        assert {name[-4:] for name in archive.namelist()} == {".pdf", ".svg"}
        assert all("-draft" in name for name in archive.namelist())


def test_the_test_sheet_is_for_the_chosen_paper(maker, tmp_path):
    assert run("calibrate", "--paper", "letter", "--out", tmp_path / "out").exit_code == 0
    made = (tmp_path / "out/calibration-letter.pdf").read_bytes()
    assert maker.ask("print/calibration", changed={"paper": "letter"}) == made


def test_a_shops_product_and_the_boxs_settings_are_chosen(game, visit, page):
    products = "[{name: Plain, size: mini}, {name: Foil, size: mini, on_request: true}]"
    shop = f"format: 1\ntitle: Corner Shop\nkind: images\nproducts: {products}\n"
    visit({"targets/corner.yaml": shop, "game.yaml": (settings := (game / "game.yaml").read_text() + "box: true\n")})
    open_job(page, "Print")
    page.get_by_label("Thickness of a card").fill("9 in")
    expect(page.locator(".setting .fault-line")).to_contain_text("is not between")
    page.get_by_label("Thickness of a card").fill("")
    page.get_by_label("Corner Shop").check()
    page.locator(".settings").get_by_label("Deck", exact=True).select_option("Foil")
    expect(page.locator(".instructions")).to_contain_text("Foil: 3")
    assert (game / "targets/corner.yaml").read_text() == shop + "use:\n  deck: Foil\n"
    assert (game / "game.yaml").read_text() == settings
