"""A picture's pixels, for the steps that have to look at it."""

from functools import lru_cache
from typing import TYPE_CHECKING

from ..._model.frame import Frame
from ..._read.bitmap import decode
from ..._text.draw import text_outline
from .artwork import Artwork

if TYPE_CHECKING:
    from PIL.Image import Image

_LARGEST_KEPT = 800


def pixels_of(artwork: Artwork, longest: int) -> "Image":
    """In mode RGBA. A bitmap has its own pixels, and an SVG this many along its longer side."""
    if artwork.bitmap:
        return decode(artwork.bitmap).convert("RGBA")
    return _kept(artwork.frame, longest).copy() if longest <= _LARGEST_KEPT else drawn(artwork.frame, longest)


def drawn(frame: Frame, longest: int) -> "Image":
    from ..._read.svg.render import render_frame

    return render_frame(frame, longest, text_outline)


# A cover's picture is looked at for each language, and in the preview after each save.
_kept = lru_cache(maxsize=4)(drawn)
