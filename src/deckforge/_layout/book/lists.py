"""Lists as strips: each entry's blocks, set in beside its bullet, number or box."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..._model.frame import Item, Shape, Tag, tagged
from ..._model.geometry import Rect, polyline, rectangle
from ..._model.paint import Stroke
from ..._model.source import Span
from ..._read.markdown.tree import Block, Inline, ListBlock
from .prose import ProseSetter
from .strips import (
    INSIDE_TEXT,
    KEEP,
    Column,
    Strip,
    avoid_stubs,
    keep_together,
    lowered,
    spaced,
    tag_all,
    total_height,
    within_tags,
)
from .styles import accent_on

_BULLETS = ("•", "–")
# Costs of ending a page, as in strips.py. A stub is a part of under so many lines.
_ABOVE_LIST = 12
_STUB, _STUB_LINES = 12, 2.5
# In ems.
_AFTER_MARKER = 0.45


def list_strips(
    block: ListBlock,
    column: Column,
    depth: int,
    prose: ProseSetter,
    set_blocks: Callable[[Sequence[Block], Column], list[Strip]],
) -> list[Strip]:
    style = prose.styles["list"]
    column = column.styled(style)
    indent, ink = list_indent(block, column, prose), column.style.color
    color = accent_on(column.ground, style.values.get("label_color", ink), ink)
    if icon := _icon(block, depth, block.span._replace(end=block.span.start), prose):
        [marker] = prose.block([icon], column.style, column.width).paragraphs
        indent = max(indent, (marker.unbroken().width + _AFTER_MARKER) * column.style.size)
    marker_style = column.style._replace(align="start" if block.numbers else "end", color=color)
    strips: list[Strip] = []
    for index, entry in enumerate(block.entries):
        # Under a float at the start, an entry's lines would widen to before its own marker.
        own = column.beside() if column.obstacle and column.obstacle.start else column
        lines = set_blocks(entry, own.inset(indent))
        if all(line.is_page_break for line in lines):
            lines.append(Strip(column.line_height))
        for line in lines if own.width < column.width else ():
            line.is_beside = True
        span = entry[0].span._replace(end=entry[-1].span.end) if entry else block.span
        place = own.clear().part(0, indent - _AFTER_MARKER * column.style.size)._replace(style=marker_style)
        label, drawn = _marker(block, index, depth, span._replace(end=span.start), place, prose)
        at, first = next((at, line) for at, line in enumerate(lines) if not line.is_page_break)
        opening = tagged(Tag("label", span, label), lowered(drawn, first.drop))
        # On a copy, or a table's header would repeat it.
        lines[at] = replace(first, items=[opening, *within_tags(first.items, first.tags)], tags=())
        tag_all(lines, prose.tag("entry", span, entry))
        for line in lines if block.is_tight else ():
            line.before, line.after = (min(space, style.length("gap")) for space in (line.before, line.after))
        # Neither the first entry nor the last is left alone on a page, if it is a single line.
        if len(lines) == 1 and len(block.entries) > 1:
            lines[0].cost_below += KEEP * (index == 0)
            lines[0].cost_above += KEEP * (index == len(block.entries) - 1)
        column = column.below(total_height(lines) + lines[-1].after)
        strips += lines
    keep_together(strips, INSIDE_TEXT)
    avoid_stubs(strips, _STUB_LINES * column.line_height, _STUB)
    if strips:
        strips[0].cost_above += _ABOVE_LIST
    return spaced(tag_all(strips, prose.tag("list", block.span, [block])), style)


def list_indent(block: ListBlock, column: Column, prose: ProseSetter) -> float:
    """Lists whose numbers have as many digits are set in alike, unless the font needs more."""
    labels = [label for index in range(len(block.entries)) if (label := block.label(index))]
    digits = max((len(label) - 1 for label in labels), default=0)
    # A rule's number has dots, which are narrow, and none at its end.
    usual = max((0.6 * len(one) - 0.3 * one.count(".") + 0.75 for one in block.numbers), default=0.6 * digits + 0.9)
    needed = prose.widest(labels or _BULLETS[:1], column.style, bold=True) + _AFTER_MARKER
    return max(prose.styles["list"].length("indent"), max(usual, needed) * column.style.size)


def _icon(block: ListBlock, depth: int, span: Span, prose: ProseSetter) -> Inline | None:
    """In place of an outermost list's bullets."""
    name = prose.styles["list"].values.get("icon", "none")
    return None if depth or block.ticks or block.label(0) or name == "none" else Inline("icon", name, span)


def _marker(
    block: ListBlock, index: int, depth: int, span: Span, place: Column, prose: ProseSetter
) -> tuple[str, list[Item]]:
    """As it is read, and as it is drawn."""
    if block.ticks:
        return "☐☒"[block.ticks[index]], _check_box(place, block.ticks[index])
    label = block.label(index)
    inline = _icon(block, depth, span, prose) or Inline("verbatim", label or _BULLETS[depth % 2], span, bold=True)
    return label or "•", prose.lines([inline], place, span)[0].items


def _check_box(place: Column, is_ticked: bool) -> list[Item]:
    """Drawn, since few fonts have one."""
    side, pen = 0.72 * place.style.size, Stroke(place.style.color, 0.07 * place.style.size, "round", "round")
    box = Rect(place.part(place.width - side, side).left, (place.line_height - side) / 2, side, side)
    tick = polyline([(box.x + x * side, box.y + y * side) for x, y in ((0.22, 0.52), (0.43, 0.75), (0.8, 0.25))])
    return [Shape(rectangle(box), None, pen), *([Shape(tick, None, pen)] if is_ticked else [])]
