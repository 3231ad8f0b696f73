"""The preview's server, with the jobs' routes. They need the secret; those that write need our own Origin too."""

import json
import pkgutil
import re
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus
from importlib import import_module
from pathlib import Path
from threading import Lock
from typing import Any

from .._build.result import UsageError
from .._edit.changes import Change
from .._model.diagnostic import Fault
from .._preview.guard import described
from .._preview.project import LiveProject
from .._preview.server import NOT_FOUND, TYPES, Handler, Reply, Server
from .._preview.serving import running
from .._preview.watch import Watcher
from . import jobs
from .history import History, Step
from .refusal import Conflict, Refusal
from .routes import Request, Routes
from .writable import MAX_FILE_BYTES

_PAGE = Path(__file__).parent / "page"
_PAGE_FILES = {
    f"/studio/{path.relative_to(_PAGE).as_posix()}": path for path in _PAGE.rglob("*") if path.suffix in TYPES
}
_ROUTE = re.compile(r"/studio/([a-z_]+)/([a-z_]+)")


@contextmanager
def serving(path: Path, port: int) -> Iterator[str]:
    """Gives the page's address, with its secret. The folder may be empty, or yet to be made."""
    watcher = Watcher(path)
    if not watcher.survey.games and path.exists() and not path.is_dir():
        raise UsageError(watcher.survey.trouble)
    secret = secrets.token_urlsafe(18)
    with running(watcher, port, partial(_Server, path=path, watcher=watcher, secret=secret)) as address:
        yield f"{address}?secret={secret}"


class _Server(Server):
    def __init__(self, port: int, project: LiveProject, path: Path, watcher: Watcher, secret: str) -> None:
        self.secret = secret
        self._path = path
        self._watcher = watcher
        self._writing = Lock()
        self._histories: dict[Path, History] = {}
        names = [module.name for module in pkgutil.iter_modules(jobs.__path__)]
        self.routes: dict[str, Routes] = {name: import_module(f"{jobs.__name__}.{name}").ROUTES for name in names}
        super().__init__(port, project, _Handler)

    def server_close(self) -> None:
        """A save that is under way is finished first."""
        with self._writing:
            super().server_close()

    def request(self, values: Mapping[str, Any], data: bytes) -> Request:
        games, name = self._watcher.survey.games, values.get("game")
        folder = next((game for game in games if game.resolve().name == name), None)
        # The first game must not take an edit that was meant for one that has gone.
        if folder is None and name and games:
            raise Refusal("this game is no longer there", "if its folder was moved or renamed, choose it again")
        folder = folder or next(iter(games), self._path)
        history = self._histories.setdefault(folder.resolve(), History(folder))
        return Request(values, data, self._path, folder, self.project, self.pictures, history)

    def write(self, job: str, name: str, request: Request) -> dict[str, Any]:
        history = request.history
        with self._writing:
            if job == "history":
                self._tell(history.undo() if name == "undo" else history.redo())
                return {"history": history.as_json(), "revision": self.project.revision}
            edited = self.routes[job].writers[name](request)
            self._tell(history.do(Step(edited.label, edited.changes, request.get("gesture", str, ""))))
            return {**edited.answer(), "history": history.as_json(), "revision": self.project.revision}

    def _tell(self, made: Sequence[Change]) -> None:
        """At once, and not when the system's event arrives."""
        if made:
            changed = self._watcher.own_changes([change.path for change in made])
            self.project.notice(self._watcher.survey, changed)


