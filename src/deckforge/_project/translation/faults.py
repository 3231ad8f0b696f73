"""What a build says of text that is not ready."""

import re
import shlex
from collections import Counter
from dataclasses import replace
from itertools import groupby

from ..._model.diagnostic import Report, SourceEdit, quote
from ..._model.source import Span, display_path
from ..._read.table import WORKBOOK_SUFFIXES
from ..default_strings import is_in_margin
from ..language_names import meant_language
from .record import Words
from .units import BODY, Ledger, Unit, is_within, texts_of

# A translation that has just been started should not bury the other faults.
_MOST_LISTED = 10


def report_progress(ledger: Ledger) -> None:
    """What may be unprinted is left out: a string is reported if it is printed."""
    report = ledger.report
    displaced = {orphan.displaced_by for orphan in ledger.orphans if orphan.displaced_by}
    units = [unit for unit in ledger.units if not (unit.may_be_unprinted or is_within(unit.key, displaced))]
    units = [unit for unit in units if unit.given is not None or unit.key.rpartition("/")[0] not in ledger.muddled]
    for orphan in ledger.orphans:
        if orphan.displaced_by:
            message = f"the source has no {orphan.key}, and its {orphan.displaced_by} has no translation"
            report.error("missing-translation", message, orphan.span, orphan.hint)
        else:
            message = f"the source has no {orphan.key}, so this is not printed"
            report.warning("orphaned-translation", message, orphan.span, orphan.hint)
    for kept, span in ledger.by_position.values():
        message = f'these entries take their "{kept}" by position, which goes wrong if the source is reordered'
        hint = f"give each its {kept} too, or run deckforge translate sync to record the source's order"
        report.warning("matched-by-position", message, span, hint)
    for _, in_file in groupby(units, lambda unit: unit.file):
        _report_file(list(in_file), ledger)


def _report_file(units: list[Unit], ledger: Ledger) -> None:
    missing = [unit for unit in units if unit.state == "missing"]
    if missing and not (path := missing[0].span.source.path).exists():
        message = f"there is no {display_path(path)}, so nothing in it is translated"
        hint = f"run {_command('sync', ledger)}{_if_no_language(ledger)}"
        ledger.report.error("missing-translation", message, missing[0].span, hint)
        return
    _report_unrecorded([unit for unit in units if unit.is_unrecorded], ledger)
    counts: Counter[str] = Counter()
    # A card that has moved is one fault, however many texts it has.
    moved = {unit.card: unit for unit in reversed(units) if unit.went_to or unit.came_from}
    for unit in units:
        counts[unit.state] += 1
        if moved.get(unit.card, unit) is not unit:
            continue
        if unit.state != "missing" or counts["missing"] <= _MOST_LISTED:
            report_unit(unit, ledger, ledger.report)
    if more := missing[_MOST_LISTED:]:
        message = f"from here on, this file lacks {len(more)} more of its translations"
        ledger.report.error("missing-translation", message, more[0].span, f"{_command('status', ledger)} lists them")


def _report_unrecorded(units: list[Unit], ledger: Ledger) -> None:
    groups: dict[str, Unit] = {}
    for unit in units:
        groups.setdefault(unit.card if unit.kind == "field" else unit.key, unit)
    if len(groups) > _MOST_LISTED:
        groups = {units[0].file: units[0]}
    for key, unit in groups.items():
        what = f"{len(units)} texts of {key} were" if key == unit.file else f"{key} was"
        message = f"{what} added by hand, and the source may have changed since"
        hint = f"compare with {unit.source_span}, then run {_command('accept', ledger, key)}"
        ledger.report.warning("unrecorded-translation", message, unit.span, hint)


def _report_move(unit: Unit, ledger: Ledger, report: Report) -> None:
    if unit.went_to:
        old = _shown(unit.old_source or "")
        message = f"the source's ids have moved: this translates {old}, which was {unit.card} and is now {unit.went_to}"
    else:
        message = f"the source's ids have moved: {unit.card} is now {_shown(unit.source)}, which was {unit.came_from}"
    accept = _command("accept", ledger, unit.file)
    hint = f"give the source's cards their old ids again; or change the ids here to match, and then run {accept}"
    report.error("outdated-translation", message, unit.span, hint)


def _command(name: str, ledger: Ledger, key: str = "") -> str:
    language = [ledger.language, key] if key else ["--lang", ledger.language]
    return shlex.join(["deckforge", "translate", name, display_path(ledger.game_folder), *language])


def _if_no_language(ledger: Ledger) -> str:
    """Any three letters make a tag, so a folder such as new/ is taken for a language."""
    if meant := meant_language(ledger.language):
        return f"; {ledger.language} is the code of a country, so you may mean the folder to be {meant}"
    if ledger.record or len(ledger.language) != 3:
        return ""
    return f"; if {ledger.language} is not a language, give the folder a longer name"


