"""game.yaml."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from .._model.diagnostic import Diagnostic, Fault, Report, quote
from .._model.source import Entries, Items, Node, Source, Span, Text
from .._model.units import PAGE_SIZES, Size
from .._read.code_pages import parse_encoding
from .._read.limits import MAX_DECKS
from .._read.schema import (
    FORMAT_KEY,
    TEXT,
    WHOLE,
    Key,
    Kind,
    as_entries,
    as_text,
    by_folded_key,
    choice,
    is_number,
    named,
    read_keys,
    read_versioned,
    record,
    scalar,
    typed_number,
)
from .._read.symbols import NO_SYMBOLS, SYMBOLS, Symbols
from .._read.yaml_file import read_yaml
from .allow import ALLOW, NOTHING_ALLOWED
from .carton_spec import CARTON, CartonSpec
from .folders import YAML_SUFFIXES, find_file, language_path, list_folder, project_of
from .language import is_language, parse_language
from .language_spec import LANGUAGES, LanguageSpec
from .sizes import size_kind
from .theme import THEME
from .workbooks import shared_workbook

TRANSLATION = choice(["translate", "rewrite", "keep"])
MAX_BOOKS = 50
_RESERVED_DECK_NAMES = ("ranks", "strings", "rules")


@dataclass(frozen=True)
class DeckSpec:
    name: Text
    # None when game.yaml has a fault here.
    layout: Text | None = None
    back: Text | None = None
    count: int | None = None
    translation: str = "translate"
    span: Span | None = None
    # In the language's folder. Without it, the file has the deck's name.
    file: Text | None = None
    # For a spreadsheet.
    sheet: Text | None = None
    columns: Mapping[Text, Text] | None = None
    encoding: str | None = None
    allow: frozenset[str] = NOTHING_ALLOWED


class RulebookSpec(NamedTuple):
    layout: Text
    cover: Text
    size: Size = PAGE_SIZES["a5"]


class Game(NamedTuple):
    folder: Path
    project: Path
    span: Span
    title: Text
    language: str
    # players, minutes and age, where the game gives them.
    figures: Mapping[str, Text]
    facts: Mapping[str, Any]
    theme: Mapping[str, Any]
    decks: Mapping[str, DeckSpec]
    rulebook: RulebookSpec
    carton: CartonSpec | None = None
    # False when game.yaml has errors, and so may have meant to list more decks.
    is_sound: bool = True
    symbols: Symbols = NO_SYMBOLS
    curls_quotes: bool = False
    # By tag, in lower case.
    languages: Mapping[str, LanguageSpec] = {}
    allow: frozenset[str] = NOTHING_ALLOWED
    in_progress: Sequence[Text] = ()
    # Those besides the rulebook, by the names of their files.
    books: Mapping[Text, RulebookSpec] = {}

    def with_book(self, name: str) -> "Game":
        """With that book's size, style and cover as the rulebook's."""
        return self._replace(rulebook=self.books[Text(name)])

    @property
    def name(self) -> str:
        return self.folder.resolve().name

    def is_in_progress(self, language: str) -> bool:
        return language != self.language and language.casefold() in map(str.casefold, self.in_progress)

    def allows(self, found: Diagnostic) -> bool:
        return found.severity == "warning" and found.code in self.allow

    def spec_of(self, language: str) -> LanguageSpec:
        return self.languages.get(language.casefold()) or LanguageSpec(language)


def _fact(node: Node) -> Any:
    if isinstance(node, Text):
        return typed_number(node) if is_number(node) else node
    if isinstance(node, Items):
        return [_fact(item) for item in node]
    return {name: _fact(value) for name, value in node.items()}


def _figure(text: Text) -> Text:
    if not re.fullmatch(r"[0-9]+(\s*[-–]\s*[0-9]+)?\+?", text):
        raise Fault("bad-value", f"{quote(text)} is not a number or a range", "write it like 8, 2-6 or 3-10+")
    return Text.at(re.sub(r"\s*[-–]\s*", "–", text), text.span)


def _file_name(text: Text) -> Text:
    if (name := re.split(r"[/\\]", text)[-1]) != text:
        hint = f"put the file in the language's folder, and write only {name or 'its name'}"
        raise Fault("bad-value", f"{quote(text)} is a path, not a file's name", hint)
    return text


def _read_tags(node: Node, report: Report) -> list[Text]:
    texts = map(as_text, node if isinstance(node, Items) else [node])
    return [Text.at(parse_language(tag), text.span) for text in texts for tag in text.replace(",", " ").split()]


def _read_decks(node: Node, report: Report) -> dict[str, DeckSpec]:
    decks: dict[str, DeckSpec] = {}
    if len(as_entries(node)) > MAX_DECKS:
        raise Fault("limit", f"this game has over {MAX_DECKS:,} decks", "split it")
    for name, spec in as_entries(node).items():
        if name.casefold() in _RESERVED_DECK_NAMES:
            hint = f"{name.casefold()} is the name of a file with another job; rename the deck and its file"
            report.error("bad-name", f"a deck cannot be called {quote(name)}", name.span, hint)
        elif not re.fullmatch(r"\w[\w -]*", name):
            report.error(
                "bad-name", f"a deck cannot be called {quote(name)}", name.span, "use letters, digits, - and _"
            )
        elif name.casefold() in map(str.casefold, decks):
            report.error("bad-name", f"two decks are called {quote(name)}", name.span, "rename one of them")
        else:
            decks[name] = DeckSpec(name)
            with report.catching(spec.span):
                if spec and isinstance(spec, Text):
                    raise Fault("wrong-type", "a deck needs keys, not just text", f"write {name}: {{layout: {spec}}}")
                count = by_folded_key(spec).get("count", spec)
                decks[name] = DeckSpec(name, **read_keys(spec, DECK_KEYS, report, "a deck"), span=count.span)
    return decks


def _read_books(node: Node, report: Report) -> dict[Text, dict[str, Any]]:
    if isinstance(node, Items):
        node = Entries.at({as_text(name): Text.at("", name.span) for name in node}, node.span)
    if len(as_entries(node)) > MAX_BOOKS:
        raise Fault("limit", f"this game has over {MAX_BOOKS} books", "join some")
    books: dict[Text, dict[str, Any]] = _BOOKS.read(node, report)
    return books


def _books(values: Mapping[str, Any], rulebook: RulebookSpec, report: Report) -> dict[Text, RulebookSpec]:
    """Each has the rulebook's size and style, unless it gives its own; but not its cover."""
    books = {}
    taken = {name.casefold() for name in (*values.get("decks", ()), *_RESERVED_DECK_NAMES, "readme")}
    for name, keys in values.get("books", {}).items():
        if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}", name):
            hint = "use up to 40 of the letters a to z, digits, - and _, and leave out .md"
            report.error("bad-name", f"a book cannot be called {quote(name)}", name.span, hint)
        elif name.casefold() in taken:
            hint = "rename it and its file; rules.md needs no entry here"
            report.error("bad-name", f"a deck or another file is already called {quote(name)}", name.span, hint)
        else:
            books[name] = rulebook._replace(**{"cover": Text.at("none", name.span)} | keys)
        taken.add(name.casefold())
    return books


