"""What every job may ask: what lies at a point, and what the game has to choose from."""

from collections.abc import Iterable
from typing import Any

from ..._edit.changes import content
from ..._layout.art import Art, EditionArt
from ..._layout.game_fonts import read_game_fonts
from ..._model.diagnostic import Report, quote
from ..._model.frame import Frame, Group, Shape
from ..._model.geometry import Rect, rectangle, scale, translate
from ..._model.paint import Color
from ..._preview.server import FOR_EVER, Reply
from ..._project.design import load_design
from ..._project.game import Game
from ..._project.theme import Theme
from ..._text.fit import TextBox
from ..._text.library import FontLibrary
from ..._text.style import Piece, TextStyle
from ..new_files import as_new_file, check_readable, kind_of
from ..refusal import Refusal
from ..routes import Edited, Request, Routes, place
from ..spots import Spot, spots_at, spots_on
from ..stock import as_hex, families_of, pictures_of, theme_of
from ..writable import check_name

ROUTES = Routes()
_THUMBNAIL = 240
# Both white and black art show on it.
_GROUND = Color(0.85, 0.84, 0.82)
_SAMPLE = Rect(0, 0, 360, 44)


@ROUTES.reads
def spots(request: Request) -> list[dict[str, Any]]:
    """The tags of one face of a tile; with `point`, only those there, the one in front first."""
    key, look = request.get("section", str), request.get("look", str)
    with request.edition(with_pages=not key.startswith("deck:")) as edition:
        tiles = [tile for section in edition.sections if section.key == key for tile in section.tiles]
    # Cards that look alike come from different lines. A back that all share has no tile of its own.
    own = [tile for tile in tiles if tile.key == request.get("tile", str, "")] or tiles
    frame = next((face.frame for tile in own for face in tile.faces if face.look == look), None)
    if frame is None:
        return []
    point = request.get("point", list, [])
    return _as_json(spots_at(frame, (float(point[0]), float(point[1]))) if point else spots_on(frame))


def _as_json(found: Iterable[Spot]) -> list[dict[str, Any]]:
    return [
        {"role": tag.role, "text": tag.text, "source": place(tag.source), "element": place(tag.element), "rect": rect}
        for tag, rect, _ in found
    ]


@ROUTES.reads
def stock(request: Request) -> dict[str, Any]:
    game = request.game
    pictures = [
        {"name": name, "owner": owner, "stamp": f"{status.st_mtime_ns}-{status.st_size}", "bytes": status.st_size}
        for name, path, owner in pictures_of(game, request.language)
        for status in [path.stat()]
    ]
    return {
        "colors": {name: as_hex(color) for name, color in _theme(game).colors.items()},
        "pictures": pictures,
        "symbols": game.symbols.meanings,
        "fonts": [{"family": family, "files": files} for family, files in families_of(game, request.language).items()],
    }


@ROUTES.reads
def thumbnail(request: Request) -> Reply:
    """Drawn as it would print. The file itself is never served: an SVG may hold a script."""
    game, name = request.game, request.get("name", str)
    path = next((one.path for one in pictures_of(game, request.language) if one.name == name), None)
    if path is None:
        raise Refusal(f"there is no picture {quote(name)}", "add it under Art")
    # Only an SVG can take a colour from a layout, and reading all of those takes longer than drawing it.
    theme = _theme(game) if path.suffix.lower() == ".svg" and b"var(" in (content(path) or b"") else theme_of(game)
    with request.live.working():
        pictures = EditionArt(Art(game), request.language, _library(request), Report())
        artwork = pictures.load(path.name, theme, theme.colors["ink"], beside=path.parent)
        factor = 0.9 * _THUMBNAIL / max(artwork.frame.size)
        left, top = ((_THUMBNAIL - side * factor) / 2 for side in artwork.frame.size)
        art = Group(artwork.frame, scale(factor).then(translate(left, top)), rectangle(artwork.frame.rect))
    square = Rect(0, 0, _THUMBNAIL, _THUMBNAIL)
    frame = Frame(_THUMBNAIL, _THUMBNAIL, [Shape(rectangle(square), _GROUND), art])
    return Reply(request.pictures.draw(frame, _THUMBNAIL), "image/png", FOR_EVER)


@ROUTES.reads
def specimen(request: Request) -> Reply:
    """The game's title in a font, black on white."""
    game, family = request.game, request.get("family", str)
    with request.live.working():
        library = _library(request)
        library.check_family(family)
        style = TextStyle(font=family, size=26, language=request.language)
        items = TextBox(style, _SAMPLE._replace(y=5, width=5000), library).fit([Piece(game.title[:60])]).items
    frame = Frame(_SAMPLE.width, _SAMPLE.height, items)
    return Reply(request.pictures.draw(frame, 2 * int(_SAMPLE.width)), "image/png")


@ROUTES.writes
def add_file(request: Request) -> Edited:
    """A picture goes into art/, or its `folder` there; a font, or a font's licence, into fonts/."""
    game, name, folder = request.game, request.get("name", str), request.get("folder", str, "")
    kind = kind_of(name)
    with request.live.working():
        check_readable(name, request.data)
    top = game.folder / ("art" if kind == "picture" else "fonts")
    change = as_new_file(top / check_name(folder) if folder and kind == "picture" else top, name, request.data)
    added = {"name": change.path.relative_to(top).as_posix(), "kind": kind, "is_new": change.before is None}
    return Edited(f"adding {change.path.name}", [change], lambda: added)


def _library(request: Request) -> FontLibrary:
    fonts = read_game_fonts(request.game, [request.language], Report())
    own = fonts.by_language.get(request.language)
    return FontLibrary([*(own.faces if own else ()), *fonts.shared.faces], request.language)


def _theme(game: Game) -> Theme:
    """With the colours that the decks' layouts bring."""
    return theme_of(game, *(deck.front.theme for deck in load_design(game, Report()).decks.values()))