def _shown(words: Words) -> str:
    return quote(texts_of(words)[-1])


def report_unit(unit: Unit, ledger: Ledger, report: Report) -> None:
    if unit.state == "done" and not unit.lost:
        return
    accept = _command("accept", ledger, unit.key)
    if unit.state in ("missing", "identical"):
        message, span, hint = _untranslated(unit, ledger, accept)
        if unit.state == "identical":
            report.warning("identical-translation", message, span, hint)
        # Words in a sheet's margin are cut away, so they do not hold up the game.
        elif unit.kind == "string" and is_in_margin(unit.address):
            report.warning("missing-translation", message, span, hint)
        else:
            report.error("missing-translation", message, span, hint + _if_no_language(ledger))
    elif unit.state == "fuzzy":
        message = f"{unit.key} was imported as fuzzy, and needs review"
        report.error("fuzzy-translation", message, unit.span, f"correct it; or, if it is right, run {accept}")
    elif unit.went_to or unit.came_from:
        _report_move(unit, ledger, report)
        return
    elif unit.has_moved:
        message = f"the source's entries have moved: this place now holds {_shown(unit.source)}"
        accept_card = _command("accept", ledger, unit.card)
        hint = f"put your entries in the order of {unit.source_span}, then run {accept_card}"
        report.error("outdated-translation", message, unit.span, hint)
    elif unit.state == "outdated":
        message = f"the source of {unit.key} has changed since it was translated"
        if not unit.has_changed:
            message = f"the source of {unit.key} has changed, and this text may be from before the change"
        hint = f"{_command('status', ledger)} shows how; bring this up to date, then run {accept}"
        (own := Report()).warning("outdated-translation", message, unit.span, hint)
        report.extend(replace(found, _edit=_edit_of(unit, ledger)) for found in own)
    if unit.lost and unit.state != "missing":
        message = f"the source has {' and '.join(unit.lost)} here, and this translation does not"
        hint = f"copy it from {unit.source_span}, so that this follows the game; or, if yours is right, run {accept}"
        report.warning("lost-reference", message, unit.span, hint)


def _edit_of(unit: Unit, ledger: Ledger) -> SourceEdit | None:
    """At the first line that the old source lacks, since a section may be pages long."""
    if not unit.has_changed:
        return None
    span, old = (
        unit.source_span,
        {line.strip() for text in texts_of(unit.old_source or "") for line in text.split("\n")},
    )
    if unit.kind == "section":
        lines = re.finditer(r"\S.*", span.source.text[span.start : span.end])
        start = next((span.start + line.start() for line in lines if line[0].strip() not in old), span.start)
        span = span._replace(start=start)
    return SourceEdit(unit.key, span, ledger.language)


def _untranslated(unit: Unit, ledger: Ledger, accept: str) -> tuple[str, Span, str]:
    if unit.given is None:
        sync = _command("sync", ledger)
        hint = f"translate {_shown(unit.source)}; {sync} adds a place for it"
        if unit.kind == "section":
            hint = f"if it is here already, end its heading with {{#{unit.address[0]}}}; or run {sync}"
        elif unit.span.source.path == unit.source_span.source.path:
            hint = f'translate {_shown(unit.source)} in this row, in the column that ends in "({ledger.language})"'
        elif (path := unit.span.source.path).suffix.lower() in WORKBOOK_SUFFIXES:
            row = f"a row of {path.name} with the id {quote(unit.card.partition('/')[2])}"
            hint = f"translate {_shown(unit.source)} in {row}; sync does not change workbooks"
        return f"{unit.key} has no translation", unit.span, hint
    if BODY in unit.lost:
        hint = f"translate the rest from {unit.source_span}; or, if the heading is rightly alone, run {accept}"
        return f"{unit.key} has only its heading", unit.span, hint
    if unit.suspicion and unit.copied:
        hint = f"translate {_shown(unit.source)}; or, if it is right as it is, run {accept}"
        return f"{quote(unit.copied[0])} {unit.suspicion}", unit.copied[0].span, hint
    if not (copied := unit.copied):
        return f"{unit.key} lacks the plural form {unit.lacking}", unit.span, f"add it: {ledger.language} needs it"
    others = f", and so {'are' if len(copied) > 2 else 'is'} {len(copied) - 1} more" if len(copied) > 1 else ""
    if unit.kind == "deck":
        message = f"this card is still the source's{others}"
        return message, copied[0].span, f"write cards of your own; or, if these are right, run {accept}"
    message = f"{quote(copied[0])} is still the source's text{others and others + ' in ' + unit.key}"
    return message, copied[0].span, f"translate it; or, if it is rightly the same, run {accept}"
