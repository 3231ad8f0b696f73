import copy
import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from deckforge._project.translation.entries import EntryJoiner
from deckforge._studio.server import serving
from preview.visitor import LAYOUT, TOO_LONG, deck
from studio.designer import REWRITTEN
from studio.maker import Maker, Refused, downloaded, files_of, open_job, settle
from support.games import run, write_files
from support.pdfs import page_texts

MORE = {
    "en/strings.yaml": 'decks:\n  deck:\n    one: "animal card"\n    other: "animal cards"\n',
    "en/ranks.yaml": "format: 1\nmax: 3\nranks:\n  - {score: 0-3, name: Keen beginner}\n",
    "en/rules.md": "## Getting ready\n\nShuffle all of the cards well.\n\nThe youngest player goes first.\n",
}


def states(game):
    (status,) = json.loads(run("translate", "status", game, "--format", "json").stdout)["translations"]
    return {entry["key"]: entry["state"] for entry in status["entries"]}


def add_language(page, name):
    open_job(page, "Translate")
    page.get_by_role("button", name="Add a language").click()
    page.locator("dialog select").select_option(label=name)
    page.get_by_role("button", name="Add", exact=True).click()


def text(page, key):
    return page.locator(f'.text-row[data-key="{key}"]')


def reword(game, old, new):
    path = game / "en/deck.yaml"
    path.write_text(path.read_text().replace(f"word: {old}", f"word: {new}"))


class Translator:
    def __init__(self, maker, language="de", is_added=False):
        self.maker, self.language = maker, language
        if not is_added:
            maker.ask("translate/add_ids", gesture="1")
            maker.ask("translate/add", tag=language, gesture="1")

    def row(self, key):
        return next(
            row for row in self.maker.ask("translate/texts", language=self.language)["rows"] if row["key"] == key
        )

    def send(self, route, row, **values):
        seen = {"key": row["key"], "seen": row["source"], "version": row["version"]}
        return self.maker.ask(f"translate/{route}", language=self.language, **seen, **values)

    def type(self, key, words):
        return self.send("type_in", self.row(key), text=words)


def test_typing_on_a_card_leaves_the_record_of_the_other_files(game, serve):
    translator = Translator(Maker(serve(write_files(game, MORE))))
    translator.type("strings/decks/deck", {"one": "Tierkarte", "other": "Tierkarten"})
    before, record = states(game), (game / "de/translation.lock").read_text()
    translator.type("deck/cat/word", "Katze")
    assert (game / "de/translation.lock").read_text() == record
    assert {key for key, _ in states(game).items() ^ before.items()} == {"deck/cat/word"}


KEYS = [("cat", "K"), ("cat", "Ka: "), ("dog", "Hund"), ("cat", "Katze"), ("owl", "owl"), ("dog", ""), ("owl", "Eule")]


@pytest.mark.parametrize(
    "files",
    [
        {},
        {"de/deck.csv": "id,word\ncat,Kater\n"},
        {
            "en/deck.yaml": None,
            "de/deck.yaml": None,
            "en/deck.csv": "id,word,word (de)\ncat,cat,\ndog,dog,\nowl,owl,\n",
        },
    ],
)
def test_a_run_of_keys_leaves_what_a_new_studio_for_each_would(game, serve, tmp_path, files):
    translator = Translator(Maker(serve(game)))
    for name in {"de/deck.yaml", *files} if files else ():
        (game / name).unlink(missing_ok=True)
    write_files(game, {name: content for name, content in files.items() if content})
    twin, before = shutil.copytree(game, tmp_path / "twin/trial"), files_of(game)
    for card, words in KEYS:
        translator.type(f"deck/{card}/word", words)
        with serving(twin, 0) as address:
            other = copy.copy(translator)
            other.maker = Maker(address)
            other.type(f"deck/{card}/word", words)
        assert states(game) == states(twin)
        assert translator.row(f"deck/{card}/word")["text"].strip() == words.strip()
        assert files_of(game)["de/translation.lock"] == files_of(twin)["de/translation.lock"]
    for _ in KEYS:
        if translator.maker.ask("history/labels")["undo"] == "translating":
            translator.maker.ask("history/undo")
    assert files_of(game) == before


