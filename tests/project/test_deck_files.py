"""Which file holds a deck."""

import pdfplumber
import pytest

import deckforge
from support.decks import as_ods, as_xlsx, ods_row
from support.games import GAME, run


def book(hero, spell):
    def more(book, _):
        for name, row in ("Heroes", ["ada", hero]), ("Magic", ["zap", spell]):
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, ["id", "name"])
            sheet.write_row(1, 0, row)

    return as_xlsx([["Notes"]], more)


def game(file="file: Game.xlsx"):
    named = "" if "sheet" in file else file
    decks = f"decks:\n  heroes: {{layout: card, {file}}}\n  spells: {{layout: card, sheet: Magic, {named}}}\n"
    layout = 'format: 1\nsize: mini\nfields: {name: {}}\nfront: {text: "{{ name }}", padding: 5mm}\n'
    return {"game.yaml": GAME + decks, "layouts/card.yaml": layout, "en/game.xlsx": book("Knight", "Spark")}


def printed(folder, language, out):
    result = deckforge.build(folder, out=out, languages=language, papers="a4")
    assert [found for found in result.diagnostics if found.severity == "error"] == []
    with pdfplumber.open(next(path for path in result.files if "cards" in path.name)) as pdf:
        return {word["text"] for page in pdf.pages for word in page.extract_words()}


@pytest.mark.parametrize("file", ["file: Game.xlsx", "file: game", "sheet: Heroes"])
def test_one_workbook_serves_two_decks(make_game, tmp_path, file):
    folder = make_game(game(file))
    assert deckforge.check(folder).diagnostics == ()
    assert {"Knight", "Spark"} <= printed(folder, "en", tmp_path / "out")


HEROES = {"Heroes": [ods_row("id", "name"), ods_row("ada", "Ritter")]}
SPELLS = "cards:\n  - {id: zap, name: Funke}\n"


@pytest.mark.parametrize(
    "files", [{"de/game.xlsx": book("Ritter", "Funke")}, {"de/game.ods": as_ods(HEROES), "de/spells.yaml": SPELLS}]
)
def test_a_translation_has_the_workbook_or_a_file_for_a_deck(make_game, tmp_path, files):
    assert {"Ritter", "Funke"} <= printed(make_game(game() | files), "de", tmp_path / "out")


def test_translate_add_writes_a_file_for_each_deck(make_game):
    folder = make_game(game())
    assert run("translate", "add", folder, "de").exit_code == 0
    assert "Knight" in (folder / "de/heroes.yaml").read_text()
    assert "Spark" in (folder / "de/spells.yaml").read_text()


@pytest.mark.parametrize(
    ("files", "code", "said"),
    [
        (game(""), "missing-file", 'add file: "game.xlsx"'),
        (game("sheet: Heros"), "unknown-sheet", 'did you mean "Heroes"'),
        (game("sheet: Heroes") | {"en/copy.xlsx": book("Ada", "Zap")}, "missing-file", "add file:"),
        (game("file: gmae.xlsx"), "missing-file", 'did you mean "game.xlsx"'),
        (game("file: ../game.xlsx"), "bad-value", "write only game.xlsx"),
        (game() | {"en/spells.yaml": SPELLS}, "unused-file", "spells.yaml"),
        (game() | {"de/game.xlsx": book("Ritter", "Funke"), "de/spells.yaml": SPELLS}, "two-files", "spells.yaml"),
    ],
)
def test_a_file_that_is_missing_or_would_be_ignored(make_game, files, code, said):
    found = deckforge.check(make_game(files)).diagnostics
    assert any(one.code == code and said in one.message + one.hint for one in found), found
