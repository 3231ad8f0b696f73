"""The quick way to show a saved text: read only its file, and lay out only the cards that it changes.

It gives the right fronts, but not the right faults, since a fault that several cards share is reported for the first;
and a back that all the cards share is kept. So the whole edition is still laid out once the pictures are on screen.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from .._layout.context import Context
from .._layout.deck import lay_out_deck
from .._layout.expression.names import edition_names
from .._model.diagnostic import Report
from .._model.document import PrintedCard
from .._project.cards import Card
from .._project.deck_files import DECK_SUFFIXES, file_stem
from .._project.edition import Deck, with_files_read_again
from .._project.game import Game
from .._project.rules import RULES
from .._project.translation.record import RECORD_NAME
from .looks import is_blank
from .tiles import LaidOut, values_of

_WORDS = ("strings", "ranks")


def names_in(changed: Collection[Path], game: Game, languages: Collection[str]) -> set[str] | None:
    """The decks, books, ranks and strings that these files hold. None if one of them is any other file."""
    folders = {game.folder.resolve() / language for language in languages}
    # A translation's record is saved with its texts.
    held: dict[str, set[str]] = {RECORD_NAME: set()}
    held |= {f"{name}.yaml": {name} for name in _WORDS} | {f"{name}.md": {str(name)} for name in (RULES, *game.books)}
    for name, spec in game.decks.items():
        for file in (stem + suffix for stem in (name, file_stem(spec)) for suffix in DECK_SUFFIXES):
            held.setdefault(file, set()).add(str(name))
    if not all(path.parent in folders and path.name in held for path in changed):
        return None
    return {name for path in changed for name in held[path.name]}


def with_new_texts(
    before: Context, names: Collection[str], decks: Mapping[str, Deck], report: Report
) -> Context | None:
    """`decks` have been read already. None when all must be read again: errors in other files keep old pictures."""
    edition, game = before.edition, before.edition.game
    if not (game.is_sound and edition.design.is_whole and edition.design.decks.keys() == game.decks.keys()):
        return None
    edition = edition._replace(decks={**edition.decks, **decks})
    if unread := {*names} - decks.keys():
        edition = with_files_read_again(edition, unread, report)
    return replace(before, edition=edition, names=edition_names(edition, report), report=report)


def with_edits(
    before: LaidOut, context: Context, names: Collection[str], on_card: Callable[[], None]
) -> LaidOut | None:
    """None when the decks' counts have changed, since any card may print those."""
    if _counts(before.context) != _counts(context):
        return None
    printed = iter(before.cards)
    cards: list[PrintedCard] = []
    for old, deck in zip(before.context.edition.decks.values(), context.edition.decks.values(), strict=True):
        as_printed = [*islice(printed, len(old.cards))]
        if any(_mentions(deck, name) for name in _WORDS if name in names):
            cards += lay_out_deck(deck, context, on_card)
            continue
        pairs = zip(deck.cards, old.cards, as_printed, strict=True)
        same = {card.number: laid for card, earlier, laid in pairs if _is_reusable(laid, earlier, card)}
        edited = [card for card in deck.cards if card.number not in same]
        fresh = iter(_lay_out(replace(deck, cards=edited), as_printed, context, on_card) if edited else ())
        cards += [same.get(card.number) or next(fresh) for card in deck.cards]
    return LaidOut(context, cards)


def _mentions(deck: Deck, name: str) -> bool:
    """A guess: a use in another file, such as a part's, shows once the whole edition is laid out."""
    signs = (name, "game.title") if name == "strings" else (name,)
    faces = filter(None, (deck.design.front, deck.design.back))
    return any(sign in face.span.source.text for face in faces for sign in signs)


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
    # A blank face must raise its error again, or its last good picture would be dropped.
    if is_blank(laid.front) or (laid.back and is_blank(laid.back)):
        return False
    return earlier is card or (
        (earlier.id, earlier.copies, earlier.values) == (card.id, card.copies, card.values)
        # 2 and +2 are equal, and print differently.
        and [*map(str, values_of(earlier.values))] == [*map(str, values_of(card.values))]
    )
