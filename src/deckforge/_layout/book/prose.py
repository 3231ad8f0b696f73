"""A rulebook's paragraphs as strips, a line each."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import accumulate

from ..._model.diagnostic import Fault, quote, suggest
from ..._model.frame import Anchor, Frame, Group, Role, Tag, tagged
from ..._model.geometry import Rect
from ..._model.paint import Color
from ..._model.source import Span, Text
from ..._model.units import in_mm
from ..._read.markdown.tree import Block, Code, Inline, Table, nested, own_inlines
from ..._text.block import Setting, TextBlock
from ..._text.missing import MissingGlyphs
from ..._text.paragraph import SLACK
from ..._text.style import Piece, TextStyle
from ..card.looks import Blend
from ..context import Context, fault_outline
from ..expression.template import NO_CARD, Scope, Template
from ..expression.values import AlreadyReported
from ..rich import inline_pieces
from ..symbols import literal_inlines, resolved
from .page_numbers import PageNumbers
from .sources import SourcedBlock
from .strips import INSIDE_TEXT, Column, Strip, keep_together
from .styles import Style, accent_on, panel_for

WEB_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)
_NUMBERS = re.compile(r"[\d\W]+")
# The cost of ending a page inside a word.
_AFTER_HYPHEN = 40


def plain(text: str, span: Span, bold: bool = False) -> list[Inline]:
    """Generated text. If it comes from a file, faults in it are reported there."""
    return [Inline("literal", text, text.span if isinstance(text, Text) else span, bold)]


class ProseSetter:
    def __init__(self, context: Context, styles: Mapping[str, Style], pages: PageNumbers) -> None:
        self.pages = pages
        self.context = context
        self.styles = styles
        # From a name that a link may give to the anchor that it leads to.
        self.anchors: Mapping[str, str] = {}
        # For each anchor, the number of its heading or rule.
        self.numbers: dict[str, str] = {}
        # Each footnote's lines, by the place and the text of its first mark.
        self.notes: dict[tuple[Span, str], Sequence[Strip]] = {}
        self._scope = Scope(context.names, {})
        self._value = cache(self._evaluate)
        self._width = cache(self._measure)

    def filled(self, inlines: Sequence[Inline]) -> list[Inline]:
        """As they print: with expressions, symbols and icons worked out."""
        return resolved([part for inline in inlines for part in self._parts(inline)], self.context)

    def _parts(self, inline: Inline) -> list[Inline]:
        if inline.kind in ("page", "number"):
            cited = self._cited(inline)
            return [inline._replace(kind="text", text=cited or "?", link=cited and inline.link)]
        if inline.kind not in ("expression", "literal"):
            return [inline]
        text = self._value(inline.text, inline.span) if inline.kind == "expression" else inline.text
        parts = literal_inlines(text, inline.span, self.context.edition.game.symbols)
        return [inline._replace(kind=part.kind, text=part.text, plain_colons=part.plain_colons) for part in parts]

    def _cited(self, inline: Inline) -> str | None:
        name = (inline.link or "#")[1:]
        if (anchor := self._anchor(name)) is None:
            message = f"nothing has the id {quote(name)}, so there is no {inline.kind} to print"
            hint = suggest(name, dict.fromkeys(self.anchors.values()))
        elif inline.kind == "page":
            return str(self.pages.of(anchor, inline.span))
        elif anchor in self.numbers:
            return self.numbers[anchor]
        else:
            message = f"{quote(name)} has no number to print"
            hint = "link to an entry of a numbered list, or give the style heading numbered: true"
        self.context.report.error("broken-link", message, inline.span, hint)
        return None

    def _anchor(self, name: str) -> str | None:
        return self.anchors.get(name) or self.anchors.get(name.casefold().removeprefix("user-content-"))

    def words(self, inlines: Sequence[Inline]) -> str:
        """For a tag. An icon is read as its name."""
        return "".join(inline.alt if inline.kind == "picture" else inline.text for inline in self.filled(inlines))

    def tag(self, role: Role, span: Span, blocks: Sequence[Block]) -> Tag:
        return Tag(role, span, "\n".join(filter(None, map(self._own_words, nested(blocks)))))

    def _own_words(self, block: Block) -> str:
        if isinstance(block, Table):
            return "\n".join(" ".join(map(self._own_words, row)) for row in block.rows)
        return block.text if isinstance(block, Code) else self.words(list(own_inlines(block)))

    def widest(self, numbers: Iterable[str], style: TextStyle, bold: bool = False) -> float:
        """In ems, of the numbers of a list, of notes or of sections."""
        return max((self._width(number, style, bold) for number in numbers), default=0)

    def _measure(self, text: str, style: TextStyle, bold: bool) -> float:
        return TextBlock([Piece(text, bold)], style, self.context.fonts).paragraphs[0].unbroken().width

    def _evaluate(self, expression: str, span: Span) -> str:
        with self.context.report.catching(span), suppress(AlreadyReported):
            try:
                template = Template(
                    Text.at(expression, span), self._scope.names, self.context.language, self.context.numbers
                )
            except Fault as fault:
                if (name := expression.strip("{} ")) in ("page", "number"):
                    fault.hint = f"put it within a link to a heading: [{name} {expression}](#setup)"
                elif fault.code in ("bad-expression", "unknown-name") and not fault.hint.endswith("?"):
                    fault.hint += "; to print the braces, write \\{{"
                raise
            return template.bind(self._scope)(NO_CARD).strip("\n")
        return "?"

    def block(
        self, inlines: Sequence[Inline], style: TextStyle, room: float, ground: Color | None = None
    ) -> SourcedBlock:
        """`room` is the most width that a picture may take, and `ground` the colour of the panel behind it."""
        inlines = self.filled(inlines)
        pieces = inline_pieces(inlines, style, self.context, room)
        pieces = [
            self._dressed(inline, piece, style.color, ground) for inline, piece in zip(inlines, pieces, strict=True)
        ]
        if self.context.edition.game.curls_quotes and any(inline.kind != "verbatim" for inline in inlines):
            from ..quotes import curled

            pieces = curled(pieces, style.language)
        block = SourcedBlock(inlines, pieces, style, self.context.fonts)
        for fault in block.missing_glyphs():
            fault.span = fault.span or _place_of(fault, inlines)
            self.context.report.fault(fault, fault.span)
        if inlines:
            named_at = style.font.span if isinstance(style.font, Text) else self.context.edition.game.span
            self.context.check_font_styles(pieces, style, named_at)
        return block

    def _dressed(self, inline: Inline, piece: Piece, ink: Color, ground: Color | None) -> Piece:
        if icon := piece.icon:
            piece = piece._replace(icon=Frame(*icon.size, [Group(icon, tag=Tag("icon", alt=piece.alt))]))
        if inline.kind == "code":
            code = self.styles["code"].values
            behind = code.get("background")
            highlight = behind.stops[0][1] if isinstance(behind, Blend) else behind
            color = piece.color or code.get("color")
            highlight = highlight and panel_for(color or ink, highlight)
            piece = piece._replace(font=code.get("font", piece.font), color=color, highlight=highlight)
        if inline.link and inline.kind == "verbatim":
            # An index's page numbers: they lead to anchors of ours, and bold has a meaning there.
            piece = piece._replace(link=inline.link)
        elif target := inline.link if inline.kind == "note" else self._target(inline):
            link = self.styles["link"].values
            piece = piece._replace(
                link=target,
                color=(inline.color and piece.color) or accent_on(ground, link.get("color", ink), ink),
                bold=piece.bold or link.get("weight", 0) >= 600,
            )
        return piece

    def _target(self, inline: Inline) -> str | None:
        link = inline.link
        if link and link.startswith("#") and link != "#":
            name = link[1:]
            if anchor := self._anchor(name):
                return f"#{anchor}"
            if name.casefold() == "top":
                return None
            hint = suggest(name, dict.fromkeys(self.anchors.values()))
            self.context.report.warning("broken-link", f"no heading has the id {quote(name)}", inline.span, hint)
        return link if link and WEB_ADDRESS.match(link) else None

    def lines(self, inlines: Sequence[Inline], column: Column, span: Span) -> list[Strip]:
        return self.set(self.block(inlines, column.style, column.width, column.ground), column, span)

    def set(
        self,
        block: SourcedBlock,
        column: Column,
        span: Span,
        setting: Setting | None = None,
        printed_for: Span | None = None,
    ) -> list[Strip]:
        """`printed_for` is the block that repeats this text, as the contents do a heading's."""
        size = block.style.size
        setting, narrow = (setting, 0) if setting else _broken(block, column)
        columns = [column.beside()] * narrow + [column] * (len(setting.lines) - narrow)
        strips: list[Strip] = []
        baseline = setting.baselines[0] - setting.margins[0][0]
        sources = block.sources(setting.lines, printed_for or span)
        may_lack_glyphs = any(paragraph.missing for paragraph in block.paragraphs)
        for line, (over, under), source, own in zip(setting.lines, setting.margins, sources, columns, strict=True):
            one = setting._replace(lines=[line], baselines=[baseline + over])
            drawn = block.draw(one, size, own.left, 0, own.width)
            strip = Strip((setting.line_height + over + under) * size, drop=over * size, is_beside=len(strips) < narrow)
            strip.items += [tagged(Tag("line", source, line.text), drawn)] if drawn else []
            strip.cost_below = _AFTER_HYPHEN * line.is_hyphenated
            is_too_wide = line.width > own.width / size + SLACK
            lacks_glyphs = may_lack_glyphs and any(glyph.id == 0 for run in line.runs for glyph in run.glyphs)
            if is_too_wide and not lacks_glyphs:
                message = f"{quote(line.text)} needs {in_mm(line.width * size)}; its column has {in_mm(own.width)}"
                self.context.report.error(
                    "text-overflow", message, _narrowed(span, line.text), "shorten it, or add a space"
                )
            if is_too_wide or lacks_glyphs:
                strip.items.append(fault_outline(Rect(own.left, 0, own.width, strip.height)))
            strips.append(strip)
        if block.has_notes_or_terms:
            self._hang_on(strips, block.inlines_by_line(setting.lines), column)
        if self.pages.longest is not None:
            least = self.pages.least_lines((span, column.width, _NUMBERS.sub("", block.text)), len(strips))
            strips += [Strip(setting.line_height * size) for _ in range(least - len(strips))]
        hold_lines(strips)
        return strips

    def _hang_on(self, strips: Sequence[Strip], by_line: Iterable[Sequence[Inline]], column: Column) -> None:
        """Gives each line the footnotes that it cites, and the anchors of the terms that start on it."""
        anchored: set[str] = set()
        for strip, inlines in zip(strips, by_line, strict=True):
            marks = [(inline.span, inline.text) for inline in inlines if inline.kind == "note"]
            strip.notes = [line for mark in marks for line in self.notes.get(mark, ())]
            terms = dict.fromkeys(inline.term.anchor for inline in inlines if inline.term)
            strip.items += [Anchor(name, column.left, 0) for name in terms if name not in anchored]
            anchored.update(terms)


