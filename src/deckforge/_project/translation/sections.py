"""Joins a rulebook to the source's. A section runs from one heading with an {#id} to the next."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..._model.diagnostic import Report, closest, quote
from ..._model.source import Entries, Items, Node, Source, Span, Text
from ..._read.markdown.tree import (
    Block,
    Definition,
    Division,
    Figure,
    Footnote,
    Generated,
    Heading,
    Inline,
    ListBlock,
    Prose,
    Quote,
    Table,
)
from ..._read.schema import by_folded_key
from ..rules import Rules, read_rules
from .aids import lost_aids
from .entries import ORPHAN_HINT, value_of
from .icons import lost_icons
from .paragraphs import dropped_paragraphs, length_ratio
from .units import BODY, Ledger, Orphan, Unit, has_words, key_of, references, same, squeezed, texts_of

# What comes before the first heading with an id.
OPENING = "_opening"


class Section(NamedTuple):
    id: str
    blocks: Sequence[Block]
    # Its Markdown, without the blank lines after it.
    text: Text


def split_sections(rules: Rules | None, report: Report) -> dict[str, Section]:
    if rules is None:
        return {}
    starts = [(OPENING, 0, 0)]
    for index, block in enumerate(rules.blocks):
        if isinstance(block, Heading) and block.id:
            starts.append((block.id, index, block.span.start))
    sections: dict[str, Section] = {}
    ends = [*starts[1:], ("", len(rules.blocks), len(rules.source.text))]
    for (name, first, start), (_, last, end) in zip(starts, ends, strict=True):
        text = rules.source.text[start:end].rstrip()
        span = Span(rules.source, start, start + len(text))
        if name in sections:
            message = f"the id {quote(name)} is already used {sections[name].text.span.where}"
            report.error("repeated-id", message, rules.blocks[first].span, "give each heading an id of its own")
        elif first < last:
            sections[name] = Section(name, rules.blocks[first:last], Text.at(text, span))
    return sections


def join_rules(book: str, source: Rules | None, given: Rules | None, span: Span, ledger: Ledger) -> Rules | None:
    originals, translations = split_sections(source, ledger.report), split_sections(given, ledger.report)
    if source is None:
        if given:
            ledger.orphans.append(Orphan(key_of(book), span, f"the source has no {book}.md: write that first"))
        return None
    # An opening of the translation's own, such as a translator's note, is printed as it stands.
    blocks: list[Block] = []
    if OPENING not in originals and (opening := translations.get(OPENING)):
        blocks += opening.blocks
        span = _end_of(opening.text.span)
    ratio = length_ratio(_whole_pairs(originals, translations, ledger))
    has_index = bool(generated(source.blocks, "index"))
    for name, original in originals.items():
        translation = translations.get(name)
        unit = _unit(key_of(book, name), has_index, original, translation, span, ratio, ledger)
        span = _end_of(unit.span)
        if translation is None or unit.follows_source:
            blocks += _marked(original.blocks, ledger.mark(unit), None)
        else:
            copied = None if unit.state == "fuzzy" else set(unit.copied)
            blocks += _marked(translation.blocks, ledger.mark(unit), copied)
            if BODY in unit.lost:
                blocks += _marked(original.blocks[1:], ledger.mark(unit), None)
    for name, stray in translations.items():
        if name not in originals and name != OPENING:
            meant = closest(name, [other for other in originals if other not in translations])
            hint = f"to print it with the section above, remove {{#{name}}}; or else {ORPHAN_HINT}"
            hint = f'did you mean "{meant}"? Ids are never translated' if meant else hint
            ledger.orphans.append(Orphan(key_of(book, name), stray.blocks[0].span, hint, meant and key_of(book, meant)))
    return Rules((given or source).source, blocks)


def _end_of(span: Span) -> Span:
    return span._replace(start=span.end)


def _paragraphs(blocks: Sequence[Block]) -> list[str]:
    """Without lists, whose entries are counted."""
    found: list[str] = []
    for block in blocks:
        if isinstance(block, Quote):
            found += _paragraphs(block.blocks)
        elif isinstance(block, Prose):
            found += pieces_of([block])
    return found


def _whole_pairs(
    originals: Mapping[str, Section], translations: Mapping[str, Section], ledger: Ledger
) -> Iterator[tuple[str, str]]:
    """Texts beside their translations, where nothing seems to be left out."""
    yield from ((str(unit.source), unit.pieces[0]) for unit in ledger.units if unit.pieces and unit.state == "done")
    for name, translation in translations.items():
        source, given = pieces_of(originals[name].blocks) if name in originals else [], pieces_of(translation.blocks)
        if len(source) == len(given):
            yield from ((one, other) for one, other in zip(source, given, strict=True) if one != other)


def _unit(
    key: str, has_index: bool, original: Section, translation: Section | None, span: Span, ratio: float, ledger: Ledger
) -> Unit:
    pieces = pieces_of(original.blocks)
    unit = Unit(
        key=key,
        kind="section",
        source=original.text,
        source_span=original.text.span,
        given=translation.text if translation else None,
        span=translation.text.span if translation else span,
        address=(original.id,),
        has_words=bool(pieces),
        recorded=ledger.record.get(key),
    )
    unit.source_pieces = list(pieces)
    for old in (texts_of(words)[0] for words in unit.sources if not same(words, unit.source)):
        pieces += pieces_of(read_rules(Source(Path(), old), Report(), ledger.symbols).blocks)
    if translation and not unit.follows_source:
        unit.pieces = pieces_of(translation.blocks)
        unit.shared = [piece for piece in unit.pieces if piece in pieces]
        kept = _references(translation.blocks, ledger)
        unit.unreferenced = [name for name in _references(original.blocks, ledger) if name not in kept]
        unit.unreferenced += _lost_parts(original.blocks, translation.blocks) or _lost_within(
            original.blocks, translation.blocks, ratio, ledger
        )
        unit.unreferenced += lost_aids(original.blocks, translation.blocks, has_index)
        unit.unreferenced += _lost_numbers(original.blocks, translation.blocks, ledger)
        if len(translation.blocks) == 1 and original.id != OPENING and pieces_of(original.blocks[1:]):
            unit.unreferenced = [BODY]
    ledger.add(unit)
    return unit


def _is_inlines(value: object) -> bool:
    return isinstance(value, list | tuple) and bool(value) and isinstance(value[0], Inline)


def _walk(value: Any) -> Iterator[Any]:
    """Every generated block and every paragraph's inlines, however deep and in whatever kind of block."""
    if isinstance(value, Generated) or _is_inlines(value):
        yield value
    elif isinstance(value, list | tuple) and not isinstance(value, Span):
        for part in value:
            yield from _walk(part)


