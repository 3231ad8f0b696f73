"""Arrowheads and other markers: where each goes on a path."""

import math
from collections.abc import Iterator

from ..._model.geometry import Matrix, Path, Rect, rotate, scale, subpaths, translate
from . import values
from .corners import Vertex, vertices
from .style import Style

MARKERS = ("marker-start", "marker-mid", "marker-end")


def marked(path: Path) -> Iterator[tuple[str, Vertex]]:
    """Each vertex, with the property that gives its marker."""
    found = [vertex for part in subpaths(path) for vertex in vertices(part)]
    found[0], found[-1] = found[0]._replace(arriving=None), found[-1]._replace(leaving=None)
    for index, vertex in enumerate(found):
        yield MARKERS[(index > 0) + (index == len(found) - 1 > 0)], vertex


def place_marker(marker: Style, vertex: Vertex, is_start: bool, stroke_width: float) -> tuple[Matrix, Rect] | None:
    """From the marker's content to the path's coordinates, and the part of the content that shows."""
    attributes = marker.element.attributes
    port = Rect(0, 0, marker.length("markerWidth", 3), marker.length("markerHeight", 3))
    if min(port[2:]) <= 0:
        return None
    box = marker.attribute("viewBox", values.view_box, port)
    fit = values.fit(box, port, attributes.get("preserveAspectRatio", ""))
    x, y = fit.apply(marker.length("refX"), marker.length("refY"))
    orient = attributes.get("orient", "").strip()
    if orient in ("auto", "auto-start-reverse"):
        angle = _direction(vertex) + 180 * (is_start and orient != "auto")
    else:
        angle = marker.attribute("orient", values.angle, 0)
    size = 1 if attributes.get("markerUnits") == "userSpaceOnUse" else stroke_width
    turned = fit.then(translate(-x, -y)).then(scale(size)).then(rotate(angle))
    return turned.then(translate(*vertex.at)), fit.inverse().bounds(port)


def _direction(vertex: Vertex) -> float:
    """In degrees: halfway between the way in and the way out."""
    _, arriving, leaving = vertex
    if arriving is None or leaving is None:
        return math.degrees(arriving or leaving or 0)
    return math.degrees(arriving + math.remainder(leaving - arriving, math.tau) / 2)
