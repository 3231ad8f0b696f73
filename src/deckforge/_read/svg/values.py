"""Numbers, lengths, colours and transforms, as SVG and CSS write them."""

import colorsys
import math
import re

from ..._model.diagnostic import Fault, quote
from ..._model.geometry import IDENTITY, Matrix, Rect, rotate, scale, translate
from ..._model.paint import Color, parse_color
from .faults import broken, unsupported

NUMBER = r"[-+]?(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?+"
_QUANTITY = re.compile(rf"({NUMBER})(%|[a-zA-Z]*+)")
_PLAIN_NUMBER = re.compile(r"-?[0-9]{1,9}(?:\.[0-9]+)?")
_FUNCTION = re.compile(r"[\s,]*+([a-zA-Z]++)\s*+\(([^()]*+)\)[\s,]*+")
_URL = re.compile(r"url\(\s*+(\"[^\"]*+\"|'[^']*+'|[^)]*+)\s*+\)(.*)", re.IGNORECASE | re.DOTALL)
_ASPECT = re.compile(r"(?:defer\s+)?x(Min|Mid|Max)Y(Min|Mid|Max)(?:\s+(meet|slice))?")
_ALIGNMENTS = {"Min": 0, "Mid": 0.5, "Max": 1}
_PIXELS = {"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6, "pt": 96 / 72, "pc": 16}
_DEGREES = {"": 1, "deg": 1, "rad": 180 / math.pi, "grad": 0.9, "turn": 360}
DEFAULT_FONT_SIZE = 16.0
# Far beyond any drawing, and small enough for products of several not to overflow.
LARGEST = 1e15
_LONGEST_LIST = 1000


def _quantity(text: str, units: dict[str, float], what: str) -> float:
    match = _QUANTITY.fullmatch(text.strip())
    if match and match[2].lower() in units and abs(float(match[1])) < LARGEST:
        return float(match[1]) * units[match[2].lower()]
    raise broken(f"{quote(text)} is not {what} that an SVG can use")


def number(text: str) -> float:
    return _quantity(text, {"": 1}, "a number")


def fraction(text: str, whole: float = 1) -> float:
    """A percentage, or a number out of the whole, held between 0 and 1."""
    return min(max(_quantity(text, {"": 1 / whole, "%": 0.01}, "a number"), 0), 1)


def length(text: str, whole: float, em: float = DEFAULT_FONT_SIZE) -> float:
    """In pixels. A percentage is of the whole."""
    if _PLAIN_NUMBER.fullmatch(text):
        return float(text)
    return _quantity(text, {**_PIXELS, "%": whole / 100, "em": em, "ex": em / 2, "rem": DEFAULT_FONT_SIZE}, "a length")


def angle(text: str) -> float:
    return _quantity(text, _DEGREES, "an angle")


def quantities(text: str) -> list[str]:
    """Splits a short list of numbers with or without units, in which "1-2" is two numbers."""
    if len(text) > 20 * _LONGEST_LIST or _QUANTITY.sub("", text).strip(" \t\n,/"):
        raise broken(f"{quote(text)} is not a list of numbers")
    return [match[0] for match in _QUANTITY.finditer(text)]


def url(text: str) -> tuple[str, str] | None:
    """The address in url(…), and whatever follows it."""
    match = _URL.fullmatch(text)
    return (match[1].strip("\"' "), match[2].strip()) if match else None


def color(text: str) -> Color:
    # Inkscape may add a press colour after the sRGB one.
    text = text.lower().partition("icc-color(")[0].strip()
    call = _FUNCTION.fullmatch(text)
    if not call:
        try:
            return parse_color(text)
        except Fault:
            hint = "write #RRGGBB, or var(--name) for a colour of the game's theme"
            raise broken(f"{quote(text)} is not a colour", hint=hint) from None
    if call[1] not in ("rgb", "rgba", "hsl", "hsla"):
        raise unsupported(f"the colour {quote(text)}")
    parts = quantities(call[2])
    if len(parts) not in (3, 4):
        raise broken(f"{quote(text)} is not a colour")
    if call[1].startswith("rgb"):
        red, green, blue = (fraction(part, 255) for part in parts[:3])
    else:
        red, green, blue = colorsys.hls_to_rgb(angle(parts[0]) / 360, fraction(parts[2], 100), fraction(parts[1], 100))
    return Color(red, green, blue, fraction(parts[3]) if parts[3:] else 1)


def color_text(color: Color) -> str:
    return "#" + bytes(round(255 * channel) for channel in color).hex()


def transform(text: str) -> Matrix:
    matrix, at = IDENTITY, 0
    if text.strip() in ("", "none"):
        return matrix
    while at < len(text):
        call = _FUNCTION.match(text, at, 20 * _LONGEST_LIST)
        if not call or "%" in call[2] or (step := _transform_step(call[1].lower(), quantities(call[2]))) is None:
            raise broken(f"{quote(text[at:])} is not a transform that an SVG can use")
        matrix, at = step.then(matrix), call.end()
    return matrix


def _transform_step(name: str, arguments: list[str]) -> Matrix | None:
    match name, arguments:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*map(number, arguments))
        case "translate", [x, y]:
            return translate(length(x, 0), length(y, 0))
        case "translate" | "translatex", [x]:
            return translate(length(x, 0), 0)
        case "translatey", [y]:
            return translate(0, length(y, 0))
        case "scale", [_] | [_, _]:
            return scale(*map(number, arguments))
        case "scalex", [x]:
            return scale(number(x), 1)
        case "scaley", [y]:
            return scale(1, number(y))
        case "rotate", [turn]:
            return rotate(angle(turn))
        case "rotate", [turn, x, y]:
            return rotate(angle(turn), (number(x), number(y)))
        case "skewx", [turn]:
            return Matrix(c=math.tan(math.radians(angle(turn))))
        case "skewy", [turn]:
            return Matrix(b=math.tan(math.radians(angle(turn))))
    return None


def view_box(text: str) -> Rect:
    numbers = [length(part, 0) for part in quantities(text)]
    if len(numbers) != 4 or min(numbers[2:]) < 1 / LARGEST:
        raise broken(f"the viewBox {quote(text)} is not x, y and a width and height above 0")
    return Rect(*numbers)


def fit(box: Rect, port: Rect, aspect: str) -> Matrix:
    """Maps a viewBox into its viewport, as preserveAspectRatio says."""
    across, down = port.width / box.width, port.height / box.height
    x, y = port.x, port.y
    if aspect.split()[:1] != ["none"]:
        match = _ASPECT.fullmatch(aspect.strip() or "xMidYMid")
        if not match:
            raise broken(f"{quote(aspect)} is not a value of preserveAspectRatio")
        across = down = max(across, down) if match[3] == "slice" else min(across, down)
        x += (port.width - box.width * across) * _ALIGNMENTS[match[1]]
        y += (port.height - box.height * down) * _ALIGNMENTS[match[2]]
    return translate(-box.x, -box.y).then(Matrix(across, 0, 0, down, x, y))
