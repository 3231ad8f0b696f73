"""Reads an SVG, and decides how much of it resvg draws."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..._model.diagnostic import Fault, faults_at
from ..._model.frame import Bitmap, Frame
from ..._model.geometry import Rect, union
from . import values
from .canvas import SIDE
from .draw import Drawing
from .faults import Budget, Notes, broken
from .file import File
from .pick import pick
from .proof import agrees_with_resvg
from .rems import warning_of_rems
from .surroundings import Surroundings
from .tree import parse

# Each is drawn on a page of its own. With more, it is quicker to draw the picture whole.
_MOST_PARTS = 16
# How far around the page a picked object with effects is looked for, in pages.
_SEARCHED = 2


class Svg(NamedTuple):
    # Given how many pixels resvg should draw along its longer side.
    draw: Callable[[int], Frame]
    needs_pixels: bool
    # Whole once it has been drawn.
    warnings: Notes
    # The coarsest bitmap inside, and the size of its pixels in points.
    embedded: tuple[Bitmap, float] | None


def read_svg(path: Path, surroundings: Surroundings, part: str | None = None) -> Svg:
    tree = parse(path)
    file = File(tree, surroundings, pick(tree, part) if part else None)
    with faults_at(tree.root.span):
        drawing = Drawing(file, _window(file))
        notes, embedded = drawing.notes, drawing.embedded
        notes.extend(filter(None, [warning_of_rems(file)]))
        is_disputed = len(drawing.parts) <= _MOST_PARTS and not agrees_with_resvg(file, drawing)
        if is_disputed:
            message = "programs differ on how to draw this SVG, so it may print unlike your drawing"
            hint = "look at it in the preview; saving it again as plain SVG, with its clones unlinked, may settle it"
            notes.add(Fault("svg-detail", message, hint, tree.root.span))
        if is_disputed or len(drawing.parts) > _MOST_PARTS:
            drawing = Drawing(file, drawing.window, is_for_resvg=True)
        frame = drawing.frame
        if not drawing.parts:
            return Svg(lambda _: frame, False, notes, embedded)
        from .parts import Parts

        file.cascade.budget = Budget()
        parts = Parts(file, drawing.window, drawing.parts)
    return Svg(lambda pixels: parts.filled(frame, pixels, notes), True, notes, embedded)


def _window(file: File) -> Rect:
    """What is shown, in the file's pixels: its page, or as much as a picked object covers."""
    page, root = Rect(0, 0, *file.size), file.style
    if file.picked is None:
        return page
    if file.picked.view:
        box = root.attribute("viewBox", values.view_box, page)
        return values.fit(box, page, root.element.attributes.get("preserveAspectRatio", "")).bounds(file.picked.view)
    drawing = Drawing(file, page.grown(_SEARCHED * max(file.size)))
    window = drawing.ink()
    if drawing.parts:
        from .parts import Parts

        found = Parts(file, drawing.window, drawing.parts).ink(2 * int(SIDE))
        window = union([window, found]) if window and found else window or found
    if window is None or min(window[2:]) < 1e-6:
        raise broken("the object that is picked draws nothing", hint="pick another, or unhide it and its layer")
    return window
