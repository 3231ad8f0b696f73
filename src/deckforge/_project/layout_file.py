"""Finds a layout file and reads all of it but its elements, which the layout stage compiles."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from .._model.diagnostic import Fault, Report, closest, faults_at, quote, suggest
from .._model.source import Node, Span, Text
from .._model.units import CARD_SIZES, MM, PAGE_SIZES, Size, parse_length
from .._read.schema import ANYTHING, FORMAT_KEY, LENGTH, Key, Kind, choice, read_versioned, scalar
from .._read.yaml_file import read_yaml
from .cut_key import CUT, regular_size
from .fields import FIELDS, Field
from .folders import SHIPPED, YAML_SUFFIXES, find_file, list_inside
from .game import Game
from .sizes import checked_size, size_kind
from .strings import STRINGS, Strings
from .theme import THEME

_NOT_FOR_CARDS = {"box", "cover", "rulebook", "strings"}


def _parse_safe_zone(text: str) -> float:
    if (length := parse_length(text)) < 0:
        raise Fault("bad-value", f"{quote(text)} is below zero", "remove the minus sign")
    return length


def _read_size(node: Node, report: Report) -> Size | float:
    """One length is a width, from which the cut gives the height."""
    is_one_length = isinstance(node, Text) and re.fullmatch(r"[\d.]+ *(mm|cm|in|pt)", node.strip().lower())
    size: Size | float = (LENGTH if is_one_length else _SIZE).read(node, report)
    return size


_SIZE = size_kind(CARD_SIZES | PAGE_SIZES)
SAFE_ZONE = scalar(_parse_safe_zone)
DEFAULTS_KEYS = {
    "theme": Key(THEME, "colours and fonts to use where the game's theme does not name them"),
    "strings": Key(STRINGS, "words to print where the game's strings.yaml does not give them"),
}
LAYOUT_KEYS = {
    "format": FORMAT_KEY,
    "size": Key(
        Kind(_read_size, _SIZE.json_schema), "poker, bridge, tarot, mini, square, or a size such as 63 x 88 mm"
    ),
    "width": Key(LENGTH, "with height, in place of size"),
    "height": Key(LENGTH, "with width, in place of size"),
    "orientation": Key(choice(["portrait", "landscape"]), "turns the size so that it is tall, or wide"),
    "cut": Key(CUT, "circle, hexagon, triangle, rounded and a radius, polygon(x y, …), or the name of an SVG"),
    "safe_zone": Key(SAFE_ZONE, "how far from the cut text should stay; 3mm by default"),
    "fields": Key(FIELDS, "what each card holds"),
    **DEFAULTS_KEYS,
    "styles": Key(ANYTHING, "named sets of keys, which elements take with style"),
    "front": Key(ANYTHING, "the element that fills the front"),
    "back": Key(ANYTHING, "the element that fills the back"),
}


class LayoutFile(NamedTuple):
    span: Span
    size: Size | None
    safe_zone: float
    fields: Mapping[str, Field]
    theme: Mapping[str, Any]
    strings: Strings
    styles: Node | None
    front: Node | None
    back: Node | None
    # Every face of the file, since they share its styles: the front and the back, or a box's panels.
    faces: Sequence[Node] = ()
    cut: Text | None = None


def layout_folders(game: Game) -> list[tuple[Path, Path]]:
    """Each folder that may hold layouts, nearest first, with the root that its files must stay inside."""
    own = [game.folder / "layouts", game.project / "layouts"]
    return [*((folder, game.project) for folder in own), (SHIPPED / "layouts", SHIPPED)]


def find_layout(game: Game, name: Text, kind: str = "card") -> Path:
    """`kind` is card, or the name of the shipped file for that job. It chooses what an error suggests."""
    stem = name.removesuffix(".yaml").removesuffix(".yml")
    for folder, root in layout_folders(game):
        if path := find_file(folder, stem, YAML_SUFFIXES, root):
            return path
    known = {path.stem for folder, root in layout_folders(game) for path in list_inside(folder, root) if path.is_file()}
    if kind == "card":
        hint = suggest(name, sorted(known - _NOT_FOR_CARDS))
    else:
        alike = known - _NOT_FOR_CARDS if closest(name, known) else set()
        hint = suggest(name, sorted(alike | {kind} | ({"none"} if kind == "cover" else set())))
    if game.project == game.folder.resolve() and not closest(name, [*known, "none"]):
        hint += "; games share a layouts/ folder only if they lie in a content/ folder beside it"
    raise Fault("unknown-layout", f"there is no layout {quote(name)}", hint, name.span)


def load_layout(game: Game, name: Text, report: Report, kind: str = "card") -> LayoutFile | None:
    """None when the file has a fault: checking cards against a misread field would only mislead."""
    errors = report.errors
    with report.catching(name.span):
        node = read_yaml(find_layout(game, name, kind), report)
        return None if node is None else layout_from(node, report, errors)
    return None


def layout_from(node: Node, report: Report, errors: int = 0) -> LayoutFile | None:
    """`errors` is how many the report had before the file was read."""
    values = read_versioned(node, LAYOUT_KEYS, report, "a layout")
    if report.errors > errors:
        return None
    return LayoutFile(
        span=node.span.source.start,
        size=_size(values, node.span),
        safe_zone=values.get("safe_zone", 3 * MM),
        fields=values.get("fields", {}),
        theme=values.get("theme", {}),
        strings=values.get("strings", {}),
        styles=values.get("styles"),
        front=values.get("front"),
        back=values.get("back"),
        faces=[values[face] for face in ("front", "back") if face in values],
        cut=values.get("cut"),
    )


def warn_of_idle_cut(layout: LayoutFile, report: Report) -> None:
    """For a layout that is drawn as a cover, as a figure or inside another."""
    if layout.cut:
        message = "only a deck's cards are cut, so cut does nothing where this layout is drawn"
        hint = "use a copy without it, and give shape to an element in a stack"
        report.warning("misplaced-key", message, layout.cut.span, hint)


def _size(values: Mapping[str, Any], span: Span) -> Size | None:
    sides = values.keys() & {"width", "height"}
    if len(sides) == 1 or (sides and "size" in values):
        raise Fault("conflicting-keys", "the size is given in part, or twice", "give size, or width and height", span)
    with faults_at(span):
        size: Size | float | None = checked_size(values["width"], values["height"]) if sides else values.get("size")
        if isinstance(size, float | int):
            size = checked_size(*regular_size(size, values.get("cut", "")))
    if size and "orientation" in values and (size.width > size.height) != (values["orientation"] == "landscape"):
        return size.turned()
    return size
