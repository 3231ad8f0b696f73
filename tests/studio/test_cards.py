"""The routes of the Cards job, as the page uses them."""

import random
import shutil
from io import BytesIO

import openpyxl
import pytest

from deckforge._read.excerpt import LONG_DECK
from preview.visitor import LAYOUT, deck, dot, png
from studio.designer import random_layout_edit
from studio.maker import Maker, Refused, files_of, printed
from support.games import GAME, REPOSITORY, write_files

CSV = '\ufeffMy cards\r\nWord;Qty;Idea\r\n"cat";2;=A1\r\ndog  ;;"two\nlines"\r\nowl;1;\r\n'


class Table:
    def __init__(self, maker, name="deck"):
        self.maker, self.name = maker, name

    def read(self):
        found = self.maker.ask("cards/table", deck=self.name)
        self.version, self.columns = found["version"], found["columns"]
        self.rows = [{one["key"]: value for one, value in zip(self.columns, row, strict=True)} for row in found["rows"]]
        return self.rows

    def do(self, route, **values):
        self.read()
        return self.maker.ask(f"cards/{route}", deck=self.name, version=self.version, **values)

    def type(self, row, key, value, **values):
        return self.do("type_in", row=row, was=self.read()[row], cells={key: value}, **values)


@pytest.fixture
def table(maker):
    return Table(maker)


