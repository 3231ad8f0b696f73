"""Resolves elements for one card: repeats are unrolled, conditions decided and every value known."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from ..._model.diagnostic import Fault
from ..._model.source import Span
from ..._model.units import Size
from ..._project.cards import Card
from ..._text.style import Piece, TextStyle
from ..context import Context
from ..expression.template import Getter, Scope, Template
from ..expression.values import AlreadyReported, Unreadable, describe, origin, to_text
from ..expression.work import Work
from .element import MAX_ELEMENTS, Element, Located, Setting, unknown_style
from .keys import CODE_KINDS, PROPERTIES, TEXT_KEYS
from .lengths import AUTO, Sideways
from .notices import Notices

T = TypeVar("T")
_STYLE_KEYS = [key for key in TEXT_KEYS if key in TextStyle._fields]
# In units of work.
_BOX_COST = 250
# More on one card are the same few again, in a repeat.
_MOST_FAILURES = 20


class Content:
    """What a text or image shows: its template's parts, each as text."""

    def __init__(self, getters: Sequence[Getter], varies: bool, span: Span) -> None:
        self.getters = getters
        self.varies = varies
        self.span = span
        # A card's text is wanted each time that it is measured, and again to be drawn.
        self.latest: tuple[Card | None, Sequence[Piece]] = None, ()

    def parts(self, card: Card) -> tuple[str, ...]:
        return tuple([to_text(getter(card)) for getter in self.getters])

    def source(self, parts: Sequence[str]) -> Span:
        """The value that gave most of it, or else the layout's own."""
        return (given.span if (given := origin(parts)) else None) or self.span

    def blame(self, parts: Sequence[str], card: Card) -> Span:
        """Where a user would mend this content: in the card or string that gave it, before the layout."""
        if given := origin(parts):
            return given.span
        return card.span if self.varies else self.span


@dataclass(eq=False)
class Box:
    """It is never changed once its face is resolved, and is compared by identity."""

    kind: str
    span: Span
    # Its own box keys, and the text keys that it has or inherits.
    values: Mapping[str, Any]
    spans: Mapping[str, Span]
    style: TextStyle
    # Across and down: whether its size comes from its content, by auto on itself or around it.
    hugs: tuple[bool, bool]
    children: Sequence["Box"] = ()
    content: Content | None = None
    own_size: Size | None = None
    # Itself with smaller text, by the factor. Each is made once, so that all the plans of a face have the same boxes.
    smaller: dict[float, "Box"] = field(default_factory=dict, init=False)

    @property
    def is_sideways(self) -> bool:
        return isinstance(self.values.get("rotate"), Sideways)

    @property
    def is_decorative(self) -> bool:
        return bool(self.values.get("decorative"))

    def angle(self, key: str) -> float:
        """A card that reads from the right is a mirror image, so its angles turn the other way."""
        return float(-self.values.get(key, 0) if self.style.rtl else self.values.get(key, 0))


