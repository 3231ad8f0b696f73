"""The outlines of SVG's shapes, as lines and cubic curves."""

import math

from ..._model.diagnostic import quote
from ..._model.geometry import Matrix, Path, Point, Rect, Segment, ellipse, polygon, polyline, transformed
from ..._model.patterns import late_pattern
from .faults import Budget, broken, too_complex
from .style import Style
from .values import LARGEST, NUMBER

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_CIRCLE = tuple(segment for segment in ellipse(Rect(-1, -1, 2, 2)) if segment[0] != "l")
_NUMBER = rf"[\s,]*+({NUMBER})"
# An arc's flags are single digits, and need nothing after them: "a1 1 0 011 1".
_FLAG = r"[\s,]*+([01])"
_ARGUMENTS = {
    letter: late_pattern(_NUMBER * count) for letter, count in zip("mlhvcsqt", (2, 2, 1, 1, 6, 4, 4, 2), strict=True)
} | {"a": late_pattern(_NUMBER * 3 + _FLAG * 2 + _NUMBER * 2), "z": late_pattern("")}
_COMMAND = late_pattern(r"[\s,]*+([mlhvcsqtazMLHVCSQTAZ]?)")


def outline(style: Style, budget: Budget) -> Path:
    """Empty for a shape that has no size."""
    tag, length = style.element.tag, style.length
    if tag == "path":
        return style.attribute("d", lambda text: () if text == "none" else parse_path(text, budget), ())
    if tag in ("polyline", "polygon"):
        end = "z" if tag == "polygon" else ""
        return style.attribute("points", lambda text: parse_path(f"M{text}{end}", budget), ())
    if tag == "line":
        return polyline([(length("x1"), length("y1")), (length("x2"), length("y2"))])
    budget.spend(10)
    rx, ry = (length("r"),) * 2 if tag == "circle" else (length("rx", length("ry")), length("ry", length("rx")))
    if tag == "rect":
        return _rectangle(Rect(length("x"), length("y"), length("width"), length("height")), rx, ry)
    if min(rx, ry) <= 0:
        return ()
    # Turned so as to start at three o'clock, which decides where dashes fall.
    return transformed(_CIRCLE, Matrix(-rx, 0, 0, -ry, length("cx"), length("cy")))


def _rectangle(rect: Rect, rx: float, ry: float) -> Path:
    if min(rect.width, rect.height) <= 0:
        return ()
    if min(rx, ry) <= 0:
        return polygon(rect.corners)
    rx, ry = min(rx, rect.width / 2), min(ry, rect.height / 2)
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    segments: list[Segment] = [("m", (left + rx, top))]
    for start, end in (
        ((right - rx, top), (right, top + ry)),
        ((right, bottom - ry), (right - rx, bottom)),
        ((left + rx, bottom), (left, bottom - ry)),
        ((left, top + ry), (left + rx, top)),
    ):
        segments += [("l", start), *_arc(start, rx, ry, 0, False, True, end)]
    return (*segments, ("h", ()))


def parse_path(text: str, budget: Budget) -> Path:
    pen, at, command = _Pen(), 0, ""
    while (found := _COMMAND.match(text, at)) and (found[1] or found.end() < len(text)):
        # Numbers with no letter repeat the last command, and after a move they draw lines.
        command = found[1] or {"M": "L", "m": "l", "Z": "", "z": ""}.get(command, command)
        arguments = _ARGUMENTS[command.lower()].match(text, found.end()) if command else None
        if not arguments or (not at and command not in "Mm"):
            raise broken(f"this outline is damaged at {quote(text[at : at + 30])}")
        numbers = list(map(float, arguments.groups()))
        if numbers and max(map(abs, numbers)) > LARGEST:
            raise too_complex(f"the numbers in {quote(arguments[0])} are too large")
        budget.spend(4 if command in "Aa" else 1)
        pen.draw(command, numbers)
        at = arguments.end()
    return tuple(pen.segments)


class _Pen:
    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self._at = self._start = self._control = (0.0, 0.0)
        self._last = ""

    def draw(self, command: str, numbers: list[float]) -> None:
        x, y = self._at
        kind = command.lower()
        dx, dy = self._at if command == kind else (0, 0)
        if self._last == "z" and kind != "m":
            if kind == "z":
                return
            self.segments.append(("m", self._at))
        if kind == "z":
            self.segments.append(("h", ()))
            self._at = self._start
        elif kind in "hv":
            self._at = (numbers[0] + dx, y) if kind == "h" else (x, numbers[0] + dy)
            self.segments.append(("l", self._at))
        elif kind == "a":
            rx, ry, angle, large, sweep, end_x, end_y = numbers
            self._at = end_x + dx, end_y + dy
            self.segments += _arc((x, y), abs(rx), abs(ry), angle, bool(large), bool(sweep), self._at)
        else:
            points = [(numbers[i] + dx, numbers[i + 1] + dy) for i in range(0, len(numbers), 2)]
            if kind in "st":
                smooth = self._last in (("c", "s") if kind == "s" else ("q", "t"))
                points.insert(0, (2 * x - self._control[0], 2 * y - self._control[1]) if smooth else (x, y))
            self._through(kind, points)
        self._last = kind

    def _through(self, kind: str, points: list[Point]) -> None:
        end = points[-1]
        if kind in "ml":
            self.segments.append((kind, end))
            self._start = end if kind == "m" else self._start
        else:
            self._control = cx, cy = points[-2]
            if kind in "qt":
                points = [((x + 2 * cx) / 3, (y + 2 * cy) / 3) for x, y in (self._at, end)]
            self.segments.append(("c", (*points[0], *points[1], *end)))
        self._at = end


def _arc(start: Point, rx: float, ry: float, degrees: float, large: bool, sweep: bool, end: Point) -> list[Segment]:
    """Solved in the space where the ellipse is a unit circle."""
    if start == end:
        return []
    if min(rx, ry) < 1 / LARGEST:
        return [("l", end)]
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    half_x, half_y = (start[0] - end[0]) / 2, (start[1] - end[1]) / 2
    x, y = (cos * half_x + sin * half_y) / rx, (cos * half_y - sin * half_x) / ry
    half_chord = math.hypot(x, y)
    if half_chord < 1e-12:
        return [("l", end)]
    if half_chord > 1:
        # Radii that cannot span the chord grow until they do.
        rx, ry, x, y, half_chord = rx * half_chord, ry * half_chord, x / half_chord, y / half_chord, 1
    reach = math.sqrt(1 - half_chord**2) / half_chord * (-1 if large == sweep else 1)
    cx, cy = reach * y, -reach * x
    angle = math.atan2(y - cy, x - cx)
    turn = 2 * math.asin(half_chord)
    turn = (math.tau - turn if large else turn) * (1 if sweep else -1)
    count = max(math.ceil(abs(turn) / (math.pi / 2) - 1e-6), 1)
    step = turn / count
    arm = 4 / 3 * math.tan(step / 4)
    place = Matrix(rx * cos, rx * sin, -ry * sin, ry * cos, end[0] + half_x, end[1] + half_y).apply

    def point(at: float, along: float) -> Point:
        return place(cx + math.cos(at) - along * math.sin(at), cy + math.sin(at) + along * math.cos(at))

    segments: list[Segment] = []
    for index in range(count):
        first, last = angle + index * step, angle + (index + 1) * step
        to = end if index == count - 1 else point(last, 0)
        segments.append(("c", (*point(first, arm), *point(last, -arm), *to)))
    return segments