def with_deck(game, name, content):
    (game / "en/deck.yaml").unlink()
    (path := game / "en" / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def test_a_half_typed_word_leaves_no_quotes(table, game):
    path = with_deck(game, "deck.yaml", "cards:\r\n  - word: cat  # pet\r\n  - {word: 'dog'}\r\n")
    for typed in "", "n", "no", "no: ", "nose ":
        table.type(0, "word", typed, gesture="one")
    table.type(1, "word", "it's")
    table.type(1, "copies", "3")
    assert path.read_bytes() == b"cards:\r\n  - word: nose  # pet\r\n  - {word: 'it''s', copies: 3}\r\n"
    table.type(1, "copies", "")
    assert path.read_bytes().endswith(b"{word: 'it''s'}\r\n")


@pytest.mark.parametrize(
    ("name", "head", "line", "encoding"),
    [
        ("deck.yaml", "# Mine\r\ncards:\r\n", "  - word: w{}  # é\r\n", "utf-8-sig"),
        ("deck.yaml", "cards:\n", "  -\n    word: w{}\n", "utf-16"),
        ("deck.csv", "Title\nword;note\n", 'w{};"a\nb"\n', "utf-8"),
        ("deck.csv", "word,note\r\nfirst,x\r\nsecond,café\r\n", "w{},\r\n", "cp1252"),
    ],
)
def test_a_card_of_a_long_deck_is_typed_like_any_other(table, game, name, head, line, encoding):
    text = head + "".join(map(line.format, range(1000, 1001 + LONG_DECK)))
    path = with_deck(game, name, text.encode(encoding))
    for row in 2, 50, len(table.read()) - 1:
        old = table.read()[row]["word"]
        for typed in f"{old}: ", f"é{row}":
            table.type(row, "word", typed, gesture=str(row))
        text = text.replace(old, f"é{row}")
        assert path.read_bytes() == text.encode(encoding)


def test_an_anchor_in_a_long_deck_does_not_carry_an_edit_to_another_card(table, game):
    text = deck("&pet cat", *["owl"] * LONG_DECK, "*pet")
    path = with_deck(game, "deck.yaml", text)
    with pytest.raises(Refused, match="anchors"):
        table.type(0, "word", "dog")
    assert path.read_text() == text


def test_a_csv_file_keeps_all_but_the_cell(table, game):
    path = with_deck(game, "deck.csv", CSV)
    table.type(1, "word", "=1+1")
    table.type(2, "copies", "4")
    assert path.read_bytes().decode() == CSV.replace("dog  ", '" =1+1"').replace("owl;1", "owl;4")
    assert [one["key"] for one in table.columns] == ["word", "copies", ".2", "art", "id", "note"]


def test_rows_of_a_csv_file_move_as_they_were_typed(table, game):
    path = with_deck(game, "deck.csv", CSV)
    table.do("arrange", order=[2, 0, 0])
    assert path.read_bytes().decode() == '\ufeffMy cards\r\nWord;Qty;Idea\r\nowl;1;\r\n"cat";2;=A1\r\n"cat";2;=A1\r\n'


def test_a_code_page_is_kept_until_the_maker_asks_for_unicode(table, game):
    path = with_deck(game, "deck.csv", "word\r\ncafé\r\ndog\r\n".encode("cp1252"))
    with pytest.raises(Refused, match="cp1252"):
        table.type(1, "word", "łoś")
    table.do("save_as_unicode")
    table.type(1, "word", "łoś")
    assert path.read_bytes() == "word\r\ncafé\r\nłoś\r\n".encode("utf-8-sig")


def test_a_column_is_added_when_it_is_first_typed_in(table, game):
    path = with_deck(game, "deck.csv", "word\ncat\ndog".encode("cp1252"))
    table.type(1, "note", "café")
    assert path.read_text("utf-8") == "word,note\ncat,\ndog,café"


def test_copies_and_new_cards_get_ids_of_their_own(table, game):
    with_deck(game, "deck.yaml", "cards:\n  - id: a\n    word: cat\n")
    table.do("arrange", order=[0, 0, 0])
    table.do("type_in", cells={"word": "dog"})
    assert [row["id"] for row in table.read()] == ["a", "a-2", "a-3", "card-4"]


def test_an_edit_finds_its_card_where_another_program_moved_it(table, maker, game):
    was = table.read()[0]
    write_files(game, {"en/deck.yaml": deck("ant", "dog", "cat")})
    answer = maker.ask("cards/type_in", deck="deck", row=0, was=was, cells={"word": "lion"}, version=table.version)
    assert (answer["row"], answer["version"]) == (2, "")
    assert (game / "en/deck.yaml").read_text() == deck("ant", "dog", "lion")


def test_what_another_program_changed_is_not_overwritten(table, maker, game):
    was = table.read()[0]
    write_files(game, {"en/deck.yaml": deck("kitten", "dog", "owl")})
    with pytest.raises(Refused) as refused:
        maker.ask("cards/type_in", deck="deck", row=0, was=was, cells={"word": "lion"})
    assert refused.value.is_conflict
    with pytest.raises(Refused, match="just been changed"):
        maker.ask("cards/arrange", deck="deck", order=[1], version=table.version)
    assert (game / "en/deck.yaml").read_text() == deck("kitten", "dog", "owl")


def test_undo_keeps_what_another_program_did(table, maker, game):
    path = with_deck(game, "deck.yaml", deck("a", "b", "c", "d", "e"))
    table.type(0, "word", "first")
    table.type(2, "word", "third")
    path.write_text(deck("first", "b", "theirs", "d", "more"))
    with pytest.raises(Refused, match="another program"):
        maker.ask("history/undo")
    maker.ask("history/undo")
    assert path.read_text() == deck("a", "b", "theirs", "d", "more")


def test_a_workbook_is_shown_and_copied_but_never_written(table, game):
    book, file = openpyxl.Workbook(), BytesIO()
    for row in ["Word", "Qty"], ["cat, black", 2], ["@dog", 1]:
        book.active.append(row)
    book.save(file)
    path = with_deck(game, "deck.xlsx", file.getvalue())
    assert [row["word"] for row in table.read()] == ["cat, black", "@dog"]
    with pytest.raises(Refused, match="workbook"):
        table.type(0, "word", "owl")
    table.do("copy_as_csv")
    table.type(0, "word", "owl")
    assert (game / "en/deck.csv").read_text("utf-8-sig") == 'Word,Qty\n"owl",2\n @dog,1\n'
    assert path.read_bytes() == file.getvalue()
    assert printed(game).count("owl") == 2


def test_a_field_for_a_shipped_design_goes_into_a_copy_of_it(maker, game):
    before = files_of(game)
    maker.ask("cards/add_deck", name="Tips", layout="hint-card")
    maker.ask("cards/add_field", deck="Tips", name="How rare?", kind="choice", choices="often\n\nno")
    assert Table(maker, "Tips").type(0, "how_rare", "no")
    assert "how_rare" in (game / "layouts/hint-card.yaml").read_text("utf-8")
    assert "Title" in printed(game)
    for _ in range(3):
        maker.ask("history/undo")
    assert files_of(game) == before


@pytest.mark.parametrize("name", ["deck", "Rules", "../up", "", "con"])
def test_a_deck_cannot_take_a_name_that_would_break_the_game(maker, name):
    with pytest.raises(Refused):
        maker.ask("cards/add_deck", name=name, layout="card")


TEXTS = [
    "",
    "no",
    "007",
    "a: b",
    "# x",
    "it's",
    '"quoted"',
    "two\nlines",
    "- ",
    "=SUM(A1)",
    "é, ü; ß",
    "مرحبا",
    "🎲",
    "*a*",
]


def random_value(chance, field):
    if field["length"]:
        return [random_value(chance, field | {"length": None}) for _ in range(chance.randint(1, 3))]
    if field["parts"]:
        return {part["name"]: random_value(chance, part) for part in field["parts"]}
    return chance.choice(TEXTS[1:]).strip()


def filled(rows):
    """A list always has one empty column to spare, so columns come and go."""
    return [{key: value for key, value in row.items() if value != ""} for row in rows]


def random_edit(chance, maker, number):
    table = Table(maker, chance.choice(maker.ask("cards/decks")))
    rows = table.read()
    column, row = chance.choice(table.columns), chance.randrange(len(rows))
    key, value = column["key"], random_value(chance, column["field"])
    kind = chance.randrange(10)
    if kind < 4:
        table.type(row, key, value)
        now = table.read()
        assert filled(now[:row] + now[row + 1 :]) == filled(rows[:row] + rows[row + 1 :])
        assert now[row][key] in (value, f"{value}\n")
    elif kind < 6:
        order = chance.choices(range(len(rows)), k=chance.randint(1, min(len(rows) + 1, 9)))
        table.do("arrange", order=order)
        assert filled(one | {"id": ""} for one in table.read()) == filled(rows[at] | {"id": ""} for at in order)
    elif kind == 6:
        table.do("fill", rows=[[row, {key: value}], [len(rows), {key: value}]])
        assert len(table.read()) == len(rows) + 1
    elif kind == 7:
        table.do("add_field", name=f"field {number}", kind=chance.choice(["text", "list", "number"]))
    elif kind == 8:
        rules = maker.ask("rules/text")
        at = chance.randint(0, len(rules["text"]))
        text = rules["text"][:at] + chance.choice(TEXTS[1:]) + rules["text"][at + chance.randrange(40) :]
        maker.ask("rules/type_in", text=text, version=rules["version"])
        assert maker.ask("rules/text")["text"] == text
    else:
        maker.ask("shared/add_file", png((number, 0, 0)), name="new.png")
        maker.ask("art/use_font", job="body", family=chance.choice(["Fira Mono", "Alegreya Sans"]))


def random_setting(chance, maker):
    groups = maker.ask("game/groups")
    one = chance.choice([one for group in groups for one in group["settings"] if one["key"].startswith("strings/")])
    value = chance.choice(["", "no", "a: b # c", "two\nlines"])
    maker.ask("game/put", key=one["key"], seen=one["value"], value={"other": value} if one["field"]["parts"] else value)


@pytest.mark.parametrize("name", ["jibber-jabble", "jingle", "speaky-spokey", "tables"])
def test_random_edits_are_undone_to_the_same_bytes(name, tmp_path, serve):
    if name == "tables":
        files = {
            "game.yaml": GAME + "decks:\n  a: {layout: card}\n  b: {layout: card}\n",
            "layouts/card.yaml": LAYOUT,
            "art/dot.svg": dot("red"),
            "en/a.csv": CSV.encode(),
            "en/b.tsv": "id\tword\none\tcat\ntwo\tdog".encode("utf-16"),
            "en/rules.md": b"## One\r\n\r\nTwo\n",
        }
        game = write_files(tmp_path / name, files)
    else:
        game = shutil.copytree(REPOSITORY / "content" / name, tmp_path / name)
    maker, chance, before = Maker(serve(game)), random.Random(name), files_of(game)
    for number in range(25):
        random_edit(chance, maker, number)
        if number % 5 == 0:
            random_layout_edit(chance, maker)
            random_setting(chance, maker)
    after = files_of(game)
    assert after != before
    while maker.ask("history/undo")["history"]["undo"]:
        pass
    assert files_of(game) == before
    while maker.ask("history/redo")["history"]["redo"]:
        pass
    assert files_of(game) == after