def generated(blocks: Sequence[Block], show: str) -> list[Generated]:
    return [one for one in _walk(blocks) if isinstance(one, Generated) and value_of(one.node, "show") == show]


def _labels(block: Generated) -> Mapping[Text, Text]:
    labels = by_folded_key(block.node).get("labels")
    given = labels.items() if isinstance(labels, Entries) else ()
    return {name: words for name, words in given if isinstance(words, Text) and words.strip() != "none"}


def _pieces(found: Generated | Sequence[Inline]) -> list[Text]:
    if isinstance(found, Generated):
        texts = [value_of(found.node, "caption"), *_labels(found).values()]
        return [Text.at(squeezed(text), text.span) for text in texts if text and has_words(text)]
    text = squeezed("".join(inline.text for inline in found if inline.kind in ("text", "expression")))
    span = found[0].span
    return [Text.at(text, span._replace(end=max(span.end, found[-1].span.end)))] if has_words(text) else []


def pieces_of(blocks: Sequence[Block]) -> list[Text]:
    """Each heading, paragraph, list entry, table cell, caption and label, so that a half-translated section shows."""
    return [piece for found in _walk(blocks) for piece in _pieces(found)]


def _references(blocks: Sequence[Block], ledger: Ledger) -> dict[str, None]:
    names = []
    for found in _walk(blocks):
        if not isinstance(found, Generated):
            names += [name for inline in found if inline.kind == "expression" for name in references(inline.text)]
        elif isinstance(found.node, Entries):
            options = by_folded_key(found.node)
            # Where a page should break, and which card of its own deck to show, are up to each language.
            keys = ["show", "layout", "deck"]
            if value_of(found.node, "deck") not in ledger.rewritten:
                keys.append("card")
            shown = [f"{key}: {_listed(options[key])}" for key in keys if key in options]
            names += [", ".join(shown)] if shown and shown[0] != "show: page-break" else []
            names += references(value_of(found.node, "caption") or "")
            for name, words in _labels(found).items():
                names += [f"a label for {name}", *references(words)]
    return dict.fromkeys(names)


