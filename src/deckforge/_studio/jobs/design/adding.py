"""Where a new element goes, and the values that it starts with: enough to be seen, and to be taken hold of."""

import math
import re
from collections.abc import Iterator
from io import BytesIO

from PIL import Image, ImageFilter, ImageStat

from ...._edit.yaml_tree import TreePatch
from ...._edit.yaml_writer import Unquoted
from ...._layout.barcodes import encode
from ...._layout.card.keys import CODE_KINDS
from ...._layout.card.trace import Placed
from ...._model.geometry import Rect, encloses
from ...._model.paint import Color
from ...._model.units import MM
from .editing import as_stack, parent_of, written
from .opened import OpenFace
from .outline import GROUPS, Part, as_words, id_of, outline_of

# In millimetres, on a poker card. They grow with the face.
_SIZES = {"text": (30, 8), "image": (18, 18)}
_OTHER_SIZE, _POKER_WIDTH = (30, 12), 63.5 * MM
_PIXELS, _STEPS = 240, 16
# Of 255: an outline this faint is a background's pattern.
_FAINT = 60
_PRINTED_TYPES = ("text", "markdown", "number", "image")


def add(patch: TreePatch, face: OpenFace, chosen: Part, kind: str, content: str) -> str:
    """Into the group that is chosen, or after the element; on the face itself, freely on top. Gives its id."""
    holder = chosen if chosen.is_face or chosen.kind in GROUPS else parent_of(chosen)
    if chosen.is_face:
        way, flow = as_stack(patch, chosen), "stack"
        index = {"stack": len(chosen.children), "box": 0}.get(chosen.kind, 1)
    else:
        way, flow = holder.list_way, holder.kind
        index = len(holder.children) if holder is chosen else chosen.trail[-1] + 1
    patch.insert_on_one_line((*way, index), _element(kind, content, _values(face, holder, flow, kind, content)))
    return id_of((*holder.trail, index))


def show_field(patch: TreePatch, face: OpenFace, name: str) -> str:
    """In the face's main column, where the other fields make room for it; or else freely on top. Gives its id."""
    field = face.fields[name]
    kind, content = "image" if field.type == "image" else "text", f"{{{{ {'item' if field.length else name} }}}}"
    column = _main_column(face)
    if column is None and not field.length:
        return add(patch, face, face.face, kind, content)
    values = {"when": f"{name} is given" if field.type == "number" and not field.length else name}
    values |= {"min_height": "12mm"} if kind == "image" else {"height": "auto", "min_size": "6pt"}
    element = _element(kind, content, values | ({"repeat": name} if field.length else {}))
    if column is None:
        found = add(patch, face, face.face, "column", "")
        patch.put((*face.face.home, "stack", int(found.split(".")[-1]), "column"), [element])
        return found
    index = 0 if kind == "image" else len(column.children)
    patch.insert_on_one_line((*column.list_way, index), element)
    return id_of((*column.trail, index))


def unplaced_fields(face: OpenFace) -> Iterator[str]:
    """Those that could be printed, and that neither side of the card mentions."""
    faces = [outline_of(face.game, side.layout, key, side.node) for key, side in face.sides.items()]
    settings = [part.values for one in faces for part in one.walk()]
    settings += [style for one in faces for style in one.styles.values()]
    texts = [(key, as_words(node)) for values in settings for key, node in values.items() if key not in GROUPS]
    formulas = [text for key, text in texts if key in ("when", "repeat")]
    formulas += [formula for _, text in texts for formula in re.findall(r"\{\{(.*?)\}\}", text, re.DOTALL)]
    words = set(re.findall(r"(?<![\w.])\w+", " ".join(formulas)))
    for name, field in face.fields.items():
        if name not in words and field.type in _PRINTED_TYPES and not field.parts:
            yield str(name)


def _main_column(face: OpenFace) -> Part | None:
    """The largest that has a text of its own. A card may hide one that the others show."""
    columns = [
        (placed.rect.width * placed.rect.height, part)
        for placed in face.traced.placed
        if (part := face.parts.get(id_of(placed.trail))) and part.kind == "column" and part.path == face.face.path
        if any(child.kind == "text" for child in part.children) and not _is_conditional(part)
    ]
    return max(columns, key=lambda found: found[0])[1] if columns else None


