"""Translating in spreadsheets."""

import csv
import io
import os
import shutil
import subprocess
import sys

import openpyxl
import pytest

import deckforge
from support.games import run
from support.moss import codes, laid_out, moss, words


def export(trial, name="de.csv", language="de"):
    trial.translate("export", language, "--out", path := trial.folder.parent / name)
    return path


def rows_of(path):
    return {row["key"]: row for row in csv.DictReader(io.StringIO(path.read_text("utf-8-sig")))}


def fill(path, changes, without=()):
    rows = rows_of(path)
    names = [name for name in next(iter(rows.values())) if name not in without]
    for key, change in changes.items():
        rows.setdefault(key, {"key": key}).update({"translation": change} if isinstance(change, str) else change)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, names, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(reversed(rows.values()))
    return path


@pytest.mark.parametrize("name", ["de.xlsx", "de.csv", "de.tsv"])
def test_a_sheet_gives_back_the_whole_translation(german, name):
    before = [german.cards(deck) for deck in ("words", "hints", "phrases")], german.edition().strings
    path, files = export(german, name), german.snapshot()
    assert "0 entries imported" in german.translate("import", "de", path).stdout
    assert german.snapshot() == files
    shutil.rmtree(german.folder / "de")
    german.translate("import", "de", path)
    assert ([german.cards(deck) for deck in ("words", "hints", "phrases")], german.edition().strings) == before
    assert german.states() == {}


@pytest.mark.parametrize("name", ["de.csv", "de.po"])
def test_a_change_between_the_words_is_work_too(german, name):
    path, line_break = export(german, name), "\\n" if name == "de.po" else "\n"
    text = path.read_text("utf-8").replace("Maß nehmen", "Maß\u00a0nehmen")
    path.write_text(text.replace("Mischt die", f"Mischt{line_break * 2}die"), "utf-8")
    german.edit("de/rules.md", "Seht hier", "Seht\nhier")
    assert "would-overwrite" in german.translate("export", "de", "--out", path, status=1).output
    assert "2 entries imported" in german.translate("import", "de", path).stdout
    assert german.cards("hints")[0]["title"] == "Maß\u00a0nehmen"
    assert "Mischt\n\ndie" in german.read("de/rules.md")
    assert "Seht\nhier" in german.read("de/rules.md")
    assert "0 entries imported" in german.translate("import", "de", path).stdout


@pytest.mark.parametrize("name", ["de.xlsx", "de.csv", "de.po"])
def test_a_file_that_is_only_sent_round_changes_no_spacing(german, name):
    german.edit("de/rules.md", "Mischt die Karten.", "Mischt\u00a0:  die\tKarten.  \nJa\u202f!\n\n- so\n    - und so")
    path = export(german, name)
    files = german.edit("de/rules.md", "und so", "und\u00a0so").snapshot()
    german.translate("import", "de", path)
    assert german.read("de/rules.md").encode() == files["de/rules.md"]


AWKWARD = ["=1+1 is two", "- a\n- b", "@home", '1-2 "x", y;', "007 _x0041_ spy"]


@pytest.fixture
def awkward(tmp_path):
    english = {f"c{at}": ("1", text) for at, text in enumerate(AWKWARD)}
    return moss(tmp_path, english, fr={key: ("1", f"{text} é") for key, (_, text) in english.items()})


def test_a_workbook_is_ready_to_work_in_and_holds_no_formula(awkward):
    sheet = openpyxl.load_workbook(export(awkward, "fr.xlsx", "fr")).active
    assert [cell.value for cell in sheet[1]][:5] == ["key", "source", "translation", "state", "notes"]
    assert (sheet.freeze_panes, sheet["B2"].value, sheet["B2"].data_type) == ("A2", AWKWARD[0], "s")
    assert sheet.column_dimensions["C"].width > 40
    assert all(cell.alignment.wrap_text and cell.number_format == "@" for cell in sheet["C"])
    cells = [cell for row in rows_of(export(awkward, "fr.csv", "fr")).values() for cell in row.values()]
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_a_workbook_that_libreoffice_has_saved(awkward, tmp_path):
    path, before = export(awkward, "fr.xlsx", "fr"), awkward.cards("cards", "fr")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", tmp_path / "saved", path]
    subprocess.run(command, check=True, capture_output=True)
    shutil.rmtree(awkward.folder / "fr")
    assert awkward.translate("import", "fr", tmp_path / "saved/fr.xlsx").stderr == ""
    assert awkward.cards("cards", "fr") == before
    assert awkward.states("fr") == {}


