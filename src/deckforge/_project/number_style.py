"""How a language writes numbers: its digits, its decimal mark, and what parts the thousands."""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from .._model.diagnostic import Fault, quote
from .._model.patterns import late_pattern
from .._model.source import Text

LATIN_DIGITS = "0123456789"
# Unicode's names for them.
_NAMES = {"latin": "", "arabic": "ARABIC-INDIC", "persian": "EXTENDED ARABIC-INDIC", "odia": "ORIYA"}
_PLAIN = late_pattern(r"([-+−]?)([0-9]+)(?:\.([0-9]+))?")
_NO_BREAK = "\u00a0"


class NumberFormat(NamedTuple):
    decimal: str = "."
    thousands: str = ""
    # Whether groups before the last have two digits, as in India's 12,34,567.
    has_pairs: bool = False

    def write(self, number: str) -> str:
        if not (found := _PLAIN.fullmatch(number)):
            return number
        sign, whole, fraction = found.groups()
        # 0042 is a label.
        if self.thousands and not whole.startswith("0"):
            groups = r"(?:\d\d)*\d{3}" if self.has_pairs else r"(?:\d{3})+"
            whole = re.sub(rf"(?<=\d)(?={groups}\Z)", lambda _: self.thousands, whole)
        return sign + whole + (self.decimal + fraction if fraction else "")


def _by_icu(number: int, locale: str) -> str:
    from icu4py.messageformat import MessageFormat

    return str(MessageFormat("{n, number}", locale).format({"n": number}))


def number_format(decimal: str, thousands: str, language: str) -> NumberFormat:
    has_pairs = bool(thousands) and list(map(len, re.findall(r"\d+", _by_icu(1234567, language)))) == [2, 2, 3]
    return NumberFormat(decimal, thousands, has_pairs)


def parse_digits(text: str, language: str) -> str:
    """The ten digits, from 0."""
    name = text.casefold()
    if len(text) == len(LATIN_DIGITS) and all(unicodedata.decimal(one, None) == at for at, one in enumerate(text)):
        return str(text)
    with suppress(KeyError):
        zero = ord(unicodedata.lookup(f"{_NAMES.get(name, name)} DIGIT ZERO".strip()))
        if chr(zero).isdecimal():
            return "".join(chr(zero + digit) for digit in range(10))
    # CLDR's own names, such as arabext and deva, are as good.
    with suppress(ValueError):
        locale = f"{language if name == 'native' else 'en'}@numbers={name}"
        digits = "".join(_by_icu(digit, locale) for digit in range(10))
        if (
            name.isalpha()
            and digits.isdecimal()
            and len(digits) == len(LATIN_DIGITS)
            and (digits != LATIN_DIGITS or name in ("native", "latn"))
        ):
            return digits
    hint = "write native, latin, arabic, persian or a script such as devanagari; or the ten digits, from 0"
    raise Fault("bad-value", f"{quote(text)} names no digits", hint)


def parse_mark(text: Text) -> str:
    if text.casefold() == "space" or text == " ":
        return _NO_BREAK
    if len(text) != 1 or text.isalnum():
        raise Fault("bad-value", f"{quote(text)} is not one sign", 'write it in quotes, such as ","; or write space')
    return str(text)
