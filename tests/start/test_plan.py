"""init --from, as a maker uses it. Each game is built, and its PDF read back."""

import csv
import re
from io import BytesIO

import pytest
import yaml
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from PIL import Image

import deckforge
from support.decks import as_csv, as_ods, as_xlsx, ods_row
from support.games import run, write_files
from support.pdfs import page_texts

ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z"/><path fill="#fff" d="M2 2h5L4 7z"/></svg>'  # noqa: E501
ROWS = [
    ["Card Name", "Qty", "Type", "Cost", "Attack", "Effect", "Flavour", "Icon", "Notes"],
    ["Axe", 2, "Tool", 1, 3, "*Chop twice.", "Sharp.", "axe", "too strong?"],
    ["Iron Pot", 1, "Home", 0, "", "Cook.", "", "iron-pot", ""],
    ["Ghost", 1, "Tool", 2, 0, "Vanish.", "", "ghost", ""],
]


def png(width, height, color="teal"):
    data = BytesIO()
    Image.new("RGB", (width, height), color).save(data, "PNG")
    return data.getvalue()


class Started:
    def __init__(self, tmp_path, files, source, *options):
        self.home = write_files(tmp_path / "mine", files)
        before = {path: path.read_bytes() for path in self.home.rglob("*") if path.is_file()}
        self.folder = tmp_path / "new"
        result = run("init", self.folder, "--from", self.home / source, *options)
        assert result.exit_code == 0, result.output
        assert {path: path.read_bytes() for path in self.home.rglob("*") if path.is_file()} == before
        self.said = " ".join(result.output.split())
        self.game = yaml.safe_load((self.folder / "game.yaml").read_text())
        self.built = deckforge.build(self.folder, out=tmp_path / "out", papers="a4")
        assert not self.built.failed, self.built.diagnostics

    @property
    def printed(self):
        pages = page_texts(next(path for path in self.built.files if "cards" in path.name))
        return "".join("".join(pages).split())

    def copy(self, name):
        with (self.folder / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))


@pytest.fixture
def start(tmp_path):
    return lambda *arguments: Started(tmp_path, *arguments)


def test_a_workbook_is_kept_and_serves_each_deck(start):
    def more(book, _):
        sheets = {
            "Events": [["Title", "Text"], ["Storm", "Discard a card."]],
            "Rates": [["Stat", "Rate"], ["Cost", 1.5], ["Attack", 2]],
            "Notes": [["Name", "Text"], ["Ask Bo", "About the printer."]],
        }
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)

    files = {"all.xlsx": as_xlsx(ROWS, more), "art/art_axe.svg": ICON, "art/art_iron-pot.svg": ICON}
    new = start(files | {"art/art_spare.svg": ICON}, "all.xlsx")
    assert new.built.diagnostics == ()
    assert (new.folder / "en/all.xlsx").read_bytes() == files["all.xlsx"]
    assert {name: deck["sheet"] for name, deck in new.game["decks"].items()} == {"cards": "Cards", "events": "Events"}
    for said in "4 cards", "name Card Name", "numbers Attack", 'sheet "Rates"', 'sheet "Notes"', 'picture for "Ghost"':
        assert said in new.said
    assert new.printed.count("*Choptwice.") == 2
    assert "Discardacard." in new.printed
    assert "strong" not in new.printed
    assert "recolor" in (new.folder / "layouts/cards-card.yaml").read_text()
    assert len(set(new.game["facts"]["colors"].values())) == 2


def test_pictures_are_found_by_name_whatever_the_case_spaces_or_prefix(start, tmp_path):
    rows = "Name,Text\nRed Dragon,Burn.\nAxe,Chop.\nOld King,Rule.\n"
    art = {f"pics/{name}.png": png(600, 840) for name in ("07 RED_dragon", "sub/oldking", "battle-axe")}
    new = start({"c.csv": rows} | art, "c.csv", "--art", tmp_path / "mine/pics")
    assert "full-picture-card" in new.said
    found = {row["id"]: row["picture"] for row in new.copy("en/c.csv")}
    assert found == {"red-dragon": "07 RED_dragon.png", "axe": "", "old-king": "sub/oldking.png"}
    assert run("translate", "add", new.folder, "fr").exit_code == 0


