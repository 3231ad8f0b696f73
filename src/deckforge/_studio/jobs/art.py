"""Art and fonts: looking at them, using them, and taking them out. Adding one is shared by all jobs."""

from pathlib import Path
from typing import Any

from ..._edit.changes import Change, content
from ..._model.diagnostic import Report, quote
from ..._model.source import Text
from ..._model.units import INCH, MM
from ..._project.design import load_design
from ..._project.layout_file import load_layout
from ..._read.bitmap import read_bitmap
from ..._read.table import WORKBOOK_SUFFIXES
from ..decks.opened import OpenDeck
from ..new_files import check_readable
from ..picture_names import value_for
from ..refusal import Refusal
from ..routes import Edited, Request, Routes
from ..stock import Stocked, font_files_of, pictures_of, theme_of

ROUTES = Routes()
_SHARP_DPI = 300


@ROUTES.reads
def about(request: Request) -> dict[str, Any]:
    """A bitmap's size in pixels, and the largest in millimetres at which it prints sharp."""
    path = _picture(request).path
    if path.suffix.lower() == ".svg":
        return {}
    bitmap = read_bitmap(path)
    pixels = bitmap.width, bitmap.height
    return {"pixels": pixels, "sharp": [round(side / _SHARP_DPI * INCH / MM) for side in pixels]}


@ROUTES.reads
def font_jobs(request: Request) -> dict[str, str]:
    """The theme's names for fonts, and the family that has each."""
    layouts = (deck.front.theme for deck in load_design(request.game, Report()).decks.values())
    return dict(theme_of(request.game, *layouts).fonts)


@ROUTES.writes
def use_font(request: Request) -> Edited:
    settings = request.game_patch()
    settings.put(("theme", "fonts", request.get("job", str)), family := request.get("family", str))
    return Edited(f"choosing {family}", [settings.change()])


@ROUTES.writes
def use_picture(request: Request) -> Edited:
    """On the card in `row`: in the field that one of `places` lies in, or else in its first picture's.

    It answers with that field, or with none if the cards have no such field.
    """
    deck, row = OpenDeck(request, request.get("deck", str)), request.get("row", int)
    sheet, name = deck.sheet, _picture(request).name
    keys = [column.key for column in sheet.columns if column.field.type == "image" and not column.field.length]
    if deck.path.suffix.lower() in WORKBOOK_SUFFIXES:
        hint = "name the picture there, or click “Use a CSV copy” under Cards"
        raise Refusal(f"these cards are in {deck.path.name}, which the studio never changes", hint)
    if not keys:
        return Edited("", [], lambda: {"field": None})
    if not 0 <= row < len(sheet):
        raise Refusal("there is no such card any more", "try again")
    own = (one for one in request.get("places", list, []) if Path(one["file"]).resolve() == deck.path.resolve())
    cells = (sheet.cell_at(one["line"], one["column"]) for one in own)
    key = next((cell.key for cell in cells if cell and cell.key in keys), None) or keys[0]
    layout = load_layout(request.game, deck.spec.layout or Text(""), Report())
    change = sheet.filled({row: {key: value_for(name, key, layout) if layout else name}})
    return Edited(f"putting {name} on a card", [change], lambda: {"field": key})


@ROUTES.writes
def replace(request: Request) -> Edited:
    """It keeps its name, so that all that shows it follows."""
    old, new = _own(_picture(request)), request.get("file", str)
    kinds = {Path(name).suffix.lower().replace("jpeg", "jpg").replace("tiff", "tif") for name in (old.name, new)}
    if len(kinds) > 1:
        hint = f"export it as {old.path.suffix}, or add it as a picture of its own"
        raise Refusal(f"{new} is another kind of file than {old.name}", hint)
    with request.live.working():
        check_readable(new, request.data)
    return Edited(f"replacing {old.name}", [Change(old.path, content(old.path), request.data)])


@ROUTES.writes
def remove(request: Request) -> Edited:
    """Pictures, or the files of a font."""
    game, language, names = request.game, request.language, request.get("names", list)
    found = [_own(one) for one in (*pictures_of(game, language), *font_files_of(game, language)) if one.name in names]
    label = f"removing {request.get('label', str, ', '.join(names))}"
    return Edited(label, [Change(one.path, content(one.path), None) for one in found])


def _picture(request: Request) -> Stocked:
    name = request.get("name", str)
    if found := next((one for one in pictures_of(request.game, request.language) if one.name == name), None):
        return found
    raise Refusal(f"there is no picture {quote(name)} any more", "choose another")


def _own(file: Stocked) -> Stocked:
    if file.owner == "deckforge":
        raise Refusal(f"{file.name} comes with deckforge", "add a picture of the same name, and yours is used")
    if file.path.is_symlink():
        raise Refusal(f"{file.name} is a link to another file, which other games may use", "change that file itself")
    return file
