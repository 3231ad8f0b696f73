"""Loads one game in one language."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from .._model.diagnostic import Fault, Report, quote
from .._model.source import Items, Node, Span, Text, display_path
from .._read.limits import MAX_CARDS
from .allow import Allowed
from .cards import Card, CardChecker
from .deck_files import read_decks
from .default_strings import Defaults
from .design import DeckDesign, Design
from .game import DeckSpec, Game
from .language import is_rtl
from .language_folder import LanguageFolder, find_languages
from .misspelt_strings import misspelt_strings
from .ranks import Rank, read_ranks
from .rules import RULES, Rules, load_rules, text_of
from .strings import Objections, Strings, check_plurals, load_strings
from .table.languages import languages_in_sheet

if TYPE_CHECKING:
    from .translation.units import Ledger


@dataclass(frozen=True)
class Deck:
    name: str
    design: DeckDesign
    cards: Sequence[Card]

    @property
    def count(self) -> int:
        return sum(card.copies for card in self.cards)


class Edition(NamedTuple):
    game: Game
    design: Design
    language: str
    strings: Strings
    # Without those that could not be read.
    decks: Mapping[str, Deck]
    # None when ranks.yaml has faults; empty when there is no such file.
    ranks: Sequence[Rank] | None
    rules: Rules | None
    # Pass them to strings.watched() before any string is printed.
    objections: Objections
    # False when a file that may hold strings could not be read. A string that seems missing is then no fault.
    has_all_strings: bool = True
    # How far a translation has come. None for the source.
    ledger: "Ledger | None" = None
    # Those besides the rulebook that could be read.
    books: Mapping[str, Rules] = {}

    def with_book(self, name: str) -> "Edition":
        """With that book in the rulebook's place, so that it is laid out in the same way."""
        cover, file = self.design.books[name]
        design = self.design._replace(cover=cover, book=file)
        return self._replace(game=self.game.with_book(name), design=design, rules=self.books[name])

    @property
    def name(self) -> str:
        return f"{self.game.name}-{self.language}"

    @property
    def title(self) -> Text:
        title = self.strings.get("title")
        return title if isinstance(title, Text) and title else self.game.title

    @property
    def rtl(self) -> bool:
        return is_rtl(self.language)


class _Content(NamedTuple):
    """One language's files as read; for a translation, joined to the source's."""

    decks: Mapping[str, Items | None]
    ranks: Node | None
    # True too when ranks.yaml cannot be read.
    has_ranks: bool
    rules: Rules | None
    books: Mapping[str, Rules]
    strings: Strings
    objections: Objections
    ledger: "Ledger | None" = None


def all_languages(game: Game, design: Design, report: Report) -> list[str]:
    """The source, those that have a folder, and then those that only a sheet's columns hold."""
    known = {language.casefold(): language for language in find_languages(game, report)}
    for deck in game.decks.values():
        for tag in languages_in_sheet(game, design, deck):
            known.setdefault(tag.casefold(), tag)
    return list(known.values())


def load_edition(game: Game, design: Design, language: str, report: Report, is_reprint: bool = False) -> Edition | None:
    """Text that a translation lacks is an error, and stands in the edition as the source's, marked, for a draft.

    It is no error in a language that is in progress. Nor is it for a reprint, which has to look at its own cards.
    """
    if game.allow:
        report.waive(game.allows)
    folder = LanguageFolder(game, game.language, report).path
    if not folder.is_dir() and (game.decks or find_languages(game, Report())[1:]):
        hint = "create it and put the decks and rules.md there, or correct language in game.yaml"
        report.error("missing-file", f"there is no folder {display_path(folder)}", game.span, hint)
        return None
    errors = report.errors
    if language == game.language:
        content = _read_source(game, design, report)
    else:
        content = _read_translation(game, design, language, report, is_reprint)
    decks = _checked_decks(content, game, design, report)
    if places := list(_allowing(game, decks)):
        report.waive(Allowed(places))
    if content.ledger and (is_reprint or game.is_in_progress(language)):
        decks = _excusing_misfits(decks, content.ledger, report)
    if sum(deck.count for deck in decks.values()) > MAX_CARDS:
        report.error("limit", f"this game has over {MAX_CARDS:,} cards, counting copies", game.span, "split it")
        return None
    if game.is_sound and not (game.decks or content.rules or content.books) and report.errors == errors:
        hint = f"list a deck in game.yaml, or write {display_path(folder / 'rules.md')}"
        report.warning("nothing-to-print", "this game has no decks and no rulebook", game.span, hint)
    ranks = _check_ranks(content.ranks, report) if content.has_ranks else []
    is_whole = _has_all_strings(game, design, language, report)
    return Edition(
        game,
        design,
        language,
        content.strings,
        decks,
        ranks,
        content.rules,
        content.objections,
        is_whole,
        content.ledger,
        content.books,
    )


def with_files_read_again(edition: Edition, names: Collection[str], report: Report) -> Edition:
    """For a quick look at an edit. `names` are of decks and books, or "ranks" or "strings". The rest is kept."""
    game, design = edition.game, edition.design
    if edition.language == game.language:
        content = _read_source(game, design, report, names)
    else:
        content = _read_translation(game, design, edition.language, report, False, names)
    fresh = _checked_decks(content, game, design, report)
    if content.ledger and game.is_in_progress(edition.language):
        fresh = _excusing_misfits(fresh, content.ledger, report)
    decks = {name: deck for name, deck in edition.decks.items() if name not in names} | fresh
    edition = edition._replace(
        decks={str(name): decks[name] for name in game.decks if name in decks},
        rules=content.rules if RULES in names else edition.rules,
        books={**edition.books, **content.books},
    )
    if "ranks" in names:
        edition = edition._replace(ranks=_check_ranks(content.ranks, report) if content.has_ranks else [])
    return edition._replace(strings=content.strings, objections=content.objections) if "strings" in names else edition


