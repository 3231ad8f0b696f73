"""The places on a face where text goes."""

import math
import re
from collections.abc import Sequence
from pathlib import Path

from ..._model.diagnostic import Fault, quote
from ..._model.frame import Item, Tag, TextRun, tagged
from ..._model.geometry import Rect
from ..._model.paint import parse_color
from ..._model.source import Markdown, Text, display_path
from ..._model.units import in_mm
from ..._model.walk import untagged
from ..._project.cards import Card
from ..._read.markdown.field import read_markdown_field
from ..._read.typed_marks import TYPED_BREAK, typed_break
from ..._text.draw import with_letters_as_text
from ..._text.fit import Fitted, TextBox
from ..._text.style import Piece
from ..context import Context, fault_outline
from ..expression.values import is_from_a_file, runs_of, to_text
from ..expression.work import Work
from ..rich import inline_pieces
from ..runs import run_bounds
from ..symbols import literal_inlines, may_be_ratio, names_in_colons, resolved
from .box import Box, Content, Resolver
from .shadow import shadow_of
from .surface import TOUCHING, Surface

_LONGEST_PLAIN_LINE = 100
_LONGEST_TEXT = 20_000
# Of the size: about how far a line's letters reach above and below it.
_ASCENT, _DESCENT = 0.8, 0.25
# What may be an icon's name or a typed line break; and the same, or a quote to curl.
_MARKS, _MARKS_OR_QUOTES = re.compile(r"[:\\<]"), re.compile(r"""[:\\<'"]""")
# In units of work, for each text and for each of its characters.
_TEXT_COST, _CHARACTER_COST, _OUTLINE_COST = 100, 30, 400


def text_pieces(parts: Sequence[str], box: Box, context: Context) -> list[Piece]:
    pieces: list[Piece] = []
    game = context.edition.game
    for text, bold, italic, color in (run for part in parts for run in runs_of(part) if run.text):
        # A YAML block ends with a line feed that nobody means to print.
        printed = text.rstrip("\n") if isinstance(text, Text) and text.strip() else text
        own = parse_color(color, context.theme.colors) if color else None
        if isinstance(text, Markdown) or game.symbols.search(printed, 0, len(printed)):
            span = text.span if is_from_a_file(text) else box.span
            if isinstance(text, Markdown):
                inlines = read_markdown_field(Markdown.at(printed, span), context.report, game.symbols)
            else:
                inlines = literal_inlines(printed, span, game.symbols)
            # At full size and in the layout, so that a blurred icon is one warning, whatever the cards make of it.
            style = box.style._replace(color=own or box.style.color, size=box.values.get("size", 10))
            found = inline_pieces(resolved(inlines, context), style, context, sized_at=box.span)
            if bold or italic or own:
                found = [
                    one._replace(bold=one.bold or bold, italic=one.italic != italic, color=one.color or own)
                    for one in found
                ]
            pieces += found
        elif pieces and pieces[-1] == Piece(pieces[-1].text, bold, italic, color=own):
            # One piece, so that kerning and letter spacing carry across an expression's edges.
            pieces[-1] = pieces[-1]._replace(text=pieces[-1].text + printed)
        else:
            pieces.append(Piece(printed, bold, italic, color=own))
    if game.symbols.meanings and sum(len(piece.text) for piece in pieces) > _LONGEST_TEXT:
        raise Fault("limit", f"with its symbols, this text is over {_LONGEST_TEXT:,} characters long", "shorten it")
    if game.curls_quotes:
        from ..quotes import curled

        pieces = curled(pieces, box.style.language)
    return _trimmed(pieces)


def card_pieces(content: Content, parts: Sequence[str], card: Card, box: Box, context: Context) -> Sequence[Piece]:
    latest_card, pieces = content.latest
    if card is not latest_card:
        errors, pieces = context.report.errors, text_pieces(parts, box, context)
        # Whoever draws a text must meet its errors too.
        if context.report.errors == errors:
            content.latest = card, pieces
    return pieces


