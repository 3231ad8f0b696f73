"""The symbols and the quotes of game.yaml, and the marks of a card's Markdown."""

import json

import pytest

from deckforge._model.frame import Shape, TextRun
from deckforge._model.paint import Color
from deckforge._model.walk import walk
from support.books import build_book
from support.faces import DOT, boxes, lay_out, lay_out_files, trial_files, words
from support.pdfs import page_texts

SYMBOLS = """symbols:
  "{G}": ":dot:"
  "[T]": ":dot:"
  "%n": "\\n"
  "❤️": ":dot:"
  "👍": ":dot:"
  VP: "**pts**"
"""


def card(text, kind="markdown", game=SYMBOLS, language="en", element="{{ m }}"):
    front = f"{{padding: 4mm, size: 7pt, text: '{element}'}}"
    files = trial_files(front, f"{{m: {{type: {kind}}}}}", [f"m: {json.dumps(text, ensure_ascii=False)}"])
    files["game.yaml"] = files["game.yaml"].replace("language: en", f"language: {language}") + "\n" + game
    files[f"{language}/deck.yaml"] = files.pop("en/deck.yaml")
    return lay_out_files(files | {"art/2.svg": DOT})


def reading(front):
    """With @ for an icon, and | between lines."""
    text, y = "", None
    for item, *_ in walk(front):
        if isinstance(item, TextRun):
            text += "|" * (y is not None and item.y > y + 5) + "".join(glyph.text for glyph in item.glyphs)
            y = item.y
        elif isinstance(item, Shape) and len(item.path) > 4 and item.fill == Color(0, 0, 0):
            text += "@"
    return text


@pytest.mark.parametrize("kind", ["text", "markdown"])
@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Pay {G}{G}, X{G}s", "Pay @@, X@s"),
        ("{G}", "@"),
        ("Move.%nRest.", "Move.|Rest."),
        ("[T](twice)", "@(twice)"),
        ("❤ ❤️ 👍 👍🏾", "@ @ @ 👍🏾"),
        ("3VP for the MVP, VPs", "3pts for the MVP, VPs"),
    ],
)
def test_a_sign_prints_what_it_stands_for(kind, typed, shown):
    assert reading(card(typed, kind).front) == shown


def test_plain_text_stays_literal_beside_a_sign():
    assert reading(card("*a* {G} <b>", "text").front) == "*a* @ <b>"


def test_a_sign_is_kept_after_a_backslash_and_in_code():
    assert reading(card(r"\{G} `{G}` \%n").front) == "{G} {G} %n"


def test_a_meaning_takes_the_look_around_it():
    [word] = words(card("*VP*").front)
    assert word.run.font.name.endswith("BoldItalic")


def test_a_sign_for_a_new_line_starts_a_list_too():
    assert reading(card("Choose:%n- draw%n- rest").front) == "Choose:|• draw|• rest"


def test_a_sign_that_a_filter_has_changed_is_reported():
    assert card("a%nb", element="{{ m | upper }}").faults == [("unknown-symbol", "deck.yaml", 2)]


def test_a_sign_that_is_like_the_others_but_not_listed_is_reported():
    assert card("Pay {g}").faults == [("unknown-symbol", "deck.yaml", 2)]
    assert reading(card("Pay {g}", game="").front) == "Pay {g}"


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ('"{G}": ":dto:"', "unknown-icon"),
        ('"{G}":', "missing-value"),
        ('"{G}": dot.svg', "bad-value"),
        ('"{G}": [a]', "wrong-type"),
        ('" ": a', "bad-value"),
        (f"{'x' * 41}: a", "limit"),
        (f"x: {'a' * 101}", "limit"),
    ],
)
def test_a_bad_entry_is_one_error_at_its_line(entry, code):
    [found] = card("unused", game=f"symbols:\n  {entry}").diagnostics
    assert (found.code, found.severity) == (code, "error")
    assert found._span.source.line(found.line) == f"  {entry}"


def test_the_rules_have_the_same_symbols_and_quotes(tmp_path):
    game = 'quotes: curly\nfacts: {cost: "2{G}"}\nsymbols: {"{G}": gold, "<G>": gold, "{{G}}": gold, "*": times}'
    rules = '## Pay {G}\n\n<G> {{G}} 2 * 3 "{{ facts.cost }}" `"{G}"`\n\n    "{G}"'
    assert page_texts(build_book(tmp_path, rules, game=game))[0].split()[1:] == [
        *("Pay", "gold", "gold", "gold", "2", "times", "3", "“2gold”", '"{G}"', '"{G}"')
    ]


