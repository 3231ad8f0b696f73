"""A tagged PDF's structure tree: which element each of a book's tags becomes, and the objects that store them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import NamedTuple, TypeAlias

from .._model.frame import Tag
from .._model.spoken import printable
from .objects import PdfObjects, Reference, String, Value
from .syntax import text_string

_KINDS = {"quote": "BlockQuote", "list": "L", "table": "Table", "row": "TR", "figure": "Div", "contents": "TOC"}
_DEEPEST_HEADING = 6
_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" \
xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>{claim}
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


class Marked(NamedTuple):
    """A stretch of a page's drawing. Pages count from 0."""

    page: int
    number: int


class Annotated(NamedTuple):
    page: int
    annotation: Reference


Kid: TypeAlias = "Element | Marked | Annotated"


@dataclass(eq=False)
class Element:
    kind: str
    parent: "Element | None" = None
    tag: Tag | None = None
    kids: list[Kid] = field(default_factory=list)
    entries: dict[str, Value] = field(default_factory=dict)

    def add(self, kind: str, tag: Tag | None = None) -> "Element":
        self.kids.append(kid := Element(kind, self, tag))
        return kid

    def last(self, kind: str) -> "Element | None":
        kid = self.kids[-1] if self.kids else None
        return kid if isinstance(kid, Element) and kid.kind == kind else None

    def outwards(self) -> Iterator["Element"]:
        element: Element | None = self
        while element:
            yield element
            element = element.parent


