"""HTML's blocks as our own. Tags and Markdown's blocks come in one row; they are nested, and then each is converted."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from ..._model.diagnostic import Fault, Report
from ..._model.source import Span, Text
from ..limits import MAX_NESTING
from .inline import as_term, first_number, numerals_of
from .looks import look_of
from .places import place_of
from .tags import HEADINGS, Tag
from .tree import (
    Block,
    Code,
    Definition,
    Division,
    Figure,
    Footnote,
    Generated,
    Heading,
    Inline,
    ListBlock,
    PageBreak,
    PictureSize,
    Place,
    Prose,
    Quote,
    Rule,
    Table,
)

_EMPTY = ("hr", "col")
_ROW_GROUPS = ("thead", "tbody", "tfoot")
# For a tag, the open ones that it ends.
_ENDS = {
    "li": ("li",),
    **dict.fromkeys(("dt", "dd"), ("dt", "dd")),
    **dict.fromkeys(("td", "th"), ("td", "th")),
    "tr": ("td", "th", "tr", "colgroup", "caption"),
    **dict.fromkeys(_ROW_GROUPS, ("td", "th", "tr", "colgroup", "caption", *_ROW_GROUPS)),
}
_MUST_CLOSE = ("table", "ul", "ol", "blockquote", "figure", "summary", "figcaption", *HEADINGS)
_CALLOUTS = ("tip", "important", "note", "warning", "caution", "example", "ruling")
_ID = re.compile(r" ?\{#([^\s{}]+)\}")
MAX_TABLE_COLUMNS = 50


class _Element(NamedTuple):
    tag: Tag
    children: list["_Element | Block"]
    # The closing tag, once it is met.
    closed_by: list[Tag]

    @property
    def span(self) -> Span:
        ends = [part.span.end for part in (self.tag, *self.children[-1:], *self.closed_by)]
        return self.tag.span._replace(end=max(ends))


def fold(parts: Sequence[Tag | Block], report: Report) -> list[Block]:
    # Footnotes keep out of the elements, which may be flattened to a line.
    notes = [part for part in parts if isinstance(part, Footnote)] if any(isinstance(one, Tag) for one in parts) else []
    blocks = _Converter(report).blocks(_nest(part for part in parts if not (notes and isinstance(part, Footnote))))
    for note in notes:
        after = next((at for at, block in enumerate(blocks) if block.span.start > note.span.start), len(blocks))
        blocks.insert(after, note)
    return blocks


def _nest(parts: Iterable[Tag | Block]) -> list[_Element | Block]:
    top: list[_Element | Block] = []
    stack: list[_Element] = []
    for part in parts:
        if not isinstance(part, Tag):
            (stack[-1].children if stack else top).append(part)
        elif part.is_closing:
            if depths := [depth for depth, element in enumerate(stack) if element.tag.name == part.name]:
                stack[depths[-1]].closed_by.append(part)
                del stack[depths[-1] :]
        else:
            while stack and stack[-1].tag.name in ("p", *_ENDS.get(part.name, ())):
                stack.pop()
            if len(stack) >= MAX_NESTING:
                raise Fault("limit", f"this is nested over {MAX_NESTING} deep", "close the tags above it", part.span)
            element = _Element(part, [], [])
            (stack[-1].children if stack else top).append(element)
            if part.name not in _EMPTY and not part.closes_itself:
                stack.append(element)
    return top


class _Converter:
    def __init__(self, report: Report) -> None:
        self._report = report

    def blocks(self, parts: Sequence[_Element | Block]) -> list[Block]:
        return [block for part in parts for block in (self._element(part) if isinstance(part, _Element) else [part])]

    def _warn(self, message: str, span: Span, hint: str) -> None:
        self._report.warning("unsupported-html", message, span, hint)

    def _element(self, element: _Element) -> list[Block]:
        tag = element.tag
        if tag.is_hidden:
            self._warn("this is hidden on a web page, but is printed", tag.span, "remove it, or put it in a comment")
        changes_all = tag.name in _MUST_CLOSE or (tag.name in ("div", "center") and (tag.align or _callout(tag)))
        if changes_all and not (element.closed_by or tag.closes_itself):
            self._warn(f"this <{tag.name}> is never closed", tag.span, f"end it with </{tag.name}>")
        blocks = self._content(element)
        place = place_of(tag, self._report)
        if place.floats:
            # Its side is not that of the text within it.
            tag = tag._replace(attributes={key: value for key, value in tag.attributes.items() if key != "float"})
        if tag.anchor and tag.name not in HEADINGS:
            blocks.insert(0, Prose([Inline("anchor", tag.anchor, tag.span)], tag.span))
        before, after = ([PageBreak(tag.span)] * tag.breaks_page(side) for side in ("before", "after"))
        return [*before, *_placed([_styled(block, tag) for block in blocks], element, place), *after]

    def _content(self, element: _Element) -> list[Block]:
        tag, span = element.tag, element.span
        if tag.name == "table":
            return self._table(element)
        if tag.name in ("ul", "ol"):
            return self._list(element)
        if tag.name == "figure":
            return self._figure(element)
        blocks = self.blocks(element.children)
        if tag.name == "hr":
            return [] if tag.breaks_page("before") or tag.breaks_page("after") else [Rule(span)]
        if tag.name in HEADINGS or ("title" in tag.classes and _opens_the_file(tag) and _is_one_paragraph(blocks)):
            inlines = self._flat(blocks)
            level, is_title = (int(tag.name[1]), False) if tag.name in HEADINGS else (1, True)
            inlines, name = _named(inlines, tag.anchor)
            return [Heading(level, inlines, name, span, None, is_title)] if inlines else []
        if tag.name in ("dt", "summary", "caption"):
            inlines = as_term(self._flat(blocks), span) if tag.name == "dt" else self._flat(blocks)
            return [Prose(_bold(inlines), span, is_lead=True)] if inlines else []
        if tag.name == "li":
            return [ListBlock(None, [blocks], True, span)]
        if tag.name == "blockquote" or (blocks and _callout(tag)):
            return [Quote(_callout(tag), blocks, span)]
        return blocks

    def _list(self, element: _Element) -> list[Block]:
        tag = element.tag
        entries: list[list[Block]] = []
        opening: list[Block] = []
        for child in element.children:
            if isinstance(child, _Element) and child.tag.name == "li":
                if "value" in child.tag.attributes:
                    self._warn("an entry's own number is ignored", child.tag.span, "start a new <ol start=…> here")
                entries.append(self._unwrapped(child))
            else:
                (entries[-1] if entries else opening).extend(self.blocks([child]))
        if "reversed" in tag.attributes:
            self._warn("this list is numbered upwards, though reversed", tag.span, "write the numbers in a table")
        numerals = numerals_of(tag)
        return [*opening, ListBlock(first_number(tag), entries, True, element.span, numerals)] if entries else opening

    def _unwrapped(self, element: _Element) -> list[Block]:
        """The blocks of an entry or a cell."""
        return self._element(element._replace(tag=element.tag._replace(name="p")))

    def _figure(self, element: _Element) -> list[Block]:
        captions = [child for child in element.children if _is(child, "figcaption")]
        blocks = self.blocks([child for child in element.children if not _is(child, "figcaption")])
        caption = self._flat(self.blocks(captions))
        if caption and blocks and isinstance(last := blocks[-1], Figure):
            return [*blocks[:-1], last._replace(caption=caption)]
        return [*blocks, Prose(caption, element.span, "center")] if caption else blocks

    def _table(self, element: _Element) -> list[Block]:
        above: list[Block] = []
        written = [row for row in self._rows(element, above) if row]
        cells: dict[tuple[int, int], Prose] = {}
        wide: dict[tuple[int, int], int] = {}
        has_header = bool(written) and all(cell.tag.name == "th" for cell in written[0] if cell.children)
        has_header = has_header and any(cell.children for cell in written[0])
        for row, own in enumerate(written, 0 if has_header else 1):
            columns = (column for column in count() if (row, column) not in cells)
            for cell, column in zip(own, columns, strict=False):
                blocks = self._unwrapped(cell)
                inlines = self._flat(blocks)
                across, down = (_extent(cell.tag.get(key)) for key in ("colspan", "rowspan"))
                if column + across > MAX_TABLE_COLUMNS:
                    raise Fault("limit", f"this table has over {MAX_TABLE_COLUMNS} columns", "split it", cell.span)
                for covered in ((row + y, column + x) for y in range(down) for x in range(across)):
                    cells.setdefault(covered, Prose([], cell.span))
                align = next((block.align for block in blocks if isinstance(block, Prose | Figure)), None)
                cells[row, column] = Prose(
                    _bold(inlines) if row and cell.tag.name == "th" else inlines, cell.span, align
                )
                if across > 1:
                    wide[row, column] = across
        if not cells:
            return above
        width, span = max(column for _, column in cells) + 1, element.span
        rows = [
            [cells.get((row, column), Prose([], span)) for column in range(width)]
            for row in range(len(written) + (not has_header))
        ]
        return [*above, Table(rows, ["start"] * width, span, wide)]

    def _rows(self, element: _Element, above: list[Block]) -> Iterator[list[_Element]]:
        """Adds to `above` what is in no cell, such as the caption."""
        cells: list[_Element] = []
        for child in element.children:
            if isinstance(child, _Element) and child.tag.name in ("td", "th"):
                cells.append(child._replace(tag=_inheriting(child.tag, element.tag)))
            elif isinstance(child, _Element) and child.tag.name in ("tr", *_ROW_GROUPS):
                yield cells
                cells = []
                yield from self._rows(child, above)
            else:
                above += self.blocks([child])
        yield cells

    def _flat(self, blocks: Sequence[Block]) -> list[Inline]:
        """For a cell or a heading, which holds only lines."""
        inlines: list[Inline] = []
        for line in filter(None, self._lines(blocks)):
            if all(any(inline.kind != "anchor" for inline in part) for part in (inlines, line)):
                inlines.append(Inline("text", "\n", line[0].span))
            inlines += line
        return inlines

    def _lines(self, blocks: Sequence[Block]) -> Iterator[Sequence[Inline]]:
        for block in blocks:
            match block:
                case Prose():
                    yield block.inlines
                case Heading():
                    yield [*([Inline("anchor", block.id, block.span)] if block.id else []), *_bold(block.inlines)]
                case Figure():
                    size = PictureSize(block.width, block.height)
                    yield [Inline("picture", block.path, block.span, size=size, alt=block.alt)]
                    yield block.caption
                case Code():
                    yield [Inline("code", block.text, block.span)]
                case Quote() | Division():
                    yield from self._lines(block.blocks)
                case Definition():
                    yield _bold(block.term.inlines)
                    yield from self._lines(block.blocks)
                case ListBlock():
                    for index, entry in enumerate(block.entries):
                        yield [Inline("text", f"{block.label(index) or '•'} ", block.span), *self._flat(entry)]
                case Table():
                    for row in block.rows:
                        yield [
                            one
                            for cell in row
                            if cell.inlines
                            for one in (*cell.inlines, Inline("text", " ", cell.span))
                        ]
                case Generated():
                    message = "a deckforge block cannot stand in a table's cell or a heading"
                    self._report.error("unsupported-html", message, block.span, "move it out")


def _placed(blocks: list[Block], element: _Element, place: Place) -> list[Block]:
    tag, shown = element.tag, [block for block in blocks if not _is_anchor(block)]
    anchors = [block for block in blocks if _is_anchor(block)]
    is_row = "row" in tag.classes or (tag.get("display") == "flex" and tag.get("flex-direction") in ("", "row"))
    if is_row and len(shown) > 1 and all(isinstance(block, Figure | Generated | Quote) for block in shown):
        return [*anchors, Division(shown, element.span, place, is_row=True)]
    if place == Place() or not shown:
        return blocks
    only = shown[0] if len(shown) == 1 else None
    if isinstance(only, Heading | Table | Quote) or (isinstance(only, Figure) and not place.width):
        return [*anchors, only._replace(place=place._replace(floats=None) if isinstance(only, Heading) else place)]
    # Sections are found by their headings, which so must stay in the open.
    if not place.floats and any(isinstance(block, Heading) for block in shown):
        return [one for block in blocks for one in _placed([block], element, place)]
    return [*anchors, Division(shown, element.span, place)]


def _is(part: _Element | Block, name: str) -> bool:
    return isinstance(part, _Element) and part.tag.name == name


def _named(inlines: Sequence[Inline], name: str) -> tuple[list[Inline], str | None]:
    """A heading's words, and its id: the tag's own, or an {#id} within it or after it."""
    words = []
    for inline in inlines:
        if not name and inline.kind == "anchor" and inline is inlines[-1]:
            name = inline.text
        elif not name and inline.kind == "text" and (found := _ID.search(inline.text)):
            name = found[1]
            words.append(inline._replace(text=_ID.sub("", inline.text)))
        else:
            words.append(inline)
    return words, name or None


def _is_one_paragraph(blocks: Sequence[Block]) -> bool:
    shown = [block for block in blocks if not _is_anchor(block)]
    return len(shown) == 1 and isinstance(shown[0], Prose)


def _is_anchor(block: Block) -> bool:
    return isinstance(block, Prose) and all(inline.kind == "anchor" for inline in block.inlines)


def _opens_the_file(tag: Tag) -> bool:
    return not tag.span.source.text[: tag.span.start].rpartition("---")[2].strip()


def _callout(tag: Tag) -> Text | None:
    names = [name for name in tag.classes if name in _CALLOUTS and tag.name in ("div", "aside", "blockquote")]
    return Text.at(names[0], tag.span) if names else None


def _extent(written: str) -> int:
    return min(max(int(written[:9]), 1), MAX_TABLE_COLUMNS) if written.isdecimal() else 1


def _inheriting(cell: Tag, row: Tag) -> Tag:
    is_aligned = row.name == "tr" and row.align and not cell.align
    return cell._replace(attributes={**cell.attributes, "align": row.align or ""}) if is_aligned else cell


def _bold(inlines: Sequence[Inline]) -> list[Inline]:
    return [inline._replace(bold=True) for inline in inlines]


def _styled(block: Block, tag: Tag) -> Block:
    """With the alignment, colour and weight of the tag around it, where it has none of its own."""
    if isinstance(block, Prose | Heading) and (look := look_of(tag)):
        block = block._replace(inlines=[one.within(look) for one in block.inlines])
    if isinstance(block, Prose | Heading | Figure) and tag.align and not block.align:
        return block._replace(align=tag.align)
    return block
