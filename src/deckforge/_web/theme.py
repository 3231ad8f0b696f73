"""A book's colours and styles as CSS. page/web.css has all that is the same for every game."""

from collections.abc import Iterator

from .._model.paint import WHITE, Color, Stroke
from .._model.website import Article, Look
from .contrast import css_color, readable
from .fonts import WebFonts

_CASES = {"upper": "uppercase", "lower": "lowercase", "title": "capitalize", "none": "none"}
_CORNERS = ("start-start", "start-end", "end-end", "end-start")
# On a screen, no text is smaller than this share of the body's.
_SMALLEST = 0.88
_PIXELS_PER_POINT = 1.5


class Theme:
    def __init__(self, article: Article, fonts: WebFonts) -> None:
        self._looks, self._colors, self._fonts = article.looks, article.colors, fonts
        self.paper = article.colors["paper"].over(WHITE)
        self._ink = article.looks["body"].color or article.colors["ink"]

    def ground(self, style: str, around: Color) -> Color:
        """The colour behind the text of a part in this style."""
        background = self._looks.get(style, Look()).background
        return background.over(self.paper) if background and background.alpha else around

    def css(self) -> str:
        primary, body = self._colors["primary"].over(self.paper), self._looks["body"]
        tint = primary._replace(alpha=0.08).over(self.paper)
        colors = {
            "paper": self.paper,
            "primary": primary,
            "on-primary": readable(WHITE, primary),
            "accent": self._colors["accent"],
            "tint": tint,
            "on-tint": readable(primary, tint),
            "edge": primary._replace(alpha=0.25),
            "quiet": readable(self._ink._replace(alpha=0.72), tint),
        }
        display = self._looks["heading2"].font or body.font or ""
        root = [f"--{name}:{css_color(color)}" for name, color in colors.items()]
        root += [f"--display:{self._fonts.family(display)}", *self._on(self.paper, body)]
        rules = [f":root{{{';'.join(root)}}}"]
        rules += [f".{name}{{{';'.join(self._declared(name, look))}}}" for name, look in self._looks.items()]
        return "\n".join(rules)

    def _on(self, ground: Color, look: Look) -> Iterator[str]:
        link = self._looks.get("link", Look()).color or self._colors["primary"]
        text = look.color or self._ink
        yield f"color:{css_color(readable(text, ground))}"
        # On a strong colour, a link or a label is told by its line or its weight.
        yield f"--link:{css_color(readable(text if look.color and look.background else link, ground))}"
        yield f"--label:{css_color(readable(look.label_color or text, ground))}"

    def _declared(self, name: str, look: Look) -> Iterator[str]:
        ground = self.ground(name, self.paper)
        if look.font:
            yield f"font-family:{self._fonts.family(look.font)},system-ui,sans-serif"
        if look.weight:
            yield f"font-weight:{look.weight}"
        if look.italic is not None:
            yield f"font-style:{'italic' if look.italic else 'normal'}"
        if look.size and name != "body":
            yield f"--size:{max(look.size, _SMALLEST):.2f}rem"
        if look.case in _CASES:
            yield f"text-transform:{_CASES[look.case]}"
        if look.align in ("center", "end"):
            yield f"text-align:{look.align}"
        if ground != self.paper:
            yield f"background:{css_color(ground)}"
        if look.color or ground != self.paper:
            yield from self._on(ground, look)
        elif look.label_color:
            yield f"--label:{css_color(readable(look.label_color, ground))}"
        yield f"--line:{_line(look.line)}"
        if look.border and name != "figure":
            yield f"border:{_line(look.border)}"
            yield f"--line:{_line(look.line or look.border)}"
        if name.startswith("heading") and (ground != self.paper or look.border):
            yield "--padding:0.25em 0.65em"
        for corner, radius in zip(_CORNERS, look.radius, strict=False):
            yield f"border-{corner}-radius:{radius:.2f}rem"


def _line(stroke: Stroke | None) -> str:
    if stroke is None or not isinstance(stroke.paint, Color):
        return "none"
    kind = "solid" if not any(stroke.dash) else "dotted" if stroke.dash[0] < stroke.width else "dashed"
    return f"{max(stroke.width * _PIXELS_PER_POINT, 1):.1f}px {kind} {css_color(stroke.paint)}"
