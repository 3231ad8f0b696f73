"""Start: a new game in a folder that has none, from a design, one of our games, or the maker's own files."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from weakref import WeakKeyDictionary

from ..._build.games import open_games
from ..._build.options import Options
from ..._layout.art import SUFFIXES as PICTURE_SUFFIXES
from ..._layout.typeset import lay_out_cards
from ..._model.diagnostic import Report, quote
from ..._model.frame import Frame
from ..._model.source import display_path
from ..._preview.server import NOT_FOUND, Reply
from ..._project.folders import SHIPPED, list_folder
from ..._project.game import load_game
from ..._project.language import parse_language, usual_spelling
from ..._start.account import account_of
from ..._start.from_design import DESIGNS, design_files
from ..._start.game_files import Draft
from ..._start.plan import plan_game, title_from
from ..._start.starter import create_files, creations, holds_games, shipped_games, starter_files
from ..dropped import SHEET_SUFFIXES, Dropped
from ..history import History
from ..refusal import Refusal, as_refusal
from ..routes import Edited, Request, Routes

ROUTES = Routes()
_FACE_PIXELS = 360
_LONGEST_TITLE = 60
# A studio's history lasts as long as it does.
_DROPPED = WeakKeyDictionary[History, Dropped]()


@ROUTES.reads
def offers(request: Request) -> dict[str, Any]:
    games = filter(None, (load_game(SHIPPED / "content" / name, Report()) for name in shipped_games()))
    return {
        "folder": str(request.path.absolute()),
        "title": title_from(request.path.resolve().name),
        "designs": DESIGNS,
        "games": [{"name": game.name, "title": game.title} for game in games],
        "sheets_here": _sheets_here(request),
        "endings": {"sheet": SHEET_SUFFIXES, "picture": PICTURE_SUFFIXES},
    }


@ROUTES.reads
def face(request: Request) -> Reply:
    """One of the three cards that show a design or a game."""
    name, place = request.get("name", str), request.get("place", str)
    if name not in (*DESIGNS, *shipped_games()) or place not in ("0", "1", "2"):
        return NOT_FOUND
    with request.live.working():
        frames = _faces(name)
    return Reply(request.pictures.draw(frames[int(place)], _FACE_PIXELS), "image/png")


@ROUTES.writes
def from_design(request: Request) -> Edited:
    if (design := request.get("design", str)) not in DESIGNS:
        raise Refusal(f"there is no design {quote(design)}", "reload the page")
    _refuse_game(request)
    return _started(design_files(request.path, design, _title(request), _language(request) or "en"))


@ROUTES.writes
def from_game(request: Request) -> Edited:
    _refuse_game(request)
    with as_refusal():
        return _started(starter_files(request.path, request.get("original", str)))


@ROUTES.reads
def receive(request: Request) -> dict[str, Any]:
    """One dropped file. The first of another `batch` does away with those before it."""
    _refuse_game(request)
    batch, dropped = request.get("batch", str), _DROPPED.get(request.history)
    if dropped is None or dropped.batch != batch:
        dropped = _DROPPED[request.history] = Dropped(batch)
    dropped.add(request.get("name", str), request.data)
    return {}


@ROUTES.writes
def from_files(request: Request) -> Edited:
    """From a batch that was received, or with `sheet_here`, a spreadsheet that lies in the folder."""
    _refuse_game(request)
    dropped = _DROPPED.pop(request.history, None)
    if dropped is None or dropped.batch != request.get("batch", str):
        dropped = Dropped("")
    art = dropped.art if dropped.art.is_dir() else None
    here = request.get("sheet_here", str, "")
    sheet = request.path / here if here in _sheets_here(request) else dropped.sheet
    if not (source := sheet or art):
        raise Refusal("no spreadsheet or picture has arrived", "choose the files again")
    try:
        with request.live.working():
            plan = plan_game(request.path, source, art if sheet else None, _language(request) or None, _title(request))
    finally:
        dropped.discard()

    if plan.draft is None:
        first = next(found for found in plan.diagnostics if found.severity == "error")
        message = first.message.replace(f"{display_path(dropped.folder)}/", "")
        raise Refusal(f"{Path(first.file).name}: {message}", first.hint)
    return _started(plan.files, _account(plan.draft) | {"has_errors": plan.has_errors})


def _started(files: Mapping[Path, bytes], account: object = None) -> Edited:
    with as_refusal():
        return Edited("starting the game", creations(files), lambda: {"account": account})


def _account(draft: Draft) -> dict[str, Any]:
    decks, art, fault = [account_of(deck, draft) for deck in draft.decks], draft.copied_art, draft.rules_fault
    return {
        "decks": [deck._asdict() for deck in decks],
        "notes": draft.notes,
        "lacks_pictures": art is None and any(deck.lacks_pictures for deck in decks),
        "pictures": art and {"count": art.pictures, "are_used": art.is_used},
        "guessed_language": draft.is_language_guessed and draft.language,
        "has_rules": draft.rules is not None,
        "rules_fault": fault and {"line": fault.line, "message": fault.message},
    }


def _refuse_game(request: Request) -> None:
    if holds_games(request.path):
        raise Refusal("this folder holds a game already", "open the studio on a new folder to start another")


def _sheets_here(request: Request) -> list[str]:
    return [path.name for path in list_folder(request.path) if path.suffix.lower() in SHEET_SUFFIXES and path.is_file()]


def _title(request: Request) -> str:
    title = " ".join(re.sub(r"[\x00-\x1f\x7f{}]", " ", request.get("title", str, "")).split())
    return title[:_LONGEST_TITLE] or title_from(request.path.resolve().name)


def _language(request: Request) -> str:
    tag = request.get("written_in", str, "")
    return tag and usual_spelling(parse_language(tag))


@cache
def _faces(name: str) -> list[Frame]:
    """Two fronts and a back. All of their art is vector, so they outlast their files."""
    with TemporaryDirectory() as scratch:
        folder, report = SHIPPED / "content" / name, Report()
        if name in DESIGNS:
            create_files(design_files(folder := Path(scratch), name, "My Game", "en"), folder)
        run = open_games([folder], report)[0]
        context = run.context(run.game.language, Options(), report)
        cards = lay_out_cards(context) if context else []
    first, second, *_ = cards
    return [first.back or first.front, second.front, first.front]
