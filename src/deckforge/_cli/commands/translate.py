"""deckforge translate."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..._model.diagnostic import Report, quote
from ..._model.source import Source, display_path
from ..completion import complete_language
from ..diagnostics import FORMATS, print_diagnostics
from ..options import format_option, language_option, paths_argument
from ..terminal import as_argument, counted, say
from ..translation_status import print_entries, print_markdown, print_table

if TYPE_CHECKING:
    from ..._translate.games import OpenGame
    from ..._translate.workspace import Workspace

# More texts than this are not all names.
_MANY = 10
_path_argument = click.argument("path", type=click.Path(path_type=Path))
_language_argument = click.argument("language", metavar="LANG", shell_complete=complete_language)
_add_ids_option = click.option(
    "--add-ids", is_flag=True, help="First give an id to each card, rank and heading of the source that lacks one."
)


@click.group()
def translate() -> None:
    """Add a language to a game, and keep it up to date.

    \b
    To start:
      deckforge translate add my-game de
      (replace the text in my-game/de/)
      deckforge translate status my-game
      deckforge build my-game --lang de
    """


@contextmanager
def _reporting(path: Path) -> Iterator[Report]:
    report = Report()
    with report.catching(Source(path).start):
        yield report
    print_diagnostics(list(report), "text", err=True)
    raise SystemExit(1 if report.errors else 0)


def _list_files(paths: Sequence[Path]) -> None:
    for path in paths:
        say(f"  {display_path(path)}")


def _entries(number: int) -> str:
    return counted(number, "entry", "entries")


def _open(path: Path, language: str, report: Report, may_be_new: bool = False) -> "Workspace | None":
    from ..._translate.games import open_game

    game = open_game(path, report)
    return game.open(game.language(language, may_be_new), report) if game else None


@contextmanager
def _changing(path: Path, language: str, report: Report, may_be_new: bool = False) -> "Iterator[Workspace | None]":
    """The translation, read under the game's lock."""
    from ..._edit.changes import editing
    from ..._translate.games import open_game

    if game := open_game(path, report):
        language = game.language(language, may_be_new)
        with editing(game.game.folder):
            yield game.open(language, report)
    else:
        yield None


def _say_what_is_left(path: Path, language: str) -> None:
    from ..._translate.status import status_of

    if (work := _open(path, language, Report(), may_be_new=True)) and (left := len(status_of(work)["entries"])):
        say(f"{_entries(left)} left to see to: {_status_command(path, work.language)}")


def _status_command(path: Path, language: str) -> str:
    return f"deckforge translate status {as_argument(display_path(path))} --lang {language}"


def _announce_identical(path: Path, language: str, keys: Sequence[str], may_ask: bool) -> None:
    """Before the game is locked, since the answer may take a while."""
    from ..._translate.sync import identical_texts

    if work := _open(path, language, Report()):
        texts = [text for unit in identical_texts(work, keys) for text in unit.copied]
        examples = ", ".join(map(quote, texts[:3])) + ", …" * (len(texts) > 3)
        number = counted(len(texts), "text")
        say(f"--identical accepts {number} that would print in {work.game.language}{examples and ': '}{examples}")
        if may_ask and len(texts) > _MANY:
            click.confirm(f"Are they all right in {work.language}?", abort=True)


def _sync(game: "OpenGame", languages: Sequence[str], add_ids: bool, report: Report) -> None:
    from ..._edit.changes import editing
    from ..._translate import ids, sync

    if add_ids:
        own = Report()
        with own.catching(game.game.span), editing(game.game.folder):
            _list_files(ids.add_ids(game.game, game.design, own))
        report.extend(own)
        if own.errors:
            return
    for language in languages:
        with report.catching(game.game.span), editing(game.game.folder):
            if work := game.open(language, report):
                added = [unit for unit in sync.sync(work) if unit.has_words]
                _list_files(work.save())
                say(f"{game.game.name}-{language}: {_entries(len(added))} copied from the source.")


@translate.command()
@_path_argument
@_language_argument
@_add_ids_option
def add(path: Path, language: str, add_ids: bool) -> None:
    """Make a language's folder, with the source text to replace.

    LANG is a tag such as de, jam or pt-BR. Text that is already translated is never overwritten.
    """
    from ..._project.language_names import doubt_about
    from ..._translate.games import open_game

    with _reporting(path) as report:
        if game := open_game(path, report):
            language = game.language(language, may_be_new=True)
            _sync(game, [language], add_ids, report)
            if not report.errors:
                command = _status_command(path, language)
                if doubt := doubt_about(language):
                    say(f"Note: {doubt}.")
                say(f"Next: replace the text in {display_path(game.game.folder / language)}, then run {command}")


