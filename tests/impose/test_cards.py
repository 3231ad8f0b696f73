"""Grids, bleed, captions and the reuse of frames."""

from itertools import permutations, product

import pytest
from hypothesis import given
from pytest import approx

from deckforge._impose.caption import SheetLabel
from deckforge._impose.cards import impose_cards
from deckforge._impose.settings import OUTER_BLEED, SheetSettings
from deckforge._model.diagnostic import Fault
from deckforge._model.units import CARD_SIZES, MM, PAGE_SIZES, PAPERS, Size
from impose.paper import (
    A4,
    LETTER,
    POKER,
    SCORE_SHEET,
    TOKEN,
    bounding,
    deck,
    face,
    games,
    lines,
    papers,
    printed,
    quick,
    sheet_settings,
)

DEFAULT = SheetSettings()


def caption(label):
    return face(f"caption {label.number}/{label.total} {label.side}", Size(130 * MM, 8))


@pytest.mark.parametrize(("paper", "side", "top"), [(A4, 9.75, 15.15), (LETTER, 12.7, 6.35)])
def test_poker_is_a_centred_three_by_three(paper, side, top):
    front, _ = impose_cards(deck(9), paper, DEFAULT)
    assert front.frame.size == paper
    for index, card in enumerate(printed(front)):
        wanted = side + index % 3 * 63.5, top + index // 3 * 88.9, 63.5, 88.9
        assert [length / MM for length in card.trim] == approx(wanted)


@pytest.mark.parametrize(
    ("size", "paper", "bleed", "capacity", "portrait"),
    [
        (POKER.turned(), "letter", 0, 9, False),
        (POKER, "a4", 3, 8, False),
        (POKER, "letter", 3, 6, False),
        (POKER, "a3", 0, 18, False),
        (POKER, "tabloid", 0, 18, False),
        (CARD_SIZES["mini"], "a4", 0, 18, False),
        (CARD_SIZES["tarot"], "a4", 0, 4, True),
        (CARD_SIZES["square"], "letter", 0, 6, True),
        (TOKEN, "a4", 0, 13 * 18, True),
        (SCORE_SHEET, "a4", 3, 1, True),
        (SCORE_SHEET, "letter", 3, 1, True),
        (SCORE_SHEET.turned(), "a4", 0, 1, False),
    ],
)
def test_the_orientation_that_holds_most_is_chosen(size, paper, bleed, capacity, portrait):
    full, rest = impose_cards(deck(capacity + 1, size), PAPERS[paper], SheetSettings("none", bleed=bleed * MM))
    assert (len(printed(full)), len(printed(rest))) == (capacity, 1)
    assert (full.frame.width < full.frame.height) == portrait


@pytest.mark.parametrize(("count", "pages"), [(0, 0), (1, 2), (9, 2), (10, 4), (18, 4)])
def test_no_page_is_empty(count, pages):
    sheets = impose_cards(deck(count), A4, DEFAULT)
    assert len(sheets) == pages
    assert all(printed(sheet) for sheet in sheets)


def test_copies_take_slots_in_order():
    cards = deck(1, copies=3) + deck(1, copies=0, name="b") + deck(1, name="c")
    assert [card.name for card in printed(impose_cards(cards, A4, DEFAULT)[0])] == ["front a1"] * 3 + ["front c1"]


def test_decks_of_one_size_share_sheets_however_it_was_typed():
    metric = Size(63.5 * MM, 88.9 * MM)
    cards = deck(2) + deck(1, CARD_SIZES["63x88"], name="b") + deck(1, metric, name="c")
    sheets = impose_cards(cards, A4, SheetSettings("none"))
    assert [[card.name[6:] for card in printed(sheet)] for sheet in sheets] == [["a1", "a2", "c1"], ["b1"]]


def test_in_a_portrait_file_cards_lie_on_their_sides_to_fit_as_many():
    _, minis = impose_cards(deck(1) + deck(18, CARD_SIZES["mini"]), A4, SheetSettings("none"))
    assert (minis.frame.size, len(printed(minis))) == (A4, 18)


@pytest.mark.parametrize(
    ("size", "settings", "message", "hint"),
    [
        (Size(200 * MM, 290 * MM), DEFAULT, "paper has room for 197.3 x 284.3 mm", "smaller"),
        (SCORE_SHEET, SheetSettings(bleed=5 * MM), "5.0 mm of bleed, has room for 187.3 x 274.3 mm", "less bleed"),
        (POKER, SheetSettings(bleed=500 * MM), "has room for 0 x 0 mm", "less bleed"),
        (SCORE_SHEET, SheetSettings("fold"), "folded in half, has room for 197.3 x 138 mm or", "--duplex"),
    ],
)
def test_a_card_that_cannot_fit_is_a_located_fault(size, settings, message, hint):
    _, card = cards = deck(2, size, name="score")
    cards[0] = cards[0]._replace(copies=0)
    with pytest.raises(Fault) as raised:
        impose_cards(cards, A4, settings)
    assert (raised.value.code, raised.value.span) == ("paper-too-small", card.span)
    assert f'"score" are {size}' in raised.value.message
    assert message in raised.value.message
    assert hint in raised.value.hint


