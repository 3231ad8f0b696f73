"""Takes a translator's texts into the translation. Whichever side has changed since the export wins."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from .._model.diagnostic import Fault, Report, quote
from .._model.source import Source, Span
from .._project.language import base_language, lacks_plural_rules, needed_forms, whole_number_forms
from .._project.rules import read_rules
from .._project.translation.record import Recorded, Words
from .._project.translation.sections import pieces_of
from .._project.translation.units import Unit, has_words, is_short, same, squeezed, texts_of
from .message import NOTHING, Message, Offer, has, message_of, source_texts
from .rules_editor import as_section
from .sync import copy_of
from .workspace import Workspace


def check_language(stated: str, language: str, span: Span, remedy: str) -> None:
    # Editors write nb for no, and may add a region or drop it.
    bases = {base_language(tag).replace("nb", "no") for tag in (stated, language)}
    regions = {tag.lower() for tag in (stated, language) if tag.count("-") == 1}
    if stated and (len(bases) > 1 or len(regions) > 1):
        hint = f"import it as {stated}, or {remedy}"
        raise Fault("wrong-language", f"this file is in {stated}, not {language}", hint, span)


def take_all(offers: Sequence[Offer], units: Sequence[Unit], work: Workspace, overwrite: bool) -> list[Unit]:
    changed = []
    for unit, offer in _matched(offers, units, work.report):
        try:
            if _take(unit, offer, work, overwrite):
                changed.append(unit)
        except Fault as fault:
            if fault.code == "changed-file":
                raise
            work.report.fault(fault, offer.span)
        # A comment must not make a record for text that has none: that would vouch for it.
        if offer.comment and unit.kind != "own" and (unit.key in work.record or not unit.is_unrecorded):
            work.record[unit.key] = work.record.get(unit.key, Recorded(unit.source))._replace(comment=offer.comment)
    _warn_of_half_written([unit for unit in units if unit.kind == "own"], changed, work.report)
    return changed


def save_text(work: Workspace, unit: Unit, words: Words, seen: Words) -> None:
    """Sets a text that was typed beside `seen`. If the source has changed since, it is outdated from the start."""
    if unit.kind == "section":
        words = as_section(str(words), unit)
    work.write(unit, words)
    if unit.kind == "own":
        return
    recorded = unit.recorded or Recorded(seen)
    # A section, or a set of plural forms, is saved while some of it is still the source's and yet to be translated.
    is_whole = unit.kind != "section" and isinstance(words, str)
    identical = [piece for piece in _shared(unit, words, seen) if is_whole or piece in recorded.identical]
    work.note(unit, seen, words, identical=identical, dropped=recorded.dropped)


def clear_text(work: Workspace, unit: Unit) -> None:
    """Leaves it as it was before anybody translated it."""
    work.write(unit, "" if work.is_shared(unit) else unit.fallback or copy_of(unit.source, work.language))
    if unit.kind != "own":
        work.note(unit, unit.source)


def _warn_of_half_written(units: Sequence[Unit], changed: Sequence[Unit], report: Report) -> None:
    """A rewritten card may share a word or two with the source's, so no later check would see these."""
    written = {unit.key for unit in changed}
    begun = {unit.card for unit in changed}
    for unit in units:
        if unit.card in begun and unit.key not in written and unit.is_copy and has_words(str(unit.source)):
            message = f"{unit.key} was left empty, so its card keeps the source's {quote(unit.source)}"
            report.warning("missing-translation", message, unit.span, "fill it in, and import the sheet again")
            begun.remove(unit.card)


def _matched(offers: Sequence[Offer], wanted: Sequence[Unit], report: Report) -> Iterator[tuple[Unit, Offer]]:
    """In the source's order. An entry whose key names no unit is found by its source text."""
    units = {unit.key: unit for unit in wanted}
    found: dict[str, Offer] = {}
    strays = []
    for offer in offers:
        if offer.key not in units:
            strays.append(offer)
        elif found.setdefault(offer.key, offer) is not offer:
            message = f"{offer.key} is given twice, and only the first is taken"
            report.error("repeated-id", message, offer.span, "remove one of them")
    by_source: dict[str, list[str]] = {}
    for key, unit in units.items():
        if key not in found and unit.kind != "own":
            by_source.setdefault(squeezed(source_texts(unit.source)[0]), []).append(key)
    unknown = []
    for offer in (offer for offer in strays if offer.message != NOTHING):
        keys = by_source.get(squeezed(offer.source), [])
        # A key says that the text was meant for one place, so it must not be guessed among several.
        if keys and keys[0] not in found and (len(keys) == 1 or not offer.key):
            found |= dict.fromkeys(keys, offer)
        else:
            unknown.append(offer)
    if unknown:
        others = f", nor for {len(unknown) - 1} more" if unknown[1:] else ""
        name = unknown[0].key or unknown[0].source or unknown[0].message.texts[0]
        message = f"the source has no place for {quote(name)}{others}"
        hint = "keep this file if the text may be needed again; check that it belongs to this game"
        if found:
            report.warning("orphaned-translation", message, unknown[0].span, hint)
        else:
            report.error("orphaned-translation", message, unknown[0].span, hint)
    return ((unit, found[key]) for key, unit in units.items() if key in found)