def test_a_run_of_keys_joins_the_deck_once_until_the_design_changes(game, serve, monkeypatch):
    assert run("translate", "add", game, "de", "--add-ids").exit_code == 0
    translator = Translator(Maker(serve(game)), is_added=True)
    rows = {card: translator.row(f"deck/{card}/word") for card in ("cat", "dog")}
    joined, real = [], EntryJoiner.join
    monkeypatch.setattr(EntryJoiner, "join", lambda *given: joined.append(1) or real(*given))
    for card, words in KEYS[:4]:
        rows[card] |= translator.send("type_in", rows[card], text=words)
    assert len(joined) == 1
    translator.maker.ask("cards/add_field", deck="deck", name="clue", kind="text")
    translator.send("type_in", rows["cat"], text="Kater")
    assert len(joined) == 2


def test_what_is_saved_elsewhere_between_two_keys_stays(game, maker):
    translator = Translator(maker)
    row = translator.row("deck/cat/word")
    row |= translator.send("type_in", row, text="K")
    path = game / "de/deck.yaml"
    path.write_text(path.read_text().replace("word: dog", "word: Hund"))
    row |= translator.send("type_in", row, text="Ka")
    assert "word: Ka\n" in path.read_text() and "word: Hund" in path.read_text()
    path.write_text(path.read_text().replace("word: Ka", "word: Mieze"))
    with pytest.raises(Refused) as refused:
        translator.send("type_in", row, text="Kat")
    assert refused.value.is_conflict and "Mieze" in path.read_text()


def test_a_rewritten_card_s_next_text_is_no_conflict_once_the_card_is_no_copy(game, serve):
    layout = LAYOUT.replace("word: {}", "word: {}\n  clue: {}")
    write_files(game, REWRITTEN | {"layouts/card.yaml": layout, "en/deck.yaml": "cards: [{word: cat, clue: purrs}]\n"})
    translator = Translator(Maker(serve(game)))
    translator.type("deck/1/word", "Hund")
    translator.type("deck/1/clue", "bellt")
    assert "{word: Hund, clue: bellt}" in (game / "de/deck.yaml").read_text()


@pytest.mark.parametrize("given", [{}, {"de/deck.csv": "id,word\ncat,Kater\n", "de/deck.yaml": None}])
def test_the_next_key_is_never_taken_for_a_conflict(game, maker, given):
    translator = Translator(maker)
    for name, content in given.items():
        (game / name).write_text(content) if content else (game / name).unlink()
    for words in " Katze  ", "cat", "=1+1", "“a”: 'b' #c", "Ka\u0308se", "a\u00a0b\u200b", "a\nb", "007", "":
        assert translator.type("deck/cat/word", words)["version"] == translator.row("deck/cat/word")["version"], words


def test_a_game_is_translated_with_the_keyboard_and_prints(game, visit, page, tmp_path):
    visit(MORE)
    add_language(page, "German")
    text(page, "deck/cat/word").locator("textarea").focus()
    for words in "Katze", TOO_LONG, "Eule", "Eifriger Neuling":
        page.keyboard.insert_text(words)
        page.keyboard.press("Enter")
    page.keyboard.press("Control+a")
    page.keyboard.insert_text("## Vorbereitung\n\nMischt alle Karten gut.\n\nWer am jüngsten ist, beginnt.")
    page.keyboard.press("Control+Enter")
    for words in "Tierkarte", "Tierkarten":
        page.keyboard.insert_text(words)
        page.keyboard.press("Enter")
    expect(page.get_by_text("6 of 6 done")).to_be_visible()
    expect(page.get_by_label("Not fitting1")).to_be_visible()
    page.get_by_label("Not fitting").click()
    expect(page.locator(".text-row")).to_have_count(1)
    text(page, "deck/dog/word").locator("textarea").fill("Hund")
    expect(page.locator(".text-row .error")).to_have_count(0)
    page.get_by_label("To review").click()
    text(page, "strings/title").get_by_role("button", name="Accept").click()
    page.locator(".standing .primary", has_text="Mark as finished").click()
    expect(page.get_by_role("button", name="Mark as in progress")).to_be_visible()

    result = run("check", game, "--strict")
    assert result.exit_code == 0, result.output
    assert run("build", game, "--lang", "de", "--out", tmp_path / "out").exit_code == 0
    cards, rules = (" ".join(page_texts(next(tmp_path.rglob(name)))) for name in ("*cards-a4.pdf", "*rulebook.pdf"))
    assert all(word in cards for word in ("Katze", "Hund", "Eule"))
    assert "Mischt alle Karten gut." in rules


