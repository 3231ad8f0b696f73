"""Cards: a deck as a table."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..._edit.changes import Change
from ..._edit.yaml_writer import Unquoted
from ..._layout.art import SUFFIXES as PICTURE_SUFFIXES
from ..._model.diagnostic import Fault
from ..._model.source import display_path
from ..._read.limits import MAX_CARDS
from ..._read.table import WORKBOOK_SUFFIXES
from ..decks import additions
from ..decks.opened import OpenDeck
from ..decks.sheet import Cells, Sheet, unused_id
from ..picture_names import value_for
from ..refusal import Conflict, Refusal
from ..routes import Edited, Request, Routes

ROUTES = Routes()


@ROUTES.reads
def decks(request: Request) -> list[str]:
    return list(request.game.decks)


@ROUTES.reads
def deck_at(request: Request) -> str | None:
    """The deck that has a card at this `place`."""
    place = request.get("place", dict)
    for name in request.game.decks:
        with suppress(Refusal, Fault):
            deck = OpenDeck(request, name)
            if display_path(deck.path) == place["file"] and deck.sheet.cell_at(place["line"], place["column"]):
                return name
    return None


@ROUTES.reads
def table(request: Request) -> dict[str, Any]:
    """Without its columns and rows if the page has this `version`."""
    deck = _deck(request)
    about = {
        "version": deck.version(deck.data),
        "file": display_path(deck.path),
        "language": deck.language,
        "count": deck.spec.count,
        "is_workbook": deck.path.suffix.lower() in WORKBOOK_SUFFIXES,
        "has_code_page": bool(deck.sheet.code_page),
    }
    if about["version"] == request.get("version", str, ""):
        return about
    columns = [column.as_json() for column in deck.sheet.columns]
    for column in columns:
        column["field"]["affixes"] = deck.affixes.get(column["key"])
    return about | {"columns": columns, "rows": [*map(deck.sheet.row, range(len(deck.sheet)))]}


@ROUTES.reads
def locate(request: Request) -> list[Any]:
    """The cell at each of `places`, if it is in this deck."""
    deck = _deck(request)
    file = display_path(deck.path)
    places = request.get("places", list)
    return [deck.sheet.cell_at(one["line"], one["column"]) if one["file"] == file else None for one in places]


@ROUTES.writes
def type_in(request: Request) -> Edited:
    """Sets `cells` in the card that the page knows as `was`, wherever that has moved; without `was`, in a new one."""
    deck, cells, was = _deck(request), request.get("cells", dict), request.get("was", dict, {})
    # Each key is typed over what the cell first held, so that no quotes are left from a half-typed word.
    if was and (so_far := request.history.before(request.get("gesture", str, ""), deck.path, deck.data)):
        sheet = deck.sheet_of(so_far.before)
        index = min(max(request.get("row", int), 0), len(sheet))
        cells = cells if index < len(sheet) else was | cells
    else:
        sheet = deck.sheet
        index = _find(sheet, request.get("row", int), was) if was else len(sheet)
    if not cells.keys() <= {column.key for column in sheet.columns}:
        raise Conflict(f"the design of {deck.path.name}")
    pictures = {one.key for one in sheet.columns if one.field.type == "image" and one.way == (one.field.name,)}
    chosen = {key: value_for(cells[key], key, deck.layout) for key in pictures if _is_file_name(cells.get(key))}
    rows = _with_ids(sheet, {index: cells | chosen})
    change = Change(deck.path, deck.data, deck.with_cells(sheet, index, rows[index]))
    is_in_step = deck.version(deck.data) == request.get("version", str, "") and cells == cells | chosen
    answer = {"version": deck.version(change.after) if is_in_step else "", "row": index, "cells": rows[index]}
    return Edited(request.get("label", str, "typing"), [change], lambda: answer)


@ROUTES.writes
def fill(request: Request) -> Edited:
    """`rows` holds each row's number and cells. Those beyond the last are new cards."""
    deck = _as_seen(request)
    rows = _with_ids(deck.sheet, {int(index): dict(cells) for index, cells in request.get("rows", list)})
    if min(rows, default=0) < 0:
        raise Refusal("there is no such card", "reload the page")
    _check_size(len(deck.sheet) + sum(index >= len(deck.sheet) for index in rows))
    return Edited(request.get("label", str, "pasting"), [deck.sheet.filled(rows)])


