"""Game: all that is printed but is on no card and in no book, and what game.yaml says of the decks and books."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from ..._edit.changes import Change, content
from ..._edit.yaml_patch import Way, YamlPatch
from ..._edit.yaml_writer import Unquoted
from ..._model.codes import WARNINGS
from ..._model.diagnostic import Report, quote
from ..._model.source import Entries, Items, Source, Text
from ..._model.units import PAGE_SIZES
from ..._project.default_strings import Defaults
from ..._project.design import load_design
from ..._project.fields import Field, name_problem
from ..._project.folders import SHIPPED, YAML_SUFFIXES, list_inside
from ..._project.game import Game
from ..._project.language import needed_forms, whole_number_forms
from ..._project.language_folder import LanguageFolder, find_languages
from ..._project.rules import RULES
from ..._project.strings import Name, Wording, flatten, forms_of, load_strings
from ..._read.table import WORKBOOK_SUFFIXES
from .. import settings
from ..refusal import Refusal
from ..routes import Edited, Request, Routes
from ..settings import LINE, NUMBER, Group, Setting, choice

ROUTES = Routes()
_NEEDED = LINE._replace(optional=False)
_FIGURES = {"players": ("Players", "2-4"), "minutes": ("Minutes", "30"), "age": ("From age", "8")}
_ABOUT = {
    "tagline": "One line, under the title on the rulebook’s cover and the box.",
    "blurb": "A few sentences, for their backs.",
    "credits": "Who made it.",
}
_RANKS = LINE._replace(
    length=(0, 100), parts={"score": NUMBER._replace(name=Text("score"), optional=False), "name": Field(Text("name"))}
)
_TRANSLATION = {"": "Card by card", "rewrite": "Each language writes its own cards", "keep": "Not at all"}
_PAGES = {name: name.upper() if name[0] == "a" else f"US {name}" for name in PAGE_SIZES}


@ROUTES.reads
def groups(request: Request) -> list[dict[str, Any]]:
    return settings.as_json(_groups(request), request)


@ROUTES.writes
def put(request: Request) -> Edited:
    return settings.edited(_groups(request), request)


@ROUTES.writes
def add_fact(request: Request) -> Edited:
    name = "_".join(request.get("name", str).lower().split())
    if name in request.game.facts:
        raise Refusal(f"there is already a fact {quote(name)}", "choose another name")
    if problem := name_problem(name, ()):
        raise Refusal(f"a fact cannot be called {quote(name)}", problem)
    (patch := request.game_patch()).put(("facts", name), Unquoted("1"))
    return Edited(f"adding the fact {name}", [patch.change()], lambda: {"key": f"game/facts/{name}"})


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


def _groups(request: Request) -> Iterator[Group]:
    game = request.game
    in_game = partial(Setting, game.span.source.path)
    strings = _strings(request)
    about = [in_game(("title",), "Title", _NEEDED)]
    if printed := strings.pop(("title",), None):
        about.append(printed._replace(label="Title as printed", field=LINE))
    about += [in_game((name,), label, NUMBER, usual=f"such as {one}") for name, (label, one) in _FIGURES.items()]
    about += [one._replace(about=text) for name, text in _ABOUT.items() if (one := strings.pop((name,), None))]
    yield Group("About the game", about)
    is_usual = {
        name
        for name, one in strings.items()
        if any(span.source.path.is_relative_to(SHIPPED / "layouts") for span in one.spans)
    }
    names = [strings.pop(("decks", str(deck))) for deck in game.decks]
    yield Group(
        "Its own words", [one for name, one in strings.items() if name not in is_usual], "On cards and in the rulebook"
    )
    facts = [name for name, value in game.facts.items() if not isinstance(value, list | dict)]
    numbers = [in_game(("facts", name), name, NUMBER) for name in facts]
    yield Group("Facts", numbers, "Numbers that the rules and the cards quote", {"adds": "fact"})
    path = request.in_folder(game.language, "ranks")
    # A key that the file lacks is reported at its start.
    in_ranks = partial(Setting, path, spans=[Source(path).start])
    ranks = [
        in_ranks(("max",), "Highest score", NUMBER),
        in_ranks(("ranks",), "Ranks", _RANKS, "A score is one number, or a range such as 4-5."),
    ]
    yield Group("Ranks", ranks, "What each final score is called")
    for deck, name in zip(game.decks, names, strict=True):
        yield Group(deck, [name, *_deck_settings(game, deck)], "A deck", {"removes": deck})
    if request.in_folder(game.language, RULES, (".md",)).exists():
        yield Group("Rulebook", _book_settings(game, ("rulebook",)), "", {"removes": RULES})
    for book in game.books:
        yield Group(book, _book_settings(game, ("books", book)), "A book", {"removes": book})
    yield Group("Usual words", [one for name, one in strings.items() if name in is_usual], "Change them if you like")
    allowed = LINE._replace(length=(0, len(WARNINGS)), one_of=[*map(Text, sorted(WARNINGS))])
    yield Group("Accepted warnings", [in_game(("allow",), "Kinds", allowed)] * bool(game.allow), "These are not shown")


def _strings(request: Request) -> dict[Name, Setting]:
    """The source's own, those that its layouts and deckforge bring, and a name for each deck."""
    game = request.game
    path = request.in_folder(game.language, "strings")
    own = flatten(load_strings(YamlPatch(request.file(path)).root, Report()) or {})
    strings, objections = Defaults(load_design(game, Report()), Report()).for_source({}, game.language, game.span)
    usual = flatten(strings)
    numbers = whole_number_forms(game.language)
    examples = {form: ", ".join(map(str, numbers.get(form, [])[:3])) for form in needed_forms(game.language)}
    forms = {
        form: LINE._replace(name=Text(form), description=some and f"For {some}") for form, some in examples.items()
    }
    decks = [("decks", str(deck)) for deck in game.decks]

    def setting(name: Name) -> Setting:
        wording: Wording | None = own.get(name, usual.get(name))
        is_plural = isinstance(wording, Mapping) or (wording is None and len(forms) > 1)
        # A layout may print a string of the game's own, which then has to be there.
        field = LINE._replace(
            parts=forms if is_plural else None, optional=name in usual or name[0] in ("decks", *_ABOUT)
        )
        if objection := objections.get(name):
            objection(report := Report())
        return Setting(
            path,
            name,
            "Its cards are called" if name in decks else " › ".join(name),
            field,
            usual=usual.get(name, ""),
            spans=[text.span for text in forms_of(usual[name])] if name in usual else (),
            message=next(iter(report)).message if objection else "",
        )

    return {name: setting(name) for name in [*own, *usual, *decks, *((name,) for name in _ABOUT)]}


