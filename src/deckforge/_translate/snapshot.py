"""A language's files as they were before a command read them."""

from contextlib import suppress
from pathlib import Path

from .._edit.changes import Change, changed_meanwhile, content
from .._edit.text_file import TextFile
from .._model.diagnostic import Fault, faults_at
from .._model.source import Source
from .._project.folders import language_path, list_inside
from .._project.game import DeckSpec, Game
from .._project.language_folder import DECK_SUFFIXES
from .._project.translation.record import RECORD_NAME
from .._read.code_pages import code_page_of
from .._read.files import inside

_SUFFIXES = (*DECK_SUFFIXES, ".md", Path(RECORD_NAME).suffix)


class Snapshot:
    """Changes are made to these bytes, so a file that is saved at any time after this is refused, not overwritten."""

    def __init__(self, game: Game, language: str) -> None:
        self._game = game
        self._language = language
        self._project = game.project
        self._contents: dict[Path, bytes | None] = {}
        for path in list_inside(language_path(game.folder, language), game.project):
            # What cannot be read has its error when the command comes to read it.
            with suppress(Fault):
                if path.suffix.lower() in _SUFFIXES:
                    self._contents[path] = content(inside(path, game.project))

    def is_current(self) -> bool:
        return Snapshot(self._game, self._language)._contents == self._contents

    def has(self, path: Path) -> bool:
        return path in self._contents

    def note(self, made: Change) -> None:
        """For a change that the command itself has made."""
        self._contents[made.path] = made.after

    def content(self, path: Path) -> bytes | None:
        """Ask once the file has been read: positions from that reading are then sure to hold in these bytes."""
        with faults_at(Source(path).start):
            found = content(inside(path, self._project))
        if (data := self._contents.get(path)) != found:
            raise changed_meanwhile(path)
        return data

    def file(self, path: Path, table_of: DeckSpec | None = None) -> TextFile:
        data = self.content(path)
        if table_of is None:
            return TextFile(path, data)
        return TextFile(path, data, table_of.encoding or code_page_of(self._language, data or b""))
