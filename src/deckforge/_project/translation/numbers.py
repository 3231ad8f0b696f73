"""Finds numbers that a translation has changed or left out, in any digits."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from functools import cache
from itertools import product
from typing import Any

from ..language import base_language, needed_forms, plural_form

# With any language's separators, so that 1,000 is 1.000, and 1.5 is 1,5.
_NUMBER = re.compile(r"\d+(?:[.,'’\u066b\u066c]\d+|[ \u00a0\u202f]\d{3}(?!\d))*")
# The dash of 2-4, of Hebrew's ב-2 and of a list is no minus.
_SIGNED = re.compile(rf"(?<![\dA-Za-z\u0400-\u06ff])([+＋] ?|[-−–－])({_NUMBER.pattern})")
_GENDERS = ("", "-masculine", "-feminine", "-neuter")
_CASES = ("", "-genitive", "-dative", "-ablative", "-instrumental", "-attributive", "-construct")
_RULE_SETS = (
    *(f"cardinal{gender}{case}" for gender, case in product(_GENDERS, _CASES)),
    *(f"ordinal{gender}" for gender in _GENDERS),
    "cardinal-native-attributive",
)
# The starts of words such as "twice", "both" and "dozen", which ICU does not count by.
_OTHER_WORDS = {
    2: "both twice doubl dobl dopp dubb dupl pair paar pareja beid ambo amba entramb duel duo"
    " обе оба обо дво удво пар 两 兩 両 双 雙 倍 둘 ふた",
    12: "doz dutz docen duzi dussin tuzin tuc дюж",
}
# These may have become "half", "upside down", "the fifties" and "a die".
_HAS_OWN_NAME = re.compile(
    r"\b(?:(?:25|50|75|100)\s?%|(?:90|180|360)\s?(?:°|deg|grad)|1/[234]\b|19\d0'?s)|(?<=[dD])6\b"
)
# So many seconds or minutes may be given in the next unit.
_ROUND_TIMES = ("15", "30", "45", "60", "90", "120", "180")
_WORD = re.compile(r"[^\W\d_]+")
# With the soft hyphen, and the vowel marks of Hebrew and Arabic.
_ACCENTS = re.compile("[\u00ad\u0300-\u036f\u05b0-\u05bd\u064b-\u065f]")
_MOST_DIGITS_IN_WORDS = 6
_SMALL_NUMBERS = range(2, 13)
_DECLINING = ("et", "fi", "is", "lv")


def value_of_number(number: str) -> str:
    """The last separator starts a fraction, unless three digits follow it."""
    if number.isascii() and number.isdecimal():
        return number
    *groups, last = ("".join(str(int(digit)) for digit in group) for group in re.split(r"\D", number))
    if not groups or len(last) == 3:
        return "".join([*groups, last])
    return f"{''.join(groups)}.{last}".rstrip("0").rstrip(".")


def has_numbers(text: str) -> bool:
    return bool(_NUMBER.search(text))


def has_same_numbers(source: str, given: str) -> bool:
    """As typed, and in the same order. Most texts do, and this is quick to see."""
    numbers = _NUMBER.findall(source)
    return numbers == _NUMBER.findall(given) and not (numbers and turned_signs(source, given))


def lost_numbers(source: str, given: str, languages: tuple[str, str], excused: Collection[str] = ()) -> list[str]:
    """`languages` are those of the two texts. `excused` are values that may be gone, so long as none is changed."""
    language = languages[1]
    lost = (
        _changed(source, given)
        or [number for number in _dropped(source, given, language) if value_of_number(number) not in excused]
        or _dropped_bonus(source, given, language)
        or _changed_words(source, given, *languages)
    )
    return [f"the number {number}" for number in dict.fromkeys(lost)]


def values_in(text: str) -> Counter[str]:
    return Counter(map(value_of_number, _NUMBER.findall(text)))


def _changed(source: str, given: str) -> list[str]:
    """The source's numbers that have given way to others, or whose sign has turned."""
    wanted, found = values_in(source), values_in(given)
    gone = wanted - found if found - wanted else ()
    changed = [number for number in _NUMBER.findall(source) if value_of_number(number) in gone]
    return [*changed, *turned_signs(source, given)]


def turned_signs(source: str, given: str) -> list[str]:
    """A sign that is only gone may have become a word, as in "lose 1"."""
    wanted, found = _signed(source), _signed(given)
    extra = found - wanted
    return [f"{'+' if is_plus else '-'}{value}" for is_plus, value in wanted - found if (not is_plus, value) in extra]


