"""The flat shapes of cartons, as panels that meet at hinges, and the parts that they may be made from.

      lip                     tab  top     tab
dust  top     dust            side front   side
side  front   side back glue  tab  bottom  tab
dust  bottom  dust
      lip                     A tray: a lid, or its base

A net is parted at hinges. Each parted hinge gives one of its panels a tab, to be glued behind the other.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from .._model.area import Area
from .._model.carton import BOARD, Carton, CartonSize, notched
from .._model.geometry import Matrix, Path, Point, Rect, polygon, rectangle, transformed, union
from .._model.units import MM
from .marks import Line

_WIDEST_GLUE_TAB = 25 * MM
_NARROWEST_GLUE_TAB = 7 * MM
_JOINING_TAB = 12 * MM
_CORNER_TAB = 20 * MM
# A flap narrows by this much, so that it slides in.
_TAPER = 2 * MM
# Sums of the same lengths differ by less than this.
_HAIR = 0.005


class Panel(NamedTuple):
    rect: Rect
    outline: Path
    # The name of its art among the carton's panels. A glue tab has none.
    art: str = ""
    degrees: float = 0
    is_hidden: bool = False
    # Where the art lies, when it runs on to another panel.
    whole: Rect | None = None


class Hinge(NamedTuple):
    """Parted, it gives its tab to the second panel."""

    first: Panel
    second: Panel
    is_flat: bool = False

    @property
    def edge(self) -> Line:
        one, other = self.first.rect, self.second.rect
        return (max(one.x, other.x), max(one.y, other.y)), (min(one.right, other.right), min(one.bottom, other.bottom))


class Part(NamedTuple):
    """What is cut out in one piece. Its panels are in the order of their printing."""

    panels: Sequence[Panel]
    hinges: Sequence[Hinge]

    @property
    def bounds(self) -> Rect:
        return union([panel.rect for panel in self.panels])

    @property
    def area(self) -> Area:
        return Area.covered_by(Area.inside(panel.outline).grown(_HAIR) for panel in self.panels).smoothed()

    @property
    def folds(self) -> list[Line]:
        return [hinge.edge for hinge in self.hinges if not hinge.is_flat]

    def parted(self, at: Collection[Hinge]) -> list["Part"]:
        hinges = [hinge for hinge in self.hinges if hinge not in at]
        tabs = {hinge: _tab(hinge.edge, hinge.first.rect, _JOINING_TAB) for hinge in at}
        hinges += [Hinge(hinge.second, tab, hinge.is_flat) for hinge, tab in tabs.items()]
        panels = [*self.panels, *tabs.values()]
        groups = [{panel} for panel in panels]
        for hinge in hinges:
            joined = [group for group in groups if hinge.first in group or hinge.second in group]
            groups = [*(group for group in groups if group not in joined), set().union(*joined)]
        return [
            Part([panel for panel in panels if panel in group], [hinge for hinge in hinges if hinge.first in group])
            for group in groups
        ]


# The ways to make one net, from the fewest parts to the most.
Ways: TypeAlias = Iterator[list[Part]]


def nets(carton: Carton, room: float = float("inf")) -> list[Ways]:
    """The first way of each is the net in one piece. A tuck box's glue tab gives way where there is little room."""
    if not carton.has_lid:
        return [_tuck(carton.size, room)]
    lid = _tray(carton.size.lid, ("front", "side", "top", "bottom"), 0)
    return [lid, _tray(carton.size, ("back", "base_side", "base_end", "base_end"), 180)]


def _plain(rect: Rect, art: str, degrees: float = 0) -> Panel:
    return Panel(rect, rectangle(rect), art, degrees)


def _tab(edge: Line, towards: Rect, most: float) -> Panel:
    """Along the edge, and within the rectangle beside it."""
    (x0, y0), (x1, y1) = edge
    is_upright = y1 - y0 > x1 - x0
    width = min(most, 0.95 * (towards.width if is_upright else towards.height))
    slope = min(width / 2, max(y1 - y0, x1 - x0) / 6)
    far: list[Point]
    if is_upright:
        x = x0 + (width if towards.center[0] > x0 else -width)
        rect, far = Rect(min(x, x0), y0, width, y1 - y0), [(x, y0 + slope), (x, y1 - slope)]
    else:
        y = y0 + (width if towards.center[1] > y0 else -width)
        rect, far = Rect(x0, min(y, y0), x1 - x0, width), [(x0 + slope, y), (x1 - slope, y)]
    return Panel(rect, polygon([(x0, y0), *far, (x1, y1)]), is_hidden=True)


