"""Figures, and the blocks that are made from the game, for a web page."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..._model.document import PrintedCard
from ..._model.frame import Frame, Group
from ..._model.geometry import translate
from ..._model.source import Span
from ..._model.spoken import described
from ..._model.website import Content, Drawing, Part, Words
from ..._read.markdown.tree import Figure, Inline
from ..art import Artwork
from ..book import generated
from ..book.anatomy import labelled_faces, labelled_scale
from ..book.codes import shown_code
from ..book.figures import card_scale, cut_out, drawing_scale
from ..book.prose import WEB_ADDRESS, ProseSetter
from ..book.strips import Column
from .phrases import numerals, phrases

# Room for the outer half of a card's edge, in points.
_EDGE = 1.5
_TILE_EMS = 7


class Shown:
    def __init__(self, prose: ProseSetter, decks: Mapping[str, Sequence[PrintedCard]], page_height: float) -> None:
        self._prose = prose
        self._context = prose.context
        self._decks = decks
        self._page_height = page_height

    def picture(self, artwork: Artwork, figure: Figure, column: Column) -> Part:
        factor = drawing_scale(artwork, figure, column, self._page_height)
        frame, caption = artwork.at(factor), self._prose.words(figure.caption)
        # The caption is read anyway.
        alt = figure.alt if figure.alt and figure.alt != caption else described(frame)
        drawing = Drawing(frame, alt.strip(), frame.width * factor / column.style.size)
        return self._figure([drawing], figure.caption, column)._replace(align=figure.align)

    def figure(self, options: Mapping[str, Any], span: Span, column: Column) -> list[Part]:
        context = self._context
        caption = generated.markdown(options.get("caption"), context)
        figure = Figure("", caption, options.get("width"), span, alt=str(options.get("alt", "")))
        if options["show"] == "layout":
            frame = generated.shown_layout(options["layout"], context)
            return [self.picture(Artwork(frame, None), figure, column)] if frame else []
        if options["show"] == "card":
            return self._cards(options, figure, column)
        code = shown_code(options, context)
        frame = code.frame(context.fonts)
        content: Content = Drawing(frame, code.text, code.usual_width / column.style.size * 1.2)
        # Nobody can scan the screen that they are holding.
        if WEB_ADDRESS.match(code.text):
            content = Part("link", [content], target=code.text)
        return [self._figure([content], caption, column)]

    def components(self, options: Mapping[str, Any], span: Span, column: Column) -> Part:
        entries = []
        for card, words in generated.shown_components(options["cards"], span, self._decks, self._context):
            back = card.back if options.get("face") == "back" else None
            frame = with_edge(cut_out(back or card.front, card.back_cut if back else card.cut, self._prose))
            drawing = Drawing(frame, described(frame), _TILE_EMS * frame.width / max(frame.size), "card")
            entries.append(Part("entry", [drawing, Part("paragraph", phrases(words, column, self._prose))]))
        return Part("bullets", entries, "tiles")

    def _cards(self, options: Mapping[str, Any], figure: Figure, column: Column) -> list[Part]:
        prose, em = self._prose, column.style.size
        if not (faces := generated.shown_cards(options, self._decks, self._context)):
            return []
        if not options.get("labels"):
            factor = card_scale(faces[0].frame.size, figure.width, column, self._page_height)
            frames = [with_edge(cut_out(face.frame, face.cut, prose)) for face in faces]
            cards = [Drawing(one, described(one) or figure.alt, one.width * factor / em, "card") for one in frames]
            return [self._figure(cards, figure.caption, column)]
        labels, legend = generated.labels(options, self._context), column.styled(prose.styles["legend"])
        # A narrow one would save no paper here.
        size, widths = faces[0].frame.size, (figure.width, None)
        factor = max(labelled_scale(size, width, column, legend, self._page_height) for width in widths)
        frames = list(map(with_edge, labelled_faces(faces, labels, factor, figure.span, legend, prose)))
        cards = [Drawing(one, described(one) or figure.alt, one.width / em) for one in frames]
        entries = [
            Part("entry", phrases(label.legend, legend, prose), label=numerals(str(number), column.style))
            for number, label in enumerate(labels, 1)
        ]
        parts = [self._figure(cards, figure.caption, column), Part("numbers", entries, "legend")]
        return [Part("division", parts, "labelled")]

    def _figure(self, content: Sequence[Content], caption: Sequence[Inline], column: Column) -> Part:
        words = [Part("caption", phrases(caption, column, self._prose), "caption")] if caption else []
        return Part("figure", [*content, *words])


def with_edge(frame: Frame) -> Frame:
    return Frame(frame.width + 2 * _EDGE, frame.height + 2 * _EDGE, [Group(frame, translate(_EDGE, _EDGE))])


def text_of(content: Sequence[Content]) -> str:
    return "".join(
        one.text if isinstance(one, Words) else one.label + text_of(one.content) if isinstance(one, Part) else ""
        for one in content
    )
