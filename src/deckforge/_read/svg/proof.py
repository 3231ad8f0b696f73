"""Holds our vectors against resvg, so that no corner of SVG is drawn wrongly in silence.

resvg draws both the file and our frame of it, small. Text, bitmaps, patterns and fixed strokes are left out of both,
since there resvg's own picture is coarser than ours, or is made with other fonts.
"""

from ..._model.diagnostic import Fault
from .draw import Drawing
from .file import File
from .paths import SHAPES
from .tree import GRADIENTS, Element, Scope

_SIDE = 240
# Out of 255. Edges that are smoothed differently stay below this, once blurred.
_VISIBLE = 40
# Most art has only these, on which programs agree. Checking each such file would make a build several times as slow.
_PLAIN_TAGS = {*SHAPES, *GRADIENTS, "stop", "g", "defs", "style", "title", "desc", "metadata", "text", "tspan"}
_DOUBTFUL = {"fx", "fy", "fr", "requiredFeatures", "transform-origin", "mask"}
_MOVES = {"transform", "clip-path"}


def agrees_with_resvg(file: File, drawing: Drawing) -> bool:
    if all(_is_plain(element, file) for element in file.tree.elements()):
        return True
    from PIL import ImageChops, ImageFilter

    from .render import pixel_size, render, render_frame
    from .rewrite import document, rewrite

    omitted, window = drawing.unchecked, drawing.window
    if file.tree.root in omitted:
        return True
    try:
        frame = Drawing(file, window, omitted).frame if omitted else drawing.frame
        body = rewrite(file, Scope(file.tree.root, omitted=omitted)).body
        ours, theirs = render_frame(frame, _SIDE), render(document(body, window, pixel_size(*frame.size, _SIDE)))
    except Fault:
        # It holds what only we can draw.
        return True
    blurred = (image.convert("RGBa").filter(ImageFilter.BoxBlur(1)) for image in (ours, theirs))
    difference = ImageChops.difference(*blurred)
    counts = difference.histogram()
    channels = [counts[start : start + 256] for start in range(0, 1024, 256)]
    # A few pixels far off, or a wide area a little off.
    return all(sum(own[_VISIBLE:]) < 4 and sum(own[_VISIBLE // 4 :]) < _SIDE**2 / 25 for own in channels)


def _is_plain(element: Element, file: File) -> bool:
    attributes = element.attributes
    keys = {*attributes, *file.cascade.of(element)}
    target = file.tree.get(attributes.get("href", ""))
    if keys & _DOUBTFUL or any(attributes.get(name, "").strip().startswith("-") for name in ("r", "rx", "ry")):
        return False
    if element.parent is None:
        return not keys & _MOVES
    if element.parent.tag == "clipPath" and "clip-path" in keys:
        return False
    if element.tag == "clipPath":
        return not keys & _MOVES and attributes.get("clipPathUnits") != "objectBoundingBox"
    if element.tag == "use":
        return "clip-path" not in keys or not keys & {"x", "y"}
    return element.tag in _PLAIN_TAGS and (target is None or target.tag == element.tag)
