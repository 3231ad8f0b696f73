"""Each entry has its marker, with room for it in any font."""

from support.books import BARE, lay_out_book
from support.page_parts import parts_of

# As wide as Verdana's bold.
WIDE = "letter_spacing: 0.2em"


def test_wide_numbers_get_the_room_that_they_need(tmp_path):
    styles = f"styles: {{body: {{{WIDE}}}, heading: {{numbered: true}}, list: {{numbered: true}}}}"
    rules = "[TOC]\n\n## One\n\n### Sub\n\n" + "".join(f"1. w{number}x^[n{number}x]\n" for number in range(10))
    rules += '\n<ol type="A" start="23"><li>last</li></ol>'
    [page], found = lay_out_book(tmp_path, rules, {"layouts/rulebook.yaml": BARE + styles}, size="a4")
    assert found == []
    parts = parts_of(page)
    for number, words in ("1.1.10", "w9x10"), ("10", "n9x"), ("W.", "last"):
        assert parts.line(number).right < parts.line(words).x
    number, title = (next(line.rect for line in parts.lines if line.text == text) for text in ("1.1", "Sub"))
    assert number.right + 3 < title.x


def test_an_entry_that_opens_with_a_page_break_keeps_its_number(tmp_path):
    pages, found = lay_out_book(tmp_path, "1. one\n2. \\newpage\n\n   two\n3. \\newpage\n4. four")
    assert found == []
    texts = [[line.text for line in parts_of(page).lines] for page in pages]
    assert texts == [["Trial", "1.", "one"], ["2.", "two"], ["3.", "4.", "four"]]
