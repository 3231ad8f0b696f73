"""One translation, open for change: its files and its record are written together or not at all."""

from collections.abc import Collection, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, TypeAlias

from .._edit.address import Commented, Match
from .._edit.changes import Change, apply, content
from .._edit.text_file import Edit, TextFile
from .._edit.yaml_editor import YamlEditor, bare
from .._edit.yaml_writer import comment
from .._model.diagnostic import Fault, Report
from .._project.cards import comparable
from .._project.design import Design
from .._project.folders import YAML_SUFFIXES
from .._project.game import Game
from .._project.language import whole_number_forms
from .._project.table.header_row import HeaderRow
from .._project.translation.join import Translation
from .._project.translation.record import RECORD_NAME, Recorded, Words, digest
from .._project.translation.units import Unit, is_within, same, squeezed
from .._read.table import WORKBOOK_SUFFIXES
from .copy_marks import with_marks
from .record_text import RecordText, trimmed
from .rules_editor import RulesEditor
from .snapshot import Snapshot
from .table_deck import TableDeckEditor

_Editor: TypeAlias = YamlEditor | RulesEditor | TableDeckEditor
# Enough to know a late copy of the source for one. Any other late text is outdated without them.
_MOST_EARLIER = 3
_HEADING = "Replace the text after each colon, but leave each {} as it is. Whatever is not here comes from the source."
_HEADING_START = "# Replace the text after each colon"
_STRINGS_HEADING = (
    "Replace the text after each colon, and keep each {{ reference }}. Words that are in your language already came"
    " with deckforge: a model translated them, so please check them."
)
_DECK_HEADING = (
    "Do not translate this deck: each language writes its own. Replace these cards, which show only the pattern."
    " For word cards, deckforge deal makes this file from a list."
)


def _filled(data: Any) -> Any:
    """Without a sheet's empty cells."""
    if isinstance(data, dict):
        return {key: _filled(value) for key, value in data.items() if value}
    return list(map(_filled, data)) if isinstance(data, list) else data


