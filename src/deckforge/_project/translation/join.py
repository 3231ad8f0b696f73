"""One translation, joined to its source file by file."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..._model.diagnostic import Report, quote
from ..._model.source import Entries, Items, Node, Source, Span, Text
from ..._read.schema import as_entries, as_items, match_keys, read_versioned
from ..deck_files import DECK_SUFFIXES, read_decks
from ..default_strings import Defaults
from ..design import Design
from ..fields import Field, is_translated
from ..folders import YAML_SUFFIXES, find_file
from ..game import DeckSpec, Game
from ..language_folder import LanguageFolder
from ..misspelt_strings import misspelt_strings
from ..ranks import RANK_FILE_KEYS, TRANSLATED_RANK_FILE_KEYS
from ..rules import RULES, Rules, load_rules, text_of
from ..strings import Objections, Strings, load_strings, merge_strings
from ..table.cards import read_table_cards
from ..table.languages import languages_in_sheet
from .entries import EntryJoiner, Place, card_joiner, check_kept
from .ids import new_ids, with_ids
from .moves import find_moved_cards
from .near_copies import find_near_copies
from .record import find_record, read_record
from .renames import find_renames
from .rewritten import join_rewritten
from .strings import join_strings
from .units import TITLE_KEY, Ledger, Orphan, Unit, key_of, same

_RANK_FIELDS = {"score": Field(Text("score"), translation="keep"), "name": Field(Text("name"))}


class DeckFiles(NamedTuple):
    """What a deck was joined from."""

    spec: DeckSpec
    fields: Mapping[str, Field]
    source: Items | None
    given: Items | None
    # Whether the translation is in columns of the source's own sheet.
    is_shared: bool = False


class Translation:
    """Faults in the shape of a file are reported at once; how far the text has come is gathered in the ledger.

    `only` is for the keys of somebody typing. It names the decks, books, ranks or strings to join, without the rest.
    """

    def __init__(
        self, game: Game, design: Design, language: str, report: Report, only: Collection[str] | None = None
    ) -> None:
        self.game = game
        self.folder = LanguageFolder(game, language, report)
        self._design = design
        self._only = only
        self._report = report
        # A warning about the source belongs to the source's own edition.
        self._source_report = Report()
        self._source = LanguageFolder(game, game.language, self._source_report)
        self.record_path = None
        with report.catching(game.span):
            self.record_path = find_record(self.folder.path, game.project)
        record = read_record(self.record_path, report) if self.record_path else {}
        rewritten = [name for name, spec in game.decks.items() if spec.translation == "rewrite"]
        self.ledger = Ledger(game.folder, game.language, language, record, report, rewritten, game.symbols)
        # Each file of the translation by the first part of its keys, whether or not it exists yet.
        self.paths: dict[str, Path] = {}
        self.deck_files: dict[str, DeckFiles] = {}

        self.decks = read_decks(game, self._deck, report)
        self.ranks: Node | None = None
        self.has_ranks = False
        self.rules: Rules | None = None
        self.books: dict[str, Rules] = {}
        self.strings: Strings = {}
        self.objections: Objections = {}
        self._has_all_strings = False
        self._join_other_files()
        report.extend(found for found in self._source_report if found.severity == "error")
        self._find_copied_files()
        find_renames(self.ledger)
        find_moved_cards(self.ledger)
        find_near_copies(self.ledger)
        for unit in self.ledger.units if record else ():
            unit.is_unrecorded = unit.recorded is None and unit.state == "done" and _is_own_work(unit)
        if (self.rules or self.books) and self._has_all_strings:
            self._warn_of_unnamed_decks()

    def _is_wanted(self, name: str) -> bool:
        return self._only is None or name in self._only

    def _join_other_files(self) -> None:
        game = self.game
        if self._is_wanted("ranks"):
            self.ranks = self._ranks()
        self._source_books = {
            str(name): load_rules(self._source.rules(name), self._source_report, game.symbols)
            for name in filter(self._is_wanted, (RULES, *game.books))
        }
        self.books = {name: book for name in self._source_books if (book := self._book(name))}
        self.rules = self.books.pop(RULES, None)
        if self._is_wanted("strings"):
            self.strings, self.objections = self._strings()

    def _locate(self, stem: str, suffixes: Sequence[str], deck: DeckSpec | None = None) -> tuple[Span, bool]:
        """The start of one of the translation's files, and whether there is such a file."""
        path, exists = self.folder.path / f"{stem}{suffixes[0]}", True
        with self._report.catching(self.game.span):
            found = (
                self.folder.deck_file(deck) if deck else find_file(self.folder.path, stem, suffixes, self.game.project)
            )
            path, exists = found or path, found is not None
        self.paths[key_of(stem)] = path
        return Source(path).start, exists

    def _deck(self, spec: DeckSpec) -> Items | None:
        if not self._is_wanted(spec.name) or (design := self._design.decks.get(spec.name)) is None:
            return None
        fields = design.front.fields
        span, exists = self._locate(spec.name, DECK_SUFFIXES, spec)
        if spec.translation == "keep":
            if exists:
                message = f"the deck {quote(spec.name)} is always the source's, so this file is not read"
                self._report.warning("unused-file", message, span, "remove it, or change translation in game.yaml")
            return self._source.cards(spec, fields)
        if self.ledger.language.casefold() in map(str.casefold, languages_in_sheet(self.game, self._design, spec)):
            if not exists:
                return self._from_columns(spec, fields)
            message = f"the source's sheet has columns for {self.ledger.language} too, and only this file is read"
            self._report.warning("unused-column", message, span, "remove this file, or those columns")
        given = self.folder.cards(spec, fields) if exists else None
        if exists and given is None:
            return None
        if spec.translation == "rewrite":
            # This deck stands by itself, so a fault in the source's does not hold it up.
            source = LanguageFolder(self.game, self.game.language, Report()).cards(spec, fields)
            self.deck_files[key_of(spec.name)] = DeckFiles(spec, fields, source, given)
            return join_rewritten(spec.name, source, given, fields, span, self.ledger)
        source = self._source.cards(spec, fields)
        if source is None or not (exists or any(map(is_translated, fields.values()))):
            return source
        return self._joined(DeckFiles(spec, fields, source, given), source, span)

    def _joined(self, files: DeckFiles, source: Items, span: Span) -> Items:
        self.deck_files[key := key_of(files.spec.name)] = files
        place = Place(key, ("cards",), files.given.span if files.given else span)
        return card_joiner(files.fields, self.ledger).join(source, files.given or (), place)

    def _from_columns(self, spec: DeckSpec, fields: Mapping[str, Field]) -> Items | None:
        """Rows pair the languages, so they need no ids. The record's keys are the ids that --add-ids would give."""
        if (source := self._source.cards(spec, fields)) is None:
            return None
        path = self.paths[key_of(spec.name)] = source.span.source.path
        given = read_table_cards(path, spec, fields, self.game.language, self._report, self.ledger.language)
        if given is None:
            return None
        ids = new_ids(source, list(fields), "card")
        files = DeckFiles(spec, fields, with_ids(source, ids), with_ids(given, ids), is_shared=True)
        joined = self._joined(files, files.source or source, given.span)
        return with_ids(joined, dict.fromkeys(ids, ""))

    def _ranks(self) -> Node | None:
        span, exists = self._locate("ranks", YAML_SUFFIXES)
        errors = self._source_report.errors
        source, given = self._source.yaml("ranks"), self.folder.yaml("ranks")
        self.has_ranks = source is not None or self._source_report.errors > errors
        if source is None:
            if exists and not self.has_ranks:
                self.ledger.orphans.append(Orphan("ranks", span, "the source has no ranks.yaml: write that first"))
            return None
        with self._report.catching(source.span):
            originals = match_keys(as_entries(source), RANK_FILE_KEYS, self._report, "ranks.yaml")
            if (exists and given is None) or "ranks" not in originals:
                return source
            values = read_versioned(given, TRANSLATED_RANK_FILE_KEYS, self._report, "ranks.yaml") if given else {}
            if "max" in values:
                check_kept("max", originals.get("max"), values["max"], self.ledger)
            ranks = as_items(values["ranks"]) if values.get("ranks") else None
            place = Place("ranks", ("ranks",), ranks.span if ranks else span)
            joiner = EntryJoiner(_RANK_FIELDS, "rank", self.ledger)
            originals["ranks"] = joiner.join(as_items(originals["ranks"]), ranks or (), place)
            return Entries.at({Text(key): value for key, value in originals.items()}, source.span)
        return None

    def _book(self, name: str) -> Rules | None:
        span, exists = self._locate(name, (".md",))
        source = self._source_books[name]
        given = load_rules(self.folder.rules(name), self._report, self.game.symbols)
        if (exists and given is None) or (source is None and (given is None or self._source_report.errors)):
            return None
        # Imported late: a game of cards alone never needs Markdown.
        from .sections import join_rules

        return join_rules(name, source, given, given.source.start if given else span, self.ledger)

    def _warn_of_unnamed_decks(self) -> None:
        """A list of components falls back on a deck's name in game.yaml, which is in the source's language."""
        from .sections import generated

        names = self.strings.get("decks")
        blocks = [block for book in (self.rules, *self.books.values()) if book for block in book.blocks]
        for block in generated(blocks, "components"):
            for deck in self.game.decks:
                if not (isinstance(names, Mapping) and deck in names):
                    message = f"this list calls a deck {quote(deck)}, as game.yaml does"
                    hint = f"give {deck}: and what its cards are called in strings.yaml, under decks"
                    self._report.warning("missing-translation", message, block.span, hint)

    def _strings(self) -> tuple[Strings, Objections]:
        span, _ = self._locate("strings", YAML_SUFFIXES)
        defaults = Defaults(self._design, self._report)
        errors, source_errors = self._report.errors, self._source_report.errors
        source = load_strings(self._source.yaml("strings"), self._source_report) or {}
        node = self.folder.yaml("strings")
        given = load_strings(node, self._report)
        self._has_all_strings = (errors, source_errors) == (self._report.errors, self._source_report.errors)
        if self._report.errors > errors:
            return defaults.under(merge_strings(source, given or {})), {}
        span = span if node is None else node.span
        rules, source_rules = text_of([self.rules, *self.books.values()]), text_of(self._source_books.values())
        slips = misspelt_strings(source, defaults.strings, self.game, source_rules)
        return join_strings(defaults, self.game.title, source, slips, given or {}, rules, span, self.ledger)

    def _find_copied_files(self) -> None:
        """One word like the source's may be chance. Most of a file is a copy."""
        balance: dict[str, int] = dict.fromkeys(self.paths, 0)
        for unit in self.ledger.units:
            if unit.has_words and unit.given is not None:
                balance[unit.file] += _weight(unit)
        for unit in self.ledger.units:
            if unit.state == "identical" and unit.key != TITLE_KEY and balance[unit.file] > 0:
                unit.state = "missing"


def _is_own_work(unit: Unit) -> bool:
    """Whether a translator made it from some source. A title, a shipped word and a rewritten deck are not."""
    if unit.given is None or unit.kind == "deck" or unit.key == TITLE_KEY or unit.follows_source:
        return False
    return not (unit.fallback is not None and same(unit.given, unit.fallback))


def _weight(unit: Unit) -> int:
    """Copied pieces count for, and the translator's own against. A rewritten deck has a piece on each line."""
    if unit.kind == "deck":
        return 2 * len(unit.copied) - len(str(unit.given).split("\n"))
    return 1 if unit.is_copy else -1
