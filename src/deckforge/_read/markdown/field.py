"""The value of a markdown field. On a card a new line is a new line, as in the cell that it may come from."""

import re

from ..._model.diagnostic import Report
from ..._model.patterns import late_pattern
from ..._model.source import Span, Text
from ..symbols import NO_SYMBOLS, Symbols
from .simple import read_simple
from .tree import Inline

_DASH = re.compile(r"^[ \t]*- +", re.MULTILINE)
_DASH_BEFORE_NUMBER = late_pattern(r"^[ \t]*- +[$€£¥]?\d", re.MULTILINE)
_STAR = re.compile(r"^[ \t]*\* +", re.MULTILINE)
_STAR_BEFORE_NUMBER = re.compile(r"^[ \t]*\* +\d", re.MULTILINE)
_PLUS = re.compile(r"^[ \t]*\+ *\S", re.MULTILINE)


def read_markdown_field(value: Text, report: Report, symbols: Symbols) -> list[Inline]:
    return _read(_bulleted(value, report, symbols), value.span, report, symbols)


def read_meaning(meaning: Text, report: Report) -> list[Inline]:
    """What a symbol stands for."""
    return _read(meaning, meaning.span, report, NO_SYMBOLS)


def _read(text: str, span: Span, report: Report, symbols: Symbols) -> list[Inline]:
    if (inlines := read_simple(text, span, symbols)) is not None:
        return inlines
    from .inline import InlineReader

    return InlineReader(span, report, symbols, is_book=False).read_text(text)


def _bulleted(value: Text, report: Report, symbols: Symbols) -> str:
    """A dash that starts a line is a bullet, unless it is likely to be a minus."""
    text = _with_new_lines(value, symbols) if symbols.meanings else str(value)
    if not any(line.lstrip(" \t").startswith(("- ", "* ")) for line in text.split("\n")):
        return text
    if not symbols.meaning("*") and len(_STAR.findall(text)) > max(len(_STAR_BEFORE_NUMBER.findall(text)), 1):
        text = _STAR.sub("• ", text)
    dashes, signs = len(_DASH.findall(text)), len(_DASH_BEFORE_NUMBER.findall(text))
    if symbols.meaning("-") or dashes == signs == 1 or (_PLUS.search(text) and (signs or dashes == 1)):
        return text
    if dashes == signs > 1:
        message = "each - before these numbers is printed as a bullet, and not as a minus"
        report.warning("lost-sign", message, value.span, "for a minus write -2, with no space; for a bullet write •")
    return _DASH.sub("• ", text)


def _with_new_lines(value: str, symbols: Symbols) -> str:
    """A sign for a new line starts a line too."""
    parts = _parts(value, symbols)
    return "".join("\n" if is_sign and symbols.meaning(part) == "\n" else part for part, is_sign in parts)


def _parts(value: str, symbols: Symbols) -> list[tuple[str, bool]]:
    """As Symbols.split() gives them, but a sign after a backslash or within code is none."""
    parts: list[tuple[str, bool]] = []
    is_code = False
    for part, is_sign in symbols.split(value):
        parts.append((part, is_sign and not is_code and not (parts and parts[-1][0].endswith("\\"))))
        is_code ^= not is_sign and part.count("`") % 2 == 1
    return parts
