"""Strips: the pieces of a rulebook between which a column or a page may end."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Literal, NamedTuple

from ..._model.frame import Frame, Group, Item, Shape, Tag, tagged
from ..._model.geometry import Rect, polyline, rectangle, translate
from ..._model.paint import Color, Stroke
from ..._text.style import TextStyle
from ..card.looks import Blend
from .styles import Style

# The costs of ending a page. galley.py weighs them against empty room: 60 is about as bad as half a page of it.
INSIDE_TEXT = 4
INSIDE_TABLE = 45
INSIDE_BOX = 150
# What must stay together is parted only when it is taller than a page, and then never at a heading or in padding.
KEEP = 1e4
NEVER = 1e7
# Beside a float, which would otherwise hang out of its column.
JOINED = 1e12
# Of a page's height. What is shorter moves to the next page whole, and leaves no great hole.
SHORT = 0.3
_ABOUT_HALF = 0.55
# Text beside a picture is one strip, unless it is taller than this.
TALLEST_WHOLE = 0.8


class Obstacle(NamedTuple):
    """A float at one side of a column: what it takes from the start and the end of lines, and how far down."""

    start: float
    end: float
    depth: float


class Column(NamedTuple):
    """Where text goes across the page, and how it looks there."""

    left: float
    width: float
    style: TextStyle
    obstacle: Obstacle | None = None
    # The colour of the panel that it lies on.
    ground: Color | None = None

    @property
    def line_height(self) -> float:
        return self.style.size * self.style.line_height

    def beside(self) -> "Column":
        """What the obstacle leaves."""
        return self.inset(*self.obstacle[:2]).clear() if self.obstacle else self

    def clear(self) -> "Column":
        return self._replace(obstacle=None)

    def below(self, height: float) -> "Column":
        if self.obstacle and self.obstacle.depth > height:
            return self._replace(obstacle=self.obstacle._replace(depth=self.obstacle.depth - height))
        return self.clear()

    def inset(self, start: float, end: float = 0) -> "Column":
        return self._replace(
            left=self.left + (end if self.style.rtl else start), width=max(self.width - start - end, 1)
        )

    def part(self, start: float, width: float) -> "Column":
        return self.inset(start, self.width - start - width)

    def rule(self, y: float, stroke: Stroke | None) -> Shape:
        return Shape(polyline([(self.left, y), (self.left + self.width, y)]), None, stroke)

    def styled(self, style: Style) -> "Column":
        return self._replace(style=style.text(self.style), ground=style.ground or self.ground)

    def aligned(self, align: str | None) -> "Column":
        return self._replace(style=self.style._replace(align=align)) if align else self

    def unhyphenated(self) -> "Column":
        return self._replace(style=self.style._replace(hyphenate=False))


@dataclass(frozen=True, eq=False)
class Panel:
    """The background of some strips, drawn once in each column that they reach."""

    column: Column
    style: Style
    bar: Stroke | None = None

    def draw(self, top: float, bottom: float, shift: float) -> list[Item]:
        values, rtl = self.style.values, self.column.style.rtl
        rect = Rect(self.column.left + shift, top, self.column.width, bottom - top)
        radii = values.get("radius", (0, 0, 0, 0))
        fill = values.get("background")
        outline = rectangle(rect, [radii[corner] for corner in ((1, 0, 3, 2) if rtl else (0, 1, 2, 3))])
        items: list[Item] = [Shape(outline, fill.over(rect) if isinstance(fill, Blend) else fill, values.get("border"))]
        if self.bar:
            x = rect.right - self.bar.width if rtl else rect.x
            items.append(Shape(rectangle(Rect(x, top, self.bar.width, rect.height)), self.bar.paint))
        return items


@dataclass
class Strip:
    height: float
    # Their y counts from the strip's top.
    items: list[Item] = field(default_factory=list)
    # Of one strip's `after` and the next one's `before`, the larger counts; neither does at a page's edge.
    before: float = 0
    after: float = 0
    # What it costs to end a page just above, or just below, this strip.
    cost_above: float = 0
    cost_below: float = 0
    is_page_break: bool = False
    # Outermost first.
    panels: tuple[Panel, ...] = ()
    # A table's header, to repeat when this strip starts a page.
    header: Sequence["Strip"] = ()
    anchor: str | None = None
    # Whether the anchor is that of a top-level section.
    starts_section: bool = False
    # Draws what needs the page number of each anchor.
    late: Callable[[Mapping[str, int]], Sequence[Item]] | None = None
    # What its items are part of, outermost first.
    tags: tuple[Tag, ...] = ()
    # How far a tall picture has pushed its text down.
    drop: float = 0
    # The lines of the footnotes that it cites, set to the width of a column.
    notes: Sequence["Strip"] = ()
    # Whether it runs across all the columns.
    spans: bool = False
    # Where it may go, out of the order of the text.
    moves: Literal["top", "bottom", "auto"] | None = None
    # Strips that go wherever it goes, from its top. A float's reach below it.
    parts: Sequence["Placed"] = ()
    # How far down the float that hangs from it reaches.
    hangs: float = 0
    # Whether it leaves room for the float above it.
    is_beside: bool = False


class Placed(NamedTuple):
    strip: Strip
    y: float
    x: float = 0


def stacked(strips: Sequence[Strip], y: float = 0) -> list[Placed]:
    placed = []
    for strip, gap in zip(strips, [0, *map(gap_between, strips, strips[1:])], strict=False):
        placed.append(Placed(strip, y + gap))
        y += gap + strip.height
    return placed


def bundled(parts: Sequence[Placed]) -> Strip:
    """One strip that no break can part."""
    height = max(y + strip.height for strip, y, _ in parts)
    return Strip(height, parts=parts, notes=notes_of(part.strip for part in parts))


def side_by_side(cells: Sequence[Sequence[Strip]]) -> Strip:
    """Pictures stand on one line, so that their captions start level. Panels hang from the top."""
    foot = max(cell[0].height for cell in cells)
    return bundled([part for cell in cells for part in stacked(cell, 0 if cell[0].panels else foot - cell[0].height)])


def notes_of(strips: Iterable[Strip]) -> list[Strip]:
    return [line for strip in strips for line in strip.notes]


def with_all_within(strips: Iterable[Strip]) -> Iterator[Strip]:
    """Each strip, its parts and its notes."""
    for strip in strips:
        yield strip
        yield from with_all_within([*(part.strip for part in strip.parts), *strip.notes])


def tag_all(strips: list[Strip], tag: Tag) -> list[Strip]:
    """Around the tags that they have."""
    for strip in strips:
        strip.tags = (tag, *strip.tags)
    return strips


def within_tags(items: Sequence[Item], tags: Sequence[Tag]) -> list[Item]:
    inside = list(items)
    for tag in reversed(tags) if inside else ():
        inside = [tagged(tag, inside)]
    return inside


def lowered(items: Sequence[Item], by: float) -> list[Item]:
    return [Group(Frame(0, 0, items), translate(0, by))] if by and items else list(items)


def spaced(strips: list[Strip], style: Style) -> list[Strip]:
    if strips:
        strips[0].before = max(strips[0].before, style.length("space_before"))
        strips[-1].after = max(strips[-1].after, style.length("space_after"))
    return strips


def gap_between(above: Strip, below: Strip) -> float:
    return max(above.after, below.before)


def total_height(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips) + sum(map(gap_between, strips, strips[1:]))


def centred(lines: Sequence[Strip], height: float) -> Strip:
    """The lines as one strip, in the middle of this height."""
    whole, y = Strip(height, tags=lines[0].tags, notes=notes_of(lines)), (height - total_height(lines)) / 2
    whole.drop = y + lines[0].drop
    for line in lines:
        whole.items += lowered(line.items, y)
        y += line.height
    return whole


def keep_together(strips: Sequence[Strip], cost: float = KEEP) -> None:
    for strip in strips[1:]:
        strip.cost_above += cost


def keep_whole(strips: Sequence[Strip], page_height: float, cost: float) -> None:
    """The cost is that for about half a page. The longer the whole, the more readily it is parted."""
    share = total_height(strips) / page_height
    costs = (SHORT, KEEP), (_ABOUT_HALF, cost), (1, cost / 3)
    keep_together(strips, next((own for below, own in costs if share < below), INSIDE_TEXT))


def avoid_stubs(strips: Sequence[Strip], least: float, cost: float) -> None:
    """Adds the cost to each break that would leave less than this height on either side."""
    above = list(accumulate(strip.height for strip in strips))
    for strip, height in zip(strips[1:], above, strict=False):
        if min(height, above[-1] - height) < least:
            strip.cost_above += cost


def on_panel(strips: list[Strip], panel: Panel) -> list[Strip]:
    top, _, bottom, _ = panel.style.padding
    if strips:
        strips[0].before = strips[-1].after = 0
    padded = [Strip(top, cost_below=NEVER), *strips, Strip(bottom, cost_above=NEVER)]
    for strip in padded:
        strip.panels = (panel, *strip.panels)
    return padded
