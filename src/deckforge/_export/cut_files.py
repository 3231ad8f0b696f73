"""A sheet's cuts for a cutting machine, in millimetres, as they lie on its front."""

from collections.abc import Sequence

from .._model.geometry import Path
from .._model.polylines import polylines
from .._model.units import MM, Size
from .syntax import number

_TOLERANCE = 0.01 * MM
_COMMANDS = {"m": "M", "l": "L", "c": "C", "h": "Z"}
_MILLIMETRES = 4


def write_svg(cuts: Sequence[Path], page: Size) -> bytes:
    width, height = map(_mm, page)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm"'
        f' viewBox="0 0 {width} {height}">',
    ]
    for cut in cuts:
        data = " ".join(_COMMANDS[operator] + " ".join(map(_mm, at)) for operator, at in _holes_first(cut))
        lines.append(f'<path d="{data}" fill="none" fill-rule="evenodd" stroke="#FF0000" stroke-width="0.1"/>')
    return "\n".join([*lines, "</svg>", ""]).encode()


def write_dxf(cuts: Sequence[Path], page: Size) -> bytes:
    """Release 12, which every cutter's software reads. Its origin is the page's bottom left corner."""
    pairs: list[tuple[int, object]] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    pairs += (9, "$INSUNITS"), (70, _MILLIMETRES)
    pairs += (9, "$LIMMIN"), (10, 0), (20, 0), (9, "$LIMMAX"), (10, _mm(page.width)), (20, _mm(page.height))
    pairs += (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")
    for line in (line for cut in cuts for line in polylines(_holes_first(cut), _TOLERANCE)):
        # Vertices follow (66), and the line is closed (70).
        pairs += (0, "POLYLINE"), (8, 0), (66, 1), (10, 0), (20, 0), (30, 0), (70, 1)
        for x, y in dict.fromkeys((_mm(x), _mm(page.height - y)) for x, y in line.points):
            pairs += (0, "VERTEX"), (8, 0), (10, x), (20, y), (30, 0)
        pairs += (0, "SEQEND"), (8, 0)
    pairs += (0, "ENDSEC"), (0, "EOF")
    return "".join(f"{code:>3}\r\n{value}\r\n" for code, value in pairs).encode()


def _holes_first(cut: Path) -> Path:
    """Once its outline is cut, a piece may shift."""
    first_hole = next((index for index, (operator, _) in enumerate(cut) if index and operator == "m"), len(cut))
    return cut[first_hole:] + cut[:first_hole]


def _mm(points: float) -> str:
    return number(points / MM)
