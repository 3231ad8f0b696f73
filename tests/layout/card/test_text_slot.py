import json

import pytest

from deckforge._model.paint import Color
from support.faces import boxes, lay_out, lay_out_files, printed, words
from support.games import GAME

FIELDS = "{a: {optional: true}, b: {optional: true}, m: {type: markdown, optional: true}}"


def set_text(text, card):
    return lay_out(f'{{padding: 5mm, text: "{text}"}}', FIELDS, [card]).front


def styles(front):
    return [(word.text, word.run.font.name.partition("-")[2]) for word in words(front)]


def test_text_keys_pass_down_and_the_nearest_wins():
    trial = lay_out(
        """
        padding: 5mm
        size: 16pt
        case: upper
        column:
          - text: a
          - {style: small, text: b}
          - {style: small large, text: c}
          - {style: small, size: 9pt, case: none, text: d}
        """,
        head="styles: {small: {size: 7pt}, large: {size: 14pt}}",
    )
    assert [(word.text, word.size) for word in words(trial.front)] == [("A", 16), ("B", 7), ("C", 14), ("d", 9)]


@pytest.mark.parametrize("value", ["{{ 1 + 1 }}", "**a** <b> *c*", "{% x %}", "007", "1:30 a:b:c"])
def test_a_card_s_text_is_literal(value):
    assert printed(set_text("{{ a }}", f"a: '{value}'")) == [value]
    assert "".join(printed(set_text("{{ m ~ a }}", f"{{m: '-', a: '{value}'}}"))) == "-" + value


@pytest.mark.parametrize("text", ["{{ a }}{{ m }}", "{{ a ~ m }}", "{{ [a, m] | join }}", "{{ (a + m) | lower }}"])
def test_markdown_survives_being_joined(text):
    assert styles(set_text(text, "{a: '*a*', m: '**b**'}")) == [("*a*", "Regular"), ("b", "Bold")]


def test_filters_style_a_part_of_a_line():
    front = set_text("{{ a | bold }}{{ b | italic | color('red') }}.", "{a: x, b: y}")
    assert styles(front) == [("x", "Bold"), ("y", "Italic"), (".", "Regular")]
    assert words(front)[1].run.color == Color(1, 0, 0)


def test_icons_shrink_with_the_text():
    cards = ["m: ':dot: a'", f"m: ':dot: {'a ' * 30}'"]
    trial = lay_out("{padding: 5mm, text: '{{ m }}', size: 20pt, min_size: 2pt, lines: 1}", FIELDS, cards)
    large, small = (boxes(card.front)[0][3] / words(card.front)[0].size for card in trial.cards)
    assert words(trial.cards[1].front)[0].size < 10
    assert large == pytest.approx(small, rel=0.05)


@pytest.mark.parametrize("card", ["a: x", "b: x", 'a: "x\\n"'])
def test_a_field_that_is_left_out_leaves_no_empty_line(card):
    assert words(set_text("{{ a }}\\n{{ b }}", card))[0].y == words(set_text("x", "{}"))[0].y


def test_a_number_prints_as_typed():
    trial = lay_out("{padding: 5mm, text: '{{ n }}'}", "{n: {type: number}}", ["n: +2", "n: 1.50"])
    assert [printed(card.front) for card in trial.cards] == [["+2"], ["1.50"]]


def test_the_same_words_are_set_afresh_in_another_style():
    keys = ["size: 8pt", "size: 12pt", "size: 8pt, weight: bold", "size: 8pt, color: red", "size: 8pt, case: upper"]
    texts = [f"{{text: '{{{{ m }}}}', height: auto, {own}}}" for own in keys]

    def looks(*elements):
        front = lay_out(f"{{padding: 4mm, column: [{', '.join(elements)}]}}", FIELDS, ["{m: Some words}"]).front
        return [(word.text, word.width, word.size, word.run.color) for word in words(front)]

    together = looks(*texts)
    assert len(set(together)) == len(keys)
    assert together == [look for text in texts for look in looks(text)]


def test_each_card_is_warned_of_its_own_markdown():
    trial = lay_out("{padding: 5mm, column: [{text: '{{ m }}', height: auto}]}", FIELDS, ["{m: a *b}"] * 2)
    assert [fault for fault in trial.faults if fault[0] == "unpaired-star"] == [
        ("unpaired-star", "deck.yaml", line) for line in (2, 3)
    ]


def test_ranks_have_the_max_of_their_file():
    ranks = {"en/ranks.yaml": "max: 9\nranks: [{score: 5-9, name: High}, {score: 0-4, name: Low}]"}
    assert printed(lay_out("{padding: 5mm, text: '{{ ranks.max }}/{{ ranks | length }}'}", files=ranks).front) == [
        "9/2"
    ]


def test_an_overflow_in_a_shipped_layout_says_to_copy_it():
    deck = f"cards: [{{title: {'m' * 90}, text: a}}, {{title: Twin, text: a}}, {{title: Twin, text: b}}]"
    [found] = lay_out_files(
        {"game.yaml": GAME + "decks: {deck: {layout: hint-card}}", "en/deck.yaml": deck}
    ).diagnostics
    assert "hint-card.yaml into your layouts/ and lower min_size on line" in found.hint


@pytest.mark.parametrize("key", ["size", "min_size"])
def test_a_bare_font_size_is_told_to_use_points(key):
    [found] = lay_out(f"{{padding: 5mm, text: a, {key}: 12}}").diagnostics
    assert found.hint.startswith("write 12pt")


@pytest.mark.parametrize(
    ("expression", "typed", "expected"),
    [
        ("a | upper", "5&nbsp;caf&eacute; 2&times;3 &ast;a&ast; \\&shy;", ["5\u00a0CAFÉ 2×3 *A* &SHY;"]),
        ("a | title", "r&amp;d don&rsquo;t &lt;3", ["R&D Don’t <3"]),
        ("(a ~ ' ,, c') | split(',') | join('+')", "x, **y**", ["x+", "y", "+c"]),
        ("('ab' ~ a ~ 'cd')[1:-1]", "*x*", ["b", "x", "c"]),
    ],
)
def test_markdown_is_still_markdown_after_a_filter(expression, typed, expected):
    front = json.dumps({"padding": "4mm", "size": "6pt", "text": f"{{{{ {expression} }}}}"})
    [card] = lay_out(front, "{a: {type: markdown}}", [json.dumps({"a": typed})]).cards
    assert printed(card.front) == expected