@translate.command()
@paths_argument
@language_option
@_add_ids_option
def sync(paths: tuple[Path, ...], languages: tuple[str, ...], add_ids: bool) -> None:
    """Copy what is new in the source into each translation.

    Nothing that is translated is changed or removed.
    """
    from ..._translate.games import open_games

    with _reporting(Path()) as report:
        for game in open_games(paths, languages, report):
            _sync(game, game.translations, add_ids, report)
            for language in game.translations:
                _say_what_is_left(game.game.folder, language)
            if not game.translations:
                say(f"{game.game.name} has no translation yet.")


@translate.command()
@paths_argument
@language_option
@format_option(["text", "json", "markdown"], "How to print it.")
def status(paths: tuple[Path, ...], languages: tuple[str, ...], form: str) -> None:
    """List what is missing, outdated or orphaned in each translation.

    This fails only if a file cannot be read; deckforge check fails on missing text too.
    """
    from ..._translate.games import open_games
    from ..._translate.status import status_of, untouched_files

    report = Report()
    games = open_games(paths, languages, report)
    works = [work for game in games for tag in game.translations if (work := game.open(tag, report))]
    statuses = list(map(status_of, works))
    if form == "json":
        click.echo(json.dumps({"translations": statuses, **json.loads(FORMATS["json"](list(report)))}, indent=2))
    else:
        print_diagnostics(list(report), "text", err=True)
        for work, one in zip(works, statuses, strict=True) if form == "text" else ():
            print_entries(one, untouched_files(work))
        if statuses:
            (print_table if form == "text" else print_markdown)(statuses)
        elif not report.errors:
            say("There is no translation yet. Start one with: deckforge translate add PATH LANG")
    raise SystemExit(1 if report.errors else 0)


@translate.command()
@_path_argument
@_language_argument
@click.argument("keys", metavar="[KEY]...", nargs=-1)
@click.option("--identical", is_flag=True, help="Also accept all text that is still the same as the source's.")
@click.option("--yes", is_flag=True, help="Do not ask before --identical accepts many texts.")
def accept(path: Path, language: str, keys: tuple[str, ...], identical: bool, yes: bool) -> None:
    """Record that outdated or fuzzy text has been reviewed.

    KEY is one that status shows, such as hints/rhyme/title, or its start, such as hints; the default is everything.
    A whole key also accepts text that is rightly the same as the source's, or rightly lacks something that it has.
    """
    from ..._translate import sync

    if identical:
        _announce_identical(path, language, keys, may_ask=not yes and sys.stdin.isatty())
    with _reporting(path) as report, _changing(path, language, report) as work:
        if work:
            accepted = sync.accept(work, keys, identical)
            work.save()
            for unit in accepted:
                waived = sync.waived_by(keys, unit)
                say(f"  {unit.key}" + (f", though the source has {' and '.join(waived)}" if waived else ""))
            say(f"{_entries(len(accepted))} accepted.")
            _say_what_is_left(path, language)


@translate.command()
@_path_argument
@_language_argument
@click.option(
    "--out",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A .xlsx, .csv, .tsv or .po file.  [default: <game>-<lang>.po]",
)
@click.option("--overwrite", is_flag=True, help="Replace FILE even if it holds work that was never imported.")
def export(path: Path, language: str, out: Path | None, overwrite: bool) -> None:
    """Write a translation as a spreadsheet, or as a PO file for Poedit or Weblate."""
    from ..._translate.exchange import export_file, is_sheet

    with _reporting(out or path) as report:
        if work := _open(path, language, report, may_be_new=True):
            out = out or Path(f"{work.game.name}-{work.language}.po")
            total = export_file(work, out, overwrite)
            if not report.errors:
                say(f"{_entries(total)} written to {display_path(out)}.")
                for name in () if is_sheet(out) else work.translation.ledger.rewritten:
                    say(f'The deck "{name}" is not in it: each language writes its own. A spreadsheet would have it.')


@translate.command("import")
@_path_argument
@_language_argument
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--overwrite", is_flag=True, help="Take FILE's text even where the translation has changed since.")
def import_(path: Path, language: str, file: Path, overwrite: bool) -> None:
    """Take the text of an exported spreadsheet or PO file into a translation.

    Text that has changed in the translation since the export is kept, and reported if FILE changes it too.
    """
    from ..._translate.exchange import import_file

    with _reporting(file) as report, _changing(path, language, report, may_be_new=True) as work:
        if work:
            changed = import_file(work, file, overwrite)
            if changed or work.record != work.translation.ledger.record:
                _list_files(work.save())
            say(f"{_entries(len(changed))} imported.")
            _say_what_is_left(path, language)
