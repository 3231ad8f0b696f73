"""One game in one language, laid out in steps, so that what a save changed is seen first."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, TypeAlias

from .._build.options import Options
from .._build.pipeline import artifacts, typeset
from .._layout.context import Context
from .._layout.typeset import lay_out_cards, lay_out_rules
from .._model.artifact import HOME, Artifact
from .._model.diagnostic import Report
from .._model.frame import Frame
from .._project.rules import RULES
from .edits import names_in, with_edits, with_new_texts
from .faults import CardReport, Finding, card_findings, findings_as_json, page_findings
from .game import LiveGame
from .guard import guarded
from .last_good import all_kept, with_last_good_cards, with_last_good_pages
from .long_decks import DeckBytes, bytes_of, edited_decks
from .looks import Looks, is_blank
from .part import Part, part
from .tiles import KnownTiles, LaidOut, Section, book_section, card_sections, page_sections

# In order. "check" lays out all the cards after only the edited ones were; "pages" are the book, box and sheets.
Step: TypeAlias = Literal["cards", "check", "pages"]


class Overtaken(BaseException):
    """A step under way must give way, as to a save. It is no Exception, so that no guard takes it for a fault."""


class LiveEdition:
    def __init__(self, game: LiveGame, language: str) -> None:
        self._game = game
        self._language = language
        self.next_step: Step | None = "cards"
        self.parts: dict[str, Part] = {}
        # By look. Replaced and never changed, so that any thread may read it.
        self.frames: Mapping[str, Frame] = {}
        # What `deckforge build` would write; with errors, what it would write as a draft.
        self.files: Sequence[Artifact] = ()
        # How long its files last took to read. No save can overtake that part of a step.
        self.reading_seconds = 0.0
        self._changed: set[Path] = set()
        self._looks = Looks()
        self._options = Options()
        self._laid_out: LaidOut | None = None
        self._read_ahead: Context | None = None
        # What the long decks in it were read from.
        self._deck_bytes: DeckBytes = {}
        self._decks: Sequence[Section] = ()
        self._tiles: KnownTiles = {}
        self._pages: Sequence[Section] = ()
        self._card_findings: Sequence[Finding] = ()
        # These stay listed from the last time until the pages are laid out again, so that the list does not flicker.
        self._page_findings: Sequence[Finding] = ()

    @property
    def sections(self) -> list[Section]:
        return [*self._decks, *self._pages]

    @property
    def context(self) -> Context | None:
        """As the files stand, even before the cards are laid out. None when the game is too broken for that."""
        if self.next_step != "cards":
            return self._laid_out.context if self._laid_out else None
        if self._read_ahead is None:
            with guarded(report := Report(), self._game.folder):
                self._read_ahead = self._context(report)
        return self._read_ahead

    def notice(self, changed: Collection[Path]) -> None:
        self._changed.update(changed)
        self._read_ahead = None
        self.next_step = "cards"

    def step(self, is_overtaken: Callable[[], bool]) -> None:
        # Before the reading: a save during it must still differ from these.
        deck_bytes = self._deck_bytes if self.next_step == "pages" else self._bytes_now()
        if self.next_step == "cards" and self._lay_out_edits(deck_bytes, is_overtaken):
            self.next_step = "check"
        elif self.next_step == "pages":
            self._lay_out_pages()
            self.next_step = None
        else:
            self._lay_out_cards(is_overtaken)
            self.next_step = "pages"
        self._changed.clear()
        self._deck_bytes = deck_bytes or self._bytes_now()
        sections = self.sections
        self.frames = {look: frame for section in sections for tile in section.tiles for look, frame in tile.faces}
        if self.next_step != "check":
            findings = {finding.diagnostic: finding for finding in (*self._page_findings, *self._card_findings)}
            self.parts["faults"] = part(findings_as_json([*findings.values()], sections, self._looks))

    def _bytes_now(self) -> DeckBytes:
        return bytes_of(self._laid_out.context.edition) if self._laid_out else {}

    def _lay_out_edits(self, deck_bytes: DeckBytes, is_overtaken: Callable[[], bool]) -> bool:
        """False when more than that has to be laid out."""
        before, report = self._laid_out, Report()
        if before is None or not (names := names_in(self._changed, before.context.edition.game, self._game.languages)):
            return False
        # What is not read again may still be broken, and must keep its last good pictures.
        report.errors = before.context.report.errors
        with guarded(report, self._game.folder):
            decks = edited_decks(before.context.edition, names, self._deck_bytes, deck_bytes)
            context = with_new_texts(before.context, names, decks, report)
            if context is None and names <= before.context.edition.game.decks.keys():
                context = self._context(report)
            if context and (laid_out := with_edits(before, context, names, lambda: _give_way(is_overtaken))):
                self._show_cards(laid_out)
                self._lay_out_books(laid_out, names)
                return True
        return False

    def _lay_out_books(self, laid_out: LaidOut, names: Collection[str]) -> None:
        """Those that are named, without their booklets. One that cannot be laid out waits for the whole edition."""
        edition, fresh = laid_out.context.edition, {}
        for name in {RULES, *edition.books} & {*names}:
            context = replace(laid_out.context, edition=edition if name == RULES else edition.with_book(name))
            book = lay_out_rules(context, laid_out.cards, "")
            if book and not any(map(is_blank, book.pages)):
                section = book_section(laid_out.context, "" if name == RULES else name, book, self._looks)
                fresh[section.key] = section
        if fresh:
            self._show_pages([fresh.get(section.key, section) for section in self._pages])

    def _lay_out_cards(self, is_overtaken: Callable[[], bool]) -> None:
        report = CardReport()

        def on_card() -> None:
            report.card_done()
            _give_way(is_overtaken)

        with guarded(report, self._game.folder):
            if context := self._context(report):
                laid_out = LaidOut(context, lay_out_cards(context, on_card, report.deck_begun))
                self._card_findings = card_findings(report, laid_out, self._show_cards(laid_out))
                return
        self._laid_out, self._card_findings = None, list(map(Finding, report))
        self._show_decks(all_kept(self._decks))

    def _context(self, report: Report) -> Context | None:
        started, run = time.thread_time(), self._game.open(report)
        self._options = Options().over(run.saved if run else {})
        context = run.context(self._language, self._options, report) if run else None
        self.reading_seconds = time.thread_time() - started
        return context

    def _show_cards(self, laid_out: LaidOut) -> list[Section]:
        """Gives the decks as they are now, without last good pictures."""
        self._laid_out, self._looks = laid_out, Looks(self._looks)
        decks = card_sections(laid_out, self._looks, self._tiles)
        self._show_decks(with_last_good_cards(decks, self._decks, laid_out.context))
        return decks

    def _show_decks(self, decks: Sequence[Section]) -> None:
        self._decks = decks
        self.parts["cards"] = part([deck.as_json() for deck in decks])

    def _show_pages(self, pages: Sequence[Section]) -> None:
        self._pages = pages
        self.parts["pages"] = part([section.as_json() for section in pages])

    def _lay_out_pages(self) -> None:
        pages, downloads, self.files, self._page_findings = all_kept(self._pages), [], (), ()
        if self._laid_out:
            context, cards = self._laid_out
            report, at_home = (
                context.report,
                replace(self._options, printing={**self._options.printing, "target": [HOME]}),
            )
            known = set(report)
            with guarded(report, self._game.folder):
                typesets = typeset(context, self._options, cards)
                files = artifacts(typesets, self._options, report)
                if self._options.other_targets:
                    # Their faults would stop a build, but the page shows only what is printed at home.
                    typesets = typesets._replace(others=())
                    files = artifacts(typesets, at_home, Report())
                now = page_sections(context, typesets.home, files, self._looks)
                pages = with_last_good_pages(now, self._pages, self._decks, typesets.home, context)
                self.files = artifacts(typesets, replace(at_home, draft=True), Report()) if report.errors else files
                self.files = [file for file in self.files if file.document]
                downloads = [
                    {"name": file.path, "kind": file.kind, "paper": file.paper, "book": file.book}
                    for file in self.files
                ]
            self._page_findings = page_findings([found for found in report if found not in known], pages)
        self._show_pages(pages)
        self.parts["printing"] = part({"files": downloads, "duplex": self._options.sheets.duplex})


def _give_way(is_overtaken: Callable[[], bool]) -> None:
    if is_overtaken():
        raise Overtaken
