"""An edition as the page shows it: sections of tiles, each a card with its two faces, or a page."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple, TypeAlias

from .._impose.cards import has_backs
from .._layout.context import Context
from .._layout.typeset import Typeset
from .._model.artifact import Artifact
from .._model.document import Book, PrintedCard
from .._model.frame import Frame
from .._model.paint import Color
from .._model.source import display_path
from .._project.cards import Card
from .guides import Guides, guides_of
from .looks import Looks, printed_text

RULEBOOK = "rulebook"


class LaidOut(NamedTuple):
    """An edition's cards, with the files that they came from."""

    context: Context
    cards: Sequence[PrintedCard]


class Face(NamedTuple):
    look: str
    frame: Frame


class Tile(NamedTuple):
    # Names it within its section: a card's id or number, or a page's number.
    key: str
    faces: Sequence[Face]
    text: str = ""
    copies: int = 1
    where: str = ""
    # Whether it is how the card last looked, shown because it cannot be laid out now.
    is_kept: bool = False


class Section(NamedTuple):
    key: str
    view: Literal["cards", "rulebook", "sheets", "box"]
    title: str
    tiles: Sequence[Tile]
    bleed: float = 0
    safe_zone: float = 0
    paper: str | None = None
    is_kept: bool = False
    # None for rectangles, whose guides the page works out for itself.
    guides: Guides | None = None
    # Of sheets of cards or boards.
    has_backs: bool = False
    # Of a book's pages or its booklet, the book's name, unless it is the rules.
    book: str = ""

    def as_json(self) -> dict[str, Any]:
        # Short, since there may be 100,000 tiles.
        tiles = [
            [tile.key, [face.look for face in tile.faces], tile.text, tile.copies, tile.where, tile.is_kept]
            for tile in self.tiles
        ]
        return {**self._asdict(), "size": self.tiles[0].faces[0].frame.size, "tiles": tiles}


def deck_key(name: str) -> str:
    return f"deck:{name}"


def book_key(name: str) -> str:
    """The rules have no `name`."""
    return f"{RULEBOOK}:{name}" if name else RULEBOOK


# By a deck and a tile's key, with what it was made of.
KnownTiles: TypeAlias = dict[tuple[str, str], tuple[Card, PrintedCard, Tile]]


def card_sections(laid_out: LaidOut, looks: Looks, known: KnownTiles) -> list[Section]:
    """Their tiles are in the order of `laid_out.cards`. `known` spares making them again, and is brought up to date."""
    earlier = known.copy()
    known.clear()
    context, printed = laid_out.context, iter(laid_out.cards)
    file_name = cache(display_path)

    def tile(key: str, card: Card, laid: PrintedCard) -> Tile:
        faces = [Face(looks.of(frame), frame) for frame in (laid.front, laid.back) if frame]
        text = " · ".join(str(value).strip() for value in values_of([card.values, card.note]))
        source = card.span.source
        place = source.place(card.span)
        where = file_name(source.path) + (f", {place}" if place else f":{card.span.line}")
        return Tile(key, faces, text, card.copies, where)

    sections = []
    for name, deck in context.edition.decks.items():
        tiles: dict[str, Tile] = {}
        for card, laid in zip(deck.cards, printed, strict=False):
            key = f"{laid.id} ({laid.number})" if laid.id in tiles else str(laid.id)
            old = earlier.get((name, key))
            tiles[key] = old[2] if old and old[0] is card and old[1] is laid else tile(key, card, laid)
            known[name, key] = card, laid, tiles[key]
        if tiles:
            safe_zone = max(deck.design.front.safe_zone, context.rules.safe_zone)
            section = Section(deck_key(name), "cards", name, [*tiles.values()], context.rules.bleed, safe_zone)
            sections.append(section._replace(guides=guides_of(laid.cut, section.bleed, safe_zone)))
    return sections


def values_of(value: object) -> Iterator[str | int | float]:
    """All the text and numbers in a card's fields."""
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple) and not isinstance(value, Color):
        for entry in value:
            yield from values_of(entry)
    elif isinstance(value, str | int | float) and value != "":
        yield value


def book_section(context: Context, name: str, book: Book, looks: Looks) -> Section:
    design = context.edition.design
    file = design.books[name].book if name else design.book
    tiles = [tile._replace(text=printed_text(tile.faces[0].frame)) for tile in _pages(book.pages, looks)]
    margins = context.rules.bleed, file.page.safe_zone if file else 0
    return Section(book_key(name), "rulebook", RULEBOOK, tiles, *margins, book=name)


def page_sections(context: Context, typeset: Typeset, files: Iterable[Artifact], looks: Looks) -> list[Section]:
    sections = [book_section(context, name, book, looks) for name, book, *_ in typeset.books if book]
    for output in files:
        if output.document and output.paper and output.document.sheets:
            kind = output.kind
            tiles = _pages([sheet.frame for sheet in output.document.sheets], looks)
            key = ":".join(filter(None, [kind, output.book, output.paper]))
            section = Section(
                key, "box" if kind == "box" else "sheets", kind, tiles, paper=output.paper, book=output.book
            )
            sections.append(section._replace(has_backs=has_backs(output.cards)))
    return sections


def _pages(frames: Iterable[Frame], looks: Looks) -> list[Tile]:
    return [Tile(str(number), [Face(looks.of(frame), frame)]) for number, frame in enumerate(frames, 1)]
