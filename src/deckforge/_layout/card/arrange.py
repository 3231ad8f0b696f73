"""Turns boxes into steps: what is drawn once, and the holes that each card fills."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ..._model.diagnostic import Fault, Report
from ..._model.frame import Group, Item
from ..._model.geometry import IDENTITY, Matrix, Path, Rect, bounds_of, rectangle, rotate, scale, translate, union
from ..._model.paint import Color
from ..._model.units import Size
from ..._project.cards import Card
from ..context import fault_outline
from .box import Box, Content, Resolver
from .decorate import background_of, behind, border, border_along, is_opaque, is_painted, is_square_cornered, outline
from .image_slot import ImageSlot
from .keys import CODE_KINDS
from .lengths import Extent
from .measure import SIZE_KEYS, insets
from .notices import Notices
from .room import Room
from .sight import Paint, Sight, Words
from .steps import Drawn, Filler, Hole, Step, frame_maker
from .surface import Surface
from .text_slot import TextSlot

if TYPE_CHECKING:
    from .edge import Edge

# Thinner than any printer can draw.
_NOTHING = 0.05


class Part(NamedTuple):
    """A box as it was arranged."""

    steps: list[Step]
    marks: list[Paint | Words]


# By the box and its place.
Parts: TypeAlias = dict[tuple[Box, Rect, Surface], Part]


class Arranger:
    def __init__(self, resolver: Resolver) -> None:
        self.sight = Sight(resolver)
        self._resolver = resolver
        self._room = Room(resolver)
        self._parts: Parts = {}

    def arrange_face(self, box: Box, size: Size, safe_zone: float, edge: "Edge | None", parts: Parts) -> list[Step]:
        """`parts` has those of earlier plans for this face, and gains this one's."""
        self._parts = parts
        trim = Rect(0, 0, *size)
        return self._arrange(box, trim, Surface(trim, safe_zone, edge=edge), is_face=True)

    def _part(self, box: Box, rect: Rect, surface: Surface) -> list[Step]:
        """Plans that differ in one text's height still have most of their boxes in the same places."""
        if part := self._parts.get((box, rect, surface)):
            self.sight.marks += part.marks
            return part.steps
        measurer, first = self._room.measurer, len(self.sight.marks)
        before = measurer.uses, self._resolver.errors
        steps, marks = self._arrange(box, rect, surface), self.sight.marks[first:]
        # A text that is drawn already may be tagged as lying under another, which depends on the plan.
        if (measurer.uses, self._resolver.errors) == before and not any(map(_is_fixed_text, marks)):
            self._parts[box, rect, surface] = Part(steps, marks)
        return steps

    def _arrange(self, box: Box, rect: Rect, surface: Surface, is_face: bool = False) -> list[Step]:
        if is_painted(box):
            self._check_room(box, rect)
        if box.is_sideways:
            x, y = rect.center
            rect = Rect(x - rect.height / 2, y - rect.width / 2, rect.height, rect.width)
        angle, opacity = box.angle("rotate"), box.values.get("opacity", 1)
        turn = rotate(angle, rect.center) if angle else IDENTITY
        if angle or opacity < 1:
            is_translucent = surface.is_translucent or opacity < 1
            surface = surface._replace(transform=turn.then(surface.transform), is_translucent=is_translucent)
        steps = self._upright(box, rect, surface, is_face)
        return [self._grouped(steps, surface, turn, None, opacity)] if steps and (angle or opacity < 1) else steps

    def _upright(self, box: Box, rect: Rect, surface: Surface, is_face: bool) -> list[Step]:
        inner = rect.inset(*insets(box))
        inner = inner._replace(width=max(inner.width, 0), height=max(inner.height, 0))
        is_clipped = box.values.get("clip") and not box.content
        if not (is_painted(box) or box.kind == "image" or is_clipped):
            return self._contents(box, inner, surface)
        area, bleeds = self._area(box, rect, surface, is_face)
        bounds = union([rect, bounds_of(area)])
        self._check_on_card(box, bounds, surface)
        steps: list[Step] = []
        if items := behind(box, rect, area, bounds, self._resolver):
            steps.append(Drawn(items, bounds))
            self._note_background(box, rect, area, bounds, surface)
        items = border_along(box, surface.edge, area) if is_face and surface.edge else border(box, rect, area, bleeds)
        frame = [Drawn(items, bounds)] if items else []
        # Over a picture or a clip, the border goes on top, to cover the soft edge.
        if box.kind == "image" and box.content:
            return [*steps, self._image(box, box.content, rect, inner, area, surface), *frame]
        if is_clipped:
            inside = self._contents(box, inner, surface._replace(clips=(*surface.clips, surface.to_face(area))))
            return [*steps, *([self._grouped(inside, surface, IDENTITY, area, 1)] if inside else []), *frame]
        return [*steps, *frame, *self._contents(box, inner, surface)]

    def _area(self, box: Box, rect: Rect, surface: Surface, is_face: bool) -> tuple[Path, bool]:
        """What the box covers, and whether that runs into the bleed."""
        bleed = self._resolver.context.rules.bleed
        if is_face:
            return rectangle(rect.grown(bleed)), True
        own = outline(box, rect)
        self._resolver.work.spend(10 * len(own))
        area = own if surface.is_clear_of_the_cut(rect) else surface.into_bleed(own, bleed)
        return area, area is not own

    def _note_background(self, box: Box, rect: Rect, area: Path, bounds: Rect, surface: Surface) -> None:
        background, hides = background_of(box), [area] if is_opaque(box) else []
        paint = Paint(box, surface, surface.transform.bounds(bounds), lambda: hides)
        if hides and "pattern" not in box.values and not surface.is_translucent:
            if isinstance(background, Color):
                paint.color = background
            elif background:
                paint.blend = background, rect
        self.sight.marks.append(paint)

    def _check_room(self, box: Box, rect: Rect) -> None:
        """A size of 0 that the layout itself gives is meant, and so is that of a box whose content is left out."""
        for key, size, hugs in zip(SIZE_KEYS, rect[2:], box.hugs, strict=True):
            is_meant = isinstance(box.values.get(key), Extent) or (hugs and box.kind != "box")
            if size < _NOTHING and not is_meant and not box.content:
                self._no_room(box, key)

    def _no_room(self, box: Box, key: str) -> None:
        if not box.is_decorative:
            hint = f"give it a {key} or a min_{key}; if it may vanish, give it decorative: true"
            fault = Fault("no-room", f"no {key} is left for this element, so it would not be printed", hint)
            self._resolver.notices.error(fault, box.span, self._resolver.example)

    def _check_on_card(self, box: Box, bounds: Rect, surface: Surface) -> None:
        if not (box.is_decorative or box.kind == "text" or min(bounds[2:]) < _NOTHING or surface.meets(bounds)):
            hint = "check its x and y; if it is only ornament, give it decorative: true"
            fault = Fault("off-card", "this element lies wholly off the card", hint)
            self._resolver.notices.error(fault, box.span, self._resolver.example)

    def _contents(self, box: Box, inner: Rect, surface: Surface) -> list[Step]:
        if box.own_size:
            return self._scaled(box, box.own_size, inner, surface)
        if not box.content:
            return list(self._children(box, inner, surface))
        if box.kind in CODE_KINDS:
            return [self._code(box, box.content, inner, surface)]
        words = Words(box, surface, surface.transform.bounds(inner))
        self.sight.marks.append(words)
        slot = TextSlot(box, box.content, inner, surface, self._resolver)
        line, shadow = box.style.outline, box.values.get("shadow")
        reach = inner.grown((line.width if line else 0) + (max(abs(shadow.x), abs(shadow.y)) if shadow else 0))
        return [self._step(box.content, slot.fill, reach, words)]

    def _scaled(self, box: Box, size: Size, inner: Rect, surface: Surface) -> list[Step]:
        factor = min(inner.width / size.width, inner.height / size.height)
        if factor * min(size) < _NOTHING:
            self._no_room(box, "width" if inner.width < inner.height else "height")
            return []
        place = translate(-size.width / 2, -size.height / 2).then(scale(factor)).then(translate(*inner.center))
        inside = surface._replace(transform=place.then(surface.transform))
        steps = list(self._children(box, Rect(0, 0, *size), inside))
        return [self._grouped(steps, surface, place, None, 1)] if steps else []

    def _image(self, box: Box, content: Content, rect: Rect, inner: Rect, area: Path, surface: Surface) -> Step:
        clip = None if is_square_cornered(box) else outline(box, rect)
        if box.values.get("fit") in ("cover", "card"):
            margin = min(insets(box))
            clip = area if inner == rect else outline(box, inner.grown(margin), margin)
        slot = ImageSlot(box, content, inner, clip, surface, self._resolver)
        inner = slot.reach
        self.sight.marks.append(Paint(box, surface, surface.transform.bounds(inner), lambda: slot.hides))
        return self._step(content, slot.fill, inner)

    def _code(self, box: Box, content: Content, inner: Rect, surface: Surface) -> Step:
        from .code_slot import CodeSlot

        slot = CodeSlot(box, content, inner, surface, self._resolver)
        bounds = surface.transform.bounds(inner)
        self.sight.marks.append(Paint(box, surface, bounds, lambda: slot.hides, scanned=slot.points))
        return self._step(content, slot.fill, inner)

    def _step(self, content: Content, fill: Filler, bounds: Rect, words: Words | None = None) -> Step:
        notices = self._resolver.notices

        def guarded(card: Card) -> Sequence[Item]:
            try:
                items = fill(card)
            except Fault as fault:
                notices.error(fault, content.span, card if content.varies else None)
                items = (fault_outline(bounds),)
            if words:
                words.items = items
            return items

        return Hole(guarded, bounds) if content.varies else Drawn(guarded(self._resolver.card), bounds)

    def _grouped(self, steps: Sequence[Step], surface: Surface, turn: Matrix, clip: Path | None, alpha: float) -> Step:
        make = frame_maker(steps, Size(*surface.trim[2:]))
        bounds = turn.bounds(bounds_of(clip) if clip else union([step.bounds for step in steps]))
        if any(isinstance(step, Hole) for step in steps):
            return Hole(lambda card: (Group(make(card), turn, clip, alpha),), bounds)
        return Drawn([Group(make(self._resolver.card), turn, clip, alpha)], bounds)

    def _children(self, box: Box, inner: Rect, surface: Surface) -> Iterator[Step]:
        resolver = self._resolver
        context, notices, parts = resolver.context, resolver.notices, self._parts
        placed, fits = self._room.place_children(box, inner)
        if not fits:
            yield Drawn([fault_outline(inner)], inner)
            # The boxes inside have no true size now, so their own overflows would only be noise.
            resolver.context = replace(context, report=Report())
            resolver.notices, self._parts = Notices(resolver.context.report), {}
        try:
            for child, rect in placed:
                yield from self._part(child, rect, surface)
        finally:
            resolver.context, resolver.notices, self._parts = context, notices, parts


def _is_fixed_text(mark: Paint | Words) -> bool:
    return isinstance(mark, Words) and not (mark.box.content and mark.box.content.varies)
