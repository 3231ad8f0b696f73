"""What has been decided about one deck of a new game."""

import re
from dataclasses import dataclass, field

from .sheets import Column, Sheet

# Why a column is left out.
NO_PICTURES = "pictures that were not found"


@dataclass
class Deck:
    name: str
    sheet: Sheet
    # By the name of the field, or by copies or id. A column that is not here is not printed.
    fields: dict[str, Column] = field(default_factory=dict)
    # The names of the fields that are printed in each of a design's lists. An entry may have several.
    numbers: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    entries: list[list[str]] = field(default_factory=list)
    # For each reason, the headers of the columns that are not printed.
    left_out: dict[str, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    design: str = "text-card"
    size: str = "poker"
    # Whether text may shrink further than is good for it.
    is_tight: bool = False
    # The fields whose stars and brackets are not Markdown.
    plain: set[str] = field(default_factory=set)
    # What the names of picture files have before a cell's text.
    picture_prefix: str = ""
    # icon, photo or drawing: see pictures.py.
    picture_look: str = "drawing"
    # The picture beside each number that has one, and whether those and the ones in text are all black and white.
    icons: dict[str, str] = field(default_factory=dict)
    has_plain_icons: bool = False
    back_picture: str | None = None
    # Whether that picture is upright and the cards wide, or the other way round.
    turns_back: bool = False

    @property
    def layout(self) -> str:
        return f"{self.name}-card"

    @property
    def count(self) -> int:
        copies = self.fields.get("copies")
        return sum(copies_in(value) for value in copies.values) if copies else len(self.sheet.numbers)

    @property
    def colored_by(self) -> str | None:
        return next((name for name in ("color", "kind") if name in self.fields), None)

    @property
    def entry_label(self) -> str:
        """What the entries of a list are, such as slot, if the card has more than the list."""
        first = self.fields[self.entries[0][0]] if self.entries else None
        is_one_list = len({re.split(r"\d", self.fields[entry[0]].header)[0] for entry in self.entries}) == 1
        is_labelled = first and first.is_named and is_one_list and self.design == "text-card" and "name" in self.fields
        return re.split(r"\d", first.header)[0][:12] if first and is_labelled else ""

    @property
    def prose(self) -> list[str]:
        """The fields in which signs and Markdown may stand."""
        names = ["text", "flavor", "answer", *self.details, *(name for entry in self.entries for name in entry)]
        return [name for name in names if name in self.fields]

    def leave_out(self, column: Column, why: str) -> None:
        self.left_out.setdefault(why, []).append(column.header)


def count_in(cell: str) -> int | None:
    """Of copies, as people write it: 3, x3, 3x, 3.0 or 3E+00."""
    found = re.fullmatch(r"[x×]?\s*([0-9]{1,5}(?:[.,][0-9]{1,2}|\.0*)?(?:E\+?0?[0-3])?)\s*[x×]?", cell, re.IGNORECASE)
    return int(float(found[1].replace(",", "."))) if found else None


def copies_in(cell: str) -> int:
    return int(getattr(cell, "digits", cell) or 1)
