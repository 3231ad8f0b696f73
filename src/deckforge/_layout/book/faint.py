"""Finds a book's text that has the colour of the page or the panel behind it."""

from collections.abc import Iterator, Sequence

from ..._model.diagnostic import Report
from ..._model.frame import Frame, Group, Item, Picture, Shape, TextRun
from ..._model.geometry import Rect, bounds_of, transformed
from ..._model.paint import WHITE, Color, Paint
from ..._model.source import Span
from ..._model.walk import walk
from ..card.sight import lies_within

_HINT = "change the theme's ink or paper, or give that part a color or a background in the book's styles"


class FaintText:
    """Each pair of colours is reported once, where it is first printed."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._told: set[tuple[Color, Color]] = set()

    def check(self, backdrop: Frame, area: Rect, drawn: Sequence[Item]) -> None:
        """`drawn` fills that area of the page: its panels, and then its strips."""
        page = _plain_color(backdrop, area)
        panels = [(bounds_of(item.path), item.fill) for item in drawn if isinstance(item, Shape) and item.fill]
        for strip in (item for item in drawn if isinstance(item, Group)):
            x, y = strip.transform.apply(0, strip.frame.height / 2)
            level = [(bounds, fill) for bounds, fill in panels if bounds.y <= y <= bounds.bottom]
            for span, run in _lines(strip.frame):
                ground = page
                for bounds, fill in level:
                    ground = _painted(ground, fill) if bounds.x <= x + run.x + run.size / 4 <= bounds.right else ground
                if ground and run.color and run.color.is_like(ground) and (run.color, ground) not in self._told:
                    self._told.add((run.color, ground))
                    self._report.warning("faint-text", "this text has the colour of what lies behind it", span, _HINT)


def _plain_color(backdrop: Frame, area: Rect) -> Color | None:
    """None unless the area is surely all of one colour."""
    color: Color | None = WHITE
    for visit in walk(backdrop):
        item, place = visit.item, visit.transform
        if isinstance(item, Picture) and place.bounds(item.rect).overlaps(area):
            return None
        if isinstance(item, Shape) and item.fill and item.path and place.bounds(bounds_of(item.path)).overlaps(area):
            outlines = transformed(item.path, place), *visit.clips
            if visit.opacity < 1 or not all(lies_within(area, outline) for outline in outlines):
                return None
            color = _painted(color, item.fill)
    return color


def _painted(ground: Color | None, fill: Paint) -> Color | None:
    if not isinstance(fill, Color):
        return None
    return fill if fill.alpha == 1 else ground and fill.over(ground)


def _lines(frame: Frame) -> Iterator[tuple[Span, TextRun]]:
    """A label, a card and highlighted code may each have a ground of their own."""
    for item in frame.items:
        if not isinstance(item, Group) or (item.tag and item.tag.role in ("label", "card", "picture", "barcode")):
            continue
        if not (item.tag and item.tag.role == "line"):
            yield from _lines(item.frame)
        elif item.tag.source and not isinstance(item.frame.items[0], Shape):
            yield from ((item.tag.source, run) for run in item.frame.items if isinstance(run, TextRun))
