"""The lines that the page draws on a shaped piece."""

from typing import TYPE_CHECKING, TypeAlias

from .._model.carton import notched
from .._model.cut import Cut
from .._model.geometry import Path, Point, Rect, rectangle
from .._model.units import Size

if TYPE_CHECKING:
    from .._model.area import Area

# For the trim, the bleed and the safe zone: closed rings, in points from the front's top left corner.
Guides: TypeAlias = dict[str, list[list[Point]]]


def guides_of(cut: Cut | None, bleed: float, safe_zone: float) -> Guides | None:
    if cut is None:
        return None
    inside = _inside(cut.path)
    return _rings(trim=inside, bleed=inside.grown(bleed), safe=inside.grown(-safe_zone))


def notched_guides(size: Size, notch: Rect, safe_zone: float) -> Guides:
    """For a tuck box's back. Text is warned of anywhere in the rectangle around the notch."""
    panel = Rect(0, 0, *size)
    safe = _inside(rectangle(panel.grown(-safe_zone))) - _inside(rectangle(notch))
    return _rings(trim=_inside(notched(panel, notch)), bleed=_inside(rectangle(panel)), safe=safe)


def _inside(path: Path) -> "Area":
    from .._model.area import Area

    return Area.inside(path)


def _rings(**areas: "Area") -> Guides:
    return {
        name: [[(round(x, 2), round(y, 2)) for x, y in ring] for ring in area.smoothed().outlines]
        for name, area in areas.items()
    }
