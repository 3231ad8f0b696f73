"""Patches to CSV and TSV files."""

import csv
from io import StringIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckforge._edit.table_editor import TableEditor
from deckforge._edit.text_file import TextFile
from deckforge._model.diagnostic import Fault, Report
from deckforge._read.table.file import read_table

NAMES = ("title", "text", "new").__contains__


def editor_of(data, name="deck.csv", code_page="cp1252"):
    return TableEditor(TextFile(Path(name), data if isinstance(data, bytes) else data.encode(), code_page), NAMES)


def set_text(text):
    return lambda table: table.set(table.rows[0], 1, text)


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ('title,text\r\n"a",b\r\n', set_text("x, y"), 'title,text\r\n"a","x, y"\r\n'),
        ('title;text\na;"b"', set_text("x"), 'title;text\na;"x"'),
        ("title, text\na,  b  \n", set_text("x"), "title, text\na,  x  \n"),
        ("title, text\na,  b  \n", set_text("b"), "title, text\na,  b  \n"),
        ("title,text\na\n", set_text("x"), "title,text\na,x\n"),
        ("title,text\na,b\n", set_text("=1+1"), 'title,text\na," =1+1"\n'),
        ("title,text\na,b\n", set_text("-2"), "title,text\na,-2\n"),
        ('title\ttext\n"A" b\tc\n', set_text('"x" y'), 'title\ttext\n"A" b\t"x" y\n'),
        ('"title","text"', lambda table: table.add_row(["a"]), '"title","text"\n"a",""'),
        ("title,text\na,b,\nc,d,\n\n", lambda table: table.add_row(["e", "f"]), "title,text\na,b,\nc,d,\ne,f,\n\n"),
        ('title,text\r\na,"b\n\n\nc"\r\n', lambda table: table.add_row(["e"]), 'title,text\r\na,"b\n\n\nc"\r\ne,\r\n'),
        ("title,text\na,b\nc,d", lambda table: table.remove_row(table.rows[1]), "title,text\na,b"),
        (
            "sep=;\nMine\ntitle;text\n\na;b\n",
            lambda table: table.add_column("new"),
            "sep=;\nMine\ntitle;text;new\n\na;b;\n",
        ),
        ("text\nReady, go\n", lambda table: table.add_column("new", 0), "new;text\n;Ready, go\n"),
    ],
)
def test_only_what_is_meant_changes(before, change, after):
    change(table := editor_of(before))
    assert table.change().after.decode() == after


def test_a_character_with_two_spellings_keeps_its_own():
    table = editor_of(b"title,text\n\xee\xef\x82\xcb,b\n", code_page="cp932")
    table.set(table.rows[0], 1, "猫")
    assert table.change().after == b"title,text\n\xee\xef\x82\xcb,\x94L\n"


@pytest.mark.parametrize(
    ("before", "text", "reason"),
    [
        (b"title,text\ncaf\xe9,b\n", "Łódź", 'has no "Ł"'),
        (b"title,text\ncaf\xe9,b\n", "a€b", "left alone"),
        (b'title\ttext\n"A" b\tc\n', "two\nlines", "left alone"),
    ],
)
def test_what_the_file_cannot_hold_is_refused(before, text, reason):
    set_text(text)(table := editor_of(before))
    with pytest.raises(Fault, match=reason):
        table.change()


CELLS = st.lists(st.sampled_from([*'a,;|\t"\n =-–', "café", "007"]), max_size=5).map("".join).map(str.strip)
ROWS = st.tuples(CELLS.map("a{}".format), CELLS).map(list)
STEPS = st.tuples(st.sampled_from(["set", "add", "remove", "column"]), st.integers(0, 9), st.integers(0, 9), ROWS)


@settings(max_examples=120)
@given(
    rows=st.lists(ROWS, min_size=1, max_size=4),
    steps=st.lists(STEPS, min_size=1, max_size=4),
    separator=st.sampled_from(",;\t|"),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_edits_read_back_and_leave_the_other_bytes(
    tmp_path_factory, rows, steps, separator, line_end, quoting, encoding
):
    def line(row):
        csv.writer(text := StringIO(), delimiter=separator, quoting=quoting).writerow(row)
        return text.getvalue().removesuffix("\r\n")

    title = "Café cards" + line_end * 2
    rows = [["title", "text"], *rows]
    table = editor_of((title + line_end.join(map(line, rows))).encode(encoding))
    # Each row's cells, and its text for as long as nothing has touched it.
    model = [[list(row), line(row)] for row in rows]
    for step, one, other, cells in steps:
        at, width = one % len(model), len(model[0][0])
        row = [table.header, *table.rows][at]
        if step == "add":
            table.add_row(cells, after=row)
            model.insert(at + 1, [cells + [""] * (width - 2), None])
        elif step == "column":
            column = table.add_column(f"new {width}", other % (width + 1))
            for entry in model:
                entry[0].insert(column, f"new {width}" if entry is model[0] else "")
                entry[1] = None
        elif at and step == "remove":
            table.remove_row(row)
            del model[at]
        elif at:
            text = cells[one % 2] or "a"
            table.set(row, other % width, text)
            model[at][0][other % width], model[at][1] = text, None
    after = table.change().after

    path = tmp_path_factory.mktemp("table") / "deck.csv"
    path.write_bytes(after)
    read = read_table(path, report := Report(), NAMES)
    assert [row.cells for row in (read.header, *read.rows)] == [cells for cells, _ in model]
    assert [found for found in report if found.code != "bad-encoding"] == []
    assert after.startswith(title.encode(encoding))
    rest = after.decode(encoding).removeprefix(title) + line_end
    for _, text in model:
        # The standard library's reader says where each row ends.
        reader = csv.reader(lines := StringIO(rest, newline=""), delimiter=separator)
        next(reader)
        typed, rest = rest[: lines.tell()], rest[lines.tell() :]
        assert typed == text + line_end if text else typed.endswith(line_end)
    assert not rest