class Workspace:
    def __init__(
        self, game: Game, design: Design, language: str, report: Report, only: Collection[str] | None = None
    ) -> None:
        self.game = game
        self.language = language
        self.report = report
        self._snapshot = Snapshot(game, language)
        self._source_snapshot = Snapshot(game, game.language)
        self.translation = Translation(game, design, language, report, only)
        # A folder's first record is made of all its files.
        if only is not None and not self.translation.ledger.record:
            self.translation = Translation(game, design, language, report)
        self.units = self.translation.ledger.units
        self.orphans = self.translation.ledger.orphans
        self.record = dict(self.translation.ledger.record)
        self._editors: dict[Path, _Editor] = {}
        self._marked: dict[Path, TextFile] = {}
        self._card_counts: dict[str, int] = {}
        self._copies: list[Change] = []
        self._record_text = RecordText()
        # What carry_on() was told of.
        self._saved: set[Path] = set()
        self._saved_record = ""

    def path_of(self, unit: Unit) -> Path:
        return self.translation.paths[unit.file]

    def is_shared(self, unit: Unit) -> bool:
        """Whether its place is in a column of the source's own sheet."""
        return unit.file in self.translation.deck_files and self.translation.deck_files[unit.file].is_shared

    def can_write(self, unit: Unit) -> bool:
        return self.path_of(unit).suffix.lower() not in WORKBOOK_SUFFIXES

    def write(self, unit: Unit, words: Words) -> None:
        path = self.path_of(unit)
        if unit.kind == "own":
            self._make_room(unit)
        if (editor := self._editors.get(path)) is None:
            editor = self._editors[path] = self._editor_for(unit)
        if isinstance(editor, RulesEditor):
            editor.put(unit, str(words))
        else:
            editor.put(unit.address, self._explained(trimmed(words)))

    def mark_as_copied_again(self, units: Sequence[Unit]) -> None:
        """Call it before any is written."""
        for path, own in groupby(units, self.path_of):
            # Only a file that we began gets more comments of ours.
            if path.suffix.lower() in YAML_SUFFIXES and _HEADING_START in self._snapshot.file(path).source.text:
                self._marked[path] = with_marks(self._snapshot.file(path), list(own))

    def _editor_for(self, unit: Unit) -> _Editor:
        path = self.path_of(unit)
        if not self.can_write(unit):
            hint = "enter it there yourself; or save that sheet as CSV in its place, which deckforge can write"
            raise Fault("cannot-edit", f"{unit.key} belongs in {path.name}, and workbooks are never changed", hint)
        if unit.kind == "section":
            return RulesEditor(self._snapshot.file(path))
        if path.suffix.lower() in YAML_SUFFIXES:
            return YamlEditor(self._marked.get(path) or self._snapshot.file(path), self._heading(unit), comparable)
        files = self.translation.deck_files[unit.file]
        file = (self._source_snapshot if files.is_shared else self._snapshot).file(path, files.spec)
        header = HeaderRow(files.spec, files.fields, Report(), self.language, files.is_shared)
        return TableDeckEditor(file, header, files.given or ())

    def _make_room(self, unit: Unit) -> None:
        """A rewritten deck that is not begun starts as the source's cards, in YAML, for their pictures and numbers."""
        files, path = self.translation.deck_files[unit.file], self.path_of(unit)
        cards = self._card_counts.get(unit.file, len(files.given or files.source or ()))
        if (index := int(str(unit.address[1]))) > cards:
            raise Fault("bad-value", f"{unit.key} would leave a gap", f"number the next card {cards + 1}")
        self._card_counts[unit.file] = max(cards, index + 1)
        if path in self._editors:
            return
        is_our_copy = not self.can_write(unit) and content(path) == content(unit.source_span.source.path)
        if files.given is None or is_our_copy:
            own = path.with_name(f"{files.spec.name}.yaml")
            editor = self._editors[path] = YamlEditor(self._snapshot.file(own), _DECK_HEADING)
            editor.put(("cards",), _filled(bare(files.source or [])))
            self._copies += [Change(path, self._snapshot.content(path), None)] * is_our_copy

    def _explained(self, words: Words) -> Words:
        """Names such as few and many do not say which numbers take them."""
        numbers = whole_number_forms(self.language)
        if isinstance(words, str) or len(numbers) <= 2:
            return words
        notes = {form: f"For {', '.join(map(str, some[:4]))}{'…' * (len(some) > 4)}" for form, some in numbers.items()}
        return {Commented(form, notes.get(form, "For fractions")): text for form, text in words.items()}

    def _heading(self, first: Unit) -> str:
        steps = (step for unit in self.units if unit.file == first.file for step in unit.address)
        kept = dict.fromkeys(step.key for step in steps if isinstance(step, Match))
        return _HEADING.format(" and ".join(kept)) if kept else _STRINGS_HEADING

    def copy_deck(self, unit: Unit) -> None:
        original = unit.source_span.source.path
        data: bytes | None = original.read_bytes()
        if original.suffix.lower() in YAML_SUFFIXES:
            data = TextFile(original, data).edited([Edit(0, 0, comment(_DECK_HEADING).lstrip() + "\n")]).after
        elif original.suffix.lower() not in WORKBOOK_SUFFIXES:
            table = self._source_snapshot.file(original, self.translation.deck_files[unit.file].spec)
            # The source's code page may not be this language's, and has no room for its letters.
            if not table.encoding.startswith("utf"):
                data = (table.data or b"").decode(table.encoding).encode("utf-8-sig")
        path = self.path_of(unit).with_suffix(original.suffix)
        self._copies.append(Change(path, self._snapshot.content(path), data))

    def note(self, unit: Unit, source: Words, text: Words | None = None, **rest: Any) -> None:
        """Records what the unit's text is made from. `text` is the translation, if it is known to be of that source."""
        old = self.record.get(unit.key, Recorded(source))
        earlier = [] if unit.kind == "deck" else [one for one in (*old.earlier, old.source) if not same(one, source)]
        checked = digest(text) if text is not None else old.checked if same(old.source, source) else ""
        self.record[unit.key] = Recorded(
            source,
            comment=old.comment,
            earlier=earlier[-_MOST_EARLIER:] or (),
            checked=checked if earlier else "",
            **rest,
        )

    def note_as_found(self, unit: Unit) -> None:
        """Records text that was written by hand, in the state that it has."""
        pieces = [] if unit.suspicion else [squeezed(piece) for piece in unit.shared]
        identical, typed = (pieces if unit.state == state else () for state in ("done", "identical"))
        self.note(unit, unit.source, identical=identical, typed=typed)

    def save(self) -> list[Path]:
        return [change.path for change in apply(self.changes(), self.game.folder)]

    def changes(self) -> list[Change]:
        # A folder's first record has nothing to go by but the source as it is.
        for unit in () if self.translation.ledger.record else self.units:
            if unit.given is not None and unit.key not in self.record:
                self.note_as_found(unit)
        changes = [*self._copies, *(editor.change() for editor in self._editors.values())]
        changes = [
            one._replace(before=self._snapshot_of(one.path).content(one.path)) if self._is_rebased(one.path) else one
            for one in changes
        ]
        record = self.translation.record_path or self.translation.folder.path / RECORD_NAME
        # Last: should the run be cut short, an old record can only make new text look unfinished.
        if (text := self._record_text.of(self._still_needed())) != self._saved_record:
            changes.append(self._snapshot.file(record).replaced(text))
        return changes

    def carry_on(self, made: Sequence[Change]) -> bool:
        """Call it once changes() were made, to write more without reading the files again. False if that cannot be.

        The units stay as they were read, and each editor goes on from what its file first held.
        """
        if self._copies or any(change.before is None for change in made):
            return False
        for change in made:
            self._snapshot_of(change.path).note(change)
            self._saved.add(change.path)
        self._saved_record = self._record_text.last
        return True

    def is_current(self) -> bool:
        """Whether both languages' files are as it read them, or as it left them."""
        return self._snapshot.is_current() and self._source_snapshot.is_current()

    def _snapshot_of(self, path: Path) -> Snapshot:
        return self._source_snapshot if self._source_snapshot.has(path) else self._snapshot

    def _is_rebased(self, path: Path) -> bool:
        """Whether its editor began from other bytes than the file has."""
        return path in self._marked or path in self._saved

    def _still_needed(self) -> dict[str, Recorded]:
        """Orphans keep their entries, for the source may bring them back; so do decks that game.yaml has dropped."""
        keys = {unit.key for unit in self.units}
        files = {unit.file for unit in self.units}
        orphans = {orphan.key for orphan in self.orphans}
        return {
            key: entry
            for key, entry in self.record.items()
            if key in keys or entry.comment or key.partition("/")[0] not in files or is_within(key, orphans)
        }
