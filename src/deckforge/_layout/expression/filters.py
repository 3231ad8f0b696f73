"""The filters and tests that expressions may use. Each is bounded in the size of its result."""

import math
import re
from collections.abc import Callable, Mapping, Sized
from typing import Any, NamedTuple

from ..._model.diagnostic import Fault
from ..._model.patterns import late_pattern
from ..._model.source import NOWHERE, Markdown
from ..._project.language import plural_form
from ..._read.schema import parse_number
from ..._text.case import change_case
from .operators import entries, number, ordered, whole
from .values import Styled, changed, joined, lookup, origin, part_of, runs_of, to_text
from .work import bounded

# In Markdown, but not within code or after a backslash.
_ENTITY = late_pattern(r"`[^`]*`|\\.|&(?P<name>#?\w{1,32});")


class Filter(NamedTuple):
    apply: Callable[..., Any]
    description: str
    # Then the edition's language comes before the value.
    needs_language: bool = False


def count(*limits: Any) -> range:
    if not 1 <= len(limits) <= 3 or limits[2:] == (0,):
        raise Fault("bad-expression", "range() takes an end, or a start and an end", "write range(5) or range(1, 6)")
    numbers = range(*map(whole, limits))
    bounded(len(numbers))
    return numbers


def is_given(value: Any) -> bool:
    """Unlike plain truth, 0 and false are given."""
    return value is not None and not (isinstance(value, Sized) and len(value) == 0)


def plural(forms: Any, amount: Any, language: str, shown: Callable[[Any], Any] = to_text) -> str:
    if isinstance(forms, Mapping):
        # A range such as 3–10+ takes the form of its last number, and X that of no number at all.
        figures = re.findall(r"[0-9]{1,15}(?:\.[0-9]+)?", to_text(amount)[:100])
        category = plural_form(parse_number(figures[-1]), language) if figures else "other"
        forms = lookup(forms, category if category in forms else "other")
    return _replace(forms, "#", shown(amount))


def _case(case: str) -> Callable[[str, Any], str]:
    def in_case(text: str, language: str) -> str:
        return change_case(_ENTITY.sub(_caseless, text) if isinstance(text, Markdown) else text, case, language)

    return lambda language, value, /: changed(to_text(value), lambda text: in_case(text, language))


def _caseless(found: re.Match[str]) -> str:
    """&TIMES; would print as it stands. What could be one of Markdown's marks, or a space, becomes a number."""
    from html import unescape

    if not found["name"] or len(character := unescape(found[0])) != 1:
        return found[0]
    return f"&#{ord(character)};" if character.isascii() or character.isspace() else character


def _styled(value: Any, **style: Any) -> str:
    return Styled.of([run._replace(**style) for run in runs_of(to_text(value))])


def _markdown(value: Any) -> str:
    text = to_text(value)
    source = origin([text])
    return Markdown.at(text, source.span if source else NOWHERE)


def _join(values: Any, separator: Any = "") -> str:
    texts = [text for value in entries(values) for text in (to_text(separator), to_text(value))]
    return joined(texts[1:])


def _replace(value: Any, old: Any, new: Any) -> str:
    text, old, new = to_text(value), to_text(old), to_text(new)
    bounded(len(text) + text.count(old) * len(new))
    return changed(text, lambda part: part.replace(old, new))


def _split(value: Any, separator: Any = None) -> list[str]:
    text = to_text(value)
    bounded(len(text))
    parts, end = [], 0
    for part in text.split(between := to_text(separator) or None):
        start = text.index(words := part.strip(), end)
        parts += [part_of(text, start, start + len(words))] if words else []
        end = text.index(part, end) + len(part) + len(between or "")
    return parts


def _list(value: Any) -> list[Any]:
    bounded(_length(value))
    return list(value)


def _length(value: Any) -> int:
    return len(value if isinstance(value, str | Mapping) else entries(value))


def _batch(values: Any, size: Any) -> list[Any]:
    if whole(size) < 1:
        raise Fault("bad-expression", "a batch needs at least one entry", "write | batch(3)")
    return [list(entries(values)[start : start + whole(size)]) for start in range(0, _length(values), whole(size))]


