"""A book's parts as HTML. All of a game's text passes through text() or an attribute of element()."""

from collections.abc import Sequence
from html import escape
from urllib.parse import quote

from .._model.paint import Color
from .._model.spoken import printable
from .._model.website import Content, Drawing, Part, Words
from .contrast import css_color, readable
from .pictures import Pictures
from .theme import Theme

_ELEMENTS = {
    "paragraph": "p",
    "quote": "blockquote",
    "definitions": "dl",
    "term": "dt",
    "meaning": "dd",
    "figure": "figure",
    "caption": "figcaption",
    "header": "th",
    "cell": "td",
    "place": "span",
}
_EMPTY = ("img", "hr", "input", "meta", "link")
_LOOKS = {"is_code": "code", "bold": "strong", "italic": "em", "struck": "s", "underlined": "u"}
# Sharp on a phone, whose pixels are small; and more for a card, whose text is.
_PIXELS_PER_EM = {"icon": 64, "picture": 36, "card": 48}
_DEEPEST_HEADING = 6


def text(words: str) -> str:
    return escape(printable(words), quote=False).replace("\n", "<br>")


def element(name: str, inside: str = "", /, **attributes: object) -> str:
    """`inside` is HTML. An attribute that is None is left out, and "_" in a name is a hyphen, or nothing at its end."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(printable(str(value)))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>" + ("" if name in _EMPTY else f"{inside}</{name}>")


def id_of(anchor: str) -> str:
    return "~".join(anchor.split())


def link_to(anchor: str) -> str:
    return "#" + quote(id_of(anchor), errors="replace")


class Markup:
    def __init__(self, theme: Theme, pictures: Pictures, notes_name: str, back_name: str) -> None:
        self._theme = theme
        self._pictures = pictures
        self._notes_name, self._back_name = notes_name, back_name
        self._ids: set[str] = set()

    def of(self, content: Sequence[Content], ground: Color) -> str:
        return "".join(self._one(one, ground) for one in content)

    def _one(self, content: Content, ground: Color) -> str:
        if isinstance(content, Words):
            return self._words(content, ground)
        return self._drawing(content) if isinstance(content, Drawing) else self._part(content, ground)

    def _id(self, anchor: str) -> str | None:
        """Only the first of a name has it."""
        if not anchor or (name := id_of(anchor)) in self._ids:
            return None
        self._ids.add(name)
        return name

    def _words(self, words: Words, ground: Color) -> str:
        html = text(words.text)
        for look, name in _LOOKS.items():
            html = element(name, html, class_="code" if name == "code" else None) if getattr(words, look) else html
        if words.shift:
            html = element("sup" if words.shift == "super" else "sub", html)
        styles = [f"color:{css_color(readable(words.color, ground))}"] if words.color else []
        styles += [f"font-size:{words.scale:.2f}em"] if words.scale != 1 else []
        return element("span", html, style=";".join(styles)) if styles else html

    def _drawing(self, drawing: Drawing) -> str:
        path, (width, height) = self._pictures.add(drawing.frame, drawing.width * _PIXELS_PER_EM[drawing.kind])
        size = f"--width:{drawing.width:.2f}em"
        return element("img", src=path, alt=drawing.alt, width=width, height=height, class_=drawing.kind, style=size)

    def _part(self, part: Part, ground: Color) -> str:
        ground = self._theme.ground(part.style, ground)
        match part.kind:
            case "table":
                return self._table(part, ground)
            case "bullets" | "numbers" | "notes":
                return self._list(part, ground)
            case "link" if part.style == "note":
                mark = self._id(f"{part.target[1:]} mark")
                href = link_to(part.target[1:])
                return element("a", self.of(part.content, ground), href=href, id=mark, role="doc-noteref")
            case "link":
                href = link_to(part.target[1:]) if part.target.startswith("#") else part.target
                return element("a", self.of(part.content, ground), href=href)
        name = _ELEMENTS.get(part.kind, "div")
        inside = self.of(part.content, ground)
        more: dict[str, object] = {}
        match part.kind:
            case "heading":
                name = f"h{min(part.level, _DEEPEST_HEADING)}"
            case "rule":
                name = "hr"
            case "code":
                name, more = "pre", {"dir": "ltr", "tabindex": 0}
            case "callout":
                more = {"role": "note"}
            case "header" | "cell":
                more = {"colspan": part.level if part.level > 1 else None, "scope": "col" if name == "th" else None}
        if part.floats:
            more = {"style": f"--share:{part.share:.0%}"}
        align = part.align if part.align in ("center", "end") else None
        classes = [part.style, align and f"to-{align}", part.floats and f"float float-{part.floats}"]
        written = " ".join(filter(None, classes)) or None
        is_block = name not in ("span", "td", "th")
        return element(name, inside, class_=written, id=self._id(part.anchor), **more) + "\n" * is_block

    def _list(self, part: Part, ground: Color) -> str:
        entries = [one for one in part.content if isinstance(one, Part)]
        longest = max((len(entry.label) for entry in entries), default=0)
        written = []
        for entry in entries:
            inside = self.of(entry.content, ground)
            if part.kind == "notes":
                href, name = link_to(f"{entry.anchor} mark"), f"{entry.label}: {self._back_name}"
                label = element("a", text(entry.label), class_="label", href=href, aria_label=name, role="doc-backlink")
            else:
                label = element("span", text(entry.label), class_="label")
            written.append(
                element("li", label + element("div", inside) if longest else inside, id=self._id(entry.anchor))
            )
        # Without its own markers, a list is none to Safari unless it says so.
        html = element(
            "ul" if part.kind == "bullets" else "ol",
            "".join(written),
            class_=" ".join(filter(None, [part.style, "counted" * bool(longest)])) or None,
            style=f"--digits:{longest}" if longest else None,
            role="list",
        )
        is_notes = part.kind == "notes"
        return element("section", html, role="doc-endnotes", aria_label=self._notes_name) if is_notes else html + "\n"

    def _table(self, table: Part, ground: Color) -> str:
        head = ""
        body: list[str] = []
        for row in (one for one in table.content if isinstance(one, Part)):
            is_header = any(isinstance(cell, Part) and cell.kind == "header" for cell in row.content)
            style = "table_header" if is_header else "table_stripe" if len(body) % 2 else ""
            html = element("tr", self.of(row.content, self._theme.ground(style, ground)), class_=style or None)
            if is_header:
                head = element("thead", html)
            else:
                body.append(html)
        inside = element("table", head + element("tbody", "\n".join(body)), class_=table.style)
        # One that is wider than a phone scrolls on its own, by the keyboard too.
        return element("div", inside, class_="scrolls", tabindex=0) + "\n"
