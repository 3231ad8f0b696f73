"""Contents, links, generated blocks, styles and right-to-left books, read back from PDFs."""

import re
import shutil
import subprocess
import unicodedata

import pdfplumber
import pikepdf
import pytest

import deckforge
from deckforge._layout.book.generated import GENERATED_KEYS
from deckforge._layout.book.styles import STYLE_KEYS, STYLES
from support.books import BARE, block, book_game, build_book, page_lines
from support.games import GAME, REPOSITORY, faults
from support.pdfs import MM, page_picture, page_texts, page_words
from support.scripts import CJK, SAMPLES, need

FILLER = "Some words to fill the page. " * 40
DECK = {
    "layouts/card.yaml": 'format: 1\nsize: poker\nfields: {word: {}}\nfront: {text: "{{ word }}", padding: 5mm}\n'
    "back: {text: reverse, padding: 5mm}\n",
    "en/deck.yaml": "cards:\n  - {id: first, word: apple, copies: 3}\n  - {id: second, word: pear}\n",
}
WITH_DECK = "decks: {deck: {layout: card}}\n"


BOOK_MANUALS = ("rulebooks.md", "rulebook-pages.md", "finding-things.md", "barcodes.md")


def links(pdf):
    """Each link's page number, or its address."""
    with pikepdf.open(pdf) as document:
        numbers = {page.objgen: number for number, page in enumerate(document.pages, 1)}
        found = [link for page in document.pages for link in page.get("/Annots", ())]
        return [numbers[link.Dest[0].objgen] if "/Dest" in link else str(link.A.URI) for link in found]


def test_contents_links_and_bookmarks_lead_to_the_pages_that_the_headings_are_on(tmp_path):
    titles = [f"{kind} {letter}" for letter in "ABCDE" for kind in ("Part", "Step")]
    rules = "".join(
        f"{'##' if 'Part' in title else '###'} {title}\n\n{FILLER}\n\n#### Deep\n\nx\n\n" for title in titles
    )
    game = {"game.yaml": GAME, "layouts/rulebook.yaml": "format: 1\n"}
    pdf = build_book(tmp_path, block(show="contents") + rules, game)
    pages = [text.splitlines() for text in page_texts(pdf)]
    found = [next(number for number, page in enumerate(pages, 1) if title in page) for title in titles]
    assert found[-1] > 5
    listed = [line["text"] for line in page_lines(pdf)[1]][1:11]
    assert listed == [f"{title} {number}" for title, number in zip(titles, found, strict=True)]
    assert links(pdf) == found
    assert all(str(number) in " ".join(pages[number - 1]).split() for number in found)
    with pikepdf.open(pdf) as document, document.open_outline() as outline:
        marks = [mark for part in outline.root for mark in (part, part.children[-1])]
        assert [mark.title for mark in marks] == titles
        assert [pikepdf.Page(mark.destination[0]).index + 1 for mark in marks] == found


def test_contents_under_a_heading_of_the_writers_own_add_no_other(tmp_path):
    (page,) = page_lines(
        build_book(tmp_path, "# T\n\n## Inside\n\n" + block(show="contents") + "## 🎲\n\n##\n\n## Setup")
    )
    assert [re.sub(r"\s", "", line["text"]) for line in page[:4]] == ["T", "Inside", "🎲1", "Setup1"]


def test_links_follow_ids_and_githubs_names_for_headings(tmp_path):
    rules = "[a](#own) [b](#set-up-1) [c](#खेल) [d](https://example.org/x) [e]() [f](other.md) [g](#nowhere)\n\n"
    rules += block(show="page-break").join(["", "## Set up\n\n## X {#own}\n\n", "## Set up!\n\n", "## खेल\n\n"])
    pdf = build_book(tmp_path, rules, warnings=["broken-link"])
    assert links(pdf) == [2, 3, 4, "https://example.org/x"]
    assert "a b c d e f g" in page_texts(pdf)[0]


def test_generated_blocks_show_what_is_in_the_box(tmp_path):
    rules = block(show="components") + block(show="ranks") + "{{ decks.deck.count }} in all\n\n"
    rules += block(show="card", deck="deck", card="[second, 1]", face="both", width="20%", caption="Two *cards*")
    ranks = "max: 6\nranks:\n  - {score: 0-5, name: Low}\n  - {score: 6, name: Top}\n"
    (page,) = page_lines(build_book(tmp_path, rules, DECK | {"en/ranks.yaml": ranks}, game=WITH_DECK))
    assert [line["text"] for line in page[1:]] == [
        *("• 4 cards: deck", "Score Rank", "0–5 Low", "6 Top", "4 in all"),
        *("pear reverse apple reverse", "Two cards"),
    ]


