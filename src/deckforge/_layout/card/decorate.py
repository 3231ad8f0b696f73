"""Draws a box's own background, pattern and border."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..._model.diagnostic import Fault
from ..._model.frame import Frame, Group, Item, Shape, Tag
from ..._model.geometry import Path, Rect, ellipse, polygon, rectangle
from ..._model.paint import Color
from .box import Box, Resolver
from .looks import Blend
from .pattern import pattern_of

if TYPE_CHECKING:
    from .edge import Edge


def is_painted(box: Box) -> bool:
    return bool(background_of(box) or box.values.get("border") or box.values.get("pattern", "none") != "none")


def is_opaque(box: Box) -> bool:
    background = background_of(box)
    colors = [color for _, color in background.stops] if isinstance(background, Blend) else [background]
    return all(color and color.alpha == 1 for color in colors)


def background_of(box: Box) -> Color | Blend | None:
    background: Color | Blend | None = box.values.get("background")
    if isinstance(background, Blend) and background.angle is not None and box.style.rtl:
        return background._replace(angle=-background.angle)
    return None if isinstance(background, Color) and not background.alpha else background


def _radii(box: Box) -> Sequence[float]:
    top_start, top_end, bottom_end, bottom_start = box.values.get("radius", (0,) * 4)
    if box.style.rtl:
        return top_end, top_start, bottom_start, bottom_end
    return top_start, top_end, bottom_end, bottom_start


def is_rectangle(box: Box) -> bool:
    return bool(box.values.get("shape", "rectangle") == "rectangle")


def is_square_cornered(box: Box) -> bool:
    return is_rectangle(box) and not any(_radii(box))


def outline(box: Box, rect: Rect, inset: float = 0) -> Path:
    """The box's shape over the rectangle, or the same shape further in."""
    shape, rect = box.values.get("shape", "rectangle"), rect.grown(-min(inset, rect.width / 2, rect.height / 2))
    if shape == "rectangle":
        return rectangle(rect, [max(radius - inset, 0) for radius in _radii(box)])
    if shape == "ellipse":
        return ellipse(rect)
    across = [rect.right - x.within(rect.width) if box.style.rtl else rect.x + x.within(rect.width) for x, _ in shape]
    return polygon([(x, rect.y + y.within(rect.height)) for x, (_, y) in zip(across, shape, strict=True)])


def behind(box: Box, rect: Rect, area: Path, bounds: Rect, resolver: Resolver) -> list[Item]:
    """`area` is what gets covered, bleed included; `rect` is the box itself, which anchors gradient and pattern."""
    items: list[Item] = []
    if rect.width <= 0 or rect.height <= 0:
        return items
    if background := background_of(box):
        items.append(Shape(area, background.over(rect) if isinstance(background, Blend) else background))
    if box.values.get("pattern", "none") != "none":
        try:
            items.append(
                Group(pattern_of(box, rect, bounds, resolver), clip=area, tag=Tag("pattern", element=box.span))
            )
        except Fault as fault:
            resolver.notices.error(fault, box.spans["pattern"], resolver.example)
    return items


def border_along(box: Box, edge: "Edge", area: Path) -> list[Item]:
    """A shaped face's own border follows its cut."""
    stroke = box.values.get("border")
    if not stroke:
        return []
    if stroke.dash:
        return [Shape(edge.inset(stroke.width / 2).path, None, stroke._replace(join="round"))]
    return [Shape(area + edge.inset(stroke.width).path, stroke.paint, even_odd=True)]


def border(box: Box, rect: Rect, area: Path, bleeds: bool) -> list[Item]:
    stroke = box.values.get("border")
    if not stroke or rect.width <= 0 or rect.height <= 0:
        return []
    is_polygon = not isinstance(box.values.get("shape", ""), str)
    if bleeds and not stroke.dash and not is_polygon:
        return [Shape(area + outline(box, rect, stroke.width), stroke.paint, even_odd=True)]
    if is_polygon and not stroke.dash:
        # A smaller polygon is not equally far in on every side; the inner half of a line twice as wide is.
        line = Shape(outline(box, rect), None, stroke._replace(width=2 * stroke.width, join="round"))
        return [Group(Frame(rect.right, rect.bottom, [line]), clip=area)]
    join = "miter" if is_rectangle(box) else "round"
    return [Shape(outline(box, rect, stroke.width / 2), None, stroke._replace(join=join))]
