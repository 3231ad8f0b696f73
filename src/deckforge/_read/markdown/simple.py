"""A short cut for the usual card's Markdown: words, new lines, symbols, :icons:, and stars around whole words.

It gives up at anything else, and at any star whose meaning takes thought. A property test holds it equal to the parser.
"""

import re

from ..._model.source import Span
from ..symbols import Symbols
from .finder import Finder
from .tree import Inline

_MARK = re.compile(r":(?P<icon>[^\W\d][\w-]*):|\*\**|\n[ \t]*|&|<|\[|\\|_|`|~|\r|\0")
_AFTER_LETTER = re.compile(r"(?<=[^\W\d])")
_OPENING = re.compile(r"(?<![^ \n])\*{1,3}[^\s*.,;!?)\]]")
_CLOSING = re.compile(r"(?<![\s(])\*+(?![^ \n.,;:!?)])")


def read_simple(text: str, within: Span, symbols: Symbols) -> list[Inline] | None:
    """None if the parser must read it."""
    inlines: list[Inline] = []
    locate, stars, done = Finder(within).locate, "", 0
    mark = _MARK.search(text)
    while done < len(text):
        if mark and mark.start() < done:
            mark = _MARK.search(text, done)
        sign = symbols.search(text, done, mark.start() + 1 if mark else len(text))
        found = sign or mark
        start, typed = (found.start(), found[0]) if found else (len(text), "")
        is_line_end = not sign and typed.startswith("\n")
        look = len(stars) > 1, len(stars) % 2 == 1
        if words := text[done:start].rstrip(" " if is_line_end else ""):
            inlines.append(Inline("text", words, locate(words), *look))
        done = start + len(typed)
        if not found:
            break
        if sign:
            inlines.append(Inline("symbol", typed, locate(typed), *look))
        elif is_line_end:
            inlines.append(Inline("text", "\n", locate(""), *look))
        elif found["icon"] and not _AFTER_LETTER.match(text, start):
            inlines.append(Inline("icon", found["icon"], locate(found["icon"]), *look))
        elif not stars and _OPENING.match(text, start):
            stars = typed
        elif typed == stars and _CLOSING.match(text, start):
            stars = ""
        else:
            return None
    return None if stars else inlines
