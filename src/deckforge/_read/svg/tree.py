"""An SVG file as elements that remember where they are."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.parsers import expat

from ..._model.diagnostic import Fault, quote
from ..._model.source import Source, Span
from ..code_pages import WESTERN, parse_encoding
from ..files import encoding_of, is_unicode, read_bytes
from ..limits import MAX_TEXT_BYTES
from .faults import MAX_ATTRIBUTES, MAX_DEPTH, MAX_ELEMENTS, broken, outside, too_complex, unsupported

_SVG = "http://www.w3.org/2000/svg"
_XLINK_HREF = "http://www.w3.org/1999/xlink href"
XML_SPACE = "http://www.w3.org/XML/1998/namespace space"
_LONGEST_NAMESPACE = 1000
_MOST_CLASSES = 30
GRADIENTS = ("linearGradient", "radialGradient")
NOT_DRAWN = (
    {"defs", "symbol", "clipPath", "mask", "pattern", "marker", "filter", "stop", "solidColor", "meshgradient", "hatch"}
    | {"title", "desc", "metadata", "style", "script", "view", "cursor", "font", "font-face", "color-profile"}
    | set(GRADIENTS)
)


@dataclass(eq=False, slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    parent: "Element | None"
    span: Span
    children: list["Element"] = field(default_factory=list)
    classes: frozenset[str] = frozenset()
    # The text before its first child, and that between its end and its next sibling.
    text: list[str] = field(default_factory=list)
    tail: list[str] = field(default_factory=list)
    has_words: bool = False

    def lineage(self) -> Iterator["Element"]:
        """Itself, and then each element around it."""
        yield self
        if self.parent:
            yield from self.parent.lineage()

    def locate(self, name: str, value: str = "") -> Span:
        """Where an attribute or property is written. This searches, so it is for faults only."""
        pattern = re.compile(rf"(?<![\w-]){re.escape(name)}\s*[=:][\s\"']*{re.escape(value[:60])}")
        source, start, _ = self.span
        end = len(source.text) if self.tag == "style" else source.text.find(">", start)
        found = pattern.search(source.text, start, end)
        return Span(source, *found.span()) if found else self.span


@dataclass
class Tree:
    root: Element
    ids: dict[str, Element]
    stylesheets: list[Element]

    def elements(self, top: Element | None = None) -> Iterator[Element]:
        waiting = [top or self.root]
        while waiting:
            yield (element := waiting.pop())
            waiting += element.children

    def get(self, reference: str) -> Element | None:
        name = reference.strip()
        return (self.ids.get(name[1:]) or self.ids.get(unquote(name[1:]))) if name.startswith("#") else None

    def find(self, reference: str) -> Element:
        reference = reference.strip()
        if reference and not reference.startswith("#"):
            raise outside(quote(reference))
        element = self.get(reference)
        if element is None:
            raise broken(f"nothing in this SVG has the id {quote(reference[1:])}")
        return element


class Scope(NamedTuple):
    """Which elements resvg is given."""

    # Drawn whole, with nothing beside it.
    target: Element
    # The group within which all that lies before the target is drawn too, as a blend needs.
    backdrop: Element | None = None
    omitted: Collection[Element] = ()


def parse(path: Path) -> Tree:
    return parse_bytes(read_bytes(path, MAX_TEXT_BYTES), path)


def parse_bytes(data: bytes, path: Path) -> Tree:
    if len(data) > MAX_TEXT_BYTES:
        raise too_complex(f"this SVG is larger than {MAX_TEXT_BYTES // 10**6} MB")
    if data.startswith(b"\x1f\x8b"):
        raise broken("this SVG is compressed", Source(path).start, 'save it as "Plain SVG", not "Compressed SVG"')
    text = data.decode(encoding_of(data, _code_page(data)), "replace")
    return _Parser(Source(path, text.replace("\r\n", "\n").replace("\r", "\n"))).parse()


def _code_page(data: bytes) -> str:
    """For a file that is not Unicode: the one that it declares. As on the web, Latin-1 means Windows-1252."""
    with suppress(Fault):
        declared = re.match(rb"""\s*<\?xml[^>]*encoding=["']([\w-]+)""", data[:200])
        if declared and (name := parse_encoding(declared[1].decode())) not in ("ascii", "iso8859-1"):
            return WESTERN if is_unicode(name) else name
    return WESTERN


