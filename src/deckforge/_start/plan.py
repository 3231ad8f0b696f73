"""Plans a new game. Nothing is written here: `create_files` does that, all or none."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from .._build.result import UsageError
from .._model.diagnostic import Diagnostic, Fault, Report, quote
from .._model.source import Source, display_path
from .._project.language import parse_language
from .._read.files import read_bytes
from .._read.table import FOREIGN_SUFFIXES, TABLE_SUFFIXES
from .deck import Deck
from .from_pictures import draft_from_pictures
from .from_sheets import draft_from_sheets
from .game_files import Draft, game_files
from .starter import ignore_file, refuse_game
from .trial import UnreadableArt, settle
from .words import counted, listed

_LARGEST_FILE = 200_000_000
_ROLES = {
    "name": "name",
    "copies": "copies",
    "kind": "kind",
    "color": "colour",
    "picture": "picture",
    "cost": "cost",
    "points": "points",
    "text": "text",
    "flavor": "flavour",
    "answer": "answer",
}


class Plan(NamedTuple):
    # Empty when the source cannot be read; the diagnostics say why.
    files: Mapping[Path, bytes]
    # What was decided and what was left out, as lines to show.
    notes: Sequence[str]
    diagnostics: Sequence[Diagnostic]
    # Whether `check` will find errors, or warnings, in the new game.
    has_errors: bool = False
    has_warnings: bool = False


def plan_game(
    folder: Path, source: Path, art: Path | None = None, language: str | None = None, title: str | None = None
) -> Plan:
    """`source` is a spreadsheet, or a folder of finished cards. The title is the folder's name unless given."""
    refuse_game(folder)
    _check_usage(source, art)
    try:
        language = language and str(parse_language(language))
    except Fault as fault:
        raise UsageError(f"{fault.message}; {fault.hint}") from fault
    title = title or title_from(folder.resolve().name)
    refused: dict[str, str] = {}
    while True:
        report = Report()
        try:
            if source.is_dir():
                draft = draft_from_pictures(source, title, language, refused)
            else:
                draft = draft_from_sheets(source, art, title, language, refused, report)
            if report.errors:
                return Plan({}, [], _with_our_hints(report))
            left = {one.severity for one in settle(draft)}
            files = {
                folder / name: read_bytes(content, _LARGEST_FILE) if isinstance(content, Path) else content
                for name, content in game_files(draft).items()
            }
        except UnreadableArt as unreadable:
            refused |= unreadable.reasons
        except Fault as fault:
            report.fault(fault, Source(source).start)
            return Plan({}, [], _with_our_hints(report))
        else:
            notes = [line for deck in draft.decks for line in _account(deck, draft, folder)]
            notes += [f"The rulebook is made from a copy of {display_path(draft.rules)}."] if draft.rules else []
            notes += [*draft.notes, *(f"Left out the picture {name}: {why}." for name, why in refused.items())]
            return Plan(files | ignore_file(folder), notes, _with_our_hints(report), "error" in left, "warning" in left)


def _with_our_hints(report: Report) -> list[Diagnostic]:
    """There is no game.yaml yet in which to name an encoding."""
    hint = 'save it again as "CSV UTF-8" or as .xlsx; or name its language, such as --lang ru'
    return [replace(one, hint=hint) if one.code == "bad-encoding" else one for one in report]


def _check_usage(source: Path, art: Path | None) -> None:
    if not source.exists():
        raise UsageError(f"there is no file or folder {display_path(source)}")
    if source.is_dir() and art:
        raise UsageError("--art goes with a spreadsheet; a folder of finished cards is its own art")
    if not source.is_dir() and source.suffix.lower() not in (*TABLE_SUFFIXES, *FOREIGN_SUFFIXES):
        raise UsageError(f"{display_path(source)} is not an .xlsx, .ods, .csv or .tsv file, nor a folder of pictures")


def title_from(name: str) -> str:
    words = re.sub(r"[-_\s{}]+", " ", "".join(filter(str.isprintable, name)))[:60].split()
    return " ".join(word[0].upper() + word[1:] for word in words) or "My Game"


def _account(deck: Deck, draft: Draft, folder: Path) -> Iterator[str]:
    def headers(names: Sequence[str]) -> str:
        return listed(deck.fields[name].header for name in names)

    origin = "" if deck.sheet.name is None else f", from the sheet {quote(deck.sheet.name)}"
    yield f"Deck {quote(deck.name)}{origin}: {counted(deck.count, 'card')}, {deck.size}, after the design {deck.design}"
    lines = {label: headers([name]) for name, label in _ROLES.items() if name in deck.fields and draft.original}
    lists = {"numbers": deck.numbers, "beside kind": deck.tags, "details": deck.details}
    lists["list"] = [name for entry in deck.entries for name in entry]
    lines |= {label: headers(names) for label, names in lists.items() if names}
    yield from (f"  {label:12} {value}" for label, value in lines.items())
    yield from (f"  {'left out':12} {listed(names)} ({why})" for why, names in deck.left_out.items() if names)
    notes = list(deck.notes)
    if deck.size != "poker" and draft.original:
        notes.append("some text is too long for a poker card, so the cards are larger")
    if deck.is_tight:
        notes.append("some text is so long that it prints very small")
    if deck.sheet.repairs:
        notes += ["the cards are in a mended copy of the sheet:", *(f"- {repair}" for repair in deck.sheet.repairs)]
        rows = set(deck.sheet.numbers)
        doubts = {doubt.message: doubt for doubt in reversed(deck.sheet.doubts) if doubt.row in rows}
        notes += [f"- row {doubt.row}: {message}" for message, doubt in list(doubts.items())[:8]]
    yield from (f"  {note}" for note in notes)
    cards, layout = folder / draft.language / draft.file_of(deck), folder / "layouts" / f"{deck.layout}.yaml"
    yield f"  Edit the cards in {display_path(cards)}, and their look in {display_path(layout)}"
