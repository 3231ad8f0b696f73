"""Holds a layout's expressions against its fields, to find what would run and yet print the wrong thing."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from ..._model.diagnostic import Fault, Report, quote, suggest
from ..._model.source import Span, Text
from ..._project.cards import Card
from ..._project.edition import Edition
from ..._project.fields import Field
from ..context import Context
from ..expression.template import Expression, Formula, Template

# Each name that an expression may use, with the field that declares it, if one does.
Names: TypeAlias = Mapping[str, Field | None]

_FALSE = {"false", "no", "0"}
_TRUTHS = _FALSE | {"true", "yes", "1", ""}
# How other tools name a field: {name}, %{name}, [name], $name.
_PLACEHOLDER = re.compile(r"[{\[$]\s*(\w+)")
# A lone letter is a sign, as in 2d6 or x3, unless it is Chinese or Korean.
_WORD = r"[^\W\d_]{2,}|[\u3400-\u9fff\uac00-\ud7a3]"


def field_at(path: Sequence[str], names: Names) -> Field | None:
    field = names.get(path[0])
    for part in path[1:]:
        if field is None or field.parts is None or field.length:
            return None
        if part not in field.parts:
            raise Fault("unknown-name", f'"{field.name}" has no part {quote(part)}', suggest(part, field.parts))
        field = field.parts[part]
    return field


def entry_field(repeat: Formula, names: Names) -> Field | None:
    """What each entry of a repeat is, where that is plain to see."""
    field = field_at(repeat.path, names) if isinstance(repeat, Expression) and repeat.path else None
    return field._replace(length=None) if field and field.length else None


def untranslatable(text: Template, names: Names, edition: Edition | None) -> Fault | None:
    """For a text with words that no translation can reach. Those within its expressions count, given an edition."""
    # Imported late: most builds have one language.
    from ..source_words import fixed_words

    for part in text.parts:
        if isinstance(part, str):
            if re.search(_WORD, part):
                message = f"{quote(part)} is written in the layout, so translations print it as it stands"
                hint = "move it to strings.yaml and print {{ strings.NAME }}; if it is ornament, add decorative: true"
                return Fault("literal-text", message, hint)
        elif part.subject and (field := field_at(part.subject, names)) and _has_fixed_words(field):
            name = ".".join(part.subject)
            message = f'"{name}" has one_of, so translations print the source\'s word for it'
            hint = f"name each value in strings.yaml and print {{{{ strings[{name}] }}}}, or add translation: keep"
            return Fault("literal-text", message, hint)
        elif edition and (fault := fixed_words(part, edition)):
            return fault
    return None


def _has_fixed_words(field: Field) -> bool:
    is_prose = field.type in ("text", "markdown") and field.translation != "keep"
    return is_prose and any(re.search(_WORD, value) for value in field.one_of or ())


def _as_text(field: Field) -> str:
    """An expression that can be printed, as a list or a field with parts cannot."""
    if field.parts:
        first = next(iter(field.parts.values()))
        return f"{field.name}{'[0]' if field.length else ''}.{_as_text(first)}"
    return f"{field.name} | join(', ')" if field.length else str(field.name)


class Slips:
    def __init__(self, fields: Mapping[str, Field], report: Report) -> None:
        self._fields = fields
        self._report = report
        self._used: set[str] = set()
        self._tested: dict[str, Span] = {}
        self._texts: list[Text] = []
        self._formulas: list[tuple[Formula, Names, Span]] = []

    def note(self, formula: Formula, names: Names, span: Span, is_condition: bool = False) -> None:
        self._formulas.append((formula, names, span))
        for path, is_tested, compared_with in formula.uses:
            self._used.add(path[0])
            if (field := field_at(path, names)) is None:
                continue
            if is_tested or (is_condition and isinstance(formula, Expression) and formula.path):
                self._tested.setdefault(".".join(path), span)
            for text in compared_with:
                if text and field.type == "text" and field.one_of is not None and text not in field.one_of:
                    raise Fault("bad-value", f'"{field.name}" is never {quote(text)}', suggest(text, field.one_of))

    def note_text(self, text: Text) -> None:
        if "{%" in text and "%}" in text:
            hint = "use when and repeat, or {{ 'a' if rare else 'b' }}"
            raise Fault("bad-expression", "a layout has no {% … %} statements", hint)
        if "{{" not in text:
            self._texts.append(text)

    def warn_of_conditions(self, deck: str, context: Context) -> None:
        """For a translation."""
        for formula, names, span in self._formulas:
            for expression in formula.expressions if isinstance(formula, Template) else [formula]:
                fields = {use.path: field for use in expression.uses if (field := field_at(use.path, names))}
                if isinstance(expression, Expression) and not expression.path and fields:
                    from .conditions import broken_conditions

                    for fault in broken_conditions(expression, fields, deck, context):
                        self._report.warning(fault.code, fault.message, span, fault.hint)

    def warn(self, cards: Sequence[Card]) -> None:
        for text in self._texts:
            for name in [text.strip(), *_PLACEHOLDER.findall(text)]:
                if name in self._fields and name not in self._used:
                    hint = f'write "{{{{ {_as_text(self._fields[name])} }}}}", in quotes, to print the field'
                    self._report.warning("literal-text", f"{quote(text)} is printed as it stands", text.span, hint)
        for name, span in self._tested.items():
            if name in self._fields and self._fields[name].type == "text":
                values = {str(card.values[name]).lower() for card in cards if card.values}
                if values <= _TRUTHS and (false := values & _FALSE):
                    message = f'"{name}" is text, so a card that says {min(false)} counts as true here'
                    hint = f"give the field type: {'number' if false == {'0'} else 'boolean'}"
                    self._report.warning("text-as-condition", message, span, hint)
