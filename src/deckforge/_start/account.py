"""What was made of a maker's files, and what was left out. `init` and the studio each put it into words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .deck import NO_PICTURES, Deck
from .game_files import Draft
from .words import listed

_ROLES = {
    "name": "name",
    "copies": "copies",
    "kind": "kind",
    "color": "colour",
    "picture": "picture",
    "cost": "cost",
    "points": "points",
    "text": "text",
    "flavor": "flavour",
    "answer": "answer",
}
_MOST_DOUBTS = 8


class DeckAccount(NamedTuple):
    name: str
    # In a workbook.
    sheet: str | None
    cards: int
    size: str
    design: str
    # The columns that each part of the card shows.
    roles: Mapping[str, str]
    # The others, by the reason.
    left_out: Mapping[str, str]
    notes: Sequence[str]
    # What was changed in the copy of its sheet.
    repairs: Sequence[str]
    # Both within the game's folder.
    cards_file: str
    layout_file: str

    @property
    def lacks_pictures(self) -> bool:
        return NO_PICTURES in self.left_out


def account_of(deck: Deck, draft: Draft) -> DeckAccount:
    def headers(names: Sequence[str]) -> str:
        return listed(deck.fields[name].header for name in names)

    roles = {label: headers([name]) for name, label in _ROLES.items() if name in deck.fields and draft.original}
    lists = {"numbers": deck.numbers, "beside kind": deck.tags, "details": deck.details}
    lists["list"] = [name for entry in deck.entries for name in entry]
    notes, repairs = list(deck.notes), list(deck.sheet.repairs)
    if deck.size != "poker" and draft.original:
        notes.append("some text is too long for a poker card, so the cards are larger")
    if deck.is_tight:
        notes.append("some text is so long that it prints very small")
    if repairs:
        rows = set(deck.sheet.numbers)
        doubts = {doubt.message: doubt for doubt in reversed(deck.sheet.doubts) if doubt.row in rows}
        repairs += [f"row {doubt.row}: {message}" for message, doubt in list(doubts.items())[:_MOST_DOUBTS]]
    return DeckAccount(
        name=deck.name,
        sheet=deck.sheet.name,
        cards=deck.count,
        size=deck.size,
        design=deck.design,
        roles=roles | {label: headers(names) for label, names in lists.items() if names},
        left_out={why: listed(names) for why, names in deck.left_out.items() if names},
        notes=notes,
        repairs=repairs,
        cards_file=f"{draft.language}/{draft.file_of(deck)}",
        layout_file=f"layouts/{deck.layout}.yaml",
    )
