"""Reads a translator's sheet, under the rules for a PO file."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from .._model.diagnostic import Fault, Report, Unreadable, quote
from .._model.source import Text
from .._project.language import PLURAL_FORMS, whole_number_forms
from .._project.table.columns import fold_header
from .._project.translation.units import Unit
from .._read.table.file import read_table
from .._read.table.grid import Table
from .message import NOTHING, Message, Offer, merged
from .own_deck import added_text, texts_in
from .sheet_file import SheetRow
from .taking import check_language, take_all
from .workspace import Workspace

# Between a string's key and a plural form.
FORM_MARK = "#"
_NEEDED = ("key", "source", "translation")
_FINISHED = ("done", "ok", "accepted")
# These say only how the text stood at the export.
_AS_EXPORTED = ("", "missing", "identical", "outdated", "unrecorded")
_STAMP = re.compile(r"([\w-]+):(\w+):(\w+)")
# Neither hides anything from an import.
_HARMLESS = ("hidden-row", "two-sheets")
Cells = Mapping[str, Text]


def import_sheet(work: Workspace, path: Path, overwrite: bool) -> list[Unit]:
    """Gives the units that changed. A row with a fault is left out, and the others are still taken."""
    offers = sheet_offers(path, work, work.report)
    units = [unit for unit in work.units if unit.kind != "deck"]
    for deck in (unit for unit in work.units if unit.kind == "deck"):
        own = {unit.key: unit for unit in texts_in(deck, work)}
        keys = (offer.key for offer in offers if offer.key not in own and offer.key.startswith(f"{deck.key}/"))
        added = [unit for key in dict.fromkeys(keys) if (unit := added_text(key, deck, work))]
        units += [*own.values(), *sorted(added, key=lambda unit: [str(step).zfill(6) for step in unit.address])]
    return take_all(offers, units, work, overwrite)


def sheet_offers(path: Path, work: Workspace, report: Report) -> list[Offer]:
    own = Report()
    table = read_table(path, own, lambda header: _name(header) in SheetRow._fields, language=work.language)
    report.extend(found for found in own if found.severity == "error" or found.code not in _HARMLESS)
    if table is None:
        return []
    columns = _columns(table)
    # For each key, its row for each plural form, or its one row. A repeated key starts another group.
    groups: list[tuple[str, dict[str, Cells]]] = []
    latest: dict[str, dict[str, Cells]] = {}
    for row in table.rows:
        cells = dict.fromkeys(SheetRow._fields, Text.at("", row.span))
        cells |= {name: row.cells[index] for name, index in columns.items()}
        key, mark, form = cells["key"].rpartition(FORM_MARK)
        key, form = (key, form) if mark and form in PLURAL_FORMS and key.startswith("strings/") else (cells["key"], "")
        if key not in latest or form in latest[key] or "" in (form, *latest[key]):
            latest[key] = {}
            groups.append((str(key), latest[key]))
        latest[key][form] = cells
        if stamp := _STAMP.fullmatch(cells["stamp"]):
            check_language(stamp[1], work.language, cells["stamp"].span, "export a sheet for this language")
    offers = []
    for key, rows in groups:
        with report.catching(table.header.span):
            offers.append(_offer(key, rows, work))
    return offers


def _name(header: str) -> str:
    """Whatever its case and punctuation, and with any language after it."""
    return fold_header(header.partition("(")[0])


def _columns(table: Table) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, header in enumerate(table.header.cells):
        if (name := _name(header)) in SheetRow._fields and columns.setdefault(name, index) != index:
            raise Fault(
                "repeated-column", f"there are two columns for {quote(name)}", "rename one of them", header.span
            )
    if lacking := [name for name in _NEEDED if name not in columns]:
        hint = "give a sheet that translate export wrote, with its first row; a deck goes in the language's folder"
        raise Fault("missing-column", f"there is no column {quote(lacking[0])}", hint, table.header.span)
    return columns


def _offer(key: str, rows: Mapping[str, Cells], work: Workspace) -> Offer:
    first = next(iter(rows.values()))
    for cell in (cells[name] for cells in rows.values() for name in _NEEDED):
        if isinstance(cell, Unreadable):
            raise Fault(cell.fault.code, cell.fault.message, cell.fault.hint, cell.fault.span or cell.span)
    has_forms = "" not in rows
    forms = whole_number_forms(work.language) if has_forms else [""]
    texts = [str(rows[form]["translation"]) if form in rows else "" for form in forms]
    stamp = _STAMP.fullmatch(first["stamp"])
    message = Message(merged(texts, work.language)) if any(texts) else NOTHING
    states = [fold_header(cells["state"]) or cells["state"] for cells in rows.values()]
    if message != NOTHING:
        message = message._replace(fuzzy=_is_fuzzy(message, states, stamp))
    plural = next((cells["source"] for form, cells in rows.items() if form != "one"), None)
    singular = rows["one"]["source"] if "one" in rows else None if has_forms else plural
    return Offer(
        key=key,
        source=singular or plural or "",
        seen=(singular, plural),
        has_forms=has_forms,
        message=message,
        seal=stamp[3] if stamp else "",
        comment="\n".join(dict.fromkeys(cells["comment"] for cells in rows.values() if cells["comment"])),
        span=first["translation"].span,
        only_if_changed=not stamp and not any(state in _FINISHED for state in states),
    )


def _is_fuzzy(message: Message, states: Sequence[str], stamp: re.Match[str] | None) -> bool:
    """Changing the text finishes it, as in Poedit; so does the state done. Any other new state is a doubt."""
    exported = stamp[2] if stamp else ""
    changed = [state for state in states if state != exported and state not in _AS_EXPORTED]
    if changed:
        return not all(state in _FINISHED for state in changed)
    return bool(stamp and stamp[3].startswith(message._replace(fuzzy=True).stamp))
