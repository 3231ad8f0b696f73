"""Rules: rules.md, or another `book`, beside its pages."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate
from pathlib import Path
from typing import Any
from unicodedata import normalize

from ..._edit.changes import Change
from ..._edit.text_file import Edit, TextFile
from ..._model.diagnostic import quote
from ..._model.source import Entries, display_path
from ..._model.walk import tags_in
from ..._preview.tiles import book_key
from ..._project.rules import RULES
from ..refusal import Conflict, Refusal
from ..routes import Edited, Request, Routes, stamp

ROUTES = Routes()


@ROUTES.reads
def text(request: Request) -> dict[str, Any]:
    file, game = _file(request), request.game
    return {
        "file": display_path(file.path),
        "version": stamp(file.data),
        "text": file.source.text,
        "book": _book(request),
        "books": [RULES, *game.books],
        "decks": list(game.decks),
        "has_ranks": request.in_folder(game.language, "ranks").exists(),
        "facts": [name for name, value in game.facts.items() if not isinstance(value, list | dict)],
        "figures": list(game.figures),
    }


@ROUTES.writes
def type_in(request: Request) -> Edited:
    """The page sends all of its text, and only what differs is written."""
    file = _file(request)
    if request.get("book", str, RULES) != _book(request):
        raise Refusal("the game no longer has this book", "copy what you typed if you need it, and discard it")
    if stamp(file.data) != request.get("version", str):
        raise Conflict(file.path.name)
    change = file.edited(_differences(file.source.text, request.get("text", str)))
    return Edited("typing in the rules", [change], lambda: {"version": stamp(change.after)})


@ROUTES.writes
def add_book(request: Request) -> Edited:
    """It starts with its title."""
    game, title = request.game, " ".join(request.get("title", str).split())
    letters = normalize("NFKD", title.lower()).encode("ascii", "ignore").decode()
    name = "-".join(re.findall("[a-z0-9]+", letters))[:40] or f"book-{len(game.books) + 1}"
    path = request.in_folder(game.language, name, (".md",))
    if name in map(str.casefold, (*game.decks, *game.books, RULES, "ranks", "strings", "readme")) or path.exists():
        raise Refusal(f"a deck or a file is already called {quote(name)}", "choose another title")
    patch = request.game_patch()
    if isinstance(patch.get(("books",)), Entries):
        patch.put(("books", name), {})
    else:
        patch.put(("books",), [*game.books, name])
    first = Change(path, None, f"# {title}\n".encode())
    return Edited(f"adding the book {title}", [first, patch.change()], lambda: {"book": name})


@ROUTES.reads
def pages(request: Request) -> list[tuple[int, str]]:
    """For each line that is printed, in order, the page that it starts on."""
    path, book = _path(request), _book(request)
    key = book_key("" if book == RULES else book)
    with request.edition() as edition:
        tiles = [tile for section in edition.sections if section.key == key for tile in section.tiles]
    starts: dict[int, str] = {}
    for tile in tiles:
        for tags in tags_in(tile.faces[0].frame):
            source = tags[-1].source
            if source and source.source.path == path and all(tag.role != "contents" for tag in tags):
                starts.setdefault(source.line, tile.key)
    return sorted(starts.items())


def _book(request: Request) -> str:
    """The rules, if the one that is asked for has gone."""
    return name if (name := request.get("book", str, RULES)) in request.game.books else RULES


def _path(request: Request) -> Path:
    return request.in_folder(request.language, _book(request), (".md",))


def _file(request: Request) -> TextFile:
    return request.file(_path(request))


def _shared_start(one: str, other: str) -> int:
    length = min(len(one), len(other))
    return next((at for at in range(length) if one[at] != other[at]), length)


def _differences(old: str, new: str) -> Iterator[Edit]:
    olds, news = old.splitlines(keepends=True), new.splitlines(keepends=True)
    starts = [0, *accumulate(map(len, olds))]
    for kind, start, end, first, last in SequenceMatcher(None, olds, news).get_opcodes():
        if kind != "equal":
            before, after = "".join(olds[start:end]), "".join(news[first:last])
            head = _shared_start(before, after)
            tail = _shared_start(before[head:][::-1], after[head:][::-1])
            yield Edit(starts[start] + head, starts[end] - tail, after[head : len(after) - tail])
