"""Superscript, subscript, underline and the size of an icon."""

import pytest

from deckforge._model.frame import Frame, Group, Shape, TextRun
from deckforge._text.block import TextBlock
from deckforge._text.library import FontLibrary
from deckforge._text.style import OBJECT, Piece, TextStyle


def drawn(*pieces):
    block = TextBlock(pieces, TextStyle(), FontLibrary())
    place = block.set(100), 10, 0, 0, 1000
    return block.draw(*place), block.ink(*place)


def test_scripts_are_smaller_and_leave_the_baseline():
    (plain, above, below), ink = drawn(Piece("H"), Piece("2").superscript(), Piece("2").subscript())
    assert above.size == below.size < plain.size
    assert above.y < plain.y < below.y
    assert ink.y < drawn(Piece("H"))[1].y
    assert ink.y + ink.height >= below.y


def test_an_underline_runs_on_under_a_superscript_and_counts_as_ink():
    items, ink = drawn(Piece("x", underlined=True), Piece("2", underlined=True).superscript())
    first, second = (item.path[0][1] for item in items if isinstance(item, Shape))
    baseline = next(item.y for item in items if isinstance(item, TextRun))
    assert baseline < first[1] == second[1] < ink.y + ink.height


@pytest.mark.parametrize("scale", [0.5, 3])
def test_an_icon_takes_its_pieces_scale_about_the_same_middle(scale):
    icon = Piece(OBJECT, icon=Frame(10, 10, []))

    def height_and_rise(piece):
        """Of its middle, over the baseline: the line itself moves down for a tall picture."""
        (letter, group), ink = drawn(Piece("H"), piece)
        assert isinstance(group, Group) and ink.width > group.transform.a * 10
        return group.transform.a * 10, letter.y - group.transform.f - group.transform.a * 5

    height, rise = height_and_rise(icon)
    assert height_and_rise(icon._replace(scale=scale)) == pytest.approx((height * scale, rise))
