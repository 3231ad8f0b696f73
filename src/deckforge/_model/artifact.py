"""A file to be written."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .document import Document, PrintedCard

HOME = "home"
CUTS = "cuts"


class Artifact(NamedTuple):
    # Within its folder, with forward slashes.
    path: str
    # Nothing is drawn until this is called.
    render: Callable[[], bytes]
    target: str = HOME
    # None when the file is the same for every paper.
    paper: str | None = None
    # The pages of a PDF for a home printer, which a preview draws one at a time.
    document: Document | None = None
    # Of such a PDF: cards, boards, rulebook, booklet or box. A cutting machine's file is CUTS.
    kind: str = ""
    # Those in a file of cards or boards.
    cards: Sequence[PrintedCard] = ()
    # Of a rulebook or a booklet, the name of the book, unless that is the rules.
    book: str = ""
    # Files in a row that have the same batch share some of their work, and so are rendered on one core.
    batch: object = None
