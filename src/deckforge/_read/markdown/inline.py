"""The inside of a paragraph: emphasis, links, pictures, :icons:, symbols, {{ expressions }} and HTML's tags."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any
from urllib.parse import unquote

from markdown_it.token import Token

from ..._model.diagnostic import Report, quote
from ..._model.source import Span
from ..limits import MAX_NESTING
from ..symbols import Symbols
from .addresses import is_badge, link_target
from .finder import Finder
from .inline_rules import CJK
from .looks import INLINE_TAGS, look_of, picture_size
from .parser import inline_tokens
from .places import place_of
from .tags import BLOCK_TAGS, Tag, parse_attributes, parse_tag
from .tree import Footnote, Inline, Place, Prose, Term, counted

_CJK_PAIR = f"[{CJK}]{{2}}"
_CITED = re.compile(r"\{\{\s*(page|number)\s*\}\}")
_SPACES = re.compile(" {2,}")
_KINDS = {"code_inline": "code", "icon": "icon", "expression": "expression", "symbol": "symbol"}
_FLAGS = {"strong": "bold", "em": "italic", "s": "struck"}
# In a card's text or a table's cell, each of these starts a line.
_LINE_TAGS = ("p", "div", "ul", "ol", "li")
_IDLE_TAGS = ("wbr", "source", "picture")
_OTHER_TAGS = re.compile(
    "audio|body|button|embed|fieldset|form|head|html|iframe|input|label|legend|link|mark|meta|object|option|pre|q|script"
    "|select|style|svg|textarea|video"
)
_PICTURE_KEYS = re.compile(
    "class|id|alt|title|loading|align|float|span|column-span|data-.*|(max-)?(width|height)|display|margin.*|border.*"
)


class InlineReader(Finder):
    def __init__(
        self,
        within: Span,
        report: Report,
        symbols: Symbols,
        references: Mapping[str, Any] | None = None,
        is_book: bool = True,
        notes: list[Footnote] | None = None,
    ) -> None:
        """Each ^[note] is added to `notes`."""
        super().__init__(within)
        self._notes = notes
        self._report = report
        self._symbols = symbols
        self._references = references or {}
        self._is_book = is_book
        # What the last text's {:.marks} and pictures say of its place.
        self.align: str | None = None
        self.place = Place()
        # Each open mark or tag, with what it changes in the stretches within it. Markdown's own have no Tag.
        self._open: list[tuple[str, Tag | None, dict[str, Any]]] = []
        self._list_numbers: list[tuple[int | None, str]] = []

    def tokens(self, text: str) -> list[Token]:
        tokens, slips = inline_tokens(text, self._symbols, self._is_book, self._references)
        for typed, fault in slips:
            self._report.warning(fault.code, fault.message, self._find(typed), fault.hint)
        return tokens

    def read_text(self, text: str) -> list[Inline]:
        return self.read(self.tokens(text))

    def read(self, tokens: Sequence[Token]) -> list[Inline]:
        inlines: list[Inline] = []
        lone_stars = []
        self.align, self.place, self._open = None, Place(), []
        before = ""
        for token in _joined(tokens):
            if token.type == "term_open":
                self._open.append((token.tag, None, {"term": self._term(token.content)}))
            elif token.nesting > 0:
                href = str(token.attrs.get("href", ""))
                look = {"link": link_target(href)} if token.tag == "a" else {_FLAGS[token.tag]: True}
                self._open.append((token.tag, None, look))
            elif token.nesting < 0:
                self._close(token.tag, is_html=False)
            elif token.type == "attributes":
                self._attributes(parse_attributes(token.content, self.locate(token.content)), inlines, before)
            else:
                inlines += map(self._dressed, self._content(token, inlines))
                if token.type == "lone_star" and token.content:
                    lone_stars.append(inlines[-1].span)
            before = "" if token.type == "image" and is_badge(str(token.attrs["src"])) else token.type
        if lone_stars:
            hint = "put the same stars on both sides, with no space inside them: **bold**, *italic*; or write \\*"
            self._report.warning("unpaired-star", "this * pairs with no other, and is printed", lone_stars[0], hint)
        for name, tag, _ in self._open:
            if tag:
                hint = f"end it with </{name}> in the same paragraph; or write \\< to print it"
                self._warn(f"this <{name}> is never closed", tag.span, hint)
        return _tidied(inlines) if self._is_book else inlines

    def _dressed(self, inline: Inline) -> Inline:
        for *_, look in reversed(self._open):
            inline = inline.within(look)
        if inline.kind == "expression" and (inline.link or "")[:1] == "#" and (cited := _CITED.fullmatch(inline.text)):
            return inline._replace(kind="page" if cited[1] == "page" else "number")
        return inline

    def _term(self, typed: str) -> Term:
        start = self.locate("[").start
        marks = parse_attributes(typed, self._find(typed))
        for key in marks.attributes.keys() - {"class", "index", "sort"}:
            self._warn(
                f"{quote(key)} does nothing for a term", marks.span, "give index or sort, with its words in quotes"
            )
        span = marks.span._replace(start=start)
        return Term(span, marks.attributes.get("index", ""), marks.attributes.get("sort", ""))

    def _note(self, token: Token) -> Inline:
        if token.children is None:
            return Inline("note", token.meta["label"], self.locate(f"[^{token.meta['label']}]"))
        start = self.locate("^[")
        inside = InlineReader(self._within._replace(start=self._cursor), self._report, self._symbols, self._references)
        inlines = inside.read(token.children)
        self._cursor = inside._cursor
        span = start._replace(end=max(self._cursor, start.end))
        # With a space, which no written label has.
        label = f"at {start.start}"
        if self._notes is not None:
            self._notes.append(Footnote(label, [Prose(inlines, span)] if inlines else [], span))
        return Inline("note", label, span)

    def _close(self, name: str, is_html: bool) -> bool:
        for index in reversed(range(len(self._open))):
            if self._open[index][0] == name and bool(self._open[index][1]) == is_html:
                del self._open[index]
                return True
        return False

    def _warn(self, message: str, span: Span, hint: str) -> None:
        self._report.warning("unsupported-html", message, span, hint)

    def _content(self, token: Token, earlier: Sequence[Inline]) -> list[Inline]:
        if token.type in ("softbreak", "hardbreak"):
            is_wrap = token.type == "softbreak" and self._is_book
            # On a card, the line end that follows a tag's own is the same one.
            is_repeated = not self._is_book and earlier and earlier[-1].text == "\n" and self._list_numbers
            return [] if is_repeated else [Inline("text", " " if is_wrap else "\n", self.locate(""))]
        if token.type == "html_inline":
            return self._html(token.content, earlier)
        if token.type == "footnote_ref":
            return [self._note(token)]
        if token.type == "image":
            path = unquote(str(token.attrs["src"]))
            span = self.locate(path)
            size = picture_size(Tag("", token.meta, span)) if token.meta else None
            return [] if is_badge(path) else [Inline("picture", path, span, size=size, alt=token.content)]
        if not token.content:
            return []
        kind: Any = _KINDS.get(token.type, "text")
        span = self.locate(token.meta.get("typed", token.content))
        return [Inline(kind, token.content, span, plain_colons=token.meta.get("colons", ()))]

    def _attributes(self, marks: Tag, inlines: list[Inline], after: str) -> None:
        self.align = marks.align or self.align
        if after == "image":
            size, self.place = picture_size(marks), place_of(marks, self._report)
            inlines[-1] = inlines[-1]._replace(size=size if any(size) else None, alt=_alt(marks, inlines[-1].alt))
            for key in marks.attributes:
                if not _PICTURE_KEYS.fullmatch(key):
                    self._warn(
                        f"{quote(key)} does nothing for a picture",
                        marks.span,
                        "give width, height, align, float or span",
                    )
        if marks.anchor and self._is_book:
            inlines.append(Inline("anchor", marks.anchor, marks.span))

    def _html(self, html: str, earlier: Sequence[Inline]) -> list[Inline]:
        span = self.locate(html)
        if html.startswith("<!--"):
            return []
        tag = parse_tag(html, span)
        name = tag.name if tag else ""
        if name == "br":
            return [Inline("text", "\n", span)]
        if name in _IDLE_TAGS:
            return []
        if tag and name == "img" and tag.get("src"):
            self.align, self.place = tag.align or self.align, place_of(tag, self._report)
            path, size = unquote(tag.attributes["src"]), picture_size(tag)
            picture = Inline("picture", path, span, size=size if any(size) else None, alt=_alt(tag))
            return [] if is_badge(path) else [picture]
        if tag and name in _LINE_TAGS and (tag.is_closing or not tag.align):
            return self._new_line(tag, earlier)
        if tag and name in INLINE_TAGS and (found := self._inline_tag(tag)) is not None:
            return found
        if tag and (name in BLOCK_TAGS or _OTHER_TAGS.fullmatch(name)):
            if not tag.is_closing:
                hint = "remove it, or use Markdown, such as **bold** or ![caption](art/picture.png)"
                self._warn(f"the HTML tag <{name}> is ignored here; the text inside it is kept", span, hint)
            return [Inline("text", " ", span)] if name in ("td", "th") and tag.is_closing else []
        hint = "write \\< to show that this is meant"
        self._warn(f"{quote(html)} looks like HTML, and is printed as it stands", span, hint)
        return [Inline("text", html, span)]

    def _inline_tag(self, tag: Tag) -> list[Inline] | None:
        """None if it closes nothing, or cannot be meant as a tag."""
        is_anchor = tag.name == "a" and not tag.get("href")
        if tag.is_closing:
            return [] if self._close(tag.name, is_html=True) or is_anchor else None
        if (is_anchor and not tag.anchor) or len(self._open) > MAX_NESTING:
            return None
        if tag.is_hidden:
            self._warn("this is hidden on a web page, but is printed", tag.span, "remove it, or put it in a comment")
        if not (tag.closes_itself or is_anchor):
            term = {"term": Term(tag.span, is_defined=True)} if tag.name == "dfn" and self._is_book else {}
            self._open.append((tag.name, tag, look_of(tag) | term))
        return [Inline("anchor", tag.anchor, tag.span)] if tag.anchor and self._is_book else []

    def _new_line(self, tag: Tag, earlier: Sequence[Inline]) -> list[Inline]:
        numbers = self._list_numbers
        last = next((one.text for one in reversed(earlier) if one.text.strip(" ")), "\n")
        text = "" if last.endswith("\n") else "\n"
        if tag.name in ("ul", "ol") and tag.is_closing:
            del numbers[-1:]
        elif tag.name in ("ul", "ol"):
            numbers.append((first_number(tag), numerals_of(tag)))
        elif tag.name == "li" and not tag.is_closing:
            number, numerals = numbers[-1] if numbers else (None, "")
            if number is not None:
                text, numbers[-1] = f"{text}{counted(number, numerals)} ", (number + 1, numerals)
            else:
                text += "• "
        return [Inline("text", text, tag.span)] if text else []


def _alt(tag: Tag, otherwise: str = "") -> str:
    """An empty one says that the picture only adorns, which a space tells apart from saying nothing."""
    return str(tag.attributes["alt"] or " ") if "alt" in tag.attributes else otherwise


def as_term(inlines: Sequence[Inline], span: Span) -> list[Inline]:
    """The words that a definition explains. They go in the index, as they are marked or else as they stand."""
    is_marked = any(inline.term for inline in inlines)
    return [
        inline._replace(term=(inline.term or Term(span))._replace(is_defined=True))
        if inline.term or not is_marked
        else inline
        for inline in inlines
    ]


def first_number(tag: Tag) -> int | None:
    """Of <ol>; None for <ul>."""
    return None if tag.name == "ul" else int(start) if re.fullmatch("[0-9]{1,9}", start := tag.get("start")) else 1


def numerals_of(tag: Tag) -> str:
    return written if (written := tag.attributes.get("type")) in ("a", "A", "i", "I") else "1"


def _joined(tokens: Sequence[Token]) -> Iterator[Token]:
    """With each run of texts and escapes as one text."""
    for is_text, run in groupby(tokens, lambda token: token.type in ("text", "text_special")):
        if not is_text:
            yield from run
            continue
        parts = list(run)
        escapes = [part.type == "text_special" for part in parts for _ in range(part.content.count(":"))]
        colons = tuple(index for index, is_escaped in enumerate(escapes) if is_escaped)
        typed = "".join(part.content if part.type == "text" else part.markup or f"\\{part.content}" for part in parts)
        content = "".join(part.content for part in parts)
        yield Token("text", "", 0, content=content, meta={"colons": colons, "typed": typed})


def _tidied(inlines: Sequence[Inline]) -> list[Inline]:
    """Spaces as a browser treats them: one for several, and none at a line's start or where Chinese was wrapped."""
    tidy: list[Inline] = []
    before = "\n"
    for inline, following in zip(inlines, [*inlines[1:], None], strict=False):
        if inline.kind == "text":
            text = _SPACES.sub(" ", inline.text)
            is_wrap = inline.span.start == inline.span.end and text == " "
            if before in (" ", "\n") or (is_wrap and following and re.match(_CJK_PAIR, before + following.text[:1])):
                text = text.removeprefix(" ")
            inline = inline._replace(text=text)
        if inline.text or inline.kind == "picture":
            tidy.append(inline)
            before = before if inline.kind == "anchor" else inline.text[-1:]
    # The line that a closing </ul> or </p> starts is empty.
    while tidy and tidy[-1].text == "\n" and _is_closing_tag(tidy[-1].span):
        tidy.pop()
    return tidy


def _is_closing_tag(span: Span) -> bool:
    typed = span.source.text[span.start : span.end].lower()
    return typed.startswith("</") and not typed.startswith("</br")