def _signed(text: str) -> Counter[tuple[bool, str]]:
    return Counter((sign[0] in "+＋", value_of_number(number)) for sign, number in _SIGNED.findall(text))


def _dropped(source: str, given: str, language: str) -> list[str]:
    """Those that are there neither in digits nor in words. Grammar alone can say 0 and 1, and in some languages 2."""
    found = values_in(given)

    def is_there(value: str) -> bool:
        return (
            value in found or may_say(given, value, language) or (value in _ROUND_TIMES and _has_time(given, language))
        )

    return [
        number for number in _NUMBER.findall(_HAS_OWN_NAME.sub(" ", source)) if not is_there(value_of_number(number))
    ]


def _dropped_bonus(source: str, given: str, language: str) -> list[str]:
    """In a text as terse as "+1 Card, +1 Action", it shows that no word such as "extra" has taken a number's place."""
    signed = _signed(source)
    if not signed or not (gone := values_in(source) - values_in(given)):
        return []
    before, after = _WORD.findall(source), _WORD.findall(given)
    # A script without capitals may say it in one more letter.
    is_as_terse = len(after) <= len(before) <= 2 * signed.total() and given.lower() != given.upper()
    if (
        not is_as_terse
        or len("".join(after)) > len("".join(before)) + 2
        or number_word(1, language) in _unaccented(given).split()
    ):
        return []
    return [f"{'+' if is_plus else '-'}{value}" for is_plus, value in signed if value in gone and value in ("0", "1")]


def _changed_words(source: str, given: str, source_language: str, language: str) -> list[str]:
    """Numbers that the source spells out, where the translation has others in digits."""
    extra = [value for value in values_in(given) - values_in(source) if len(value) < 3 and int(value) in _SMALL_NUMBERS]
    if all(may_say(source, value, source_language) for value in extra):
        return []
    words, found = _WORD.findall(_unaccented(source)), values_in(given)
    spelt = (str(value) for value in _SMALL_NUMBERS if number_word(value, source_language) in words)
    return [value for value in spelt if value not in found and not may_say(given, value, language)]


def may_say(text: str, value: str, language: str) -> bool:
    """Whether the text may hold the number as a word. In a language whose numerals ICU lacks, it always may."""
    whole = value.partition(".")[0]
    if len(whole) > _MOST_DIGITS_IN_WORDS:
        return False
    pattern = _word_pattern(int(whole), language)
    return pattern is None or bool(pattern.search(_unaccented(text)))


def _has_time(text: str, language: str) -> bool:
    from icu4py.messageformat import MessageFormat

    for unit in "minute", "hour":
        named = MessageFormat(f"{{n, number, ::unit/{unit} unit-width-full-name}}", language).format({"n": 1})
        if any(word[:4] in _unaccented(text) for word in _WORD.findall(_unaccented(named))):
            return True
    return False


@cache
def _word_pattern(value: int, language: str) -> re.Pattern[str] | None:
    """The starts of the number's words. None where a translation may do without any that we know."""
    if value < 2 or (value == 2 and plural_form(2, language) == "two") or not number_word(value, language):
        return None
    # Where numerals decline, little of them stays the same: dva, dvě, dvou.
    length = 2 if "few" in needed_forms(language) or base_language(language) in _DECLINING else 3
    stems = {number_word(value, language, rules)[:length] for rules in _RULE_SETS}
    stems.update(_unaccented(_OTHER_WORDS.get(value, "")).split())
    # In a script with no capitals, a numeral may be joined to the word before it. Russian joins в, as in втроём.
    return re.compile("|".join(r"\bв?" * stem.islower() + re.escape(stem) for stem in stems))


def number_word(value: int, language: str, rules: str = "cardinal") -> str:
    """Without accents. Empty in a language whose numerals ICU lacks."""
    return _unaccented(_spelling(language, rules).format({"n": value})) if _has_numerals(language) else ""


@cache
def _spelling(language: str, rules: str) -> Any:
    from icu4py.messageformat import MessageFormat

    return MessageFormat(f"{{n,spellout,%spellout-{rules}}}", language)


@cache
def _has_numerals(language: str) -> bool:
    """ICU answers in English for a language that it lacks."""
    return base_language(language) == "en" or _spelling(language, "cardinal").format({"n": 2}) != "two"


def _unaccented(text: str) -> str:
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())))
