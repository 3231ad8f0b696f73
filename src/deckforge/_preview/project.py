"""Keeps up with the files, and answers the page.

Work is done only when a page asks, one step at a time, and each step is an answer. So the page has its cards on screen
before it asks again and the rulebook is begun, and an edition that nobody looks at costs nothing.
"""

import gc
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Condition, Lock
from typing import NamedTuple, get_args

from .._model.artifact import Artifact
from .._model.frame import Frame
from .._project.language import is_rtl
from .edition import LiveEdition, Overtaken, Step
from .game import LiveGame
from .part import Part, differs, part
from .survey import Survey

_MOST_EDITIONS = 6
_PAUSE_SECONDS = 3
# A pause for typing is at least so many times as long as reading the files, up to so many seconds.
_PAUSE_FOR_READING, _LONGEST_TYPING_PAUSE = 3, 3


class Choice(NamedTuple):
    game: str = ""
    language: str = ""
    with_source: bool = False


class LiveProject:
    def __init__(self, survey: Survey) -> None:
        # Guards the next four, which the watcher writes.
        self._news = Condition()
        self._survey = survey
        self._changed: set[Path] = set()
        self._revision = 0
        self._changed_at: dict[Path, int] = {}
        # Guards the rest.
        self._work = Lock()
        # Held by one that will not wait for a step to end, until it has `_work`. Others pass through it first.
        self._haste = Lock()
        self._caught_up_to = -1
        self._games: dict[Path, LiveGame] = {}
        # The one looked at last comes last.
        self._editions: dict[tuple[Path, str], LiveEdition] = {}
        self._has_garbage = False
        self._said_checking: Part | None = None

    @property
    def revision(self) -> int:
        """Counts the times that files have changed."""
        return self._revision

    def changed_since(self, revision: int) -> set[Path]:
        with self._news:
            return {path for path, at in self._changed_at.items() if at > revision}

    def notice(self, survey: Survey, changed: Collection[Path]) -> None:
        with self._news:
            self._survey = survey
            self._changed.update(changed)
            self._revision += 1
            self._changed_at |= dict.fromkeys(changed, self._revision)
            self._news.notify_all()

    def state(self, choice: Choice, held: Mapping[str, str], patience: float, pause: float = 0) -> dict[str, Part]:
        """Waits until some part differs from those that the page holds, or for `patience` seconds of quiet.

        No step is begun for `pause` seconds, unless a file changes: somebody is typing, and the next key comes first.
        The longer a key would have to wait for the step, the longer the pause.
        """
        while True:
            with self._in_turn():
                parts, editions = self._look_at(choice)
                if differs(parts, held) and not self._is_still_busy(parts, held, editions):
                    is_checking = any(edition.next_step == "check" for edition in editions)
                    self._said_checking = parts["progress"] if is_checking else None
                    return parts
                is_pausing = pause > 0 and not any(edition.next_step == "cards" for edition in editions)
                if not is_pausing and self._step(editions):
                    continue
                revision = self._caught_up_to
            if is_pausing:
                reading = sum(edition.reading_seconds for edition in editions)
                self._wait(revision, max(pause, min(_PAUSE_FOR_READING * reading, _LONGEST_TYPING_PAUSE)))
                pause = 0
                continue
            if not self._wait(revision, min(patience, _PAUSE_SECONDS)):
                self._collect_garbage()
                if not self._wait(revision, patience - _PAUSE_SECONDS):
                    return parts

    def file(self, choice: Choice, name: str) -> Artifact | None:
        """As the files stand now, even if the page is behind."""
        with self.edition(choice._replace(with_source=False)) as edition:
            return next((file for file in edition.files if file.path == name), None) if edition else None

    @contextmanager
    def edition(self, choice: Choice, with_pages: bool = True) -> Iterator[LiveEdition | None]:
        """Laid out as the files stand now. No other layout is done until it is handed back."""
        enough = (None,) if with_pages else (None, "pages")
        while True:
            with self._in_turn():
                editions = self._look_at(choice)[1][:1]
                if not editions or editions[0].next_step in enough:
                    yield editions[0] if editions else None
                    return
                self._step(editions)

    @contextmanager
    def edition_at_once(self, choice: Choice) -> Iterator[LiveEdition | None]:
        """Only its context is sure to be as the files stand. Cards that are being laid out are begun again after."""
        with self._haste:
            self._work.acquire()
        try:
            yield next(iter(self._look_at(choice)[1]), None)
        finally:
            self._work.release()

    def _in_turn(self) -> Lock:
        with self._haste:
            return self._work

    def working(self) -> Lock:
        """Held while text is shaped or art is read, which one thread at a time may do."""
        return self._work

    def frame(self, look: str) -> Frame | None:
        return next(filter(None, (edition.frames.get(look) for edition in list(self._editions.values()))), None)

    def _is_still_busy(
        self, parts: Mapping[str, Part], held: Mapping[str, str], editions: Collection[LiveEdition]
    ) -> bool:
        """A page that waits for the last key's check need not hear that the next key's card is begun."""
        said = self._said_checking
        is_begun = any(edition.next_step == "cards" for edition in editions)
        return is_begun and said is not None and not differs({**parts, "progress": said}, held)

    def _look_at(self, choice: Choice) -> tuple[dict[str, Part], list[LiveEdition]]:
        """What was chosen, or the nearest thing to it. The page keeps its choice, in case a folder comes back."""
        self._catch_up()
        games = list(self._games.values())
        parts = {"shelf": part({"games": [game.as_json() for game in games], "trouble": self._survey.trouble})}
        if not games:
            return parts, []
        game = next((game for game in games if game.name == choice.game), games[0])
        source = next(iter(game.languages), "")
        language = choice.language if choice.language in game.languages else source
        editions = [self._edition(game, language)]
        parts |= editions[0].parts
        if choice.with_source and language != source:
            editions.append(self._edition(game, source))
            parts |= {f"source-{name}": one for name, one in editions[1].parts.items() if name in ("cards", "pages")}
        steps = {edition.next_step for edition in editions}
        waiting_for = next((step for step in get_args(Step) if step in steps), None)
        # With the revision, the page hears of a save even if it is already waiting for the same step.
        progress = {"waiting_for": waiting_for, "revision": self._caught_up_to}
        about = {"game": game.name, "language": language, "source": source, "rtl": is_rtl(language)}
        return parts | {"progress": part(progress), "about": part(about)}, editions

    def _edition(self, game: LiveGame, language: str) -> LiveEdition:
        key = game.folder, language
        edition = self._editions.get(key) or LiveEdition(game, language)
        others = [entry for entry in self._editions.items() if entry[0] != key]
        self._editions = dict([*others[1 - _MOST_EDITIONS :], (key, edition)])
        return edition

    def _catch_up(self) -> None:
        with self._news:
            if self._caught_up_to == self._revision:
                return
            self._caught_up_to, folders = self._revision, self._survey.games
            changed, self._changed = self._changed, set()
        self._editions = {key: edition for key, edition in self._editions.items() if key[0] in folders}
        known = {folder: game for folder, game in self._games.items() if folder in folders}
        for game in known.values():
            game.notice(changed)
        self._games = {folder: known.get(folder) or LiveGame(folder) for folder in folders}
        for edition in self._editions.values():
            edition.notice(changed)

    def _step(self, editions: Collection[LiveEdition]) -> bool:
        """False when there is nothing to do."""
        for step in get_args(Step):
            if due := [edition for edition in editions if edition.next_step == step]:
                self._has_garbage = True
                with suppress(Overtaken):
                    for edition in due:
                        edition.step(lambda: self._revision != self._caught_up_to or self._haste.locked())
                return True
        return False

    def _wait(self, revision: int, seconds: float) -> bool:
        with self._news:
            return self._news.wait_for(lambda: self._revision != revision, max(seconds, 0))

    def _collect_garbage(self) -> None:
        """The command line makes collections rare, which suits a build. Here they are done in the pauses."""
        if self._has_garbage:
            self._has_garbage = False
            gc.collect()
