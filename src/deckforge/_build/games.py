"""Opens the games of a run, and chooses their editions."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from .._layout.art import Art
from .._layout.context import Context, PrintRules, make_context
from .._layout.game_fonts import read_game_fonts
from .._model.diagnostic import Report, closest, quote, suggest
from .._model.source import display_path
from .._project.design import load_design
from .._project.edition import all_languages, load_edition
from .._project.game import Game, load_game
from .options import Options
from .paths import game_folders
from .print_settings import saved_settings
from .reprint import Reprint
from .result import UsageError


class GameRun:
    """One game, with what its languages share already read."""

    def __init__(self, game: Game, report: Report, art: Art | None = None) -> None:
        self.game = game
        self.design = load_design(game, report)
        self.languages = all_languages(game, self.design, report)
        self._faces = read_game_fonts(game, self.languages, report)
        self._art = art or Art(game)
        self.saved = saved_settings(game.folder, report)
        self._check_in_progress(report)
        # Faults here belong to every edition.
        self.report = report

    def _check_in_progress(self, report: Report) -> None:
        for tag in self.game.in_progress:
            if tag.casefold() == self.game.language.casefold():
                message = f"{tag} is the source language, and only a translation can be in progress"
                report.error("bad-value", message, tag.span, "remove it; build --draft prints a game that has faults")
            elif tag.casefold() not in map(str.casefold, self.languages):
                meant = closest(tag, self.languages[1:])
                hint = (
                    f'did you mean "{meant}"?' if meant else "start it with deckforge translate add, or remove it here"
                )
                report.warning("missing-file", f"this game has no translation {quote(tag)}", tag.span, hint)

    def context(self, language: str, options: Options, report: Report) -> Context | None:
        report.extend(self.report)
        edition = load_edition(self.game, self.design, language, report, options.reprint is not None)
        if edition is None:
            return None
        return make_context(edition, self._art, self._faces, PrintRules(bleed=options.sheets.outer_bleed), report)


def open_games(paths: Sequence[Path], report: Report) -> list[GameRun]:
    by_name: dict[str, Path] = {}
    games = []
    for folder in game_folders(paths):
        if (other := by_name.setdefault(folder.resolve().name.casefold(), folder)) != folder:
            raise UsageError(f"{display_path(other)} and {display_path(folder)} would share their output; rename one")
        own = Report()
        if game := load_game(folder, own):
            games.append(GameRun(game, own))
        report.extend(own)
    return games


def choose_editions(games: Sequence[GameRun], options: Options, report: Report) -> list[tuple[GameRun, str, Options]]:
    """All wrong usage is found here, before anything is written."""
    editions = [(game, language) for game in games for language in game.languages]
    # A game that could not be read may be the one that has what is asked for.
    is_complete = not report.errors
    known = [language for _, language in editions]
    for language in options.languages if is_complete else ():
        if language.casefold() not in map(str.casefold, known):
            raise UsageError(f'no game here has the language "{language}"; {suggest(language, dict.fromkeys(known))}')
    if wanted := {language.casefold() for language in options.languages}:
        editions = [(game, language) for game, language in editions if language.casefold() in wanted]
    if options.reprint:
        editions = _with_cards_to_reprint(editions, options.reprint, is_complete)
    settings = {game: options.over(game.saved) for game, _ in editions}
    if is_complete and any(own.involves_targets for own in (options, *settings.values())):
        # Imported late, here and below: most builds are for home alone.
        from .targets import check_target_usage

        check_target_usage([(game.game, own) for game, own in settings.items()], options)
    return [
        (game, language, replace(settings[game], draft=True) if game.game.is_in_progress(language) else settings[game])
        for game, language in editions
    ]


def _with_cards_to_reprint(
    editions: list[tuple[GameRun, str]], reprint: Reprint, is_complete: bool
) -> list[tuple[GameRun, str]]:
    if since := reprint.since:
        editions = [(game, language) for game, language in editions if (game.game.name, language) == since[:2]]
        if is_complete and not editions:
            raise UsageError(f"the manifest is of {since.game}-{since.language}, which is not among those being built")
    if is_complete:
        reprint.check_decks([name for game, _ in editions for name in game.game.decks])
    editions = [(game, language) for game, language in editions if any(map(reprint.has_deck, game.game.decks))]
    trial = Report()
    loaded = [load_edition(game.game, game.design, language, trial, is_reprint=True) for game, language in editions]
    if is_complete and not trial.errors:
        reprint.check_cards(filter(None, loaded))
    return editions