def test_what_is_typed_while_the_source_changes_is_outdated_and_shows_how(game, visit, page):
    visit()
    add_language(page, "Arabic")
    row = text(page, "deck/cat/word")
    area = row.locator("textarea")
    expect(area).to_have_attribute("dir", "rtl")
    area.fill("قط")
    expect(page.get_by_text("1 of 3 done")).to_be_visible()
    reword(game, "cat", "big cat")
    expect(row).to_have_attribute("data-state", "outdated")
    page.keyboard.insert_text("ة")
    page.keyboard.press("Enter")
    settle(page)
    expect(row.locator("ins")).to_have_text("big ")
    assert "قطة" in (game / "ar/deck.yaml").read_text(encoding="utf-8")
    assert states(game)["deck/cat/word"] == "outdated"
    row.get_by_role("button", name="Accept").click()
    expect(row).to_have_attribute("data-state", "done")
    assert "deck/cat/word" not in states(game)

    settle(page)
    page.locator(".tile", has=page.get_by_text("owl", exact=True)).locator(".face").click()
    expect(text(page, "deck/owl/word").locator("textarea")).to_be_focused()


def test_adding_a_language_and_typing_are_undone_to_the_same_bytes(game, maker):
    before = files_of(write_files(game, MORE))
    Translator(maker).type("deck/cat/word", "Katze")
    assert run("check", game).exit_code == 0
    for _ in range(2):
        maker.ask("history/undo")
    assert files_of(game) == before
    assert not (game / "de").exists()


def test_a_text_that_does_not_fit_is_found_on_a_card_that_is_unfinished(game, visit, page):
    layout = LAYOUT.replace("  word: {}", "  word: {}\n  sound: {}").replace(
        "back:", '    - text: "{{ sound }}"\nback:'
    )
    visit({"layouts/card.yaml": layout, "en/deck.yaml": "cards:\n  - {word: cat, sound: It purrs.}\n"})
    add_language(page, "German")
    row = text(page, "deck/cat/word")
    row.locator("textarea").fill(TOO_LONG)
    expect(row).to_contain_text("needs")
    row.locator("textarea").fill("Katze")
    expect(row.locator(".error")).to_have_count(0)


def test_a_row_follows_undo_and_redo_and_keeps_what_was_typed_in_a_conflict(game, visit, page):
    visit()
    add_language(page, "German")
    area, path = text(page, "deck/cat/word").locator("textarea"), game / "de/deck.yaml"
    area.fill("Katze")
    expect(page.get_by_text("1 of 3 done")).to_be_visible()
    for keys, shown in ("Control+z", ""), ("Control+Shift+z", "Katze"):
        page.keyboard.press(keys)
        expect(area).to_have_value(shown)

    def save_first(route):
        path.write_text(path.read_text().replace("Katze", "Kater"))
        route.continue_()

    page.route("**/translate/type_in?*", save_first, times=1)
    area.fill("Mieze")
    expect(page.get_by_label("The file has")).to_have_value("Kater")
    expect(area).to_have_value("Mieze")
    page.get_by_role("button", name="Keep mine").click()
    expect(page.locator("#saved")).to_have_attribute("data-state", "saved")
    assert "word: Mieze" in path.read_text()


def test_a_text_is_recorded_against_the_source_that_was_seen(game, maker):
    translator = Translator(maker)
    row = translator.row("deck/cat/word")
    reword(game, "cat", "lion")
    translator.send("type_in", row, text="Katze")
    now = translator.row("deck/cat/word")
    assert (now["state"], now["old_source"], now["source"]) == ("outdated", "cat", "lion")
    reword(game, "lion", "tiger")
    with pytest.raises(Refused, match="changed again"):
        translator.send("accept", now)


def test_a_text_that_was_changed_elsewhere_is_not_overwritten(game, maker):
    translator = Translator(maker)
    row, path = translator.row("deck/cat/word"), game / "de/deck.yaml"
    path.write_text(path.read_text().replace("word: cat", "word: Kater"))
    with pytest.raises(Refused) as refused:
        translator.send("type_in", row, text="Katze")
    assert refused.value.is_conflict
    assert "Kater" in path.read_text()


def test_what_is_half_translated_or_emptied_is_missing(game, maker):
    write_files(game, MORE)
    translator = Translator(maker, "pl")
    translator.type("rules/getting-ready", "## Przygotowanie\n\nPotasuj karty.\n\nThe youngest player goes first.")
    translator.type("strings/decks/deck", {"one": "karta", "few": "", "many": "", "other": ""})
    translator.type("deck/cat/word", "kot")
    translator.type("deck/cat/word", " ")
    found = states(game)
    assert [found[key] for key in ("rules/getting-ready", "strings/decks/deck", "deck/cat/word")] == ["missing"] * 3
    assert translator.row("strings/decks/deck")["text"] == {"one": "karta", "few": "", "many": "", "other": ""}


