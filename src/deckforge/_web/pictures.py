"""A page's pictures, as WebP files."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import groupby, islice
from typing import NamedTuple

from PIL import Image, ImageChops

from .._export.raster import Pages, Pixels
from .._model.artifact import Artifact
from .._model.frame import Frame, Group, Shape
from .._model.geometry import rectangle
from .._model.paint import BLACK

_LONGEST_SIDE = 2400
_BATCH = 32
_QUALITY = 86


class _Wanted(NamedTuple):
    frame: Frame
    pixels: Pixels
    is_opaque: bool


class Pictures:
    def __init__(self) -> None:
        self._wanted: list[_Wanted] = []
        self._numbers: dict[Hashable, int] = {}
        self._open: tuple[Sequence[_Wanted], Pages] | None = None

    def add(self, frame: Frame, width: float, is_opaque: bool = False) -> tuple[str, Pixels]:
        """Its path and its size. `width` is in pixels."""
        factor = min(width / frame.width, _LONGEST_SIDE / max(frame.size))
        pixels = max(round(frame.width * factor), 1), max(round(frame.height * factor), 1)
        # An icon is wrapped anew each time that it is used.
        first = frame.items[0] if len(frame.items) == 1 else None
        same = first.frame if isinstance(first, Group) and first.is_only_a_tag else frame
        number = self._numbers.setdefault((same, pixels, is_opaque), len(self._wanted))
        if number == len(self._wanted):
            self._wanted.append(_Wanted(frame, pixels, is_opaque))
        return _path(number), pixels

    def files(self) -> list[Artifact]:
        """Pictures of one size are drawn from one PDF, so that their fonts and shared parts are prepared once."""
        files = []
        for _, own in groupby(enumerate(self._wanted), lambda one: (one[1].frame.size, one[1].pixels)):
            while numbered := dict(islice(own, _BATCH)):
                batch = tuple(numbered.values())
                files += [
                    Artifact(_path(number), partial(self._file, batch, at), batch=min(numbered))
                    for at, number in enumerate(numbered)
                ]
        return files

    def _file(self, batch: Sequence[_Wanted], at: int) -> bytes:
        _, pixels, is_opaque = batch[at]
        pages = self._pages(batch)
        image = pages.render(2 * at, pixels)
        if not is_opaque:
            # What shows through is the difference between the picture on white and on black.
            on_black = pages.render(2 * at + 1, pixels)
            alpha = ImageChops.invert(ImageChops.subtract(image, on_black).convert("L"))
            image = Image.merge("RGBa", [*on_black.split(), alpha]).convert("RGBA")
        image.save(written := BytesIO(), "WEBP", quality=_QUALITY, method=2)
        return written.getvalue()

    def _pages(self, batch: Sequence[_Wanted]) -> Pages:
        if self._open is None or self._open[0] is not batch:
            if self._open:
                self._open[1].close()
            self._open = batch, Pages([frame for one in batch for frame in _on_white_and_black(one)])
        return self._open[1]


def _on_white_and_black(wanted: _Wanted) -> tuple[Frame, Frame]:
    frame = wanted.frame
    if wanted.is_opaque:
        return frame, Frame(*frame.size, ())
    once, ground = Group(replace(frame, shared=True)), Shape(rectangle(frame.rect.grown(max(frame.size))), BLACK)
    return Frame(*frame.size, [once]), Frame(*frame.size, [ground, once])


def _path(number: int) -> str:
    return f"pictures/{number + 1}.webp"
