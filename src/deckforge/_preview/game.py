"""One game while its files are being edited."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any

from .._build.games import GameRun
from .._layout.art import Art
from .._model.diagnostic import Report
from .._project.design import load_design
from .._project.edition import all_languages
from .._project.game import Game, load_game
from .._project.rules import RULES
from .._project.translation.record import RECORD_NAME
from .guard import guarded


class LiveGame:
    """Only its art outlasts a save. All else is quick to read again, and so cannot go stale."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._resolved = folder.resolve()
        self.name = self.title = self._resolved.name
        # The source first. While game.yaml cannot be read, these and the title stay as they were.
        self.languages: list[str] = []
        self._art: Art | None = None
        self._read()

    def notice(self, changed: Collection[Path]) -> None:
        if any(path.is_symlink() for path in changed):
            self._art = None
        elif self._art:
            self._art.refresh(changed)
        news = [path for path in changed if not (path in self._texts and path.is_file())]
        if any(path.is_relative_to(self._resolved) or path in self._sources for path in news):
            self._read()

    def open(self, report: Report) -> GameRun | None:
        report.extend(self._report)
        if self._game is None:
            return None
        self._art = self._art or Art(self._game)
        return GameRun(self._game, Report(), self._art)

    def as_json(self) -> dict[str, Any]:
        return {"name": self.name, "title": self.title, "languages": self.languages}

    def _read(self) -> None:
        self._report = Report()
        self._game: Game | None = None
        # game.yaml may be a link to a file elsewhere in the project.
        self._sources = {(self.folder / name).resolve() for name in ("game.yaml", "game.yml")}
        # What these hold says nothing of the game or its languages, as a spreadsheet's columns may.
        self._texts: set[Path] = set()
        with guarded(self._report, self.folder):
            self._game = load_game(self.folder, self._report)
            if self._game:
                self.title = self._game.title
                self.languages = all_languages(self._game, load_design(self._game, Report()), Report())
                folders = [self._resolved / language for language in self.languages]
                names = [*(f"{name}.yaml" for name in self._game.decks), f"{RULES}.md", RECORD_NAME]
                self._texts = set(filter(os.path.isfile, (folder / name for folder in folders for name in names)))
