"""CSV and TSV files as people save them."""

import csv

import pytest

from support.decks import as_csv, as_xlsx, clean_values, deck_game, read_deck

FIELDS = "{title: {}, text: {}}"
ROWS = [["title", "text"], ["Löwe", 'Say "hello", twice; then stop'], ["Café – 5 €", "one\ntwo"], ["007", "no"]]
VALUES = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
CLEAN = as_csv(ROWS, lineterminator="\n")
SAVED = {
    "clean": CLEAN,
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")},
    "two byte-order marks": ("\ufeff" + CLEAN).encode("utf-8-sig"),
    "Excel's Unicode text": as_csv(ROWS, delimiter="\t").encode("utf-16"),
    "semicolons": as_csv(ROWS, delimiter=";"),
    "bars": as_csv(ROWS, delimiter="|"),
    "all quoted": as_csv(ROWS, quoting=csv.QUOTE_ALL),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "decomposed accents": CLEAN.replace("ö", "o\u0308"),
    "odd spaces": CLEAN.replace("title,", "\u200btitle\u00a0, ").replace("Löwe,", " Lö\u200bwe\u00a0, "),
    "Word's line break": CLEAN.replace("one\n", "one\v"),
    "a sep line": "sep=;\n" + as_csv(ROWS, delimiter=";"),
    "a title": "My cards, version 2\n\n" + as_csv(ROWS, delimiter=";"),
    "blank rows and columns": as_csv([[], [""] * 5, *(["", title, "", text, ""] for title, text in ROWS), [" "]]),
    "a separator after each row but the header": as_csv([ROWS[0], *([*row, ""] for row in ROWS[1:])]),
    "columns in another order": as_csv(row[::-1] for row in ROWS),
}


@pytest.mark.parametrize("saved", SAVED)
def test_each_way_of_saving_gives_the_clean_result(make_game, saved):
    assert clean_values(make_game(deck_game(FIELDS, "deck.csv", SAVED[saved]))) == VALUES


@pytest.mark.parametrize("name", ["deck.tsv", "Deck.TSV"])
def test_a_tsv_file_that_quotes_nothing(make_game, name):
    game = make_game(deck_game(FIELDS, name, 'title\ttext\nOne\t"Hello," she said\n'))
    assert clean_values(game) == [{"title": "One", "text": '"Hello," she said'}]


def test_a_table_of_one_column_keeps_its_commas(make_game):
    game = make_game(deck_game("{text: {}}", "deck.csv", 'text\nReady, go; now\n"Set, go"\ntext\n'))
    assert [values["text"] for values in clean_values(game)] == ["Ready, go; now", "Set, go", "text"]


def test_a_sep_line_is_a_line_but_no_row(make_game):
    _, (error,) = read_deck(make_game(deck_game(FIELDS, "deck.csv", "sep=;\ntitle;text\nOne;\n")))
    assert (error.line, error.column) == (3, 2)
    assert error.message.startswith("row 2, column B (text):")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "A naïve piñata, crème à la carte – “£5” at 20°C ©"),
        ("de", "„Größe“ für Äpfel, ½ Maß, 3 m²"),
        ("fr", "« Où est l’œuf ? » À côté, Noël"),
        ("es", "¿Qué año? ¡Sí, el 1.º!"),
        ("pt-BR", "Ação, maçã e você"),
        ("da", "Æbler på øen"),
        ("pl", "only “quotes” – no letters"),
        ("ru", "5 €"),
        ("en", "½"),
        ("en", "CAFÉ… café"),
        ("sq", "Çfarë është?"),
        ("sv", "”Hej” på dig"),
    ],
)
def test_western_text_in_windows_1252(make_game, language, text):
    data = as_csv([["text"], [text]]).encode("cp1252")
    assert clean_values(make_game(deck_game("{text: {}}", "deck.csv", data, language=language))) == [{"text": text}]


FROM_EXCEL = [
    ("pl", "cp1250", "Łódź"),
    ("pl", "cp1250", "mąka"),
    ("pl", "cp1250", "koń"),
    ("pl", "cp1250", "ręka"),
    ("pl", "cp1250", "więc"),
    ("pl", "cp1250", "mały śuf"),
    ("cs", "cp1250", "kočka"),
    ("cs", "cp1250", "řeka"),
    ("hu", "cp1250", "erdő"),
    ("ro", "cp1250", "masă"),
    ("tr", "cp1254", "ağaç"),
    ("ru", "cp1251", "кот"),
    ("el", "cp1253", "γάτα"),
    ("he", "cp1255", "חתול"),
    ("ja", "shift_jis", "ねこ"),
    ("ja", "shift_jis", "猫"),
    ("zh", "gbk", "小狗"),
    ("ko", "cp949", "고양이"),
    ("zh-Hant", "big5", "小貓"),
    ("sr-Latn", "cp1250", "kuća"),
    ("lt", "cp1257", "ąžuolas"),
    ("ar", "cp1256", "قطة صغيرة"),
    ("th", "cp874", "แมวน้อย"),
]
FROM_ELSEWHERE = [
    ("en", "mac_roman", "Don’t"),
    ("pl", "iso8859-2", "mąka i świeca"),
    ("pl", "cp1252", "crème"),
    *(("pl", "cp1252", word) for word in ("œuf", "Cœur", "fête", "año", "¿Qué?", "træne")),
    ("cs", "cp1252", "où"),
    ("cs", "cp1252", "crème"),
    ("hu", "cp1252", "goût"),
    ("ro", "cp1252", "São"),
    ("lt", "cp1252", "très"),
    ("ru", "cp1252", "café"),
    ("el", "cp1252", "Größe"),
    ("ru", "koi8-r", "Кошка"),
    ("ja", "cp1252", "Don’t"),
    ("ja", "euc-jp", "ねこ"),
    ("de", "mac_roman", "Löwe"),
    ("fr", "mac_roman", "café"),
    ("de", "cp850", "Löwe"),
]


