"""Each short cut in setting a paragraph gives what the long way gives."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckforge._model.frame import Frame
from deckforge._text.block import TextBlock
from deckforge._text.library import FontLibrary
from deckforge._text.paragraph import SLACK, Paragraph
from deckforge._text.style import OBJECT, Piece, TextStyle
from support.scripts import SAMPLES

FONTS = FontLibrary()
# Kerning and ligatures across a break, marks, and characters that shaping removes.
AWKWARD = ["A-V", "T-o", "V", "A", "Y.", "f", "of\u00adfice", "f\u200bi", "A\u200bV", "1/2", "e\u0301", "\u0301", "r/T"]
AWKWARD += ["“T”", "f\u200d", "\u2060A", "a\u00a0b", "3–10+", "👍🏾", " ", "—", "Ж-У", "Γ-Α", "•", "©", "⌚", "↩", "→"]
PROSE = [word for language in ("en", "vi", "el", "ru") for word in SAMPLES[language].prose.split()]
TEXTS = st.lists(st.sampled_from(AWKWARD) | st.sampled_from(PROSE), min_size=1, max_size=10).map(" ".join)
PIECES = st.builds(
    lambda text, bold, italic, scale: Piece(text, bold, italic, scale=scale),
    TEXTS,
    st.booleans(),
    st.booleans(),
    st.sampled_from([1, 0.9]),
)
ICONS = st.just(Piece(OBJECT, icon=Frame(2, 1, [])))
STYLES = st.builds(
    lambda **style: TextStyle(**style),
    font=st.sampled_from(["Fira Sans", "Alegreya Sans"]),
    features=st.sampled_from([(), (("smcp", 1), ("frac", 1))]),
    hyphenate=st.booleans(),
    line_height=st.sampled_from([1, 1.2, 1.2]),
)


@settings(max_examples=200)
@given(st.lists(PIECES | ICONS, min_size=1, max_size=4), STYLES, st.floats(0, 30))
def test_cut_lines_equal_those_that_are_shaped_one_by_one(pieces, style, width):
    # With any feature turned off nothing is cut, and no font has this one.
    plain = Paragraph(pieces, style._replace(features=(*style.features, ("zzzz", 0))), FONTS)
    quick = Paragraph(pieces, style, FONTS)
    ends = quick.ends(width)
    assert ends == plain.ends(width)
    assert quick.widths(ends) == [line.width for line in plain.lines(ends)]
    assert described(quick.lines(ends)) == described(plain.lines(ends))


@settings(max_examples=100)
@given(st.lists(PIECES | ICONS, min_size=1, max_size=4), STYLES, st.floats(0, 30))
def test_running_sums_find_the_fullest_lines(pieces, style, width):
    paragraph = Paragraph(pieces, style._replace(hyphenate=False), FONTS)
    breaks, ends = paragraph.ends(-1), paragraph.ends(width)
    for start, end in zip([0, *ends], ends, strict=False):
        later = [at for at in breaks if at > start]
        fitting = [at for at in later if paragraph.widths([start, at])[1] <= width + SLACK]
        assert end == max(fitting, default=later[0])


@settings(max_examples=100)
@given(st.lists(PIECES | ICONS | st.just(Piece("\n")), min_size=1, max_size=4), STYLES, st.floats(0, 30))
def test_a_block_is_measured_as_it_would_be_set(pieces, style, width):
    block = TextBlock(pieces, style, FONTS)
    least, footprint, setting = block.least_footprint(width), block.footprint(width), block.set(width)
    assert footprint == setting.footprint
    assert all(one <= other for one, other in zip(least, footprint, strict=True))
    ink, (above, below) = block.ink(setting, 1, 0, 0, width), setting.overshoot
    assert (above, below) == pytest.approx((max(-ink.y, 0), max(ink.bottom - setting.height, 0)))


@settings(max_examples=100)
@given(TEXTS)
def test_text_in_one_alphabet_has_the_runs_that_its_graphemes_give(text):
    chain = FONTS.chain("Fira Sans", 400, False)
    assert chain.runs(text, 0, len(text), None, []) == chain.runs(text, 0, len(text), [0] * len(text), [])


def described(lines):
    return [(line.text, line.width, line.ends_paragraph, line.is_hyphenated, line.runs) for line in lines]


@pytest.mark.parametrize(("text", "at", "is_safe"), [("on no", 3, True), ("AV", 1, False), ("fin", 1, False)])
def test_a_run_is_not_cut_through_kerning_or_a_ligature(text, at, is_safe):
    font = FONTS.chain("Fira Sans", 400, False).first
    run, stretch = font.shape_to_cut(text, 10, "en", "Latn", ()), (10 + at, 10 + len(text))
    alone = font.shape(text[at:], "en")
    assert run.advance(*stretch) == (sum(glyph.advance for glyph in alone) if is_safe else None)
    assert not is_safe or run.glyphs(*stretch) == alone