@pytest.mark.parametrize(
    ("language", "typed", "shown"),
    [
        ("en", "\"It's 'so'\"", "“It’s ‘so’”"),
        ("en", "'tis the '90s, players' turn", "’tis the ’90s, players’ turn"),
        ("en", '"**Go**", a 6" pawn, 5\'10"', '“Go”, a 6" pawn, 5\'10"'),
        ("en", '"Take 6"', "“Take 6”"),
        ("de", "\"Wie geht's, 'du'?\"", "„Wie geht’s, ‚du‘?“"),
        ("de-CH", '"Ja"', "«Ja»"),
        ("fr", '"Oui" et " l\'as "', "«\xa0Oui\xa0» et «\xa0l’as\xa0»"),
        ("sv", '"Ja"', "”Ja”"),
    ],
)
def test_quotes_curl_as_the_language_writes_them(language, typed, shown):
    assert reading(card(typed, game="quotes: curly", language=language).front) == shown


def test_quotes_curl_in_plain_text_and_only_when_asked():
    assert reading(card('"a"', "text", game="quotes: curly").front) == "“a”"
    assert reading(card('"a"', "text", game="").front) == '"a"'


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("+ 2 wood\n- 1 stone", "+ 2 wood|- 1 stone"),
        ("- 2 wood", "- 2 wood"),
        ("- 2 wood\n- a stone", "• 2 wood|• a stone"),
        ("* draw\n* rest", "• draw|• rest"),
        ("* Not in solo play", "* Not in solo play"),
        ("Pay [3](gold) or [3](#2)", "Pay [3](gold) or [3](#2)"),
        ("X:dot: :2: 3:dot:s a:b:dot:", "X@ @ 3@s a:b@"),
        (r"1:2:3 a:b:c X\:dot: \:2:", "1:2:3 a:b:c X:dot: :2:"),
        ("<p>Do:</p><ol><li>draw</li><li>rest</li></ol>", "Do:|1. draw|2. rest"),
        ("<ol type=a start=2><li>draw</li><li>rest</li></ol>", "b. draw|c. rest"),
        ("<ul>\n  <li>draw</li>\n  <li>rest</li>\n</ul>\nend", "• draw|• rest|end"),
        (r"\\n `\n`", r"\n \n"),
    ],
)
def test_marks_on_a_card(typed, shown):
    assert reading(card(typed, game="").front) == shown


@pytest.mark.parametrize(
    ("typed", "kind", "code"),
    [
        ("- 2 wood\n- 1 stone", "markdown", "lost-sign"),
        ("At 3:2: trade", "markdown", "literal-text"),
        (r"Move.\nRest.", "markdown", "typed-break"),
        (r"Move.\nRest.", "text", "typed-break"),
        ("Move.<br>Rest.", "text", "typed-break"),
    ],
)
def test_a_doubtful_mark_is_reported_on_its_card(typed, kind, code):
    assert card(typed, kind, game="").faults == [(code, "deck.yaml", 2)]


def test_the_hint_for_a_typed_break_mends_it():
    [found] = card(r"a\nb", "text", game="").diagnostics
    setting = found.hint.partition("or add ")[2].removesuffix(" to game.yaml")
    assert reading(card(r"a\nb", "text", game=setting).front) == "a|b"


def test_superscript_subscript_and_underline():
    front = card("2<sup>3</sup><sub>4</sub> <u>five</u>").front
    base, up, down, _, five = words(front)
    assert up.y < base.y < down.y
    assert up.size == down.size < base.size
    [(x, y, width, _)] = boxes(front)
    assert (x, width) == (five.x, five.width)
    assert y >= five.y


def test_lines_part_for_a_picture_with_a_size():
    front = lay_out(
        "{padding: 4mm, text: '{{ m }}'}", "{m: {type: markdown}}", ['m: "a\\n![](dot.svg){height=12mm} b\\nc"']
    ).front
    [(_, top, _, height)] = boxes(front)
    above, _, below = words(front)
    assert height == 12
    assert above.y < top < top + height < below.y - 2
