"""Writes translation.lock."""

from collections.abc import Mapping
from typing import Any

from .._edit.yaml_writer import Writer
from .._project.translation.record import Recorded, Words
from .._read.schema import FORMAT

_HEADING = (
    "The source text that each part of this translation was made from, so that deckforge can tell what is outdated."
    " The deckforge translate commands write this file. Keep it with the translation."
)
_WRITER = Writer(folds=False)


def trimmed(words: Words) -> Words:
    """Plain text, without the line feed that ends a YAML block."""
    if isinstance(words, str):
        return str(words).rstrip("\n")
    return {str(form): str(text).rstrip("\n") for form, text in words.items()}


class RecordText:
    """Remembers how it wrote each entry, since a key that is typed changes one of thousands."""

    def __init__(self) -> None:
        self._entries: dict[str, tuple[Recorded, str]] = {}
        self.last = ""

    def of(self, record: Mapping[str, Recorded]) -> str:
        """Sorted by key, so that reordering the source changes nothing here."""
        for key, recorded in record.items():
            if key not in self._entries or self._entries[key][0] is not recorded:
                self._entries[key] = recorded, _WRITER.block({key: _entry(recorded)}, 2)
        entries = "".join(self._entries[key][1] for key in sorted(record))
        self.last = _WRITER.document({"format": FORMAT}, _HEADING) + f"entries:{entries or ' {}'}\n"
        return self.last


def _entry(recorded: Recorded) -> dict[str, Any]:
    entry: dict[str, Any] = {"source": trimmed(recorded.source)}
    for name in "identical", "dropped", "typed":
        entry[name] = sorted(set(getattr(recorded, name)))
    entry |= {name: trimmed(getattr(recorded, name) or "") for name in ("fuzzy", "comment", "checked")}
    entry["earlier"] = list(map(trimmed, recorded.earlier))
    return {name: value for name, value in entry.items() if value or name == "source"}
