"""The quick way to show a saved deck: lay out only the cards that were edited.

It gives the right fronts, but not the right faults, since a fault that several cards share is reported for the first;
and a back that all the cards share is kept. So the whole edition is still laid out once the pictures are on screen.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from .._layout.context import Context
from .._layout.deck import lay_out_deck
from .._model.diagnostic import Report
from .._model.document import PrintedCard
from .._project.cards import Card
from .._project.edition import Deck, with_decks_read_again
from .._project.game import Game
from .._project.language_folder import DECK_SUFFIXES
from .._project.translation.record import RECORD_NAME
from .looks import is_blank
from .tiles import LaidOut, values_of


def are_decks(changed: Collection[Path], game: Game, languages: Collection[str]) -> bool:
    """A translation's record is saved with its decks, and counts as one."""
    folders = {game.folder.resolve() / language for language in languages}
    stems = {Path(spec.file).stem if spec.file else name for name, spec in game.decks.items()}
    names = {RECORD_NAME, *(stem + suffix for stem in stems for suffix in DECK_SUFFIXES)}
    return all(path.parent in folders and path.name in names for path in changed)


def with_new_decks(before: Context, report: Report) -> Context | None:
    """None when all must be read again: errors in other files keep old pictures."""
    edition, game = before.edition, before.edition.game
    is_whole = game.is_sound and edition.design.is_whole and edition.design.decks.keys() == game.decks.keys()
    if not is_whole:
        return None
    return replace(before, edition=with_decks_read_again(edition, report), report=report)


def with_edits(before: LaidOut, context: Context, on_card: Callable[[], None]) -> LaidOut | None:
    """None when the decks' counts have changed, since any card may print those."""
    if _counts(before.context) != _counts(context):
        return None
    printed = iter(before.cards)
    cards: list[PrintedCard] = []
    for old, deck in zip(before.context.edition.decks.values(), context.edition.decks.values(), strict=True):
        as_printed = [*islice(printed, len(old.cards))]
        pairs = zip(deck.cards, old.cards, as_printed, strict=True)
        same = {card.number: laid for card, earlier, laid in pairs if _is_reusable(laid, earlier, card)}
        edited = [card for card in deck.cards if card.number not in same]
        fresh = iter(_lay_out(replace(deck, cards=edited), as_printed, context, on_card) if edited else ())
        cards += [same.get(card.number) or next(fresh) for card in deck.cards]
    return LaidOut(context, cards)


def _lay_out(
    edited: Deck, before: Sequence[PrintedCard], context: Context, on_card: Callable[[], None]
) -> list[PrintedCard]:
    back = before[0].back
    if len(before) < 2 or back is None or is_blank(back) or any(card.back is not back for card in before):
        return lay_out_deck(edited, context, on_card)
    fronts = lay_out_deck(replace(edited, design=edited.design._replace(back=None)), context, on_card)
    return [card._replace(back=back) for card in fronts]


def _counts(context: Context) -> list[tuple[str, int, int]]:
    return [(name, len(deck.cards), deck.count) for name, deck in context.edition.decks.items()]


def _is_reusable(laid: PrintedCard, earlier: Card, card: Card) -> bool:
    return (
        (earlier.id, earlier.copies, earlier.values) == (card.id, card.copies, card.values)
        # 2 and +2 are equal, and print differently.
        and [*map(str, values_of(earlier.values))] == [*map(str, values_of(card.values))]
        # A blank face must raise its error again, or its last good picture would be dropped.
        and not any(is_blank(face) for face in (laid.front, laid.back) if face)
    )
