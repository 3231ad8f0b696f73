"""A card's anatomy: numbered pointers to its parts, and their legend."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..._model.diagnostic import Fault, quote, suggest
from ..._model.frame import Frame, Group, Item, Shape, Tag, tagged
from ..._model.geometry import Point, Rect, ellipse, polyline, scale, translate, union
from ..._model.paint import BLACK, WHITE, Stroke
from ..._model.source import Span, Text
from ..._model.units import Size
from ..._read.markdown.tree import Inline
from .card_parts import CardParts, value_at
from .figures import ShownFace, captioned, card_scale, cut_out
from .pointers import Pointer, route_pointers
from .prose import ProseSetter
from .strips import (
    INSIDE_BOX,
    KEEP,
    Column,
    Strip,
    bundled,
    keep_together,
    keep_whole,
    lowered,
    spaced,
    stacked,
    tag_all,
    total_height,
)

# In ems of the legend: a number's disc, the room that it takes beside the card, and the least for a legend beside it.
_BADGE = 1.4
_MARGIN = 1.35 * _BADGE
_NARROWEST_LEGEND = 13
_INDENT = _BADGE + 0.55
_CARD_SCALE = 0.8
_TALLEST = 0.65
# Of a number on its disc: what WCAG asks of bold text.
_LEAST_CONTRAST = 3
# In points.
_LINE, _HALO, _DOT = 0.7, 0.5, 1.3


class Label(NamedTuple):
    # Of a field, or of something else in the card's layout.
    name: Text
    legend: Sequence[Inline]
    span: Span


def anatomy_strips(
    faces: Sequence[ShownFace],
    labels: Sequence[Label],
    width: Text | None,
    caption: Sequence[Inline],
    span: Span,
    column: Column,
    prose: ProseSetter,
    page_height: float,
    alt: str = "",
) -> list[Strip]:
    """The legend stands beside the card if there is room, and otherwise below."""
    legend = column.styled(prose.styles["legend"])
    em, gap = legend.style.size, prose.styles["figure"].length("gap")
    factor = labelled_scale(faces[0].frame.size, width, column, legend, page_height)
    drawn = labelled_faces(faces, labels, factor, span, legend, prose)
    across = sum(frame.width + gap for frame in drawn) - gap
    if column.width - across - gap >= _NARROWEST_LEGEND * em:
        place = column.part(0, across)
        figure = captioned(_rows(drawn, place, gap), caption, span, place, prose, alt=alt)
        entries = _legend(labels, span, legend.inset(across + 1.5 * gap), prose)
        lower = max(figure[0].height - total_height(entries), 0) / 2
        if total_height(entries) < _TALLEST * page_height:
            return spaced([bundled([*stacked(figure), *stacked(entries, lower)])], prose.styles["figure"])
    figure = captioned(_rows(drawn, column, gap), caption, span, column, prose, alt=alt)
    blocks = (prose.block(label.legend, legend.style, legend.width) for label in labels)
    widest = max(paragraph.unbroken().width for block in blocks for paragraph in block.paragraphs) + _INDENT + 0.1
    entries = _legend(labels, span, legend.inset(max(legend.width - widest * em, 0) / 2), prose)
    figure[-1].after, entries[0].cost_above = gap, KEEP
    keep_whole([*figure, *entries], page_height, INSIDE_BOX)
    return spaced([*figure, *entries], prose.styles["figure"])


def labelled_scale(size: Size, width: Text | None, column: Column, legend: Column, page_height: float) -> float:
    """It leaves room for a number on each side."""
    room = max(column.width - 2 * _MARGIN * legend.style.size, 1)
    return min(card_scale(size, width, column, page_height, _CARD_SCALE, _TALLEST), room / size.width)


def labelled_faces(
    faces: Sequence[ShownFace], labels: Sequence[Label], factor: float, span: Span, legend: Column, prose: ProseSetter
) -> list[Frame]:
    """Each face with its pointers and numbers, all of one height and level with each other."""
    parts = [CardParts(face.frame, scale(factor)) for face in faces]
    places = [_find(label.name, faces, parts) for label in labels]
    drawings, extents = [], []
    for index, (face, own) in enumerate(zip(faces, parts, strict=True)):
        numbers = [number for number, (on, _) in enumerate(places, 1) if on == index]
        card, badge = scale(factor).bounds(face.frame.rect), _BADGE * legend.style.size
        targets = [places[number - 1][1] for number in numbers]
        size = Size(*card[2:])
        pointers = route_pointers(size, targets, own.texts, own.pictures, badge, legend.style.rtl)
        if pointers is None:
            message = f"there is no room around this card for {len(numbers)} numbers"
            raise Fault("no-room", message, "give it a larger width, or fewer labels", span)
        items: list[Item] = [tagged(Tag("card", span), [Group(cut_out(face.frame, face.cut, prose), scale(factor))])]
        for number, pointer in zip(numbers, pointers, strict=True):
            label = labels[number - 1]
            if not pointer.is_clear:
                message = f"the pointer to {quote(label.name)} has no way out but across text or another pointer"
                hint = "give the card a larger width, or leave this label out"
                prose.context.report.warning("no-room", message, label.name.span, hint)
            marks = [*_pointer(pointer, legend, prose), *_badge(number, pointer.points[-1], label.span, legend, prose)]
            items.append(tagged(Tag("label", label.span, str(number)), marks))
        drawings.append(items)
        extents.append(union([card, *(Rect(*one.points[-1], 0, 0).grown(badge / 2) for one in pointers)]))
    whole = union(extents)
    return [
        Frame(extent.width, whole.height, [Group(Frame(0, 0, items), translate(-extent.x, -whole.y))])
        for items, extent in zip(drawings, extents, strict=True)
    ]


def _find(name: Text, faces: Sequence[ShownFace], parts: Sequence[CardParts]) -> tuple[int, Rect]:
    """The first face that shows it, and where."""
    values = [value_at(name, face.values) for face in faces]
    found = [own.printing(value) for own, value in zip(parts, values, strict=True)]
    found += [own.made_with(name) for own in parts]
    if values[0] is not None:
        found += [own.made_with(name.rpartition(".")[2]) for own in parts if not name[-1].isdigit()]
    for index, rect in enumerate(found):
        if rect:
            return index % len(faces), rect
    if any(value is not None for value in values):
        hint = "show a card or a face that has it, or remove this label"
        raise Fault("bad-value", f"nothing that is shown here prints {quote(name)}", hint, name.span)
    hint = suggest(
        name, dict.fromkeys(path for field, value in faces[0].values.items() for path in _paths(field, value))
    )
    raise Fault("unknown-name", f"this card has no field or picture {quote(name)}", hint, name.span)


def _paths(name: str, value: Any) -> list[str]:
    """Through the first entry of each list."""
    if isinstance(value, list) and value:
        return [name, *_paths(f"{name}.1", value[0])]
    if isinstance(value, Mapping):
        return [path for part, own in value.items() for path in _paths(f"{name}.{part}", own)]
    return [name]


def _pointer(pointer: Pointer, legend: Column, prose: ProseSetter) -> list[Item]:
    """Edged with white, so that it shows on a card of any colour."""
    color = prose.styles["legend"].values.get("label_color", legend.style.color)
    line, dot = polyline(pointer.points), Rect(*pointer.points[0], 0, 0).grown(_DOT)
    return [
        Shape(line, None, Stroke(WHITE, _LINE + 2 * _HALO, "round", "round")),
        Shape(ellipse(dot.grown(_HALO)), WHITE),
        Shape(line, None, Stroke(color, _LINE, "round", "round")),
        Shape(ellipse(dot), color),
    ]


def _badge(number: int, centre: Point, span: Span, legend: Column, prose: ProseSetter) -> list[Item]:
    color = prose.styles["legend"].values.get("label_color", legend.style.color)
    disc = Rect(*centre, 0, 0).grown(_BADGE * legend.style.size / 2)
    ink = next((ink for ink in (WHITE, legend.style.color) if ink.contrast(color) >= _LEAST_CONTRAST), BLACK)
    style = legend.style._replace(size=0.85 * legend.style.size, color=ink, align="center", italic=False)
    [digits] = prose.lines([Inline("verbatim", str(number), span, bold=True)], Column(disc.x, disc.width, style), span)
    return [Shape(ellipse(disc), color), *lowered(digits.items, centre[1] - digits.height / 2)]


def _rows(frames: Sequence[Frame], column: Column, gap: float) -> list[Strip]:
    rows: list[list[Frame]] = [[]]
    for frame in frames:
        if rows[-1] and sum(one.width + gap for one in rows[-1]) + frame.width > column.width + 0.01:
            rows.append([])
        rows[-1].append(frame)
    strips: list[Strip] = []
    for row in rows:
        strips.append(Strip(row[0].height, before=gap if strips else 0))
        start = (column.width - sum(frame.width + gap for frame in row) + gap) / 2
        for frame in row:
            strips[-1].items.append(Group(frame, translate(column.part(start, frame.width).left, 0)))
            start += frame.width + gap
    return strips


def _legend(labels: Sequence[Label], span: Span, column: Column, prose: ProseSetter) -> list[Strip]:
    em = column.style.size
    strips: list[Strip] = []
    disc = column.part(0, _BADGE * em)
    for number, label in enumerate(labels, 1):
        lines = prose.lines(label.legend, column.inset(_INDENT * em), label.span)
        centre = disc.left + disc.width / 2, lines[0].drop + column.line_height / 2
        badge = tagged(Tag("label", label.span, str(number)), _badge(number, centre, label.span, column, prose))
        lines[0].items.insert(0, badge)
        lines[0].before = prose.styles["legend"].length("gap")
        keep_together(lines)
        strips += tag_all(lines, Tag("entry", label.span, prose.words(label.legend)))
    return tag_all(strips, Tag("list", span, "\n".join(prose.words(label.legend) for label in labels)))