def _deck_settings(game: Game, deck: str) -> list[Setting]:
    in_game, back = partial(Setting, game.span.source.path), game.decks[deck].back
    others = [str(spec.back or spec.layout) for spec in game.decks.values() if spec.name != deck]
    backs = {"": "Its design’s own", **{name: f"That of {name}" for name in [*others, back] if name}, "none": "None"}
    return [
        in_game(("decks", deck, "back"), "Back", **choice(backs)),
        in_game(("decks", deck, "count"), "Number of cards", NUMBER, "With any other number, it is an error.", "Any"),
        in_game(("decks", deck, "translation"), "Translated", **choice(_TRANSLATION)),
    ]


def _book_settings(game: Game, way: Way) -> list[Setting]:
    """The other books have the rulebook's size, and no cover, unless they say otherwise."""
    in_game, is_rules = partial(Setting, game.span.source.path), len(way) == 1
    sizes = {"": "A5" if is_rules else "As the rulebook", **_PAGES}
    covers = {"": "The usual one", "none": "None"} if is_rules else {"": "None", "cover": "The usual one"}
    parent: dict[str, str] | None = None if is_rules else {}
    return [
        in_game((*way, "size"), "Page size", **choice(sizes), bare_parent=parent),
        in_game((*way, "cover"), "Cover", **choice(covers), bare_parent=parent),
    ]