def _take(unit: Unit, offer: Offer, work: Workspace, overwrite: bool) -> bool:
    ours, theirs, exported = message_of(unit, work.language), offer.message, offer.exported
    is_respaced = offer.respaces(ours)
    if theirs == NOTHING or (theirs.stamp == ours.stamp and not is_respaced):
        return False
    source = _source_seen(unit, offer)
    is_blank = unit.is_copy or (unit.fallback is not None and same(unit.given or "", unit.fallback))
    if theirs.stamp == exported and not (is_blank or is_respaced):
        return False
    has_text = has(unit, theirs, work.language) and not is_respaced
    if has_text and offer.only_if_changed and not theirs.fuzzy:
        return False
    if has_text and not theirs.fuzzy and unit.recorded and not same(source, unit.source) and unit.state == "done":
        return False
    is_unchanged = has_text or ours.has_words_of(exported)
    if not (is_blank or is_unchanged or overwrite):
        since = "both here and there since the export" if exported else "here and there, differently"
        message = f"{unit.key} was translated {since}, so {unit.span} keeps {quote(ours.texts[-1])}"
        raise Fault("would-overwrite", message, "make the two agree by hand, or let this file win with --overwrite")
    words = unit.given if has_text and unit.given is not None else _words(unit, offer.has_forms, theirs, work.language)
    if words is not unit.given:
        work.write(unit, words)
    if unit.kind == "own":
        return words is not unit.given
    shared = _shared(unit, words, source)
    accepted = unit.recorded.identical if unit.recorded else ()
    # Whoever saved an entry as finished meant it. But long passages left in a section are more likely unfinished.
    if not theirs.fuzzy:
        is_meant = has_text or unit.kind != "section" or same(words, source)
        accepted = [piece for piece in shared if is_meant or is_short(piece) or piece in accepted]
        # A near copy that comes back as finished was looked at, if it went out as a doubt.
        accepted += [squeezed(piece) for piece in unit.shared if has_text and unit.suspicion]
    dropped = unit.recorded.dropped if unit.recorded else ()
    before = work.record.get(unit.key)
    fuzzy = words if theirs.fuzzy else None
    work.note(unit, source, words, identical=accepted or (), dropped=dropped, fuzzy=fuzzy)
    return words is not unit.given or work.record[unit.key] != before


def _source_seen(unit: Unit, offer: Offer) -> Words:
    """What the translator translated. If the source has changed since, the new text is outdated from the start."""
    for known in unit.sources:
        if all(seen is None or same(seen, text) for seen, text in zip(offer.seen, source_texts(known), strict=True)):
            return known
    singular, plural = (str(seen or offer.source) for seen in offer.seen)
    if not singular and unit.kind != "own":
        raise Fault("missing-value", f"{unit.key} has no source text here", "put it back from a new export")
    return {"one": singular, "other": plural} if offer.has_forms and isinstance(unit.source, Mapping) else singular


def _words(unit: Unit, has_forms: bool, theirs: Message, language: str) -> Words:
    if unit.kind == "section":
        return as_section(theirs.texts[0], unit)
    if not has_forms or unit.kind != "string":
        return theirs.texts[0]
    if lacks_plural_rules(language):
        return dict(zip(("one", "other")[-len(theirs.texts) :], theirs.texts, strict=True))
    forms = dict(zip(whole_number_forms(language), theirs.texts, strict=True))
    old = unit.given if isinstance(unit.given, Mapping) and not unit.is_copy else {}
    forms = {form: text or old.get(form, "") for form, text in forms.items()}
    # gettext has no form for fractions, which is all that "other" serves in Polish or Russian.
    return {**dict.fromkeys(needed_forms(language), theirs.texts[-1]), **old, **forms}


def _shared(unit: Unit, words: Words, source: Words) -> list[str]:
    def pieces(of: Words) -> list[str]:
        if unit.kind == "section":
            return list(pieces_of(read_rules(Source(Path(), str(of)), Report()).blocks))
        return [squeezed(text) for text in texts_of(of) if has_words(text)]

    originals = pieces(source)
    return sorted({piece for piece in pieces(words) if piece in originals})
