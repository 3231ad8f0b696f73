"""The file that designs a carton. A panel that a game's own leaves out comes from the shipped one."""

from collections.abc import Mapping
from typing import TypeAlias

from .._model.diagnostic import Report, quote, suggest
from .._model.units import MM, PAGE_SIZES
from .._read.schema import ANYTHING, FORMAT_KEY, Key
from .folders import SHIPPED
from .game import Game
from .layers import read_layers
from .layout_file import DEFAULTS_KEYS, SAFE_ZONE, LayoutFile
from .sizes import size_kind

_PANEL_KEYS = {
    "front": Key(ANYTHING, "the element that fills the front, or the top of a lid"),
    "back": Key(ANYTHING, "the element that fills the back, with a thumb notch in its top edge, or a base's underside"),
    "side": Key(ANYTHING, "the element that fills each side, as a wide strip that reads from the top down"),
    "top": Key(ANYTHING, "the element that fills the top end"),
    "bottom": Key(ANYTHING, "the element that fills the bottom end"),
    "flap": Key(ANYTHING, "the element that fills each flap that is tucked in, or each wall of a base"),
}
CARTON_LAYOUT_KEYS = {
    "format": FORMAT_KEY,
    "size": Key(size_kind(PAGE_SIZES), "the size that this file's front and back are drawn for; they are then scaled"),
    "safe_zone": Key(SAFE_ZONE, "how far from a cut or a fold text should stay; 1.5mm by default"),
    **DEFAULTS_KEYS,
    "styles": Key(ANYTHING, "named sets of keys, which elements take with style"),
    **_PANEL_KEYS,
}

SCALED_PANELS = ("front", "back")
_LID_AND_BASE = SHIPPED / "layouts" / "box" / "lid-and-base.yaml"

# Each panel's element, as the front of a layout.
CartonFile: TypeAlias = Mapping[str, LayoutFile]


def load_carton_file(game: Game, report: Report) -> CartonFile | None:
    if game.carton is None:
        return None
    errors = report.errors
    for name in game.carton.decks or ():
        if name not in game.decks:
            report.error("unknown-deck", f"there is no deck {quote(name)}", name.span, suggest(name, game.decks))
    between = [_LID_AND_BASE] if game.carton.has_lid else []
    layers = read_layers(game, game.carton.layout, "box", CARTON_LAYOUT_KEYS, report, between)
    if layers is None or report.errors > errors:
        return None
    panels = {}
    for file in layers.files:
        faces = {panel: file[panel] for panel in _PANEL_KEYS if panel in file}
        for panel, face in faces.items():
            layout = layers.layout(face, face.span, file.get("safe_zone", 1.5 * MM), file.get("styles"))
            size = file.get("size") if panel in SCALED_PANELS else None
            panels[panel] = layout._replace(faces=list(faces.values()), size=size)
    return panels