@pytest.mark.parametrize(
    ("data", "language", "said", "printed"),
    [
        ("Liste\n\nTitel;Anzahl;Regeltext\nBär;2;Ziehe eine Karte, dann eine.\n", "de", "copies Anzahl", "Bär"),
        ("الاسم,النوع,النص\nتنين,وحش,اسحب 2\nفارس,بطل,احم\n", "ar", "kind النوع", "2"),
        ("Why, and why not?\nName three rivers.\nWho is late?\n", "en", "3 cards", "Why,andwhynot?"),
        ("Ant,1,Carries ten times its own weight.\nBee,2,Makes honey for all of the hive.\n", "en", "2 cards", "Ant"),
        ("w1,w2,w3\ncat,dog,owl\nred,tan,sky\n", "en", "list w1, w2, w3", "redtansky"),
        ("Name,Name,,if,{x}\nAda,Bold,x1,3,4\nBo,Meek,y1,5,6\n", "en", '"Name 2"', "Meek"),
        ("Name,Text\nAda,Pay {G}.%nThen {tap} or :rest:.\n", "en", "%n as a new line", "Thentaporrest."),
        ("Name,Qty,Text\nAda,x2,=1+1 {{ 2 }}\nTotal,2,\n", "en", "a sum", "=1+1{{2}}"),
        ("Nazwa,Ilość,Opis\nŻółw,1,Nie jest się sobą\n".encode("cp1250"), "pl", "copies Ilość", "Żółw"),
        ("Name,Cost\nOld%nKing,2\n0,1\n,3\n", "en", "%n as a new line", "OldKing"),
        ("Name,Speed,Weight\nAnt,2,0\nBee,9,\n", "en", "numbers Speed, Weight", "Weight"),
    ],
    ids=[
        "title",
        "arabic",
        "prompts",
        "no header",
        "list",
        "odd headers",
        "signs",
        "sum",
        "code page",
        "bare",
        "numbers",
    ],
)
def test_sheets_as_people_keep_them(start, data, language, said, printed):
    new = start({"c.csv": data}, "c.csv", *(("--lang", language) if isinstance(data, bytes) else ()))
    assert new.game["language"] == language
    assert said in new.said
    assert printed in new.printed
    assert [found for found in new.built.diagnostics if "layouts/" in found.file] == []


def test_a_copy_holds_no_formula_and_no_id_that_is_a_place(start, tmp_path):
    rows = ["=cmd(),x2", "Ada,1", "Ada,2", "٣,1"]
    new = start({"c.csv": "\n".join(["Name,Qty", *rows])}, "c.csv").copy("en/c.csv")
    turned = Started(tmp_path / "b", {"c.csv": "\n".join(["Name,Qty", *reversed(rows)])}, "c.csv")
    assert new[0]["Name"] == " =cmd()"
    assert turned.copy("en/c.csv") == new[::-1]


def test_long_text_gets_a_larger_card_and_endless_text_is_left_out(start):
    rows = [ods_row("Name", "Text"), ods_row("Long", "Draw a card. " * 170), ods_row("Endless", "Go on. " * 2100)]
    new = start({"c.ods": as_ods({"Sheet1": rows})}, "c.ods")
    assert "left out row 3" in new.said
    assert "cards are larger" in new.said
    assert new.printed.count("Draw") == 170


@pytest.mark.parametrize(("rules", "is_sound"), [("Draw one.", True), ("![A map](lost.png)", False)])
def test_rules_beside_the_sheet_become_the_rulebook_if_they_can(start, rules, is_sound):
    new = start({"c.csv": "Name\nAda\n", "RULES.md": f"## Play\n\n{rules}\n"}, "c.csv")
    assert any("rulebook" in path.name for path in new.built.files) == is_sound
    assert "RULES.md" in new.said


def test_a_folder_of_finished_cards(start):
    files = {f"in/{name}.png": png(825, 1125) for name in ("10", "2", "2 back", "Back Alley x3", "back")}
    new = start(files | {"in/tarot/fool.png": png(900, 1500), "in/torn.png": b"?"}, "in")
    cards = [(row["picture"], row["copies"], row["back_picture"]) for row in new.copy("en/cards.csv")]
    assert cards == [("2.png", "1", "2 back.png"), ("10.png", "1", "back.png"), ("Back Alley x3.png", "3", "back.png")]
    assert re.search('"cards": 5 cards, poker.*"tarot": 1 card, tarot.*Left out torn.png', new.said)


@pytest.mark.parametrize(
    "backs",
    [
        {"elf/a": "elf/backs/a", "elf/b": "elf/backs/b"},
        {"elf/fronts/1": "elf/backs/1", "orc/fronts/1": "orc/backs/1"},
        {"fronts/elf/1": "backs/elf/1", "fronts/orc/1": "backs/orc/1"},
        {"elf/a": "backs/elf", "orc/b": "orc back", "imp/c": "back"},
        {"Answer Back": "back", "Dragon": "back"},
        {"Back Alley": "my game back", "Dragon": "my game back"},
    ],
)
def test_each_finished_card_gets_the_back_that_is_meant(tmp_path, backs):
    write_files(tmp_path / "in", {f"{name}.png": png(75, 105) for name in {*backs, *backs.values()}})
    assert run("init", tmp_path / "new", "--from", tmp_path / "in").exit_code == 0
    found = {}
    for path in tmp_path.glob("new/en/*.csv"):
        layout = yaml.safe_load((tmp_path / f"new/layouts/{path.stem}-card.yaml").read_text())
        for row in csv.DictReader(path.read_text("utf-8-sig").splitlines()):
            found[row["picture"]] = row.get("back_picture", layout["back"]["image"])
    assert found == {f"{front}.png": f"{back}.png" for front, back in backs.items()}


