"""Sizes a game's carton from what it holds, and lays out its panels."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from .._model.carton import CUT_LINE, FOLD_MARK, Carton, CartonSize, panel_sizes
from .._model.diagnostic import quote
from .._model.document import Book
from .._model.frame import Frame, Group, Item, Shape
from .._model.geometry import polyline, translate
from .._model.units import MM, Size, in_mm
from .._project.carton_spec import CartonSpec
from .._project.edition import Deck
from .context import Context
from .deck import lay_out_face
from .labels import Labels, lettering_of
from .runs import run_bounds, text_runs
from .stowage import LARGEST_CARD, Pile, booklet_pile, holding, stow

# Below these sides a piece is a token, and above them a board or a score sheet.
_SMALLEST_CARD, _LARGEST_TUCKED = 35 * MM, 130 * MM
_LEGEND = Size(180 * MM, 19)
_SAMPLE = 10 * MM


class Measured(NamedTuple):
    size: CartonSize
    decks: Sequence[Deck]
    # With `box` among its names.
    context: Context


def measure_carton(context: Context, booklets: Sequence[Pile], size: CartonSize | None = None) -> Measured | None:
    edition, spec = context.edition, context.edition.game.carton
    # A deck that could not be read has had its error, and leaves the carton's size unknown.
    if spec is None or edition.design.carton is None or edition.decks.keys() != edition.game.decks.keys():
        return None
    if not (decks := _contents(spec, context)):
        return None
    cards, largest = _count_and_size(decks)
    if spec.has_lid:
        stowage = stow([_pile(deck, spec) for deck in decks], booklets if spec.rulebook else [])
        size = CartonSize.under(stowage.floor, stowage.depth, spec.clearance)
    size = size or CartonSize.around(largest, cards * spec.card_thickness, spec.clearance)
    outside = size.lid if spec.has_lid else size
    about = {"cards": cards, **{name: round(length / MM, 1) for name, length in outside._asdict().items()}}
    names = {**context.names, "box": about | {"contents": _listed(decks, context)}}
    return Measured(size, decks, replace(context, names=names))


def lay_out_carton(
    context: Context, books: Sequence[Book], version: str, size: CartonSize | None = None
) -> Carton | None:
    """A shop gives the size of its own tuck box."""
    edition = context.edition
    spec, layouts = edition.game.carton, edition.design.carton
    booklets = [booklet_pile(book.pages[0].size, len(book.pages)) for book in books if book.pages]
    if spec is None or layouts is None or (measured := measure_carton(context, booklets, size)) is None:
        return None
    size, decks, context = measured
    outside = size.lid if spec.has_lid else size
    panels = {}
    for name, (element, own) in panel_sizes(size, spec.has_lid).items():
        layout = layouts[element]
        assert layout.front is not None
        panels[name] = lay_out_face(layout, layout.front, own, context)
    on_back = (place.bounds(run_bounds(run)) for run, place in text_runs(panels["back"]))
    if not spec.has_lid and any(text.overlaps(size.notch) for text in on_back):
        hint = f"keep text {in_mm(size.notch.bottom)} from the top edge, in the middle of the back"
        context.report.warning("safe-zone", "the thumb notch cuts into text on this panel", layouts["back"].span, hint)
    labels = Labels(lettering_of(context), context.report)
    about_carton = [edition.title, ", ".join(_counted(deck, context) for deck in decks), str(outside)]
    line = labels.caption([*about_carton, labels.word("actual_size"), labels.credit(panels.values()), version])
    glue = labels.label(context.string("box", "glue"), Size(size.height / 2, 10))
    return Carton(size, spec.has_lid, *_count_and_size(decks), panels, glue, _legend(line, labels, context), spec.span)


def _count_and_size(decks: Sequence[Deck]) -> tuple[int, Size]:
    return sum(deck.count for deck in decks), holding([deck.design.size for deck in decks])


def _contents(spec: CartonSpec, context: Context) -> list[Deck]:
    printed = [deck for deck in context.edition.decks.values() if deck.count]
    if not (decks := _held(spec, printed)):
        context.report.error(
            "empty-deck", "there are no cards to put in this box", spec.span, "add some, or remove box"
        )
        return []
    held = [deck.name for deck in decks]
    if spec.decks is None and (others := [quote(deck.name) for deck in printed if deck.name not in held]):
        message = f"the box leaves out {', '.join(others)}, whose cards are of another size"
        hint = f"say what it holds: box: {{decks: [{', '.join(held)}]}}; or, for all, box: {{style: lid-and-base}}"
        context.report.warning("missing-key", message, spec.span, hint)
    return decks


def _pile(deck: Deck, spec: CartonSpec) -> Pile:
    size = Size(*sorted(deck.design.size))
    is_card = size.width >= _SMALLEST_CARD and size.height <= LARGEST_CARD
    # Cards have plain or rounded corners, and a square is a tile.
    is_card &= (deck.design.front.cut or "rounded").strip().lower().startswith(("rounded", "rectangle", "none"))
    is_card &= size.height - size.width > 1 * MM or size.width >= 60 * MM
    return Pile(size, spec.card_thickness if is_card else spec.piece_thickness, deck.count)


def _listed(decks: Sequence[Deck], context: Context) -> list[str]:
    """Empty unless the strings name every deck: a file's name is not for players, nor is half a list."""
    names = [context.deck_name(deck) for deck in decks]
    listed = [
        name.text if name.has_count else f"{deck.count} {name.text}"
        for deck, name in zip(decks, names, strict=True)
        if name
    ]
    return listed if all(names) else []


def _held(spec: CartonSpec, decks: Sequence[Deck]) -> list[Deck]:
    if spec.decks is not None:
        return [deck for deck in decks if deck.name in spec.decks]
    if spec.has_lid:
        return list(decks)
    by_size: dict[tuple[int, ...], list[Deck]] = {}
    for deck in decks:
        # To the nearest 5 mm, so that poker cards and 63 x 88 mm cards share a box.
        by_size.setdefault(tuple(round(side / MM / 5) for side in sorted(deck.design.size)), []).append(deck)

    def claim(alike: list[Deck]) -> tuple[bool, int]:
        size = alike[0].design.size
        return min(size) >= _SMALLEST_CARD and max(size) <= _LARGEST_TUCKED, sum(deck.count for deck in alike)

    return max(by_size.values(), key=claim, default=[])


def _counted(deck: Deck, context: Context) -> str:
    """In the edition's language, where its strings name the deck."""
    name, has_count = context.deck_name(deck) or (deck.name, False)
    return name if has_count else f"{name} ({deck.count})"


def _legend(line: Frame, labels: Labels, context: Context) -> Frame:
    items: list[Item] = []
    word = Size(30 * MM, 10)
    for index, (name, stroke) in enumerate((("cut", CUT_LINE), ("fold", FOLD_MARK))):
        x = _LEGEND.width / 2 + (index - 1) * (_SAMPLE + word.width) + 8 * MM
        items.append(Shape(polyline([(x, 5), (x + _SAMPLE, 5)]), stroke=stroke))
        text = labels.label(context.string("box", name), word, "end" if context.edition.rtl else "start")
        items.append(Group(text, translate(x + _SAMPLE + 2 * MM, 0)))
    items.append(Group(line, translate((_LEGEND.width - line.width) / 2, _LEGEND.height - line.height)))
    return Frame(*_LEGEND, items)