def test_whichever_side_has_changed_wins(german):
    path = fill(export(german), {"hints/rhyme/title": "Reim", "hints/rhyme/text": "", "ranks/top/name": "Held"})
    german.edit("de/hints.yaml", "Maß nehmen", "Maßband").edit("de/ranks.yaml", "Meister", "König")
    assert "would-overwrite" in german.translate("export", "de", "--out", path, status=1).stderr
    assert "column C (translation): ranks/top/name" in german.translate("import", "de", path, status=1).stderr
    assert [(card["title"], card["text"]) for card in german.cards("hints")] == [
        ("Maßband", "Nenne die Länge."),
        ("Reim", "Nenne einen Reim."),
    ]
    assert "König" in german.read("de/ranks.yaml")
    german.translate("import", "de", path, "--overwrite")
    assert "Held" in german.read("de/ranks.yaml")


@pytest.mark.parametrize(
    ("change", "without", "state"),
    [
        ({}, (), "outdated"),
        ({"state": ""}, (), "outdated"),
        ({}, ("state", "stamp"), "outdated"),
        ({"state": "Done."}, (), None),
        ({"state": "done"}, ("stamp",), None),
        ({"translation": "Maßband"}, (), None),
        ({"translation": "Maßband", "state": "not sure"}, (), "fuzzy"),
    ],
)
def test_an_outdated_row_is_finished_by_changing_its_text_or_its_state(german, change, without, state):
    path = export(german.edit("en/hints.yaml", "Size It Up", "Tape Measure"))
    assert "The source was: Size It Up" in rows_of(path)["hints/length/title"]["notes"]
    german.translate("import", "de", fill(path, {"hints/length/title": change}, without))
    assert german.states().get("hints/length/title") == state


def test_a_sheet_from_before_a_change_gives_outdated_text(source):
    path = fill(export(source), {"hints/length/title": {"translation": "Maß nehmen", "comment": "A pun?"}})
    source.edit("en/hints.yaml", "Size It Up", "Tape Measure").translate("import", "de", path)
    assert source.states()["hints/length/title"] == "outdated"
    assert rows_of(export(source))["hints/length/title"]["comment"] == "A pun?"


def test_each_plural_form_has_a_row(source):
    forms = {"one": "karta", "few": "karty", "many": "kart"}
    path = fill(export(source, "pl.csv", "pl"), {f"strings/decks/hints#{form}": text for form, text in forms.items()})
    source.translate("import", "pl", path)
    assert forms.items() <= source.edition("pl").strings["decks"]["hints"].items()
    assert "strings/decks/hints" not in source.states("pl")


def test_sheets_that_are_refused(german, tmp_path):
    assert "wrong-language" in german.translate("import", "fr", export(german), status=1).stderr
    assert '"source"' in german.translate("import", "de", fill(export(german), {}, ["source"]), status=1).stderr
    assert ".xlsx" in german.translate("export", "de", "--out", tmp_path / "de.xls", status=2).stderr


def test_a_rewritten_deck_may_grow_and_says_what_was_left_empty(source):
    new = {"1/words/1": "Katze", "1/words/2": "Brot", "3/words/1": "Uhr", "3/words/2": "Tor", "5/words/1": "Eis"}
    path = fill(export(source), {f"words/{key}": text for key, text in new.items()})
    said = source.translate("import", "de", path, status=1).stderr
    assert "words/1/words/3 was left empty" in said and "words/5/words/1 would leave a gap" in said
    assert "Katze" in source.read("de/words.yaml") and "Tor" in source.read("de/words.yaml")
    assert source.states()["words"] == "missing"


def test_a_rewritten_deck_in_a_code_page_is_copied_as_unicode(source):
    (source.folder / "en/words.yaml").unlink()
    source.write({"en/words.csv": "word1,word2,word3\ncafé,b,c\nd,e,f\n".encode("cp1252")}).translate("add", "ru")
    assert "café" in source.read("ru/words.csv")
    assert "bad-encoding" not in [code for _, code, *_ in source.faults("ru")]


def test_sync_and_import_write_a_csv_translation_in_place(by_hand):
    (by_hand.folder / "de/hints.yaml").unlink()
    table = "id;Title;text\r\nlength;Maß nehmen;Nenne die Länge.\r\n"
    by_hand.write({"de/hints.csv": table.encode("cp1252")}).translate("sync")
    assert b"rhyme;Rhyme Time;" in by_hand.snapshot()["de/hints.csv"]
    texts = {"title": "Reim; schön", "text": "=Reim", "steps/1": "Eins", "steps/2": "Zwei", "steps/3": "Drei"}
    by_hand.translate("import", "de", fill(export(by_hand), {f"hints/rhyme/{key}": texts[key] for key in texts}))
    assert by_hand.snapshot()["de/hints.csv"].decode("cp1252").split("\r\n")[:3] == [
        "id;Title;text;step1;step2;step3",
        "length;Maß nehmen;Nenne die Länge.;;;",
        'rhyme;"Reim; schön";" =Reim";Eins;Zwei;Drei',
    ]
    assert by_hand.states() == {}


