"""The box that a game comes in: its measures, and its laid-out panels."""

from collections.abc import Mapping
from typing import NamedTuple

from .frame import Frame
from .geometry import Path, Rect, Segment, rectangle
from .paint import BLACK, Color, Stroke
from .source import Span
from .units import MM, Size

# Solid against dashed, so that they differ on a black and white printer too.
CUT_LINE = Stroke(BLACK, 0.6, join="round")
FOLD_LINE = Stroke(Color(0, 0.4, 0.8), 0.6, dash=(5, 3))
# Outside the cut, in line with a fold. Its dashes are short, so that a few millimetres hold several.
FOLD_MARK = FOLD_LINE._replace(width=0.8, dash=(2.6, 1.3))
# The thickness of the card that the carton itself is made of. Each fold takes up to this much from the inside.
BOARD = 0.3 * MM
_SPARE_DEPTH = 1 * MM
# A narrower panel cannot be folded by hand.
_LEAST_DEPTH = 8 * MM
_LEAST_TRAY_DEPTH = 18 * MM
_LIP = 19 * MM
# Two walls, and the tab that is glued inside each.
_TRAY_WALLS = 4 * BOARD
_LID_PLAY = 0.5 * MM
# So much of the base shows below the lid, to pull it by.
_GRIP = 4 * MM


class CartonSize(NamedTuple):
    """From fold to fold."""

    width: float
    height: float
    depth: float

    @classmethod
    def around(cls, card: Size, pile: float, clearance: float) -> "CartonSize":
        """A tuck box."""
        walls = 2 * BOARD
        depth = max(pile + _SPARE_DEPTH + walls, _LEAST_DEPTH)
        return cls(min(card) + clearance + walls, max(card) + clearance + walls, depth)

    @classmethod
    def under(cls, floor: Size, depth: float, clearance: float) -> "CartonSize":
        """The base of a lid-and-base box."""
        more = clearance + _TRAY_WALLS
        return cls(min(floor) + more, max(floor) + more, max(depth + clearance + BOARD, _LEAST_TRAY_DEPTH))

    @property
    def lid(self) -> "CartonSize":
        """What slides over this base."""
        more = _TRAY_WALLS + _LID_PLAY
        return CartonSize(self.width + more, self.height + more, self.depth - _GRIP)

    @property
    def lip(self) -> Size:
        """The part of a tuck box's end that tucks in."""
        return Size(self.width, min(_LIP, self.height / 3))

    @property
    def dust_flap(self) -> Size:
        """At each end of a side. Two of them must not meet under the lid."""
        return Size(self.depth, min(self.lip.height, 0.4 * self.width))

    @property
    def notch(self) -> Rect:
        """What is cut from the back for a thumb, in the back's coordinates. The lip hides it from inside."""
        width, depth = min(20 * MM, self.width / 3), self.lip.height / 3
        return Rect((self.width - width) / 2, 0, width, depth)

    def __str__(self) -> str:
        return " x ".join(f"{round(length / MM, 1):g}" for length in self) + " mm"


def notched(back: Rect, notch: Rect) -> Path:
    """The outline of a tuck box's back, whose top is at 0. A cubic dips three quarters as far as its controls."""
    start, end, dip = back.x + notch.x, back.x + notch.right, notch.bottom * 4 / 3
    first, *rest = rectangle(back)
    curve: list[Segment] = [("l", (start, 0)), ("c", (start + 1 * MM, dip, end - 1 * MM, dip, end, 0))]
    return (first, *curve, *rest)


def panel_sizes(size: CartonSize, has_lid: bool) -> dict[str, tuple[str, Size]]:
    """For each panel, the element of the layout file that fills it, and its size when upright."""
    width, height, depth = size.lid if has_lid else size
    if has_lid:
        others = {"base_side": Size(size.height, size.depth), "base_end": Size(size.width, size.depth)}
    else:
        others = {"lip": size.lip, "dust_flap": size.dust_flap}
    faces = {
        "front": Size(width, height),
        "back": Size(size.width, size.height),
        "side": Size(height, depth),
        "top": Size(width, depth),
        "bottom": Size(width, depth),
    }
    return {name: (name if name in faces else "flap", own) for name, own in (faces | others).items()}


class Carton(NamedTuple):
    # Of the tuck box, or of the base under a lid.
    size: CartonSize
    has_lid: bool
    cards: int
    # The least that each of them fits within, short side first.
    card_size: Size
    # By the names that `panel_sizes` gives. Each has bleed.
    panels: Mapping[str, Frame]
    # A line of text each: for a glue tab, and for the foot of a sheet.
    glue: Frame
    legend: Frame
    span: Span
