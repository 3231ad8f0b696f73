"""Keeps text readable, by WCAG's measure of contrast."""

from .._model.paint import BLACK, WHITE, Color

# Level AA asks for 4.5. The rest allows for rounding to bytes.
_LEAST = 4.6
_STEPS = 40


def readable(color: Color, ground: Color) -> Color:
    """Darkened or lightened no more than it must be, so that it keeps its hue."""
    color, end = color.over(ground), max(BLACK, WHITE, key=ground.contrast)
    steps = (end._replace(alpha=step / _STEPS).over(color) for step in range(_STEPS))
    return next((step for step in steps if step.contrast(ground) >= _LEAST), end)


def css_color(color: Color) -> str:
    return "#" + bytes(round(255 * channel) for channel in color[: 3 if color.alpha == 1 else 4]).hex()
