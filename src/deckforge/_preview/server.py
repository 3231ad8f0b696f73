"""The HTTP side. No address is ever turned into a file's path: there is the page, and what was rendered."""

import os
import re
import socket
import sys
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, quote

from .._model.diagnostic import Fault
from .guard import described
from .part import encoded
from .pictures import Pictures, Request
from .project import Choice, LiveProject

HOST = "127.0.0.1"
# Any port, so that a forwarded one works. Another name would be a web site that has pointed its name at this machine.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE | re.ASCII)
_PICTURE = re.compile(r"/pictures/([0-9a-f]+)/([1-9]\d{0,4})/(\d{1,2}(?:\.\d{1,4})?)\.png", re.ASCII)
_PATIENCE_SECONDS = 25
_HERE = Path(__file__).parent
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_FONTS = ("FiraSans-Regular", "FiraSans-Bold", "FiraMono-Regular", "AlegreyaSans-Black")
_PAGE_FILES = {
    "/": _HERE / "page" / "index.html",
    **{f"/page/{path.name}": path for path in (_HERE / "page").iterdir() if path.suffix in TYPES},
    **{f"/fonts/{name}.ttf": _HERE.parent / "_fonts" / f"{name}.ttf" for name in _FONTS},
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
FOR_EVER = {"Cache-Control": "private, max-age=86400, immutable"}


class Reply(NamedTuple):
    body: bytes
    kind: str
    headers: Mapping[str, str] = {}
    status: HTTPStatus = HTTPStatus.OK


def refusal(status: HTTPStatus, reason: str) -> Reply:
    return Reply(reason.encode(errors="replace"), "text/plain; charset=utf-8", status=status)


def attachment(name: str, data: bytes, kind: str = "application/octet-stream") -> Reply:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
    return Reply(data, kind, {"Content-Disposition": disposition})


NOT_FOUND = refusal(HTTPStatus.NOT_FOUND, "The preview has no such thing.")


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this would take a port that another program is listening on.
    allow_reuse_address = os.name != "nt"

    def __init__(self, port: int, project: LiveProject, handler: "type[Handler] | None" = None) -> None:
        self.project = project
        self.pictures = Pictures(project.frame)
        self.connections: set[socket.socket] = set()
        super().__init__((HOST, port), handler or Handler)

    def server_close(self) -> None:
        """Also hangs up on pages that are waiting, so that they learn of it."""
        super().server_close()
        self.pictures.close()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def handle_error(self, request: object, client_address: object) -> None:
        """The page drops requests all the time, as it scrolls past pictures or changes game."""
        if (error := sys.exception()) and not isinstance(error, OSError):
            described(error)


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    # Otherwise a small body waits 40 ms behind its headers.
    disable_nagle_algorithm = True

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        try:
            super().handle()
        finally:
            self.server.connections.discard(self.connection)

    def do_GET(self) -> None:
        try:
            reply = self._reply()
        except Fault as fault:
            reply = refusal(HTTPStatus.CONFLICT, f"{fault.message}; {fault.hint}")
        except Exception as error:
            reply = refusal(HTTPStatus.INTERNAL_SERVER_ERROR, described(error))
        self.send_response(reply.status)
        sized = {"Content-Type": reply.kind, "Content-Length": str(len(reply.body))}
        for name, value in {**_HEADERS, **sized, **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _reply(self) -> Reply:
        path, _, query = self.path.partition("?")
        if not _OWN_HOST.fullmatch(self.headers.get("Host", "")):
            return refusal(HTTPStatus.FORBIDDEN, f"The preview answers only to {HOST} and localhost.")
        if path != "/" and self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
            return refusal(HTTPStatus.FORBIDDEN, "The preview answers only its own page.")
        return self.answer(path, dict(parse_qsl(query)))

    def answer(self, path: str, asked: Mapping[str, str]) -> Reply:
        choice = Choice(asked.get("game", ""), asked.get("language", ""), "source" in asked)
        if file := _PAGE_FILES.get(path):
            return Reply(file.read_bytes(), TYPES[file.suffix], FOR_EVER if file.suffix == ".ttf" else {})
        if match := _PICTURE.fullmatch(path):
            return self._picture(Request(match[1], int(match[2]), float(match[3])))
        if path == "/state":
            held = {name.removeprefix("has-"): stamp for name, stamp in asked.items() if name.startswith("has-")}
            pause = int(asked["pause"]) / 1000 if re.fullmatch("[0-9]{1,4}", asked.get("pause", "")) else 0
            parts = self.server.project.state(choice, held, _PATIENCE_SECONDS, pause)
            return Reply(encoded(parts, held.values()), "application/json")
        if path == "/download":
            return self._download(choice, asked.get("name", ""))
        return NOT_FOUND

    def _picture(self, request: Request) -> Reply:
        picture = self.server.pictures.get(request)
        if picture is None:
            return NOT_FOUND
        return Reply(picture.png, "image/png", FOR_EVER if picture.request == request else {})

    def _download(self, choice: Choice, name: str) -> Reply:
        file = self.server.project.file(choice, name)
        if file is None:
            return refusal(HTTPStatus.NOT_FOUND, "The game has changed, and no longer makes this file.")
        return attachment(name, file.render(), "application/pdf")
