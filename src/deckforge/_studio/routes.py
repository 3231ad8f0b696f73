"""What a job's functions are given, and what they give back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from .._edit.changes import Change, content
from .._edit.text_file import TextFile
from .._edit.yaml_patch import YamlPatch
from .._model.diagnostic import Report
from .._model.source import Span, display_path
from .._preview.edition import LiveEdition
from .._preview.pictures import Pictures
from .._preview.project import Choice, LiveProject
from .._project.design import load_design
from .._project.edition import all_languages
from .._project.folders import YAML_SUFFIXES, find_file, language_path
from .._project.game import Game, load_game
from .._project.language_folder import find_languages
from .._read.files import inside
from .history import History
from .refusal import Refusal

T = TypeVar("T")


@dataclass
class Request:
    # The page's JSON, or the address's query. The page adds `game` and `language` to each.
    values: Mapping[str, Any]
    # A dropped file's bytes.
    data: bytes
    # What the studio was opened on.
    path: Path
    # The game's, or `path` while there is no game.
    folder: Path
    live: LiveProject
    pictures: Pictures
    history: History

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self.values.get(name)
        value = default if value is None else value
        if not isinstance(value, kind):
            raise Refusal(f'the page sent no usable "{name}"', "reload the page")
        return value

    @cached_property
    def game(self) -> Game:
        """As its file stands now."""
        if game := load_game(self.folder, Report()):
            return game
        raise Refusal("game.yaml cannot be read", "mend the errors that are listed below, or undo the last change")

    @cached_property
    def language(self) -> str:
        wanted = self.get("language", str, "")
        known = find_languages(game := self.game, Report())
        if wanted and wanted not in known:
            known = all_languages(game, load_design(game, Report()), Report())
        return wanted if wanted in known else game.language

    def file(self, path: Path, code_page: str | None = None) -> TextFile:
        """A text file of the project, to edit. It need not exist yet."""
        return TextFile(path, content(inside(path, self.game.project)), code_page)

    def game_patch(self) -> YamlPatch:
        return YamlPatch(self.file(self.game.span.source.path))

    def in_folder(self, language: str, stem: str, suffixes: Sequence[str] = YAML_SUFFIXES) -> Path:
        """One of a language's files, or where it would be made."""
        folder = language_path(self.game.folder, language)
        return find_file(folder, stem, suffixes, self.game.project) or folder / (stem + suffixes[0])

    @contextmanager
    def edition(self, with_pages: bool = True, language: str = "") -> Iterator[LiveEdition]:
        """Laid out as the files stand now. Lay out, shape or read art only in here: one thread at a time may."""
        choice = Choice(self.folder.resolve().name, language or self.get("language", str, ""))
        with self.live.edition(choice, with_pages) as edition:
            if edition is None:
                raise Refusal("there is no game here", "start one")
            yield edition


class Edited(NamedTuple):
    """A route that writes gives this, and writes nothing itself."""

    # Follows "Undo": "adding a card".
    label: str
    changes: Sequence[Change]
    # For the page. It is called once the changes are made.
    answer: Callable[[], Mapping[str, Any]] = dict


Reader = TypeVar("Reader", bound=Callable[[Request], object])
Writer = TypeVar("Writer", bound=Callable[[Request], Edited])


@dataclass
class Routes:
    readers: dict[str, Callable[[Request], object]] = field(default_factory=dict)
    writers: dict[str, Callable[[Request], Edited]] = field(default_factory=dict)

    def reads(self, function: Reader) -> Reader:
        """It gives what JSON can hold, or a Reply of the preview's server."""
        self.readers[function.__name__] = function
        return function

    def writes(self, function: Writer) -> Writer:
        self.writers[function.__name__] = function
        return function


def stamp(data: bytes | None) -> str:
    """Names what the page has seen of a file, so that an edit can say what it was made to."""
    return "" if data is None else sha256(data).hexdigest()[:16]


def place(span: Span | None) -> dict[str, Any] | None:
    """As a fault gives its position."""
    if span is None:
        return None
    line, column = span.source.position(span.start)
    return {
        "file": display_path(span.source.path),
        "line": line,
        "column": column,
        "start": span.start,
        "end": span.end,
    }


def extent(span: Span) -> tuple[str, tuple[int, int], tuple[int, int]]:
    """A file, and the first and last line and column, as a fault gives them."""
    return display_path(span.source.path), span.source.position(span.start), span.source.position(span.end)