def test_a_layout_is_drawn_as_a_figure_with_no_bleed(tmp_path):
    figure = 'format: 1\nwidth: 50mm\nheight: 20mm\nfront: {text: "{{ game.title }} map", background: "#FF0000"}\n'
    pdf = build_book(
        tmp_path, block(show="layout", layout="map", width="100mm", caption="Here"), {"layouts/map.yaml": figure}
    )
    assert [line["text"] for line in page_lines(pdf)[0]] == ["Trial", "Trial map", "Here"]
    left, top, right, bottom = page_picture(pdf).getchannel("G").point(lambda green: 255 * (green == 0)).getbbox()
    assert right - left == pytest.approx(100 * MM, abs=2)
    assert bottom - top < 50 * MM


@pytest.mark.parametrize(
    ("rules", "code", "line"),
    [
        (block(show="crad"), "bad-value", 2),
        (block(show="card", deck="dek", card=1), "unknown-deck", 3),
        (block(show="card", deck="deck", card=7), "unknown-name", 4),
        (block(show="card", deck="deck"), "missing-key", 1),
        (block(show="card", deck="deck", card=1, width="wide"), "bad-value", 5),
        (block(show="contents", deck="deck"), "misplaced-key", 2),
        (block(show="layout"), "missing-key", 1),
        (block(show="layout", layout="absent"), "unknown-layout", 3),
        (block(show="ranks"), "missing-file", 1),
        ("x\n\n> [!TIPP]\n> y", "unknown-name", 3),
        ("x\n\n## A {#a}\n\n## B {#a}", "repeated-id", 5),
        ("x\ny {{ fatcs.rounds }}", "unknown-name", 2),
        ("x\n\n![gone](gone.png)", "unknown-picture", 3),
        ("x\ny :coin:", "unknown-icon", 2),
        ("x\ny \ue000", "missing-glyph", 2),
        ("x\n" + "W" * 60, "text-overflow", 2),
    ],
)
def test_one_slip_is_one_error_at_its_line(tmp_path, rules, code, line):
    assert faults(deckforge.check(book_game(tmp_path, rules, DECK, game=WITH_DECK))) == [(code, "rules.md", line)]


def test_a_games_styles_override_the_shipped_ones_key_by_key(tmp_path):
    styles = BARE + 'margins: 30mm\nstyles:\n  heading: {color: "#00FF00"}\n  tip: {size: 12pt}\n  list: {size: 8pt}\n'
    rules = "## Head\n\n> [!TIP]\n> a\n\n> [!IMPORTANT]\n> b\n\n- c\n\n`d`"
    (page,) = page_lines(build_book(tmp_path, rules, {"layouts/rulebook.yaml": styles}))
    last = {line["text"]: line["chars"][-1] for line in page}
    assert list(last) == ["Trial", "Head", "TIP", "a", "IMPORTANT", "b", "• c", "d"]
    assert [last[text]["size"] for text in ("Head", "a", "b", "• c")] == pytest.approx([19, 12, 9.5, 8])
    assert last["Head"]["non_stroking_color"] == (0, 1, 0)
    assert last["d"]["fontname"].endswith("FiraMono-Regular")
    assert page[1]["x0"] == pytest.approx(30 * MM, abs=0.1)


def test_a_style_key_that_does_nothing_is_a_warning(tmp_path):
    game = book_game(tmp_path, "x", {"layouts/rulebook.yaml": BARE + "styles:\n  link: {padding: 1mm}\n"})
    assert faults(deckforge.check(game)) == [("misplaced-key", "rulebook.yaml", 4)]


def test_the_page_knows_its_section(tmp_path):
    text = "{{ page.number }}/{{ page.side }}/{{ page.section }}/{{ page.section_id }}"
    page = f'format: 1\npage: {{text: "{text}", padding: 5mm}}\n'
    rules = block(show="page-break").join(["## One {#a}\n\n## Two\n\n", "### Minor\n\n", "x\n\n## Three\n\n"])
    texts = page_texts(build_book(tmp_path, rules, {"layouts/rulebook.yaml": page}))
    assert [text.splitlines()[0] for text in texts] == ["1/end/One/a", "2/start/Two/two", "3/end/Three/three"]


