"""Finds the file that holds a deck's cards in the language on screen."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from threading import Lock

from ..._edit.changes import content
from ..._edit.text_file import TextFile
from ..._model.diagnostic import Fault, Report, quote
from ..._project.fields import Field
from ..._project.folders import YAML_SUFFIXES
from ..._project.language_folder import LanguageFolder
from ..._project.layout_file import load_layout
from ..._read.excerpt import LONG_DECK, excerpt_of
from ..picture_names import affixes_of
from ..refusal import Refusal
from ..routes import Request, stamp
from .sheet import Cells, Sheet, field_as_json
from .table_sheet import TableSheet
from .yaml_sheet import YamlSheet

# Typing reads the file as it was before the word, again and again.
_MOST_KEPT = 3
_kept: dict[tuple[Path, str], Sheet] = {}
_keeping = Lock()


class OpenDeck:
    def __init__(self, request: Request, name: str) -> None:
        game = request.game
        if name not in game.decks:
            raise Refusal(f"there is no deck {quote(name)} any more", "choose another")
        self.spec = spec = game.decks[name]
        report = Report()
        layout = load_layout(game, spec.layout, report) if spec.layout else None
        if layout is None:
            raise Refusal(f"the design of the deck {quote(name)} has errors", "mend those listed below, or undo")
        self.layout = layout
        self.fields: Mapping[str, Field] = layout.fields
        # A translation holds only words, in step with the source's cards; a rewritten deck has cards of its own.
        self.language = request.language if spec.translation == "rewrite" else game.language
        folder = LanguageFolder(game, self.language, report)
        self.path = folder.deck_file(spec) or folder.path / f"{name}.yaml"
        self.data = content(self.path)

    @cached_property
    def affixes(self) -> dict[str, tuple[str, str]]:
        """By the name of a field that is one picture."""
        pictures = (name for name, field in self.fields.items() if field.type == "image" and not field.length)
        return {name: affixes_of(name, self.layout) for name in pictures}

    def version(self, data: bytes | None) -> str:
        """Differs whenever the table would."""
        spec = self.spec
        shape = [[*map(field_as_json, self.fields.values())], str(self.path), spec.name, spec.columns, spec.sheet]
        return stamp(json.dumps([*shape, spec.encoding, self.affixes]).encode()) + stamp(data)

    @cached_property
    def sheet(self) -> Sheet:
        return self.sheet_of(self.data)

    def sheet_of(self, data: bytes | None) -> Sheet:
        """Of these bytes, unless it is a workbook."""
        key = self.path.absolute(), self.version(data)
        with _keeping:
            if (sheet := _kept.pop(key, None)) is None:
                sheet = self._read(data)
            _kept[key] = sheet
            if len(_kept) > _MOST_KEPT:
                del _kept[next(iter(_kept))]
        return sheet

    def with_cells(self, sheet: Sheet, index: int, cells: Cells) -> bytes | None:
        """The sheet's file, with these cells of one card set."""
        if LONG_DECK < len(sheet) > index and _can_be_excerpted(sheet):
            excerpt = excerpt_of(sheet.data, sheet.spans, index)
            with suppress(Fault, Refusal):
                alone = self._read(excerpt.data)
                is_alike = len(alone) == 1 and (alone.columns, alone.row(0)) == (sheet.columns, sheet.row(index))
                # An anchor would pass the edit on to other cards.
                is_safe = is_alike and not (isinstance(sheet, YamlSheet) and b"&" in excerpt.data)
                if is_safe and (whole := excerpt.whole(alone.filled({0: cells}).after or b"")):
                    return whole
        return sheet.filled({index: cells}).after

    def _read(self, data: bytes | None) -> Sheet:
        if self.path.suffix.lower() in YAML_SUFFIXES:
            return YamlSheet(TextFile(self.path, data), self.fields)
        return TableSheet(self.path, data or b"", self.spec, self.fields, self.language)


def _can_be_excerpted(sheet: Sheet) -> bool:
    """Only the whole file tells its code page, and whether a TSV file's cells have quotes."""
    is_utf_8 = not sheet.code_page and b"\0" not in sheet.data
    return is_utf_8 and not (isinstance(sheet, TableSheet) and b"\t" in sheet.data)
