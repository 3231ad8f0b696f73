"""The settings of the Game tab, in their order."""

from collections.abc import Iterator, Mapping
from functools import partial

from ...._edit.yaml_patch import Way, YamlPatch
from ...._model.codes import WARNINGS
from ...._model.diagnostic import Report
from ...._model.source import Node, Source, Text
from ...._model.units import PAGE_SIZES
from ...._project.default_strings import Defaults
from ...._project.design import Design, load_design
from ...._project.fields import Field
from ...._project.folders import SHIPPED
from ...._project.game import Game
from ...._project.language import needed_forms, whole_number_forms
from ...._project.rules import RULES
from ...._project.strings import Name, Wording, flatten, forms_of, load_strings
from ...routes import Request
from ...settings import LINE, NUMBER, Group, Setting, choice
from .columns import columns_groups
from .languages import language_groups
from .own_names import facts_group, symbols_group
from .spares import spare_group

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


def groups_of(request: Request) -> Iterator[Group]:
    """One at a time, since a save needs only those up to its own."""
    root, known = request.game_patch().root, list[Setting]()
    for group in _usual_groups(request, root):
        known += group.settings
        yield group
    yield spare_group(request, root, known)


def _usual_groups(request: Request, root: Node) -> Iterator[Group]:
    game, design = request.game, load_design(request.game, Report())
    in_game = partial(Setting, game.span.source.path)
    strings = _strings(request, design)
    about = [in_game(("title",), "Title", _NEEDED, spans=[root.span._replace(end=root.span.start)])]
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
    yield facts_group(game, root)
    yield symbols_group(game, root)
    path = request.in_folder(game.language, "ranks")
    # A key that the file lacks is reported at its start.
    in_ranks = partial(Setting, path, spans=[Source(path).start])
    ranks = [
        in_ranks(("max",), "Highest score", NUMBER),
        in_ranks(("ranks",), "Ranks", _RANKS, "A score is one number, or a range such as 4-5."),
    ]
    yield Group("Ranks", ranks, "What each final score is called")
    for deck, name in zip(game.decks, names, strict=True):
        spec = game.decks[deck]
        yield Group(deck, [name, *_deck_settings(game, deck)], "A deck", {"removes": deck}, [spec.name.span])
        if deck in design.decks:
            yield from columns_groups(request, spec, design.decks[deck].front.fields)
    if request.in_folder(game.language, RULES, (".md",)).exists():
        yield Group("Rulebook", _book_settings(game, ("rulebook",)), "", {"removes": RULES})
    for book in game.books:
        yield Group(book, _book_settings(game, ("books", book)), "A book", {"removes": book}, [book.span])
    yield from language_groups(request, design, root)
    yield Group("Usual words", [one for name, one in strings.items() if name in is_usual], "Change them if you like")
    allowed = LINE._replace(length=(0, len(WARNINGS)), one_of=[*map(Text, sorted(WARNINGS))])
    yield Group("Accepted warnings", [in_game(("allow",), "Kinds", allowed)] * bool(game.allow), "These are not shown")


def _strings(request: Request, design: Design) -> dict[Name, Setting]:
    """The source's own, those that its layouts and deckforge bring, and a name for each deck."""
    game = request.game
    path = request.in_folder(game.language, "strings")
    own = flatten(load_strings(YamlPatch(request.file(path)).root, Report()) or {})
    strings, objections = Defaults(design, Report()).for_source({}, game.language, game.span)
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
