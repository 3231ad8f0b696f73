"""Writes an SVG, or one part of it, again for resvg.

Style sheets and variables are resolved, fonts are named as their files name them, and each picture is checked and
embedded. So resvg opens no file, and needs to know none of the CSS that we do.
"""

import re
from base64 import b64encode
from contextlib import suppress
from hashlib import sha256
from html import escape
from typing import NamedTuple

from ..._model.diagnostic import Fault
from ..._model.frame import Bitmap
from ..._model.geometry import Rect
from . import values
from .css import ATTRIBUTES, STYLE_ONLY
from .faults import Notes, too_complex, unsupported
from .file import File
from .pick import route_to
from .reach import Reach
from .refusals import refuse_unknown
from .render import XMLNS, data_address, matrix_text
from .style import Style
from .surroundings import FontData
from .text import doubts_of, font_of
from .tree import NOT_DRAWN, XML_SPACE, Element, Scope

_VARIABLE = re.compile(r"var\((?:[^()]|\([^()]*\))*\)")
_COLORS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
# Around a part, these are applied by the vectors.
_EFFECTS = ("opacity", "clip-path", "mask", "mix-blend-mode")
_VIEWPORT = ("x", "y", "width", "height", "viewBox", "preserveAspectRatio")
_WITH_TEXT = ("text", "tspan", "textPath", "a")
_MOST_NESTED_FILES = 4


class Rewritten(NamedTuple):
    # In the file's own pixels.
    body: str
    # The same on every machine, which a bitmap's bytes in the body are not.
    digest: str
    fonts: list[FontData]
    # These count only if any of it proves to be on the page.
    notes: Notes
    fault: Fault | None


def document(body: str, window: Rect, size: tuple[int, int]) -> str:
    view = " ".join(map(str, window))
    return f'<svg {XMLNS} width="{size[0]}" height="{size[1]}" viewBox="{view}" preserveAspectRatio="none">{body}</svg>'


def rewrite(file: File, scope: Scope, depth: int = 0) -> Rewritten:
    writer = _Writer(file, scope, depth)
    body = text = writer.root()
    for address, digest in writer.pictures.items():
        text = text.replace(address, digest)
    digest = sha256(" ".join([text, *writer.fonts]).encode()).hexdigest()
    return Rewritten(body, digest, list(writer.fonts.values()), writer.notes, writer.fault)


