"""Pictures, and cards from the deck, in a rulebook."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..._model.cut import Cut
from ..._model.frame import Frame, Group, Shape, Tag, tagged
from ..._model.geometry import rectangle, scale, translate
from ..._model.paint import WHITE
from ..._model.source import Span, Text
from ..._model.units import MM, Size
from ..._read.markdown.tree import Figure, Inline, PictureSize
from ..._text.draw import share_before
from ..art import Artwork
from ..pictures import find_picture, picture_length, picture_scale
from .prose import ProseSetter
from .strips import Column, Strip, keep_together, spaced, tag_all

# Of a page's height, which leaves room for a caption and a heading.
_TALLEST = 0.75
_CARD_SCALE = 0.62
_CARD_CORNER = 3 * MM


class ShownFace(NamedTuple):
    frame: Frame
    values: Mapping[str, Any]
    cut: Cut | None


def load_picture(figure: Figure, column: Column, prose: ProseSetter) -> Artwork:
    context, style = prose.context, column.style

    def load(name: str) -> Artwork:
        return context.art.load(name, context.theme, style.color, figure.span.source.path.parent, recolor=style.recolor)

    return find_picture(figure.path, load, context)


def picture_strips(figure: Figure, column: Column, prose: ProseSetter, page_height: float) -> list[Strip]:
    return drawing_strips(load_picture(figure, column, prose), figure, column, prose, page_height)


def drawing_scale(artwork: Artwork, figure: Figure, column: Column, page_height: float) -> float:
    wanted = picture_scale(artwork, PictureSize(figure.width, figure.height), column.width, column.style.size)
    return min(wanted, _TALLEST * page_height / artwork.frame.height)


def drawing_strips(
    artwork: Artwork, figure: Figure, column: Column, prose: ProseSetter, page_height: float
) -> list[Strip]:
    factor = drawing_scale(artwork, figure, column, page_height)
    prose.context.check_resolution(artwork, factor, figure.span)
    frame = artwork.at(factor)
    before = (column.width - frame.width * factor) * share_before(figure.align or "center", column.style.rtl)
    strip = Strip(frame.height * factor, [Group(frame, scale(factor).then(translate(column.left + before, 0)))])
    return captioned([strip], figure.caption, figure.span, column, prose, figure.align, figure.alt)


def card_scale(
    size: Size,
    width: Text | None,
    column: Column,
    page_height: float,
    usual: float = _CARD_SCALE,
    tallest: float = _TALLEST,
) -> float:
    wanted = picture_length(width, column.width, column.style.size) if width else size.width * usual
    return min(min(wanted, column.width) / size.width, tallest * page_height / size.height)


def cut_out(face: Frame, cut: Cut | None, prose: ProseSetter) -> Frame:
    """As it lies on the table, with an edge."""
    outline, has_holes = cut.path if cut else rectangle(face.rect, [_CARD_CORNER] * 4), cut is not None
    paper, edge = Shape(outline, WHITE, None, has_holes), prose.styles["figure"].values.get("border")
    return Frame(*face.size, [paper, Group(face, clip=outline, clip_even_odd=has_holes), Shape(outline, None, edge)])


def card_strips(
    faces: Sequence[ShownFace],
    width: Text | None,
    caption: Sequence[Inline],
    span: Span,
    column: Column,
    prose: ProseSetter,
    page_height: float,
    alt: str = "",
) -> list[Strip]:
    gap, size = prose.styles["figure"].length("gap"), faces[0].frame.size
    factor = card_scale(size, width, column, page_height)
    step = size.width * factor + gap
    per_row = max(int((column.width + gap) / step), 1)
    rows = []
    for first in range(0, len(faces), per_row):
        row = faces[first : first + per_row]
        strip = Strip(size.height * factor, before=gap if first else 0)
        left = column.left + (column.width - len(row) * step + gap) / 2
        for index, face in enumerate(row):
            x = left + (len(row) - 1 - index if column.style.rtl else index) * step
            placed = Group(cut_out(face.frame, face.cut, prose), scale(factor).then(translate(x, 0)))
            strip.items.append(tagged(Tag("card", span), [placed]))
        rows.append(strip)
    return captioned(rows, caption, span, column, prose, alt=alt)


def captioned(
    rows: list[Strip],
    caption: Sequence[Inline],
    span: Span,
    column: Column,
    prose: ProseSetter,
    align: str | None = None,
    alt: str = "",
) -> list[Strip]:
    style = prose.styles["caption"]
    words = prose.words(caption)
    spans = [span, *(inline.span for inline in caption if inline.span.source is span.source)]
    whole = Span(span.source, min(one.start for one in spans), max(one.end for one in spans))
    lines = prose.lines(caption, column.styled(style).unhyphenated().aligned(align), whole) if caption else []
    spaced(tag_all(lines, Tag("caption", whole, words)), style)
    keep_together([rows[-1], *lines])
    return spaced(tag_all(rows + lines, Tag("figure", whole, words, alt=alt or words)), prose.styles["figure"])
