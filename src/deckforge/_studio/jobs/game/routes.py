"""What the Game tab asks and changes."""

from pathlib import Path
from typing import Any

from ...._edit.address import Exact
from ...._edit.changes import Change, content
from ...._edit.yaml_patch import Way, YamlPatch
from ...._edit.yaml_writer import Unquoted
from ...._model.codes import WARNINGS
from ...._model.diagnostic import Report, quote
from ...._model.source import Entries, Items, Text
from ...._project.fields import name_problem
from ...._project.folders import YAML_SUFFIXES, list_inside
from ...._project.language_folder import LanguageFolder, find_languages
from ...._project.rules import RULES
from ...._read.files import tidy
from ...._read.symbols import MAX_SYMBOLS, SYMBOLS
from ...._read.table import WORKBOOK_SUFFIXES
from ... import settings
from ...refusal import Refusal
from ...routes import Edited, Request, Routes
from .groups import groups_of

ROUTES = Routes()


@ROUTES.reads
def groups(request: Request) -> list[dict[str, Any]]:
    return settings.as_json(groups_of(request), request)


@ROUTES.writes
def put(request: Request) -> Edited:
    return settings.edited(groups_of(request), request)


@ROUTES.writes
def add_fact(request: Request) -> Edited:
    name = "_".join(request.get("name", str).lower().split())
    if name in map(str.casefold, request.game.facts):
        raise Refusal(f"there is already a fact {quote(name)}", "choose another name")
    if problem := name_problem(name, ()):
        raise Refusal(f"a fact cannot be called {quote(name)}", problem)
    (patch := request.game_patch()).put(("facts", name), [] if request.get("is_list", bool, False) else Unquoted("1"))
    return Edited(f"adding the fact {name}", [patch.change()], lambda: {"key": f"game/facts/{name}"})


@ROUTES.writes
def add_symbol(request: Request) -> Edited:
    sign, meaning = (tidy(request.get(name, str)).strip() for name in ("sign", "meaning"))
    game, patch = request.game, request.game_patch()
    written = patch.get(("symbols",))
    if game.symbols.meaning(sign) or (isinstance(written, Entries) and sign in written):
        raise Refusal(f"there is already a symbol {quote(sign)}", "change that one, or choose another sign")
    if len(game.symbols.meanings) >= MAX_SYMBOLS:
        raise Refusal(f"a game may have {MAX_SYMBOLS} symbols at most", "remove one first")
    SYMBOLS.read(Entries.at({Text.at(sign, game.span): Text.at(meaning, game.span)}, game.span), report := Report())
    for found in report:
        raise Refusal(found.message, found.hint)
    patch.put(("symbols", Exact(sign)), meaning)
    return Edited(f"adding the symbol {sign}", [patch.change()], lambda: {"key": f"game/symbols/{sign}"})


@ROUTES.writes
def allow(request: Request) -> Edited:
    if (code := request.get("code", str)) not in WARNINGS:
        raise Refusal("this is no warning", "an error has to be mended")
    patch = request.game_patch()
    allowed = patch.get(("allow",))
    patch.put(("allow",), [*dict.fromkeys([*(allowed if isinstance(allowed, Items) else request.game.allow), code])])
    return Edited("accepting a kind of warning", [patch.change()])


@ROUTES.writes
def remove(request: Request) -> Edited:
    """A deck or a book, with its file in each language and all that names it. A workbook stays."""
    game, name, patch = request.game, request.get("name", str), request.game_patch()
    if name not in (*game.decks, *game.books, RULES):
        raise Refusal(f"the game no longer has {quote(name)}", "reload the page")
    paths = {path for language in find_languages(game, Report()) for path in _files_of(name, language, request)}
    for way in ("decks",), ("books",), ("box", "decks"):
        _forget(patch, way, name)
    if isinstance(box := patch.get(("box",)), Entries) and not box:
        patch.put(("box",), Unquoted("true"))
    patches = [patch, words := YamlPatch(request.file(request.in_folder(game.language, "strings")))]
    _forget(words, ("decks",), name)
    for path in list_inside(game.folder / "targets", game.project):
        if path.suffix.lower() in YAML_SUFFIXES:
            patches.append(target := YamlPatch(request.file(path)))
            _forget(target, ("use",), name)
            _forget(target, ("leave_out",), name)
    gone = [Change(path, content(path), None) for path in sorted(paths) if path.suffix.lower() not in WORKBOOK_SUFFIXES]
    return Edited(f"removing {name}", [*(one.change() for one in patches), *gone])


def _files_of(name: str, language: str, request: Request) -> list[Path]:
    game = request.game
    if name not in game.decks:
        return [request.in_folder(language, name, (".md",))]
    deck_file = LanguageFolder(game, language, Report()).deck_file
    path = deck_file(game.decks[name])
    is_shared = any(deck_file(spec) == path for other, spec in game.decks.items() if other != name)
    return [path] if path and not is_shared else []


def _forget(patch: YamlPatch, way: Way, name: str) -> None:
    holder = patch.get(way)
    if holder == name or (isinstance(holder, Items | Entries) and [*holder] == [name]):
        patch.remove(way)
    elif isinstance(holder, Items | Entries) and name in holder:
        patch.arrange(way, [index for index, other in enumerate(holder) if other != name])
