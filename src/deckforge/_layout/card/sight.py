"""Finds text that is there and cannot be read: covered, clipped, printed over other text, or lost in its background."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from ..._model.diagnostic import Fault
from ..._model.frame import Group, Item, TextRun
from ..._model.geometry import Path, Point, Rect, edge_bounds, encloses, rectangle
from ..._model.paint import WHITE, Color
from ..._model.walk import untagged
from ..._project.cards import Card
from ..._text.draw import with_letters_as_text
from ..._text.font import EM
from ..runs import CAP_HEIGHT, run_bounds
from .box import Box, Resolver
from .looks import Blend
from .surface import Surface

Check: TypeAlias = Callable[[Card | None], None]

_ORNAMENT = "if it is only ornament, give it decorative: true"


@dataclass(eq=False)
class Paint:
    """A background or a picture."""

    box: Box
    surface: Surface
    # In the face's coordinates.
    bounds: Rect
    # On the latest card, it hides what lies inside all these outlines. None are given when things show through it.
    hides: Callable[[], Sequence[Path]]
    # When it is one even colour.
    color: Color | None = None
    # For a QR code or a barcode: points all over it, on the face, which nothing may cover.
    scanned: Callable[[], Sequence[Point]] | None = None
    # When it is a solid gradient: that, and the rectangle on its surface which it spans.
    blend: tuple[Blend, Rect] | None = None

    @property
    def colors(self) -> list[Color]:
        """Those that it is known to have."""
        return [color for _, color in self.blend[0].stops] if self.blend else [self.color] if self.color else []


@dataclass(eq=False)
class Words:
    box: Box
    surface: Surface
    bounds: Rect
    # Those of the latest card.
    items: Sequence[Item] = ()

    @property
    def runs(self) -> list[TextRun]:
        return [item for item in with_letters_as_text(untagged(self.items)) if isinstance(item, TextRun)]

    def lies_under(self, other: "Words") -> bool:
        """Whether the middle of one of the other's lines falls on one of its own."""
        centres = [other.surface.transform.apply(*run_bounds(run).center) for run in other.runs]
        return any(encloses(line, centre) for line in self.lines() for centre in centres)

    def tag_as_underlay(self) -> None:
        for item in self.items:
            if isinstance(item, Group) and item.tag and item.tag.role == "text":
                item.tag.role = "underlay"

    def letters(self) -> Iterator[Point]:
        """The middle of each, on the face."""
        for run in self.runs:
            x = run.x
            for glyph in run.glyphs:
                width = glyph.advance * run.size / EM
                if not glyph.text.isspace():
                    yield self.surface.transform.apply(x + width / 2, run.y - run.size * CAP_HEIGHT / 2)
                x += width

    def lines(self) -> Iterator[Path]:
        return (self.surface.to_face(rectangle(run_bounds(run))) for run in self.runs)


