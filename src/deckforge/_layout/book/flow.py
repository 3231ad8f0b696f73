"""Turns a rulebook's blocks into strips."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from ..._model.diagnostic import Fault, quote, suggest
from ..._model.document import PrintedCard
from ..._model.frame import Anchor, Tag
from ..._model.source import Text
from ..._read.markdown import tree
from ..._read.markdown.tree import Block, Inline
from ..._text.style import REGULAR
from ..art import Artwork
from . import generated
from .anatomy import anatomy_strips
from .asides import callout_label, definition_strips
from .codes import code_strips
from .components import component_strips
from .figures import card_strips, drawing_strips, picture_strips
from .headings import contents_strips, section_strips
from .index import index_entries, index_strips
from .lists import list_strips
from .measure import Measurer
from .placer import Placer
from .prose import ProseSetter
from .rows import row_strips
from .strips import (
    INSIDE_BOX,
    KEEP,
    NEVER,
    TALLEST_WHOLE,
    Column,
    Panel,
    Strip,
    avoid_stubs,
    centred,
    keep_together,
    keep_whole,
    on_panel,
    spaced,
    tag_all,
    total_height,
)
from .styles import CALLOUTS, Style
from .symbol_legend import symbol_table
from .tables import table_strips
from .text import BookText

# More costs of ending a page, as in strips.py. A stub is a part of under so many lines, label or heading included.
_INSIDE_SECTION = 3
_SECTION_STUB, _SECTION_STUB_LINES = 20, 3.5
_BOX_STUB, _BOX_STUB_LINES = 300, 4.5
_AFTER_COLON = 300
# In ems: about a space.
_BESIDE_PICTURE = 0.3
# In characters, as in Markdown.
_TAB = 4


class Flow:
    def __init__(
        self,
        prose: ProseSetter,
        text: BookText,
        decks: Mapping[str, Sequence[PrintedCard]],
        page_height: float,
    ) -> None:
        self._prose = prose
        self._styles = prose.styles
        self._context = prose.context
        self._text = text
        self._sections = text.sections
        self._decks = decks
        self._page_height = page_height
        self._measurer = Measurer(prose, decks, page_height)
        self._anchored = {section.anchor for section in text.sections.values()}
        # Anchors that wait for something to be printed.
        self._waiting: list[str] = []

    def strips(
        self, blocks: Sequence[Block], column: Column, depth: int = 0, wide: Column | None = None
    ) -> list[Strip]:
        """`wide` runs across all the columns of the page. Blocks within another have none."""
        set_block = partial(self._block, depth=depth)
        placer = Placer(blocks, column, wide, set_block, self._measurer, self._prose, self._sections, self._page_height)
        sections: list[list[Strip]] = [[]]
        for index, block in enumerate(blocks):
            if isinstance(block, tree.Heading):
                sections.append([])
            with self._context.report.catching(block.span):
                self._waiting += [inline.text for inline in tree.own_inlines(block) if inline.kind == "anchor"]
                own = placer.strips(index)
                self._anchor_within(block, own, column)
                self._anchor(own, column)
                sections[-1] += own
        self._anchor([strip for section in sections for strip in section][::-1], column)
        for section in sections:
            keep_together(section, _INSIDE_SECTION)
            avoid_stubs(section, _SECTION_STUB_LINES * column.line_height, _SECTION_STUB)
        return placer.finished([strip for section in sections for strip in section])

    def _anchor(self, strips: Sequence[Strip], column: Column) -> None:
        if first := next((strip for strip in strips if strip.height), None):
            names = [name for name in dict.fromkeys(self._waiting) if name not in self._anchored]
            first.items += [Anchor(name, column.left, -column.style.size) for name in names]
            self._anchored.update(names)
            self._waiting.clear()

    def _anchor_within(self, block: Block, strips: Sequence[Strip], column: Column) -> None:
        """An id in a table goes to its own row, and one in a term or a row of figures to their start."""
        if isinstance(block, tree.Definition | tree.Division):
            inlines = (inline for one in tree.nested([block]) for inline in tree.own_inlines(one))
            self._waiting += [inline.text for inline in inlines if inline.kind == "anchor"]
        for inline in tree.own_inlines(block) if isinstance(block, tree.Table) else ():
            if inline.kind == "anchor" and inline.text not in self._anchored:
                rows = ((strip, tag.source) for strip in strips for tag in strip.tags if tag.role == "row")
                if row := next((strip for strip, at in rows if at and at.end > inline.span.start), None):
                    row.items.append(Anchor(inline.text, column.left, 0))
                    self._anchored.add(inline.text)

    def _block(self, block: Block, column: Column, depth: int) -> list[Strip]:
        match block:
            case tree.Heading():
                return section_strips(self._sections[block.span], column, self._prose)
            case tree.Prose():
                if all(inline.kind == "anchor" for inline in block.inlines):
                    return []
                lines = self._paragraph(block, column.aligned(block.align))
                tag_all(lines, self._prose.tag("paragraph", block.span, [block]))
                # A line that introduces a list or table stays with it.
                lines[-1].cost_below += _AFTER_COLON * (block.is_lead or block.inlines[-1].text.endswith((":", "：")))
                return spaced(lines, self._styles["body"])
            case tree.ListBlock():
                return self._list(block, column, depth)
            case tree.Table():
                rows = table_strips(block, column, self._prose, self._page_height)
                return tag_all(rows, self._prose.tag("table", block.span, [block]))
            case tree.Quote():
                return tag_all(self._quote(block, column, depth), self._prose.tag("quote", block.span, [block]))
            case tree.Division(is_row=True):
                set_block = partial(self._block, depth=depth)
                return row_strips(block.blocks, column, set_block, self._measurer, self._prose, self._page_height)
            case tree.Division():
                return self.strips(block.blocks, column, depth)
            case tree.Definition():
                return definition_strips(block, column, self._prose, self.strips)
            case tree.Footnote():
                return []
            case tree.Code():
                return tag_all(self._code(block, column), Tag("code", block.span, block.text))
            case tree.PageBreak():
                return [Strip(0, is_page_break=True)]
            case tree.Rule():
                style = self._styles["rule"]
                return spaced([Strip(1, [column.rule(0, style.values.get("line"))], cost_above=KEEP)], style)
            case tree.Figure():
                return picture_strips(block, column, self._prose, self._page_height)
            case tree.Generated():
                return self._generated(block, column)

    def _paragraph(self, block: tree.Prose, column: Column) -> list[Strip]:
        """After a tall picture at its start, as in a list of components, all its lines stand beside the picture."""
        prose, (first, *rest), size = self._prose, block.inlines, column.style.size
        lines = prose.lines(block.inlines, column, block.span)
        is_wrapped = len(lines) > 1 and lines[0].drop and not block.align
        if not is_wrapped or first.size is None or any(inline.size is not None for inline in rest):
            return lines
        picture = prose.block([first], column.style._replace(align="start"), column.width)
        width = (picture.paragraphs[0].unbroken().width + _BESIDE_PICTURE) * size
        if width > column.width / 2:
            return lines
        words = [rest[0]._replace(text=rest[0].text.lstrip()), *rest[1:]]
        sides = prose.set(picture, column, block.span), prose.lines(words, column.inset(width), block.span)
        if (height := max(map(total_height, sides))) > TALLEST_WHOLE * self._page_height:
            return lines
        left, right = (centred(side, height) for side in sides)
        return [replace(left, items=[*left.items, *right.items], notes=right.notes)]

    def _list(self, block: tree.ListBlock, column: Column, depth: int) -> list[Strip]:
        return list_strips(block, column, depth, self._prose, partial(self.strips, depth=depth + 1))

    def _code(self, block: tree.Code, column: Column) -> list[Strip]:
        style = self._styles["code_block"]
        inner = _inside(column, style)
        text = inner.style._replace(rtl=False, hyphenate=False, align="start")
        # A quotation's italic is not meant for a font that has none.
        if text.italic and "italic" not in style.values and self._context.fonts.lacks(text.font, REGULAR, True):
            text = text._replace(italic=False)
        code = Inline("verbatim", block.text.expandtabs(_TAB), block.span)
        lines = self._prose.lines([code], inner._replace(style=text), block.span)
        return self._boxed(lines, column, style)

    def _quote(self, block: tree.Quote, column: Column, depth: int) -> list[Strip]:
        kind = block.callout
        if kind is not None and kind not in CALLOUTS:
            hint = suggest(kind.upper(), [name.upper() for name in CALLOUTS])
            self._context.report.fault(
                Fault("unknown-name", f"there is no callout {quote(kind.upper())}", hint), kind.span
            )
            kind = None
        style = self._styles[kind or "quote"]
        inner = _inside(column, style)
        label = self._label(kind, style, inner) if kind else []
        return self._boxed([*label, *self.strips(block.blocks, inner, depth)], column, style)

    def _label(self, kind: Text, style: Style, column: Column) -> list[Strip]:
        look = self._styles["callout_label"]
        text = look.text(column.style)
        text = text._replace(color=style.values.get("label_color", text.color))
        lines = self._prose.lines(callout_label(kind, self._prose), column._replace(style=text), kind.span)
        lines[-1].cost_below += NEVER
        return spaced(tag_all(lines, Tag("paragraph", kind.span, self._context.string("callouts", kind))), look)

    def _boxed(self, inside: list[Strip], column: Column, style: Style) -> list[Strip]:
        strips = on_panel(inside, Panel(column, style, style.values.get("line")))
        keep_whole(strips, self._page_height, INSIDE_BOX)
        avoid_stubs(strips, _BOX_STUB_LINES * column.line_height + style.padding[0], _BOX_STUB)
        return spaced(strips, style)

    def _generated(self, block: tree.Generated, column: Column) -> list[Strip]:
        context, span = self._context, block.span
        options = generated.read_options(block, context)
        if options is None:
            return []
        if options["show"] == "page-break":
            return [Strip(0, is_page_break=True)]
        if options["show"] == "contents":
            return contents_strips(list(self._sections.values()), options.get("depth", 2), span, column, self._prose)
        if options.get("cards") is not None:
            decks = generated.shown_components(options["cards"], span, self._decks, context)
            return component_strips(
                decks, options.get("face", "front"), options.get("width"), span, column, self._prose
            )
        if options["show"] == "components":
            return self._list(generated.components(span, context), column, 0)
        if options["show"] == "index":
            entries = index_entries(self._text.with_notes, self._prose)
            return index_strips(entries, span, column, self._prose, self._page_height)
        if options["show"] == "symbols":
            return self._block(symbol_table(options.get("labels", {}), span, context), column, 0)
        if options["show"] == "ranks":
            table = generated.rank_table(span, context)
            return self._block(table, column, 0) if table else []
        caption, alt = generated.markdown(options.get("caption"), context), str(options.get("alt", ""))
        if options.get("labels") and (shown := generated.shown_cards(options, self._decks, context)):
            labels, width = generated.labels(options, context), options.get("width")
            return anatomy_strips(shown, labels, width, caption, span, column, self._prose, self._page_height, alt)
        if options["show"] in ("qr", "ean"):
            return code_strips(options, caption, span, column, self._prose, self._page_height)
        if options["show"] == "layout":
            frame = generated.shown_layout(options["layout"], context)
            figure = tree.Figure("", caption, options.get("width"), span, alt=alt)
            return drawing_strips(Artwork(frame, None), figure, column, self._prose, self._page_height) if frame else []
        faces = generated.shown_cards(options, self._decks, context)
        if not faces:
            return []
        return card_strips(faces, options.get("width"), caption, span, column, self._prose, self._page_height, alt)


def _inside(column: Column, style: Style) -> Column:
    _, end, _, start = style.padding
    return column.styled(style).inset(start, end)
