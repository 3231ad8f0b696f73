"""Writes schemas into .schemas/, in each game's folder, and in the project's if it has files of its own."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from .._build.paths import game_folders
from .._edit.changes import Change, apply, editing
from .._model.diagnostic import Fault, Report
from .._model.source import Source, display_path
from .._project.design import load_design
from .._project.folders import NoGameError, find_games, project_of
from .._project.game import load_game
from .._read.files import inside
from .game_schemas import game_schemas, shared_schemas
from .lenient import Schema
from .links import FOLDER, game_files, linked, schema_path, shared_files

# A checksum of the rest. A file without it, or changed since, is somebody's work.
_SEAL = "x-deckforge-sha256"
_NOTICE = 'Written by "deckforge schema". Run that again when a layout\'s fields change, or deckforge is upgraded.'


@dataclass
class Written:
    # Each folder of schemas, and how many of its files changed.
    folders: dict[Path, int] = field(default_factory=dict)
    linked: list[Path] = field(default_factory=list)
    unlinked: list[Path] = field(default_factory=list)


def write_schemas(paths: Sequence[Path], link: bool, report: Report, with_projects: bool = True) -> Written:
    """A game with faults gets the schemas that can be made: they help to mend it."""
    folders = game_folders(paths or [Path()])
    writer = _Writer(link, report)
    for folder in folders:
        errors = report.errors
        if game := load_game(folder, report):
            schemas = game_schemas(game, load_design(game, report))
            writer.write(folder, schemas, game_files(game), is_complete=report.errors == errors)
    projects = dict.fromkeys(map(project_of, folders)) if with_projects else {}
    own_projects = {folder.resolve() for folder in folders}
    for project in (project for project in projects if project not in own_projects):
        games = [game for folder in _games_in(project) if (game := load_game(folder, Report()))]
        if files := shared_files(project, games):
            writer.write(project, shared_schemas(), files, is_complete=False)
    return writer.written


def _games_in(project: Path) -> list[Path]:
    with suppress(NoGameError):
        return find_games(project / "content")
    return []


class _Writer:
    def __init__(self, link: bool, report: Report) -> None:
        self._link = link
        self._report = report
        self.written = Written()

    def write(self, home: Path, schemas: Mapping[str, Schema], files: Mapping[Path, str], is_complete: bool) -> None:
        """`is_complete` says that any other schema of ours in the folder is for a deck that has gone."""
        with self._report.catching(Source(home / FOLDER).start), editing(home):
            inside(home / FOLDER, project_of(home))
            new = {}
            for name, schema in schemas.items():
                with self._report.catching(Source(path := schema_path(home, name)).start):
                    new[path] = Change(path, _replaceable(path, home), _sealed(schema))
            # Removals go first: where case is ignored, a deck Words may have become words.
            outdated = [path for path in (home / FOLDER).glob("*/*.json") if is_complete and path not in new]
            removed = apply([Change(path, data, None) for path in outdated if (data := _if_ours(path))], home)
            # A file that was removed under another spelling is gone under this one too.
            changes = [change if path.exists() else change._replace(before=None) for path, change in new.items()]
            self.written.folders[home / FOLDER] = len(removed) + len(apply(changes, home))
            links = {file: path for file, name in files.items() if (path := schema_path(home, name)) in new}
            self._write_links(links, home)

    def _write_links(self, schemas: Mapping[Path, Path], home: Path) -> None:
        changes = []
        for path, schema in schemas.items():
            with self._report.catching(Source(path).start):
                if change := linked(path, schema):
                    changes.append(change)
        if self._link:
            self.written.linked += [change.path for change in apply(changes, home)]
        else:
            self.written.unlinked += [change.path for change in changes]


def _replaceable(path: Path, home: Path) -> bytes | None:
    """What is there, if anything."""
    inside(path.parent, project_of(home))
    if (data := _if_ours(path)) is None and (path.exists() or path.is_symlink()):
        message = f"cannot write {display_path(path)}: deckforge did not write what is there, or it has been changed"
        raise Fault("cannot-write", message, "move it away or remove it, and run this again")
    return data


def _checksum(content: Schema) -> str:
    """The same whatever git or a formatter does to spaces and line ends."""
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _sealed(schema: Schema) -> bytes:
    content = {"$comment": _NOTICE, **schema}
    # On one line: it is for programs, and would otherwise bury a maker's own changes in a commit.
    return (json.dumps({**content, _SEAL: _checksum(content)}, separators=(",", ":")) + "\n").encode()


def _if_ours(path: Path) -> bytes | None:
    with suppress(OSError, ValueError, RecursionError):
        if path.is_file() and not path.is_symlink():
            content = json.loads(data := path.read_bytes())
            if isinstance(content, dict) and content.pop(_SEAL, None) == _checksum(content):
                return data
    return None