class Sight:
    """Is told what a face paints, in order. Only boxes that overlap cost a card anything."""

    def __init__(self, resolver: Resolver) -> None:
        self.marks: list[Paint | Words] = []
        self._notices = resolver.notices
        self._work = resolver.work

    def checks(self) -> list[Check]:
        """Makes those that are the same for every card, and gives the others."""
        later = []
        for index, words in enumerate(self.marks):
            if isinstance(words, Words):
                own = () if words.box.is_decorative else self._checks_of(words, index)
                found = [*own, *self._underlays(words, index)]
            else:
                over = self.marks[index + 1 :] if words.scanned else ()
                near = [mark for mark in over if mark.bounds.overlaps(words.bounds)]
                found = [(partial(self._check_code, words, mark), [words.box, mark.box]) for mark in near]
            for check, boxes in found:
                if any(box.content and box.content.varies for box in boxes):
                    later.append(check)
                else:
                    check(None)
        return later

    def _underlays(self, words: Words, index: int) -> Iterator[tuple[Check, Sequence[Box]]]:
        """Text that is ornament, or faint, may lie under other text."""
        if not _is_solid(words):
            self._work.spend(len(self.marks) // 8)
            for mark in self.marks[index + 1 :]:
                if isinstance(mark, Words) and words.bounds.overlaps(mark.bounds):
                    yield partial(self._note_underlay, words, mark), [words.box, mark.box]

    def _note_underlay(self, lower: Words, upper: Words, card: Card | None) -> None:
        self._work.spend(10)
        if lower.lies_under(upper):
            lower.tag_as_underlay()

    def _checks_of(self, words: Words, index: int) -> Iterator[tuple[Check, Sequence[Box]]]:
        self._work.spend(len(self.marks) // 8)
        near = words.bounds.grown(-0.1)
        below = [mark for mark in self.marks[:index] if isinstance(mark, Paint) and near.overlaps(mark.bounds)]
        ground = _ground(below, near)
        stands_out = words.box.style.outline or words.box.values.get("shadow")
        if ground and not stands_out and words.box.style.color.is_like(ground):
            yield partial(self._check_color, words, ground), [words.box]
        elif below and not (ground or stands_out) and any(map(words.box.style.color.is_like, below[-1].colors)):
            yield partial(self._check_letters, words, below[-1]), [words.box]
        if not all(lies_within(near, clip) for clip in words.surface.clips):
            yield partial(self._check_clips, words), [words.box]
        for mark in self.marks[index + 1 :]:
            if not near.overlaps(mark.bounds):
                continue
            self._work.spend(10)
            if isinstance(mark, Paint) and not mark.surface.is_translucent:
                yield partial(self._check_cover, words, mark), [words.box, mark.box]
            elif isinstance(mark, Words) and _is_solid(mark) and _is_solid(words):
                yield partial(self._check_crossing, words, mark), [words.box, mark.box]

    def _inside(self, words: Words, outlines: Sequence[Path]) -> Iterator[bool]:
        for letter in words.letters():
            self._work.spend(sum(map(len, outlines)))
            yield all(encloses(outline, letter) for outline in outlines)

    def _check_color(self, words: Words, ground: Color, card: Card | None) -> None:
        if any(run.color and run.color.is_like(ground) for run in words.runs):
            fault = Fault("faint-text", "this text has the colour of what lies behind it", "give it another color")
            self._notices.warning(fault, words.box.span, card)

    def _check_letters(self, words: Words, paint: Paint, card: Card | None) -> None:
        """On a gradient, or on a colour that fills only part of its box. It is lost if not one letter stands out."""
        to_own, color = paint.surface.transform.inverse(), words.box.style.color
        outlines = [*map(paint.surface.to_face, paint.hides()), *paint.surface.clips]
        if all(self._inside(words, outlines)):
            blend, rect = paint.blend or (None, paint.bounds)
            if not blend or all(color.is_like(blend.color_at(rect, to_own.apply(*at))) for at in words.letters()):
                self._check_color(words, color, card)

    def _check_clips(self, words: Words, card: Card | None) -> None:
        if not all(self._inside(words, words.surface.clips)):
            fault = Fault("hidden-text", "the clip around this text cuts it off", f"add padding; {_ORNAMENT}")
            self._notices.error(fault, words.box.span, card)

    def _check_cover(self, words: Words, paint: Paint, card: Card | None) -> None:
        outlines = [paint.surface.to_face(outline) for outline in paint.hides()]
        if outlines and any(self._inside(words, [*outlines, *paint.surface.clips])):
            hint = f"a stack paints in order: list the text later, or make its box smaller; {_ORNAMENT}"
            message = f"the element on line {paint.box.span.line} covers this text"
            self._notices.error(Fault("hidden-text", message, hint), words.box.span, card)

    def _check_code(self, code: Paint, mark: Paint | Words, card: Card | None) -> None:
        if isinstance(mark, Words):
            areas = [[line] for line in mark.lines()]
        else:
            outlines = [mark.surface.to_face(outline) for outline in mark.hides()]
            # A picture that things show through may be a frame around the code; a smaller one lies on it.
            is_within = not outlines and mark.box.content and not mark.bounds.contains(code.bounds)
            outlines = [rectangle(mark.bounds)] if is_within else outlines
            areas = [[*outlines, *mark.surface.clips]] if outlines else []
        points = code.scanned() if code.scanned else ()
        self._work.spend(len(points) * sum(len(outline) for area in areas for outline in area))
        if any(all(encloses(outline, point) for outline in area) for area in areas for point in points):
            message = f"the element on line {mark.box.span.line} lies on this code, or on the clear margin around it"
            self._notices.error(Fault("unscannable", message, "move one of them"), code.box.span, card)

    def _check_crossing(self, lower: Words, upper: Words, card: Card | None) -> None:
        self._note_underlay(lower, upper, card)
        # The same text twice is a shadow.
        is_same_text = [run.glyphs for run in lower.runs] == [run.glyphs for run in upper.runs]
        if is_same_text and lower.box.span != upper.box.span:
            return
        pairs = (lower, upper), (upper, lower)
        if any(any(self._inside(words, [line])) for words, other in pairs for line in other.lines()):
            message = f"this text and the one on line {upper.box.span.line} print over each other"
            hint = f"give each a box of its own, with a width and a height; {_ORNAMENT}"
            self._notices.warning(Fault("overlapping-text", message, hint), lower.box.span, card)


def _ground(below: Sequence[Paint], rect: Rect) -> Color | None:
    """The colour behind all of the rectangle, if there is just one."""
    if not below:
        return WHITE
    return below[-1].color if below[-1].bounds.contains(rect) else None


def lies_within(rect: Rect, outline: Path) -> bool:
    """True only if it is sure: the outline goes round the rectangle's centre, and no part of it comes near."""
    return encloses(outline, rect.center) and not any(map(rect.overlaps, edge_bounds(outline)))


def _is_solid(words: Words) -> bool:
    return not (words.box.is_decorative or words.surface.is_translucent or words.box.style.color.alpha < 1)
