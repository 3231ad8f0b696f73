"""The changes to a layout's file that the page's gestures come to."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from ...._edit.yaml_patch import Way
from ...._edit.yaml_tree import TreePatch
from ...._edit.yaml_writer import Unquoted
from ...._layout.card.keys import CODE_KINDS, PROPERTIES, TEXT_KEYS
from ...._layout.card.trace import Placed
from ...._layout.context import Context
from ...._model.diagnostic import Fault
from ...._model.units import MM
from ...refusal import Refusal
from .opened import OpenFace
from .outline import GROUPS, Part, as_words, id_of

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
    return text if key in ("text", *CODE_KINDS) else Unquoted(text)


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


def set_free(patch: TreePatch, face: OpenFace, part: Part, placed: Placed, by: Sequence[float]) -> str:
    """Out of its row or column, to lie on top of the face, moved `by` so much from where it is. Gives its new id."""
    if parent_of(part).kind == "stack":
        raise Refusal("this is placed freely already", "drag it")
    top, around, conditions = part, placed, []
    while not top.is_face and top.parent and around.parent:
        conditions += [as_words(top.values["when"]).strip("{} ")] if "when" in top.values else []
        top, around = top.parent, around.parent
    if sum(one.trail == part.trail for one in face.traced.placed) > 1:
        raise Refusal("this is repeated, and its copies would lie on each other", "free the group that holds them all")
    if part.home != part.way or part.way[: len(top.home)] != top.home:
        raise Refusal("this is a copy of an element that lies elsewhere", "free that one")
    to_face = placed.transform.then(around.inner_transform.inverse())
    if abs(to_face.b) > 1e-6 or to_face.a < 0:
        raise Refusal("this lies in a group that is turned", "free the whole group")
    rect = placed.rect._replace(x=placed.rect.x + by[0], y=placed.rect.y + by[1])
    rect, room = to_face.bounds(rect), around.inner
    x = room.right - rect.right if around.box.style.rtl else rect.x - room.x
    lengths = {"x": x, "y": rect.y - room.y, "width": rect.width, "height": rect.height}
    values = {key: f"{round(length / MM, 1) + 0:g}mm" for key, length in lengths.items()}
    # It goes on being left out wherever its groups are.
    if len(conditions) > ("when" in part.values):
        values["when"] = " and ".join(f"({one})" for one in conditions) if conditions[1:] else conditions[0]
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


def _beside(way: Way, changed: Way, by: int) -> Way:
    """Where `way` leads once an entry has come or gone at `changed`."""
    depth = len(changed) - 1
    if len(way) > depth and way[:depth] == changed[:depth] and int(way[depth]) >= int(changed[depth]):
        return (*way[:depth], int(way[depth]) + by, *way[depth + 1 :])
    return way
