"""What can be designed: each deck, each book's cover, and the carton. Their keys are deck:NAME, cover:BOOK and box:."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ...._layout.carton import measure_carton
from ...._layout.context import Context
from ...._layout.deck import drawn_for
from ...._layout.stowage import booklet_pile
from ...._model.carton import panel_sizes
from ...._model.diagnostic import Report
from ...._model.geometry import Rect, scale
from ...._model.source import Node
from ...._model.units import Size
from ...._preview.edition import LiveEdition
from ...._preview.tiles import deck_key
from ...._project.edition import Deck
from ...._project.layout_file import LayoutFile

CARTON = "box:"


class Side(NamedTuple):
    layout: LayoutFile
    node: Node
    # Both as the layout is drawn, before any scaling.
    size: Size
    context: Context
    # What is cut from a tuck box's back for a thumb.
    notch: Rect | None = None


class Subject(NamedTuple):
    # By their keys in the layout's file. There are none if it has errors.
    sides: Mapping[str, Side]
    deck: Deck | None = None


def subjects_of(live: LiveEdition, context: Context) -> dict[str, Subject]:
    # Its faults are listed already.
    context = replace(context, report=Report())
    edition, game = context.edition, context.edition.game
    found = {deck_key(name): _of_deck(edition.decks.get(name), context) for name in game.decks}
    covers = [("", game.rulebook.size, edition.design.cover if edition.rules else None)]
    covers += [(name, book.size, edition.design.books[name].cover) for name, book in game.books.items()]
    for name, size, cover in covers:
        if cover:
            faces = {"front": cover.front, "back": cover.back}.items()
            sides = {
                key: Side(cover, node, *drawn_for(cover, size, context)) for key, node in faces if node is not None
            }
            found[f"cover:{name}"] = Subject(sides)
    return found | ({CARTON: _of_carton(live, context)} if game.carton else {})


def _of_deck(deck: Deck | None, context: Context) -> Subject:
    if deck is None or not deck.cards:
        return Subject({})
    design, context = deck.design, context.with_theme(deck.design.theme)
    faces = {"front": (design.front, design.front.front), "back": (design.back, design.back and design.back.back)}
    sides = {
        key: Side(file, node, design.size, context) for key, (file, node) in faces.items() if file and node is not None
    }
    return Subject(sides, deck)


def _of_carton(live: LiveEdition, context: Context) -> Subject:
    """The books that it holds are as thick as when they were last laid out, so that no edit waits for their pages."""
    books = [section.tiles for section in live.sections if section.view == "rulebook"]
    measured = measure_carton(context, [booklet_pile(pages[0].faces[0].frame.size, len(pages)) for pages in books])
    spec, layouts = context.edition.game.carton, context.edition.design.carton
    sides: dict[str, Side] = {}
    if measured and spec and layouts:
        for key, size in panel_sizes(measured.size, spec.has_lid).values():
            if (layout := layouts[key]).front is not None:
                own_size, own = drawn_for(layout, size, measured.context)
                has_notch = key == "back" and not spec.has_lid
                notch = scale(1 / own.zoom).bounds(measured.size.notch) if has_notch else None
                sides.setdefault(key, Side(layout, layout.front, own_size, own, notch))
    return Subject(sides)
