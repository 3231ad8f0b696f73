"""The `symbols` of game.yaml: what the signs that a maker types stand for."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from .._model.diagnostic import Fault, Report, quote
from .._model.patterns import late_pattern
from .._model.source import Node, Text
from .schema import Kind, as_entries, as_text

MAX_SYMBOLS = 500
LONGEST_SIGN = 40
LONGEST_MEANING = 100
# In a game with signs such as {G}, any other short name in braces is likely to be a slip.
_IN_BRACES = r"\{[\w/+-]{1,12}\}"
# Neither end of a sign lies within an emoji sequence, or between a letter and its accent.
_STARTS_WHOLE = "(?<!\u200d)"
_ENDS_WHOLE = "\ufe0f?+(?![\u200d\u20e3\u0300-\u036f\U0001f3fb-\U0001f3ff])"
# Those of the alphabets up to Arabic, whose words have spaces between them.
_LETTER = "[A-Za-zÀ-ÖØ-öø-\u02af\u0386-\u0586\u05d0-\u05ea\u0620-\u064a\u0671-\u06d3\u1e00-\u1fbc]"
_PICTURE_FILE = late_pattern(r"([\w/-]+)\.(svg|png|jpe?g|webp|gif|tiff?)", re.IGNORECASE)


class Symbols:
    def __init__(self, meanings: Mapping[str, Text]) -> None:
        """Each meaning is Markdown."""
        self.meanings = {_bare(sign): meaning for sign, meaning in meanings.items()}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        signs = [_pattern_of(sign) for sign in sorted(self.meanings, key=len, reverse=True)]
        # The filter `upper` makes %N of %n.
        signs += [re.escape(sign.upper()) for sign in self.meanings if sign != sign.upper() and not sign[0].isalnum()]
        if any(re.fullmatch(_IN_BRACES, sign) for sign in self.meanings):
            signs.append(_IN_BRACES)
        return re.compile(f"(?:{'|'.join(signs)}){_ENDS_WHOLE}")

    def match(self, text: str, start: int) -> re.Match[str] | None:
        return self._pattern.match(text, start) if self.meanings else None

    def search(self, text: str, start: int, end: int) -> re.Match[str] | None:
        """The first sign that starts within this range."""
        found = self._pattern.search(text, start, end + 2 * LONGEST_SIGN) if self.meanings else None
        return found if found and found.start() < end else None

    def split(self, text: str) -> Iterator[tuple[str, bool]]:
        """Each stretch of the text, and whether it is a sign."""
        done = 0
        for found in self._pattern.finditer(text) if self.meanings else ():
            if found.start() > done:
                yield text[done : found.start()], False
            yield found[0], True
            done = found.end()
        if done < len(text):
            yield text[done:], False

    def meaning(self, sign: str) -> Text | None:
        """None for what only looks like one of the signs."""
        return self.meanings.get(_bare(sign))


NO_SYMBOLS = Symbols({})


def _bare(sign: str) -> str:
    """Keyboards differ in whether they put a variation selector in an emoji."""
    return sign.replace("\ufe0f", "")


def _pattern_of(sign: str) -> str:
    """VP is no part of MVP, nor 1 of 10; but %n may have a word right after it."""
    body = re.escape(sign) if sign.isascii() else _STARTS_WHOLE + "\ufe0f?".join(map(re.escape, sign))
    if not sign.replace(" ", "").isalnum():
        return body
    first, last = (_LETTER if re.match(_LETTER, end) else r"\d" * end.isdigit() for end in (sign[0], sign[-1]))
    return (first and f"(?<!{first})") + body + (last and f"(?!{last})")


def _meaning(sign: Text, node: Node) -> Text:
    if not _bare(sign).strip() or "\n" in sign:
        raise Fault("bad-value", "a sign cannot be blank, or hold a new line", 'write it like "{G}"', sign.span)
    if len(sign) > LONGEST_SIGN:
        raise Fault("limit", f"this sign is over {LONGEST_SIGN} characters long", "shorten it", sign.span)
    meaning = as_text(node)
    if not meaning:
        hint = 'write an icon, a new line or words, in quotes: ":gold:", "\\n", "**VP**"'
        raise Fault("missing-value", f"the sign {quote(sign)} stands for nothing", hint, sign.span)
    if len(meaning) > LONGEST_MEANING:
        raise Fault("limit", f"a sign may stand for {LONGEST_MEANING} characters at most", "shorten this")
    if file := _PICTURE_FILE.fullmatch(meaning):
        raise Fault("bad-value", f"{quote(sign)} would print a file's name", f'for its picture, write ":{file[1]}:"')
    # Only YAML's double quotes make a new line of \n.
    return Text.at("\n", meaning.span) if meaning == "\\n" else meaning


def _read(node: Node, report: Report) -> Symbols:
    if len(entries := as_entries(node)) > MAX_SYMBOLS:
        raise Fault("limit", f"this game has over {MAX_SYMBOLS} symbols", "write icons as :name: in the text")
    meanings: dict[str, Text] = {}
    for sign, value in entries.items():
        with report.catching(value.span):
            if _bare(sign) in meanings:
                raise Fault("repeated-key", f"the sign {quote(sign)} is given twice", "remove one of them", sign.span)
            meanings[_bare(sign)] = _meaning(sign, value)
    return Symbols(meanings)


SYMBOLS = Kind(
    _read, {"type": "object", "additionalProperties": {"type": ["string", "number", "boolean"], "minLength": 1}}
)