def _where(values: Any, part: Any, equals: Any = None) -> list[Any]:
    found = [(value, lookup(value, part)) for value in entries(values)]
    return [value for value, own in found if (own if equals is None else to_text(own) == to_text(equals))]


def _sort(values: Any) -> list[Any]:
    pairs = zip(ordered(entries(values)), values, strict=True)
    return [value for _, value in sorted(pairs, key=lambda pair: pair[0])]


def _extreme(index: int) -> Callable[..., Any]:
    return lambda values, *others: _end(_sort([values, *others] if others else values), index)


def _end(values: Any, index: int) -> Any:
    return lookup(values, index % max(_length(values), 1))


def _figure(value: Any) -> Any:
    return parse_number(value) if isinstance(value, str) and value else number(value)


def _round(value: Any, digits: Any = 0) -> float:
    """Halves go away from zero, as at school; Python would make 2.5 into 2."""
    step = 10 ** max(-6, min(whole(digits), 6))
    rounded = math.copysign(math.floor(round(abs(number(value)) * step, 6) + 0.5), value) / step
    return float(rounded) if digits > 0 else round(rounded)


def _pad(value: Any, digits: Any) -> str:
    return changed(to_text(value), lambda text: text.zfill(min(whole(digits), 20)) if text else text)


def _trim(value: Any) -> str:
    return value if isinstance(value, Styled) else changed(to_text(value), str.strip)


FILTERS = {
    "upper": Filter(_case("upper"), "in capitals", True),
    "lower": Filter(_case("lower"), "in small letters", True),
    "title": Filter(_case("title"), "with a capital for each word", True),
    "bold": Filter(lambda value: _styled(value, bold=True), "in bold"),
    "italic": Filter(lambda value: _styled(value, italic=True), "in italics"),
    "color": Filter(lambda value, color: _styled(value, color=to_text(color)), "in another colour"),
    "markdown": Filter(_markdown, "read as Markdown, with its icons"),
    "plural": Filter(lambda language, forms, n, /: plural(forms, n, language), "the form that suits a number", True),
    "default": Filter(lambda value, other="": value if is_given(value) else other, "another value if it is left out"),
    "replace": Filter(_replace, "with one text in place of another"),
    "trim": Filter(_trim, "without spaces at its ends"),
    "pad": Filter(_pad, "with zeros in front"),
    "string": Filter(to_text, "as text"),
    "split": Filter(_split, "a list of the text's parts"),
    "join": Filter(_join, "a list as one text"),
    "list": Filter(_list, "a list of a text's letters, or of the names in a table"),
    "length": Filter(_length, "the number of entries or letters"),
    "first": Filter(lambda values: _end(values, 0), "the first entry or letter"),
    "last": Filter(lambda values: _end(values, -1), "the last entry or letter"),
    "reverse": Filter(lambda values: values[::-1] if isinstance(values, str) else entries(values)[::-1], "backwards"),
    "sort": Filter(_sort, "in order"),
    "batch": Filter(_batch, "in lists of so many, for the rows of a grid"),
    "where": Filter(_where, "the entries that have a part, or a certain value in it"),
    "min": Filter(_extreme(0), "the least"),
    "max": Filter(_extreme(-1), "the greatest"),
    "sum": Filter(lambda values: sum(map(number, entries(values))), "the total"),
    "abs": Filter(lambda value: abs(number(value)), "without its sign"),
    "round": Filter(_round, "to the nearest whole number, or to so many decimals"),
    "int": Filter(lambda value: int(_figure(value)), "as a whole number, with any fraction dropped"),
    "float": Filter(lambda value: float(_figure(value)), "as a number"),
}
TESTS = {
    "given": Filter(is_given, "not left out; unlike plain truth, 0 and false are given"),
    "defined": Filter(lambda value: value is not None, "there is such a name in facts or strings"),
    "undefined": Filter(lambda value: value is None, "there is no such name"),
    "odd": Filter(lambda value: whole(value) % 2 == 1, "an odd number"),
    "even": Filter(lambda value: whole(value) % 2 == 0, "an even number"),
    "number": Filter(lambda value: isinstance(value, int | float), "a number"),
    "string": Filter(lambda value: isinstance(value, str), "text"),
}
