"""The changes to a layout's file that the page's gestures come to."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from ...._edit.text_file import TextFile
from ...._edit.yaml_patch import Way
from ...._edit.yaml_tree import TreePatch
from ...._edit.yaml_writer import Unquoted
from ...._layout.card.keys import PROPERTIES, TEXT_KEYS
from ...._layout.card.trace import Placed, Tracer
from ...._layout.context import Context
from ...._model.diagnostic import Fault, Report
from ...._model.geometry import Rect
from ...._model.source import Node
from ...._model.units import MM
from ...._project.layout_file import layout_from
from ...._read.yaml_file import parse_yaml
from ...refusal import Refusal
from ...routes import Edited
from .opened import OpenFace, is_shipped
from .outline import GROUPS, Part, id_of

# They act on an element's content, and so go with it when it is put into a stack.
_OF_CONTENT = ("gap", "pack", "fit", "focus", "flip")
_UNITS = ("", "mm", "pt", "em")
_TYPE_SIZES = ("size", "min_size", "border", "outline")


def with_units(key: str, text: str, context: Context) -> str:
    """A maker types 4 for 4mm, and 2,5 for 2.5mm."""
    if key not in PROPERTIES or "{{" in text or not text:
        return text
    dotted = re.sub(r"(?<=\d),(?=\d)", ".", text)
    units = ("", "pt") if key in _TYPE_SIZES else _UNITS
    bare_number = r"(?<!\S)(?!0(?!\S))([-+]?[\d.]+)(?!\S)(?!\s+(?:mm|cm|in|pt|%)(?!\w))"
    tried = [text, *(re.sub(bare_number, rf"\g<1>{unit}", dotted) for unit in units), f"{dotted}%"]
    for one in tried if key == "opacity" else tried[:-1]:
        with suppress(Fault):
            PROPERTIES[key].parse(one, context)
            return one
    return text


def set_values(patch: TreePatch, ways: Mapping[Way, str]) -> None:
    """An empty value takes its key away."""
    patch.put_all((way, written(str(way[-1]), text)) for way, text in ways.items() if text)
    for way in (way for way, text in ways.items() if not text):
        patch.remove(way)


def written(key: str, text: str) -> str:
    return text if key == "text" else Unquoted(text)


def starting_values(kind: str, content: str, holder: str, room: Rect) -> dict[str, object]:
    """Enough to be seen, and to be taken hold of."""
    sizes = {"text": (40, 10), "image": (20, 20)}.get(kind, (30, 15))
    width, height = (max(min(size, round(0.8 * side / MM)), 1) for size, side in zip(sizes, room[2:], strict=True))
    values = {} if kind == "box" or kind in GROUPS else {kind: content}
    if holder == "stack":
        x, y = (max(round((side / MM - size) / 2), 0) for size, side in zip((width, height), room[2:], strict=True))
        values |= {"x": f"{x}mm", "y": f"{y}mm", "width": f"{width}mm", "height": f"{height}mm"}
    elif holder == "column":
        values["height"] = "auto" if kind == "text" else f"{min(height, 10)}mm"
    else:
        values["width"] = "auto" if kind == "text" else f"{min(width, 10)}mm"
    if kind == "text":
        values["min_size"] = "6pt"
    elif kind == "box":
        values["background"] = "accent"
    return {
        **{Unquoted(key): written(key, text) for key, text in values.items()},
        **({kind: []} if kind in GROUPS else {}),
    }


def as_stack(patch: TreePatch, part: Part) -> Way:
    """The way to a list in which things can be placed freely over what the element holds."""
    if part.kind == "box":
        patch.put((*part.home, "stack"), [])
    elif part.kind != "stack":
        patch.nest(part.way_to(part.kind), "stack")
        for key, given in reversed(part.given().items()):
            if key in _OF_CONTENT and given.style:
                patch.put((*part.home, "stack", 0, key), Unquoted(given.text))
            elif key in _OF_CONTENT:
                patch.move_key(part.way_to(key), (*part.home, "stack", 0))
    return part.list_way if part.kind == "stack" else (*part.home, "stack")


def move(patch: TreePatch, part: Part, holder: Part, index: int) -> str:
    """To before the holder's element at `index`. Gives its new id."""
    parent = parent_of(part)
    if part.holds(holder) or holder.kind not in GROUPS or holder.path != part.path:
        raise Refusal("it cannot go there", "drop it between other elements of the same design")
    index, old = min(max(index, 0), len(holder.children)), part.trail[-1]
    if holder is parent:
        order = [at for at in range(len(parent.children)) if at != old]
        order.insert(index := index - (old < index), old)
        patch.arrange(part.way[:-1], order)
        return id_of((*parent.trail, index))
    way = (*holder.list_way, index)
    patch.copy(part.way, way)
    # It is placed by where it has gone.
    for key in ("x", "y") if holder.kind != "stack" else ():
        patch.remove((*way, part.way_to(key)[-1]))
    patch.remove(_beside(part.way, way, 1))
    return id_of(tuple(map(int, _beside((*holder.trail, index), part.trail, -1))))


