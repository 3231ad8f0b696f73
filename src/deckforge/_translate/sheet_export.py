"""A translation as a sheet, with a row for each text and for each plural form."""

from collections.abc import Iterator
from itertools import chain, repeat
from pathlib import Path

from .._edit.changes import Change, apply, content
from .._model.diagnostic import Report
from .._project.folders import home_of
from .._project.language import is_rtl, lacks_plural_rules, whole_number_forms
from .._project.translation.units import Unit
from .message import advice_for, check_imported, is_exported, is_plural, message_of, source_texts
from .own_deck import texts_in
from .sheet_file import SheetRow, sheet_bytes
from .sheet_import import FORM_MARK, sheet_offers
from .workspace import Workspace


def export_sheet(work: Workspace, path: Path, overwrite: bool) -> int:
    """Gives the number of entries."""
    units = list(filter(is_exported, _units(work)))
    before = content(path)
    if before is not None and not overwrite:
        offers = sheet_offers(path, work, own := Report())
        work.report.extend(found for found in own if found.severity == "error")
        if own.errors:
            return 0
        check_imported(offers, units, work.language)
    rows = [row for unit in units for row in _rows(unit, work.language)]
    data = sheet_bytes(rows, path.suffix.lower(), work.language, (is_rtl(work.game.language), is_rtl(work.language)))
    apply([Change(path, before, data)], home_of(path))
    return len(units)


def _units(work: Workspace) -> Iterator[Unit]:
    for unit in work.units:
        yield from texts_in(unit, work) if unit.kind == "deck" else [unit]


def _rows(unit: Unit, language: str) -> Iterator[SheetRow]:
    message = message_of(unit, language)
    singular, plural = source_texts(unit.source)
    state = "unrecorded" if unit.is_unrecorded else unit.state
    notes = [*unit.note.splitlines(), *advice_for(unit, language), *_what_to_do(unit)]
    comment = unit.recorded.comment if unit.recorded else ""
    row = SheetRow(unit.key, singular, "", state, "\n".join(notes), comment, f"{language}:{state}:{message.seal}")
    if not is_plural(unit):
        yield row._replace(translation="".join(message.texts))
        return
    texts = chain(message.texts, repeat("".join(message.texts[-1:]) if lacks_plural_rules(language) else ""))
    for (form, numbers), text in zip(whole_number_forms(language).items(), texts, strict=False):
        examples = f"For {', '.join(map(str, numbers[:4]))}{'…' * (len(numbers) > 4)}"
        source = singular if form == "one" else plural
        yield row._replace(
            key=unit.key + FORM_MARK + form, source=source, translation=text, notes="\n".join([examples, *notes])
        )


def _what_to_do(unit: Unit) -> Iterator[str]:
    if unit.old_source is not None and unit.state != "missing":
        yield f"The source was: {source_texts(unit.old_source)[-1]}"
    if unit.lost and unit.state != "missing":
        yield f"The source has {' and '.join(unit.lost)}, and the translation does not."
    if unit.state in ("outdated", "fuzzy") or unit.is_unrecorded:
        yield "Correct it; or, if it is right, set the state to done."
