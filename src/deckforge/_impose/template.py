"""The places, clips and marks of a grid, worked out once and used for every sheet like it."""

from collections.abc import Sequence
from typing import NamedTuple

from .._model.frame import Frame, Group, Item
from .._model.geometry import IDENTITY, Matrix, Path, Rect, rectangle, translate, union
from .._model.units import Size
from .duplex import mirror, turns_sideways
from .grid import SLACK, Fold, Grid
from .marks import cut_marks, fold_line, reach
from .settings import SheetSettings


class Sides(NamedTuple):
    """What a sheet has besides its faces, however they are laid."""

    page: Size
    fold: Fold | None
    # From a point of a front to the one that ends up behind it.
    to_back: Matrix
    front_ink: Rect
    back_ink: Rect
    marks: Sequence[Group]


def sides_of(page: Size, fold: Fold | None, inked: Rect, marks: Sequence[Item], settings: SheetSettings) -> Sides:
    if fold:
        # Both faces are printed in one pass, so there is no drift for the back offset to undo.
        to_back = mirror(page, sideways=fold == "vertical")
        inked = back_ink = union([inked, to_back.bounds(inked)])
        x, y = inked.center
        across, down = ((inked.x, y), (inked.right, y)), ((x, inked.y), (x, inked.bottom))
        marks = [*marks, fold_line(down if fold == "vertical" else across)]
    else:
        to_back = mirror(page, turns_sideways(page, settings)).then(translate(*settings.back_offset))
        back_ink = to_back.bounds(inked)
    return Sides(page, fold, to_back, inked, back_ink, [Group(Frame(*page, marks, shared=True))] if marks else [])


class Place(NamedTuple):
    transform: Matrix
    # In the face's own coordinates.
    clip: Path


class _Slot(NamedTuple):
    """Each pair is for a card that lies upright in the slot, then for one that lies on its side."""

    front: tuple[Place, Place]
    back: tuple[Place, Place]


class Template:
    """A grid with its first `filled` slots in use.

    Only fronts are marked. The sides never line up exactly, so a mark on a back would end up inside the card.
    """

    def __init__(self, grid: Grid, filled: int, settings: SheetSettings) -> None:
        self.grid = grid
        inked = grid.bounds.grown(reach(settings))
        self.sides = sides_of(grid.page, grid.fold, inked, cut_marks(grid, filled, settings), settings)
        self._slots = [
            _slot(grid.trim(index), grid.with_bleed(index, filled, settings.outer_bleed), self.sides.to_back)
            for index in range(filled)
        ]

    def fronts(self, faces: Sequence[Frame]) -> list[Group]:
        return [self._placed(face, slot.front) for face, slot in zip(faces, self._slots, strict=True)]

    def backs(self, faces: Sequence[Frame | None]) -> list[Group]:
        return [self._placed(face, slot.back) for face, slot in zip(faces, self._slots, strict=True) if face]

    def _placed(self, face: Frame, places: tuple[Place, Place]) -> Group:
        transform, clip = places[abs(face.width - self.grid.slot.width) > 2 * SLACK]
        return Group(face, transform, clip)


def _slot(trim: Rect, visible: Rect, to_back: Matrix) -> _Slot:
    size = Size(trim.width, trim.height)
    # Each way that a card can lie: its size, and the turn that fits it to the slot.
    ways = (size, IDENTITY), (size.turned(), Matrix(0, 1, -1, 0, size.width, 0))
    fronts, backs = [], []
    for card, turn in ways:
        front = turn.then(translate(trim.x, trim.y))
        # A card is turned over like a page of a book. That mirror undoes the paper's, so art is never mirrored.
        back = mirror(card, sideways=True).then(front).then(to_back)
        fronts.append(_place(front, visible))
        backs.append(_place(back, to_back.bounds(visible)))
    return _Slot((fronts[0], fronts[1]), (backs[0], backs[1]))


def _place(transform: Matrix, visible: Rect) -> Place:
    return Place(transform, rectangle(transform.inverse().bounds(visible)))