def side_by_side(tmp_path, table):
    trial = moss(tmp_path).write({"en/cards.csv": table})
    (trial.folder / "en/cards.yaml").unlink()
    return trial


@pytest.mark.parametrize("ids", [("", "", ""), ("id,", "f,", "s,")])
def test_one_sheet_supplies_both_languages(tmp_path, ids):
    table = "{}Name,Name (fr),Text,Text (FR)\n{}Frog,Grenouille,Jump.,Sautez.\n{}Snail,Escargot,Stay.,\n".format(*ids)
    trial = side_by_side(tmp_path, table)
    result = deckforge.check(trial.folder, papers="a4")
    assert result.editions == ("moss-en", "moss-fr")
    assert [(found.code, found.line) for found in result.diagnostics] == [("missing-translation", 3)]
    trial.translate("sync")
    assert trial.read("en/cards.csv") == table
    path = export(trial, "fr.csv", "fr")
    (key,) = (key for key, row in rows_of(path).items() if row["source"] == "Stay.")
    trial.translate("import", "fr", fill(path, {key: "Restez."}))
    assert trial.read("en/cards.csv") == table.replace("Stay.,", "Stay.,Restez.")
    cards = {tag: laid_out(trial, tag).cards for tag in ("en", "fr")}
    assert [words(card.front) for card in cards["fr"]] == [["Grenouille", "Sautez."], ["Escargot", "Restez."]]
    assert [card.id for card in cards["fr"]] == [card.id for card in cards["en"]]
    assert codes(trial.edit("en/cards.csv", "Jump.", "Hop.")) == ["outdated-translation"]
    assert codes(trial.edit("en/cards.csv", "Snail", "Slug")) == ["outdated-translation"] * 2


def test_a_language_in_a_sheet_may_have_settings_of_its_own(tmp_path):
    trial = side_by_side(tmp_path, "Name,Name (fr),Text,Text (fr)\nFrog,Grenouille,Jump.,Sautez.\n")
    assert codes(trial.edit("game.yaml", "decks:", 'languages: {fr: {decimal: ","}}\ndecks:')) == []


def test_a_workbook_supplies_both_languages_and_names_its_own(tmp_path):
    trial = moss(tmp_path)
    (trial.folder / "en/cards.yaml").unlink()
    book = openpyxl.Workbook()
    for row in ["Name (en)", "Text (en)", "Name (pt-br)", "Text (pt-br)"], ["Frog", "Jump.", "Sapo", "Pule."]:
        book.active.append(row)
    book.save(trial.folder / "en/cards.xlsx")
    assert run("check", trial.folder, "--strict").exit_code == 0
    assert [trial.cards("cards", tag)[0]["name"] for tag in ("en", "pt-BR")] == ["Frog", "Sapo"]


def test_a_column_in_brackets_that_is_no_translation(tmp_path):
    trial = side_by_side(tmp_path, "Name,Name (old),Name (fr),Text\nFrog,Toad,Grenouille,Jump.\n")
    trial.edit("game.yaml", "layout: card", 'layout: card, columns: {"Name (fr)": none}')
    result = deckforge.check(trial.folder, papers="a4")
    assert (result.editions, [found.code for found in result.diagnostics]) == (("moss-en",), ["unused-column"])


def test_accept_identical_counts_and_asks_only_at_a_terminal(tmp_path):
    pty = pytest.importorskip("pty")
    trial = moss(tmp_path, {f"c{at}": ("1", f"Say {word}.") for at, word in enumerate("abcdefghijkl")})
    trial.translate("add", "fr")
    before = trial.snapshot()
    ours, theirs = pty.openpty()
    with os.fdopen(ours, "wb", buffering=0) as keyboard, os.fdopen(theirs) as terminal:
        keyboard.write(b"n\n")
        command = [sys.executable, "-m", "deckforge", "translate", "accept", trial.folder, "fr", "--identical"]
        asked = subprocess.run(command, stdin=terminal, capture_output=True, text=True, check=False)
    assert (asked.returncode, trial.snapshot()) == (1, before)
    assert "Are they all right in fr?" in asked.stdout
    assert "accepts 13 texts" in trial.translate("accept", "fr", "--identical").stdout
    assert trial.states("fr") == {}
