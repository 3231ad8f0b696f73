"""Sizes and places as a layout writes them."""

import re
from typing import NamedTuple

from ..._model.diagnostic import Fault, quote
from ..._model.units import parse_length
from ..._read.schema import parse_number

ANCHORS = {"x": {"start": 0.0, "center": 0.5, "end": 1.0}, "y": {"top": 0.0, "middle": 0.5, "bottom": 1.0}}


class Extent(NamedTuple):
    """A length, or a fraction of the room that the parent has."""

    points: float = 0
    fraction: float = 0

    def within(self, room: float) -> float:
        return self.points + self.fraction * room


class Share(NamedTuple):
    """A part of what the siblings leave."""

    weight: float


class Auto:
    """As large as the content."""


AUTO = Auto()
Sizing = Extent | Share | Auto


class Sideways(float):
    """A quarter turn of what is inside a box, which keeps its own place."""


class Place(NamedTuple):
    # 0 is the start or top of the parent, 1 its end or bottom.
    anchor: float = 0.5
    # Inwards from an edge; from the centre, towards the end or bottom.
    offset: Extent = Extent()

    def start(self, size: float, room: float) -> float:
        return (room - size) * self.anchor + self.offset.within(room) * (-1 if self.anchor == 1 else 1)


def words(text: str) -> list[str]:
    """Splits at spaces, but not between a number and its unit."""
    if not text.strip():
        raise Fault("missing-value", "this value is empty", "fill it in; if it starts with #, put it in quotes")
    return re.sub(r"(?<=\d)\s+(?=(mm|cm|in|pt|deg)\b|%)", "", text).split()


def not_negative(value: float, text: str) -> float:
    if value < 0:
        raise Fault("bad-value", f"{quote(text)} is below zero", "remove the minus sign")
    return value


def between(value: float, least: float, most: float, text: str, unit: str = "") -> float:
    if not least <= value <= most:
        raise Fault(
            "bad-value", f"{quote(text)} is out of range", f"write a value from {least:g}{unit} to {most:g}{unit}"
        )
    return value


def parse_distance(text: str) -> float:
    return not_negative(parse_length(text), text)


def parse_extent(text: str) -> Extent:
    if text.endswith("%"):
        return Extent(fraction=between(parse_number(text[:-1]), -1000, 1000, text, "%") / 100)
    return Extent(parse_length(text))


def parse_sizing(text: str) -> Sizing:
    if text.lower() == "auto":
        return AUTO
    if text.endswith("fr"):
        return Share(between(parse_number(text[:-2]), 0.01, 1000, text, "fr"))
    extent = parse_extent(text)
    not_negative(sum(extent), text)
    return extent


def parse_place(text: str, axis: str) -> Place:
    anchors = ANCHORS[axis]
    first, *rest = words(text.lower())
    if first in anchors and len(rest) <= 1:
        return Place(anchors[first], parse_extent(rest[0]) if rest else Extent())
    if rest or first.isalpha():
        hint = f"write a length, or {', '.join(anchors)}, or one of those and a length, as in {list(anchors)[-1]} 2mm"
        if meant := {"left": "start", "right": "end", "centre": "center"}.get(first) if axis == "x" else None:
            hint = f'did you mean "{meant}"?'
        raise Fault("bad-value", f"{quote(text)} is not a place", hint)
    return Place(0, parse_extent(first))


def parse_four(text: str) -> tuple[float, float, float, float]:
    """One to four lengths, clockwise and repeated as in CSS."""
    lengths = [parse_distance(word) for word in words(text)]
    if len(lengths) > 4:
        raise Fault("bad-value", f"{quote(text)} has more than four lengths", "give one, two or four")
    first, second, third, fourth = (lengths * 4)[:4]
    return first, second, third, second if len(lengths) == 3 else fourth


def parse_angle(text: str) -> float:
    return parse_number(text.strip().removesuffix("deg").removesuffix("°")) % 360


def parse_rotation(text: str) -> float:
    sideways = {"right": 90, "left": 270}.get(text.lower())
    return Sideways(sideways) if sideways else parse_angle(text)


def parse_focus(text: str) -> tuple[float, float]:
    given = words(text.lower())
    if len(given) == 2 and all(word.endswith("%") for word in given):
        return parse_fraction(given[0]), parse_fraction(given[1])
    if not set(given) <= {"left", "right", "top", "bottom", "center"}:
        hint = "write top, bottom, left, right, two of those, or how far across and down, as in 50% 20%"
        raise Fault("bad-value", f"{quote(text)} is not a part of a picture", hint)
    return (1 + ("right" in given) - ("left" in given)) / 2, (1 + ("bottom" in given) - ("top" in given)) / 2


def parse_fraction(text: str) -> float:
    return between(parse_number(text[:-1]) / 100 if text.endswith("%") else parse_number(text), 0, 1, text)
