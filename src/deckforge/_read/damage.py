"""Signs that text was damaged before it came to us, in a file of any kind."""

import re

from .._model.diagnostic import Report, quote
from .._model.patterns import late_pattern
from .._model.source import Source, Span
from .spaces import has_any

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd-\uffff]")
_NEXT = f"[{bytes(range(0x80, 0xC0)).decode('cp1252', 'ignore')}]"
# UTF-8 that was opened as Windows-1252 and saved again. A letter such as É before a closing quote is not.
_LEADS = "ÂÃâðÄÅÎÏÐÑ"
_GARBLED = late_pattern(
    f"[{_LEADS}](?:(?<=[ÂÃ]){_NEXT}(?<![A-Z]Ã[”’»…])|(?<=â){_NEXT}{{2}}|(?<=ð)Ÿ|(?<=[ÄÅÎÏÐÑ]){_NEXT}[ÄÅÎÏÐÑ]{_NEXT})"
)
_CONFLICT = re.compile(r"\n<<<<<<< ")
_MOST = 20


def report_damage(source: Source, report: Report) -> bool:
    """True if the text is sound enough to read."""
    errors = report.errors
    text = source.text
    if conflict := _CONFLICT.search("\n" + text):
        span = Span(source, conflict.start(), conflict.end() - 2)
        hint = "keep one of the two versions, and remove the lines of <, = and >"
        report.error("merge-conflict", "Git left a merge conflict here", span, hint)
    position = 0
    while report.errors - errors < _MOST and (found := _CONTROL.search(text, position)):
        span = Span(source, *found.span())
        if found[0] == "\ufffd":
            hint = "type the letter again, and save the file as UTF-8"
            report.error("bad-character", "a letter was lost here when the file was converted", span, hint)
        else:
            message = f"there is an invisible control character here, U+{ord(found[0]):04X}"
            report.error("bad-character", message, span, "delete it, or type this text again")
        position = text.find("\n", found.end()) + 1 or len(text)
    if has_any(text, _LEADS) and (found := _GARBLED.search(text)):
        meant = found[0].encode("cp1252").decode("utf-8", "ignore").strip()
        message = f"{quote(found[0])} looks like {quote(meant) if meant else 'a character'} in the wrong encoding"
        hint = "the file was once opened as Windows-1252: go back to its original, or correct each such place"
        report.warning("bad-encoding", message, Span(source, *found.span()), hint)
    elif has_any(text, "Õ") and (found := re.search(r"Õ(?<=[a-z]Õ)(?:[tsdm]|ll|re|ve)\b", text)):
        span = word_at(source, found.start())
        message = f"{quote(text[span.start : span.end])} looks like a Mac's apostrophe in the wrong encoding"
        report.warning("bad-encoding", message, span, "go back to the file's original, or correct each such place")
    return report.errors == errors


def word_at(source: Source, offset: int) -> Span:
    before, after = source.text[max(offset - 30, 0) : offset], source.text[offset + 1 : offset + 30]
    divider = re.compile(r'[ \t\n,;"]')
    return Span(source, offset - len(divider.split(before)[-1]), offset + 1 + len(divider.split(after)[0]))
