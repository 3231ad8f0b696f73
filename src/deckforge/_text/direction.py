"""Which way each character of a paragraph runs: UAX 9, but with numbers that read alike wherever they stand.

Left to UAX 9, the order of "2-4" depends on which dash was typed and on the letter before it, and "3-10+" can come
out as "+3-10". Arabic reads a range from right to left, and Hebrew and Persian from left to right.
"""

import unicodedata

from .._model.patterns import late_pattern
from . import bidi
from .style import TextStyle, primary_language

_RANGES_RUN_LEFT_TO_RIGHT = ("he", "yi", "fa")
# Two numbers and no more: a date is not a range.
_RANGE = late_pattern(r"(?<![\d–])(?<!\d-)(\d+)( ?[-–] ?)(\d+)(?![-–]?\d)")
_SIGN = late_pattern(r"(?<![^\s(\[/])[-+−](?=[0-9۰-۹])")
_OR_MORE = late_pattern(r"(\d+)\+(?!\d)")


def embedding_levels(text: str, style: TextStyle) -> list[int] | None:
    """None when all of it runs from left to right."""
    if not bidi.has_rtl(text) and (not style.rtl or _has_letter(text, "L")):
        # So a phrase kept in English ends with its question mark, in an Arabic edition too.
        return None
    if not style.rtl:
        return bidi.levels(text, not _has_letter(text, "L") and _has_letter(text, "R", "AL"))
    # Each stand-in has the class that its character should have, and the length stays the same.
    text = _SIGN.sub(lambda sign: sign.string[sign.end()], text)
    if primary_language(style.language) in _RANGES_RUN_LEFT_TO_RIGHT:
        text = _RANGE.sub(lambda found: found[1][0] * len(found[0]), text)
        text = _OR_MORE.sub(lambda found: found[1][0] * len(found[0]), text)
    else:
        text = _RANGE.sub(lambda found: found[1] + "–" * len(found[2]) + found[3], text)
    levels = bidi.levels(text, True)
    for found in _OR_MORE.finditer(text):
        # After a Latin word the number belongs to that word's run, and so must its plus.
        if found.start() and levels[found.start() - 1] == levels[found.start()]:
            levels[found.end() - 1] = levels[found.start()]
    return levels


def _has_letter(text: str, *classes: str) -> bool:
    return any(unicodedata.bidirectional(character) in classes for character in text)
