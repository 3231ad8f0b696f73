"""manifest.json: each file with its checksum, and each card with a hash of its faces."""

import json
import operator
import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from .._layout.typeset import Typeset
from .._model.artifact import HOME, Artifact
from .._model.cut import Cut
from .._model.diagnostic import Fault
from .._model.document import PrintedCard
from .._model.fingerprint import Fingerprints
from .._model.frame import Frame, Shape
from .._model.old_hash import OldHashes
from .._model.paint import BLACK
from .._model.source import Source, display_path
from .._model.units import MM
from .._read.schema import FORMAT
from .result import UsageError

NAME = "manifest.json"
# How the cards' hashes are made. Manifests of deckforge 0.1.0 do not say.
HASHES, OLD_HASHES = "look-1", None
# Less than any face's bleed, and more than a cut strays.
_HASHED_MARGIN = 3 * MM
_MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_encode = json.JSONEncoder(ensure_ascii=False).encode


class FileEntry(NamedTuple):
    path: str
    sha256: str
    target: str
    paper: str | None


class Printed(NamedTuple):
    """The cards that a manifest lists."""

    game: str
    language: str
    # By hash.
    copies: Mapping[str, int]
    hashes: object


def card_hashes(cards: Sequence[PrintedCard], kind: object = HASHES) -> list[str]:
    fingerprints = OldHashes() if kind is OLD_HASHES else Fingerprints(_HASHED_MARGIN)

    @cache
    def of_cut(cut: Cut | None) -> str:
        return Fingerprints().of(Frame(0, 0, [Shape(cut.path, BLACK)]))[:12] if cut else ""

    return [
        fingerprints.of(card.front) + (fingerprints.of(card.back)[:16] if card.back else "") + of_cut(card.cut)
        for card in cards
    ]


def _listed(entries: Iterable[Mapping[str, Any]]) -> str:
    """An entry a line, so that two manifests compare well."""
    return "[" + ",".join([f"\n    {_encode(entry)}" for entry in entries]) + "\n  ]"


def card_list(cards: Sequence[PrintedCard]) -> str:
    """As JSON. It is most of a manifest's work, and need not wait for the files."""
    return _listed(_card_entries(cards, HASHES))


def manifest_bytes(typeset: Typeset, files: Iterable[FileEntry], listed_cards: str) -> bytes:
    parts = {
        "format": str(FORMAT),
        "game": _encode(as_stored(typeset.game)),
        "language": _encode(typeset.language),
        "hashes": _encode(HASHES),
        "files": _listed(
            file._replace(path=as_stored(file.path))._asdict() for file in sorted(files, key=lambda file: file.path)
        ),
        "cards": listed_cards,
    }
    return ("{" + ",".join(f'\n  "{key}": {value}' for key, value in parts.items()) + "\n}\n").encode(errors="replace")


def _card_entries(cards: Sequence[PrintedCard], kind: object) -> list[dict[str, Any]]:
    return [
        {"deck": card.deck, "id": card.id, "copies": card.copies, "hash": look}
        for card, look in zip(cards, card_hashes(cards, kind), strict=True)
    ]


def read_file_entries(path: Path) -> list[FileEntry]:
    """Nothing when there is no manifest to trust: then no file is known to be ours, and none is removed."""
    try:
        files = _read(path)["files"]
        return [FileEntry(on_disk(file["path"]), file["sha256"], file["target"], file["paper"]) for file in files]
    except (OSError, *_MISSHAPEN):
        return []


def is_book(file: FileEntry | Artifact) -> bool:
    return (file.target, file.paper) == (HOME, None)


def tells_of_changes(path: Path, cards: Sequence[PrintedCard], listed_cards: str, files: Iterable[FileEntry]) -> bool:
    """Whether these are other cards, or the files hold another rulebook, than the manifest at `path` lists."""

    def rulebooks(entries: Iterable[FileEntry]) -> list[str]:
        return sorted(entry.sha256 for entry in entries if is_book(entry))

    try:
        old = _read(path)
        kind = old.get("hashes")
        if old["cards"] != (json.loads(listed_cards) if kind == HASHES else _card_entries(cards, kind)):
            return True
    except (OSError, *_MISSHAPEN):
        return False
    return rulebooks(read_file_entries(path)) not in ([], rulebooks(files))


def read_printed(path: Path) -> Printed:
    path = path / NAME if path.is_dir() else path
    try:
        manifest = _read(path)
        copies: Counter[str] = Counter()
        for card in manifest["cards"]:
            copies[card["hash"]] += max(operator.index(card["copies"]), 0)
        return Printed(on_disk(manifest["game"]), str(manifest["language"]), copies, manifest.get("hashes"))
    except Fault as fault:
        raise UsageError(f"{display_path(path)}: {fault.message}; install a newer deckforge") from fault
    except OSError as error:
        raise UsageError(f"cannot read {display_path(path)}: {error.strerror}") from error
    except _MISSHAPEN as error:
        raise UsageError(f"{display_path(path)} is not a {NAME} that deckforge wrote") from error


def _read(path: Path) -> Any:
    # Reading a pipe or a device might never end.
    if path.exists() and not path.is_file():
        raise ValueError(path)
    manifest = json.loads(path.read_bytes())
    if manifest["format"] > FORMAT:
        message = f"this manifest has format {manifest['format']}, and this deckforge reads format {FORMAT}"
        raise Fault("newer-format", message, "install a newer deckforge, or build elsewhere", Source(path).start)
    return manifest


def as_stored(name: str) -> str:
    """In the C locale Python cannot decode a folder's name, but its bytes are still UTF-8."""
    return name.encode(errors="surrogateescape").decode(errors="replace")


def on_disk(name: str) -> str:
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return os.fsdecode(name.encode())
    return name