def test_a_right_to_left_book_is_the_mirror_image(tmp_path):
    """Each word is a number, so that both books have the same words."""
    rules = (
        "# 10\n\n## 11\n\n"
        + block(show="contents")
        + "## 12\n\n1. 13\n   - 14\n\n| 15 | 16 |\n|-|-|\n| 17 | 18 |\n\n> 19\n\n"
    )
    rules += block(show="page-break") + "20"
    files = {"layouts/rulebook.yaml": BARE + "margins: 15mm 10mm 15mm 30mm\n"}

    def places(language):
        pdf = build_book(tmp_path / language, rules, files, language=language)
        return [(word["text"], word["x0"], word["x1"]) for page in page_words(pdf) for word in page]

    mirrored = [(text.replace(".1", "1."), 148 * MM - x1, 148 * MM - x0) for text, x0, x1 in places("he")]
    assert len(mirrored) == 15
    for ours, theirs in zip(
        *(sorted(words, key=lambda word: (word[0], round(word[2]))) for words in (places("en"), mirrored)), strict=True
    ):
        assert ours[0] == theirs[0]
        assert ours[1:] == pytest.approx(theirs[1:], abs=0.5)


@pytest.mark.parametrize(("language", "outside"), [("en", ["4", "1"]), ("ar", ["1", "4"])])
def test_a_booklet_is_bound_on_the_side_where_reading_starts(tmp_path, language, outside):
    pdf = build_book(tmp_path, block(show="page-break").join(["# 1\n\n", "2\n\n", "3\n\n", "4"]), language=language)
    with pdfplumber.open(next(pdf.parent.glob("*booklet*"))) as document:
        assert [
            letter["text"] for letter in sorted(document.pages[0].chars, key=lambda letter: letter["x0"])
        ] == outside


@pytest.mark.parametrize("language", [language for language in SAMPLES if language not in CJK])
def test_text_in_each_script_can_be_copied_in_reading_order(tmp_path, language):
    need(shutil.which("pdftotext"), "poppler-utils")
    # Inside right-to-left text, readers guess at the order of digits, Latin and a ligature's letters.
    text = re.sub("\u0644[\u0622\u0623\u0627\u0649]", "", SAMPLES[language].prose)
    text = " ".join(re.findall(r"[\u05d0-\u05ea\u0621-\u064a]+", text)) or text
    styles = {"layouts/rulebook.yaml": BARE + "styles: {body: {hyphenate: false}}\n"}
    pdf = build_book(tmp_path, text, styles, language=language)
    copied = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, encoding="utf-8", check=True).stdout

    def letters(text):
        return "".join(char for char in unicodedata.normalize("NFC", text) if unicodedata.category(char)[0] in "LM")

    assert letters(copied) == letters("Trial" + text)


def test_the_manual_names_every_style_and_key():
    manual = "".join((REPOSITORY / "docs" / name).read_text("utf-8") for name in BOOK_MANUALS)
    assert [name for name in (*STYLES, *STYLE_KEYS, *GENERATED_KEYS) if f"`{name}`" not in manual] == []


def test_a_card_with_no_copies_cannot_be_shown(make_game):
    cards = DECK["en/deck.yaml"].replace("copies: 3", "copies: 0")
    rules = "```deckforge\nshow: card\ndeck: deck\ncard: first\n```\n"
    game = make_game(DECK | {"game.yaml": GAME + WITH_DECK, "en/deck.yaml": cards, "en/rules.md": rules})
    assert faults(deckforge.check(game)) == [("bad-value", "rules.md", 4)]


def test_a_deck_called_cards_is_not_called_so_twice(make_game):
    files = {
        "game.yaml": GAME + "decks: {hint_cards: {layout: card}}",
        "layouts/card.yaml": DECK["layouts/card.yaml"],
        "en/hint_cards.yaml": "cards: [{word: pear}]",
        "en/rules.md": "```deckforge\nshow: components\n```\n",
    }
    game = make_game(files)
    [book] = [path for path in deckforge.build(game, out=game / "out").files if path.name.endswith("rulebook.pdf")]
    assert "1 hint card" in " ".join(page_texts(book))


def test_code_in_a_quotation_asks_for_no_italic(tmp_path):
    assert "draw(2)" in page_texts(build_book(tmp_path, "> Then:\n>\n> ```\n> draw(2)\n> ```"))[0]


def test_tabs_line_up_in_code(tmp_path):
    [page] = page_words(build_book(tmp_path, "```\na\tone\nbbb\ttwo\n    three\n```"))
    assert len({round(word["x0"]) for word in page if word["text"] in ("one", "two", "three")}) == 1