class _Parser:
    def __init__(self, source: Source) -> None:
        self._source = source
        # XML allows nothing before its declaration, but pasted files often start with a blank line.
        self._start = self._character = len(source.text) - len(source.text.lstrip())
        self._data = source.text[self._start :].encode()
        self._byte = 0
        self._open: list[Element] = []
        self._foreign_depth = 0
        self._elements = 0
        self._expansion = 0
        self._tree: Tree | None = None
        self._expat = parser = expat.ParserCreate("utf-8", " ")
        parser.buffer_text = True
        parser.StartElementHandler = self._start_element
        parser.EndElementHandler = self._end_element
        parser.CharacterDataHandler = self._characters
        parser.EntityDeclHandler = self._entity
        parser.AttlistDeclHandler = self._attribute_default
        parser.StartNamespaceDeclHandler = self._namespace
        parser.ProcessingInstructionHandler = self._instruction

    def parse(self) -> Tree:
        # Counted beforehand, as expat builds all of an element's attributes before it reports any.
        if self._data.count(b"=") > MAX_ATTRIBUTES:
            raise too_complex(f"this SVG has more than {MAX_ATTRIBUTES:,} attributes", self._source.start)
        try:
            self._expat.Parse(self._data, True)
        except expat.ExpatError as error:
            raise broken(
                f"this is not a well-formed SVG file: {expat.ErrorString(error.code)}", self._here()
            ) from error
        assert self._tree is not None
        return self._tree

    def _here(self, length: int = 1) -> Span:
        """Expat counts bytes and a Span counts characters."""
        byte = max(self._expat.CurrentByteIndex, self._byte)
        self._character += len(self._data[self._byte : byte].decode(errors="ignore"))
        self._byte = byte
        return Span(self._source, self._character, self._character + length)

    def _start_element(self, name: str, attributes: dict[str, str]) -> None:
        namespace, _, tag = name.rpartition(" ")
        span = self._here(len(tag) + 1)
        self._elements += 1
        if self._elements > MAX_ELEMENTS:
            raise too_complex(f"this SVG has more than {MAX_ELEMENTS:,} elements", span)
        if len(self._open) + self._foreign_depth > MAX_DEPTH:
            raise too_complex(f"this SVG is nested more than {MAX_DEPTH} deep", span)
        foreign = namespace not in ("", _SVG)
        if self._tree is None and (foreign or tag != "svg"):
            raise broken("this file is not an SVG picture", span)
        if foreign or self._foreign_depth:
            self._foreign_depth += 1
            return
        if _XLINK_HREF in attributes:
            attributes.setdefault("href", attributes[_XLINK_HREF])
        element = Element(tag, attributes, self._open[-1] if self._open else None, span)
        self._tree = self._tree or Tree(element, {}, [])
        if element.parent:
            element.parent.children.append(element)
        if "id" in attributes:
            self._tree.ids.setdefault(attributes["id"], element)
        if tag == "style":
            self._tree.stylesheets.append(element)
        if "class" in attributes:
            names = attributes["class"].split(maxsplit=_MOST_CLASSES)
            if len(names) > _MOST_CLASSES:
                raise too_complex(f"this element has more than {_MOST_CLASSES} classes", span)
            element.classes = frozenset(names)
        self._open.append(element)
        if tag == "tref":
            self._mark_words()

    def _end_element(self, name: str) -> None:
        if self._foreign_depth:
            self._foreign_depth -= 1
        else:
            self._open.pop()

    def _characters(self, text: str) -> None:
        if self._foreign_depth:
            return
        element = self._open[-1]
        (element.children[-1].tail if element.children else element.text).append(text)
        if text.strip() and element.tag not in ("title", "desc", "style"):
            self._mark_words()

    def _mark_words(self) -> None:
        for element in reversed(self._open):
            if element.has_words:
                break
            element.has_words = True

    @cached_property
    def _entity_uses(self) -> Counter[str]:
        return Counter(match[1] for match in re.finditer(r"&([^&;\s]+);", self._source.text))

    def _entity(self, name: str, is_parameter: bool, value: str | None, base: object, file: str, *_: object) -> None:
        """Illustrator abbreviates namespaces and styles with entities. Those are plain text, and only such pass."""
        if value is None:
            raise outside(quote(file), self._here())
        if is_parameter or "&" in value or "<" in value:
            raise too_complex("an entity in an SVG may hold only plain text", self._here())
        self._expansion += len(value) * self._entity_uses[name]
        if self._expansion > MAX_TEXT_BYTES:
            raise too_complex(f"this SVG's entities expand to more than {MAX_TEXT_BYTES // 10**6} MB", self._here())

    def _attribute_default(self, tag: str, name: str, kind: str, default: str | None, required: object) -> None:
        if default is not None and not name.startswith("xmlns"):
            raise unsupported("attributes that a DOCTYPE sets", self._here())

    def _namespace(self, prefix: str | None, address: str | None) -> None:
        # Expat copies it into the name of every element and attribute that uses it.
        if address and len(address) > _LONGEST_NAMESPACE:
            raise too_complex(f"a namespace is longer than {_LONGEST_NAMESPACE} characters", self._here())

    def _instruction(self, target: str, data: str) -> None:
        if target == "xml-stylesheet":
            raise outside("a style sheet", self._here())
