"""Where a line may end, by ICU's rules for the language."""

import re
from itertools import accumulate

from .._model.patterns import late_pattern
from .style import OBJECT, primary_language

# Strict, or a Japanese line could start with a small kana. Korean would break between any two syllables.
_TAILORED = {"ja": "ja@lb=strict", "ko": "ko@lw=phrase"}
# Half a surrogate pair is reported as a character that cannot be printed, and ICU would not take it.
_AS_A_LETTER = late_pattern(f"[{OBJECT}\ud800-\udfff]")
_INSIDE_RANGE = re.compile(r"\d–(?=\d)")
# The spaces of 50 % and 5 €, and of 1 000. In English, "deal 2 100-point cards" has two numbers.
_BEFORE_SIGN = late_pattern(r"\d[ \u2009](?=[%‰]|[€$£](?!\d))")
_GROUPED = late_pattern(r"(?<![\d.,])\d{1,3}(?:[ \u2009]\d{3})+(?!\d)")
# Words of Latin, Greek or Cyrillic letters with the commonest signs, between single spaces.
_LETTERS = f"[0-9A-Za-zÀ-ÖØ-öø-ſΆΈ-ΊΌΎ-ΡΣ-ώЀ-џ•{OBJECT}]++"
_PROSE = late_pattern(rf"(?:\(?\+?{_LETTERS}(?:['’]{_LETTERS})?[.,;:!?)]*+(?: |\Z))++")


def line_breaks(text: str, language: str) -> set[int]:
    """The end of the text is one of them."""
    if _PROSE.fullmatch(text):
        # A short cut, which a property test holds equal to ICU.
        breaks = {*accumulate([len(word) + 1 for word in text.split(" ")[:-1]]), len(text)}
    else:
        breaks = _breaks(text, _TAILORED.get(primary_language(language), language))
        breaks -= {found.end() for found in _BEFORE_SIGN.finditer(text)}
    for number in _GROUPED.finditer(text) if primary_language(language) != "en" else ():
        breaks -= set(range(number.start() + 1, number.end()))
    return breaks


def phrase_breaks(breaks: set[int], text: str, language: str) -> set[int]:
    """Those that part no word: Chinese and Japanese allow more, but not in a title."""
    language = primary_language(language)
    if language == "zh":
        from icu4py.breakers import WordBreaker

        return breaks & set(accumulate(map(len, WordBreaker(text, language))))
    return breaks & _breaks(text, "ja@lw=phrase") if language == "ja" else breaks


def _breaks(text: str, locale: str) -> set[int]:
    from icu4py.breakers import LineBreaker

    # An icon clings to its neighbours as a letter does: "+2:coin:" stays together.
    segments = LineBreaker(_AS_A_LETTER.sub("x", text), locale)
    return set(accumulate(map(len, segments))) - {found.end() for found in _INSIDE_RANGE.finditer(text)}
