"""How wide a block would like to be, and the least width that it can be set in."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..._model.document import PrintedCard
from ..._model.source import Entries, Span, Text
from ..._model.units import MM
from ..._read.markdown import tree
from ..._read.markdown.tree import Block, Inline
from ..pictures import picture_length
from . import generated
from .codes import shown_code
from .figures import card_scale, drawing_scale, load_picture
from .headings import heading_style
from .lists import list_indent
from .prose import ProseSetter
from .strips import Column
from .tables import least_table_width

# Of the column, for a block that has no width of its own.
_USUAL_SHARE = 0.4
# Cards that float stand side by side in up to this share of the column, and then in rows.
_WIDEST_CARDS = 0.6
_LEAST_CAPTION = 22 * MM
# In ems: more than a definition's indent takes.
_INDENT = 3


class Sized(NamedTuple):
    """A block whose percentages have become lengths, so that it keeps its size in a column of this width."""

    block: Block
    width: float


class Measurer:
    def __init__(self, prose: ProseSetter, decks: Mapping[str, Sequence[PrintedCard]], page_height: float) -> None:
        self._prose = prose
        self._decks = decks
        self._page_height = page_height

    def sized(self, block: Block, column: Column, width: Text | None = None) -> Sized:
        """`width` is for a block that has no size of its own."""
        if isinstance(block, tree.Figure):
            artwork = load_picture(block, column, self._prose)
            own = artwork.frame.width * drawing_scale(artwork, block, column, self._page_height)
            block = block._replace(width=points(own, block.span), height=None, align=None)
            return Sized(block, self._with_caption(own, block.caption, column))
        if isinstance(block, tree.Generated):
            return self._generated(block, column)
        return Sized(block, min(max(self._share(width, column), self.least(block, column)), column.width))

    def _share(self, width: Text | None, column: Column) -> float:
        return picture_length(width, column.width, column.style.size) if width else _USUAL_SHARE * column.width

    def _generated(self, block: tree.Generated, column: Column) -> Sized:
        context = self._prose.context
        options = generated.read_options(block, context) or {}
        width = own = min(self._share(options.get("width"), column), column.width)
        if options.get("show") in ("qr", "ean") and "width" not in options:
            width = min(shown_code(options, context).usual_width, column.width)
        is_cards = options.get("show") == "card" and not options.get("labels")
        if is_cards and (faces := generated.shown_cards(options, self._decks, context)):
            size, gap = faces[0].frame.size, self._prose.styles["figure"].length("gap")
            own = size.width * card_scale(size, options.get("width"), column, self._page_height)
            count = min(max(int((_WIDEST_CARDS * column.width + gap) / (own + gap)), 1), len(faces))
            width = count * (own + gap) - gap + 0.01
        if isinstance(node := block.node, Entries) and (is_cards or "width" in options):
            others = {key: value for key, value in node.items() if key.casefold() != "width"}
            if options["show"] != "components":
                others[Text.at("width", node.span)] = points(own, node.span)
            block = block._replace(node=Entries.at(others, node.span))
        return Sized(block, self._with_caption(width, generated.markdown(options.get("caption"), context), column))

    def _with_caption(self, width: float, caption: Sequence[Inline], column: Column) -> float:
        if not caption:
            return width
        word = self._longest_word(caption, column.styled(self._prose.styles["caption"]).unhyphenated())
        return min(max(width, word, _LEAST_CAPTION), column.width)

    def rough_height(self, block: Block, column: Column) -> float:
        """Of its lines alone, as if they had the whole column. It can be asked before the block is set."""
        lines = 0
        for one in tree.nested([block]):
            if isinstance(one, tree.Prose):
                text = self._prose.block(one.inlines, column.style, column.width)
                lines += len(text.set(column.width / column.style.size).lines)
            lines += len(one.rows) if isinstance(one, tree.Table) else 0
        return lines * column.line_height

    def least(self, block: Block, column: Column) -> float:
        """Of its text. Pictures shrink to fit."""
        styles = self._prose.styles
        match block:
            case tree.Prose():
                return self._longest_word(block.inlines, column)
            case tree.Heading():
                style = styles[heading_style(block.level)]
                word = self._longest_word(block.inlines, column.styled(style).unhyphenated())
                return word + sum(style.padding[1::2])
            case tree.Code():
                style = styles["code_block"]
                code = [Inline("verbatim", block.text, block.span)]
                return self._longest_word(code, column.styled(style).unhyphenated()) + sum(style.padding[1::2])
            case tree.Table():
                return least_table_width(block, column, self._prose)
            case tree.ListBlock():
                column = column.styled(styles["list"])
                indent = list_indent(block, column, self._prose)
                return indent + self._widest([one for entry in block.entries for one in entry], column)
            case tree.Quote():
                style = styles.get(block.callout or "", styles["quote"])
                return sum(style.padding[1::2]) + self._widest(block.blocks, column.styled(style))
            case tree.Definition():
                return _INDENT * column.style.size + self._widest([block.term, *block.blocks], column)
            case tree.Division():
                return self._widest(block.blocks, column)
        return 0

    def _widest(self, blocks: Sequence[Block], column: Column) -> float:
        return max((self.least(block, column) for block in blocks), default=0)

    def _longest_word(self, inlines: Sequence[Inline], column: Column) -> float:
        block = self._prose.block([inline._replace(size=None) for inline in inlines], column.style, column.width)
        return max(paragraph.longest_word() for paragraph in block.paragraphs) * column.style.size + 0.01


def points(length: float, span: Span) -> Text:
    return Text.at(f"{max(length, 1):.3f}pt", span)
