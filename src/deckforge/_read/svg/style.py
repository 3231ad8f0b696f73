"""An element's properties once inheritance and variables are applied. A value is parsed only when it is used."""

import math
import re
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple, TypeAlias, TypeVar

from ..._model.diagnostic import Fault, quote, suggest
from ..._model.geometry import IDENTITY, Matrix, translate
from ..._model.paint import BLACK, Color
from ..._model.units import Size
from . import values
from .css import INHERITED, Cascade, Declaration
from .faults import MAX_DEPTH, BeyondVectors, broken
from .tree import Element

T = TypeVar("T")
Default = TypeVar("Default")
Word = TypeVar("Word", bound=str)
# What a fill and a stroke are painted with.
Sources: TypeAlias = tuple[Color | Element | None, Color | Element | None]
_VARIABLE = re.compile(r"var\(\s*+--([^\s,()]++)\s*+(?:,(.*))?\)", re.DOTALL)
_ACROSS = {"x", "x1", "x2", "cx", "fx", "rx", "width", "refX", "markerWidth"}
_DOWN = {"y", "y1", "y2", "cy", "fy", "ry", "height", "refY", "markerHeight"}
_ORIGINS = {"left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"}


class Theme(NamedTuple):
    palette: Mapping[str, Color]
    current_color: Color
    # Inside a marker: the fill and the stroke of the shape that it marks.
    context: Sources | None = None


class Style(NamedTuple):
    element: Element
    properties: dict[str, Declaration]
    # What percentages refer to.
    viewport: Size
    cascade: Cascade
    theme: Theme
    # None if it is one that programs disagree on, such as "larger".
    font_size: float | None = values.DEFAULT_FONT_SIZE

    def child(self, element: Element) -> "Style":
        properties = self._inherited()
        budget = self.cascade.budget
        budget.spend(1 + (len(self.properties) + len(element.children)) / 10)
        for name, declaration in self.cascade.of(element).items():
            budget.spend(0.1 + len(declaration.value) / 1000)
            word = declaration.value.lower()
            if word == "initial":
                properties.pop(name, None)
            elif word == "inherit" and name in self.properties:
                properties[name] = self.properties[name]
            elif word not in ("inherit", "unset") and (name, word) != ("color", "currentcolor"):
                properties[name] = declaration
        style = Style(element, properties, self.viewport, self.cascade, self.theme, self.font_size)
        if properties.get("font-size") is self.properties.get("font-size"):
            return style
        return style._replace(font_size=style._own_font_size())

    def _own_font_size(self) -> float | None:
        def parse(text: str) -> float | None:
            if self.font_size is None and text.endswith(("%", "em", "ex")):
                return None
            around = self.font_size or 0
            return values.length(text, around, around)

        try:
            return self.get("font-size", parse, values.DEFAULT_FONT_SIZE)
        except Fault:
            return None

    def without(self, name: str) -> "Style":
        return self._replace(properties={key: found for key, found in self.properties.items() if key != name})

    def of_definition(self, element: Element) -> "Style":
        """A gradient, clip or pattern inherits from where it is written, not from what uses it."""
        if element.parent:
            return self.of_definition(element.parent).child(element)
        return self._replace(properties={}, font_size=values.DEFAULT_FONT_SIZE).child(element)

    def inheritance(self) -> Hashable:
        """Equal for two styles under which an element looks the same."""
        passed = frozenset((name, found.value) for name, found in self.properties.items() if _passes(name))
        return self.viewport, self.theme.context, passed

    def _inherited(self) -> dict[str, Declaration]:
        return {name: found for name, found in self.properties.items() if _passes(name)}

    def get(self, name: str, parse: Callable[[str], T], default: Default) -> T | Default:
        """Parses a property, and places any fault where the property is written."""
        found = self.properties.get(name)
        if found is None:
            return default
        try:
            return parse(self._expanded(found.value))
        except Fault as fault:
            fault.span = fault.span or found.span
            raise

    def attribute(self, name: str, parse: Callable[[str], T], default: Default) -> T | Default:
        text = self.element.attributes.get(name, "").strip()
        try:
            # An outline is charged by its segments.
            self.cascade.budget.spend(len(text) / (1000 if name in ("d", "points") else 40))
            return parse(text) if text and text != "auto" else default
        except Fault as fault:
            fault.span = fault.span or self.element.locate(name, text)
            raise

    def word(self, name: str, default: str = "none") -> str:
        return self.get(name, str.lower, default)

    def choice(self, name: str, choices: tuple[Word, ...]) -> Word:
        """The first choice is the default."""
        word = self.word(name, choices[0])
        for choice in choices:
            if choice == word:
                return choice
        raise broken(f"{quote(word)} is not a value of {name}", self.properties[name].span, suggest(word, choices))

    def length(self, name: str, default: float = 0) -> float:
        """An attribute such as x or r."""
        return self.attribute(name, lambda text: self.pixels(text, name), default)

    def pixels(self, text: str, name: str = "") -> float:
        width, height = self.viewport
        if name in _ACROSS:
            whole = width
        elif name in _DOWN:
            whole = height
        else:
            whole = math.hypot(width, height) / math.sqrt(2)
        if self.font_size is None and text.endswith(("em", "ex")):
            raise BeyondVectors
        return values.length(text, whole, self.font_size or 0)

    def transform(self, matrix: Matrix) -> Matrix:
        """The element's own transform, about its transform-origin."""

        def origin(text: str) -> tuple[float, float]:
            x, y, *_ = *text.split(), "center", "center"
            if x in ("top", "bottom") or y in ("left", "right"):
                x, y = y, x
            return self.pixels(_ORIGINS.get(x, x), "x"), self.pixels(_ORIGINS.get(y, y), "y")

        if matrix is IDENTITY:
            return matrix
        x, y = self.get("transform-origin", origin, (0, 0))
        return translate(-x, -y).then(matrix).then(translate(x, y))

    def plain(self, variable: str) -> str:
        """What var(…) stands for."""
        text = self._expanded(variable)
        return values.color_text(self._plain_color(text)) if _VARIABLE.fullmatch(text) else text

    def color(self, text: str) -> Color:
        if text.lower() == "currentcolor":
            return self.get("color", self._plain_color, self.theme.current_color)
        return self._plain_color(text)

    def stop_color(self) -> Color:
        color = self.get("stop-color", self.color, BLACK)
        return color._replace(alpha=color.alpha * self.get("stop-opacity", values.fraction, 1))

    def _plain_color(self, text: str) -> Color:
        if text.lower() == "currentcolor":
            return self.theme.current_color
        text = self._expanded(text)
        variable = _VARIABLE.fullmatch(text)
        return self.theme.palette[variable[1]] if variable else values.color(text)

    def _expanded(self, text: str) -> str:
        """Follows variables, except the theme's: those win over the file's own, which serve to preview it."""
        for _ in range(MAX_DEPTH):
            self.cascade.budget.spend(len(text) / 40)
            variable = _VARIABLE.fullmatch(text)
            if not variable or variable[1] in self.theme.palette:
                return text
            if own := self.properties.get(f"--{variable[1]}"):
                text = own.value
            elif variable[2]:
                text = variable[2].strip()
            else:
                message = f"the game's theme has no colour {quote(variable[1])}"
                raise broken(message, hint=suggest(variable[1], self.theme.palette))
        raise broken(f"the variable in {quote(text)} refers to itself")


def _passes(name: str) -> bool:
    return name in INHERITED or name.startswith("--")
