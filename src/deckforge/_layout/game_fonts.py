"""Reads a game's fonts/ folder, and that of each of its languages."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from .._model.diagnostic import Fault, Report, quote, suggest
from .._model.source import Source, Text
from .._project.edition import Edition
from .._project.folders import language_path, list_folder
from .._project.game import Game
from .._read.files import inside
from .._text.faces import FONT_SUFFIXES, WEB_FONT_SUFFIXES, Face
from .._text.library import FontLibrary, FontSetup, read_faces


class _Folder(NamedTuple):
    faces: list[Face]
    # The fault of a file that could not be read, if there is one. It is in the report.
    unread: Fault | None
    report: Report


class GameFonts(NamedTuple):
    shared: _Folder
    by_language: Mapping[str, _Folder]

    def library(self, edition: Edition, report: Report) -> FontLibrary:
        """The faults of a language's own fonts are reported here, so that they fail no other."""
        game, own = edition.game, self.by_language.get(edition.language) or _Folder([], None, Report())
        report.extend(own.report)
        _check_names(edition, report)
        setup = FontSetup(
            folder=game.folder,
            languages=list(self.by_language),
            language_faces=own.faces,
            foreign_faces=[face for other in self.by_language.values() if other is not own for face in other.faces],
            themed=_with_a_job(game, edition.language),
            chosen=list(map(str, game.spec_of(edition.language).fonts.values())),
            unread=own.unread or self.shared.unread,
        )
        return FontLibrary(self.shared.faces, edition.language, setup)


def _with_a_job(game: Game, language: str) -> list[str]:
    """Those that another language chose count too, so that they fill no gaps in this one."""
    themes = [game.theme.get("fonts", {}), *(spec.fonts for spec in game.languages.values())]
    # What a language chose for its running text is also the best stand-in for its headings.
    body = game.spec_of(language).fonts.get("body", "").casefold()
    return [str(family) for fonts in themes for family in fonts.values() if family.casefold() != body]


def _check_names(edition: Edition, report: Report) -> None:
    design, game = edition.design, edition.game
    layouts = [*design.book_layouts, *(design.carton or {}).values()]
    layouts += [layout for deck in design.decks.values() for layout in (deck.front, deck.back)]
    themes = [game.theme, *(layout.theme for layout in layouts if layout)]
    known = dict.fromkeys(["body", "display", *(name for theme in themes for name in theme.get("fonts", {}))])
    # A layout that could not be read may be the one that has the name.
    for name in game.spec_of(edition.language).fonts if len(design.decks) == len(game.decks) else ():
        if name not in known and isinstance(name, Text):
            report.warning("unknown-key", f"no theme has a font called {quote(name)}", name.span, suggest(name, known))


def read_game_fonts(game: Game, languages: Iterable[str], report: Report) -> GameFonts:
    folders = {language: language_path(game.folder, language) for language in languages}
    for spec in game.languages.values():
        if spec.tag.casefold() not in map(str.casefold, folders) and isinstance(spec.tag, Text):
            message = f"this game has no language {quote(spec.tag)}, so this does nothing"
            report.warning("unknown-key", message, spec.tag.span, suggest(spec.tag, folders))
    by_language = {language: _read(folder / "fonts", game, Report()) for language, folder in folders.items()}
    return GameFonts(_read(game.folder / "fonts", game, report), by_language)


def _read(fonts: Path, game: Game, report: Report) -> _Folder:
    def listed(folder: Path) -> list[Path]:
        with report.catching(game.span):
            return list_folder(inside(folder, game.project)) if folder.is_dir() else []
        return []

    faces, unread = [], None
    top = listed(fonts)
    for path in [*top, *(path for folder in top for path in listed(folder))]:
        try:
            if path.suffix.lower() in (*FONT_SUFFIXES, *WEB_FONT_SUFFIXES):
                faces += read_faces(inside(path, game.project))
        except Fault as fault:
            fault.span = fault.span or Source(path).start
            report.fault(fault, fault.span)
            unread = fault
    return _Folder(faces, unread, report)