def test_a_deck_that_each_language_writes_is_typed_text_by_text(game, maker):
    path = game / "game.yaml"
    path.write_text(path.read_text().replace("layout: card", "layout: card, translation: rewrite"))
    translator = Translator(maker)
    translator.type("deck/2/word", "Igel")
    assert [translator.row(f"deck/{number}/word")["text"] for number in (1, 2)] == ["", "Igel"]
    assert (game / "de/deck.yaml").read_text().endswith(deck("cat", "Igel", "owl"))


def test_a_column_of_the_source_sheet_is_typed_in_place(game, maker):
    (game / "en/deck.yaml").unlink()
    (game / "en/deck.csv").write_bytes(b"word,word (de)\r\ncat,Katze\r\ndog,\r\n")
    row = maker.ask("translate/texts", language="de")["rows"][1]
    assert (row["state"], row["card"]) == ("missing", 1)
    maker.ask("translate/type_in", language="de", key=row["key"], seen="dog", version="", text="Hund")
    assert (game / "en/deck.csv").read_bytes() == b"word,word (de)\r\ncat,Katze\r\ndog,Hund\r\n"


def test_a_new_card_without_an_id_is_offered_one(game, maker):
    translator = Translator(maker)
    with (game / "en/deck.yaml").open("a") as file:
        file.write("  - word: fox\n")
    assert maker.ask("translate/texts", language="de") == {"lacks_ids": True}
    maker.ask("translate/add_ids")
    translator.type("deck/fox/word", "Fuchs")
    assert "Fuchs" in (game / "de/deck.yaml").read_text()


@pytest.mark.parametrize("tag", ["en", "../de", "jp", "art"])
def test_a_wrong_language_changes_nothing(game, maker, tag):
    before = files_of(game)
    for route in "add_ids", "add":
        with pytest.raises(Refused) as refused:
            maker.ask(f"translate/{route}", tag=tag)
        assert refused.value.status == 409
    assert files_of(game) == before


def test_a_sheet_goes_to_a_translator_and_comes_back(game, visit, page, tmp_path):
    visit()
    add_language(page, "German")
    page.get_by_role("button", name="Export").click()
    sheet = downloaded(page, "CSV file").path().read_text("utf-8-sig")
    page.keyboard.press("Escape")
    for old, new in ("cat", "Katze"), ("dog", "Hund"):
        sheet = re.sub(rf'(/{old}/word"?,"?{old}"?,)"*', rf"\1{new}", sheet)
    (path := tmp_path / "back.csv").write_text(sheet, "utf-8")
    text(page, "deck/dog/word").locator("textarea").fill("Köter")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import").click()
    chooser.value.set_files(path)
    expect(page.get_by_role("dialog", name="Imported 1 text")).to_contain_text("Köter")
    page.get_by_role("button", name="Take the file’s texts").click()
    expect(page.locator(".text-row textarea").nth(1)).to_have_value("Hund")
    assert "word: Katze" in (game / "de/deck.yaml").read_text()


@pytest.mark.parametrize("cards", ["deck.yaml", "deck.csv"])
def test_what_the_source_no_longer_has_is_removed(game, maker, cards):
    pets = {"deck.yaml": "cards:\n  - {id: a, word: Katze}\n", "deck.csv": "id,word\r\na,Katze\r\n"}[cards]
    stray = {"deck.yaml": "  - {id: b, word: Hund}\n", "deck.csv": "b,Hund\r\n"}[cards]
    source = {"en/deck.yaml": "cards:\n  - {id: a, word: cat}\n", "en/rules.md": "## Setup {#a}\n\nDeal.\n"}
    kept = {f"de/{cards}": pets, "de/rules.md": "## Aufbau {#a}\n\nGebt.\n", "de/strings.yaml": "title: Probe\n"}
    before = files_of(write_files(game, source | {name: text.encode() for name, text in kept.items()}))
    more = {
        f"de/{cards}": pets + stray,
        "de/rules.md": "## Alt {#old}\n\nWeg.\n\n" + kept["de/rules.md"],
        "de/strings.yaml": "title: Probe\nold: {one: Ding, other: Dinge}\n",
        "de/ranks.yaml": "ranks: []\n",
    }
    write_files(game, {name: text.encode() for name, text in more.items()})
    keys = maker.ask("translate/texts", language="de")["orphans"]
    maker.ask("translate/remove_orphans", language="de", keys=keys)
    assert len(keys) == 4 and files_of(game) == before