class _Writer:
    def __init__(self, file: File, scope: Scope, depth: int) -> None:
        self._file = file
        self._scope = scope
        self._depth = depth
        self.fonts: dict[str, FontData] = {}
        # The digest of each, by its address.
        self.pictures: dict[str, str] = {}
        self.notes = Notes()
        self.fault: Fault | None = None
        self._route = route_to(scope.target)
        self._styles: dict[Element, Style] = {}
        self._reach = reach = Reach(file, [], scope.omitted)
        self._tops = [scope.target]
        for parent, child in self._route.items():
            if scope.backdrop and scope.backdrop in parent.lineage():
                siblings = reach.children(parent)
                self._tops += siblings[: siblings.index(child)]
        inherited = [target for parent in self._route for name, target in reach.links(parent) if name not in _EFFECTS]
        self._reach = Reach(file, self._tops + inherited, scope.omitted)
        self._has_text = any(element.tag == "text" for element in self._reach.costs)
        self._kept = {around for element in self._reach.costs for around in element.lineage()}

    def root(self) -> str:
        root, (width, height) = self._file.tree.root, self._file.size
        kept = {name: root.attributes[name] for name in _VIEWPORT[4:] if root.attributes.get(name, "").strip()}
        keys = {**kept, "width": str(width), "height": str(height), "overflow": "visible"}
        keys["color"] = values.color_text(self._file.surroundings.color)
        keys["font-family"] = self._family(self._file.outside)["font-family"] if self._has_text else "serif"
        ground, color = "", self._file.background
        if color.alpha and root in (self._scope.target, self._scope.backdrop):
            ground = f'<rect width="{width}" height="{height}" fill="{values.color_text(color)}"/>'
        return f"{ground}<svg{_keys(keys)}>{self._element(root)}</svg>"

    def _style(self, element: Element) -> Style:
        if element not in self._styles:
            around = self._style(element.parent) if element.parent else self._file.outside
            self._styles[element] = around.child(element)
        return self._styles[element]

    def _element(self, element: Element) -> str:
        is_root, is_used = element.parent is None, element in self._reach.costs
        tag = "g" if is_root or element.tag == "switch" else element.tag
        try:
            if is_used:
                if element.tag == "flowRoot" and element.has_words:
                    raise unsupported("flowed text")
                refuse_unknown(self._style(element), self._file.tree, self.notes)
            keys = self._attributes(element) | self._properties(element)
        except Fault as fault:
            fault.span = fault.span or element.span
            raise
        with_text = is_used and element.tag in _WITH_TEXT and any(one.tag == "text" for one in element.lineage())
        if with_text:
            self._note_text(element, "".join([*element.text, *(t for one in element.children for t in one.tail)]))
        inside = ["".join(map(escape, element.text))] if with_text else []
        drawn = set(self._reach.children(element)) if is_used else {self._route.get(element), *self._tops}
        for child in element.children:
            if child in self._kept:
                written = self._element(child)
                inside.append(written if child in drawn or child.tag in NOT_DRAWN else f"<defs>{written}</defs>")
            inside += map(escape, child.tail) if with_text else ()
        if element.tag == "tref" and (target := self._file.tree.get(element.attributes.get("href", ""))):
            self._note_text(element, words := _all_text(target))
            tag, inside = "tspan", [escape(words)]
        return f"<{tag}{_keys(keys)}>{''.join(inside)}</{tag}>"

    def _attributes(self, element: Element) -> dict[str, str]:
        dropped = {"style", "class", "systemLanguage", *STYLE_ONLY, *(() if element.parent else _VIEWPORT)}
        keys = {
            name: value if name in ("id", "href") else _without_rem(value)
            for name, value in element.attributes.items()
            if " " not in name and name not in ATTRIBUTES and name not in dropped
        }
        if XML_SPACE in element.attributes:
            keys["xml:space"] = element.attributes[XML_SPACE]
        address = keys.pop("href", "").strip()
        if element.tag == "image" or (element.tag == "feImage" and not address.startswith("#")):
            address = self._picture(element) if element in self._reach.costs else ""
            self._file.cascade.budget.spend(len(address) / 500)
        elif not address.startswith("#"):
            address = ""
        return keys | {"href": address} if address else keys

    def _properties(self, element: Element) -> dict[str, str]:
        style, keys, css = self._style(element), {}, []
        for name, found in self._file.cascade.of(element).items():
            is_applied = name in _EFFECTS and element in self._route
            if is_applied or name == "font" or found.value.lower() in ("initial", "unset"):
                continue
            if name in STYLE_ONLY or name == "image-rendering":
                css.append(f"{name}:{found.value}")
            elif name in ATTRIBUTES and name != "shape-rendering":
                keys[name] = self._plain(name, found.value, style)
        link = values.url(keys.get("filter", ""))
        if link and not self._file.tree.get(link[0]):
            # Drawing programs show the element without the filter, where resvg would leave it out.
            del keys["filter"]
        if keys.get("font-family", "inherit") != "inherit" and self._has_text:
            keys |= self._family(style)
        return keys | {"style": ";".join(css)} if css else keys

    def _plain(self, name: str, text: str, style: Style) -> str:
        if "var(" in text:
            if self._file.has_variables_in_copies:
                raise unsupported("variables that each copy sets, beside an effect", style.properties[name].span)
            text = _VARIABLE.sub(lambda found: style.plain(found[0]), text)
        if name == "font-weight" and text.isdecimal():
            return str(min(max((int(text[:4]) + 50) // 100, 1), 9) * 100)
        with suppress(Fault):
            if name in _COLORS and text.lower() != "none":
                return "currentColor" if text.lower() == "currentcolor" else values.color_text(values.color(text))
            if name == "transform" and text != style.element.attributes.get(name, "").strip():
                return matrix_text(values.transform(text))
        return _without_rem(text)

    def _family(self, style: Style) -> dict[str, str]:
        lettering = self._file.surroundings.lettering
        font = font_of(style, lettering)[0]
        [own, *_] = lettering.files("", font)
        self.fonts.setdefault(own.digest, own)
        keys = {"font-family": f'"{own.family}"'}
        # A name such as Roboto-BoldItalic gives the style too.
        unnamed = font_of(style.without("font-family"), lettering)[0]
        if font[1:] != unnamed[1:]:
            keys |= {"font-weight": str(font.weight), "font-style": "italic" if font.italic else "normal"}
        return keys

    def _note_text(self, element: Element, text: str) -> None:
        if not (text := " ".join(text.split())):
            return
        style, lettering = self._style(element), self._file.surroundings.lettering
        self._file.cascade.budget.spend(20 + 2 * len(text))
        font, lack = font_of(style, lettering)
        self.notes.add(lack)
        self.notes.extend(doubts_of(text, style, ("dx", "dy")))
        for file in lettering.files(text, font):
            self.fonts.setdefault(file.digest, file)
        if not self.fault and (fault := lettering.set(text, font, self._file.surroundings.color).fault):
            self.fault = Fault(fault.code, fault.message, fault.hint, element.span)

    def _picture(self, element: Element) -> str:
        found = self._file.images.of(element)
        if found is None:
            return ""
        if isinstance(found, Bitmap):
            self.pictures[address := data_address(found)] = found.digest
            return address
        if self._depth >= _MOST_NESTED_FILES:
            raise too_complex(f"SVGs lie more than {_MOST_NESTED_FILES} deep inside one another here", element.span)
        inner = self._file.inner(found)
        body, digest, fonts, notes, fault = rewrite(inner, Scope(found.root), self._depth + 1)
        self._file.cascade.budget.spend(len(body) / 200)
        self.fonts |= {font.digest: font for font in fonts}
        self.fault = self.fault or fault
        self.notes.extend(notes)
        text = f'<svg {XMLNS} width="{inner.size.width}" height="{inner.size.height}">{body}</svg>'
        self.pictures[address := "data:image/svg+xml;base64," + b64encode(text.encode()).decode()] = digest
        return address


def _without_rem(text: str) -> str:
    """resvg would take it for no length at all."""
    rems = rf"(?<![\w#-])({values.NUMBER})rem\b"
    return re.sub(rems, lambda found: str(values.DEFAULT_FONT_SIZE * float(found[1])), text) if "rem" in text else text


def _all_text(element: Element) -> str:
    return "".join([*element.text, *(_all_text(child) + "".join(child.tail) for child in element.children)])


def _keys(keys: dict[str, str]) -> str:
    return "".join(f' {name}="{escape(value)}"' for name, value in keys.items())
