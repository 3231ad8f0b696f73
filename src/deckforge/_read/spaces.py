"""No-break spaces where only a plain one has meaning. Web pages and word processors put them there.

One or two within a sentence are kept, since they may be meant. Each character keeps its offset.
"""

import re

from .._model.patterns import late_pattern

ODD_SPACES = "\u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f"
_ODD = late_pattern(f"[{ODD_SPACES}]")
_SPACE = f"[ {ODD_SPACES}]"
# Indents, dashes, and a key with its colon.
_YAML_LEAD = late_pattern(rf"^{_SPACE}*+(?:-{_SPACE}++)*+(?:[\w<-]++{_SPACE}*+:{_SPACE}++)?", re.MULTILINE)
_IN_BRACES = late_pattern(r"\{(?<=[-:] \{).*")
_AFTER_COLON = late_pattern(rf":(?<=\w:)[{ODD_SPACES}]")
# Indents, and the marks of headings, lists and quotes.
_MARKDOWN_LEAD = late_pattern(rf"^{_SPACE}*+(?:(?:[-*+>]|#{{1,6}}|\d{{1,9}}[.)]){_SPACE}++)*+", re.MULTILINE)
_TIED = late_pattern(r"(?:\u00a0\S{1,40}+){3,200}+")
_TIE = late_pattern(r"\u00a0[^\W\d]{2}")
_LINE_TAIL = late_pattern(rf"(?<!{_SPACE}){_SPACE}++$", re.MULTILINE)


def has_any(text: str, characters: str) -> bool:
    """For characters beyond ASCII. Many times as fast as a regular expression, so it is asked first."""
    return not text.isascii() and any(character in text for character in characters)


def plain_runs(text: str) -> str:
    """Nobody ties four words together on purpose, and the result would not wrap."""
    if "\u00a0" not in text:
        return text
    return _TIED.sub(lambda run: run[0].replace("\u00a0", " ") if len(_TIE.findall(run[0])) > 1 else run[0], text)


def plain_yaml_spaces(text: str) -> str:
    if not has_any(text, ODD_SPACES):
        return text
    return _IN_BRACES.sub(lambda line: _AFTER_COLON.sub(": ", line[0]), _plain(text, _YAML_LEAD))


def plain_markdown_spaces(text: str) -> str:
    return _plain(text, _MARKDOWN_LEAD) if has_any(text, ODD_SPACES) else text


def _plain(text: str, lead: re.Pattern[str]) -> str:
    for pattern in lead, _LINE_TAIL:
        text = pattern.sub(lambda found: _ODD.sub(" ", found[0]), text)
    return text