def word_deck(make_game, word, encoding, language, keys=""):
    return make_game(deck_game("{text: {}}", "deck.csv", f"text\nplain\n{word}\n".encode(encoding), keys, language))


@pytest.mark.parametrize(("language", "encoding", "word"), FROM_EXCEL)
def test_the_code_page_is_that_of_the_language(make_game, language, encoding, word):
    assert clean_values(word_deck(make_game, word, encoding, language))[1] == {"text": word}


@pytest.mark.parametrize(("language", "encoding", "word"), [*FROM_EXCEL, *FROM_ELSEWHERE])
def test_a_deck_may_name_any_encoding(make_game, language, encoding, word):
    for folder in language, "en":
        assert clean_values(word_deck(make_game, word, encoding, folder, f"encoding: {encoding}"))[1] == {"text": word}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_unicode_is_read_as_such_whatever_the_deck_names(make_game, encoding):
    assert clean_values(word_deck(make_game, "Löwe", encoding, "de", "encoding: cp850"))[1] == {"text": "Löwe"}


def test_a_key_that_was_meant_for_another_languages_file(make_game):
    _, (warning,) = read_deck(word_deck(make_game, "crème", "cp1252", "fr", "encoding: windows-1250"))
    assert '"crčme"' in warning.message


@pytest.mark.parametrize("name", ["ansi-ish", "base64", "unicode_escape", "idna", "utf-7", "cp037"])
def test_a_name_that_is_no_encoding_of_a_csv_file(make_game, name):
    _, (error,) = read_deck(word_deck(make_game, "cat", "ascii", "en", f"encoding: {name}"))
    assert (error.code, error.file.endswith("game.yaml"), error.line) == ("bad-value", True, 5)


@pytest.mark.parametrize(
    ("language", "encoding", "word"), [*(("en", *case[1:]) for case in FROM_EXCEL), *FROM_ELSEWHERE]
)
def test_another_code_page_is_never_misread_in_silence(make_game, language, encoding, word):
    _, (found,) = read_deck(word_deck(make_game, word, encoding, language))
    assert (found.code, found.line) == ("bad-encoding", 3)
    assert "CSV UTF-8" in found.hint


def test_a_file_that_reads_well_in_two_code_pages_is_given_in_both(make_game):
    _, (warning,) = read_deck(word_deck(make_game, "un œuf", "cp1252", "pl"))
    assert 'cp1250, with "śuf", but as cp1252 it says "œuf"' in warning.message


def test_a_macs_apostrophe_is_still_garbled_once_saved_as_utf_8(make_game):
    _, (warning,) = read_deck(word_deck(make_game, "DonÕt", "utf-8", "en"))
    assert '"DonÕt"' in warning.message


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_header_that_starts_like_a_binary_file(make_game, encoding):
    game = make_game(deck_game("{mz: {}}", "deck.csv", "MZ\nLöwen\n".encode(encoding)))
    assert clean_values(game) == [{"mz": "Löwen"}]


def test_utf_8_with_one_stray_byte_is_not_taken_for_windows_1252(make_game):
    _, (error,) = read_deck(make_game(deck_game("{text: {}}", "deck.csv", "text\nLöwe\n".encode() + b"caf\xe9\n")))
    assert (error.severity, error.code) == ("error", "bad-encoding")


def test_nor_for_the_code_page_of_its_language(make_game):
    data = "text\nкошка\n".encode() + "я\n".encode("cp1251")
    _, (error,) = read_deck(make_game(deck_game("{text: {}}", "deck.csv", data, language="ru")))
    assert (error.severity, error.code, error.line) == ("error", "bad-encoding", 3)


def test_letters_that_excel_replaced_with_question_marks(make_game):
    _, (warning,) = read_deck(
        make_game(deck_game("{text: {}}", "deck.csv", "text\nŁódź\n".encode("cp1252", "replace")))
    )
    assert '"?ód?"' in warning.message


def test_a_workbook_named_csv(make_game):
    _, (error,) = read_deck(make_game(deck_game(FIELDS, "deck.csv", as_xlsx(ROWS))))
    assert error.code == "wrong-format"
    assert ".xlsx" in error.hint