def test_copies_with_a_remark_keep_their_number(start):
    new = start({"c.csv": "Name,Qty\nAxe,3 (1 promo)\nPot,x2\nCup,1\nJug,some\n"}, "c.csv")
    assert [row["Qty"] for row in new.copy("en/c.csv")] == ["3", "2", "1", "1"]


def test_a_shipped_game_wins_over_a_folder_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"jingle/a.png": png(750, 1050)}))
    assert run("init", "new", "--from", "jingle").exit_code == 0
    assert (tmp_path / "new/layouts/call-card.yaml").exists()


@pytest.mark.parametrize(
    ("name", "data", "status", "said"),
    [
        ("c.csv", "", 1, "no cards"),
        ("c.xls", "x", 1, "Save As"),
        ("c.pdf", "x", 2, ".ods"),
        ("c.xlsx", "x", 1, "not an"),
    ],
)
def test_nothing_is_written_for_a_file_that_cannot_be_read(tmp_path, name, data, status, said):
    result = run("init", tmp_path / "new", "--from", write_files(tmp_path, {name: data}) / name)
    assert (result.exit_code, said in result.output, (tmp_path / "new").exists()) == (status, True, False)


@pytest.mark.parametrize("source", [None, "jingle", "c.csv"])
def test_every_new_game_keeps_its_builds_out_of_git(tmp_path, monkeypatch, source):
    monkeypatch.chdir(write_files(tmp_path, {"c.csv": "Name\nAda\n", "old/.gitignore": "mine\n"}))
    for folder in "new", "old":
        assert run("init", folder, *(("--from", source) if source else ())).exit_code == 0
    assert "output/" in (tmp_path / "new/.gitignore").read_text().splitlines()
    assert (tmp_path / "old/.gitignore").read_text() == "mine\n"


def test_build_points_a_spreadsheet_to_init(tmp_path):
    result = run("build", write_files(tmp_path, {"game.csv": "Name\nAda\n"}) / "game.csv")
    assert result.exit_code == 2
    assert "init my-game --from" in result.output


HEADERS = ["Name", "name", "Qty", "Type", "Text", "Cost", "VP", "id", "Answer", "Color", "Image", "note", "a1", "a2"]
HEADERS += ["", "#", "none", "card", "größe", "गति", "{{ x }}", 'it"s: y', "7", "other", "one"]
CELLS = ["", "0", "3", "-1", "2,5", "X", "other", "one", "red", "#FFEE00", "a.png", "Ada", "{{ 1 }}", "{G} %n :x:"]
CELLS += ["**a* <b> [c](d)", "- 1\n- 2", "שלום", "no", "it's: #1", "=A1", "Draw two cards, then discard one of them."]


@settings(max_examples=20, phases=[Phase.generate])
@given(st.data())
def test_any_sheet_makes_a_game_that_builds(tmp_path_factory, data):
    headers = data.draw(st.lists(st.sampled_from(HEADERS), min_size=1, max_size=9))
    row = st.lists(st.sampled_from(CELLS), min_size=len(headers), max_size=len(headers)).filter(any)
    rows = data.draw(st.lists(row, min_size=2, max_size=5))
    files = {"c.csv": as_csv([headers, *rows]).encode(), "art/a.svg": ICON}
    new = Started(tmp_path_factory.mktemp("any"), files, "c.csv")
    assert [found for found in new.built.diagnostics if "layouts/" in found.file] == []


@pytest.mark.parametrize("language", ["en", "he"])
def test_the_designs_work_by_name(make_game, language):
    cards = {
        "picture-card": "name: A, kind: B, picture: a, cost: 1, points: 2, text: C, flavor: D, numbers: [{label: E, value: 3}]",  # noqa: E501
        "text-card": "name: A, text: C, entries: [D, E], details: [{label: F, value: G}], color: green",
        "full-picture-card": "name: A, picture: tall, cost: 1, text: C",
        "prompt-card": "text: A, kind: B, points: 1, answer: C",
        "finished-card": "picture: tall",
    }
    decks = "".join(f"  {name}: {{layout: {name}}}\n" for name in cards)
    files = {"game.yaml": f"format: 1\ntitle: Trial\nlanguage: {language}\ndecks:\n{decks}"}
    for name, card in cards.items():
        files[f"{language}/{name}.yaml"] = f"cards:\n  - {{{card}}}\n  - {{{card.split(',')[0]}}}\n"
    assert deckforge.check(make_game(files | {"art/a.svg": ICON, "art/tall.png": png(825, 1125)})).diagnostics == ()
