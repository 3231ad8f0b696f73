"""The named styles of a rulebook."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..._model.paint import BLACK, WHITE, Color
from ..._model.source import Node
from ..._read.markdown.places import FLOATS, SPANS
from ..._read.schema import as_entries, match_keys, parse_boolean, parse_choice
from ..._text.style import TextStyle, primary_language
from ..card.element import joined_pairs, joined_text
from ..card.keys import PROPERTIES, Property
from ..card.lengths import parse_distance
from ..card.looks import parse_line
from ..context import Context

CALLOUTS = ("tip", "important", "note", "warning", "caution", "example", "ruling")
# Each style, and the one that gives the keys it leaves out.
STYLES: dict[str, str | None] = {
    **dict.fromkeys(["body", "heading", "list", "table", "caption", "figure", "link", "code", "quote", "rule"]),
    **dict.fromkeys(["callout", "callout_label", "table_header", "table_stripe", "code_block", "contents"]),
    **dict.fromkeys(["columns", "legend", "footnote", "definition", "term", "index", "index_letter"]),
    **dict.fromkeys(["heading1", "heading2", "heading3", "heading4"], "heading"),
    **dict.fromkeys(["contents1", "contents2"], "contents"),
    **dict.fromkeys(CALLOUTS, "callout"),
}
_CARD_KEYS = (
    *("font", "weight", "italic", "size", "min_size", "color", "case"),
    *("align", "line_height", "letter_spacing", "features"),
)
_TEXT_KEYS = (*_CARD_KEYS, "hyphenate")
# Added to every line height for scripts that stack marks, or that fill the whole em.
_EXTRA_LEADING = 0.2
_SQUARE_SCRIPTS = ("ja", "ko", "zh", "yue")
# Contrasts: too low to read in comfort, and too low to see. And the opacity of a panel under light ink.
_FAINT, _LOST, _VEIL = 2, 1.3, 0.12


def _distance(description: str) -> Property:
    return Property(lambda text, _: parse_distance(text), description)


STYLE_KEYS = {
    **{key: PROPERTIES[key] for key in (*_CARD_KEYS, "recolor", "padding", "background", "border", "radius", "gap")},
    "hyphenate": Property(lambda text, _: parse_boolean(text), "false keeps every word whole", ("true", "false")),
    "space_before": _distance("room above; of this and the room below the part before, the larger counts"),
    "space_after": _distance("room below"),
    "numbered": Property(
        lambda text, _: parse_boolean(text), "true numbers headings, or a list's entries, as 2.3.1", ("true", "false")
    ),
    "indent": _distance("how far a list's text, or a contents entry, is set in"),
    "line": Property(
        lambda text, context: parse_line(text, context.theme.colors),
        "the line under a heading or table row, beside a callout, between columns, or of a rule: a width and a colour",
    ),
    "span": Property(
        lambda text, _: SPANS[parse_choice(text, SPANS)], "all runs it across the page's columns", tuple(SPANS)
    ),
    "float": Property(
        lambda text, _: parse_choice(text, FLOATS), "auto lets every figure move, so that it leaves no hole", FLOATS
    ),
    "label_color": PROPERTIES["color"]._replace(description="the colour of a callout's label, or of a list's markers"),
    "icon": Property(lambda text, _: text, "a picture before a callout's label, or in place of a list's bullets"),
}

_SPACE = ("space_before", "space_after")
_PANEL = ("padding", "background", "border", "radius")
# The keys that each style uses. One that has a base uses its base's.
STYLE_USES = {
    "body": (*_TEXT_KEYS, *_SPACE, "recolor"),
    **dict.fromkeys(["caption", "callout_label", "term", "index_letter"], (*_TEXT_KEYS, *_SPACE)),
    **dict.fromkeys(["quote", "code_block"], (*_TEXT_KEYS, *_SPACE, *_PANEL, "line")),
    "heading": (*_TEXT_KEYS, *_SPACE, *_PANEL, "line", "numbered", "span"),
    **dict.fromkeys(["definition", "index"], (*_TEXT_KEYS, *_SPACE, "indent")),
    **dict.fromkeys(["table_header", "table_stripe"], (*_TEXT_KEYS, *_PANEL, "line")),
    "callout": (*_TEXT_KEYS, *_SPACE, *_PANEL, "line", "label_color", "icon", "span"),
    "list": (*_TEXT_KEYS, *_SPACE, "indent", "gap", "label_color", "icon", "numbered"),
    "table": (*_TEXT_KEYS, *_SPACE, "padding", "line", "span"),
    "contents": (*_TEXT_KEYS, *_SPACE, "indent", "line"),
    "columns": ("gap", "line"),
    "figure": (*_SPACE, "gap", "border", "span", "float"),
    **dict.fromkeys(["legend", "footnote"], (*_TEXT_KEYS, "gap", "label_color")),
    "rule": (*_SPACE, "line"),
    "link": ("color", "weight"),
    "code": ("font", "color", "background"),
}
_ALIGN_COLUMNS = "align a column in rules.md, with :-: or --: under its header"
# Keys that a style takes but cannot obey: the value that it prints regardless, and a hint.
_FIXED: dict[tuple[str, str], tuple[Any, str]] = {
    **{
        (name, "hyphenate"): (False, "remove it; write &shy; in rules.md where a word may break")
        for name in ("heading", "caption", "code_block", "contents", "index", "index_letter")
    },
    **{(name, "hyphenate"): (False, "move it to the style table") for name in ("table_header", "table_stripe")},
    **{(name, "align"): ("start", _ALIGN_COLUMNS) for name in ("table", "table_header", "table_stripe")},
    **{(name, "align"): ("start", "remove it") for name in ("code_block", "contents")},
    ("index_letter", "letter_spacing"): (0, "remove it"),
    ("callout_label", "color"): (None, "write label_color in the style callout"),
    ("callout_label", "space_before"): (0, "give the style callout more padding at the top"),
}


class Style(NamedTuple):
    values: Mapping[str, Any]

    def text(self, around: TextStyle) -> TextStyle:
        return around._replace(**{key: self.values[key] for key in (*_TEXT_KEYS, "recolor") if key in self.values})

    @property
    def ground(self) -> Color | None:
        """Its background, if that is of one solid colour."""
        background = self.values.get("background")
        return background if isinstance(background, Color) and background.alpha == 1 else None

    def length(self, key: str) -> float:
        return float(self.values.get(key, 0))

    @property
    def padding(self) -> Sequence[float]:
        """Top, end, bottom, start."""
        sides: Sequence[float] = self.values.get("padding", (0, 0, 0, 0))
        return sides


def read_styles(layers: Sequence[Node], context: Context) -> dict[str, Style]:
    report = context.report
    styles: dict[str, dict[str, Any]] = {name: {} for name in STYLES}
    shipped: dict[str, Any] = {}
    for layer in layers:
        own: dict[str, dict[str, Any]] = {}
        with report.catching(layer.span):
            for name, node in match_keys(as_entries(layer), STYLES, report, "styles").items():
                with report.catching(node.span):
                    own[name] = _read_style(name, node, context)
        # Layer by layer, so that a game's `heading` wins over the shipped `heading2`.
        for name, base in STYLES.items():
            styles[name] |= own.get(base or "", {}) | own.get(name, {})
        shipped = shipped or {name: values.get("background") for name, values in styles.items()}
    _keep_readable(styles, shipped, context.theme.colors["ink"])
    if (
        context.base_style().line_height > TextStyle().line_height
        or primary_language(context.language) in _SQUARE_SCRIPTS
    ):
        for values in styles.values():
            if "line_height" in values:
                values["line_height"] += _EXTRA_LEADING
    return {name: Style(values) for name, values in styles.items()}


def _keep_readable(styles: Mapping[str, dict[str, Any]], shipped: Mapping[str, Any], ink: Color) -> None:
    """The shipped panels suit dark ink, and the white header of a table suits a dark primary."""
    ink = styles["body"].get("color", ink)
    for name, values in styles.items():
        if (panel := Style(values).ground) and panel is shipped[name]:
            if "color" not in values:
                values["background"] = panel_for(ink, panel)
            elif values["color"] == WHITE and WHITE.contrast(panel) < _FAINT:
                values["color"] = BLACK


def panel_for(ink: Color, wanted: Color) -> Color:
    """One that would hide the ink becomes a veil of it."""
    return ink._replace(alpha=_VEIL) if wanted.alpha == 1 and ink.contrast(wanted) < _FAINT else wanted


def accent_on(ground: Color | None, wanted: Color, ink: Color) -> Color:
    """A link or a marker that would be lost on its panel has the ink of the text around it."""
    return ink if ground and wanted.contrast(ground) < _LOST else wanted


def _read_style(name: str, node: Node, context: Context) -> dict[str, Any]:
    values, used = {}, STYLE_USES[STYLES[name] or name]
    for key, value in match_keys(as_entries(node), STYLE_KEYS, context.report, "a rulebook's style").items():
        if key not in used:
            hint = f"remove it; {name} takes {', '.join(used)}"
            context.report.warning("misplaced-key", f"{key} does nothing in the style {name}", value.span, hint)
            if key == "recolor":
                continue
        with context.report.catching(value.span):
            text = joined_text(joined_pairs(value) if key == "recolor" else value)
            values[key] = STYLE_KEYS[key].parse(text.strip(), context)
            if (fixed := _FIXED.get((STYLES[name] or name, key))) and values[key] != fixed[0]:
                context.report.warning("misplaced-key", f"{key} does nothing in the style {name}", value.span, fixed[1])
            if key == "icon" and values[key] != "none":
                # One that cannot be read is left out, and so is reported only here.
                icon, values[key] = values[key], "none"
                context.art.load(icon, context.theme, context.theme.colors["ink"])
                values[key] = icon
    return values
