"""One file of a translation, kept open from key to key: joining a long deck to its source takes too long for each."""

from collections.abc import Sequence
from pathlib import Path
from weakref import WeakKeyDictionary

from .._edit.changes import Change
from .._project.translation.units import Unit
from .._translate.games import OpenGame
from .._translate.workspace import Workspace
from .history import History
from .refusal import Conflict, Refusal
from .routes import Request
from .texts import units_of, version_of


class OpenTranslation:
    """Only a route that writes may use one, since those run one at a time."""

    def __init__(self, request: Request, game: OpenGame, work: Workspace, revision: int) -> None:
        """`revision` is the project's from before `game` was read."""
        self.game, self.work = game, work
        self._about = _about(request)
        self.revision = revision
        # Resolved, as the project tells of them.
        self.written: set[Path] = set()
        self._units = {unit.key: unit for unit in units_of(work)}
        # Of the texts that were typed since the units were read.
        self._versions: dict[str, str] = {}

    @staticmethod
    def take(request: Request) -> "OpenTranslation | None":
        """The one that was kept, if nothing else has changed since. It stays kept only if the save succeeds."""
        kept = _KEPT.pop(request.history, None)
        if kept is None or kept._about != _about(request):
            return None
        # The system may tell of a quick key's save as if it were news, so those files go by their bytes.
        if not request.live.changed_since(kept.revision) <= kept.written:
            return None
        # One text can change how its neighbours are judged, so only a new reading may refuse the page's version.
        key = request.get("key", str)
        is_seen = key in kept._units and kept.version(key) == request.get("version", str)
        return kept if is_seen and kept.work.is_current() else None

    def unit(self, key: str) -> Unit:
        if key not in self._units:
            raise Refusal("the source no longer has this text", "copy what you typed if you need it, and discard it")
        return self._units[key]

    def version(self, key: str) -> str:
        return self._versions.get(key) or version_of(self.unit(key))

    def unit_as_seen(self, request: Request) -> Unit:
        if self.version(key := request.get("key", str)) != request.get("version", str):
            raise Conflict("this translation")
        return self.unit(key)

    def keep(self, request: Request, made: Sequence[Change]) -> None:
        self.written |= {change.path.resolve() for change in made}
        _KEPT[request.history] = self

    def keep_after(self, request: Request, made: Sequence[Change], version: str) -> None:
        """Once the request's text is saved."""
        if self.work.carry_on(made):
            self._versions[request.get("key", str)] = version
            self.keep(request, made)


_KEPT = WeakKeyDictionary[History, OpenTranslation]()


def file_of(request: Request) -> str:
    return request.get("key", str).partition("/")[0]


def _about(request: Request) -> tuple[str, str]:
    return request.get("language", str), file_of(request)
