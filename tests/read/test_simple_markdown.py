"""The short cut for a card's Markdown gives what the parser gives, or gives up."""

from pathlib import Path
from random import Random

import pytest

from deckforge._model.diagnostic import Report
from deckforge._model.source import NOWHERE, Source, Span, Text
from deckforge._read.markdown.inline import InlineReader
from deckforge._read.markdown.simple import read_simple
from deckforge._read.symbols import NO_SYMBOLS, Symbols

SIGNS = ["{G}", "VP", "[T]", "%n", "⚡", "x*", ":)", "(_)", "a b", "1"]
SYMBOLS = [NO_SYMBOLS, *(Symbols({sign: Text.at("x", NOWHERE) for sign in more}) for more in (SIGNS, ["*", "::"]))]
WORDS = ["Draw", "a", "b", "x", "2", "é", "重要", "ก", "+1", ":coin:", ":VP:", ":a_b-c:", ":2:", *SIGNS, " ", " "]
MARKS = [*"*:\n\t\u00a0\u3000\u2028.,;!?()]{}>\"'“”’-+#$%^=@|/。²", "**", "***", "****", "  \n ", "{{", "{:.a}"]
RARE = [*"&<[\\_`~\r\0", "&amp;", "<b>", "~~"]
STARS = ["", "", "*", "**", "***"]


def random_text(random):
    def words():
        kinds = random.choices([WORDS, MARKS, RARE], [30, 12, 1], k=random.randint(1, 4))
        return "".join(map(random.choice, kinds))

    parts = [stars + words() + stars for stars in random.choices(STARS, k=random.randint(1, 3))]
    return "".join(part + random.choice([" ", " ", "\n", ", ", "", random.choice(MARKS)]) for part in parts)


def read_both_ways(text, symbols, file_text):
    span, report = Span(Source(Path("cards.yaml"), file_text), 0, len(file_text)), Report()
    if (quick := read_simple(text, span, symbols)) is not None:
        assert quick == InlineReader(span, report, symbols, is_book=False).read_text(text), repr(text)
        assert not list(report), repr(text)
    return quick


def test_the_short_cut_equals_the_parser():
    random, taken = Random(1), 0
    for _ in range(4000):
        text = random_text(random)
        # In its file a text may be quoted, or folded so that its words are not found again.
        file_text = random.choice([text, f'"{text}"', text.replace(" ", "\n  ")])
        taken += read_both_ways(text, random.choice(SYMBOLS), file_text) is not None
    assert taken > 1000


@pytest.mark.parametrize("text", ["**Flying.** Pay 2:coin:, {G}: *draw*.\n***+1 VP***", "Cost: 3 - X (or 50%)!", ""])
def test_the_usual_text_takes_it(text):
    assert read_both_ways(text, SYMBOLS[1], text) is not None
