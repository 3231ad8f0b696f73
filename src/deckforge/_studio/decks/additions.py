"""A new deck, a new field, and a CSV copy of a workbook."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ..._edit.changes import Change, content
from ..._edit.text_file import TextFile
from ..._edit.yaml_patch import YamlPatch
from ..._edit.yaml_writer import Unquoted, Writer
from ..._model.diagnostic import Report, quote
from ..._model.source import Text
from ..._project.deck_files import file_stem
from ..._project.fields import BUILT_IN_NAMES, CARD_KEYS, Field, name_problem
from ..._project.folders import SHIPPED, YAML_SUFFIXES, fold_name, language_path, list_folder, list_inside
from ..._project.game import Game
from ..._project.layout_file import find_layout, layout_folders, load_layout
from ..._project.table.columns import singular
from ..refusal import Refusal
from ..routes import Request
from ..stock import pictures_of
from ..writable import check_name
from .opened import OpenDeck
from .sheet import Value, entry_of
from .table_sheet import TableSheet

_TYPES = ("text", "markdown", "number", "boolean", "color", "image")
_OWN_FILES = ("ranks", "strings", "rules")
_LONGEST_LIST = 12


def card_layouts(game: Game) -> Iterator[tuple[str, list[str]]]:
    """Each layout that a deck could have, with its fields."""
    found = (path for folder, root in layout_folders(game) for path in list_inside(folder, root))
    used = [spec.layout for spec in game.decks.values() if spec.layout]
    for name in dict.fromkeys([*used, *(path.stem for path in found if path.suffix.lower() in YAML_SUFFIXES)]):
        layout = load_layout(game, Text.at(name, game.span), Report())
        if layout and layout.size and layout.front and (layout.fields or name in used):
            yield name, list(layout.fields)


def new_deck(request: Request, name: str, layout_name: str) -> list[Change]:
    """It starts with one card, whose words are its fields' names."""
    game = request.game
    if not re.fullmatch(r"\w[\w -]*", name):
        raise Refusal(f"a deck cannot be called {quote(name)}", "use letters, digits, spaces, - and _")
    folder = language_path(game.folder, game.language)
    taken = [*game.decks, *_OWN_FILES, *(path.stem for path in list_folder(folder))]
    if fold_name(name) in map(fold_name, taken):
        raise Refusal(f"a deck or a file is already called {quote(name)}", "choose another name")
    if (layout := load_layout(game, Text.at(layout_name, game.span), Report())) is None:
        raise Refusal(f"the design {quote(layout_name)} cannot be read", "choose another")
    picture = next((one.name for one in pictures_of(game, game.language)), "")
    card = {str(key): _sample(field, key, picture) for key, field in layout.fields.items() if field.is_required}
    cards = Writer().document({"cards": [card or {"copies": Unquoted("1")}]})
    settings = request.game_patch()
    settings.put(("decks", name), {"layout": layout_name})
    return [Change(folder / check_name(f"{name}.yaml"), None, cards.encode()), settings.change()]


def _sample(field: Field, name: str, picture: str, number: str = "") -> Value:
    if field.length:
        numbers = range(1, min(field.length[0], 100) + 1)
        return [_sample(entry_of(field), singular(name), picture, f"{number} {one}") for one in numbers]
    if field.parts:
        return {str(key): _sample(part, key, picture, number) for key, part in field.parts.items() if part.is_required}
    if field.one_of:
        return str(field.one_of[0])
    others = {"number": Unquoted("1"), "boolean": Unquoted("true"), "color": "primary", "image": picture}
    return others.get(field.type, name.replace("_", " ").capitalize() + number)


def new_field(request: Request, deck: OpenDeck, label: str, kind: str, choices: Sequence[str]) -> tuple[str, Change]:
    """It is optional, so that every card stays whole. A shipped layout is first copied into the game."""
    name = "_".join(re.findall(r"\w+", label.lower()))
    if problem := name_problem(name, CARD_KEYS + BUILT_IN_NAMES):
        raise Refusal(f"a field cannot be called {quote(label)}", problem)
    if name in map(str.casefold, deck.fields):
        raise Refusal(f"there is already a field {quote(name)}", "choose another name")
    declared: dict[str, Any] = {"type": kind} if kind in _TYPES[1:] else {}
    if kind == "choice":
        if not choices:
            raise Refusal("a choice needs something to choose from", "write each on a line of its own")
        declared["one_of"] = list(dict.fromkeys(choices))
    declared |= {"length": f"0-{_LONGEST_LIST}"} if kind == "list" else {"optional": Unquoted("true")}
    if kind in ("choice", "image"):
        declared["translation"] = "keep"
    game = request.game
    path = find_layout(game, deck.spec.layout or Text(""))
    is_shipped = path.parent == SHIPPED / "layouts"
    patch = YamlPatch(TextFile(path, content(path)))
    patch.put(("fields", name), declared)
    change = patch.change()
    return name, Change(game.folder / "layouts" / path.name, None, change.after) if is_shipped else change


def csv_copy(request: Request, deck: OpenDeck) -> list[Change]:
    """The workbook stays where it is, and game.yaml names the copy."""
    game, sheet, name = request.game, deck.sheet, str(deck.spec.name)
    if not isinstance(sheet, TableSheet) or deck.language != game.language:
        raise Refusal("only a workbook in the source language can be copied here", "save it as CSV UTF-8 yourself")
    # A file of another name than any deck's would be warned of as unused.
    others = (fold_name(file_stem(other)) for other in game.decks.values() if other is not deck.spec)
    stem = name if fold_name(deck.path.stem) in others else deck.path.stem
    there = {fold_name(path.name) for path in list_folder(deck.path.parent)}
    names = [f"{stem}.csv", *(f"{stem}-{number}.csv" for number in range(2, len(there) + 3))]
    path: Path = deck.path.with_name(next(one for one in names if fold_name(one) not in there))
    settings = request.game_patch()
    settings.put(("decks", name, "file"), path.name)
    for key in "sheet", "encoding":
        settings.remove(("decks", name, key))
    return [Change(path, None, sheet.as_csv()), settings.change()]
