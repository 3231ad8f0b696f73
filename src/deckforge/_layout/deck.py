"""Lays out decks, and the one-off faces of covers and boxes."""

from collections.abc import Callable
from dataclasses import replace

from .._model.cut import Cut
from .._model.document import PrintedCard
from .._model.fingerprint import Fingerprints
from .._model.frame import Frame, Group
from .._model.geometry import scale
from .._model.source import Node
from .._model.units import Size
from .._project.cards import Card
from .._project.edition import Deck
from .._project.layout_file import LayoutFile, warn_of_idle_cut
from .card.plan import FacePlanner
from .context import Context
from .faces import lay_out_faces


def lay_out_deck(deck: Deck, context: Context, on_card: Callable[[], None]) -> list[PrintedCard]:
    """Every card, those with no copies too."""
    report, outside = context.report, context.report.allowed
    report.allowed |= context.edition.game.decks[deck.name].allow
    try:
        return _lay_out(deck, context, on_card)
    finally:
        report.allowed = outside


def _lay_out(deck: Deck, context: Context, on_card: Callable[[], None]) -> list[PrintedCard]:
    design, report, in_deck = deck.design, context.report, context.report.allowed
    context = context.with_theme(design.theme)
    fields = design.front.fields
    cut = _cut(deck, context)
    front = FacePlanner(design.front, design.front.front, fields, design.size, context, deck, cut)
    behind = cut and cut.behind(design.size.width)
    back = design.back and FacePlanner(design.back, design.back.back, fields, design.size, context, deck, behind)
    backs = _SharedBacks()
    cards = []

    def add(card: Card, face: Frame, reverse: Frame | None) -> None:
        if card.copies > 1 and not face.shared:
            face = replace(face, shared=True)
        name = card.id or str(card.number)
        cards.append(
            PrintedCard(
                deck.name, card.number, name, card.copies, face, reverse and backs.share(reverse), card.span, cut
            )
        )
        on_card()

    lay_out_faces(deck, front, back, context, add)
    report.allowed = in_deck
    front.warn_of_idle_keys()
    if back:
        back.warn_of_idle_keys()
    return cards


def _cut(deck: Deck, context: Context) -> Cut | None:
    if text := deck.design.front.cut:
        from .card.cut import cut_of

        with context.report.catching(text.span):
            return cut_of(text, deck.design.size, context)
    return None


class _SharedBacks:
    """Backs that look alike become one Frame, so that a PDF stores it once and a shop gets one file."""

    def __init__(self) -> None:
        self._fingerprints = Fingerprints()
        self._by_look: dict[str, Frame] = {}

    def share(self, back: Frame) -> Frame:
        look = self._fingerprints.of(back)
        if look not in self._by_look:
            self._by_look[look] = back if back.shared else replace(back, shared=True)
        return self._by_look[look]


def drawn_for(layout: LayoutFile, size: Size, context: Context) -> tuple[Size, Context]:
    """A layout with a size of its own is laid out at about that and scaled, so that one design suits any page."""
    factor = min(size.width / layout.size.width, size.height / layout.size.height) if layout.size else 1
    context = context.with_layout_theme(layout.theme)
    rules = context.rules
    rules = rules._replace(
        bleed=rules.bleed / factor, safe_zone=rules.safe_zone / factor, min_dpi=rules.min_dpi * factor
    )
    return Size(size.width / factor, size.height / factor), replace(context, rules=rules, zoom=factor)


def lay_out_face(layout: LayoutFile, face: Node, size: Size, context: Context) -> Frame:
    """A face that belongs to no card."""
    own_size, context = drawn_for(layout, size, context)
    planner = FacePlanner(layout, face, {}, own_size, context)
    frame = planner.lay_out(Card(1, None, 1, {}, layout.span))
    planner.warn_of_idle_keys()
    warn_of_idle_cut(layout, context.report)
    return frame if context.zoom == 1 else Frame(*size, [Group(frame, scale(context.zoom))])
