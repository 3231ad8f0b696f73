"""The parts of a picture that resvg draws.

A drawing holds a stand-in for each. Once the picture's size is known, each part is drawn alone on a clear page, and
cut down to its ink. A part with a blend mode is drawn with what lies under it, and replaces that in its rectangle.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..._model.diagnostic import faults_at
from ..._model.frame import Frame, Group, Item, Picture
from ..._model.geometry import Matrix, Rect, polygon, union
from ..bitmap import made_bitmap
from .canvas import SIDE
from .faults import Notes
from .file import File
from .render import pixel_size, render_apart
from .rewrite import Rewritten, document, rewrite
from .tree import Scope

if TYPE_CHECKING:
    from PIL.Image import Image

# A part is cut to whole cells of this grid, so that a faint pixel more or less leaves a card's hash alone.
_CELLS = 24


class Part(NamedTuple):
    alone: Rewritten
    with_backdrop: Rewritten | None


class Parts:
    def __init__(self, file: File, window: Rect, scopes: dict[Frame, Scope]) -> None:
        self._window = window
        self._span = file.tree.root.span
        self._parts = {
            stand_in: Part(rewrite(file, Scope(scope.target)), rewrite(file, scope) if scope.backdrop else None)
            for stand_in, scope in scopes.items()
        }

    def filled(self, frame: Frame, longest: int, notes: Notes) -> Frame:
        """The frame with its stand-ins replaced, at this many pixels along the picture's longer side."""
        with faults_at(self._span):
            images = self._render([text for part in self._parts.values() for text in part if text], longest)
            pictures = {key: self._picture(part, images, notes) for key, part in self._parts.items()}
        return self._replaced(frame, pictures)

    def ink(self, longest: int) -> Rect | None:
        """Around all the parts, in the file's pixels."""
        x, y, width, height = self._window
        boxes = []
        for image in self._render([part.alone for part in self._parts.values()], longest):
            # The faintest pixels may differ by machine.
            if box := image.getchannel("A").point(lambda alpha: alpha > 3).getbbox():
                to_file = Matrix(width / image.width, 0, 0, height / image.height, x, y)
                boxes.append(to_file.bounds(Rect(box[0], box[1], box[2] - box[0], box[3] - box[1])))
        return union(boxes) if boxes else None

    def _render(self, texts: Sequence[Rewritten], longest: int) -> "Iterator[Image]":
        size = pixel_size(self._window.width, self._window.height, longest)
        fonts = {font.digest: font.data for text in texts for font in text.fonts}
        return render_apart([document(text.body, self._window, size) for text in texts], [*fonts.values()])

    def _picture(self, part: Part, images: "Iterator[Image]", notes: Notes) -> Picture | None:
        image = next(images)
        ink, (width, height) = image.getchannel("A").getbbox(), image.size
        image = next(images) if part.with_backdrop else image
        if ink is None:
            return None
        if part.alone.fault:
            raise part.alone.fault
        notes.extend(part.alone.notes)
        left, top = (_snapped(at - 4, side, math.floor) for at, side in zip(ink[:2], image.size, strict=True))
        right, bottom = (_snapped(at + 4, side, math.ceil) for at, side in zip(ink[2:], image.size, strict=True))
        text, box = part.with_backdrop or part.alone, (left, top, right, bottom)
        inputs = text.digest, self._window, image.size, box
        unit = SIDE / max(self._window[2:])
        across, down = self._window.width * unit / width, self._window.height * unit / height
        rect = Rect(left * across, top * down, (right - left) * across, (bottom - top) * down)
        return Picture(made_bitmap(image.crop(box), self._span.source.path, *inputs), rect)

    def _replaced(self, frame: Frame, pictures: dict[Frame, Picture | None]) -> Frame:
        items: list[Item] = []
        for item in frame.items:
            if not isinstance(item, Group) or item.frame.shared:
                items.append(item)
            elif item.frame not in pictures:
                items.append(item._replace(frame=self._replaced(item.frame, pictures)))
            elif picture := pictures[item.frame]:
                items = [*(self._around(items, picture) if self._parts[item.frame].with_backdrop else items), picture]
        return Frame(frame.width, frame.height, tuple(items), frame.shared)

    def _around(self, items: Sequence[Item], picture: Picture) -> list[Item]:
        # The hole is a little smaller than the picture, or a viewer would show a seam.
        hole = picture.rect.grown(-2 * picture.rect.width / picture.bitmap.width)
        page = Rect(0, 0, *(SIDE * side / max(self._window[2:]) for side in self._window[2:]))
        clip = polygon(page.grown(1).corners) + polygon(hole.corners)
        return [Group(Frame(SIDE, SIDE, tuple(items)), clip=clip, clip_even_odd=True)] if items else []


def _snapped(at: int, side: int, rounded: Callable[[float], int]) -> int:
    return min(max(rounded(rounded(at * _CELLS / side) * side / _CELLS), 0), side)
