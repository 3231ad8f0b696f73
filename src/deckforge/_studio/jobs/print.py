"""Print: the faults and the files for one way of printing. The ways and their settings come from the key tables."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary
from zipfile import ZipFile

from ..._build.calibrate import write_calibration
from ..._build.games import open_games
from ..._build.pipeline import artifacts, typeset
from ..._build.print_settings import PRINT_KEYS
from ..._edit.yaml_writer import Unquoted
from ..._impose.settings import SheetSettings
from ..._model.artifact import HOME, Artifact
from ..._model.diagnostic import Report
from ..._model.frame import Frame
from ..._preview.faults import Finding, findings_as_json
from ..._preview.looks import Looks
from ..._preview.server import NOT_FOUND, Reply, attachment
from ..._targets.choice import matches
from ..._targets.target import load_target, target_names
from .. import settings
from ..history import History
from ..print_choice import (
    SETTINGS,
    groups_for,
    leaving_out,
    left_out_of,
    options_of,
    profiles_of,
    saving,
    settings_for,
    written_settings,
)
from ..refusal import Refusal, as_refusal, first_error
from ..routes import Edited, Request, Routes, stamp

ROUTES = Routes()
_README = re.compile(r"/README[^/]*\.txt\Z")
_MOST_SHOWN = 6
_PICTURE_PIXELS = 440


class _Order(NamedTuple):
    name: str
    files: Sequence[Artifact]
    report: Report
    is_draft: bool
    # The fronts that a shop gets, of which its files are made.
    cards: Sequence[Frame] = ()


# What each studio's page was last told of, by the names of their pictures.
_SHOWN = WeakKeyDictionary[History, dict[str, Frame]]()


@ROUTES.reads
def choices(request: Request) -> dict[str, Any]:
    game = request.game
    ways: list[dict[str, Any]] = [{"name": HOME, "title": "At home", "kind": HOME, "takes_box": True}]
    for name in (name for name in target_names(game) if name != HOME):
        # One that cannot be read is offered all the same: choosing it shows why.
        target = load_target(game, name, Report())
        way: dict[str, Any] = {"name": name, "title": name, "kind": ""}
        if target:
            books = [*game.books] if target.rulebook else []
            way |= {"title": target.title, "kind": target.kind, "takes_box": target.takes_carton, "books": books}
        ways.append(way)
    usual = asdict(SheetSettings())
    return {
        "ways": [{**way, "settings": settings_for(game, way["name"])} for way in ways],
        "settings": {name: _described(name, usual.get(name)) for name in SETTINGS},
        "decks": list(game.decks),
        "left_out": {way["name"]: left_out_of(game, way["name"]) for way in ways},
        "saved": written_settings(game),
        "profiles": profiles_of(game),
        "has_box": game.carton is not None,
    }


def _described(name: str, usual: object) -> dict[str, Any]:
    key = PRINT_KEYS[name]
    return {
        "about": key.description,
        "one_of": _named_in(key.kind.json_schema),
        "is_switch": key.kind.json_schema.get("type") == "boolean",
        "usual": usual if isinstance(usual, str) else json.dumps(usual) if isinstance(usual, bool) else "",
    }


def _named_in(schema: Any) -> list[str]:
    return [*schema.get("enum", ()), *(name for one in schema.get("anyOf", ()) for name in _named_in(one))]


@ROUTES.reads
def outcome(request: Request) -> dict[str, Any]:
    with request.live.working():
        order = _order(request)
        instructions = [file.render().decode() for file in order.files if _README.search(file.path)]
    shown = _SHOWN[request.history] = {}
    occasion = json.dumps([request.live.revision, request.values], sort_keys=True)

    def pictures(frames: Sequence[Frame]) -> list[dict[str, Any]]:
        named = {stamp(f"{occasion}{len(shown) + at}".encode()): one for at, one in enumerate(frames[:_MOST_SHOWN])}
        shown.update(named)
        return [{"name": name, "size": frame.size} for name, frame in named.items()]

    def described(file: Artifact) -> dict[str, Any]:
        pages = [sheet.frame for sheet in file.document.sheets] if file.document else []
        return {
            "path": file.path,
            "kind": file.kind,
            "book": file.book,
            "pages": len(pages),
            "pictures": pictures(pages),
        }

    return {
        **findings_as_json(list(map(Finding, order.report)), [], Looks()),
        "is_draft": order.is_draft,
        "instructions": "".join(instructions),
        "files": list(map(described, order.files)),
        "cards": {"count": len(order.cards), "pictures": pictures(order.cards)},
    }


@ROUTES.reads
def picture(request: Request) -> Reply:
    frame = _SHOWN.get(request.history, {}).get(request.get("name", str))
    if frame is None:
        return NOT_FOUND
    return Reply(request.pictures.draw(frame, round(_PICTURE_PIXELS * frame.width / frame.height)), "image/png")


@ROUTES.reads
def download(request: Request) -> Reply:
    """The files in `paths`, or all; several come as a zip. They are made from the game as it stands now."""
    with request.live.working():
        order = _order(request)
        if order.is_draft and not request.get("is_draft", bool, False):
            raise Refusal("the game has changed, and has errors now", "look at them, and download again")
        wanted = set(map(str, request.get("paths", list, [])))
        files = [file for file in order.files if not wanted or file.path in wanted]
        if not files or len(files) < len(wanted):
            raise Refusal("the game has changed, and no longer makes this file", "download again")
        made = {file.path: file.render() for file in files}
    if order.report.errors and not order.is_draft:
        raise first_error(order.report)
    if len(made) == 1:
        return attachment(Path(files[0].path).name, made[files[0].path])
    with ZipFile(packed := BytesIO(), "w") as archive:
        for path, data in made.items():
            archive.writestr(path, data)
    return attachment(f"{order.name}.zip", packed.getvalue())


@ROUTES.reads
def calibration(request: Request) -> Reply:
    options = options_of(request.game, request.get("changed", dict), False)
    with TemporaryDirectory() as folder, as_refusal(), request.live.working():
        result = write_calibration(request.folder, options.papers[:1], options.sheets.duplex, Path(folder))
        if not result.files:
            raise first_error(result.diagnostics)
        return attachment(result.files[0].name, result.files[0].read_bytes())


@ROUTES.writes
def save(request: Request) -> Edited:
    changed = request.get("changed", dict)
    options_of(request.game, changed, False)
    return Edited("saving how to print", [saving(request.game, changed)])


@ROUTES.writes
def set_deck(request: Request) -> Edited:
    game, target, deck = request.game, request.get("target", str), request.get("deck", str)
    if target not in (HOME, *target_names(game)) or deck not in (*game.decks, *game.books):
        raise Refusal("the game no longer has this deck, or this way of printing", "reload the page")
    decks = [name for name in left_out_of(game, target) if name != deck] + [deck] * (not request.get("is_wanted", bool))
    return Edited("choosing the decks to print", [leaving_out(game, target, decks)])


@ROUTES.writes
def set_box(request: Request) -> Edited:
    patch, is_wanted = request.game_patch(), request.get("is_wanted", bool)
    if not is_wanted:
        patch.remove(("box",))
    elif request.game.carton is None:
        patch.put(("box",), Unquoted("true"))
    return Edited("adding a box" if is_wanted else "removing the box", [patch.change()])


@ROUTES.reads
def groups(request: Request) -> list[dict[str, Any]]:
    return settings.as_json(groups_for(request.game, request.get("target", str)), request)


@ROUTES.writes
def put(request: Request) -> Edited:
    return settings.edited(groups_for(request.game, request.get("target", str)), request)


def _order(request: Request) -> _Order:
    """With errors the files are drafts, as they would be with --draft."""
    options = options_of(request.game, request.get("changed", dict), request.get("is_low_ink", bool, False))
    if not (runs := open_games([request.folder], unread := Report())):
        return _Order("", [], unread, True)
    run, report = runs[0], Report()
    language = next((tag for tag in run.languages if tag == request.get("language", str, "")), run.game.language)
    if (context := run.context(language, options, report)) is None:
        return _Order("", [], report, True)
    typesets, files = typeset(context, options), list[Artifact]()
    with report.catching(run.game.span):
        files = artifacts(typesets, options, report)
    options = replace(options, draft=bool(report.errors) or typesets.is_draft)
    if report.errors and files:
        files = artifacts(typesets, options, Report())
    cards = [
        card.front
        for target, own in typesets.others
        for card in own.cards
        if card.copies and card.deck not in target.leave_out and matches(target, card)
    ]
    return _Order(f"{typesets.home.name}-{options.targets[0]}{options.suffix}", files, report, options.draft, cards)