class _Handler(Handler):
    server: _Server

    def do_POST(self) -> None:
        # A body that is refused unread would be taken for the next request.
        self._is_unread = True
        self.do_GET()
        self.close_connection |= self._is_unread

    def answer(self, path: str, asked: Mapping[str, str]) -> Reply:
        if route := _ROUTE.fullmatch(path):
            try:
                return self._route(route[1], route[2], asked)
            except (Refusal, Fault) as refused:
                is_conflict = isinstance(refused, Conflict) or getattr(refused, "code", "") == "changed-file"
                span = refused.span if isinstance(refused, Fault) else None
                where = f"{span.source.path.name}: " if span and span.source.path.is_file() else ""
                message = refused.message if where[:-2] in refused.message else where + refused.message
                return _refused(HTTPStatus.CONFLICT, message, refused.hint, is_conflict)
            except Exception as error:
                hint = "set DECKFORGE_DEBUG=1 for details to report"
                return _refused(HTTPStatus.INTERNAL_SERVER_ERROR, described(error), hint)
        if self.command != "GET":
            return NOT_FOUND
        if file := _PAGE_FILES.get(path):
            return Reply(file.read_bytes(), TYPES[file.suffix])
        reply = super().answer(path, asked)
        return reply._replace(body=_with_studio(reply.body)) if path == "/" else reply

    def _route(self, job: str, name: str, asked: Mapping[str, str]) -> Reply:
        if not secrets.compare_digest(asked.get("secret", "").encode(errors="replace"), self.server.secret.encode()):
            hint = "open the whole address that deckforge studio printed when it last started"
            return _refused(HTTPStatus.FORBIDDEN, "this page may not change the game", hint)
        values, data = dict[str, Any](asked), b""
        if self.command == "POST":
            if self.headers.get("Origin", "").lower() != f"http://{self.headers['Host']}".lower():
                return _refused(HTTPStatus.FORBIDDEN, "the studio answers only its own page", "open its address")
            data = self._body()
            if self.headers.get_content_type() == "application/json":
                values, data = values | _object(data), b""
        request, routes = self.server.request(values, data), self.server.routes.get(job, Routes())
        found: object
        if (job, name) == ("history", "labels"):
            found = request.history.as_json()
        elif name in routes.readers:
            found = routes.readers[name](request)
        elif self.command == "POST" and (name in routes.writers or (job == "history" and name in ("undo", "redo"))):
            found = self.server.write(job, name, request)
        else:
            return NOT_FOUND
        return found if isinstance(found, Reply) else _json(found)

    def _body(self) -> bytes:
        length = self.headers.get("Content-Length", "")
        if not re.fullmatch("[0-9]{1,12}", length) or int(length) > MAX_FILE_BYTES:
            raise Refusal(f"this is larger than {MAX_FILE_BYTES // 1_000_000} MB", "make it smaller")
        data = self.rfile.read(int(length))
        if len(data) < int(length):
            raise Refusal("only part of this arrived", "try again")
        self._is_unread = False
        return data


def _object(data: bytes) -> dict[str, Any]:
    try:
        found = json.loads(data)
        # Half an emoji is valid in JSON, but can be written to no file.
        json.dumps(found, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise Refusal("the page sent what cannot be read as text", "type it again")
    return found


def _json(value: object, status: HTTPStatus = HTTPStatus.OK) -> Reply:
    return Reply(json.dumps(value, separators=(",", ":")).encode(), "application/json", status=status)


def _refused(status: HTTPStatus, message: str, hint: str, is_conflict: bool = False) -> Reply:
    return _json({"message": message, "hint": hint, "is_conflict": is_conflict}, status)


def _with_studio(page: bytes) -> bytes:
    """Every style sheet, and each job's script. Those import the rest."""
    sheets = sorted((name for name in _PAGE_FILES if name.endswith(".css")), key=lambda name: (name.count("/"), name))
    scripts = [
        "/studio/studio.js",
        *sorted(name for name in _PAGE_FILES if re.fullmatch(r"/studio/jobs/\w+\.js", name)),
    ]
    tags = [f'<link rel="stylesheet" href="{name}">\n' for name in sheets]
    tags += [f'<script type="module" src="{name}"></script>\n' for name in scripts]
    return page.replace(b"</head>", "".join(tags).encode() + b"</head>").replace(
        b"deckforge preview", b"deckforge studio"
    )
