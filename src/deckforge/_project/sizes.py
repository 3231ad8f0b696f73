"""The size of a card or page: a name, "63 x 88 mm", or a width and a height."""

from collections.abc import Mapping

from .._model.diagnostic import Fault, Report, quote, suggest
from .._model.patterns import late_pattern
from .._model.source import Entries, Node
from .._model.units import MM, Size, parse_length
from .._read.schema import LENGTH, Key, Kind, as_text, json_schema_of, read_keys

_SMALLEST = 5 * MM
_MEASURED = late_pattern(r"([\d.]+)\s*([a-z]{2})?\s*[x×]\s*([\d.]+)\s*([a-z]{2})")
_SIDES = {"width": Key(LENGTH, "a length", required=True), "height": Key(LENGTH, "a length", required=True)}


def checked_size(width: float, height: float) -> Size:
    if min(width, height) < _SMALLEST:
        raise Fault("bad-value", f"{Size(width, height)} is too small to cut out", "each side needs at least 5mm")
    return Size(width, height)


def parse_size(text: str, names: Mapping[str, Size]) -> Size:
    folded = text.strip().lower()
    if folded in names:
        return names[folded]
    if match := _MEASURED.fullmatch(folded):
        return checked_size(parse_length(match[1] + (match[2] or match[4])), parse_length(match[3] + match[4]))
    raise Fault("bad-value", f"there is no size {quote(text)}", suggest(text, [*names, "70 x 100 mm"]))


def size_kind(names: Mapping[str, Size]) -> Kind:
    def read(node: Node, report: Report) -> Size:
        if not isinstance(node, Entries):
            return parse_size(as_text(node), names)
        sides = read_keys(node, _SIDES, report, "a size")
        return checked_size(**sides) if len(sides) == 2 else next(iter(names.values()))

    return Kind(
        read, {"anyOf": [{"enum": list(names)}, {"type": "string", "pattern": "[0-9]"}, json_schema_of(_SIDES)]}
    )
