"""What a Markdown file is made of."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from ..._model.source import Node, Span, Text

_ROMAN = (100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i")


class PictureSize(NamedTuple):
    """As written. With neither length, a picture has its own size; with both, it fits within them."""

    width: Text | None = None
    height: Text | None = None


class Place(NamedTuple):
    """Where a block asks to stand. What is None is left to its style."""

    # start, end, top, bottom, auto or none.
    floats: str | None = None
    # Whether it runs across all the columns.
    spans: bool | None = None
    # Of a float that has no size of its own.
    width: Text | None = None


class Term(NamedTuple):
    """Marks words for the index."""

    span: Span
    # What they are listed as, and sorted by, where that is not the words themselves.
    entry: str = ""
    sort: str = ""
    is_defined: bool = False

    @property
    def anchor(self) -> str:
        # A draft may join sections from the files of two languages.
        return f"term {self.span.source.path.parent.name} {self.span.start}"


class Inline(NamedTuple):
    """A stretch of a paragraph. For an icon or an anchor the text is its name; for a picture, its path.

    Literal text is that of a generated block, which was never Markdown. In verbatim text, no sign is a symbol either.
    A note is a footnote's mark, with its label. A page and a number print those of the place that their link leads to.
    """

    kind: Literal[
        "text",
        "literal",
        "verbatim",
        "code",
        "icon",
        "picture",
        "expression",
        "symbol",
        "anchor",
        "note",
        "page",
        "number",
    ]
    text: str
    span: Span
    bold: bool = False
    italic: bool = False
    struck: bool = False
    link: str | None = None
    underlined: bool = False
    shift: Literal["super", "sub"] | None = None
    scale: float = 1
    color: Text | None = None
    # A picture with none is as tall as the text.
    size: PictureSize | None = None
    alt: str = ""
    # Which of the text's colons, counting from 0, were escaped, and so belong to no icon.
    plain_colons: Sequence[int] = ()
    term: Term | None = None

    def within(self, look: Mapping[str, Any]) -> "Inline":
        """With these fields of what lies around it, where it has no value of its own."""
        usual = self._field_defaults | {"kind": "text"}
        return self._replace(**{name: value for name, value in look.items() if getattr(self, name) == usual[name]})


class Heading(NamedTuple):
    level: int
    inlines: Sequence[Inline]
    # What {#id} gives, if anything.
    id: str | None
    span: Span
    align: str | None = None
    is_title: bool = False
    is_unnumbered: bool = False
    # Such as 2.3, once the book's rules are numbered.
    number: str = ""
    place: Place = Place()


class Prose(NamedTuple):
    inlines: Sequence[Inline]
    span: Span
    align: str | None = None
    # Whether it names what follows, as a term does its definition.
    is_lead: bool = False


class ListBlock(NamedTuple):
    # None for bullets.
    first_number: int | None
    entries: Sequence[Sequence["Block"]]
    is_tight: bool
    span: Span
    # "a" or "A" to count in letters, "i" or "I" in Roman numerals.
    numerals: str = "1"
    # For a task list, whether each entry's box is ticked.
    ticks: Sequence[bool] = ()
    # Such as 2.3.1 for each entry, once the book's rules are numbered.
    numbers: Sequence[str] = ()

    def label(self, index: int) -> str | None:
        """What an entry is counted as; None for a bullet."""
        if self.numbers:
            return self.numbers[index]
        return None if self.first_number is None else counted(self.first_number + index, self.numerals)


def counted(number: int, numerals: str) -> str:
    label = ""
    if numerals == "1" or not 0 < number < 400:
        return f"{number}."
    if numerals in "iI":
        for value, letters in _ROMAN:
            times, number = divmod(number, value)
            label += letters * times
    while number:
        number, letter = divmod(number - 1, 26)
        label = chr(ord("a") + letter) + label
    return f"{label.upper() if numerals.isupper() else label}."


class Table(NamedTuple):
    # The first row is the header.
    rows: Sequence[Sequence[Prose]]
    aligns: Sequence[str]
    span: Span
    # By row and column, how many columns a cell takes where that is more than one. Those that it covers are empty.
    wide_cells: Mapping[tuple[int, int], int] = {}
    place: Place = Place()


class Quote(NamedTuple):
    # "tip" for > [!TIP]; None for a plain quotation.
    callout: Text | None
    blocks: Sequence["Block"]
    span: Span
    place: Place = Place()


class Division(NamedTuple):
    """Blocks that take one place together. In a row they stand side by side."""

    blocks: Sequence["Block"]
    span: Span
    place: Place = Place()
    is_row: bool = False


class Definition(NamedTuple):
    """A term, and what it means."""

    term: Prose
    blocks: Sequence["Block"]
    span: Span


class Footnote(NamedTuple):
    """Where it was written. It prints where its label is cited."""

    label: str
    blocks: Sequence["Block"]
    span: Span


class Code(NamedTuple):
    text: str
    span: Span


class Rule(NamedTuple):
    span: Span


class PageBreak(NamedTuple):
    span: Span


class Figure(NamedTuple):
    """A picture in a paragraph of its own."""

    path: str
    caption: Sequence[Inline]
    width: Text | None
    span: Span
    height: Text | None = None
    align: str | None = None
    alt: str = ""
    place: Place = Place()


class Generated(NamedTuple):
    """A ```deckforge block."""

    node: Node
    span: Span


Block: TypeAlias = (
    Heading
    | Prose
    | ListBlock
    | Table
    | Quote
    | Division
    | Definition
    | Footnote
    | Code
    | Rule
    | PageBreak
    | Figure
    | Generated
)


def own_inlines(block: Block) -> Iterator[Inline]:
    """Without those of the blocks within it."""
    if isinstance(block, Heading | Prose):
        yield from block.inlines
    elif isinstance(block, Figure):
        yield from block.caption
    elif isinstance(block, Table):
        yield from (inline for row in block.rows for cell in row for inline in cell.inlines)


def nested(blocks: Sequence[Block]) -> Iterator[Block]:
    """Each block, followed by those within it."""
    for block in blocks:
        yield block
        if isinstance(block, Quote | Division | Footnote):
            yield from nested(block.blocks)
        elif isinstance(block, Definition):
            yield from nested([block.term, *block.blocks])
        elif isinstance(block, ListBlock):
            for entry in block.entries:
                yield from nested(entry)


def with_inlines(blocks: Sequence[Block], change: Callable[[Sequence[Inline]], Sequence[Inline]]) -> list[Block]:
    """Each paragraph, heading, cell and caption is changed, in the order of reading. Footnotes are left out."""

    def prose(block: Prose) -> Prose:
        return block._replace(inlines=change(block.inlines))

    def changed(block: Block) -> Block:
        match block:
            case Heading() | Prose():
                return block._replace(inlines=change(block.inlines))
            case Figure():
                return block._replace(caption=change(block.caption))
            case Table():
                return block._replace(rows=[list(map(prose, row)) for row in block.rows])
            case ListBlock():
                return block._replace(entries=[with_inlines(entry, change) for entry in block.entries])
            case Quote() | Division():
                return block._replace(blocks=with_inlines(block.blocks, change))
            case Definition():
                return block._replace(term=prose(block.term), blocks=with_inlines(block.blocks, change))
        return block

    return [changed(block) for block in blocks if not isinstance(block, Footnote)]
