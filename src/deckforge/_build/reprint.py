"""Chooses the cards of a reprint: by deck, by number or id, and by what changed since a manifest."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from .._layout.typeset import Typeset
from .._model.diagnostic import closest, quote, suggest
from .._model.document import PrintedCard
from .._model.patterns import late_pattern
from .._project.cards import Card
from .._project.edition import Edition
from .manifest import HASHES, OLD_HASHES, Printed, card_hashes, read_printed
from .result import UsageError

# By deck and number.
Copies: TypeAlias = Mapping[tuple[str, int], int]
AnyCard = TypeVar("AnyCard", Card, PrintedCard)
_RANGE = late_pattern(r"([0-9]{1,6})(?:\s*[-–]\s*([0-9]{1,6}))?")


class Reprint(NamedTuple):
    """A card must meet every condition that is given."""

    decks: Sequence[str]
    # Ids, numbers and ranges.
    cards: Sequence[str]
    since: Printed | None

    def has_deck(self, name: str) -> bool:
        return not self.decks or name.casefold() in map(str.casefold, self.decks)

    def check_decks(self, known: Sequence[str]) -> None:
        for name in self.decks:
            if name.casefold() not in map(str.casefold, known):
                raise UsageError(f"there is no deck {quote(name)}; {suggest(name, dict.fromkeys(known))}")

    def check_cards(self, editions: Iterable[Edition]) -> None:
        """Each part of the choice has to name something, or a typo would quietly leave a card out."""
        decks = [
            _Index(deck.cards) for edition in editions for deck in edition.decks.values() if self.has_deck(deck.name)
        ]
        if not any(card.copies for index in decks for card in index.deck):
            raise UsageError("there are no cards to reprint here")
        for part in self.cards:
            found = [index.find(part) for index in decks]
            if not any(cards and None not in cards for cards in found):
                what = "no deck has all of" if any(map(any, found)) else "no card matches"
                raise UsageError(f"{what} {quote(part)}; {_hint(part, decks)}")
            if not any(card and card.copies for cards in found for card in cards):
                raise UsageError(f"{quote(part)} names only cards with copies: 0, which are never printed")

    def copies(
        self, cards: Sequence[PrintedCard], with_usual_bleed: Callable[[], Sequence[PrintedCard]], notes: list[str]
    ) -> Copies:
        """How many of each chosen card to print. Old hashes were of cards laid out with the usual bleed."""
        if since := self.since:
            hashed = with_usual_bleed() if since.hashes is OLD_HASHES else cards
            cards = _not_yet_printed(cards, card_hashes(hashed, since.hashes), since)
        decks = [list(own) for name, own in groupby(cards, lambda card: card.deck) if self.has_deck(name)]
        copies = {(card.deck, card.number): card.copies for own in decks for card in _Index(own).chosen(self.cards)}
        if since and since.hashes != HASHES and any(copies.values()):
            notes.append(
                "the manifest is from another version of deckforge, so a card that it does not match is reprinted,"
                " though it may look the same; the manifest of a full build made now will tell for sure"
            )
        return copies


def with_copies(copies: Copies, typeset: Typeset) -> Typeset:
    """A reprint has only cards."""
    cards = [card._replace(copies=count) for card in typeset.cards if (count := copies.get((card.deck, card.number)))]
    return typeset.with_books(lambda name, book: None)._replace(cards=cards, carton=None)


def choose_reprint(decks: Sequence[str], cards: Sequence[str], manifest: Path | None) -> Reprint | None:
    parts = [part.strip() for listed in cards for part in listed.split(",") if part.strip()]
    if cards and not parts:
        raise UsageError("no card was named; give numbers or ids, such as 3,7-9")
    since = read_printed(manifest) if manifest else None
    return Reprint(decks, parts, since) if decks or parts or since else None


class _Index(Generic[AnyCard]):
    def __init__(self, deck: Sequence[AnyCard]) -> None:
        self.deck: Sequence[AnyCard] = deck
        # An id that looks like a number wins over the card in that place.
        self.cards: dict[str, AnyCard] = {str(card.number): card for card in deck}
        self.cards |= {str(card.id): card for card in deck if card.id and card.id != str(card.number)}

    def chosen(self, parts: Sequence[str]) -> Sequence[AnyCard]:
        """All, when none is named."""
        return [card for part in parts for card in self.find(part) if card] if parts else self.deck

    def find(self, part: str) -> list[AnyCard | None]:
        if part in self.cards:
            return [self.cards[part]]
        if match := _RANGE.fullmatch(part):
            return [self.cards.get(str(number)) for number in range(int(match[1]), int(match[2] or match[1]) + 1)]
        return []


def _hint(part: str, decks: Sequence[_Index[Card]]) -> str:
    if match := _RANGE.fullmatch(part):
        if int(match[2] or match[1]) < int(match[1]):
            return "write the lower number first"
        return f"cards are numbered from 1 to {max(len(index.deck) for index in decks)}"
    meant = closest(part, [card.id for index in decks for card in index.deck if card.id])
    return f'did you mean "{meant}"?' if meant else "give ids, or numbers such as 3,7-9"


def _not_yet_printed(cards: Sequence[PrintedCard], hashes: Sequence[str], since: Printed) -> list[PrintedCard]:
    """Cards are matched by their looks, so that adding one does not reprint all those that it moves down."""
    in_hand = Counter(since.copies)
    missing = []
    for card, look in zip(cards, hashes, strict=True):
        taken = min(card.copies, in_hand[look])
        in_hand[look] -= taken
        missing.append(card._replace(copies=card.copies - taken))
    return missing