def _checked_decks(content: _Content, game: Game, design: Design, report: Report) -> dict[str, Deck]:
    decks = {}
    for name, spec in game.decks.items():
        if (nodes := content.decks.get(name)) is not None and name in design.decks:
            with report.catching(spec.name.span):
                decks[str(name)] = _check_deck(spec, design.decks[name], nodes, report)
    return decks


def _allowing(game: Game, decks: Mapping[str, Deck]) -> Iterator[tuple[Span, frozenset[str]]]:
    for name, deck in decks.items():
        if codes := game.decks[name].allow:
            files = {card.span.source for card in deck.cards}
            yield from ((Span(source, 0, len(source.text)), codes) for source in files)
            yield game.decks[name].name.span, codes
        for card in deck.cards:
            if card.allow:
                # A card in YAML runs on to where the next one starts.
                yield card.span._replace(end=card.span.end - 1), card.allow


def _excusing_misfits(decks: Mapping[str, Deck], ledger: "Ledger", report: Report) -> dict[str, Deck]:
    from .translation.progress import FIT_CODES, marked_units
    from .translation.units import key_of

    units = marked_units(ledger)
    keys, spans = {unit.card for unit in units}, {unit.span for unit in units}
    report.waive(lambda found: found.code in FIT_CODES and found._span in spans)

    def excused(deck: str, card: Card) -> Card:
        is_unfinished = key_of(deck) in keys or key_of(deck, card.id) in keys
        return card._replace(allow=card.allow | FIT_CODES) if is_unfinished else card

    return {name: replace(deck, cards=[excused(name, card) for card in deck.cards]) for name, deck in decks.items()}


def _has_all_strings(game: Game, design: Design, language: str, report: Report) -> bool:
    if not report.errors:
        return True
    trial = Report()
    for tag in {game.language, language}:
        load_strings(LanguageFolder(game, tag, trial).yaml("strings"), trial)
    return design.is_whole and not trial.errors


def _read_source(game: Game, design: Design, report: Report, only: Collection[str] | None = None) -> _Content:
    def is_wanted(name: str) -> bool:
        return only is None or name in only

    folder = LanguageFolder(game, game.language, report)
    fields = {name: deck.front.fields for name, deck in design.decks.items()}
    decks = read_decks(
        game, lambda spec: folder.cards(spec, fields.get(spec.name)) if is_wanted(spec.name) else None, report
    )
    node = folder.yaml("strings")
    errors = report.errors
    own = load_strings(node, report) or {}
    if report.errors == errors:
        check_plurals(own, game.language, report)
    defaults = Defaults(design, report)
    strings = defaults.for_source(own, game.language, game.span if node is None else node.span)
    errors = report.errors
    ranks = folder.yaml("ranks")
    has_ranks = ranks is not None or report.errors > errors
    folder.report_unused()
    wanted = filter(is_wanted, (RULES, *game.books))
    books = {str(name): book for name in wanted if (book := load_rules(folder.rules(name), report, game.symbols))}
    rules = books.pop(RULES, None)
    for (*_, name), meant in misspelt_strings(own, defaults.strings, game, text_of([rules, *books.values()])).items():
        span = name.span if isinstance(name, Text) else game.span
        report.warning("unknown-key", f"nothing prints the string {quote(name)}", span, f'did you mean "{meant}"?')
    return _Content(decks, ranks, has_ranks, rules, books, *strings)


def _read_translation(
    game: Game, design: Design, language: str, report: Report, is_reprint: bool, only: Collection[str] | None = None
) -> _Content:
    # Imported late: most builds have one language.
    from .translation.faults import report_progress
    from .translation.join import Translation
    from .translation.progress import is_about_progress, is_refusal

    if game.is_in_progress(language):
        report.waive(is_about_progress)
    elif is_reprint:
        report.waive(is_refusal)
    joined = Translation(game, design, language, report, only)
    if not _has_all_strings(game, design, language, report):
        joined.ledger.orphans[:] = [orphan for orphan in joined.ledger.orphans if not orphan.key.startswith("strings/")]
    report_progress(joined.ledger)
    joined.folder.report_unused()
    return _Content(
        joined.decks,
        joined.ranks,
        joined.has_ranks,
        joined.rules,
        joined.books,
        joined.strings,
        joined.objections,
        joined.ledger,
    )


def _check_deck(spec: DeckSpec, design: DeckDesign, nodes: Items, report: Report) -> Deck:
    checker = CardChecker(design.front.fields, design.theme.colors, report)
    deck = Deck(str(spec.name), design, [checker.check(node, number) for number, node in enumerate(nodes, 1)])
    if deck.count > MAX_CARDS:
        most = max(deck.cards, key=lambda card: card.copies)
        raise Fault("limit", f"this deck has over {MAX_CARDS:,} cards, counting copies", "lower copies", most.span)
    if checker.is_counted and spec.count is not None and spec.count != deck.count:
        difference = f"{'add' if deck.count < spec.count else 'remove'} {abs(deck.count - spec.count)}"
        noun = "card" if deck.count == 1 else "cards"
        if deck.count != len(deck.cards):
            noun += ", counting copies"
        message = f"the deck {quote(spec.name)} has {deck.count} {noun}; game.yaml says {spec.count}"
        report.error("deck-count", message, nodes.span, f"{difference}, or change count at {spec.span}")
    return deck


def _check_ranks(node: Node | None, report: Report) -> list[Rank] | None:
    errors = report.errors
    if node is not None:
        with report.catching(node.span):
            ranks = read_ranks(node, report)
            return ranks if report.errors == errors else None
    return None
