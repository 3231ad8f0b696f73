"""Reads each picture once, for all of a game's languages."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

from ..._model.diagnostic import Fault, Report
from ..._model.frame import Frame, Picture
from ..._model.geometry import Rect
from ..._model.paint import Color, Recolor
from ..._model.source import Source, display_path
from ..._project.game import Game
from ..._project.theme import Theme
from ..._read.files import read_bytes
from ..._read.limits import MAX_TEXT_BYTES
from ..._text.library import FontLibrary
from .artwork import Artwork, drawn_to_size
from .find import Finder, Found

K = TypeVar("K")
T = TypeVar("T")

# An SVG is read again for each colour that it is given.
_MOST_BYTES_RECOLORED = 1_500_000
_MOST_RECOLORINGS = 500
# More would hold more of the largest pictures in memory at once.
_READING_THREADS = 2
# Any but the line ends that Inkscape and Figma write in text and in embedded pictures.
_ESCAPED_LETTER = rb"&#(?!10;|13;|x0?[ad9];)"
_OF_AN_EDITION = rb"""\0|[<:](?:text|flowroot)\b|systemlanguage|image/svg|href\s*=\s*["'](?!#|data:)"""


class _Svg(NamedTuple):
    """A picture that takes no colour from outside is the same wherever it is used, and so is embedded once."""

    size: int
    uses_color: bool
    uses_theme: bool
    # Its fonts, its language, or other files, which a preview must read again.
    uses_edition: bool


# A file, the part of it, and the colour and the theme that it takes.
_Key: TypeAlias = tuple[Path, str | None, object, object]


class ReadPicture(NamedTuple):
    """As one core hands it to another."""

    key: _Key
    artwork: Artwork
    # None for a bitmap.
    svg: _Svg | None


@dataclass
class _Shelf:
    read: dict[_Key, Artwork | Fault] = field(default_factory=dict)
    bytes_read: Counter[tuple[Path, str | None]] = field(default_factory=Counter)


class Art:
    """What all of a game's editions share."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.finder = Finder(game)
        self.scans: dict[Path, _Svg | Fault] = {}
        self.shelf = _Shelf()

    def refresh(self, changed: Collection[Path]) -> None:
        """For a preview, after an edit: forgets the files at these resolved paths, and where every name led."""
        self.finder = Finder(self.game)
        read = self.shelf.read
        stale = {path for path in {key[0] for key in read} | self.scans.keys() if path.resolve() in changed}
        # A fault is looked for again: the file may only have been locked.
        self.scans = {path: svg for path, svg in self.scans.items() if path not in stale and not isinstance(svg, Fault)}
        self.shelf = _Shelf(
            {key: art for key, art in read.items() if key[0] not in stale and not isinstance(art, Fault)}
        )


class EditionArt:
    """The pictures as one language has them."""

    def __init__(self, art: Art, language: str, fonts: FontLibrary, report: Report) -> None:
        self._art = art
        self._language = language
        self._fonts = fonts
        self._report = report
        self._shelf = _Shelf()
        self._found: dict[tuple[str, Path | None, str], Found | Fault] = {}
        self._recolored: dict[tuple[Frame, Recolor], Artwork | Fault] = {}
        self._recolorings: Counter[Frame] = Counter()
        self._warned: set[Frame] = set()
        # Grows whenever a picture comes nearer to its limit of colours.
        self.colorings = 0
        # While it is a list, each picture that is read is added.
        self.newly_read: list[ReadPicture] | None = None

    def anew(self, fonts: FontLibrary, report: Report) -> "EditionArt":
        """With no memory of what has been warned of."""
        return EditionArt(self._art, self._language, fonts, report)

    def load(
        self,
        name: str,
        theme: Theme,
        color: Color,
        beside: Path | None = None,
        what: str = "picture",
        recolor: Recolor = (),
    ) -> Artwork:
        """An SVG takes currentColor from `color` and var(--name) from the theme."""
        found = self._file(name, beside, what)
        artwork = self._read(found, theme, color)
        if artwork.warnings and artwork.frame not in self._warned:
            self._warned.add(artwork.frame)
            for fault in artwork.warnings:
                self._report.warning(fault.code, fault.message, fault.span or Source(found.path).start, fault.hint)
        if not recolor:
            return artwork
        from .recolor import recolored

        changes = tuple((old, new or color) for old, new in recolor)
        if (artwork.frame, changes) not in self._recolored:
            self.colorings += artwork.frame in self._recolorings
            self._recolorings[artwork.frame] += 1
            if self._recolorings[artwork.frame] > _MOST_RECOLORINGS:
                raise _too_many_colors(found.path)
        result = _remembered(self._recolored, (artwork.frame, changes), lambda: recolored(artwork, changes, found.path))
        return result._replace(takes_color=artwork.takes_color or any(new is None for _, new in recolor))

    def read_ahead(self, names: Iterable[str]) -> None:
        """Checks these bitmaps side by side. A fault waits until its picture is loaded."""
        shelf, paths = self._art.shelf.read, set()
        for name in names:
            with suppress(Fault):
                paths.add(self._file(name, None, "picture").path)
        unread = [path for path in paths if path.suffix.lower() != ".svg" and (path, None, None, None) not in shelf]
        if len(unread) < 2:
            return
        from concurrent.futures import ThreadPoolExecutor

        def read(path: Path) -> None:
            with suppress(Fault):
                self._read_bitmap(path)

        with ThreadPoolExecutor(_READING_THREADS) as threads:
            list(threads.map(read, unread))

    def keep(self, picture: ReadPicture) -> None:
        """So that it is not read again for a rulebook or a shop."""
        key, artwork, svg = picture
        shelf = self._shelf if svg and svg.uses_edition else self._art.shelf
        if shelf.read.setdefault(key, artwork) is artwork and svg:
            self._art.scans[key[0]] = svg
            shelf.bytes_read[key[:2]] += svg.size

    def has_icon(self, name: str) -> bool:
        """Among the game's own pictures."""
        return self._art.finder.has_icon(name, self._language)

    def _file(self, name: str, beside: Path | None, what: str) -> Found:
        return _remembered(self._found, (name, beside, what), lambda: self._find(name, beside, what))

    def _read_bitmap(self, path: Path) -> Artwork:
        key = path, None, None, None
        return _remembered(self._art.shelf.read, key, lambda: self._noted(key, _bitmap(path), None))

    def _noted(self, key: _Key, artwork: Artwork, svg: _Svg | None) -> Artwork:
        # A way to draw it again cannot be pickled, nor can a Fault.
        if self.newly_read is not None and not (artwork.redraw or artwork.warnings):
            self.newly_read.append(ReadPicture(key, artwork, svg))
        return artwork

    def _read(self, found: Found, theme: Theme, color: Color) -> Artwork:
        path, part = found.path, found.part
        if path.suffix.lower() != ".svg":
            return self._read_bitmap(path)
        svg = _remembered(self._art.scans, path, lambda: _scan(path))
        shelf = self._shelf if svg.uses_edition else self._art.shelf
        key = path, part, svg.uses_color and color, svg.uses_theme and tuple(theme.colors.items())
        if key not in shelf.read:
            if shelf.bytes_read[path, part] > _MOST_BYTES_RECOLORED:
                raise _too_many_colors(path)
            self.colorings += (path, part) in shelf.bytes_read
            shelf.bytes_read[path, part] += svg.size

        def read() -> Artwork:
            return self._noted(key, self._svg(found, theme, color)._replace(takes_color=svg.uses_color), svg)

        return _remembered(shelf.read, key, read)

    def _svg(self, found: Found, theme: Theme, color: Color) -> Artwork:
        from ..._read.svg import Surroundings, read_svg
        from .lettering import GameLettering

        lettering = GameLettering(self._fonts, self._language)
        around = Surroundings(theme.colors, color, lettering, self._art.game.project, self._language)
        svg = read_svg(found.path, around, found.part)
        artwork = drawn_to_size(svg.draw)
        return artwork._replace(
            redraw=artwork.redraw if svg.needs_pixels else None, embedded=svg.embedded, warnings=list(svg.warnings)
        )

    def _find(self, name: str, beside: Path | None, what: str) -> Found:
        found = self._art.finder.find(name, self._language, beside, what)
        if found.hidden and _differ(found.path, found.hidden):
            message = f":{name}: prints {display_path(found.path)}, which hides {display_path(found.hidden)}"
            self._report.warning("hidden-icon", message, Source(found.hidden).start, "rename or remove one of the two")
        return found


def _differ(first: Path, second: Path) -> bool:
    from filecmp import cmp

    try:
        return not cmp(first, second, shallow=False)
    except OSError:
        return True


def _too_many_colors(path: Path) -> Fault:
    return Fault("limit", f"{path.name} is drawn in too many colours", "use fewer, or a simpler picture")


def _remembered(memory: dict[K, T | Fault], key: K, find: Callable[[], T]) -> T:
    if key not in memory:
        try:
            memory[key] = find()
        except Fault as fault:
            memory[key] = fault
    if isinstance(found := memory[key], Fault):
        # A copy, since whoever catches it may give it a place.
        raise Fault(found.code, found.message, found.hint, found.span)
    return found


def _scan(path: Path) -> _Svg:
    data = read_bytes(path, MAX_TEXT_BYTES).lower()
    # In UTF-16, or behind an escape, either word could hide.
    is_unclear = b"\0" in data or bool(re.search(_ESCAPED_LETTER, data)) or b"\\" in data
    uses_edition = bool(re.search(_OF_AN_EDITION, data))
    return _Svg(len(data), is_unclear or b"currentcolor" in data, is_unclear or b"var(" in data, uses_edition)


def _bitmap(path: Path) -> Artwork:
    from ..._read.bitmap import read_bitmap

    bitmap = read_bitmap(path)
    picture = Picture(bitmap, Rect(0, 0, bitmap.width, bitmap.height))
    return Artwork(Frame(bitmap.width, bitmap.height, [picture]), bitmap, not bitmap.has_alpha)
