"""Prints 0 to 9 in a language's own digits."""

import re

from .._model.patterns import late_pattern

# With any Latin letters that they touch, and the signs within a number or an address.
_TOKEN = late_pattern(r"[A-Za-z0-9]+(?:[.:/_=?@]+[A-Za-z0-9]+)*")
# The x of x3 is a sign.
_NAME = re.compile("[A-WYZa-wyz]")


def in_digits(text: str, digits: str) -> str:
    """A name such as A4 or 2d6 keeps its own. The text keeps its length."""
    table = str.maketrans("0123456789", digits)
    return _TOKEN.sub(lambda token: token[0] if _NAME.search(token[0]) else token[0].translate(table), text)
