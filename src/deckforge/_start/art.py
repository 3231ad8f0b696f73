"""Gives each card of a deck its picture."""

import re
from collections import Counter
from pathlib import PurePosixPath

from .._model.diagnostic import quote
from .deck import NO_PICTURES, Deck
from .pictures import Gallery
from .sheets import Column
from .words import listed, unused

# For a picture that the sheet names and the folder lacks.
_STAND_IN = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <!-- A stand-in. Replace this file with the card's own picture. -->
  <rect x="14" y="20" width="72" height="60" rx="8" fill="none" stroke="currentColor" stroke-width="4"/>
  <path d="M23 71 42 44 55 62 63 53 77 71z" fill="currentColor"/>
  <circle cx="67" cy="37" r="6" fill="currentColor"/>
</svg>
"""


def give_pictures(deck: Deck, gallery: Gallery) -> dict[str, bytes]:
    """Gives the stand-ins that are needed, by their names in art/."""
    sheet = deck.sheet
    column = deck.fields.get("picture")
    blank = [""] * len(sheet.numbers)
    cells = column.values if column else blank
    names = next((deck.fields[role].values for role in ("name", "text") if role in deck.fields), blank)
    own = [gallery.find(cell) if cell else None for cell in cells]
    files = own
    for role in "name", "id", "text", "kind":
        # A card that names no picture may have one of its own name, or else of its kind.
        if role in deck.fields and not (role == "kind" and any(files)):
            values = deck.fields[role].values
            files = [
                file or (gallery.find(value) if not cell else None)
                for file, cell, value in zip(files, cells, values, strict=True)
            ]
    if broken := {file for file in files if file and gallery.look(file) == "broken"}:
        deck.notes.append(f"cannot read {listed(sorted(broken))}")
        files = [None if file in broken else file for file in files]
    if not any(files):
        if column:
            deck.leave_out(deck.fields.pop("picture"), NO_PICTURES)
        return {}
    deck.picture_look = gallery.usual_look(filter(None, files))
    if bare := [
        quote(name or cell or f"row {number}")
        for name, cell, number, file in zip(names, cells, sheet.numbers, files, strict=True)
        if not file
    ]:
        deck.notes.append(f"no picture for {listed(bare)}")
    missing = {cell for cell, file in zip(cells, files, strict=True) if cell and not file}
    prefix = _prefix(cells, files, gallery) if files == own else None
    if prefix is not None and all(re.fullmatch(r"\w[\w -]*", cell) for cell in missing):
        deck.picture_prefix = prefix
        stand_ins = sorted({f"{prefix}{cell.lower()}.svg" for cell in missing})
        if not any(name.casefold() in stand_ins for name in gallery.files):
            if stand_ins:
                deck.notes.append(f"replace the stand-in {listed(f'art/{name}' for name in stand_ins)}")
            return dict.fromkeys(stand_ins, _STAND_IN)
    header = unused("picture", (other.header for other in sheet.columns), " ")
    deck.picture_prefix = ""
    deck.fields["picture"] = Column(header, [file or "" for file in files])
    sheet.columns.append(deck.fields["picture"])
    found_by = f"the column {quote(column.header)}" if column else "the cards' names"
    sheet.repairs.append(f"added the column {quote(header)}, with the files that were found by {found_by}")
    return {}


def _prefix(cells: list[str], files: list[str | None], gallery: Gallery) -> str | None:
    """What leads from every cell to its file, if one text does."""
    stems = Counter(str(PurePosixPath(name).with_suffix("")).casefold() for name in gallery.files)
    prefixes = set()
    for cell, file in zip(cells, files, strict=True):
        if file:
            typed, stem = cell.replace("\\", "/").casefold(), str(PurePosixPath(file).with_suffix(""))
            spellings = [file, stem] if stems[stem.casefold()] == 1 else [file]
            prefixes.add(next((name[: -len(typed)] for name in spellings if name.casefold().endswith(typed)), None))
    prefix = prefixes.pop()
    return None if prefixes or prefix is None or not re.fullmatch(r"[\w/ .-]*", prefix) else prefix


def give_icons(deck: Deck, gallery: Gallery) -> None:
    """A number has an icon beside it if there is a picture of its column's name."""
    for name in deck.numbers:
        file = gallery.find_icon(deck.fields[name].header)
        if file and "{" not in file and gallery.look(file) in ("icon", "drawing"):
            deck.icons[name] = file