def _lost_numbers(original: Sequence[Block], given: Sequence[Block], ledger: Ledger) -> list[str]:
    may_drop = _number_holders(given) > _number_holders(original)
    return ledger.lost_numbers(_with_icons(original), _with_icons(given), may_drop)


def _number_holders(blocks: Sequence[Block]) -> int:
    """How many parts may print a number that is not typed in the text, as {{ facts.rounds }} and a list do."""
    inlines = sum(inline.kind in ("expression", "number", "page", "code") for inline in _inlines(blocks))
    return inlines + sum(isinstance(block, ListBlock) for block in blocks)


def _inlines(blocks: Sequence[Block]) -> Iterator[Inline]:
    return (inline for found in _walk(blocks) if not isinstance(found, Generated) for inline in found)


def _parts(blocks: Sequence[Block]) -> Iterator[tuple[str, str]]:
    """What a translation has as many of as its source, each named in the singular and the plural."""
    for block in blocks:
        if isinstance(block, ListBlock):
            for entry in block.entries:
                yield "list entry", "list entries"
                yield from _parts(entry)
        elif isinstance(block, Table):
            yield from [("table row", "table rows")] * len(block.rows)
        elif isinstance(block, Quote):
            yield from [("callout", "callouts")] * bool(block.callout)
            yield from _parts(block.blocks)
        elif isinstance(block, Definition | Division | Footnote):
            yield from _parts(block.blocks)
        elif isinstance(block, Figure):
            yield "picture", "pictures"


def _counted_parts(blocks: Sequence[Block]) -> Counter[tuple[str, str]]:
    small = (inline.kind for inline in _inlines(blocks) if inline.kind in ("icon", "picture"))
    return Counter([*_parts(blocks), *((kind, f"{kind}s") for kind in small)])


def _lost_parts(original: Sequence[Block], given: Sequence[Block]) -> list[str]:
    wanted = _counted_parts(original)
    lost = [f"{wanted[names]} {names[wanted[names] > 1]}" for names in wanted - _counted_parts(given)]
    heading, theirs = original[0], given[0]
    if isinstance(heading, Heading) and isinstance(theirs, Heading) and heading.id and heading.level != theirs.level:
        lost.append(f"a heading with {'#' * heading.level}")
    return lost


def _lost_within(original: Sequence[Block], given: Sequence[Block], ratio: float, ledger: Ledger) -> list[str]:
    """What counting cannot show."""
    lost = lost_icons(_with_icons(original), _with_icons(given), ledger.symbols, ledger.language)
    # A paragraph may have become a list.
    if len(pieces_of(given)) < len(pieces_of(original)):
        dropped = dropped_paragraphs(_paragraphs(original), _paragraphs(given), ratio)
        lost += [f"a paragraph (it seems to be {quote(text)})" for text in dropped]
    return lost


def _with_icons(blocks: Sequence[Block]) -> str:
    shown = {"text": "{}", "symbol": "{}", "icon": ":{}:"}
    paragraphs = (found for found in _walk(blocks) if not isinstance(found, Generated))
    return "\n".join("".join(shown.get(one.kind, "…").format(one.text) for one in found) for found in paragraphs)


def _listed(node: object) -> str:
    return " ".join(map(str, node)) if isinstance(node, Items) else str(node)


def _marked(blocks: Sequence[Block], mark: str, only: Collection[str] | None) -> list[Block]:
    def with_mark(found: Any) -> Any:
        if not (pieces := {piece.span: piece for piece in _pieces(found) if only is None or piece in only}):
            return found
        if not isinstance(found, Generated):
            return [Inline("text", mark, found[0].span), *found]
        return found._replace(node=marked_node(found.node, pieces))

    def marked_node(node: Node, pieces: Mapping[Span, Text]) -> Node:
        if isinstance(node, Entries):
            return Entries.at({key: marked_node(value, pieces) for key, value in node.items()}, node.span)
        return Text.at(mark + pieces[node.span], node.span) if node.span in pieces else node

    return [_changed(block, with_mark) for block in blocks] if mark else list(blocks)


def _changed(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, Generated) or _is_inlines(value):
        return change(value)
    if isinstance(value, Span) or not isinstance(value, list | tuple):
        return value
    parts = [_changed(part, change) for part in value]
    return value._make(parts) if hasattr(value, "_make") else parts