def _is_conditional(part: Part | None) -> bool:
    return part is not None and ("repeat" in part.values or "when" in part.values or _is_conditional(part.parent))


def _element(kind: str, content: str, values: dict[str, str]) -> dict[str, object]:
    values = values if kind == "box" or kind in GROUPS else {kind: content} | values
    return {Unquoted(key): written(key, text) for key, text in values.items()} | ({kind: []} if kind in GROUPS else {})


def _values(face: OpenFace, holder: Part, flow: str, kind: str, content: str) -> dict[str, str]:
    placed = face.placed(holder)
    room = placed.inner if placed else Rect(0, 0, *face.size)
    factor = max(min(face.size) / _POKER_WIDTH, 1)
    sizes = zip(_SIZES.get(kind, _OTHER_SIZE), room[2:], strict=True)
    width, height = (max(round(min(size * factor, 0.7 * side / MM)), 1) for size, side in sizes)
    values = {"text": {"min_size": "6pt"}, "box": {"background": "accent"}}.get(kind, {})
    if kind == "text" and factor > 1.5:
        values["size"] = f"{round(8 * factor)}pt"
    if kind in CODE_KINDS:
        code = encode(kind, "0000000000000" if "{{" in content else content)
        width, height = (
            math.ceil(side * code.usual_width / code.size.width / face.context.zoom / MM) for side in code.size
        )
    sized = {"width": f"{width}mm", "height": f"{height}mm"}
    if flow != "stack":
        key = "height" if flow == "column" else "width"
        own = {key: "auto" if kind == "text" else f"{min(width, height)}mm"}
        return (sized if kind in CODE_KINDS else own) | values
    if placed is None:
        return sized | values
    x, y, ground = _clearest_spot(face, placed, width * MM, height * MM)
    if kind == "text" and abs(_lightness(placed.box.style.color) - ground) < 0.4:
        values["color"] = (
            "white" if ground < 0.5 else "ink" if _lightness(face.context.theme.colors["ink"]) < 0.4 else "black"
        )
    if kind == "text" and "align" not in holder.given():
        values["align"] = "center"
    return {"x": f"{x / MM:g}mm", "y": f"{y / MM:g}mm"} | sized | values


def _clearest_spot(face: OpenFace, holder: Placed, width: float, height: float) -> tuple[float, float, float]:
    """Where the card's picture has the fewest outlines, and of such places the nearest to the middle, so that what is
    new covers nothing. Gives its offsets in the holder, and how light it is there."""
    picture = Image.open(BytesIO(face.request.pictures.draw(face.traced.frame, _PIXELS))).convert("L")
    outlines = picture.filter(ImageFilter.FIND_EDGES).point(lambda value: 255 * (value > _FAINT))
    room, scale = holder.inner, picture.width / face.size.width
    safe = Rect(0, 0, *face.size).grown(-face.safe_zone)
    found = []
    for across in range(_STEPS + 1):
        for down in range(_STEPS + 1):
            x = round(max(room.width - width, 0) * across / _STEPS / MM * 2) / 2 * MM
            y = round(max(room.height - height, 0) * down / _STEPS / MM * 2) / 2 * MM
            left = room.right - x - width if holder.box.style.rtl else room.x + x
            rect = holder.inner_transform.bounds(Rect(left, room.y + y, width, height))
            near = rect.grown(1 * MM)
            area = near.x * scale, near.y * scale, near.right * scale + 1, near.bottom * scale + 1
            distance = math.hypot(2 * (across / _STEPS - 0.5), down / _STEPS - 0.6)
            cost = ImageStat.Stat(outlines.crop(area)).mean[0] + distance + 255 * (not _is_safe(face, safe, rect))
            found.append((cost, x, y, area))
    _, x, y, area = min(found)
    return round(x / MM, 1) * MM, round(y / MM, 1) * MM, ImageStat.Stat(picture.crop(area)).mean[0] / 255


def _is_safe(face: OpenFace, safe: Rect, rect: Rect) -> bool:
    corners, cut = rect.grown(face.safe_zone).corners, face.tracer.cut
    return safe.contains(rect) and (cut is None or all(encloses(cut.path, corner) for corner in corners))


def _lightness(color: Color) -> float:
    return 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue
