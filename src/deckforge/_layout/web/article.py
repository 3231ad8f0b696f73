"""A book's blocks as the parts of a web page. It follows the same steps as book/flow.py, but sets no lines."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from ..._model.document import PrintedCard
from ..._model.source import Span
from ..._model.website import Content, Drawing, Kind, Part, Signpost, Words
from ..._read.markdown import tree
from ..._read.markdown.tree import Block, Inline
from ..book import generated
from ..book.asides import callout_label
from ..book.figures import load_picture
from ..book.headings import Section, heading_style
from ..book.index import Entry, by_letter, index_entries
from ..book.prose import ProseSetter, plain
from ..book.strips import Column
from ..book.styles import CALLOUTS
from ..book.symbol_legend import symbol_table
from ..book.text import BookText
from ..pictures import picture_length
from .phrases import numerals, phrases
from .shown import Shown, text_of

# Of the text's width, for a float that has no size of its own; and the most that any may take.
_FLOAT_SHARE, _WIDEST_FLOAT = 0.4, 0.6


class ArticleMaker:
    def __init__(
        self, prose: ProseSetter, text: BookText, decks: Mapping[str, Sequence[PrintedCard]], page_height: float
    ) -> None:
        self._prose = prose
        self._context = prose.context
        self._text = text
        self._shown = Shown(prose, decks, page_height)
        self._open_headings: list[int] = []
        # The heading of the book's own contents, which the page has in another place.
        self._unlisted: set[Span] = set()
        for block, following in zip(text.blocks, text.blocks[1:], strict=False):
            if isinstance(block, tree.Heading) and self._shows(following) == "contents":
                self._unlisted.add(block.span)

    def parts(self, column: Column) -> list[Part]:
        notes = [
            Part("entry", self._blocks(note.blocks, column), anchor=note.anchor, label=str(note.number))
            for note in self._text.notes
        ]
        return [*self._blocks(self._text.blocks, column), *([Part("notes", notes, "footnote")] if notes else [])]

    def contents(self, column: Column) -> list[Signpost]:
        return [
            Signpost(numerals(one.full_title, column.style), one.anchor, one.depth)
            for span, one in self._text.sections.items()
            if one.depth is not None and one.depth < 2 and span not in self._unlisted and one.full_title
        ]

    def _shows(self, block: Block) -> str | None:
        if isinstance(block, tree.Generated):
            with self._context.report.catching(block.span):
                return (generated.read_options(block, self._context) or {}).get("show")
        return None

    def _phrases(self, inlines: Sequence[Inline], column: Column) -> list[Content]:
        return phrases(inlines, column, self._prose)

    def _blocks(self, blocks: Sequence[Block], column: Column) -> list[Part]:
        parts: list[Part] = []
        for is_definition, alike in groupby(blocks, lambda block: isinstance(block, tree.Definition)):
            own: list[Part] = []
            for block in alike:
                with self._context.report.catching(block.span):
                    own += self._placed(self._block(block, column), getattr(block, "place", tree.Place()), column)
            parts += [Part("definitions", own)] if is_definition else own
        return parts

    def _placed(self, parts: list[Part], place: tree.Place, column: Column) -> list[Part]:
        if place.floats not in ("start", "end") or not parts:
            return parts
        drawn = sum(one.width for one in parts[0].content if isinstance(one, Drawing)) * column.style.size
        width = drawn or (picture_length(place.width, column.width, column.style.size) if place.width else 0)
        share = min(width / column.width or _FLOAT_SHARE, _WIDEST_FLOAT)
        return [Part("division", parts, floats=place.floats, share=share)]

    def _block(self, block: Block, column: Column) -> list[Part]:
        match block:
            case tree.Heading():
                return [self._heading(self._text.sections[block.span], column)]
            case tree.Prose():
                content = self._phrases(block.inlines, column)
                places = [one for one in content if isinstance(one, Part) and one.kind == "place"]
                return places if len(places) == len(content) else [Part("paragraph", content, align=block.align)]
            case tree.ListBlock():
                return [self._list(block, column)]
            case tree.Table():
                return [self._table(block, column)]
            case tree.Quote():
                return [self._quote(block, column)]
            case tree.Division():
                return [Part("division", self._blocks(block.blocks, column), "row" * block.is_row)]
            case tree.Definition():
                term = Part("term", self._phrases(block.term.inlines, column), "term")
                return [term, Part("meaning", self._blocks(block.blocks, column))]
            case tree.Code():
                return [Part("code", [Words(block.text)], "code_block")]
            case tree.Rule():
                return [Part("rule", style="rule")]
            case tree.Figure():
                return [self._shown.picture(load_picture(block, column, self._prose), block, column)]
            case tree.Generated():
                return self._generated(block, column)
            case tree.Footnote() | tree.PageBreak():
                return []

    def _heading(self, section: Section, column: Column) -> Part:
        heading = section.heading
        # The page's own head has the title.
        if section.depth is None or heading.span in self._unlisted:
            marks = [one for one in heading.inlines if one.kind in ("anchor", "note")]
            return Part("place", self._phrases(marks, column), anchor=section.anchor)
        self._open_headings = [*(level for level in self._open_headings if level < heading.level), heading.level]
        style = heading_style(heading.level)
        number = plain(f"{heading.number}\u2002", heading.span) if heading.number else []
        content = self._phrases([*number, *heading.inlines], column.styled(self._prose.styles[style]))
        return Part("heading", content, style, section.anchor, level=len(self._open_headings) + 1, align=heading.align)

    def _list(self, block: tree.ListBlock, column: Column) -> Part:
        entries = []
        for index, entry in enumerate(block.entries):
            label = "☐☒"[block.ticks[index]] if block.ticks else numerals(block.label(index) or "", column.style)
            entries.append(Part("entry", self._blocks(entry, column), label=label))
        is_counted = block.label(0) is not None if block.entries else False
        return Part("numbers" if is_counted else "bullets", entries, "list")

    def _table(self, block: tree.Table, column: Column) -> Part:
        rows = []
        for index, row in enumerate(block.rows):
            kind: Kind = "cell" if index else "header"
            own = column if index else column.styled(self._prose.styles["table_header"])
            cells, at = [], 0
            while at < len(row):
                across = block.wide_cells.get((index, at), 1)
                content = self._phrases(row[at].inlines, own._replace(width=column.width / len(row)))
                cells.append(Part(kind, content, level=across, align=row[at].align or block.aligns[at]))
                at += across
            # Markdown has no table without a header, so people write an empty one.
            if index or any(isinstance(one, Drawing) or text_of([one]).strip() for c in cells for one in c.content):
                rows.append(Part("row", cells))
        return Part("table", rows, "table")

    def _quote(self, block: tree.Quote, column: Column) -> Part:
        kind, styles = block.callout, self._prose.styles
        if kind is None or kind not in CALLOUTS:
            return Part("quote", self._blocks(block.blocks, column.styled(styles["quote"])), "quote")
        inner, values = column.styled(styles[kind]), styles[kind].values
        colored = inner._replace(style=inner.style._replace(color=values.get("label_color", inner.style.color)))
        label = Part("paragraph", self._phrases(callout_label(kind, self._prose), colored), "callout_label")
        return Part("callout", [label, *self._blocks(block.blocks, inner)], str(kind))

    def _generated(self, block: tree.Generated, column: Column) -> list[Part]:
        context, span = self._context, block.span
        options = generated.read_options(block, context)
        if options is None or options["show"] in ("contents", "page-break"):
            return []
        if options.get("cards") is not None:
            parts = [self._shown.components(options, span, column)]
        elif options["show"] == "components":
            parts = [self._list(generated.components(span, context), column)]
        elif options["show"] == "symbols":
            parts = [self._table(symbol_table(options.get("labels", {}), span, context), column)]
        elif options["show"] == "ranks":
            parts = [self._table(table, column)] if (table := generated.rank_table(span, context)) else []
        elif options["show"] == "index":
            parts = [self._index(column)]
        else:
            parts = self._shown.figure(options, span, column)
        # A card with its legend needs all the width.
        place = tree.Place(None if options.get("labels") else options.get("float"), None, options.get("width"))
        return self._placed(parts, place, column)

    def _index(self, column: Column) -> Part:
        """In place of a page's number, each link has the title of the section that it leads to."""
        titles: dict[str, str] = {}
        title = str(self._context.edition.title)
        for block in tree.nested(self._text.with_notes):
            title = self._text.sections[block.span].full_title if isinstance(block, tree.Heading) else title
            titles |= {inline.term.anchor: title for inline in tree.own_inlines(block) if inline.term}

        def listed(entries: Sequence[Entry]) -> Part:
            return Part("bullets", [Part("entry", content(entry)) for entry in entries])

        def content(entry: Entry) -> list[Content]:
            places: dict[str, tree.Term] = {}
            for term in sorted(entry.places, key=lambda term: not term.is_defined):
                places.setdefault(titles[term.anchor], term)
            own: list[Content] = [Words(numerals(entry.words, column.style))]
            for at, (name, term) in enumerate(places.items()):
                link = Part("link", [Words(numerals(name, column.style), term.is_defined)], target=f"#{term.anchor}")
                own += [Words(" · " if at else ": "), link]
            return [*own, listed(list(entry.within.values()))] if entry.within else own

        parts = []
        for letter, own in by_letter(index_entries(self._text.with_notes, self._prose), self._context.language):
            parts += [*([Part("paragraph", [Words(letter)], "index_letter")] if letter else []), listed(own)]
        return Part("division", parts, "index")
