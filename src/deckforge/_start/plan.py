"""Plans a new game. Nothing is written here: `create_files` does that, all or none."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from .._build.result import UsageError
from .._model.diagnostic import Diagnostic, Fault, Report
from .._model.source import Source, display_path
from .._project.language import parse_language
from .._read.files import read_bytes
from .._read.table import FOREIGN_SUFFIXES, TABLE_SUFFIXES
from .from_pictures import draft_from_pictures
from .from_sheets import draft_from_sheets
from .game_files import Draft, game_files
from .starter import ignore_file, refuse_game
from .trial import UnreadableArt, settle

_LARGEST_FILE = 200_000_000


class Plan(NamedTuple):
    # Empty when the source cannot be read; the diagnostics say why.
    files: Mapping[Path, bytes]
    diagnostics: Sequence[Diagnostic]
    # What was decided, and what was left out.
    draft: Draft | None = None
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
                return Plan({}, _with_our_hints(report))
            left = {one.severity for one in settle(draft)}
            files = {
                folder / name: read_bytes(content, _LARGEST_FILE) if isinstance(content, Path) else content
                for name, content in game_files(draft).items()
            }
        except UnreadableArt as unreadable:
            refused |= unreadable.reasons
        except Fault as fault:
            report.fault(fault, Source(source).start)
            return Plan({}, _with_our_hints(report))
        else:
            draft.notes += [f"Left out the picture {name}: {why}." for name, why in refused.items()]
            return Plan(files | ignore_file(folder), _with_our_hints(report), draft, "error" in left, "warning" in left)


def _with_our_hints(report: Report) -> list[Diagnostic]:
    """There is no game.yaml yet in which to name an encoding."""
    hint = 'save it again as "CSV UTF-8" or as .xlsx; or say which language it is in'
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
