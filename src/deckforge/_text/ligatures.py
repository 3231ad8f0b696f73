"""Tells a ligature that is an icon, such as {R} or "home", from one that joins letters, such as fi.

The first stays whole whatever happens to the text; the second gives way to letter spacing, case and line breaks. A font
does not say which is which, but joined letters are about as wide as their parts, and take about as much ink.
"""

from typing import Protocol

from .._model.frame import Glyph
from .._model.patterns import late_pattern

# A monospaced font squeezes these into the width of one letter.
_USUAL = late_pattern("f+.?|Th|Qu|[cs][thkp]|t[tz]|ij|IJ")
_MARKED_NAME = late_pattern(r"[][{}<>():_@#$%].*[a-zA-Z0-9]|[a-zA-Z0-9].*[][{}<>_]|[\[{].+[]}]")
# How many times more or less than its parts a ligature of letters may have.
_WIDTH, _INK = 1.35, 1.6


class Measured(Protocol):
    def glyph_of(self, character: str) -> int: ...

    def has_ink(self, glyph: int) -> bool: ...

    def is_colored(self, glyph: int) -> bool: ...

    def natural_advance(self, glyph: int) -> int: ...

    def area(self, glyph: int) -> float: ...


def is_icon(font: Measured, ligature: Glyph) -> bool:
    text, parts = ligature.text, list(map(font.glyph_of, ligature.text))
    if len(text) < 2 or not font.has_ink(ligature.id):
        return False
    if not all(map(font.has_ink, parts)) or font.is_colored(ligature.id) != font.is_colored(parts[0]):
        return True
    if _USUAL.fullmatch(text):
        return False
    if _MARKED_NAME.search(text):
        return True
    return any(map(str.isalnum, text)) and (
        _differ(font.natural_advance(ligature.id), sum(map(font.natural_advance, parts)), _WIDTH)
        or _differ(font.area(ligature.id), sum(map(font.area, parts)), _INK)
    )


def _differ(one: float, other: float, times: float) -> bool:
    return max(one, other) > times * min(one, other)
