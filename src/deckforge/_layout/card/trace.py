"""Tells where each element of a face was placed, for an editor. No build comes here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from ..._model.cut import Cut
from ..._model.diagnostic import Report
from ..._model.frame import Frame
from ..._model.geometry import IDENTITY, Matrix, Rect
from ..._model.source import Node, Span, Text
from ..._model.units import Size
from ..._project.cards import Card
from ..._project.edition import Deck
from ..._project.layout_file import LayoutFile
from ..._text.fit import TextBox
from ..context import Context
from ..expression.template import Template
from .answers import AnswerTree
from .arrange import Arranger
from .box import Box, Resolver
from .cut import cut_of
from .element import Element, Setting
from .keys import PROPERTIES
from .measure import insets
from .notices import Notices
from .plan import FacePlanner
from .steps import Step
from .surface import Surface
from .text_slot import text_pieces

# From the face to an element: its place among its siblings at each level.
Trail: TypeAlias = tuple[int, ...]
# Text that could be this many times its size has room to spare.
_ROOMY = 4


@dataclass(eq=False)
class Placed:
    """One copy of an element, on one card."""

    trail: Trail
    box: Box
    # Before its own turn, in its parent's coordinates; and from those to the face's.
    rect: Rect
    transform: Matrix
    parent: "Placed | None"
    # The same for the room that its content has.
    inner: Rect
    inner_transform: Matrix = IDENTITY


class Traced(NamedTuple):
    frame: Frame
    # From back to front, each before those that it holds.
    placed: Sequence[Placed]
    report: Report


class TextFit(NamedTuple):
    words: str
    # As printed, and as the layout asks.
    size: float
    full_size: float
    # The largest size that would fit, over the smallest that is allowed. Below 1, it does not fit.
    room: float


class Tracer(FacePlanner):
    def __init__(
        self, layout: LayoutFile, face: Node, size: Size, context: Context, deck: Deck | None, is_back: bool = False
    ) -> None:
        """A cover or a carton's panel has no deck."""
        # Those that need no card to be found.
        self.faults = Report()
        self._allowed = context.edition.game.decks[deck.name].allow if deck else frozenset[str]()
        context = replace(context, report=self.faults)
        self.cut: Cut | None = None
        if deck and (text := deck.design.front.cut):
            with self.faults.catching(text.span):
                cut = cut_of(text, size, context)
                self.cut = cut.behind(size.width) if cut and is_back else cut
        super().__init__(layout, face, deck.design.front.fields if deck else (), size, context, deck, self.cut)
        self._elements = dict(_elements(self._element)) if self._element else {}
        # Aliases give several elements one span, so each gets its own copy to be known by.
        for element in self._elements.values():
            element.span = Span(*element.span)
        self._trails = {id(element.span): trail for trail, element in self._elements.items()}
        self._placed: list[Placed] = []

    @property
    def context(self) -> Context:
        return self._context

    def try_out(self, trail: Trail, values: Mapping[str, str]) -> None:
        """From here on, the element is laid out as if it had these values. An empty one takes its key away."""
        if (element := self._elements.get(trail)) is None:
            return
        for key, text in values.items():
            span = element.span
            if "{{" in text:
                template = Template(Text.at(text, span), None, self._context.language)
                element.settings[key] = Setting(span, template=template)
            elif text:
                element.settings[key] = Setting(span, PROPERTIES[key].parse(text, self._context))
            else:
                element.settings.pop(key, None)

    def trace(self, card: Card) -> Traced:
        report = Report()
        report.allowed = self._allowed | card.allow
        report.extend(self.faults)
        self._context, self._notices = replace(self._context, report=report), Notices(report)
        self._resolved, self._placed = AnswerTree(), []
        return Traced(self.lay_out(card), self._placed, report)

    def fit_of(self, placed: Placed, card: Card) -> TextFit | None:
        """None unless it prints words on this card."""
        box = placed.box
        if box.kind != "text" or not box.content:
            return None
        if not (pieces := text_pieces(box.content.parts(card), box, self._context)):
            return None
        style, full_size = box.style, box.values.get("size", 10)
        largest = style.size
        # A box that follows its text is always just full, so only its shrinking tells anything.
        if not (box.hugs[1] and style.lines != 1):
            gauge = TextBox(style._replace(size=_ROOMY * full_size, min_size=1), placed.inner, self._context.fonts)
            largest = gauge.fitted_size(pieces)
        is_roomy = any(box.hugs) and largest >= full_size - 0.1
        words = "".join(piece.text for piece in pieces if not piece.icon)
        room = _ROOMY * full_size if is_roomy else largest
        return TextFit(words, max(min(room, full_size), style.smallest), full_size, room / style.smallest)

    def _arranger(self, resolver: Resolver) -> Arranger:
        return _Recorder(resolver, self._trails, self._placed)


class _Recorder(Arranger):
    def __init__(self, resolver: Resolver, trails: Mapping[int, Trail], placed: list[Placed]) -> None:
        super().__init__(resolver)
        self._trails = trails
        self._placed = placed
        self._open: list[Placed] = []

    def _arrange(self, box: Box, rect: Rect, surface: Surface, is_face: bool = False) -> list[Step]:
        parent = self._open[-1] if self._open else None
        placed = Placed(self._trails[id(box.span)], box, rect, surface.transform, parent, rect.inset(*insets(box)))
        self._placed.append(placed)
        self._open.append(placed)
        steps = super()._arrange(box, rect, surface, is_face)
        self._open.pop()
        return steps

    def _contents(self, box: Box, inner: Rect, surface: Surface) -> list[Step]:
        self._open[-1].inner, self._open[-1].inner_transform = inner, surface.transform
        return super()._contents(box, inner, surface)


def _elements(element: Element, trail: Trail = ()) -> Iterator[tuple[Trail, Element]]:
    yield trail, element
    for index, child in enumerate(element.children):
        yield from _elements(child, (*trail, index))
