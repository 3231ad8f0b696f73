"""Questions about what frames paint, and where."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..._model.frame import Frame, Group, Item, Picture, Shape, TextRun
from ..._model.geometry import IDENTITY, Matrix, Rect
from ..._model.paint import TRANSPARENT, Color, Stroke, is_translucent
from ..._text.draw import glyph_outlines
from .regions import intersection, inverse, path_bounds, relation, union


class Layer(NamedTuple):
    """The first items of a frame: those that are painted before the one in hand."""

    frame: Frame
    end: int
    # From the coordinates of the item in hand to the frame's.
    inward: Matrix


def over(top: Color, bottom: Color) -> Color:
    if top.alpha == 1 or not bottom.alpha:
        return top
    rest = bottom.alpha * (1 - top.alpha)
    alpha = 1.0 if bottom.alpha == 1 else top.alpha + rest
    red, green, blue = ((a * top.alpha + b * rest) / alpha for a, b in zip(top[:3], bottom[:3], strict=True))
    return Color(red, green, blue, alpha)


def _reach(stroke: Stroke) -> float:
    """How far from its path a stroke may paint."""
    return stroke.width / 2 * max(stroke.miter_limit if stroke.join == "miter" else 1, 1.5)


class Survey:
    """Remembers its answers for each frame."""

    def __init__(self) -> None:
        self._bounds: dict[Frame, tuple[list[Rect | None], Rect | None]] = {}
        self._transparent: dict[Frame, bool] = {}

    def forget_unshared(self) -> None:
        self._bounds = {frame: known for frame, known in self._bounds.items() if frame.shared}
        self._transparent = {frame: known for frame, known in self._transparent.items() if frame.shared}

    def has_transparency(self, item: Item) -> bool:
        if isinstance(item, Group):
            if item.frame not in self._transparent:
                self._transparent[item.frame] = any(map(self.has_transparency, item.frame.items))
            return item.opacity < 1 or self._transparent[item.frame]
        if isinstance(item, Shape):
            return is_translucent(item.fill) or is_translucent(item.stroke and item.stroke.paint)
        if isinstance(item, TextRun):
            return is_translucent(item.color)
        return isinstance(item, Picture) and item.bitmap.has_alpha

    def bounds(self, item: Item) -> Rect | None:
        """None when the item paints nothing."""
        if isinstance(item, Group):
            inner = self._frame_bounds(item.frame)[1]
            if item.clip is not None:
                inner = intersection(inner, path_bounds(item.clip))
            return item.transform.bounds(inner) if inner and inverse(item.transform) else None
        if isinstance(item, Shape):
            rect = path_bounds(item.path)
            return rect.grown(_reach(item.stroke)) if rect and item.stroke else rect
        if isinstance(item, TextRun) and item.color is not None:
            return union(place.bounds(ink) for path, place in glyph_outlines(item) if (ink := path_bounds(path)))
        return item.rect if isinstance(item, Picture) else None

    def _frame_bounds(self, frame: Frame) -> tuple[list[Rect | None], Rect | None]:
        if frame not in self._bounds:
            each = [self.bounds(item) for item in frame.items]
            self._bounds[frame] = each, union(each)
        return self._bounds[frame]

    def near(self, frame: Frame, rect: Rect, end: int | None = None) -> list[Item]:
        """The items that may paint in the rectangle."""
        pairs = zip(frame.items, self._frame_bounds(frame)[0][:end], strict=False)
        return [item for item, bounds in pairs if bounds and bounds.overlaps(rect)]

    def cropped(self, items: Sequence[Item], rect: Rect) -> list[Item]:
        """Without what their groups hold elsewhere, so that equal parts of different cards come out equal."""
        kept = list(items)
        for index, item in enumerate(items):
            if isinstance(item, Group) and (inward := inverse(item.transform)):
                inner = inward.bounds(rect)
                near = self.cropped(self.near(item.frame, inner), inner)
                if near != item.frame.items:
                    kept[index] = item._replace(frame=Frame(*item.frame.size, near))
        return kept

    def texts(self, items: Sequence[Item], outward: Matrix = IDENTITY) -> Iterator[tuple[TextRun, Rect]]:
        for item in items:
            if isinstance(item, Group):
                yield from self.texts(item.frame.items, item.transform.then(outward))
            elif isinstance(item, TextRun) and (bounds := self.bounds(item)):
                yield item, outward.bounds(bounds)

    def backdrop(self, layers: Sequence[Layer], rect: Rect) -> Color | None:
        """The one colour that the layers, from back to front, give the whole rectangle; None if they give several."""
        seen = TRANSPARENT
        for frame, end, inward in reversed(layers):
            inner = inward.bounds(rect)
            for item in reversed(self.near(frame, inner, end)):
                if (color := self.color(item, inner)) is None:
                    return None
                if (seen := over(seen, color)).alpha == 1:
                    return seen
        return seen

    def color(self, item: Item, rect: Rect) -> Color | None:
        """Like backdrop(), for one item. It is wholly clear where the item does not paint."""
        if isinstance(item, Shape):
            return _shape_color(item, rect)
        if isinstance(item, Group) and (inward := inverse(item.transform)):
            place = "inside" if item.clip is None else relation(inward.bounds(rect), item.clip, item.clip_even_odd)
            if place == "outside":
                return TRANSPARENT
            color = self.backdrop([Layer(item.frame, len(item.frame.items), inward)], rect)
            if color is None or (color.alpha and place == "crossed"):
                return None
            return color._replace(alpha=color.alpha * item.opacity)
        bounds = self.bounds(item)
        return None if bounds and bounds.overlaps(rect) else TRANSPARENT


def _shape_color(shape: Shape, rect: Rect) -> Color | None:
    if shape.stroke and relation(rect.grown(_reach(shape.stroke)), shape.path) == "crossed":
        return None
    if shape.fill is None or (place := relation(rect, shape.path, shape.even_odd)) == "outside":
        return TRANSPARENT
    return shape.fill if place == "inside" and isinstance(shape.fill, Color) else None
