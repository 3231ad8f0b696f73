"""The files of one language of a game."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from .._model.diagnostic import Fault, Report, closest, quote
from .._model.patterns import late_pattern
from .._model.source import Items, Node, Source, Text, display_path
from .._read.damage import report_damage
from .._read.files import inside, read_source
from .._read.spaces import plain_markdown_spaces
from .._read.table import FOREIGN_SUFFIXES, WORKBOOK_SUFFIXES
from .._read.yaml_file import read_yaml
from .cards import card_nodes
from .deck_files import DECK_SUFFIXES, file_stem, find_deck_file
from .fields import Field
from .folders import YAML_SUFFIXES, find_file, fold_name, language_path, list_folder, list_inside
from .game import DeckSpec, Game
from .language import is_language
from .rules import RULES

__all__ = ["DECK_SUFFIXES", "LanguageFolder", "find_languages"]

_CONTENT_SUFFIXES = (*DECK_SUFFIXES, *FOREIGN_SUFFIXES, ".md")
_OTHER_FOLDERS = ("art", "fonts", "layouts", "output", "targets")
_OWN_FILES = {"rules": (".md",), "ranks": YAML_SUFFIXES, "strings": YAML_SUFFIXES}
# What a maker may have written one of those in by mistake.
_DOCUMENT_SUFFIXES = (*_CONTENT_SUFFIXES, ".txt", ".markdown", ".doc", ".docx", ".odt", ".rtf", ".json")

# Any short word makes a tag, and so does raw-art. One of this shape can hardly be meant as anything else.
_PLAIN_TAG = late_pattern(r"[a-z]{2}(-latn|-cyrl|-arab|-han[st])?(-[a-z]{2}|-[0-9]{3})?", re.IGNORECASE)
_BACKUP_WORDS = {"old", "bak", "bkp", "backup", "backups", "copy", "of", "orig", "tmp", "temp", "prev", "archive", "v"}


def find_languages(game: Game, report: Report) -> list[str]:
    """The source language first."""
    languages = [game.language]
    stems = (*game.decks, *map(file_stem, game.decks.values()), *_OWN_FILES, *game.books)
    for folder in list_folder(game.folder):
        files = [path for path in list_folder(folder) if path.suffix.lower() in _CONTENT_SUFFIXES]
        if (
            folder.name.casefold() in (*_OTHER_FOLDERS, game.language.casefold())
            or not files
            or _is_backup(folder, game)
        ):
            continue
        if is_language(folder.name):
            if _PLAIN_TAG.fullmatch(folder.name) or any(closest(path.stem, stems) for path in files):
                languages.append(folder.name)
        elif known := [path for path in list_inside(folder, game.project) if path.stem in stems and path in files]:
            message = f"the folder {quote(folder.name)} is not built, because its name is not a language tag"
            report.warning("unused-file", message, Source(known[0]).start, "name it with a tag such as de or pt-BR")
    return languages


def _is_backup(folder: Path, game: Game) -> bool:
    """Such as en-v2 or "Copy of en". But old is also the tag of Mochi, which translate or game.yaml may say it is."""
    name = folder.name.casefold()
    words = set(re.findall(r"[^\W\d_]+", name)) - set(game.language.casefold().split("-"))
    if not words or not words <= _BACKUP_WORDS or name in game.languages or game.is_in_progress(name):
        return False
    return not (is_language(folder.name) and any(folder.glob("*.lock")))


class LanguageFolder:
    def __init__(self, game: Game, language: str, report: Report) -> None:
        self.path = language_path(game.folder, language)
        self._game = game
        self._language = language
        self._report = report
        self._is_source = language == game.language
        stems = [*map(file_stem, game.decks.values()), *(() if self._is_source else game.decks)]
        self._accounted_for = {"readme", *_OWN_FILES, *map(fold_name, (*stems, *game.books))}
        self._is_inside = False
        with report.catching(Source(self.path).start):
            self._is_inside = bool(inside(self.path, game.project))

    def yaml(self, stem: str) -> Node | None:
        path = self._find(stem, YAML_SUFFIXES)
        return read_yaml(path, self._report) if path else None

    def rules(self, book: str = RULES) -> Source | None:
        path = self._find(book, (".md",))
        if path is None and self._is_source and self._is_inside and isinstance(book, Text):
            message = f"there is no {display_path(self.path / f'{book}.md')}"
            self._report.error("missing-file", message, book.span, "write it, or remove this book from game.yaml")
        if path:
            with self._report.catching(Source(path).start):
                source = Source(path, plain_markdown_spaces(read_source(path).text))
                if not source.text.strip():
                    hint = "write the rules in it, or delete it"
                    self._report.warning("nothing-to-print", f"{path.name} is empty", source.start, hint)
                return source if report_damage(source, self._report) else None
        return None

    def deck_file(self, deck: DeckSpec) -> Path | None:
        return find_deck_file(self._game, deck, self.path, self._is_source)

    def cards(self, deck: DeckSpec, fields: Mapping[str, Field] | None) -> Items | None:
        """`fields` is None when the deck's layout could not be read."""
        if not self._is_inside:
            return None
        with self._report.catching(deck.name.span):
            path = self.deck_file(deck)
            if path is None:
                raise self._missing(deck)
            if path.suffix.lower() not in YAML_SUFFIXES:
                from .table.cards import read_table_cards

                return None if fields is None else read_table_cards(path, deck, fields, self._language, self._report)
            node = read_yaml(path, self._report)
            return None if node is None else card_nodes(node, self._report)
        return None

    def report_unused(self) -> None:
        """A file that is never read may be a deck that would be missing from the print."""
        for path in self._strays() if self._game.is_sound else ():
            is_markdown = path.suffix.lower() == ".md"
            meant = closest(path.stem, ["rules"] if is_markdown else ["ranks", "strings"])
            hint = "list it under decks in game.yaml, or move it out of this folder"
            if is_markdown or (meant and path.suffix.lower() in YAML_SUFFIXES):
                own = self._named(meant or "rules")
                remedy = f"copy its text into {own[0].name}" if own else f"rename it to {meant or 'rules'}{path.suffix}"
                hint = f"{remedy}{', and' if own else ', or'} move it out of this folder"
                if is_markdown and own and not meant:
                    hint += f"; or, to print it as a book of its own, write books: [{path.stem}] in game.yaml"
            elif meant:
                hint = f"write what it holds in {meant}.yaml, as YAML, and move it out of this folder"
            self._report.warning("unused-file", f"{path.name} is not part of the game", Source(path).start, hint)
        for stem, suffixes in _OWN_FILES.items():
            files = [path for path in self._named(stem) if path.suffix.lower() in _DOCUMENT_SUFFIXES]
            if files and not any(path.suffix.lower() in suffixes for path in files):
                hint = f"save it as plain text, named {stem}{suffixes[0]}"
                self._report.warning("unused-file", f"{files[0].name} is not read", Source(files[0]).start, hint)
        if self._is_source:
            self._report_misplaced()

    def _report_misplaced(self) -> None:
        for path in list_inside(self._game.folder, self._game.project):
            stem = fold_name(path.stem)
            if path.suffix.lower() in _OWN_FILES.get(stem, ()) and not self._named(stem):
                message = f"{path.name} is not read, because it is not in a language's folder"
                self._report.warning("unused-file", message, Source(path).start, f"move it into {self.path.name}/")

    def _find(self, stem: str, suffixes: Sequence[str]) -> Path | None:
        with self._report.catching(self._game.span):
            return find_file(self.path, stem, suffixes, self._game.project) if self._is_inside else None
        return None

    def _files(self) -> list[Path]:
        return list_folder(self.path) if self._is_inside else []

    def _named(self, stem: str) -> list[Path]:
        """Whatever their ending. Notepad turns words.yaml into words.yaml.txt, and hides that it has."""
        return [path for path in self._files() if fold_name(path.name.partition(".")[0]) == fold_name(stem)]

    def _strays(self) -> list[Path]:
        files = (path for path in self._files() if path.suffix.lower() in _CONTENT_SUFFIXES)
        return [path for path in files if fold_name(path.stem) not in self._accounted_for]

    def _missing_named(self, file: Text, stem: str) -> Fault:
        names = [path.name for path in self._files() if path.suffix.lower() in _CONTENT_SUFFIXES]
        hint = "put it there, as .yaml, .csv, .tsv, .xlsx or .ods"
        if meant := next((path.name for path in self._named(stem)), None) or closest(file, names):
            self._accounted_for.add(fold_name(Path(meant).stem))
            hint = FOREIGN_SUFFIXES.get(Path(meant).suffix.lower(), f'did you mean "{meant}"?')
        return Fault(
            "missing-file", f"there is no deck's file {quote(file)} in {display_path(self.path)}", hint, file.span
        )

    def _missing(self, deck: DeckSpec) -> Fault:
        if deck.file:
            return self._missing_named(deck.file, file_stem(deck))
        taken = {fold_name(file_stem(other)) for other in self._game.decks.values() if not other.file}
        books = [p for p in self._files() if p.suffix.lower() in WORKBOOK_SUFFIXES and fold_name(p.stem) not in taken]
        hint = f"create {display_path(self.path / deck.name)}.yaml, or a .csv, .tsv, .xlsx or .ods file of that name"
        strays = [path.stem for path in self._strays()]
        # Google Sheets names a download after its workbook and its sheet: "Party - words.csv".
        exported = [stem for stem in strays if fold_name(deck.name) in fold_name(stem)]
        if files := self._named(deck.name):
            path = files[0]
            self._accounted_for.add(fold_name(path.stem))
            if way_out := FOREIGN_SUFFIXES.get(path.suffix.lower()):
                return Fault("wrong-format", f"deckforge cannot read {path.suffix} files", way_out, Source(path).start)
            hint = f"rename {path.name} to {deck.name}.yaml, .csv, .tsv, .xlsx or .ods, whichever it is"
        elif meant := closest(deck.name, strays) or next(iter(exported), None):
            self._accounted_for.add(fold_name(meant))
            hint = f'did you mean "{meant}"? A deck and its file have the same name'
        elif books:
            self._accounted_for.add(fold_name(books[0].stem))
            hint = f"if its cards are in {books[0].name}, add file: {quote(books[0].name)} to the deck; or {hint}"
        return Fault("missing-file", f"the deck {quote(deck.name)} has no file in {display_path(self.path)}", hint)