def _trimmed(pieces: list[Piece]) -> list[Piece]:
    """A field that a card leaves out must not leave an empty line at either end."""
    while pieces and not pieces[-1].text.strip("\n "):
        pieces.pop()
    while pieces and not pieces[0].text.strip("\n "):
        pieces.pop(0)
    if pieces and pieces[0].text[0] == "\n":
        pieces[0] = pieces[0]._replace(text=pieces[0].text.lstrip("\n"))
    if pieces and pieces[-1].text[-1] in "\n ":
        pieces[-1] = pieces[-1]._replace(text=pieces[-1].text.rstrip("\n "))
    return pieces


def paid_parts(content: Content, card: Card, work: Work, effort: float) -> tuple[str, ...]:
    parts = content.parts(card)
    length = sum(map(len, parts))
    try:
        if length > _LONGEST_TEXT:
            raise Fault("limit", f"this text is over {_LONGEST_TEXT:,} characters long", "shorten it")
        work.spend(int(effort * (_TEXT_COST + _CHARACTER_COST * length)))
    except Fault as fault:
        fault.span = content.blame(parts, card)
        raise
    return parts


class TextSlot:
    def __init__(self, box: Box, content: Content, rect: Rect, surface: Surface, resolver: Resolver) -> None:
        self._box = box
        self._content = content
        self._surface = surface
        context = self._context = resolver.context
        self._work = resolver.work
        # The further a text may shrink, the more sizes it is set in.
        self._effort = 1 + math.log(box.style.size / box.style.smallest, 4)
        self._notices = resolver.notices
        self._text_box = TextBox(box.style, rect, context.fonts)
        self._is_safe = box.is_decorative or surface.holds([rect], surface.safe_zone)
        self._symbols = context.edition.game.symbols
        self._marks = _MARKS_OR_QUOTES if context.edition.game.curls_quotes else _MARKS
        self._shadow = box.values.get("shadow")
        self._only = content.getters[0] if len(content.getters) == 1 and self._is_safe and not self._shadow else None
        self._font_span = box.spans.get("italic") or box.spans.get("weight") or box.span
        context.check_font_styles([Piece("")], box.style, self._font_span)

    def fill(self, card: Card) -> Sequence[Item]:
        if self._only:
            value = self._only(card)
            if type(value) is not Text:
                value = to_text(value)
            is_plain = type(value) in (Text, str) and len(value) <= _LONGEST_PLAIN_LINE
            is_plain = is_plain and not self._marks.search(value)
            is_plain = is_plain and not (self._symbols.meanings and self._symbols.search(value, 0, len(value)))
            if is_plain and (run := self._text_box.fit_plain_line(value)):
                source = value.span if type(value) is Text else self._content.span
                return (tagged(Tag("text", source, value, self._box.span), (run,)),)
        parts = paid_parts(self._content, card, self._work, self._effort)
        pieces = card_pieces(self._content, parts, card, self._box, self._context)
        if not pieces:
            return ()
        self._check_literal_marks(parts, card)
        fitted = self._text_box.fit(pieces)
        self._context.check_font_styles(pieces, self._box.style, self._font_span)
        if self._shadow or self._box.style.outline:
            self._work.spend(_OUTLINE_COST * sum(map(len, parts)))
        if self._shadow:
            fitted.items[:0] = list(shadow_of(fitted.items, self._shadow))
        for fault in fitted.faults:
            self._report(fault, parts, card)
            fitted.items.append(fault_outline(self._text_box.rect))
        if not (self._is_safe or fitted.faults):
            self._check_safe_zone(_inked_lines(fitted) if self._surface.edge else [fitted.ink()], card)
        words = "".join(piece.text for piece in pieces if not piece.icon)
        tag = Tag("text", self._content.source(parts), words, self._box.span)
        if any(piece.alt for piece in pieces):
            tag.alt = "".join(f" {piece.alt} " if piece.icon else piece.text for piece in pieces)
        return (tagged(tag, fitted.items),)

    def _report(self, fault: Fault, parts: Sequence[str], card: Card) -> None:
        box, rect = self._box, self._text_box.rect
        if fault.code == "text-overflow":
            size = box.style.smallest
            if rect.height < size * box.style.line_height - 0.01 or rect.width < size / 2:
                # No text would fit, so no card is to blame.
                message = f"this text has {in_mm(rect.width)} by {in_mm(rect.height)}, too little for {size:g} pt"
                hint = "give it more room or less padding, make its neighbours smaller, or add a lower min_size"
                self._notices.error(Fault("text-overflow", message, hint), box.span, self._example(card))
                return
            fault.hint = overflow_hint(box, parts, self._context.edition.game.project)
        # Every card in a script that has no font gets the same Fault, so pinning it to the first lists it once.
        fault.span = fault.span or self._content.blame(parts, card)
        report, edition = self._context.report, self._context.edition
        allowed = report.allowed
        # A card that is not wholly translated is excused, but not for the translator's own words.
        if edition.ledger and edition.game.is_in_progress(edition.language) and not edition.ledger.is_marked(parts):
            report.allowed -= {"text-overflow"}
        report.fault(fault, fault.span)
        report.allowed = allowed

    def _example(self, card: Card) -> Card | None:
        return card if self._content.varies else None

    def _check_literal_marks(self, parts: Sequence[str], card: Card) -> None:
        plain = [run.text for part in parts for run in runs_of(part) if not isinstance(run.text, Markdown)]
        if not any(map(_MARKS.search, plain)):
            return
        typed = [" ".join(part for part, is_sign in self._symbols.split(text) if not is_sign) for text in plain]
        for text, left in zip(plain, typed, strict=True):
            if found := TYPED_BREAK.search(left):
                fault = typed_break(found[0], is_markdown=False)
                span = text.span if is_from_a_file(text) else self._content.span
                self._context.report.warning(fault.code, fault.message, span, fault.hint)
        for start, name in names_in_colons(whole := " ".join(typed)):
            if not may_be_ratio(whole, start, name) and self._context.art.has_icon(name):
                hint = "give the field type: markdown, or write {{ ':" + name + ":' | markdown }}"
                fault = Fault("literal-text", f"{quote(f':{name}:')} is printed as it stands, not as an icon", hint)
                self._notices.warning(fault, self._content.span, self._example(card))

    def _check_safe_zone(self, ink: Sequence[Rect], card: Card) -> None:
        hint = "move it inwards or add padding; if it is only ornament, give it decorative: true"
        if not self._surface.holds(ink, -TOUCHING):
            fault = Fault("off-card", "this text runs off the edge, and would be cut", hint)
            self._notices.error(fault, self._content.span, self._example(card))
        elif not self._surface.holds(ink, self._surface.safe_zone):
            message = f"this text comes within {in_mm(self._surface.safe_zone)} of the cut, and may be trimmed"
            self._notices.warning(Fault("safe-zone", message, hint), self._content.span, self._example(card))


def _inked_lines(fitted: Fitted) -> list[Rect]:
    """Short lines fit a round piece where the rectangle around them all would not."""
    ink, lines = fitted.ink(), []
    for item in with_letters_as_text(untagged(fitted.items)):
        if isinstance(item, TextRun):
            top, bottom = max(item.y - _ASCENT * item.size, ink.y), min(item.y + _DESCENT * item.size, ink.bottom)
            lines.append(run_bounds(item)._replace(y=top, height=max(bottom - top, 0)))
    return lines if len({line.y for line in lines}) > 1 else [ink]


def overflow_hint(box: Box, parts: Sequence[str], project: Path) -> str:
    shorten = "shorten the text" if " " in "".join(parts).strip() else "choose a shorter word"
    remedy = "lower min_size" if "min_size" in box.spans else "let it shrink by adding min_size"
    span = box.spans.get("min_size", box.span)
    if not span.source.path.resolve().is_relative_to(project.resolve()):
        # It is one of deckforge's own, and an edit there would be lost with the next upgrade.
        return f"{shorten}, or copy {display_path(span.source.path)} into your layouts/ and {remedy} {span.where}"
    return f"{shorten}, or {remedy} at {span}"