def _broken(block: SourcedBlock, column: Column) -> tuple[Setting, int]:
    """The lines, and how many of them stand beside the column's obstacle."""
    size, narrow = block.style.size, column.beside().width
    setting = (block.balanced if block.style.align == "center" else block.tidy)(narrow / size)
    if not column.obstacle:
        return setting, 0
    tops = accumulate((setting.line_height + sum(margins) for margins in setting.margins[:-1]), initial=0)
    count = sum(top * size < column.obstacle.depth for top in tops)
    # One more narrow line looks better than a short one that sticks out under the float.
    if count >= len(setting.lines) - 1:
        return setting, len(setting.lines)
    setting = block.stepped(narrow / size, count, column.width / size)
    return setting, min(count, len(setting.lines))


def hold_lines(lines: Sequence[Strip]) -> None:
    """Neither the first line nor the last is left alone on a page."""
    keep_together(lines, INSIDE_TEXT)
    keep_together(lines[:2])
    keep_together(lines[-2:])


def _place_of(fault: Fault, inlines: Sequence[Inline]) -> Span:
    grapheme = fault.grapheme if isinstance(fault, MissingGlyphs) else ""
    inline = next((inline for inline in inlines if grapheme.casefold() in inline.text.casefold()), inlines[0])
    return _narrowed(inline.span, grapheme)


def _narrowed(span: Span, text: str) -> Span:
    start = span.source.text.find(text, span.start, span.end)
    return Span(span.source, start, start + len(text)) if start >= 0 else span
