"""Builds the games in content/ and reads the PDFs back, against the source files read with plain PyYAML."""

import re
from collections import Counter

import pdfplumber
import pikepdf
import pypdfium2
import pytest
import yaml

import deckforge
from support.games import REPOSITORY
from support.pdfs import MM, page_texts

CONTENT = REPOSITORY / "content"
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
POKER = (63.5, 88.9)


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("output")
    assert deckforge.build(REPOSITORY, out=folder).diagnostics == ()
    return folder


def source_cards(game, language, deck):
    return yaml.load((CONTENT / game / language / f"{deck}.yaml").read_text("utf-8"), yaml.BaseLoader)["cards"]


def squeezed(text):
    return re.sub(r"[\s\u00ad\ufffe\x02-]", "", text).casefold()


def slot_texts(path, paper):
    """For each portrait page, the text inside each of the nine places of a centred poker grid, in reading order."""
    width, height = PAPERS[paper]
    left, top = (width - 3 * POKER[0]) / 2, (height - 3 * POKER[1]) / 2
    pages = []
    # pdfplumber gives the same, and takes fifty times as long.
    with pypdfium2.PdfDocument(path) as document:
        for page in document:
            slots, text = [""] * 9, page.get_textpage()
            for index in range(text.count_chars()):
                x0, y0, x1, y1 = text.get_charbox(index)
                column = ((x0 + x1) / 2 / MM - left) // POKER[0]
                row = (height - (y0 + y1) / 2 / MM - top) // POKER[1]
                if 0 <= column < 3 and 0 <= row < 3:
                    slots[int(3 * row + column)] += text.get_text_range(index, 1)
            pages.append(list(map(squeezed, slots)))
    return pages


def behind(pages, page, slot):
    """The paper turns over on its long edge, so left and right change places."""
    return pages[page + 1][slot // 3 * 3 + 2 - slot % 3]


def places_of(pages, texts):
    pattern = re.compile(".*".join(re.escape(squeezed(text)) for text in texts))
    return [(page, slot) for page in range(len(pages)) for slot in range(9) if pattern.search(pages[page][slot])]


def secret_words(card):
    words = card["words"]
    return [words[key] for key in sorted(words)] if isinstance(words, dict) else words


@pytest.mark.parametrize("language", [path.parent.name for path in sorted(CONTENT.glob("jibber-jabble/*/words.yaml"))])
def test_each_word_card_is_printed_once_with_its_words_in_order(out, language):
    pages = slot_texts(out / f"jibber-jabble/{language}/jibber-jabble-{language}-cards-a4.pdf", "a4")
    cards = list(map(secret_words, source_cards("jibber-jabble", language, "words")))
    assert len({word.casefold() for card in cards for word in card}) == 300
    assert [len(places_of(pages, card)) for card in cards] == [1] * 50


@pytest.mark.parametrize("paper", PAPERS)
def test_hint_backs_lie_behind_hints_and_word_backs_behind_words(out, paper):
    pages = slot_texts(out / f"jibber-jabble/en/jibber-jabble-en-cards-{paper}.pdf", paper)
    hints = [places_of(pages, [card["text"]]) for card in source_cards("jibber-jabble", "en", "hints")]
    words = [places_of(pages, secret_words(card)) for card in source_cards("jibber-jabble", "en", "words")]
    assert all(page % 2 == 0 for ((page, _),) in hints + words)
    assert Counter("used" in behind(pages, *place) for (place,) in hints) == {True: 10}
    (back,) = {behind(pages, *place) for (place,) in words}
    assert back and "used" not in back


@pytest.mark.parametrize("paper", PAPERS)
def test_each_phrase_is_printed_once_above_its_meaning_and_backs_reveal_nothing(out, paper):
    pages = slot_texts(out / f"speaky-spokey/en/speaky-spokey-en-cards-{paper}.pdf", paper)
    cards = source_cards("speaky-spokey", "en", "phrases")
    texts = [[item[part] for item in card["items"] for part in ("term", "meaning")] for card in cards]
    places = [places_of(pages, card) for card in texts]
    assert list(map(len, places)) == [1] * 54
    assert len({behind(pages, *place) for (place,) in places}) == 1


def test_pages_have_their_true_size(out):
    files = sorted(out.rglob("*.pdf"))
    assert len(files) >= 15
    for path in files:
        size = PAPERS.get(path.stem.rpartition("-")[2], (148, 210))
        with pikepdf.open(path) as pdf:
            assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
            for page in pdf.pages:
                assert sorted(float(side) / MM for side in page.MediaBox[2:]) == pytest.approx(size, abs=0.1), path.name


@pytest.mark.parametrize("paper", PAPERS)
def test_cut_marks_are_a_poker_card_apart(out, paper):
    with pdfplumber.open(out / f"jibber-jabble/en/jibber-jabble-en-cards-{paper}.pdf") as document:
        lines = document.pages[0].lines
    across = {round(line["x0"] / MM, 2) for line in lines if line["width"] < 0.01}
    down = {round(line["top"] / MM, 2) for line in lines if line["height"] < 0.01}
    for found, side, card in zip((across, down), PAPERS[paper], POKER, strict=True):
        for cut in (side / 2 + card * (index - 1.5) for index in range(4)):
            assert min(abs(mark - cut) for mark in found) < 0.1


def test_every_font_is_embedded_and_every_file_is_sound(out):
    for path in out.rglob("*.pdf"):
        with pikepdf.open(path) as pdf:
            assert pdf.check_pdf_syntax() == []
            fonts = [one for one in pdf.objects if isinstance(one, pikepdf.Dictionary) and one.get("/Type") == "/Font"]
            assert fonts, path.name
            for font in fonts:
                descriptor = (font.DescendantFonts[0] if font.Subtype == "/Type0" else font).FontDescriptor
                assert "/FontFile2" in descriptor or "/FontFile3" in descriptor


@pytest.mark.parametrize("game", ["jibber-jabble", "speaky-spokey", "jingle"])
def test_no_word_of_the_rules_is_lost(out, game):
    rules = (CONTENT / game / "en/rules.md").read_text("utf-8")
    prose = re.sub(r"(?s)```.*?```|<!--.*?-->|\{\{.*?\}\}|\{.*?\}|\]\(.*?\)|\[!\w+\]|:[\w/-]+:", " ", rules)
    written = Counter(re.findall(r"[a-z]{4,}", prose.casefold()))
    printed = squeezed("".join(page_texts(out / f"{game}/en/{game}-en-rulebook.pdf")))
    assert len(written) > 100
    assert [word for word, times in written.items() if printed.count(word) < times] == []
