"""A picture that is ready to be placed."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from ..._model.diagnostic import Fault
from ..._model.frame import Bitmap, Frame, Group, Shape
from ..._model.geometry import IDENTITY, Matrix, Path, Rect, encloses, transformed
from ..._model.paint import Paint, is_translucent
from ..._model.units import INCH

PRINT_DPI = 600
# Along the longer side: enough for an inch, and so for any icon.
_LEAST_PIXELS = 600
_MOST_PIXELS = 40_000_000


class Artwork(NamedTuple):
    # A bitmap's frame is one point a pixel.
    frame: Frame
    bitmap: Bitmap | None
    # Whether it is sure to hide what lies behind it.
    is_opaque: bool = False
    # If some of it has to be drawn as pixels: the frame with this many along its longer side.
    redraw: Callable[[int], Frame] | None = None
    # Whether currentColor or recolor has any effect on it.
    takes_color: bool = False
    is_recolored: bool = False
    # The coarsest bitmap inside an SVG, and the size of its pixels in the frame.
    embedded: tuple[Bitmap, float] | None = None
    warnings: Sequence[Fault] = ()

    def at(self, scale: float) -> Frame:
        """The frame, sharp enough to be printed at this many times its size."""
        if self.redraw is None:
            return self.frame
        longer, shorter = max(self.frame.size), min(self.frame.size)
        # In steps, so that the same picture at nearly the same size is drawn and embedded once.
        steps = math.ceil(4 * math.log2(max(longer * scale / INCH * PRINT_DPI / _LEAST_PIXELS, 1)) - 1e-6)
        return self.redraw(int(min(_LEAST_PIXELS * 2 ** (steps / 4), math.sqrt(_MOST_PIXELS * longer / shorter))))


def drawn_to_size(draw: Callable[[int], Frame]) -> Artwork:
    redraw = cache(draw)
    frame = redraw(_LEAST_PIXELS)
    return Artwork(frame, None, is_solid(ground_of(frame)), redraw)


def is_solid(paint: Paint | None) -> bool:
    return paint is not None and not is_translucent(paint)


def ground_of(frame: Frame) -> Paint | None:
    """The paint of the first thing drawn, if that is a rectangle over the whole picture."""
    return _ground(frame, IDENTITY, frame.rect)


def _ground(frame: Frame, transform: Matrix, whole: Rect) -> Paint | None:
    def fills(outline: Path) -> bool:
        on_picture = transformed(outline, transform)
        return 0 < len(outline) <= 6 and all(encloses(on_picture, corner) for corner in whole.grown(-0.01).corners)

    first = frame.items[0] if frame.items else None
    if isinstance(first, Group):
        transform = first.transform.then(transform)
        is_whole = first.opacity == 1 and (first.clip is None or fills(first.clip))
        return _ground(first.frame, transform, whole) if is_whole else None
    return first.fill if isinstance(first, Shape) and fills(first.path) else None
