"""Upper and lower case as each language writes them."""

import re
import unicodedata

from .._model.patterns import late_pattern
from .style import primary_language

_DOTTED_I_LANGUAGES = ("tr", "az", "crh", "gag")
_GREEK = "\u0391-\u03a9"
# Acute, grave, perispomeni and the two breathings.
_GREEK_ACCENTS = late_pattern(f"(?<=[{_GREEK}\u0308])[\u0300\u0301\u0313\u0314\u0342]+")
# An accent that kept two vowels apart becomes a diaeresis on the second: Μάιος, ΜΑΪΟΣ.
_PARTED_VOWELS = late_pattern("([ΑΕΟΥ]\u0301Ι|[ΑΕΟ]\u0301Υ)(?![\u0300-\u036f])")
# The word ή, "or", keeps its accent.
_OR = late_pattern("(?<![\\w\u0300-\u036f])Η\u0301(?!\\w)")
# A word's first letter: not one after an accent, a soft hyphen or the apostrophe of "don't".
_INITIAL = r"(?<![\w\u00ad\u0300-\u036f])(?<!\w['’])"


def change_case(text: str, case: str, language: str) -> str:
    if case == "upper":
        return _upper(text, primary_language(language))
    if case == "lower":
        return _lower(text, primary_language(language))
    if case == "title":
        return _title(text, primary_language(language))
    return text


def _dot_the_i(text: str, language: str) -> str:
    return text.replace("i", "İ") if language in _DOTTED_I_LANGUAGES else text


def _upper(text: str, language: str) -> str:
    text = _dot_the_i(text, language).upper()
    if language != "el":
        return text
    text = _OR.sub("Ή", _PARTED_VOWELS.sub("\\1\u0308", unicodedata.normalize("NFD", text)))
    return unicodedata.normalize("NFC", _GREEK_ACCENTS.sub("", text))


def _lower(text: str, language: str) -> str:
    if language in _DOTTED_I_LANGUAGES:
        text = text.replace("I", "ı").replace("İ", "i")
    return text.lower()


def _title(text: str, language: str) -> str:
    if language == "nl":
        text = re.sub(_INITIAL + "[iI]j", "IJ", text)
    return re.sub(_INITIAL + r"\w", lambda match: _dot_the_i(match[0], language).title(), text)