DECK_KEYS = {
    "layout": Key(TEXT, "the name of a file in layouts/, such as word-card", required=True),
    "back": Key(TEXT, "another layout whose back replaces this one's, or none"),
    "count": Key(WHOLE, "the number of cards that the deck must have, counting copies"),
    "translation": Key(TRANSLATION, "translate each entry, rewrite the deck for each language, or keep the source's"),
    "file": Key(scalar(_file_name), "the file in the language's folder that holds the cards, if not named as the deck"),
    "sheet": Key(TEXT, "the sheet that holds the cards, if the deck is a workbook with several"),
    "encoding": Key(scalar(parse_encoding), "for a CSV file that is neither Unicode nor in its language's code page"),
    "columns": Key(named(TEXT), "for a spreadsheet's header, the column that it stands for, or none to ignore it"),
    "allow": Key(ALLOW, "the codes of warnings that are harmless in this deck"),
}
RULEBOOK_KEYS = {
    "size": Key(size_kind(PAGE_SIZES), "a5 (the default), a4, letter, half-letter, a6, or a size such as 120 x 180 mm"),
    "layout": Key(TEXT, "the file in layouts/ that styles the pages; rulebook by default"),
    "cover": Key(TEXT, "the layout of the front and back cover; cover by default, or none"),
}
_BOOKS = named(record(RULEBOOK_KEYS, "a book"))
GAME_KEYS = {
    "format": FORMAT_KEY,
    "title": Key(TEXT, "the name of the game", required=True),
    "language": Key(scalar(parse_language), "the source language, as a tag such as en", required=True),
    "players": Key(scalar(_figure), "how many can play, such as 2-6 or 3-10+"),
    "minutes": Key(scalar(_figure), "how long a game takes, such as 15 or 20-30"),
    "age": Key(scalar(_figure), "the lowest age, such as 8"),
    "facts": Key(
        Kind(lambda node, _: _fact(as_entries(node)), {"type": "object"}),
        "numbers and words that rules and layouts print as {{ facts.name }}",
    ),
    "theme": Key(THEME, "the colours and fonts that cards and rulebook share"),
    "symbols": Key(SYMBOLS, 'what typed signs stand for, on cards and in the rules: "{G}": ":gold:"'),
    "quotes": Key(
        choice(["typed", "curly"]), "curly prints straight quotes as each language writes them; typed by default"
    ),
    "languages": Key(LANGUAGES, "for a language's tag, what it does otherwise than the rest: fonts and numbers"),
    "in_progress": Key(
        Kind(_read_tags, {"type": ["array", "string"], "items": {"type": ["string", "boolean"]}}),
        "the languages that are not finished: they are built as drafts, and left out of a release",
    ),
    "allow": Key(ALLOW, "the codes of warnings that are harmless in this game"),
    "decks": Key(Kind(_read_decks, named(record(DECK_KEYS, "a deck")).json_schema), "each deck's name and layout"),
    "rulebook": Key(record(RULEBOOK_KEYS, "rulebook"), "the rulebook's page size, style and cover"),
    "books": Key(
        Kind(_read_books, {"anyOf": [_BOOKS.json_schema, {"type": "array", "items": TEXT.json_schema}]}),
        "other books, such as quick-start for quick-start.md, each with the keys of rulebook",
    ),
    "box": Key(CARTON, "true for a tuck box, or a box's style, decks, card_thickness and other settings"),
}


