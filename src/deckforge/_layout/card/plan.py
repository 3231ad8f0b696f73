"""Lays out one face of every card in a deck, arranging it again only when a card would come out differently.

Laying out a card asks it questions: whether a `when` holds, what a colour's expression gives, how tall a text is. The
answers decide the plan, which is all that is drawn alike, with holes for the texts and pictures that vary. So in a deck
whose layout asks only `suit`, the first heart is arranged, and every later heart answers one question and fills the
holes. The answers that resolving needs lead to a face's boxes, and those about sizes lead on to one of its plans.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ..._model.cut import Cut
from ..._model.diagnostic import Fault, Report
from ..._model.frame import Frame
from ..._model.geometry import Rect
from ..._model.source import Node
from ..._model.units import Size
from ..._project.cards import Card
from ..._project.edition import Deck
from ..._project.folders import SHIPPED
from ..._project.layout_file import LayoutFile
from ..context import Context, fault_outline
from ..expression.template import Getter, Scope
from ..expression.values import AlreadyReported
from .answers import AnswerTree
from .arrange import Arranger, Parts
from .box import Box, Resolver
from .element import Compiler, Element
from .idle import IdleKeys
from .notices import Notices
from .slips import Slips
from .steps import frame_maker

if TYPE_CHECKING:
    from .edge import Edge

Plan: TypeAlias = Callable[[Card], Frame]

# Both hold memory down: the first in plans, of which every card may need its own, and the second in finished cards.
_MOST_BOXES_KEPT = 20_000
_MOST_HOLES_IN_A_DECK = 3_000_000
# In units of work. A few are not worth counting on every card.
_HOLE_COST, _FEW_HOLES = 200, 50


class _Resolved(NamedTuple):
    box: Box | None
    resolver: Resolver
    plans: AnswerTree[Plan]
    parts: Parts


class FacePlanner:
    def __init__(
        self,
        layout: LayoutFile,
        face: Node | None,
        fields: Iterable[str],
        size: Size,
        context: Context,
        deck: Deck | None = None,
        cut: Cut | None = None,
    ) -> None:
        varying = {name: _field(name) for name in fields} | {"card": _about_card(deck.name if deck else "")}
        self._scope = Scope(context.names, varying)
        self._cards = deck.cards if deck else ()
        declared = deck.design.front.fields if deck else {}
        slips = Slips(declared, context.report)
        self._names = {name: declared.get(name) for name in self._scope.names}
        self._element = None if face is None else Compiler(self._names, slips, context).face(face, layout.styles)
        self._idle = IdleKeys(self._element, is_cut=bool(deck and deck.design.front.cut))
        self._layout, self._face = layout, face
        if self._element:
            slips.warn(self._cards)
            if deck and context.edition.ledger:
                slips.warn_of_conditions(deck.name, context)
        self._size = size
        self._edge = _edge(cut) if cut else None
        self._safe_zone = max(layout.safe_zone, context.rules.safe_zone)
        self._context = context
        self._notices = Notices(context.report)
        self._resolved = AnswerTree[_Resolved]()
        self._boxes_kept = 0
        trim = Rect(0, 0, *size)
        self._broken = Frame(*size, [fault_outline(trim.grown(-self._safe_zone), "blank")], shared=True)

    def lay_out(self, card: Card) -> Frame:
        work = self._scope.work
        if self._element is None or card.values is None or self._notices.has_given_up or work.left < 0:
            return self._broken
        work.next_card()
        try:
            return self._plan(card)(card)
        except Fault as fault:
            self._notices.error(fault, self._element.span, card)
        except AlreadyReported:
            pass
        return self._broken

    @property
    def is_rested(self) -> bool:
        """Whether the cards so far have left no limit near."""
        return self._scope.work.is_rested and not self._notices.has_given_up

    @property
    def findings(self) -> int:
        """Grows whenever a card leaves something that bears on what is reported later."""
        colors = self._notices.colors
        return self._notices.errors + self._idle.met + len(colors) + sum(colors.values())

    def warn_of_idle_keys(self) -> None:
        """Call it after the last card."""
        path = self._layout.span.source.path
        users = [deck for deck in self._context.edition.decks.values() if deck.design.front.span.source.path == path]
        # Another deck's pictures may take a colour that this one's do not.
        colors = {} if len(users) > 1 else self._notices.colors
        for fault in self._idle.faults(colors, self._other_faces()):
            if fault.span and not fault.span.source.path.is_relative_to(SHIPPED / "layouts"):
                self._context.report.warning(fault.code, fault.message, fault.span, fault.hint)

    def _other_faces(self) -> Iterator[Element]:
        """Their faults are reported when they are laid out themselves."""
        quiet = replace(self._context, report=Report())
        for node in self._layout.faces:
            compiler = Compiler(self._names, Slips({}, quiet.report), quiet)
            if node is not self._face and (element := compiler.face(node, self._layout.styles)):
                yield element

    def _plan(self, card: Card) -> Plan:
        face = self._resolved.find(card)
        if face and (plan := face.plans.find(card)):
            return plan
        may_keep = self._boxes_kept < _MOST_BOXES_KEPT
        # A face that is kept grows with each plan that is made for it.
        if not (face and may_keep):
            face = self._resolve(card)
            if face.resolver.failures:
                return lambda _: self._broken
            if may_keep:
                self._resolved.add(card, face.resolver.questions, face)
        resolver = face.resolver.for_card(card)
        self._boxes_kept += resolver.boxes
        plan = self._arranged(face, resolver)
        # A failed plan is not kept, so that another card with the same fault is reported at its own line.
        if not resolver.failures:
            face.plans.add(card, resolver.questions[len(face.resolver.questions) :], plan)
        return plan

    def _resolve(self, card: Card) -> _Resolved:
        assert self._element is not None
        resolver = Resolver(card, self._context, self._scope.work, self._notices)
        box = resolver.resolve_face(self._element, self._scope)
        if not resolver.failures:
            if resolver.holes * len(self._cards) > _MOST_HOLES_IN_A_DECK:
                message = f"this deck would print over {_MOST_HOLES_IN_A_DECK:,} texts and pictures"
                raise Fault("limit", message, "repeat less, or split the deck")
            if box:
                self._idle.see(box)
        return _Resolved(box, resolver, AnswerTree(), {})

    def _arranged(self, face: _Resolved, resolver: Resolver) -> Plan:
        """What is out of place already may well be covered too, so sight is checked only where all else is right."""
        errors, arranger, box = resolver.errors, self._arranger(resolver), face.box
        steps = arranger.arrange_face(box, self._size, self._safe_zone, self._edge, face.parts) if box else []
        make = frame_maker(steps, self._size)
        checks = arranger.sight.checks() if resolver.errors == errors else []

        work, cost = resolver.work, _HOLE_COST * resolver.holes

        def checked(card: Card) -> Frame:
            work.spend(cost)
            errors, frame = resolver.errors, make(card)
            for check in checks if resolver.errors == errors else ():
                check(card)
            return frame

        return checked if checks or resolver.holes > _FEW_HOLES else make

    def _arranger(self, resolver: Resolver) -> Arranger:
        return Arranger(resolver)


def _edge(cut: Cut) -> "Edge":
    from .edge import Edge

    return Edge(cut)


def _field(name: str) -> Getter:
    return lambda card: card.values[name]  # type: ignore[index]


def _about_card(deck: str) -> Getter:
    return lambda card: {"number": card.number, "id": card.id or str(card.number), "copies": card.copies, "deck": deck}