@ROUTES.writes
def arrange(request: Request) -> Edited:
    """Deletes, copies and moves cards: `order` lists those that the deck is to have."""
    deck, order = _as_seen(request), request.get("order", list)
    if not all(type(index) is int and 0 <= index < len(deck.sheet) for index in order):
        raise Refusal("there is no such card", "reload the page")
    _check_size(len(order))
    return Edited(request.get("label", str, "moving cards"), [deck.sheet.arranged(order)])


@ROUTES.writes
def set_count(request: Request) -> Edited:
    settings = request.game_patch()
    settings.put(("decks", str(_deck(request).spec.name), "count"), Unquoted(request.get("count", int)))
    return Edited("changing the deck’s size", [settings.change()])


@ROUTES.reads
def designs(request: Request) -> list[tuple[str, list[str]]]:
    return list(additions.card_layouts(request.game))


@ROUTES.writes
def add_deck(request: Request) -> Edited:
    name = " ".join(request.get("name", str).split())
    changes = additions.new_deck(request, name, request.get("layout", str))
    return Edited(f"adding the deck {name}", changes, lambda: {"deck": name})


@ROUTES.writes
def add_field(request: Request) -> Edited:
    choices = [*filter(None, map(str.strip, request.get("choices", str, "").splitlines()))]
    name, change = additions.new_field(
        request, _deck(request), request.get("name", str), request.get("kind", str), choices
    )
    return Edited(f"adding the field {name}", [change], lambda: {"field": name})


@ROUTES.writes
def copy_as_csv(request: Request) -> Edited:
    return Edited("making a CSV copy", additions.csv_copy(request, _deck(request)))


@ROUTES.writes
def save_as_unicode(request: Request) -> Edited:
    """Excel takes a file for UTF-8 only if it has the mark."""
    sheet = _deck(request).sheet
    after = sheet.data.decode(sheet.code_page).encode("utf-8-sig") if sheet.code_page else sheet.data
    return Edited(f"saving {sheet.path.name} as UTF-8", [Change(sheet.path, sheet.data, after)])


def _deck(request: Request) -> OpenDeck:
    return OpenDeck(request, request.get("deck", str))


def _as_seen(request: Request) -> OpenDeck:
    deck = _deck(request)
    if deck.version(deck.data) != request.get("version", str):
        raise Refusal(f"{deck.path.name} has just been changed in another program or tab", "look at it, and try again")
    return deck


def _is_file_name(value: object) -> bool:
    return isinstance(value, str) and value.lower().endswith(tuple(PICTURE_SUFFIXES))


def _find(sheet: Sheet, index: int, was: Cells) -> int:
    if sheet.holds(index, was):
        return index
    if len(alike := [other for other in range(len(sheet)) if sheet.holds(other, was)]) != 1:
        raise Conflict(f"this card in {sheet.path.name}")
    return alike[0]


def _with_ids(sheet: Sheet, rows: Mapping[int, Cells]) -> dict[int, Cells]:
    """Where the cards have ids, a new one needs its own before it can be translated."""
    new = [index for index, cells in rows.items() if index >= len(sheet) and not cells.get("id")]
    taken = set(sheet.ids()) if new else set()
    return {**rows, **{index: {**rows[index], "id": unused_id("card", taken, index + 1)} for index in new if taken}}


def _check_size(cards: int) -> None:
    if cards > MAX_CARDS:
        raise Refusal(f"the deck would have over {MAX_CARDS:,} cards", "split the game")
