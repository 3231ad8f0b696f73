import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from deckforge._model.frame import TextRun
from deckforge._model.geometry import Rect
from deckforge._text.fit import TextBox
from deckforge._text.library import FontLibrary
from deckforge._text.style import Piece, TextStyle
from support.scripts import CJK, SAMPLES

FONTS = FontLibrary()
WORDS = [word for language, sample in SAMPLES.items() if language not in CJK for word in sample.prose.split()]
WORDS += ["👍🏾", "3–10+", "\n", "ex\u00adtra\u00adordinary", "W" * 40, "a\u00a0b"]
RECTS = st.builds(Rect, st.just(7), st.just(11), st.floats(15, 200), st.floats(8, 120))
STYLES = st.builds(
    TextStyle,
    features=st.sampled_from([(), (), (("smcp", 1), ("onum", 1)), (("liga", 0),)]),
    digits=st.just(""),
    font=st.sampled_from(["Fira Sans", "Alegreya Sans"]),
    weight=st.sampled_from([400, 700]),
    italic=st.booleans(),
    size=st.sampled_from([9, 12.25, 24]),
    min_size=st.sampled_from([None, 3, 6.05]),
    lines=st.sampled_from([None, 1, 1, 3]),
    case=st.sampled_from(["none", "upper", "title"]),
    align=st.sampled_from(["start", "center", "end", "justify"]),
    valign=st.sampled_from(["top", "middle", "bottom"]),
    line_height=st.sampled_from([0.9, 1.2, 1.6]),
    letter_spacing=st.sampled_from([0, 0.1]),
    language=st.sampled_from(["en", "tr", "ar", "he"]),
).map(lambda style: style._replace(rtl=style.language in ("ar", "he")))


def runs_of(fitted):
    return [item for item in fitted.items if isinstance(item, TextRun)]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=12).map(" ".join), STYLES, RECTS)
def test_text_stays_in_its_box_and_is_all_there_or_it_is_a_fault(text, style, rect):
    style = style._replace(case="none")
    fitted = TextBox(style, rect, FONTS).fit([Piece(text)])
    runs = runs_of(fitted)
    printed = "".join(glyph.text for run in runs for glyph in run.glyphs)
    assert sorted("".join(printed.replace("-", "").split())) == sorted("".join(text.replace("\u00ad", "").split()))
    if fitted.faults:
        assert [fault.code for fault in fitted.faults] == ["text-overflow"]
        assert all(run.size == style.smallest for run in runs)
        return
    assert len({run.y for run in runs}) <= (style.lines or 99)
    for run in runs:
        unit = run.size / 1000
        assert style.smallest <= run.size <= style.size
        assert rect.x - 0.01 <= run.x <= rect.right + 0.01 - sum(glyph.advance for glyph in run.glyphs) * unit
        for glyph in run.glyphs:
            box = run.font.shaper.get_glyph_extents(glyph.id)
            top = run.y - (box.y_bearing + glyph.dy) * unit
            assert not box.height or rect.y - 0.01 <= top <= rect.bottom + 0.01 + box.height * unit


@settings(max_examples=200)
@given(st.text("AVTWafijlyßÉł 0123+-–.?(’", min_size=1, max_size=14), STYLES, RECTS, st.floats(1.4, 3))
def test_the_short_cut_equals_the_general_path(text, style, rect, ems_high):
    box = TextBox(style, rect._replace(width=rect.width + 40, height=ems_high * style.size), FONTS)
    quick = box.fit_plain_line(text)
    assume(quick)
    fitted = box.fit([Piece(text)])
    (run,) = runs_of(fitted)
    assert not fitted.faults
    assert quick[:3] == pytest.approx(run[:3])
    assert quick[3:] == run[3:]


@settings(max_examples=100)
@given(
    st.text(
        st.characters(exclude_categories=["Co", "Cn"]) | st.sampled_from(" \u00ad\u200d\u202e\ufffc3-\u05d0"),
        max_size=12,
    ),
    STYLES,
    RECTS,
)
def test_no_character_prints_as_an_empty_box_without_a_fault(text, style, rect):
    fitted = TextBox(style, rect, FONTS).fit([Piece(text)])
    if any(glyph.id == 0 for run in runs_of(fitted) for glyph in run.glyphs):
        assert [fault.code for fault in fitted.faults] == ["missing-glyph"]


@pytest.mark.parametrize("text", ["Geschwindigkeitsbegrenzung", SAMPLES["en"].prose])
def test_text_shrinks_no_further_than_it_must(text):
    def fit(size, min_size):
        return TextBox(TextStyle(size=size, min_size=min_size), Rect(0, 0, 100, 50), FONTS).fit([Piece(text)])

    size = runs_of(fit(30, 2))[0].size
    assert not fit(size, None).faults
    assert fit(size + 0.1, None).faults


def test_letter_spacing_carries_across_a_change_of_style():
    def width(*pieces):
        return TextBox(TextStyle(letter_spacing=0.3), Rect(0, 0, 99, 99), FONTS).fit(pieces).ink().width

    assert width(Piece("HH"), Piece("HH", struck=True)) == pytest.approx(width(Piece("HHHH")))
