"""Writes an edition's files and its manifest, all or none, and removes the outdated files that are ours."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from hashlib import file_digest, sha256
from itertools import islice
from pathlib import Path

from .._edit.staging import Staging, is_within, leads_out, staging
from .._layout.typeset import Typeset
from .._model.artifact import Artifact
from .._model.diagnostic import Report
from .._model.document import PrintedCard
from .._model.forks import begun_elsewhere
from .._model.walk import tags_in
from . import manifest
from .manifest import FileEntry
from .options import Options
from .rendering import MANY_CARDS, render_all

# Lists the files that are about to arrive. If a build dies among its renames, the next still knows them for ours.
_ARRIVING = ".deckforge-arriving.json"
# In the folder of a target's draft or reprint, lists the files that the manifest does not.
_UNLISTED = ".deckforge-files.json"
_MANY_PICTURES = 20


def write_edition(typeset: Typeset, files: Sequence[Artifact], options: Options, report: Report) -> list[Path]:
    if options.out is None or (options.suffix and not files):
        render_all(files, lambda file, data: None)
        return []
    folder = options.out / typeset.game / typeset.language
    if not is_within(folder / manifest.NAME, options.out):
        raise leads_out(folder)
    files = [file._replace(render=cache(file.render)) if manifest.is_book(file) else file for file in files]
    is_long = not options.suffix and _is_slow_to_hash(typeset.cards)
    with begun_elsewhere(partial(manifest.card_list, typeset.cards), is_long) as card_list, staging(folder) as stage:
        new = {entry.path: entry for entry in render_all(files, partial(_add, stage))}
        if options.suffix:
            return _commit_unlisted(stage, folder, list(new.values()))
        ours = _still_ours(folder, manifest.NAME, _ARRIVING)
        others = [entry for entry in ours if entry.path not in new]
        outdated = [entry.path for entry in others if _was_built(entry, options)]
        kept = [entry for entry in others if not _was_built(entry, options)]
        listed = [*kept, *new.values()]
        cards = card_list()
        are_kept_stale = bool(kept) and manifest.tells_of_changes(
            folder / manifest.NAME, typeset.cards, cards, _by_look(listed, files, ours, folder)
        )
        stage.add(manifest.NAME, manifest.manifest_bytes(typeset, listed, cards))
        written = _commit(stage, folder, outdated, [*ours, *new.values()])
    if are_kept_stale:
        _warn_of_stale(kept, typeset, report)
    return written


def _is_slow_to_hash(cards: Sequence[PrintedCard]) -> bool:
    """Every outline of vector art is written out for the hash, so a few cards with pictures take as long as many."""
    pictured = (card for card in cards if any(tags[-1].role == "picture" for tags in tags_in(card.front)))
    return len(cards) >= MANY_CARDS or len(list(islice(pictured, _MANY_PICTURES))) == _MANY_PICTURES


def _by_look(
    listed: Iterable[FileEntry], files: Iterable[Artifact], ours: Iterable[FileEntry], folder: Path
) -> Iterator[FileEntry]:
    """A book that looks as it did stands as its old entry, for another deckforge may write the same pages otherwise."""
    books, before = {file.path: file for file in files if manifest.is_book(file)}, {old.path: old for old in ours}
    for entry in listed:
        old = before.get(entry.path, entry)
        if entry.path in books and old != entry:
            # Imported late: most builds draw no pixels.
            from .._export.raster import look_alike

            yield old if look_alike((folder / old.path).read_bytes(), books[old.path].render()) else entry
        else:
            yield entry


def _warn_of_stale(kept: Sequence[FileEntry], typeset: Typeset, report: Report) -> None:
    ways = sorted({f"--paper {entry.paper}" if entry.paper else f"--target {entry.target}" for entry in kept})
    message = f"{typeset.name} has changed, but its files for {', '.join(ways)} are from an earlier build"
    hint = "build those too before you print them, or delete them"
    report.warning("outdated-output", message, typeset.span, hint)


def _add(stage: Staging, file: Artifact, data: bytes) -> FileEntry:
    stage.add(file.path, data)
    return FileEntry(file.path, sha256(data).hexdigest(), file.target, file.paper)


def _commit(stage: Staging, folder: Path, outdated: Iterable[str], ours: Iterable[FileEntry]) -> list[Path]:
    note = folder / _ARRIVING
    follows_a_death = note.exists()
    try:
        # It may be a link, to a file of somebody's.
        note.unlink(missing_ok=True)
        note.write_bytes(_listing(ours))
        written = stage.commit(outdated)
        follows_a_death = False
    finally:
        if not follows_a_death:
            note.unlink(missing_ok=True)
    return written


def _commit_unlisted(stage: Staging, folder: Path, new: Sequence[FileEntry]) -> list[Path]:
    """A target's folder, or one of cut files, is used whole, so the last reprint or draft must not linger in it."""
    lists: dict[str, list[FileEntry]] = {}
    for entry in new:
        if "/" in entry.path:
            lists.setdefault(f"{entry.path.partition('/')[0]}/{_UNLISTED}", []).append(entry)
    outdated = {entry.path for entry in _still_ours(folder, *lists)} - {entry.path for entry in new}
    for name, entries in lists.items():
        stage.add(name, _listing(entries))
    return [path for path in stage.commit(sorted(outdated)) if path.name != _UNLISTED]


def _listing(entries: Iterable[FileEntry]) -> bytes:
    return json.dumps({"format": 1, "files": [entry._asdict() for entry in entries]}).encode()


def _was_built(entry: FileEntry, options: Options) -> bool:
    return entry.target in options.targets and entry.paper in (None, *options.papers)


def _still_ours(folder: Path, *lists: str) -> list[FileEntry]:
    """A file that has changed since we wrote it is somebody's work now."""
    ours = {}
    for entry in (entry for name in lists for entry in manifest.read_file_entries(folder / name)):
        path = folder / entry.path
        with suppress(OSError, ValueError):
            if entry.path not in ours and is_within(path, folder) and path.is_file() and not path.is_symlink():
                with path.open("rb") as file:
                    if file_digest(file, "sha256").hexdigest() == entry.sha256:
                        ours[entry.path] = entry
    return list(ours.values())
