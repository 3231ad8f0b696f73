"""Finds the games and languages that a command names."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from .._build.paths import game_folders
from .._build.result import UsageError
from .._model.diagnostic import Report, suggest
from .._model.source import display_path
from .._project.design import Design, load_design
from .._project.edition import all_languages
from .._project.folders import list_folder
from .._project.game import Game, load_game
from .._project.language import is_language, usual_spelling
from .._project.language_folder import LanguageFolder
from .._project.language_names import meant_language
from .workspace import Workspace

# "art" is a language tag too.
_TAKEN = ("art",)


class OpenGame(NamedTuple):
    game: Game
    design: Design
    translations: Sequence[str]

    def language(self, tag: str, may_be_new: bool = False) -> str:
        """The name of the tag's folder, which may be in another case."""
        if not is_language(tag) or tag.lower() in _TAKEN:
            meant = usual_spelling(tag.replace("_", "-"))
            hint = (
                f'did you mean "{meant}"?'
                if "_" in tag and is_language(meant)
                else "write one such as de, jam or pt-BR"
            )
            raise UsageError(f'"{tag}" is not a language tag; {hint}')
        if tag.casefold() == self.game.language.casefold():
            raise UsageError(f"{tag} is the source language of {self.game.name}; name the translation's language")
        folders = [path.name for path in list_folder(self.game.folder) if path.name.casefold() == tag.casefold()]
        folders += [language for language in self.translations if language.casefold() == tag.casefold()]
        if not folders and (country := meant_language(tag)):
            raise UsageError(f'"{tag}" is the code of a country, not of a language; did you mean "{country}"?')
        if not (may_be_new or folders):
            raise UsageError(f'{self.game.name} has no language "{tag}"; start it with deckforge translate add')
        return folders[0] if folders else usual_spelling(tag)

    def open(self, language: str, report: Report, only: Collection[str] | None = None) -> Workspace | None:
        """None when the translation cannot be read whole: a command would then take text for missing that is not."""
        errors = report.errors
        work = Workspace(self.game, self.design, language, report, only)
        return work if report.errors == errors else None


def _open(folder: Path, report: Report) -> OpenGame | None:
    errors = report.errors
    if (game := load_game(folder, report)) is None:
        return None
    if not (source := LanguageFolder(game, game.language, report).path).is_dir():
        message = f"there is no folder {display_path(source)}"
        report.error("missing-file", message, game.span, "correct language in game.yaml")
    design = load_design(game, report)
    opened = OpenGame(game, design, all_languages(game, design, report)[1:])
    return opened if report.errors == errors else None


def open_game(path: Path, report: Report) -> OpenGame | None:
    first, *others = folders = game_folders([path])
    if others:
        raise UsageError(f"there are several games here; name one: {', '.join(map(display_path, folders))}")
    return _open(first, report)


def open_games(paths: Sequence[Path], languages: Sequence[str], report: Report) -> list[OpenGame]:
    """Each with only the translations that are asked for."""
    games = [game for folder in game_folders(paths or [Path()]) if (game := _open(folder, report))]
    known = {language.casefold(): language for game in games for language in game.translations}
    for language in languages:
        if language.casefold() not in known and not report.errors:
            raise UsageError(f'no game here has a translation "{language}"; {suggest(language, known.values())}')
    wanted = [language.casefold() for language in languages] or list(known)
    return [
        game._replace(translations=[language for language in game.translations if language.casefold() in wanted])
        for game in games
    ]
