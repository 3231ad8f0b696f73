"""Lays out the faces of a deck's cards, on several cores if that pays.

A fault is often reported once, at the first card that meets it, and limits count from card to card. So a fork hands
over only the cards that left no such mark on it. Every other card is laid out again here, in its turn, which leaves
the same marks in the same order as on one core.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from .._model.forks import done_elsewhere
from .._model.frame import Frame
from .._project.cards import Card
from .._project.edition import Deck
from .art.store import ReadPicture
from .card.plan import FacePlanner
from .context import Context

_Faces: TypeAlias = tuple[Frame, Frame | None]
# So many cards have their pictures read together, and go to a core together.
_BATCH = 8
# A simpler card takes about as long to come from another core as to lay out.
_LEAST_SECONDS_A_CARD = 0.0003


def lay_out_faces(
    deck: Deck,
    front: FacePlanner,
    back: FacePlanner | None,
    context: Context,
    on_faces: Callable[[Card, Frame, Frame | None], None],
) -> None:
    art, report, in_deck = context.art, context.report, context.report.allowed
    planners = [front, back] if back else [front]
    pictured = [key for key, field in deck.design.front.fields.items() if field.type == "image"]

    def read_pictures(cards: Sequence[Card]) -> None:
        names = (card.values.get(key) for key in pictured for card in cards if card.values)
        art.read_ahead(name.strip() for name in names if name and isinstance(name, str))

    def faces_of(card: Card) -> _Faces:
        report.allowed = in_deck | card.allow if card.allow else in_deck
        return front.lay_out(card), back.lay_out(card) if back else None

    def is_rested() -> bool:
        return all(planner.is_rested for planner in planners)

    def marks() -> int:
        return report.heard + art.colorings + sum(planner.findings for planner in planners)

    def in_a_fork(cards: Sequence[Card]) -> tuple[list[_Faces | None], list[ReadPicture]]:
        art.newly_read = []
        # Finding a picture can leave a mark too, and then the whole batch goes back.
        before, results = marks(), list[_Faces | None]()
        read_pictures(cards)
        is_usable = marks() == before
        for card in cards:
            before, faces = marks(), faces_of(card)
            # A front with no holes is one Frame for many cards, which a shop's files then hold once.
            results.append(faces if is_usable and marks() == before and is_rested() and not faces[0].shared else None)
        return results, art.newly_read

    batches = [deck.cards[start : start + _BATCH] for start in range(0, len(deck.cards), _BATCH)]
    with done_elsewhere(in_a_fork, batches, least_seconds=_LEAST_SECONDS_A_CARD * _BATCH, alike=True) as results:
        for cards, result in zip(batches, results, strict=True):
            done, pictures = result or ([None] * len(cards), ())
            for picture in pictures:
                art.keep(picture)
            if not all(done):
                read_pictures(cards)
            for card, faces in zip(cards, done, strict=True):
                on_faces(card, *(faces if faces and is_rested() else faces_of(card)))
