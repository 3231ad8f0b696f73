"""Colours, gradients and strokes."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from .diagnostic import Fault, closest, quote
from .geometry import IDENTITY, Matrix
from .patterns import late_pattern

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)
_TINT = late_pattern(r"(\S+)\s+(100|\d?\d(?:\.\d+)?)%")


class Color(NamedTuple):
    """sRGB and opacity, each from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    def tint(self, strength: float) -> "Color":
        """Mixed with white, as a printer's tint: opaque, so it prints alike everywhere."""
        red, green, blue = (1 - (1 - channel) * strength for channel in self[:3])
        return Color(red, green, blue, self.alpha)

    def over(self, ground: "Color") -> "Color":
        """As it looks on an opaque ground."""
        return Color(*(under + (own - under) * self.alpha for own, under in zip(self[:3], ground[:3], strict=True)))

    @property
    def luminance(self) -> float:
        """The share of light that it reflects, as WCAG has it."""
        red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in self[:3])
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    def contrast(self, other: "Color") -> float:
        """WCAG's ratio, from 1 to 21."""
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def is_like(self, other: "Color") -> bool:
        """So that text in the one cannot be read on the other."""
        return max(abs(self.red - other.red), abs(self.green - other.green), abs(self.blue - other.blue)) < 0.1


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)
TRANSPARENT = Color(0, 0, 0, 0)
_COMMON = {"black": BLACK, "white": WHITE, "none": TRANSPARENT, "transparent": TRANSPARENT}


class Gradient(NamedTuple):
    # Linear: (x0, y0, x1, y1). Radial: (x0, y0, r0, x1, y1, r1). The end colours continue beyond both ends.
    coordinates: tuple[float, ...]
    # At least two, with offsets that never fall, from 0 to 1.
    stops: tuple[tuple[float, Color], ...]
    # From the gradient's coordinates to the shape's.
    transform: Matrix = IDENTITY


Paint: TypeAlias = Color | Gradient
# Pairs of a picture's colour and what it becomes. On the left None is all its ink; on the right, the text's colour.
Recolor: TypeAlias = tuple[tuple[Color | None, Color | None], ...]


class Stroke(NamedTuple):
    """Centred on its path."""

    paint: Paint
    width: float
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    dash: tuple[float, ...] = ()
    dash_offset: float = 0
    miter_limit: float = 4


def is_translucent(paint: Paint | None) -> bool:
    if isinstance(paint, Gradient):
        return any(color.alpha < 1 for _, color in paint.stops)
    return paint is not None and paint.alpha < 1


def parse_color(text: str, palette: Mapping[str, Color] | None = None) -> Color:
    """Reads #RGB, #RRGGBB, #RRGGBBAA, a name from the palette or from CSS, or any of those and a tint: "red 20%"."""
    text = text.strip()
    if match := _HEX.fullmatch(text):
        digits = match[1] if len(match[1]) > 4 else "".join(digit * 2 for digit in match[1])
        return Color(*(byte / 255 for byte in bytes.fromhex(digits)))
    if palette and text in palette:
        return palette[text]
    if text.lower() in _COMMON:
        return _COMMON[text.lower()]
    if match := _TINT.fullmatch(text):
        return parse_color(match[1], palette).tint(float(match[2]) / 100)

    from PIL.ImageColor import colormap, getrgb

    if text.lower() in colormap:
        return Color(*(byte / 255 for byte in getrgb(text)))
    likely = f"#{text}" if _HEX.fullmatch(f"#{text}") else closest(text, [*(palette or ()), *colormap])
    hint = f'did you mean "{likely}"?' if likely else 'write "#RRGGBB" in quotes, or a name from the game\'s theme'
    raise Fault("bad-color", f"{quote(text)} is not a colour", hint)
