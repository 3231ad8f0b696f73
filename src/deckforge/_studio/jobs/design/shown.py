"""What the page is told of a face."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from ...._edit.yaml_patch import node_at
from ...._layout.card.keys import CONTENT_KEYS, PROPERTIES, STRUCTURE_KEYS, TEXT_KEYS
from ...._layout.card.lengths import Extent, Place
from ...._layout.card.measure import PLACE_KEYS, SIZE_KEYS
from ...._layout.card.trace import Placed, Traced
from ...._layout.expression.values import AlreadyReported
from ...._model.diagnostic import Diagnostic, Fault, Report
from ...._model.frame import Frame
from ...._model.source import Items, display_path
from ...._preview.guides import Guides, guides_of, notched_guides
from ...._project.cards import Card
from ...._project.fields import Field
from ...._project.layout_file import LAYOUT_KEYS
from ...._project.theme import merge_themes
from ...._read.yaml_file import parse_yaml
from ...routes import Request
from ...stock import as_hex
from .adding import unplaced_fields
from .opened import OpenFace, is_shipped
from .outline import GROUPS, Part, as_words, id_of, outline_of
from .wording import Wording

# The other keys of a layout hold more than a value.
CARD_KEYS = ("size", "width", "height", "orientation", "cut", "safe_zone")
_WIDEST = 2400
_MOST_FAULTS = 20


def key_tables() -> dict[str, Any]:
    def about(table: str, description: str, **more: object) -> dict[str, Any]:
        return {"table": table, "description": description, "choices": (), "examples": (), **more}

    keys = {name: about("content", words) for name, words in CONTENT_KEYS.items() if name not in GROUPS}
    keys |= {name: about("structure", words) for name, words in STRUCTURE_KEYS.items()}
    for name, key in PROPERTIES.items():
        table = "text" if name in TEXT_KEYS else "box"
        keys[name] = about(table, key.description, choices=key.choices, examples=list(key.examples))
    card = {name: about("card", LAYOUT_KEYS[name].description) for name in CARD_KEYS}
    return {"element": keys, "card": card}


def picture_of(request: Request, frame: Frame) -> str:
    """A PNG, in the answer itself: one that is on trial has no address."""
    width = min(max(request.get("pixels", int, 400), 16), _WIDEST)
    return b64encode(request.pictures.draw(frame, width)).decode()


def card_as_json(face: OpenFace, traced: Traced) -> dict[str, Any]:
    """What a drag changes."""
    places = {id(placed): index for index, placed in enumerate(traced.placed)}
    faults = [
        {"severity": found.severity, "code": found.code, "message": found.message, "id": _blamed(face, found)}
        for found in list(traced.report)[:_MOST_FAULTS]
    ]
    return {"boxes": [_box(face, placed, places) for placed in traced.placed], "faults": faults}


def face_as_json(face: OpenFace) -> dict[str, Any]:
    context, wording = face.context, Wording(face)
    boxes = {placed.trail: placed.box for placed in reversed(face.traced.placed)}
    root = parse_yaml(face.deck.design.front.span.source, Report()) if face.deck else None
    written = {name: text for theme in face.themes for name, text in theme.get("colors", {}).items()}
    colors = merge_themes({"colors": written}, report=Report()).colors

    def element(part: Part) -> dict[str, Any]:
        given = part.given(boxes.get(part.trail))
        if (words := wording.words_of(part)) is not None:
            given["text"] = given["text"]._replace(text=words)
        return {
            "id": part.id,
            "string": "" if words is None else as_words(part.values["text"]),
            "kind": part.kind,
            "is_face": part.is_face,
            "uses": part.uses,
            "file": display_path(part.path),
            "line": part.node.span.line,
            "values": {
                key: {"text": one.text, "owner": one.owner.id, "style": one.style} for key, one in given.items()
            },
            "is_listed": isinstance(part.values.get("repeat"), Items),
            "fields": list(_fields_at(part, face.fields)),
        }

    def file(part: Part) -> dict[str, Any]:
        users = [as_words(one.values["style"]).split() for one in _whole_file(face, part) if "style" in one.values]
        others = [
            key
            for key, subject in face.subjects.items()
            if key != face.key and any(side.layout.span.source.path == part.path for side in subject.sides.values())
        ]
        is_own = part.path.resolve().is_relative_to(face.game.folder.resolve())
        owner = "deckforge" if is_shipped(part.path) else "game" if is_own else "project"
        styles = {name: sum(name in names for names in users) for name in part.styles}
        return {"name": part.path.stem, "owner": owner, "others": others, "styles": styles}

    return {
        "version": face.version(),
        "subjects": {key: bool(subject.sides) for key, subject in face.subjects.items()},
        "subject": face.key,
        "is_deck": face.deck is not None,
        "sides": list(face.sides),
        "side": face.side,
        "card": face.card_index,
        "cards": len(face.cards),
        "size": face.size,
        "safe_zone": face.safe_zone,
        "shape": _shape(face),
        "unplaced": list(unplaced_fields(face)),
        "source_language": face.game.language,
        "elements": [element(part) for part in face.parts.values()],
        "files": {display_path(part.path): file(part) for part in face.parts.values() if part.is_face},
        "card_values": {key: as_words(node) for key in CARD_KEYS if (node := node_at(root, (key,))) is not None},
        "colors": {name: {"hex": as_hex(color), "text": written.get(name, "")} for name, color in colors.items()},
        "fonts": dict(merge_themes(*face.themes, report=Report()).fonts),
        "strings": dict(_strings(context.names["strings"], "strings", face)),
    }


def _shape(face: OpenFace) -> Guides | None:
    if face.notch:
        return notched_guides(face.size, face.notch, face.safe_zone)
    return guides_of(face.tracer.cut, face.context.rules.bleed, face.safe_zone)


def _box(face: OpenFace, placed: Placed, places: Mapping[int, int]) -> dict[str, Any]:
    box = placed.box
    return {
        "id": id_of(placed.trail),
        "parent": places.get(id(placed.parent)),
        "rect": placed.rect,
        "matrix": placed.transform,
        "angle": 0 if box.is_sideways else box.angle("rotate"),
        "is_sideways": box.is_sideways,
        "is_empty": _is_empty(placed, face.card),
        "inner": placed.inner,
        "inner_matrix": placed.inner_transform,
        "rtl": box.style.rtl,
        "is_centred": [
            box.values.get(place, Place()) == Place() and isinstance(box.values.get(size), Extent)
            for place, size in zip(PLACE_KEYS, SIZE_KEYS, strict=True)
        ],
    }


def _is_empty(placed: Placed, card: Card) -> bool:
    with suppress(Fault, AlreadyReported):
        return placed.box.content is not None and not any(part.strip() for part in placed.box.content.parts(card))
    return False


def _blamed(face: OpenFace, found: Diagnostic) -> str | None:
    part = face.face.at(found.file, found.line, found.column)
    return part.id if part else None


def _whole_file(face: OpenFace, part: Part) -> Iterator[Part]:
    for node in part.layout.faces:
        yield from (one for one in outline_of(face.game, part.layout, "", node).walk() if one.path == part.path)


def _fields_at(part: Part, fields: Mapping[str, Field]) -> Iterator[dict[str, Any]]:
    """What an element could show: the card's fields, and the entry of each list that it repeats in."""
    known = {str(name): (field, bool(field.length)) for name, field in fields.items()}
    around: list[Part] = [part]
    while around[0].parent:
        around.insert(0, around[0].parent)
    for one in around:
        repeated, _ = known.get(as_words(one.values.get("repeat", Items())).strip("{} "), (None, False))
        if repeated:
            name = as_words(one.values["as"]) if "as" in one.values else "item"
            known[name] = repeated, False
            known |= {f"{name}.{key}": (own, bool(own.length)) for key, own in (repeated.parts or {}).items()}
    for name, (field, is_list) in known.items():
        if is_list or not field.parts:
            yield {"name": name, "type": field.type, "is_list": is_list, "is_optional": not field.is_required}


def _strings(value: object, name: str, face: OpenFace) -> Iterator[tuple[str, str]]:
    """The game's and its layouts' own, without those of every rulebook."""
    if isinstance(value, Mapping):
        for key, inner in value.items():
            # The names of decks are forms for a count to choose from.
            if key.isidentifier() and (name, key) != ("strings", "decks"):
                yield from _strings(inner, f"{name}.{key}", face)
    elif isinstance(value, str) and (source := getattr(value, "source", None)):
        is_used = any(name in text for text in face.texts.values())
        if is_used or source.path.resolve().is_relative_to(face.game.folder.resolve()):
            yield name, value
