"""Takes out of a translation what its source no longer has."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from .._edit.changes import Change
from .._edit.table_editor import TableEditor
from .._edit.text_file import Edit
from .._edit.yaml_patch import YamlPatch
from .._model.diagnostic import Report
from .._project.folders import YAML_SUFFIXES
from .._project.rules import read_rules
from .._project.table.header_row import HeaderRow
from .._project.translation.sections import split_sections
from .._project.translation.units import Orphan
from .._read.table import WORKBOOK_SUFFIXES
from .._translate.snapshot import Snapshot
from .._translate.workspace import Workspace
from .decks.yaml_sheet import way_to
from .refusal import Refusal


def without_orphans(work: Workspace, files: Snapshot, orphans: Sequence[Orphan]) -> list[Change]:
    """`files` was taken before the workspace was opened."""
    by_file: dict[Path, list[Orphan]] = {}
    # From the end, so that the places of those that are still to go stay true.
    for orphan in sorted(orphans, key=lambda orphan: -orphan.span.start):
        by_file.setdefault(orphan.span.source.path, []).append(orphan)
    return [_without(work, files, path, own) for path, own in by_file.items()]


def _without(work: Workspace, files: Snapshot, path: Path, orphans: Sequence[Orphan]) -> Change:
    if path.suffix.lower() not in (*YAML_SUFFIXES, ".md"):
        return _without_rows(work, files, path, orphans)
    file = files.file(path)
    if "/" not in orphans[0].key:
        return Change(path, file.data, None)
    if path.suffix.lower() == ".md":
        sections = split_sections(read_rules(file.source, Report()), Report()).values()
        starts = [*(section.text.start for section in sections), len(file.source.text)]
        gone = {orphan.span.start for orphan in orphans}
        return file.edited(Edit(start, end, "") for start, end in pairwise(starts) if start in gone)
    patch = YamlPatch(file)
    root = patch.root
    for orphan in orphans:
        # A key has a step for each of the way's, but strings have none for their file.
        depth = orphan.key.count("/") + (not orphan.key.startswith("strings/"))
        patch.remove(tuple(way_to(root, orphan.span.start))[:depth])
    return patch.change() if patch.get(("cards",)) != [] else Change(path, file.data, None)


def _without_rows(work: Workspace, files: Snapshot, path: Path, orphans: Sequence[Orphan]) -> Change:
    deck = work.translation.deck_files[orphans[0].key.partition("/")[0]]
    if path.suffix.lower() in WORKBOOK_SUFFIXES or any(orphan.key.count("/") > 1 for orphan in orphans):
        raise Refusal(f"these cannot be taken out of {path.name} here", "delete them in your spreadsheet program")
    header = HeaderRow(deck.spec, deck.fields, Report(), work.language)
    editor = TableEditor(files.file(path, deck.spec), header.knows)
    for orphan in orphans:
        editor.remove_row(editor.find(orphan.span)[0])
    return editor.change()
