"""Tables as strips. A row is cut into lines too, so that one taller than a page flows on."""

import math
from collections.abc import Sequence
from itertools import accumulate, zip_longest

from ..._model.frame import Tag
from ..._read.markdown.tree import Table
from .prose import ProseSetter, hold_lines
from .sources import SourcedBlock
from .strips import (
    INSIDE_BOX,
    INSIDE_TABLE,
    KEEP,
    NEVER,
    SHORT,
    TALLEST_WHOLE,
    Column,
    Panel,
    Strip,
    centred,
    keep_whole,
    notes_of,
    on_panel,
    spaced,
    tag_all,
    total_height,
    within_tags,
)
from .styles import Style


def table_strips(table: Table, column: Column, prose: ProseSetter, page_height: float) -> list[Strip]:
    style = prose.styles["table"]
    column = column.styled(style)
    _, end, _, start = style.padding
    looks = [_look(index, prose) for index in range(len(table.rows))]
    cells, widths = _fit(table, looks, column, prose, column.width - len(table.aligns) * (start + end))
    offsets = list(accumulate((width + start + end for width in widths), initial=start))

    def place(row: int, first: int) -> Column:
        covered = widths[first : first + table.wide_cells.get((row, first), 1)]
        return column.part(offsets[first], sum(covered) + (len(covered) - 1) * (start + end))

    rows = []
    for index, (blocks, written, look) in enumerate(zip(cells, table.rows, looks, strict=True)):
        words = [prose.words(cell.inlines) for cell in written]
        level, lines = int(index == 0), []
        for at, cell in enumerate(written):
            covered = range(at, min(at + table.wide_cells.get((index, at), 1), len(widths)))
            tag = Tag("cell", cell.span, words[at], level=level, columns=covered)
            lines.append(tag_all(prose.set(blocks[at], place(index, at), cell.span), tag))
        own = Style({"padding": style.padding, "line": style.values.get("line"), **look.values})
        row = _row(lines, column, own, page_height)
        span = written[0].span._replace(end=max(cell.span.end for cell in written))
        tag_all(row, Tag("row", span, " ".join(words), level=level, columns=range(len(widths))))
        keep_whole(row, page_height, INSIDE_BOX)
        rows.append(row)
    # Markdown has no table without a header, so people write an empty one.
    header, body = (rows[0] if any(block.text.strip() for block in cells[0]) else []), rows[1:]
    if header and body:
        header[-1].cost_below += NEVER
    if len(body) > 1:
        body[0][-1].cost_below += KEEP
        body[-1][0].cost_above += KEEP
    strips = [*header, *(strip for row in body for strip in row)]
    if total_height(header) < SHORT * page_height:
        for strip in strips[len(header) :]:
            strip.header = header
    keep_whole(strips, page_height, INSIDE_TABLE)
    return spaced(strips, style)


def least_table_width(table: Table, column: Column, prose: ProseSetter) -> float:
    """In which no word is hyphenated."""
    style = prose.styles["table"]
    text = column.styled(style).unhyphenated().style
    cells = [
        [prose.block(cell.inlines, _look(index, prose).text(text), column.width / len(row)) for cell in row]
        for index, row in enumerate(table.rows)
    ]
    return sum(_column_widths(table, cells, narrowest=True)) + len(table.aligns) * sum(style.padding[1::2]) + 0.01


def _look(row: int, prose: ProseSetter) -> Style:
    return Style({}) if row % 2 else prose.styles["table_stripe" if row else "table_header"]


def _fit(
    table: Table, looks: Sequence[Style], column: Column, prose: ProseSetter, room: float
) -> tuple[list[list[SourcedBlock]], list[float]]:
    """The cells and each column's width. A table that is too wide is hyphenated, and if that fails, made smaller."""
    style = column.style

    def blocks(factor: float, hyphenate: bool, for_pictures: float) -> list[list[SourcedBlock]]:
        rows = []
        for row, look in zip(table.rows, looks, strict=True):
            own, ground = look.text(style), column.styled(look).ground
            own = own._replace(size=own.size * factor, hyphenate=hyphenate)
            aligned = zip(row, table.aligns, strict=True)
            rows.append(
                [
                    prose.block(cell.inlines, own._replace(align=cell.align or align), for_pictures, ground)
                    for cell, align in aligned
                ]
            )
        return rows

    # Pictures that do not fit at their own sizes are kept to an even share of the width.
    share = max(room / len(table.aligns) - 0.02, 1)
    sizes = [inline.size for row in table.rows for cell in row for inline in cell.inlines if inline.size is not None]
    all_are_fixed = bool(sizes) and all(any(size) and "%" not in (size.width or "") for size in sizes)
    for for_pictures in [room, share] if all_are_fixed else [share]:
        cells = blocks(1, False, for_pictures)
        words = _column_widths(table, cells, narrowest=True)
        if sum(words) <= room:
            return cells, _share(words, _column_widths(table, cells, narrowest=False), room)
    syllables = _column_widths(table, blocks(1, style.hyphenate, share), narrowest=True)
    factor = min(max(math.floor(room / sum(syllables) * 100) / 100, style.smallest / style.size), 1)
    least, most = ([width * factor for width in widths] for widths in (syllables, words))
    return blocks(factor, style.hyphenate, share * factor), _share(least, most, room)


def _column_widths(table: Table, cells: Sequence[Sequence[SourcedBlock]], narrowest: bool) -> list[float]:
    """A cell across several columns asks an equal part of each."""
    widths = [0.0] * len(table.aligns)
    for row, blocks in enumerate(cells):
        for first, block in enumerate(blocks):
            ems = max(one.longest_word() if narrowest else one.unbroken().width for one in block.paragraphs)
            across = table.wide_cells.get((row, first), 1)
            for column in range(first, first + across):
                widths[column] = max(widths[column], ems * block.style.size / across + 0.01)
    return widths


def _share(least: Sequence[float], most: Sequence[float], room: float) -> list[float]:
    if sum(most) <= room:
        return [width + (room - sum(most)) / len(most) for width in most]
    if sum(least) >= room:
        return [width * max(room, 1) / sum(least) for width in least]
    # A column that needs less than an even share never wraps, if the others can spare it.
    settled = [high if high <= room / len(most) else low for low, high in zip(least, most, strict=True)]
    least = settled if sum(settled) < room else least
    stretch = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * stretch for low, high in zip(least, most, strict=True)]


def _row(cells: Sequence[Sequence[Strip]], column: Column, look: Style, page_height: float) -> list[Strip]:
    tallest = max(map(total_height, cells))
    if any(line.drop for cell in cells for line in cell) and tallest < TALLEST_WHOLE * page_height:
        # Beside a picture, the cells' lines are not level with each other.
        cells = [[centred(cell, tallest)] for cell in cells]
    lines = []
    for side_by_side in zip_longest(*cells):
        present = [line for line in side_by_side if line]
        items = [item for line in present for item in within_tags(line.items, line.tags)]
        lines.append(Strip(max(line.height for line in present), items, notes=notes_of(present)))
    hold_lines(lines)
    row = on_panel(lines, Panel(column, look))
    if line := look.values["line"]:
        row[-1].items.append(column.rule(row[-1].height - line.width / 2, line))
    return row
