"""Translate: a language's texts beside the source's. Each is recorded against the source that the page showed."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..._edit.changes import Change
from ..._model.diagnostic import Fault, Report, quote
from ..._model.source import display_path
from ..._preview.server import Reply, attachment
from ..._project.language import is_rtl
from ..._project.translation.record import Words, digest
from ..._project.translation.units import same, texts_of
from ..._read.files import tidy
from ..._read.table import WORKBOOK_SUFFIXES
from ..._translate import sync
from ..._translate.exchange import export_file, import_file
from ..._translate.games import OpenGame, open_game
from ..._translate.ids import id_changes
from ..._translate.sheet_file import SHEET_SUFFIXES
from ..._translate.snapshot import Snapshot
from ..._translate.taking import clear_text, save_text
from ..._translate.workspace import Workspace
from ..open_translation import OpenTranslation, file_of
from ..orphans import without_orphans
from ..refusal import Refusal, as_refusal, first_error
from ..routes import Edited, Request, Routes
from ..texts import forms_of, progress_in, rows_of
from ..writable import check_name

ROUTES = Routes()


@ROUTES.reads
def languages(request: Request) -> list[dict[str, Any]]:
    """`progress` is left out for one that cannot be read."""
    game = _game(request)
    works = {tag: game.open(tag, Report()) for tag in game.translations}
    return [
        {"tag": tag, "in_progress": game.game.is_in_progress(tag), "progress": work and progress_in(rows_of(work))}
        for tag, work in works.items()
    ]


@ROUTES.reads
def texts(request: Request) -> dict[str, Any]:
    game, report = _game(request), Report()
    work = game.open(_language(request, game), report)
    if work is None and any(one.before != one.after for one in id_changes(game.game, game.design, Report())):
        return {"lacks_ids": True}
    if work is None:
        raise first_error(report)
    return {
        "rows": (rows := rows_of(work)),
        "progress": progress_in(rows),
        "forms": forms_of(work.language),
        "in_progress": game.game.is_in_progress(work.language),
        "is_rtl": [is_rtl(game.game.language), is_rtl(work.language)],
        "orphans": [orphan.key for orphan in work.orphans],
    }


@ROUTES.reads
def export(request: Request) -> Reply:
    """For a translator who has no studio."""
    game, suffix = _game(request), request.get("suffix", str)
    if suffix not in (*SHEET_SUFFIXES, ".po"):
        raise Refusal(f"deckforge cannot write {quote(suffix)} files", "reload the page")
    work = _opened(game, _language(request, game))
    with TemporaryDirectory() as folder:
        export_file(work, path := Path(folder, f"{game.game.name}-{work.language}{suffix}"), overwrite=False)
        if work.report.errors:
            raise first_error(work.report)
        return attachment(path.name, path.read_bytes())


@ROUTES.writes
def take(request: Request) -> Edited:
    """Imports a file. A text that has a fault, or was changed on both sides, is left out; the others are taken."""
    game, name = _game(request), check_name(request.get("name", str))
    work = _opened(game, _language(request, game))
    known = set(work.report)
    with TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_bytes(request.data)
        try:
            changed = import_file(work, path, overwrite="overwrite" in request.values)
        except Fault as fault:
            raise Refusal(fault.message.replace(display_path(path), name), fault.hint) from fault
        faults = [
            {
                "code": found.code,
                "severity": found.severity,
                "message": found.message.replace(display_path(path), name),
                "hint": found.hint,
            }
            for found in work.report
            if found not in known
        ]
    changes = work.changes() if changed or work.record != work.translation.ledger.record else []
    return Edited(f"importing {name}", changes, lambda: {"count": len(changed), "faults": faults})


@ROUTES.writes
def remove_orphans(request: Request) -> Edited:
    """Those of `keys`, which the page has listed."""
    game, keys = _game(request), request.get("keys", list)
    files = Snapshot(game.game, language := _language(request, game))
    work = _opened(game, language)
    orphans = [orphan for orphan in work.orphans if orphan.key in keys]
    return Edited("removing unused texts", without_orphans(work, files, orphans))


@ROUTES.writes
def add_ids(request: Request) -> Edited:
    """A translation finds its cards and headings by these. With `tag`, nothing is done unless that can be added."""
    game, report = _game(request), Report()
    if "tag" in request.values:
        _new_language(request, game)
    changes = id_changes(game.game, game.design, report)
    if book := next((found.file for found in report if found.file.lower().endswith(WORKBOOK_SUFFIXES)), None):
        message = f"a translation finds each card by its id, and those in {Path(book).name} have none"
        raise Refusal(message, "make a CSV copy of the deck under Cards, and ids are added; or add a column headed id")
    if report.errors:
        raise first_error(report)
    return Edited("giving the cards ids", changes)


@ROUTES.writes
def add(request: Request) -> Edited:
    """It starts in progress, so that the game goes on building."""
    game = _game(request)
    work = _opened(game, _new_language(request, game))
    sync.sync(work)
    changes = [*work.changes(), _marking(request, work.language, is_in_progress=True)]
    return Edited("adding a language", changes, lambda: {"language": work.language})


@ROUTES.writes
def mark(request: Request) -> Edited:
    is_in_progress = request.get("in_progress", bool)
    change = _marking(request, _language(request, _game(request)), is_in_progress)
    return Edited(f"marking a language as {'in progress' if is_in_progress else 'finished'}", [change])


@ROUTES.writes
def type_in(request: Request) -> Edited:
    """`seen` is the source that stood beside the text, which the files may have moved on from."""
    opened = OpenTranslation.take(request) or _open_file(request)
    work, unit = opened.work, opened.unit_as_seen(request)
    words, seen = _words(request, "text"), _words(request, "seen")
    if not any(text.strip() for text in ([words] if isinstance(words, str) else words.values())):
        clear_text(work, unit)
    elif isinstance(words, str):
        save_text(work, unit, words, seen)
    elif unit.kind == "string":
        source = sync.copy_of(seen if isinstance(seen, Mapping) else {"other": seen}, work.language)
        filled = {form: text for form, text in words.items() if text.strip()}
        save_text(work, unit, {**source, **filled} if isinstance(source, Mapping) else filled, seen)
    else:
        raise Refusal("this text has no plural forms", "reload the page")
    changes = work.changes()

    def answer() -> dict[str, str]:
        # The editors see to it that a plain line reads back as it was typed, which spares joining the files again.
        if isinstance(words, str) and unit.kind != "section" and _is_plain_and_new(words, [seen, *unit.sources]):
            opened.keep_after(request, changes, version := digest(words))
            return {"version": version}
        return _version_now(request, opened, changes)

    return Edited("translating", changes, answer)


@ROUTES.writes
def accept(request: Request) -> Edited:
    """Vouches for a text as it is, beside the source that the page showed."""
    opened = _open_file(request)
    work, unit = opened.work, opened.unit_as_seen(request)
    if not same(_words(request, "seen"), unit.source):
        raise Refusal("the source has changed again", "read it, and then accept the text if it is still right")
    with as_refusal():
        sync.accept(work, [unit.key], identical=False)
    if work.report.errors:
        raise first_error(work.report)
    changes = work.changes()
    return Edited("accepting a translation", changes, lambda: _version_now(request, opened, changes))


def _game(request: Request) -> OpenGame:
    with as_refusal():
        if game := open_game(request.folder, report := Report()):
            return game
    raise first_error(report)


def _language(request: Request, game: OpenGame) -> str:
    if (tag := request.get("language", str)) not in game.translations:
        raise Refusal(f"this game has no translation {quote(tag)}", "choose a language again")
    return tag


def _new_language(request: Request, game: OpenGame) -> str:
    with as_refusal():
        tag = game.language(request.get("tag", str), may_be_new=True)
    if tag in game.translations:
        raise Refusal("the game has this language already", "choose it from the list")
    return tag


def _opened(game: OpenGame, language: str, only: list[str] | None = None) -> Workspace:
    if work := game.open(language, report := Report(), only):
        return work
    raise first_error(report)


def _open_file(request: Request) -> OpenTranslation:
    revision, game = request.live.revision, _game(request)
    return OpenTranslation(request, game, _opened(game, _language(request, game), [file_of(request)]), revision)


def _version_now(request: Request, before: OpenTranslation, made: Sequence[Change]) -> dict[str, str]:
    """Joins the files again, and keeps that for the next key."""
    work = _opened(before.game, before.work.language, [file_of(request)])
    opened = OpenTranslation(request, before.game, work, before.revision)
    opened.written |= before.written
    opened.keep(request, made)
    return {"version": opened.version(request.get("key", str))}


def _is_plain_and_new(text: str, sources: Sequence[Words]) -> bool:
    is_plain = bool(text.strip()) and text.isprintable() and tidy(text) == text
    return is_plain and not any(same(text, one) for source in sources for one in texts_of(source))


def _words(request: Request, name: str) -> Words:
    value = request.values.get(name)
    if isinstance(value, dict) and "other" in value and all(isinstance(text, str) for text in value.values()):
        return value
    return request.get(name, str)


def _marking(request: Request, language: str, is_in_progress: bool) -> Change:
    game = request.game
    patch = request.game_patch()
    others = [str(tag) for tag in game.in_progress if tag.casefold() != language.casefold()]
    if tags := others + [language] * is_in_progress:
        patch.put(("in_progress",), tags)
    else:
        patch.remove(("in_progress",))
    return patch.change()