class Structure:
    def __init__(self) -> None:
        self.root = Element("Document")
        # False once something is met that PDF/UA forbids, such as a picture that nothing describes.
        self.conforms = True
        # For each anchor, the first link to it, and the element that it lies in.
        self.citations: dict[str, Element] = {}
        self.anchors: dict[str, Element] = {}
        self._elements: dict[Tag, Element] = {}
        self._notes: list[Element] = []
        self._open_headings: list[int] = []

    def element(self, tag: Tag, around: Element) -> Element:
        """Where the tag's content goes. All the parts of a thing that pages or columns have cut go to one."""
        if tag not in self._elements:
            self._elements[tag] = self._make(tag, around)
        return self._elements[tag]

    def paragraph(self, tags: Sequence[Tag], words: str) -> None:
        """One for several texts of a cover, which is read as these words."""
        paragraph = self.root.add("P")
        paragraph.entries["ActualText"] = text_string(" ".join(words.split()))
        self._elements |= dict.fromkeys(tags, paragraph)

    @staticmethod
    def body(element: Element) -> Element:
        """A list's entry holds all but its label in a body."""
        return (element.last("LBody") or element.add("LBody")) if element.kind == "LI" else element

    def _make(self, tag: Tag, around: Element) -> Element:
        if tag.role in ("label", "term"):
            return around.add("Lbl", tag)
        around = self.body(around)
        match tag.role:
            case "heading":
                # Levels may neither be skipped nor start below the first.
                self._open_headings = [*(level for level in self._open_headings if level < tag.level), tag.level]
                return around.add(f"H{min(len(self._open_headings), _DEEPEST_HEADING)}", tag)
            case "entry" if around.kind == "TOC":
                return around.add("TOCI").add("Reference").add("Link", tag)
            case "entry":
                return around.add("LI", tag)
            case "definition":
                above = around.last("L")
                return (above if above and not above.tag else around.add("L")).add("LI", tag)
            case "cell":
                return _cell(around, tag)
            case "caption" if around.kind == "Div":
                return around.add("Caption", tag)
            case "code":
                return around.add("P").add("Code", tag)
            case "note":
                self._notes.append(note := Element("Note", self.root, tag))
                return note
        return around.add(_KINDS.get(tag.role, "P"), tag)

    def write(self, objects: PdfObjects, pages: Sequence[Reference], title: str) -> None:
        self._place_notes()
        elements = list(_finished(self.root))
        references = {element: objects.reserve() for element in elements}
        top = objects.reserve()
        on_pages: list[dict[int, Reference]] = [{} for _ in pages]
        of_annotations: list[Reference] = []

        def kid_of(own: Reference, kid: Kid, page: int | None) -> Value:
            if isinstance(kid, Element):
                return references[kid]
            if isinstance(kid, Annotated):
                objects.extend(kid.annotation, {"StructParent": len(pages) + len(of_annotations)})
                of_annotations.append(own)
                return {"Type": "/OBJR", "Pg": pages[kid.page], "Obj": kid.annotation}
            on_pages[kid.page][kid.number] = own
            return kid.number if kid.page == page else {"Type": "/MCR", "Pg": pages[kid.page], "MCID": kid.number}

        for element, own in references.items():
            page = next((kid.page for kid in element.kids if isinstance(kid, Marked)), None)
            entries: dict[str, Value] = {
                "S": f"/{element.kind}",
                "P": references[element.parent] if element.parent else top,
                **({} if page is None else {"Pg": pages[page]}),
                "K": [kid_of(own, kid, page) for kid in element.kids],
            }
            objects.add(entries | element.entries, own)
        for number, reference in enumerate(pages):
            objects.extend(reference, {"StructParents": number, "Tabs": "/S"})
        parents: list[Value] = [*([marks[at] for at in sorted(marks)] for marks in on_pages), *of_annotations]
        tree: dict[str, Value] = {
            "Type": "/StructTreeRoot",
            "K": references[self.root],
            "ParentTree": objects.add({"Nums": [part for pair in enumerate(parents) for part in pair]}),
            "ParentTreeNextKey": len(parents),
        }
        if self._notes:
            tree["IDTree"] = {"Names": [part for one in self._notes for part in (one.entries["ID"], references[one])]}
        objects.add_to_catalog("StructTreeRoot", objects.add(tree, top))
        objects.add_to_catalog("MarkInfo", {"Marked": True})
        claim = "<pdfuaid:part>1</pdfuaid:part>" if self.conforms and title.strip() else ""
        objects.add_metadata(_METADATA.format(title=escape(printable(title), quote=False), claim=claim).encode())
        objects.need_version((1, 7))

    def _place_notes(self) -> None:
        """Each is read after the paragraph, list or table that cites it, and not where its page ends."""
        cited = {note: self.citations.get(name) for name, note in self.anchors.items() if note.kind == "Note"}
        for number, note in enumerate(self._notes, 1):
            # Of one length, since the tree of ids is in the order of their letters.
            note.entries["ID"] = String(f"note {number:06}")
            link, kids = cited.get(note), self.root.kids
            block = link and [*link.outwards()][-2]
            at = kids.index(block) + 1 if block and block in kids else len(kids)
            while at < len(kids) and kids[at] in self._notes:
                at += 1
            kids.insert(at, note)


def _cell(row: Element, tag: Tag) -> Element:
    cell = row.add("TH" if tag.level else "TD", tag)
    scope = {"Scope": "/Column"} if tag.level else {}
    across = {"ColSpan": len(tag.columns)} if len(tag.columns) > 1 else {}
    if scope or across:
        cell.entries["A"] = {"O": "/Table", **scope, **across}
    return cell


def _finished(element: Element) -> Iterator[Element]:
    """It and all within it."""
    if element.kind == "TR" and element.tag:
        _fill_row(element, element.tag)
    # All that a figure or a cover's paragraph held may have been an ornament.
    element.kids = [
        kid for kid in element.kids if not isinstance(kid, Element) or kid.kids or kid.kind not in ("Div", "P")
    ]
    yield element
    for kid in element.kids:
        if isinstance(kid, Element):
            yield from _finished(kid)


def _fill_row(row: Element, tag: Tag) -> None:
    """An empty cell draws nothing, but without it those that follow would be read under the wrong header."""
    cells = {kid.tag.columns.start: kid for kid in row.kids if isinstance(kid, Element) and kid.tag}
    taken = {column for cell in cells.values() if cell.tag for column in cell.tag.columns}
    for column in tag.columns:
        if column not in taken:
            cells[column] = _cell(row, Tag("cell", level=tag.level, columns=range(column, column + 1)))
    row.kids = [cells[column] for column in sorted(cells)]
