import pytest
import zxingcpp
from PIL import Image

import deckforge
from support.books import block, book_game, build_book, lay_out_book
from support.games import one_deck, write_files
from support.pdfs import page_picture

EAN, SITE = "4006381333931", "https://example.org/play?a=1&b=2"


def game(folder, element, value=SITE, around="background: navy, color: white"):
    layout = f"format: 1\nsize: poker\nfields: {{code: {{}}}}\nfront: {{{around}, stack: [{element}]}}\n"
    return write_files(folder / "game", one_deck(layout, f'cards:\n- code: "{value}"\n'))


def scanned(picture):
    return sorted(found.text for found in zxingcpp.read_barcodes(picture))


@pytest.mark.parametrize(
    ("keys", "value", "read"),
    [
        ("qr: '{{ code }}', width: 13mm, height: 13mm", SITE, SITE),
        ("qr: '{{ code }}', width: auto, height: auto, rotate: 30", "Привет, 世界 é", "Привет, 世界 é"),
        ("qr: '{{ code }}', width: 40mm, height: auto, color: maroon, background: ivory", "007", "007"),
        ("ean: '{{ code }}', width: 30mm, height: auto, direction: rtl", EAN, EAN),
        ("ean: '{{ code }}', width: auto, height: auto", "978-0-306-40615-7", "9780306406157"),
    ],
)
def test_a_scanner_reads_the_code_on_a_dark_card(tmp_path, keys, value, read):
    result = deckforge.build(game(tmp_path, f"{{{keys}, x: center, y: middle}}", value), out=tmp_path, targets="png")

    assert list(result.diagnostics) == []
    with Image.open(next(path for path in result.files if path.suffix == ".png")) as picture:
        assert scanned(picture) == [read]


def test_a_code_survives_low_ink(tmp_path):
    folder = game(tmp_path, "{qr: '{{ code }}', width: 20mm, height: 20mm, x: center, y: middle}")
    result = deckforge.build(folder, out=tmp_path, papers="a4", low_ink=True)

    assert scanned(page_picture(next(path for path in result.files if path.suffix == ".pdf"), dpi=150)) == [SITE]


@pytest.mark.parametrize("element", ["qr: '{{ code }}'", f"ean: '{EAN}'"])
def test_a_press_prints_it_in_black_ink_alone(tmp_path, element):
    import pikepdf

    folder = game(tmp_path, f"{{{element}, width: 55mm, x: center}}", around="background: white")
    result = deckforge.build(folder, out=tmp_path, targets="press")

    with pikepdf.open(next(path for path in result.files if path.suffix == ".pdf")) as pdf:
        forms = [one for one in pdf.objects if isinstance(one, pikepdf.Stream) and one.get("/Subtype") == "/Form"]
        steps = [step for holder in (*pdf.pages, *forms) for step in pikepdf.parse_content_stream(holder, "k")]
        assert {tuple(map(float, step.operands)) for step in steps} == {(0, 0, 0, 0), (0, 0, 0, 1)}


MIDDLE = "x: center, y: middle, width: 35mm, height: 35mm"


@pytest.mark.parametrize(
    ("element", "value", "code", "words"),
    [
        (f"{{ean: '{{{{ code }}}}', {MIDDLE}}}", "4006381333932", "bad-barcode", "would be 1"),
        (f"{{ean: '{{{{ code }}}}', {MIDDLE}}}", "400638133393", "bad-barcode", "12 digits"),
        (f"{{ean: '{{{{ code }}}}', {MIDDLE}}}", "4.00638E+12", "bad-barcode", "13 digits"),
        (f"{{qr: '{{{{ code }}}}', {MIDDLE}}}", "é" * 501, "limit", "1,000"),
        ("{qr: '{{ code }}', x: center, y: middle, width: 9mm}", SITE, "unscannable", "too small"),
        (f"{{ean: '{EAN}', x: center, y: middle, width: 50mm, height: 15mm}}", "a", "unscannable", "too small"),
        (f"{{qr: a, {MIDDLE}, color: white, background: black}}", "a", "unscannable", "contrast"),
        (f"{{qr: a, {MIDDLE}, opacity: 50%}}", "a", "unscannable", "show through"),
        (f"{{ean: '{EAN}', {MIDDLE}, color: '#EE0000'}}", "a", "unscannable", "red light"),
        ("{qr: a, x: -2mm, y: middle, width: 20mm, height: 20mm}", "a", "unscannable", "cut off"),
        (f"{{qr: a, {MIDDLE}}}, {{text: '{{{{ code }}}}', align: center, color: red}}", "Hi", "unscannable", "lies on"),
        (f"{{qr: a, {MIDDLE}}}, {{background: red, height: 3mm, y: middle}}", "a", "unscannable", "lies on"),
    ],
)
def test_a_code_that_would_not_scan_is_an_error(tmp_path, element, value, code, words):
    [fault] = deckforge.check(game(tmp_path, element, value)).diagnostics

    assert (fault.severity, fault.code) == ("error", code)
    assert words in fault.message
    assert (fault.line, "layouts" in fault.file) == ((4, True) if code == "unscannable" else (2, False))


def test_a_cover_is_judged_at_the_size_of_its_page(tmp_path):
    cover = "format: 1\nsize: a4\nfront: {stack: [{qr: a, x: center, y: middle, width: 12mm, height: 12mm}]}\n"
    folder = book_game(tmp_path, "Text", {"layouts/cover.yaml": cover.replace("a4", "210 x 297 mm")}, size="a6")
    settings = folder / "game.yaml"
    settings.write_text(settings.read_text().replace("cover: none", "cover: cover"))

    assert [fault.code for fault in deckforge.check(folder).diagnostics] == ["unscannable"]


@pytest.mark.parametrize(("width", "paper", "is_warned"), [(12, "a4", True), (16, "a4", False), (12, "a3", False)])
def test_a_qr_code_is_judged_again_in_a_booklet_that_shrinks(tmp_path, width, paper, is_warned):
    rules = block(show="qr", text=SITE, width=f"{width}mm") + block(show="ean", text=EAN)
    found = deckforge.check(book_game(tmp_path, rules, size="a4"), papers=paper).diagnostics

    assert [(one.severity, one.code, one.line) for one in found] == [("warning", "unscannable", 3)] * is_warned


def test_a_book_prints_both_kinds(tmp_path):
    rules = block(show="qr", text='"https://example.org/{{ game.title }}"', caption="Watch") + block(
        show="ean", text=EAN
    )

    assert scanned(page_picture(build_book(tmp_path, rules), dpi=200)) == [EAN, "https://example.org/Trial"]


def test_a_book_s_code_is_checked_on_its_own_lines(tmp_path):
    rules = block(show="qr", text=SITE, width="8mm") + block(show="ean", text="4006381333930")

    assert [(fault.code, fault.line) for fault in lay_out_book(tmp_path, rules)[1]] == [
        ("unscannable", 4),
        ("bad-barcode", 9),
    ]
