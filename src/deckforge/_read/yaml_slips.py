"""Valid YAML that does not say what its writer meant, and so would be misread in silence."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import islice

from .._model.diagnostic import Fault, Report, quote
from .._model.patterns import late_pattern
from .._model.source import Node, Span, Text
from .spaces import ODD_SPACES, has_any, plain_yaml_spaces

# In double quotes a backslash starts an escape, so that "art\new.png" would hold a line feed.
_WINDOWS_PATH = late_pattern(
    r'''"(?<=[ \[]")([^\s"'\\]{1,100}\\[^\n"'\\][^\n"']{0,200}\.(?i:png|jpe?g|svg|webp|gif|tiff?))"'''
    r"(?= *(?:[,\]}#\n]|\Z))"
)
_HASH = re.compile(r" #(?:[^\s#]| \d+$)", re.MULTILINE)
_PLURAL_HASH = re.compile(r"\b(?:zero|one|two|few|many|other):[^\n#]{0,200}#")
_CUT = re.compile(r"[ \t]+#[^\n]{0,500}")
_CURLY = {"“": "”", "‘": "’", "„": "“", "”": "”"}
_CLOSERS = late_pattern(f"[”’“{ODD_SPACES}](?=[ \t]*(?:[\n,:#\\]}}]|\\Z))")
_DIGIT_COMMA = re.compile(r",(?<=\d,)(?=\d{3}, |\d{3}\])")
_LEADING_SPACE = late_pattern(f"[{ODD_SPACES}](?<=[ ,\\[{{].)[^\n,:\\]}}]{{0,500}}")
_MOST_SUSPECTS = 200_000
_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")


def as_meant(text: str) -> str:
    """Mends what can have only one meaning. Each character keeps its offset."""
    if "\\" in text:
        text = _WINDOWS_PATH.sub(r"'\1'", text)
    return plain_yaml_spaces(text)


def suspect_ends(text: str, shift: int) -> Container[int]:
    """The offsets at which a value that ends there needs a closer look. Finding them first keeps the parser fast."""
    ends = [end + shift for end in islice(_suspect_ends(text), _MOST_SUSPECTS)]
    return set(ends) if len(ends) < _MOST_SUSPECTS else range(shift + len(text) + 1)


def _suspect_ends(text: str) -> Iterator[int]:
    yield from (found.start() for found in _DIGIT_COMMA.finditer(text))
    if " #" in text:
        yield from (_end_before(text, found.start() + 1) for found in _HASH.finditer(text))
        if "other:" in text:
            yield from (_end_before(text, found.end() - 1) for found in _PLURAL_HASH.finditer(text))
    if has_any(text, "”’“" + ODD_SPACES):
        yield from (found.end() for found in _CLOSERS.finditer(text))
    if has_any(text, ODD_SPACES):
        yield from (_end_before(text, found.end()) for found in _LEADING_SPACE.finditer(text))


def _end_before(text: str, offset: int) -> int:
    before = text[max(offset - 100, 0) : offset]
    return offset - len(before) + len(before.rstrip(" \t"))


def check_plain_value(value: Text, before: Sequence[Node], report: Report) -> Text:
    """Checks a value without quotes, given the nodes before it. After an error it gives what was meant."""
    previous = before[-1] if before and isinstance(before[-1], Text) else None
    source, text = value.source, value.source.text
    if cut := _CUT.match(text, value.end):
        whole = (value + cut[0]).strip()
        span = Span(source, value.start if value else text.index("#", value.end), cut.end())
        comment = cut[0].lstrip()
        is_plural = previous in _PLURAL_FORMS
        if is_plural or _HASH.match(" " + comment):
            message = f"# starts a comment, so this is read as {quote(value) if value else 'empty'}"
            hint = f"put it in quotes: {in_quotes(whole)}"
            if value:
                hint += "; or, if it is a comment, " + (
                    "move it to a line above" if is_plural else "start it with #, a space and a word"
                )
            if not value or comment[1:2].isdigit():
                report.error("cut-value", message, span, hint)
                return Text.at(whole, span)
            report.warning("cut-value", message, span, hint)
    if value[:1] in _CURLY and len(value) > 1 and value.find(_CURLY[value[0]], 1) == len(value) - 1:
        hint = f"write {in_quotes(value[1:-1])} with straight quotes; or, to print the curly ones, {in_quotes(value)}"
        report.warning("curly-quotes", "curly quotes are not YAML's quotes, so these are kept", value.span, hint)
    elif previous and previous[0] in _CURLY and value.endswith(_CURLY[previous[0]]) and _is_split(previous, value):
        span = Span(source, previous.start, value.end)
        hint = f"write {in_quotes(text[previous.start + 1 : value.end - 1])} with straight quotes"
        report.error("curly-quotes", "curly quotes are not YAML's quotes, so a comma splits this", span, hint)
    if _DIGIT_COMMA.match(text, value.end) and text[value.start - 1 : value.start] in (" ", "["):
        whole = text[value.start : value.end + 4]
        span = Span(source, value.start, value.end + 4)
        report.warning(
            "split-value", "a comma splits this number in two", span, f"put it in quotes: {in_quotes(whole)}"
        )
    return Text.at(value.strip(ODD_SPACES + " "), value.span)


def _is_split(first: Text, second: Text) -> bool:
    return _CURLY[first[0]] not in first[1:] and first[0] not in second[:-1] and first.source.text[first.end] == ","


def split_value(key: Text, value: Text, previous: Node | None) -> Fault | None:
    """In {meaning: goodbye, take care}, YAML reads "take care" as a key with no value."""
    source = key.source
    # The inside of an unquoted {{ expression }} has its own error.
    if ":" in source.text[key.end : value.end] or "{{" in source.text[max(key.start - 4, 0) : key.start]:
        return None
    if re.match(r"\w+:", key):
        hint = f"write {key.partition(':')[0]}: with a space after it"
        return Fault("yaml-syntax", f"{quote(key)} lacks a space after its colon", hint, key.span)
    if not isinstance(previous, Text) or not 0 < key.start - previous.end < 500:
        return Fault(
            "yaml-syntax", f"{quote(key)} has no value", 'write "key: value"; a list takes [ ], not { }', key.span
        )
    span = Span(source, previous.start, key.end)
    hint = f"put the whole value in quotes: {in_quotes(previous + source.text[previous.end : key.end])}"
    return Fault("split-value", f"a comma splits {quote(key)} from the value before it", hint, span)


def in_quotes(text: str) -> str:
    """As it must be typed for YAML to take it as it stands."""
    text = " ".join(text[:2000].split())
    text = text if len(text) <= 70 else f"{text[:40]} … {text[-20:]}"
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'
