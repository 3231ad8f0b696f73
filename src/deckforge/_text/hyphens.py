"""Where a word may be hyphenated: Liang's method, over the LibreOffice dictionaries that pyphen holds.

pyphen's own reader takes over half a second to load German, and mixes the patterns that part a compound with those
that part syllables. Here a pattern is parsed only when a word meets it.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from .._model.patterns import late_pattern
from .style import primary_language

# The fewest letters on each side of a hyphen, and on each side of one within a part of a compound.
_LEAST = 3
_LEAST_IN_PART = 2
# Latin, Greek and Cyrillic letters. Other scripts break between words, or not at all.
_WORD = late_pattern(rf"(?<!\w)(?:(?![×÷])[A-Za-zÀ-ɏΆ-ҁҊ-ԯḀ-ỿ]){{{2 * _LEAST},80}}(?!\w)")
_ADDRESS = re.compile(r"://|@|\w\.\w")
_COMPOUND = re.compile(r"\w[-/]\w")
_NOUNS_HAVE_CAPITALS = ("de",)
_DICTIONARY_NAMES = {"no": "nb"}


def hyphen_points(text: str, start: int, end: int, language: str, is_needed: bool) -> list[int]:
    """Offsets in the text for the words between start and end. A word in capitals has none.

    Names, and words that have a hyphen already, have some only when the word cannot fit without.
    """
    token_end = text.find(" ", end - 1)
    token = text[text.rfind(" ", 0, start) + 1 : token_end if token_end >= 0 else None]
    if _ADDRESS.search(token) or (_COMPOUND.search(token) and not is_needed):
        return []
    may_have_capital = is_needed or primary_language(language) in _NOUNS_HAVE_CAPITALS
    return [
        found.start() + point
        for found in _WORD.finditer(text, start, end)
        if found[0][may_have_capital:].islower()
        for point in word_points(found[0], language)
    ]


@lru_cache(maxsize=4096)
def word_points(word: str, language: str) -> list[int]:
    levels = _dictionary(language)
    # Turkish İ is two characters in lower case, which would shift every point.
    if not levels or len(word.lower()) != len(word):
        return []
    return [point for point in _points(word.lower(), levels) if _LEAST <= point <= len(word) - _LEAST]


def _points(word: str, levels: list["_Patterns"]) -> Iterator[int]:
    """A dictionary of two levels finds a compound's parts with the first, and their syllables with the second."""
    joints = levels[0].points(word) if len(levels) > 1 else []
    if not joints:
        yield from levels[-1].points(word)
        return
    for start, end in pairwise([0, *joints, len(word)]):
        yield from (start + point for point in _points(word[start:end], levels))
        yield end


class _Patterns:
    """A pattern is letters with digits between them. Where the highest digit is odd, a word may break."""

    def __init__(self, data: bytes, encoding: str) -> None:
        letters = data.translate(None, b"0123456789").decode(encoding).split("\n")
        self._by_letters = dict(zip(letters, data.decode(encoding).split("\n"), strict=True))

    def points(self, word: str) -> list[int]:
        dotted = f".{word}."
        highest = [0] * (len(dotted) + 1)
        for start in range(len(dotted)):
            for end in range(start + 1, len(dotted) + 1):
                at = start
                for character in self._by_letters.get(dotted[start:end], ""):
                    if character in "0123456789":
                        highest[at] = max(highest[at], int(character))
                    else:
                        at += 1
        return [point for point in range(_LEAST_IN_PART, len(word) - _LEAST_IN_PART + 1) if highest[point + 1] % 2]


@cache
def _dictionary(language: str) -> list[_Patterns]:
    """Empty for a language that has none."""
    import pyphen

    name = pyphen.language_fallback(_DICTIONARY_NAMES.get(primary_language(language), language))
    if name is None:
        return []
    encoding, _, data = pyphen.LANGUAGES[name].read_bytes().translate(None, b"\r\t ").partition(b"\n")
    if b"=" in data:
        # A pattern that changes the spelling, as Hungarian's ssz becomes sz-sz, is made to forbid its break.
        forbid = bytes.maketrans(b"13579", b"88888")
        data = re.sub(rb"(?m)^([^/\n]+)/.*=.*", lambda found: found[1].translate(forbid), data)
    # Comments and settings stay in: no lower-case word matches them.
    return [_Patterns(level, encoding.decode()) for level in data.split(b"\nNEXTLEVEL")]
