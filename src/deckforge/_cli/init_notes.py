"""What `init --from` says of the game that it made."""

from collections.abc import Iterator
from pathlib import Path

from .._model.diagnostic import quote
from .._model.source import display_path
from .._start.account import DeckAccount, account_of
from .._start.deck import NO_PICTURES
from .._start.game_files import Draft
from .._start.words import counted


def notes_on(draft: Draft, folder: Path) -> Iterator[str]:
    for deck in draft.decks:
        yield from _notes_on_deck(account_of(deck, draft), folder, draft.copied_art is not None)
    if draft.rules:
        yield f"The rulebook is made from a copy of {display_path(draft.rules)}."
    yield from draft.notes
    if art := draft.copied_art:
        unused = "" if art.is_used else ", but no card names one, or has the name of one"
        yield f"Copied {counted(art.pictures, 'picture')} from {display_path(art.folder)} to art/{unused}."
    if draft.is_language_guessed:
        yield f'The language seems to be "{draft.language}"; --lang names another.'
    if fault := draft.rules_fault:
        advice = f"To mend it, copy it to {draft.language}/rules.md and run deckforge check."
        yield f"Left out {fault.file}, for line {fault.line}: {fault.message}. {advice}"


def _notes_on_deck(deck: DeckAccount, folder: Path, has_art: bool) -> Iterator[str]:
    origin = "" if deck.sheet is None else f", from the sheet {quote(deck.sheet)}"
    yield f"Deck {quote(deck.name)}{origin}: {counted(deck.cards, 'card')}, {deck.size}, after the design {deck.design}"
    yield from (f"  {label:12} {columns}" for label, columns in deck.roles.items())
    for why, columns in deck.left_out.items():
        hint = "; --art names their folder" if why == NO_PICTURES and not has_art else ""
        yield f"  {'left out':12} {columns} ({why}{hint})"
    yield from (f"  {note}" for note in deck.notes)
    if deck.repairs:
        yield "  the cards are in a mended copy of the sheet:"
        yield from (f"  - {repair}" for repair in deck.repairs)
    cards, layout = (display_path(folder / name) for name in (deck.cards_file, deck.layout_file))
    yield f"  Edit the cards in {cards}, and their look in {layout}"