class Resolver:
    """Notes each thing that it asks of the card, so that a card with the same answers can have the same plan."""

    def __init__(self, card: Card, context: Context, work: Work, notices: Notices) -> None:
        self.card = card
        self.context = context
        self.work = work
        self.notices = notices
        self.questions: list[tuple[Getter, Any]] = []
        self.failures = 0
        self.boxes = 0
        # Texts and pictures that each card fills for itself.
        self.holes = 0

    def for_card(self, card: Card) -> "Resolver":
        """As it would stand after resolving the face for a card that gives the same answers."""
        other = Resolver(card, self.context, self.work, self.notices)
        other.questions, other.boxes, other.holes = self.questions.copy(), self.boxes, self.holes
        return other

    def ask(self, getter: Callable[[Card], T], varies: bool) -> T:
        answer = getter(self.card)
        if varies:
            self.questions.append((getter, answer))
        return answer

    @property
    def example(self) -> Card | None:
        """The card, if it has had any say in the plan so far."""
        return self.card if self.questions else None

    @property
    def errors(self) -> int:
        """Counts those that are not reported again, too."""
        return self.context.report.errors + self.notices.errors

    def fail(self, fault: Fault, span: Span, varies: bool) -> None:
        self.failures += 1
        self.notices.error(fault, span, self.card if varies else None)
        if self.failures > _MOST_FAILURES:
            raise AlreadyReported

    def resolve_face(self, element: Element, scope: Scope) -> Box | None:
        around = Box("box", element.span, {}, {}, self.context.base_style(), (False, False))
        return next(self._resolve(element, scope, around), None)

    def _resolve(self, element: Element, scope: Scope, parent: Box) -> Iterator[Box]:
        for inner in self._copies(element, element.repeat, scope) if element.repeat else [scope]:
            self.boxes += 1
            if self.boxes > MAX_ELEMENTS:
                message = f"this face repeats to over {MAX_ELEMENTS:,} elements"
                raise Fault("limit", message, "repeat less, or use pattern", element.span)
            self.work.spend(_BOX_COST)
            if element.when is None or self._holds(element.when, inner):
                yield self._box(element, inner, parent)

    def _holds(self, when: Located, scope: Scope) -> bool:
        getter, varies = when.formula.bind(scope), when.formula.varies(scope)
        try:
            return self.ask(lambda card: bool(getter(card)), varies)
        except Fault as fault:
            self.fail(fault, when.span, varies)
            return False

    def _copies(self, element: Element, repeat: Located, scope: Scope) -> Iterator[Scope]:
        varies, name = repeat.formula.varies(scope), element.entry_name
        entries = _entries_of(repeat.formula.bind(scope))

        def entry(index: int) -> Getter:
            return lambda card: entries(card)[index]

        try:
            self.work.spend(10)
            length = self.ask(lambda card: len(entries(card)), varies)
        except Fault as fault:
            self.fail(fault, repeat.span, varies)
            return
        others = {key: value for key, value in scope.varying.items() if key != name}
        for index in range(length):
            self.work.spend(len(others) // 8)
            loop = {
                "index": index + 1,
                "index0": index,
                "first": index == 0,
                "last": index == length - 1,
                "length": length,
            }
            if varies:
                yield replace(scope, fixed={**scope.fixed, "loop": loop}, varying={**others, name: entry(index)})
            else:
                yield replace(scope, fixed={**scope.fixed, "loop": loop, name: entry(index)(self.card)}, varying=others)

    def _box(self, element: Element, scope: Scope, parent: Box) -> Box:
        values = {key: value for key, value in parent.values.items() if key in TEXT_KEYS}
        if element.kind in CODE_KINDS:
            # Black, whatever the colour of the text around it.
            values.pop("color", None)
        spans = {key: parent.spans[key] for key in values}
        for settings in *self._styles(element, scope), element.settings:
            self.work.spend(len(settings))
            for key, setting in settings.items():
                self._set(key, setting, scope, values, spans)
        style = parent.style._replace(**{key: values[key] for key in _STYLE_KEYS if key in values})
        if "direction" in values:
            style = style._replace(rtl=values["direction"] == "rtl")
        inherited = (False, False) if parent.own_size else parent.hugs[:: -1 if parent.is_sideways else 1]
        across, down = (
            values.get(key) is AUTO or (key not in values and hugged)
            for key, hugged in zip(("width", "height"), inherited, strict=True)
        )
        template = element.content
        content = Content(template.bind_parts(scope), template.varies(scope), template.text.span) if template else None
        self.holes += bool(content and content.varies)
        children: list[Box] = []
        box = Box(element.kind, element.span, values, spans, style, (across, down), children, content, element.own_size)
        if template and element.untranslated and not box.is_decorative:
            self.notices.warning(element.untranslated, template.text.span, None)
        for child in element.children:
            children += self._resolve(child, scope, box)
        return box

    def _styles(self, element: Element, scope: Scope) -> Iterator[Mapping[str, Setting]]:
        if element.style and (found := self._text(element.style, scope)):
            text, span = found
            for name in text.split():
                if name not in element.styles:
                    self.fail(unknown_style(name, element.styles), span, element.style.varies(scope))
                    return
                yield element.styles[name]

    def _set(self, key: str, setting: Setting, scope: Scope, values: dict[str, Any], spans: dict[str, Span]) -> None:
        if setting.template is None:
            values[key], spans[key] = setting.value, setting.span
        # An expression that gives nothing, as an optional field may, leaves the key unset.
        elif (found := self._text(setting.template, scope)) and found[0].strip():
            try:
                values[key], spans[key] = PROPERTIES[key].parse(found[0].strip(), self.context), setting.span
            except Fault as fault:
                self.fail(fault, found[1], setting.template.varies(scope))

    def _text(self, template: Template, scope: Scope) -> tuple[str, Span] | None:
        """The text, and where a fault in it lies: in a card that gave all of it, or else in the layout."""
        varies = template.varies(scope)
        try:
            if any(name not in scope.fixed and name not in scope.varying for name in template.names):
                template.check_names(scope.names)
            text = self.ask(template.bind(scope), varies)
            self.work.spend(3 * len(text))
        except Fault as fault:
            self.fail(fault, template.text.span, varies)
            return None
        given = origin([text]) if len(template.parts) == 1 else None
        return text, given.span if given else template.text.span


def _entries_of(getter: Getter) -> Callable[[Card], Sequence[Any]]:
    """Every copy asks for its own entry, so a list that had to be worked out is kept until the next card."""
    last_card: Card | None = None
    last: Sequence[Any] = ()

    def entries(card: Card) -> Sequence[Any]:
        nonlocal last_card, last
        if card is not last_card:
            value = getter(card)
            last_card, last = card, value if type(value) is list else _repeatable(value)
        return last

    return entries


def _repeatable(value: Any) -> Sequence[Any]:
    if isinstance(value, Unreadable):
        raise AlreadyReported
    if isinstance(value, int | float) and not isinstance(value, bool) and value >= 0 and value == int(value):
        return range(1, min(int(value), MAX_ELEMENTS + 1) + 1)
    if isinstance(value, list | range) or value == "":
        entries: Sequence[Any] = value
        return entries
    hint = "repeat a field that has a length, or a whole number from a field of type: number"
    raise Fault("bad-expression", f"cannot repeat over {describe(value)}", hint)
