"""What a broken file has taken away is shown as it last was, and marked. What was removed on purpose goes."""

from collections.abc import Callable, Sequence

from .._layout.context import Context
from .._layout.typeset import Typeset
from .._model.diagnostic import Report
from .._project.design import NONE
from .looks import is_blank
from .tiles import RULEBOOK, Section, Tile, deck_key


def all_kept(before: Sequence[Section]) -> list[Section]:
    return [section._replace(is_kept=True) for section in before]


def with_last_good_cards(now: Sequence[Section], before: Sequence[Section], context: Context) -> list[Section]:
    edition = context.edition
    if not context.report.errors:
        return list(now)
    wanted = {deck_key(name): spec for name, spec in edition.game.decks.items()}
    earlier = {section.key: section for section in before}
    mended = [
        _mended(section, earlier[section.key], wanted[section.key].back not in (None, NONE))
        if section.key in earlier
        else section
        for section in now
    ]
    return _with_lost(mended, before, lambda section: section.key in wanted or not edition.game.is_sound)


def _mended(deck: Section, before: Section, needs_back: bool) -> Section:
    def is_whole(tile: Tile) -> bool:
        return len(tile.faces) > needs_back and not any(is_blank(face.frame) for face in tile.faces)

    if all(map(is_whole, deck.tiles)):
        return deck
    if not any(map(is_whole, deck.tiles)) and any(map(is_whole, before.tiles)):
        return before._replace(is_kept=True)
    # Once a card has been added or removed, a number may name another card than it did.
    is_in_step = len(deck.tiles) == len(before.tiles)
    good = {
        tile.key: tile
        for number, tile in enumerate(before.tiles, 1)
        if is_whole(tile) and (is_in_step or tile.key != str(number))
    }
    tiles = [
        good[tile.key]._replace(where=tile.where, is_kept=True) if tile.key in good and not is_whole(tile) else tile
        for tile in deck.tiles
    ]
    return deck._replace(tiles=tiles)


def with_last_good_pages(
    now: Sequence[Section], before: Sequence[Section], decks: Sequence[Section], typeset: Typeset, context: Context
) -> list[Section]:
    edition = context.edition
    if not context.report.errors:
        return list(now)
    game, book, carton = edition.game, typeset.rulebook, typeset.carton
    # Sheets, the book's figures and the box's depth all come from the cards.
    lacks_a_deck = any(deck.is_kept for deck in decks)
    if book is None:
        is_book_broken = edition.rules is not None or _has_faulty_rules(context.report)
    else:
        lacks_cover = edition.design.cover is None and game.rulebook.cover != NONE
        is_book_broken = lacks_cover or any(map(is_blank, book.pages))
    if carton is None:
        is_carton_broken = game.carton is not None or not game.is_sound
    else:
        is_carton_broken = any(map(is_blank, carton.panels.values()))
    is_broken = {
        "cards": lacks_a_deck,
        RULEBOOK: is_book_broken,
        "booklet": is_book_broken,
        "box": is_carton_broken or lacks_a_deck,
    }
    whole = [one.name for one in typeset.other_books if one.book and not any(map(is_blank, one.book.pages))]
    broken_books = {name for name in game.books if name not in whole}
    earlier = {
        section.key: section._replace(is_kept=True)
        for section in before
        if (section.book in broken_books if section.book else is_broken[section.title])
    }
    return _with_lost([earlier.get(section.key, section) for section in now], before, lambda s: s.key in earlier)


def _has_faulty_rules(report: Report) -> bool:
    return any(found.severity == "error" and found.file.lower().endswith(".md") for found in report)


def _with_lost(now: Sequence[Section], before: Sequence[Section], wanted: Callable[[Section], bool]) -> list[Section]:
    """Each goes back where it was, so that nothing moves on the page."""
    sections, present = list(now), {section.key for section in now}
    for index, section in enumerate(before):
        if section.key not in present and wanted(section):
            sections.insert(index, section._replace(is_kept=True))
    return sections
