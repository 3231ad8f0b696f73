"""A game's layout files and theme: what all its languages share."""

from collections.abc import Mapping
from typing import NamedTuple

from .._model.diagnostic import Report, quote
from .._model.source import Text
from .._model.units import Size
from .book_file import BookFile, load_book_file
from .carton_file import CartonFile, load_carton_file
from .game import DeckSpec, Game
from .layout_file import LayoutFile, load_layout
from .strings import Strings, merge_strings
from .theme import Theme, merge_themes

NONE = "none"


class DeckDesign(NamedTuple):
    size: Size
    front: LayoutFile
    # The file that holds the back, which is the front's unless game.yaml names another.
    back: LayoutFile | None
    theme: Theme


class BookDesign(NamedTuple):
    cover: LayoutFile | None
    book: BookFile | None

    @property
    def layouts(self) -> list[LayoutFile | None]:
        return [self.book.page if self.book else None, self.cover]


class Design(NamedTuple):
    # Without those whose layouts could not be read.
    decks: Mapping[str, DeckDesign]
    cover: LayoutFile | None
    book: BookFile | None
    carton: CartonFile | None
    # The defaults that the layouts bring.
    strings: Strings
    # Whether every layout could be read.
    is_whole: bool = True
    # Of the books besides the rulebook.
    books: Mapping[str, BookDesign] = {}

    @property
    def book_layouts(self) -> list[LayoutFile | None]:
        designs = [BookDesign(self.cover, self.book), *self.books.values()]
        return [layout for design in designs for layout in design.layouts]


def load_design(game: Game, report: Report) -> Design:
    decks = {}
    for spec in game.decks.values():
        if spec.layout and (design := _design_deck(game, spec, spec.layout, report)):
            decks[str(spec.name)] = design
    cover, book = _design_book(game, report)
    books = {str(name): _design_book(game.with_book(name), report) for name in game.books}
    carton = load_carton_file(game, report)
    layouts = [layout for one in (*books.values(), BookDesign(cover, book)) for layout in one.layouts]
    layouts.append(carton["front"] if carton else None)
    layouts += [layout for deck in decks.values() for layout in (deck.front, deck.back)]
    parts = [book, cover or game.rulebook.cover == NONE, carton or not game.carton, len(decks) == len(game.decks)]
    parts += [deck.back or game.decks[name].back in (None, NONE) for name, deck in decks.items()]
    parts += [books[name].book and (books[name].cover or spec.cover == NONE) for name, spec in game.books.items()]
    strings = merge_strings(*(layout.strings for layout in layouts if layout))
    return Design(decks, cover, book, carton, strings, all(parts), books)


def _design_book(game: Game, report: Report) -> BookDesign:
    cover = None if game.rulebook.cover == NONE else load_layout(game, game.rulebook.cover, report, "cover")
    return BookDesign(cover, load_book_file(game, report))


def _design_deck(game: Game, spec: DeckSpec, name: Text, report: Report) -> DeckDesign | None:
    front = back = load_layout(game, name, report)
    if spec.back:
        back = None if spec.back == NONE else load_layout(game, spec.back, report)
    if front is None:
        return None
    for key, value, hint in (
        ("size", front.size, "add size: poker"),
        ("front", front.front, "add front: and an element"),
    ):
        if value is None:
            report.error("missing-key", f'a card\'s layout needs "{key}"', front.span, hint)
    if spec.back and back and back.back is None:
        hint = "give it one, such as back: {background: primary}; or write back: none here"
        report.error("missing-key", f"the layout {quote(spec.back)} has no back", spec.back.span, hint)
    if spec.back and back and back.size and front.size and back.size != front.size:
        message = f"this back is {back.size}, but the front is {front.size}"
        report.error(
            "conflicting-keys", message, spec.back.span, f"name a layout whose size is {front.size}, or has none"
        )
    if spec.back and back and back.cut and back.cut.lower().split() != (front.cut or "rectangle").lower().split():
        message = f"this back is cut as {quote(back.cut)}, but the front as {quote(front.cut or 'rectangle')}"
        report.error("conflicting-keys", message, spec.back.span, "give the cut in the front's layout only")
    if front.size is None or front.front is None:
        return None
    theme = merge_themes(back.theme if back else {}, front.theme, game.theme, report=report)
    return DeckDesign(front.size, front, back if back and back.back is not None else None, theme)
