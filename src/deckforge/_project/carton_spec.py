"""The `box` key of game.yaml, which asks for a carton."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .._model.diagnostic import Fault, Report, quote
from .._model.source import Node, Span, Text
from .._model.units import MM, parse_length
from .._read.schema import BOOLEAN, TEXT, Key, Kind, choice, json_schema_of, list_of, read_keys, scalar


class CartonSpec(NamedTuple):
    span: Span
    layout: Text
    # None leaves the choice to the build.
    decks: Sequence[Text] | None = None
    # Between a bought playing card, 0.305 mm, and the 0.381 mm that a retail box allows for one.
    card_thickness: float = 0.35 * MM
    clearance: float = 2 * MM
    style: str = "tuck"
    # Paper glued to both sides of thin greyboard.
    piece_thickness: float = 1.5 * MM
    rulebook: bool = True

    @property
    def has_lid(self) -> bool:
        return self.style == "lid-and-base"


def _millimetres(least: float, most: float, hint: str) -> Kind:
    def parse(text: Text) -> float:
        length = parse_length(text)
        if not least <= round(length / MM, 6) <= most:
            raise Fault("bad-value", f"{quote(text)} is not between {least:g}mm and {most:g}mm", hint)
        return length

    return scalar(parse)


def _read_decks(node: Node, report: Report) -> list[Text]:
    if not node:
        raise Fault("missing-value", "the box holds no decks", "list them, as in [words, hints], or remove this key")
    return [node] if isinstance(node, Text) else list(list_of(TEXT).read(node, report))


_LID_KEYS = {
    "piece_thickness": Key(
        _millimetres(0.05, 10, "give the thickness of one finished token, tile or board"),
        "under a lid: the thickness of one token, tile or board; 1.5mm by default",
    ),
    "rulebook": Key(BOOLEAN, "under a lid: whether the booklet goes in too; true by default"),
}
CARTON_KEYS = {
    "style": Key(choice(["tuck", "lid-and-base"]), "tuck, for one pile of cards; or lid-and-base, for a whole game"),
    "decks": Key(
        Kind(_read_decks, {"type": ["array", "string"], "items": TEXT.json_schema}),
        "the decks that it holds; by default all, but in a tuck box only those of the commonest size",
    ),
    "card_thickness": Key(
        _millimetres(0.05, 5, "give the thickness of one card: measure a pile, and divide by its number of cards"),
        "the thickness of one finished card, with its sleeve if it has one; 0.35mm by default",
    ),
    "clearance": Key(
        _millimetres(0.5, 20, "2mm suits bare cards, and 5mm cards in sleeves"),
        "how much wider and taller than a card the box is inside; 2mm by default",
    ),
    "layout": Key(TEXT, "the file in layouts/ that designs the panels; box by default"),
    **_LID_KEYS,
}


def _read_carton(node: Node, report: Report) -> CartonSpec | None:
    defaults: dict[str, Any] = {"layout": Text.at("box", node.span)}
    if isinstance(node, Text) and node:
        try:
            return CartonSpec(node.span, **defaults) if BOOLEAN.read(node, report) else None
        except Fault as fault:
            fault.hint = f"write box: true, or put any of {', '.join(CARTON_KEYS)} under it"
            raise
    errors, values = report.errors, read_keys(node, CARTON_KEYS, report, "box")
    spec = CartonSpec(node.span, **defaults | values)
    if not spec.has_lid and report.errors == errors and (idle := [key for key in _LID_KEYS if key in values]):
        hint = "add style: lid-and-base, or remove it"
        report.error("conflicting-keys", f'"{idle[0]}" does nothing for a tuck box', node.span, hint)
    return spec


CARTON = Kind(_read_carton, {"anyOf": [{"type": ["boolean", "null"]}, json_schema_of(CARTON_KEYS)]})
