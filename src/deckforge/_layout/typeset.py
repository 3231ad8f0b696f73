"""Lays out all of one edition. The result is plain data: no later stage can reach back into the game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from .._model.carton import Carton
from .._model.diagnostic import Diagnostic
from .._model.document import Book, PrintedCard
from .._model.paint import Color
from .._model.source import Span
from .._model.units import Size
from .._project.edition import Deck
from .context import Context, PrintRules
from .deck import lay_out_deck
from .labels import Lettering, lettering_of
from .names import DeckNames
from .rich import check_symbols

if TYPE_CHECKING:
    from .._model.website import Website


class NamedBook(NamedTuple):
    # Empty for the rulebook.
    name: str
    # None when it has faults, or is not wanted.
    book: Book | None
    # The size that the game gives its pages, which a shop may not have.
    own_page_size: Size
    span: Span

    def file_name(self, kind: str = "rulebook") -> str:
        return f"{kind}-{self.name}" if self.name else kind

    @property
    def called(self) -> str:
        return f'book "{self.name}"' if self.name else "rulebook"


class Typeset(NamedTuple):
    # The name of the game's folder.
    game: str
    language: str
    rtl: bool
    title: str
    # A release's, as it is printed.
    version: str
    rules: PrintRules
    # Those with no copies too.
    cards: Sequence[PrintedCard]
    # The rulebook first, if the game has rules.
    books: Sequence[NamedBook]
    carton: Carton | None
    # For what later stages print: captions, watermarks and credits.
    lettering: Lettering
    primary_color: Color
    # Where a later stage reports a fault of the game, and of each deck.
    span: Span
    deck_spans: Mapping[str, Span]
    # Only for a target that shows them, by the decks' keys.
    deck_names: Mapping[str, DeckNames] = {}
    # What went wrong with the carton under a shop's rules alone. The target decides whether to report them.
    carton_faults: Sequence[Diagnostic] = ()
    # Only for a target of the kind web.
    website: "Website | None" = None

    @property
    def rulebook(self) -> Book | None:
        return next((one.book for one in self.books if not one.name), None)

    @property
    def other_books(self) -> list[NamedBook]:
        return [one for one in self.books if one.name]

    @property
    def name(self) -> str:
        return f"{self.game}-{self.language}"

    def with_books(self, change: Callable[[str, Book], Book | None]) -> "Typeset":
        """`change` is given each book that was laid out, with its name."""
        return self._replace(books=[one._replace(book=one.book and change(one.name, one.book)) for one in self.books])


def lay_out_cards(
    context: Context, on_card: Callable[[], None] = lambda: None, on_deck: Callable[[Deck], None] = lambda _: None
) -> list[PrintedCard]:
    check_symbols(context)
    cards = []
    for deck in context.edition.decks.values():
        on_deck(deck)
        cards += lay_out_deck(deck, context, on_card)
    return cards


def lay_out_edition(context: Context, cards: Sequence[PrintedCard], version: str = "") -> Typeset:
    """The cards come first and on their own, so that a preview need not wait for the rulebook."""
    edition, game = context.edition, context.edition.game
    books = []
    for name in "", *edition.books:
        own = edition.with_book(name) if name else edition
        if own.rules:
            book = lay_out_rules(replace(context, edition=own), cards, version)
            books.append(NamedBook(name, book, own.game.rulebook.size, own.rules.source.start))
    carton = None
    if game.carton:
        from .carton import lay_out_carton

        carton = lay_out_carton(context, [one.book for one in books if one.book], version)
    return Typeset(
        game=game.name,
        language=edition.language,
        rtl=edition.rtl,
        title=edition.title,
        version=version,
        rules=context.rules,
        cards=cards,
        books=books,
        carton=carton,
        lettering=lettering_of(context),
        primary_color=context.theme.colors["primary"],
        span=game.span,
        deck_spans={str(name): spec.name.span for name, spec in game.decks.items()},
    )


def lay_out_rules(context: Context, cards: Sequence[PrintedCard], version: str) -> Book | None:
    edition = context.edition
    if edition.rules and edition.design.book:
        # Imported late: a game of cards alone never needs Markdown.
        from .book.book import lay_out_book

        decks = {name: [card for card in cards if card.deck == name] for name in edition.decks}
        with context.report.catching(edition.rules.source.start):
            return lay_out_book(edition.rules, edition.design.book, decks, context, version)
    return None
