"""Columns, and what spans them."""

import pytest

import deckforge
from deckforge._model.frame import Shape
from deckforge._model.geometry import bounds_of
from deckforge._model.walk import walk
from support.books import BARE, block, book_game, lay_out_book
from support.page_parts import PICTURES, numbers_in, parts_of, words
from support.pdfs import MM

# Of an A5 page with these margins.
LEFT, MIDDLE, RIGHT, FOOT = 12 * MM, 74 * MM, 136 * MM, 198 * MM
TABLE = "| Key | Head |\n|-|-|\n| one | two |\n"


def laid_out(folder, rules, layout="columns: 2", **options):
    files = PICTURES | {"layouts/rulebook.yaml": f"{BARE}margins: 12mm\n{layout}\n"}
    return lay_out_book(folder, f"# T\n\n{rules}", files, **options)


def pages_of(folder, rules, *layout, **options):
    pages, found = laid_out(folder, rules, *layout, **options)
    assert found == []
    return list(map(parts_of, pages))


def sides(page, numbers=range(10_000)):
    lines = [line.rect for line in page.lines if any(number in numbers for number in numbers_in(line.text))]
    return [rect for rect in lines if rect.right < MIDDLE], [rect for rect in lines if rect.x > MIDDLE]


@pytest.mark.parametrize("length", [30, 37, 64, 101])
def test_columns_are_balanced_at_the_end_of_each_section_and_the_first_is_never_the_shorter(tmp_path, length):
    [page] = pages_of(tmp_path, f"## One\n\n{words(length)}\n\n## Two\n\n{words(length, 500)}")
    for numbers in range(500), range(500, 1000):
        first, second = sides(page, numbers)
        assert len(first) - len(second) in (0, 1)
        assert first[0].y == pytest.approx(second[0].y, abs=1)
    assert page.line("Two").y > sides(page, range(500))[0][-1].bottom


def test_full_pages_fill_both_columns_and_the_last_is_balanced(tmp_path):
    *full, last = pages_of(tmp_path, words(900))
    assert full
    for page in full:
        assert all(FOOT - 30 < side[-1].bottom <= FOOT for side in sides(page))
    assert abs(len(sides(last)[0]) - len(sides(last)[1])) <= 1


def test_a_right_to_left_book_starts_in_the_right_column(tmp_path):
    [page] = pages_of(tmp_path, words(60), language="he")
    assert page.line("w0x").x > MIDDLE > page.line("w59x").right


@pytest.mark.parametrize(
    ("middle", "styles"),
    [
        ("### one {#id span=all}", ""),
        ("### one {span=all}", ""),
        ("### one", "heading3: {span: all}"),
        (f"{TABLE}{{: span=all}}", ""),
        (TABLE, "table: {span: all}"),
        (f"### Head\n\n{TABLE}{{: span=all}}", ""),
        ("|" + " one | longish | wordier | lengthiest | extended |" + "\n|-|-|-|-|-|", ""),
        ("> [!TIP]{span=all}\n> one", ""),
        ("![one](wide.svg){span=all}", ""),
        ('<div class="wide">\n\none\n\nmore\n\n</div>', ""),
        (block(show="contents", span="all") + "one{:.x}", "heading2: {span: all}"),
    ],
)
def test_what_spans_stands_under_both_columns_and_above_both(tmp_path, middle, styles):
    rules = f"## S\n\n{words(40)}\n\n{middle}\n\n{words(40, 500)}"
    [page] = pages_of(tmp_path, rules, f"columns: 2\nstyles: {{{styles}}}")
    spanning = page.line("Contents" if "contents" in middle else "one")
    assert all(side[-1].bottom < spanning.y for side in sides(page, range(500)))
    assert all(side[0].y > spanning.bottom for side in sides(page, range(500, 1000)))


def test_sections_may_run_on_in_their_column(tmp_path):
    rules = f"## One\n\n{words(50)}\n\n## Two\n\n{words(40, 500)}"
    [page] = pages_of(tmp_path, rules, "columns: 2\nstyles: {heading2: {span: none}}")
    assert page.line("Two").x > MIDDLE


def test_a_table_repeats_its_header_in_the_next_column(tmp_path):
    [page] = pages_of(tmp_path, TABLE + "| a | b |\n" * 40)
    left, right = (line.rect for line in page.lines if line.text == "Key")
    assert left.y == right.y
    assert left.x < MIDDLE < right.x


def test_notes_stand_at_the_foot_of_the_column_that_cites_them(tmp_path):
    page, *_ = pages_of(
        tmp_path, f"{words(20)}[^a] {words(230, 20)}[^b] {words(400, 250)}\n\n[^a]: first\n[^b]: second"
    )
    first, second = page.line("first"), page.line("second")
    assert first.right < MIDDLE < second.x
    assert all(FOOT - 8 < note.bottom <= FOOT for note in (first, second))


def test_a_wide_figure_goes_to_the_top_of_a_page_and_both_columns_flow_on_under_it(tmp_path):
    pages = pages_of(tmp_path, f"{words(200)}\n\n![](wide.svg){{float=top span=all width=100%}}\n\n{words(500, 200)}")
    [page] = [page for page in pages if page.pictures]
    [picture] = page.pictures
    assert (picture.x, picture.y, picture.right) == pytest.approx((LEFT, 12 * MM, RIGHT))
    assert all(side[0].y > picture.bottom for side in sides(page))


def test_a_line_is_drawn_between_columns(tmp_path):
    [page], _ = laid_out(tmp_path, words(40), "columns: 2\nstyles: {columns: {line: 1pt red}}")
    [visit] = [visit for visit in walk(page) if isinstance(visit.item, Shape) and visit.item.stroke]
    line = visit.transform.bounds(bounds_of(visit.item.path))
    assert (line.x, line.width) == pytest.approx((MIDDLE, 0))
    assert line.height > 40


@pytest.mark.parametrize(
    ("columns", "code"), [("4", "bad-value"), ("0", "bad-value"), ("two", "bad-value"), ("3", "element-overflow")]
)
def test_columns_that_cannot_be_are_an_error_at_their_line(tmp_path, columns, code):
    game = book_game(tmp_path, "Words.", {"layouts/rulebook.yaml": f"format: 1\ncolumns: {columns}\n"}, size="a6")
    [found] = deckforge.check(game).diagnostics
    assert (found.code, found.line, found.file.endswith("rulebook.yaml")) == (code, 2, True)


def test_no_column_is_passed_over_by_text_that_goes_on_overleaf(tmp_path):
    for length in range(200, 290, 10):
        rules = f"## One\n\n{words(length)}\n\n## Two\n\n{words(70, 500)}\n\n## Three\n\n{words(230, 1000)}"
        first, *_ = pages_of(tmp_path / str(length), rules)
        left, right = sides(first, range(500, 1000))
        assert bool(left) == bool(right), length