def _only_language(folder: Path) -> str | None:
    names = [
        path.name for path in list_folder(folder) if path.is_dir() and is_language(path.name) and path.name != "art"
    ]
    return names[0] if len(names) == 1 else None


def _with_file(deck: DeckSpec, folder: Path, language: str) -> DeckSpec:
    """A deck that names a sheet may leave its workbook unnamed."""
    if deck.file or not deck.sheet:
        return deck
    book = shared_workbook(deck.name, deck.sheet, language_path(folder, language), project_of(folder))
    return replace(deck, file=Text.at(book.name, deck.sheet.span)) if book else deck


def load_game(folder: Path, report: Report) -> Game | None:
    """A game with faults is still returned where it can be, so that its other files are checked in the same run."""
    project = project_of(folder)
    errors = report.errors
    with report.catching(Source(folder / "game.yaml").start):
        path = find_file(folder, "game", YAML_SUFFIXES, project) or folder / "game.yaml"
        node = read_yaml(path, report)
        if node is None:
            return None
        values = read_versioned(node, GAME_KEYS, report, "game.yaml")
        language = values.get("language") or _only_language(folder)
        if language is None:
            return None
        span = node.span.source.start
        defaults = {"layout": Text.at("rulebook", span), "cover": Text.at("cover", span)}
        rulebook = RulebookSpec(**defaults | values.get("rulebook", {}))
        game = Game(
            folder=folder,
            project=project,
            span=span,
            title=values.get("title", Text.at(folder.name, span)),
            language=language,
            figures={name: values[name] for name in ("players", "minutes", "age") if name in values},
            facts=values.get("facts", {}),
            theme=values.get("theme", {}),
            languages=values.get("languages", {}),
            decks={name: _with_file(deck, folder, language) for name, deck in values.get("decks", {}).items()},
            rulebook=rulebook,
            books=_books(values, rulebook, report),
            carton=values.get("box"),
            is_sound=report.errors == errors,
            symbols=values.get("symbols", NO_SYMBOLS),
            curls_quotes=values.get("quotes") == "curly",
            allow=values.get("allow", NOTHING_ALLOWED),
            in_progress=values.get("in_progress", ()),
        )
        if game.allow:
            report.waive(game.allows)
        return game
    return None