def _tuck(size: CartonSize, room: float) -> Ways:
    width, height, depth = size
    left, right = (_plain(Rect(x, 0, depth, height), "side", 90) for x in (0, depth + width))
    front = _plain(Rect(depth, 0, width, height), "front")
    behind = Rect(2 * depth + width, 0, width, height)
    back = Panel(behind, notched(behind, size.notch), "back")
    top = _plain(Rect(depth, -depth, width, depth), "top")
    bottom = _plain(Rect(depth, height, width, depth), "bottom")
    flaps = {top: _lip(Rect(depth, -depth - size.lip.height, *size.lip))}
    flaps |= {side: _dust_flap(Rect(side.rect.x, -size.dust_flap.height, *size.dust_flap)) for side in (left, right)}
    mirror = Matrix(1, 0, 0, -1, 0, height)
    ends = [Hinge(holder, flap) for holder, flap in flaps.items()]
    for holder, flap in flaps.items():
        turned = flap._replace(rect=mirror.bounds(flap.rect), outline=transformed(flap.outline, mirror), degrees=180)
        ends.append(Hinge(bottom if holder is top else holder, turned))
    # In the order in which they are parted.
    joints = [Hinge(front, right), Hinge(front, bottom), Hinge(front, top), Hinge(front, left), Hinge(right, back)]

    def net(glue_width: float) -> Part:
        seam = back.rect.right
        glue = _tab(((seam, 0), (seam, height)), Rect(seam, 0, depth, height), min(glue_width, _WIDEST_GLUE_TAB))
        panels = [*(hinge.second for hinge in ends), top, bottom, left, front, right, back, glue]
        return Part(panels, [*ends, *joints, Hinge(back, glue)])

    yield [net(max(room - back.rect.right, _NARROWEST_GLUE_TAB))]
    for count in range(1, len(joints) + 1):
        yield net(_JOINING_TAB).parted(joints[:count])


def _dust_flap(rect: Rect) -> Panel:
    corners = [(rect.x, 0), (rect.x + _TAPER, rect.y), (rect.right - _TAPER, rect.y), (rect.right, 0)]
    return Panel(rect, polygon(corners), "dust_flap", is_hidden=True)


def _lip(rect: Rect) -> Panel:
    """It goes inside the walls, so it is narrower than the end that it hangs on."""
    radius = min(0.7 * rect.height, rect.width / 3)
    return Panel(rect, rectangle(rect.inset(0, 2 * BOARD, 0, 2 * BOARD), (radius, radius, 0, 0)), "lip", is_hidden=True)


def _tray(size: CartonSize, art: tuple[str, str, str, str], turn: float) -> Ways:
    """`art` is for the floor, the sides and each end. Unturned, the walls read with the floor above them."""
    width, height, depth = size
    top = _plain(Rect(0, -depth, width, depth), art[2], 180 + turn)
    bottom = _plain(Rect(0, height, width, depth), art[3], turn)
    corners = [
        Hinge(end, _tab(((x, end.rect.y), (x, end.rect.bottom)), Rect(beside, 0, height / 2, depth), most))
        for end in (top, bottom)
        for x, beside in ((0, -height / 2), (width, width))
        for most in [min(depth, _CORNER_TAB)]
    ]
    across = [
        _plain(Rect(-depth, 0, depth, height), art[1], 90 + turn),
        _plain(Rect(0, 0, width, height), art[0]),
        _plain(Rect(width, 0, depth, height), art[1], 270 + turn),
    ]
    # A seam across the floor shows, so it is the last resort.
    for count in 1, 2:
        rows = [[_slice(panel, index, count) for panel in across] for index in range(count)]
        sides = [Hinge(floor, wall) for left, floor, right in rows for wall in (left, right)]
        ends = [Hinge(rows[0][1], top), Hinge(rows[-1][1], bottom)]
        seams = [Hinge(one, other, is_flat=True) for one, other in zip(*rows, strict=True)] if count > 1 else []
        panels = [top, bottom, *(panel for row in rows for panel in row), *(hinge.second for hinge in corners)]
        net = Part(panels, [*corners, *sides, *ends, *seams])
        for hinges in [], ends, sides, ends + sides:
            yield net.parted(hinges + seams)


def _slice(panel: Panel, index: int, count: int) -> Panel:
    whole = panel.rect
    rect = whole._replace(y=whole.height * index / count, height=whole.height / count)
    return panel._replace(rect=rect, outline=rectangle(rect), whole=whole)