def set_free(patch: TreePatch, face: OpenFace, part: Part, placed: Placed) -> str:
    """Out of its row or column, to lie on top of the face just where it is. Gives its new id."""
    if parent_of(part).kind == "stack":
        raise Refusal("this is placed freely already", "drag it")
    top, around = part, placed
    while not top.is_face and top.parent and around.parent:
        top, around = top.parent, around.parent
    if sum(one.trail == part.trail for one in face.traced.placed) > 1:
        raise Refusal("this is repeated, and its copies would lie on each other", "free the group that holds them all")
    if part.home != part.way or part.way[: len(top.home)] != top.home:
        raise Refusal("this is a copy of an element that lies elsewhere", "free that one")
    rect, room = placed.transform.then(around.inner_transform.inverse()).bounds(placed.rect), around.inner
    x = room.right - rect.right if around.box.style.rtl else rect.x - room.x
    lengths = {"x": x, "y": rect.y - room.y, "width": rect.width, "height": rect.height}
    values = {key: f"{round(length / MM, 1) + 0:g}mm" for key, length in lengths.items()}
    for key, given in part.given().items():
        if key in TEXT_KEYS and given.owner not in (part, top):
            values[key] = given.text
    stack = as_stack(patch, top)
    source, index = (
        (part.way, len(top.children)) if top.kind == "stack" else ((*stack, 0, *part.way[len(top.home) :]), 1)
    )
    patch.copy(source, (*stack, index))
    set_values(patch, {(*stack, index, part.way_to(key)[-1]): text for key, text in values.items()})
    patch.remove(source)
    return id_of((*top.trail, index))


def regroup(patch: TreePatch, part: Part, kind: str) -> None:
    if part.kind not in GROUPS or kind not in GROUPS:
        raise Refusal("only a row, a column or a stack can become another of those", "choose a group")
    for child in part.children:
        for key in {"row": ["x"], "column": ["y"]}.get(kind, []):
            patch.remove(child.way_to(key))
    for key in ("gap", "pack") if kind == "stack" else ():
        patch.remove(part.way_to(key))
    patch.rename(part.way_to(part.kind), kind)


def parent_of(part: Part) -> Part:
    if part.is_face or part.parent is None:
        raise Refusal("this is the whole face", "choose something on it")
    return part.parent


def finished(face: OpenFace, patch: TreePatch, label: str, selected: str | None = None, **more: str) -> Edited:
    """Refuses a change that would leave the face with nothing to show."""
    change = patch.change()
    source = TextFile(change.path, change.after).source
    if fault := new_fault(face, parse_yaml(source, Report())):
        raise fault
    kept = face.into_game(change)
    copied = f"layouts/{kept.path.name}" if is_shipped(change.path) and kept is not change else None
    answer = {"version": face.version({change.path: source.text}), "selected": selected, "copied": copied}
    return Edited(label, [kept], lambda: answer | more)


class BadValue(Refusal):
    """The layout would not take it. What was typed can be mended where it stands."""


def new_fault(face: OpenFace, root: Node) -> BadValue | None:
    path, report = root.span.source.path, Report()
    before = next(
        one
        for one in (face.deck.design.front, *(p.layout for p in face.parts.values()))
        if one.span.source.path == path
    )
    layout = None
    with report.catching(root.span):
        layout = layout_from(root, report)
    known: set[tuple[str, str]] = set()
    if layout and before.size and not layout.size:
        return BadValue("a card needs a size", "type one, such as poker or 63 x 88 mm")
    if layout:
        design = face.deck.design
        is_front = design.front.span.source.path == path
        deck = replace(face.deck, design=design._replace(front=layout)) if is_front else face.deck
        for side in "front", "back":
            known |= {(one.code, one.message) for one in Tracer(face.deck, before, side, face.context).faults}
            report.extend(Tracer(deck, layout, side, face.context).faults)
    found = next((one for one in report if one.severity == "error" and (one.code, one.message) not in known), None)
    return BadValue(found.message, found.hint) if found else None


def _beside(way: Way, changed: Way, by: int) -> Way:
    """Where `way` leads once an entry has come or gone at `changed`."""
    depth = len(changed) - 1
    if len(way) > depth and way[:depth] == changed[:depth] and int(way[depth]) >= int(changed[depth]):
        return (*way[:depth], int(way[depth]) + by, *way[depth + 1 :])
    return way
