"""The file that styles a rulebook. What a game's own leaves out comes from the shipped one."""

from collections.abc import Sequence
from typing import NamedTuple

from .._model.diagnostic import Fault, Report
from .._model.source import Node, Span, Text
from .._read.schema import ANYTHING, FORMAT_KEY, Key, parse_whole, scalar
from .game import Game
from .layers import read_layers
from .layout_file import DEFAULTS_KEYS, LayoutFile

MAX_COLUMNS = 3


def _columns(text: Text) -> tuple[int, Span]:
    if (count := parse_whole(text, 1)) > MAX_COLUMNS:
        raise Fault("bad-value", f"a page cannot have {count} columns", "write 1, 2 or 3")
    return count, text.span


BOOK_KEYS = {
    "format": FORMAT_KEY,
    "margins": Key(ANYTHING, "one to four lengths around the text: top, outer, bottom, inner"),
    "columns": Key(
        scalar(_columns, type="integer", minimum=1, maximum=MAX_COLUMNS),
        "how many columns the text is set in: 1, 2 or 3",
    ),
    **DEFAULTS_KEYS,
    "styles": Key(ANYTHING, "how headings, tables, callouts and the other parts look"),
    "page": Key(
        ANYTHING, "the element behind the text of each page; it may use page.number, side, section and section_id"
    ),
}


class BookFile(NamedTuple):
    margins: Node
    has_own_margins: bool
    columns: int
    columns_span: Span
    # The shipped styles, then the game's.
    styles: Sequence[Node]
    # The page's element, as the front of a layout.
    page: LayoutFile


def load_book_file(game: Game, report: Report) -> BookFile | None:
    if (layers := read_layers(game, game.rulebook.layout, "rulebook", BOOK_KEYS, report)) is None:
        return None
    latest = {key: value for file in layers.files for key, value in file.items()}
    return BookFile(
        margins=latest["margins"],
        has_own_margins=any("margins" in file for file in layers.files[1:]),
        columns=latest["columns"][0],
        columns_span=latest["columns"][1],
        styles=[file["styles"] for file in layers.files if "styles" in file],
        page=layers.layout(latest["page"], layers.span),
    )
