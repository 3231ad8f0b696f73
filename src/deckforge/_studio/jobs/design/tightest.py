"""Finds the card that a size suits worst, in any language, quickly enough to follow a drag.

Every card has been laid out already, so its frame tells how much each text sets: in all, in its longest word, and in
lines. The cards that lead in any of those are laid out again with the size on trial, and their room is measured.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from heapq import nlargest
from pathlib import Path
from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

from ...._layout.card.trace import TextFit, Traced, Trail
from ...._model.diagnostic import Fault
from ...._model.frame import Frame, Tag, TextRun
from ...._model.walk import walk
from ...._preview.edition import LiveEdition
from ...._project.cards import Card
from .opened import OpenFace

# An element, by its file and offset.
_Where: TypeAlias = tuple[Path, int]
_LEADERS = 3
# A deck this small is measured whole.
_FEW = 12
_TOO_TIGHT = ("text-overflow", "element-overflow", "no-room")


class _Amount(NamedTuple):
    """Widths are in ems."""

    width: float = 0
    longest_word: float = 0
    lines: int = 0
    shrinking: float = -1e6


_Amounts: TypeAlias = dict[_Where, list[_Amount]]
# A drag asks again and again. Only the frames that were last asked about are kept.
_known: WeakKeyDictionary[LiveEdition, dict[Frame, _Amounts]] = WeakKeyDictionary()


class Candidate(NamedTuple):
    language: str
    card: int
    traced: Traced
    # The tightest first.
    fits: list[TextFit]

    @property
    def does_fit(self) -> bool:
        return not any(found.code in _TOO_TIGHT for found in self.traced.report)

    @property
    def ease(self) -> tuple[bool, tuple[bool, float], int]:
        return self.does_fit, _ease(self.fits[0]), -sum(len(fit.words) for fit in self.fits)


def _ease(fit: TextFit) -> tuple[bool, float]:
    """A text that had to shrink is worse off than a label that only just has its room."""
    return fit.room >= 1 and fit.size >= fit.full_size, fit.room


def candidates(face: OpenFace, trail: Trail, scope: Trail, values: Mapping[str, str]) -> Iterator[Candidate]:
    """Those of one language that show the element, with how the texts within `scope` fit."""
    inside = [part for part in face.parts.values() if part.trail[: len(scope)] == scope and part.kind == "text"]
    face.tracer.try_out(trail, values)
    for index in _leaders(face, {(part.path, part.node.span.start) for part in inside}):
        card = face.cards[index]
        traced = face.tracer.trace(card)
        if any(placed.trail == trail for placed in traced.placed):
            with suppress(Fault):
                yield Candidate(face.context.language, index, traced, _fits(face, traced, card, trail, scope))


def _fits(face: OpenFace, traced: Traced, card: Card, trail: Trail, scope: Trail) -> list[TextFit]:
    """Beside an element that has text of its own, a neighbour's counts only once it is squeezed."""
    own, others = list[TextFit](), list[TextFit]()
    for placed in traced.placed:
        is_counted = placed.trail[: len(scope)] == scope and not placed.box.is_decorative
        if is_counted and (fit := face.tracer.fit_of(placed, card)):
            (own if placed.trail[: len(trail)] == trail else others).append(fit)
    return sorted([*own, *(fit for fit in others if not (own and _ease(fit)[0]))], key=_ease)


def _leaders(face: OpenFace, elements: Collection[_Where]) -> list[int]:
    if face.deck is None:
        return [0]
    key, side = face.key, face.side == "back"
    tiles = next((section.tiles for section in face.edition.sections if section.key == key), ())
    firsts: dict[str, int] = {}
    for index, tile in enumerate(tiles[: len(face.deck.cards)]):
        if len(tile.faces) > side:
            firsts.setdefault(tile.faces[side].look, index)
    if len(firsts) <= _FEW:
        return list(firsts.values())
    frames, before = {index: tiles[index].faces[side].frame for index in firsts.values()}, _known.get(face.edition, {})
    known = _known[face.edition] = {frame: before.get(frame) or _amounts_on(frame) for frame in frames.values()}
    amounts = {index: known[frame] for index, frame in frames.items()}
    # A card that cannot be laid out shows its last good picture, whose tags are of an older file.
    found = {face.card_index, *[index for index in amounts if tiles[index].is_kept][:_LEADERS]}
    totals = dict.fromkeys(amounts, 0.0)
    for element in elements:
        having = {index: own[element] for index, own in amounts.items() if element in own}
        for measure in range(len(_Amount._fields)):
            most = {index: max(one[measure] for one in copies) for index, copies in having.items()}
            if len(set(most.values())) > 1:
                found.update(nlargest(_LEADERS if measure == 0 else 1, most, key=most.__getitem__))
        found.update(list(having)[:1])
        for index, copies in having.items():
            totals[index] += sum(one.width for one in copies)
    return sorted(found.union(nlargest(_LEADERS, totals, key=totals.__getitem__)))


def _amounts_on(frame: Frame) -> _Amounts:
    texts: dict[int, tuple[Tag, list[TextRun]]] = {}
    for visit in walk(frame):
        if isinstance(visit.item, TextRun) and visit.tags:
            texts.setdefault(id(tag := visit.tags[-1]), (tag, []))[1].append(visit.item)
    found: _Amounts = {}
    for tag, runs in texts.values():
        if tag.element and tag.text:
            width = sum(glyph.advance for run in runs for glyph in run.glyphs) / 1000
            word = width * max(map(len, tag.text.split()), default=0) / len(tag.text)
            amount = _Amount(width, word, len({run.y for run in runs}), -min(run.size for run in runs))
            found.setdefault((tag.element.source.path, tag.element.start), []).append(amount)
    return found
