"""What passes between layout, imposition and export: laid-out cards and books, and the sheets made from them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .cut import Cut
from .frame import Frame
from .geometry import Path, Rect, rectangle
from .source import Span


class PrintedCard(NamedTuple):
    """Both faces are at trim size and upright, and their backgrounds run on into the bleed."""

    deck: str
    number: int
    # The card's own id, or its number when it has none.
    id: str
    copies: int
    front: Frame
    # Cards whose backs look the same have the same Frame.
    back: Frame | None
    span: Span
    # None for a plain rectangle.
    cut: Cut | None = None

    @property
    def outline(self) -> Path:
        """Where the front is cut, whatever its shape."""
        return self.cut.path if self.cut else rectangle(self.front.rect)

    @property
    def back_outline(self) -> Path:
        return cut.path if (cut := self.back_cut) else self.outline

    @property
    def back_cut(self) -> Cut | None:
        return self.cut and self.cut.behind(self.front.width)


class Bookmark(NamedTuple):
    title: str
    anchor: str
    # 0 is the top level; a bookmark belongs under the nearest earlier one of a lower level.
    level: int


class Book(NamedTuple):
    """A rulebook's pages in reading order, covers included. Like cards, they have bleed."""

    pages: Sequence[Frame]
    bookmarks: Sequence[Bookmark]
    has_back_cover: bool
    # Pads a booklet to a multiple of four pages.
    filler: Frame


class Sheet(NamedTuple):
    """One page of a file. Only a page for a press has a trim and a bleed box."""

    frame: Frame
    trim: Rect | None = None
    bleed: Rect | None = None
    # Of a front that a machine is to cut: each piece's line.
    cuts: Sequence[Path] = ()


class Document(NamedTuple):
    title: str
    language: str
    sheets: Sequence[Sheet]
    bookmarks: Sequence[Bookmark] = ()
    # What the viewer's print dialogue should start with.
    duplex: Literal["long-edge", "short-edge", "none"] | None = None
    rtl: bool = False
    # Whether the file says what each part is, for a screen reader. Its sheets must be a book's pages, in order.
    is_tagged: bool = False
    # A bitmap that is finer than this wherever it is placed is reduced to it. Only for RGB: it is not separated.
    max_dpi: float | None = None
