"""`languages` in game.yaml: what one language does otherwise than the rest."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .._model.diagnostic import Fault, Report, faults_at
from .._model.source import Node, Text
from .._read.schema import TEXT, Key, Kind, named, record, scalar
from .language import parse_language
from .number_style import LATIN_DIGITS, NumberFormat, number_format, parse_digits, parse_mark

LANGUAGE_KEYS = {
    "fonts": Key(named(TEXT), "families that replace the theme's in this language, such as body"),
    "digits": Key(TEXT, "the digits to print: native, latin, arabic, persian, or a script such as devanagari"),
    "decimal": Key(scalar(parse_mark), 'the sign before a fraction, such as ","'),
    "thousands": Key(scalar(parse_mark), 'the sign between thousands, such as ".", or space'),
}
_SPECS = named(record(LANGUAGE_KEYS, "a language"))


class LanguageSpec(NamedTuple):
    tag: str
    # From a theme's name to a family.
    fonts: Mapping[str, Text] = {}
    # From 0 to 9. Empty for the Latin ones.
    digits: str = ""
    numbers: NumberFormat | None = None


def _spec(tag: Text, values: Mapping[str, Any]) -> LanguageSpec:
    language, digits, numbers = parse_language(tag), "", None
    if name := values.get("digits"):
        with faults_at(name.span):
            digits = parse_digits(name, language).replace(LATIN_DIGITS, "")
    if values.keys() & {"decimal", "thousands"}:
        numbers = number_format(values.get("decimal", "."), values.get("thousands", ""), language)
        if numbers.decimal == numbers.thousands:
            raise Fault("conflicting-keys", "decimal and thousands would be the same sign", 'add decimal: ","')
    return LanguageSpec(tag, values.get("fonts", {}), digits, numbers)


def _read_languages(node: Node, report: Report) -> dict[str, LanguageSpec]:
    specs = {}
    for tag, values in _SPECS.read(node, report).items():
        with report.catching(tag.span):
            specs[parse_language(tag).casefold()] = _spec(tag, values)
    return specs


LANGUAGES = Kind(_read_languages, _SPECS.json_schema)
