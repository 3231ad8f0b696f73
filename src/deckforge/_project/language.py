"""Language tags, and what follows from them: direction and plural forms."""

import re
from functools import cache
from typing import Any

from .._model.diagnostic import Fault, quote
from .._model.patterns import late_pattern

_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8})*|x(-[a-z0-9]{1,8})+", re.IGNORECASE | re.ASCII)
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
# Plural rules repeat from the second hundred on, as far as the numbers in a game go.
SAMPLE_NUMBERS = range(300)
# CLDR gives these one form for every number. ICU answers the same of a language that CLDR lacks.
_ONE_FORM = late_pattern(
    "bm|bo|dz|hnj|id|ig|ii|in|ja|jbo|jv|jw|kde|kea|km|ko|lkt|lo|ms|my|nqo|osa|sah|ses|sg|su|th|to|tpi|vi|wo|yo|yue|zh"
)
_RTL_LANGUAGES = re.compile(
    "acm|aeb|afb|aii|ajp|apc|apd|ar|arb|arc|arq|ars|ary|arz|azb|bal|ckb|dv|fa|glk|haz|he|iw|ji|ks|lrc|mzn|nqo|pes|pnb"
    "|prs|ps|rhg|sd|sdh|skr|syr|ug|ur|yi"
)
_RTL_SCRIPTS = {"adlm", "arab", "aran", "hebr", "mand", "nkoo", "rohg", "samr", "syrc", "thaa"}


def is_language(tag: str) -> bool:
    return bool(_TAG.fullmatch(tag))


def parse_language(tag: str) -> str:
    if not is_language(tag):
        raise Fault("bad-value", f"{quote(tag)} is not a language tag", "write a BCP 47 tag, such as en, jam or pt-BR")
    return str(tag)


def is_rtl(tag: str) -> bool:
    language, *subtags = tag.lower().split("-")
    if subtags and len(subtags[0]) == 4 and subtags[0].isalpha():
        return subtags[0] in _RTL_SCRIPTS
    return bool(_RTL_LANGUAGES.fullmatch(language))


def base_language(tag: str) -> str:
    return tag.partition("-")[0].lower()


def usual_spelling(tag: str) -> str:
    """pt-br as pt-BR, and zh-hant as zh-Hant."""
    subtags = tag.lower().split("-")
    for index, subtag in enumerate(subtags):
        # What follows a single letter is an extension, and stays in lower case.
        if len(subtag) == 1:
            break
        if index and subtag.isalpha() and len(subtag) in (2, 4):
            subtags[index] = subtag.upper() if len(subtag) == 2 else subtag.title()
    return "-".join(subtags)


@cache
def _plural_rules(tag: str) -> Any:
    from icu4py.messageformat import MessageFormat

    return MessageFormat("{n, plural, zero{zero} one{one} two{two} few{few} many{many} other{other}}", tag)


@cache
def lacks_plural_rules(tag: str) -> bool:
    """A language that CLDR lacks needs only `other`, and may give `one` as well, for the number 1."""
    return _plural_rules(tag).format({"n": 1}) == "other" and not _ONE_FORM.fullmatch(base_language(tag))


def plural_form(number: float, tag: str) -> str:
    """The number's CLDR category."""
    if number == 1 and lacks_plural_rules(tag):
        return "one"
    return str(_plural_rules(tag).format({"n": number}))


@cache
def whole_number_forms(tag: str) -> dict[str, list[int]]:
    """The forms that whole numbers take, in order, each with its numbers. Russian keeps `other` for fractions."""
    numbers: dict[str, list[int]] = {form: [] for form in PLURAL_FORMS}
    for number in SAMPLE_NUMBERS:
        numbers[plural_form(number, tag)].append(number)
    return {form: found for form, found in numbers.items() if found}


def needed_forms(tag: str) -> list[str]:
    return ["other"] if lacks_plural_rules(tag) else list(dict.fromkeys([*whole_number_forms(tag), "other"]))


def is_used_form(form: str, tag: str) -> bool:
    """Also true of forms that only fractions or millions take."""
    return form in needed_forms(tag) or form in (plural_form(number, tag) for number in (1, 0.5, 1.5, 2.1, 1_000_000))
