"""Gives each block of a sequence its place: in the column, across the columns, at a side, or beside a float."""

from collections.abc import Callable, Mapping, Sequence

from ..._model.source import Span
from ..._read.markdown import tree
from ..._read.markdown.tree import Block, Place
from . import generated
from .floats import hung, joined
from .headings import Section, heading_style
from .measure import Measurer
from .prose import ProseSetter
from .strips import INSIDE_BOX, TALLEST_WHOLE, Column, Obstacle, Strip, bundled, keep_together, stacked, total_height
from .styles import Style

# In ems: the narrowest text beside a float; and, from a line's top, that of its capitals.
_LEAST_BESIDE = 9
_ABOVE_CAPITALS = 0.3
# In ems: lines stay narrow for this far under a float.
_UNDER_FLOAT = 0.5
# In lines: with less of a float left than this, a block that cannot widen under it starts beneath it.
_WORTH_STANDING_BESIDE = 4
# Of a page's height. A taller block stays in the flow, where it can be parted.
_TALLEST_MOVED = 0.95
# Of a page's height, for the bare lines of a float. With padding and gaps they come to about TALLEST_WHOLE.
_LONGEST_FLOAT = 0.6
_FIGURES = ("card", "layout", "qr", "ean")


class Placer:
    def __init__(
        self,
        blocks: Sequence[Block],
        column: Column,
        wide: Column | None,
        set_block: Callable[[Block, Column], list[Strip]],
        measurer: Measurer,
        prose: ProseSetter,
        sections: Mapping[Span, Section],
        page_height: float,
    ) -> None:
        """`wide` runs across all the columns. Within another block there is none, and no figure leaves its place."""
        self._blocks = blocks
        self._column = column
        self._wide = wide
        self._has_columns = wide is not None and wide.width > column.width
        self._set = set_block
        self._measurer = measurer
        self._prose = prose
        self._sections = sections
        self._page_height = page_height
        self._hooks: list[Strip] = []
        self._last: Strip | None = None

    def strips(self, index: int) -> list[Strip]:
        """Of each block in turn."""
        block, column = self._blocks[index], self._column.clear()
        if _prints_nothing(block):
            return self._set(block, column)
        floats, spans = self._floats(block), self._spans(index)
        if floats in ("start", "end") and not spans:
            strips = self._float(block, floats, column)
        elif self._wide and (spans or floats):
            strips = self._apart(block, self._wide if spans else column, floats, spans)
            self._column = column
        else:
            strips = self._in_flow(index)
            if self._has_columns and self._place(block)[1] is self._prose.styles["figure"]:
                # Balancing would deal a figure's rows of cards to different columns.
                keep_together(strips, INSIDE_BOX)
        self._last = strips[-1] if strips else self._last
        return strips

    def finished(self, strips: list[Strip]) -> list[Strip]:
        """All the blocks' strips, in order."""
        return joined(strips, self._hooks, self._page_height) if self._hooks else strips

    def _place(self, block: Block) -> tuple[Place, Style | None]:
        """As written, and the style that gives what it leaves out."""
        styles = self._prose.styles
        match block:
            case tree.Heading():
                return block.place, styles[heading_style(block.level)]
            case tree.Figure():
                return block.place, styles["figure"]
            case tree.Table():
                return block.place, styles["table"]
            case tree.Quote():
                return block.place, styles.get(block.callout or "")
            case tree.Division():
                return block.place, styles["figure"] if block.is_row else None
            case tree.Generated():
                options = generated.read_options(block, self._prose.context) or {}
                kind = "figure" if options.get("show") in _FIGURES else "table" * (options.get("show") == "ranks")
                return Place(options.get("float"), options.get("span")), styles.get(kind)
        return Place(), None

    def _floats(self, block: Block) -> str | None:
        place, style = self._place(block)
        # A figure that a heading or a colon introduces moves only if it says so itself.
        is_introduced = self._last is None or self._last.cost_below > INSIDE_BOX
        floats = place.floats or (style.values.get("float") if style and not is_introduced else None)
        return None if floats == "none" else floats

    def _spans(self, index: int) -> bool:
        block, column = self._blocks[index], self._column.clear()
        if not self._has_columns:
            return False
        # A heading does not stay behind in a column, above what it heads.
        while isinstance(block, tree.Heading):
            if self._asks_to_span(block):
                return True
            if (following := self._following(index)) is None:
                return False
            index, above, block = following, block, self._blocks[following]
            if isinstance(block, tree.Heading) and block.level <= above.level:
                return False
            if not isinstance(block, tree.Heading) and self._place(block)[0].floats not in (None, "none"):
                return False
        if (asked := self._asks_to_span(block)) is not None:
            return asked
        has_table = any(isinstance(one, tree.Table) for one in tree.nested([block]))
        return has_table and self._measurer.least(block, column) > column.width

    def _asks_to_span(self, block: Block) -> bool | None:
        place, style = self._place(block)
        if place.spans is not None or place.floats in ("start", "end"):
            return bool(place.spans)
        if style and "span" in style.values:
            return bool(style.values["span"])
        return self._is_major(block) or None

    def _is_major(self, block: Block) -> bool:
        """The book's title, or the heading of a top-level section."""
        return isinstance(block, tree.Heading) and not self._sections[block.span].depth

    def _following(self, index: int) -> int | None:
        later = range(index + 1, len(self._blocks))
        return next((at for at in later if not _prints_nothing(self._blocks[at])), None)

    def _apart(self, block: Block, column: Column, floats: str | None, spans: bool) -> list[Strip]:
        strips = self._set(block, column)
        if strips and floats in ("top", "bottom", "auto") and self._is_movable(strips, _TALLEST_MOVED):
            whole, figure = bundled(stacked(strips)), self._prose.styles["figure"]
            whole.before = max(strips[0].before, figure.length("space_before"))
            whole.after = max(strips[-1].after, figure.length("space_after"))
            whole.moves = "top" if floats == "top" else "bottom" if floats == "bottom" else "auto"
            strips = [whole]
        for strip in strips:
            strip.spans = spans
        return strips

    def _is_movable(self, strips: Sequence[Strip], share: float) -> bool:
        return total_height(strips) <= share * self._page_height and not any(one.is_page_break for one in strips)

    def _float(self, block: Block, side: str, column: Column) -> list[Strip]:
        self._column, size = column, column.style.size
        sized, width = self._measurer.sized(block, column, self._place(block)[0].width)
        taken = width + self._prose.styles["figure"].length("gap")
        own = column.part(0 if side == "start" else column.width - width, width)
        is_long = self._measurer.rough_height(sized, own) > _LONGEST_FLOAT * self._page_height
        if is_long or column.width - taken < _LEAST_BESIDE * size:
            return self._set(sized, column)
        strips = self._set(sized, own)
        if not strips or not self._is_movable(strips, TALLEST_WHOLE):
            return strips
        self._hooks.append(hook := hung(strips, _ABOVE_CAPITALS * size))
        start, end = (taken, 0) if side == "start" else (0, taken)
        self._column = column._replace(obstacle=Obstacle(start, end, hook.hangs + _UNDER_FLOAT * size))
        return [hook]

    def _in_flow(self, index: int) -> list[Strip]:
        block, above = self._blocks[index], self._last
        if above is not None and above.hangs:
            above = None
        flows = isinstance(block, tree.ListBlock) or (
            isinstance(block, tree.Prose) and all(inline.size is None for inline in block.inlines)
        )
        before = self._prose.styles["list" if isinstance(block, tree.ListBlock) else "body"].length("space_before")
        column = self._column.below(max(above.after, before) if above else 0)
        if not column.obstacle or not self._stands_beside(index, column, flows or above is None):
            self._column = column.clear()
            return self._set(block, self._column)
        strips = self._set(block, column if flows else column.beside())
        for strip in () if flows else strips:
            strip.is_beside = True
        if strips:
            gap = max(above.after, strips[0].before) if above else 0
            self._column = self._column.below(gap + total_height(strips))
        return strips

    def _stands_beside(self, index: int, column: Column, however_little: bool) -> bool:
        block, narrow = self._blocks[index], column.beside()
        left = column.obstacle.depth / column.line_height if column.obstacle else 0
        if not self._is_text(block, narrow) or (left < _WORTH_STANDING_BESIDE and not however_little):
            return False
        if isinstance(block, tree.Heading):
            following = self._following(index)
            return following is not None and self._is_text(self._blocks[following], narrow)
        return True

    def _is_text(self, block: Block, narrow: Column) -> bool:
        """And fit to stand in this column, beside a float."""
        kinds = tree.Prose | tree.Heading | tree.ListBlock | tree.Quote | tree.Table | tree.Definition | tree.Footnote
        if self._is_major(block) or not all(isinstance(one, kinds) for one in tree.nested([block])):
            return False
        if self._floats(block) or (self._has_columns and self._asks_to_span(block)):
            return False
        return self._measurer.least(block, narrow) <= narrow.width


def _prints_nothing(block: Block) -> bool:
    is_anchor = isinstance(block, tree.Prose) and all(inline.kind == "anchor" for inline in block.inlines)
    return is_anchor or isinstance(block, tree.Footnote)