@pytest.mark.parametrize("duplex", ["long-edge", "fold"])
def test_every_named_size_on_every_paper_with_any_bleed_fits_or_is_a_clear_error(duplex):
    outcomes = set()
    for size, paper, bleed in product((CARD_SIZES | PAGE_SIZES).values(), PAPERS.values(), (0, 3 * MM, 12.7 * MM)):
        try:
            sheets = impose_cards(deck(2, size), paper, SheetSettings(duplex, bleed=bleed))
        except Fault as fault:
            assert size not in CARD_SIZES.values() or (duplex, bleed) == ("fold", 12.7 * MM)
            assert str(size) in fault.message and str(paper) in fault.message
            outcomes.add(fault.code)
            continue
        placed = [(sheet.frame.rect.grown(-6.35 * MM), face) for sheet in sheets for face in printed(sheet)]
        assert len(placed) == 4
        assert all(printable.contains(face.trim.grown(bleed), 0.03) for printable, face in placed)
        outcomes.add("fits")
    assert outcomes == {"fits", "paper-too-small"}


@quick
@given(games(), papers, sheet_settings)
def test_each_face_has_its_bleed_and_paints_on_no_other(cards, paper, settings):
    for sheet in impose_cards(cards, paper, settings):
        faces = printed(sheet)
        for card in faces:
            own = card.trim.grown(settings.bleed)
            assert sheet.frame.rect.grown(-6.35 * MM).contains(own, 0.02)
            assert card.visible.contains(own, 0.02)
            assert card.trim.grown(max(OUTER_BLEED, settings.bleed)).contains(card.visible, 0.02)
        for one, other in permutations(faces, 2):
            assert not one.visible.overlaps(other.trim.grown(settings.bleed - 0.02))


@pytest.mark.parametrize("count", range(1, 10))
def test_bleed_runs_along_every_edge_that_has_no_neighbour(count):
    for sheet in impose_cards(deck(count), A4, DEFAULT):
        faces = printed(sheet)
        for card in faces:
            for x, y in card.trim.grown(OUTER_BLEED - 0.1).corners:
                assert any(other.visible.contains(bounding([(x, y)])) for other in faces)


def test_a_back_does_not_bleed_onto_a_blank_one():
    front, back = impose_cards(deck(1) + deck(1, backs=False, name="b"), A4, DEFAULT)
    [card] = printed(back)
    assert len(printed(front)) == 2
    assert card.visible.x == approx(card.trim.x)


@pytest.mark.parametrize("paper", [A4, LETTER])
@pytest.mark.parametrize(
    ("settings", "labels"),
    [
        (DEFAULT, ["1/2 front", "1/2 back", "2/2 front", "2/2 back"]),
        (SheetSettings("manual", True), ["1/2 front", "2/2 front", "2/2 back", "1/2 back"]),
        (SheetSettings("fold"), ["1/3 both", "2/3 both", "3/3 both"]),
        (SheetSettings("none"), ["1/2 front", "2/2 front"]),
    ],
)
def test_captions_count_pieces_of_paper(paper, settings, labels):
    sheets = impose_cards(deck(10), paper, settings, caption)
    assert [found.name[8:] for sheet in sheets for found in printed(sheet, "caption")] == labels


def test_a_caption_is_left_out_when_there_is_no_room():
    [sheet] = impose_cards(deck(1, Size(197 * MM, 284 * MM)), A4, SheetSettings("none"), caption)
    assert [found.name for found in printed(sheet)] == ["front a1"]


@quick
@given(games(), papers, sheet_settings)
def test_a_caption_is_printable_and_touches_nothing(cards, paper, settings):
    settings = SheetSettings(**vars(settings) | {"back_offset": (2 * MM, 3 * MM)})
    for sheet in impose_cards(cards, paper, settings, caption):
        ink = [card.visible for card in printed(sheet, "front") + printed(sheet, "back")]
        ink += [line.grown(stroke.width / 2) for line, stroke in lines(sheet) + lines(sheet, dashed=True)]
        for found in printed(sheet, "caption"):
            assert sheet.frame.rect.grown(-4.2 * MM).contains(found.trim)
            assert not any(found.trim.overlaps(rect) for rect in ink)


def with_one_back(count):
    back = face("back", POKER)
    return [card._replace(back=back) for card in deck(count)]


def test_equal_sheets_of_backs_and_marks_are_the_same_frame():
    frames = [sheet.frame for sheet in impose_cards(with_one_back(19), A4, DEFAULT)]
    assert frames[1] is frames[3] is not frames[5]
    assert frames[0].items[-1].frame is frames[2].items[-1].frame
    assert frames[0].items[-1].frame.shared


def test_captions_do_not_stop_backs_being_stored_once():
    _, first, _, second = (sheet.frame for sheet in impose_cards(with_one_back(18), A4, DEFAULT, caption))
    assert first.items[0].frame is second.items[0].frame
    assert first.items[0].frame.shared

    fixed = caption(SheetLabel(1, 1, "back"))
    _, first, _, second = (sheet.frame for sheet in impose_cards(with_one_back(18), A4, DEFAULT, lambda _: fixed))
    assert first is second
