"""Lays out a whole rulebook: covers, text, and what lies behind the text on each page."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from ..._model.diagnostic import Fault
from ..._model.document import Book, PrintedCard
from ..._model.frame import Frame, Group, Tag, tagged
from ..._model.geometry import Rect, translate
from ..._model.source import Source
from ..._model.units import MM, Size, in_mm
from ..._project.book_file import BookFile
from ..._project.cards import Card
from ..._project.rules import Rules
from ..card.element import joined_text
from ..card.lengths import parse_four
from ..card.plan import FacePlanner
from ..context import Context
from ..credits import printed_faces, shows_emoji
from ..deck import lay_out_face
from .asides import set_notes
from .faint import FaintText
from .flow import Flow
from .headings import Section, bookmarks, heading_strips
from .page_numbers import PageNumbers, with_true_pages
from .pages import draw_page, overflows, paginate
from .prose import ProseSetter, plain
from .regions import Regions
from .stamp import stamped
from .strips import KEEP, Column, Placed, Strip, spaced, tag_all, with_all_within
from .styles import read_styles
from .text import prepare

_LEAST_TEXT = 30 * MM
_NARROW_PAGE = 139 * MM
_LONGEST_LINE = 150 * MM
_NOTE_RULE = 25 * MM


def lay_out_book(
    rules: Rules, file: BookFile, decks: Mapping[str, Sequence[PrintedCard]], context: Context, version: str
) -> Book:
    return with_true_pages(partial(_lay_out, rules, file, decks, version), context)


def _lay_out(
    rules: Rules,
    file: BookFile,
    decks: Mapping[str, Sequence[PrintedCard]],
    version: str,
    context: Context,
    page_numbers: PageNumbers,
) -> Book:
    size, cover = context.edition.game.rulebook.size, context.edition.design.cover
    front, back = (
        [lay_out_face(cover, face, size, context)] if cover and face is not None else []
        for face in (cover.front if cover else None, cover.back if cover else None)
    )
    context = context.with_layout_theme(file.page.theme)
    top, outer, bottom, inner = _margins(file, size, context)
    prose = ProseSetter(context, read_styles(file.styles, context), page_numbers)
    wide = Column(0, size.width - outer - inner, context.base_style()).styled(prose.styles["body"])
    height = size.height - top - bottom
    regions = _regions(file, wide, height, prose)
    column = wide._replace(width=regions.column_width)

    ready = prepare(rules.blocks, prose)
    sections, flow = ready.sections, Flow(prose, ready, decks, height)
    set_notes(ready.notes, column, prose, flow.strips)
    strips = [] if front else _title(list(sections.values()), rules.source, wide, prose)
    for strip in strips:
        strip.spans = regions.count > 1
    strips += flow.strips(ready.blocks, column, wide=wide)
    backdrop = FacePlanner(file.page, file.page.front, ["page"], size, context)
    filler = Frame(*size, [tagged(Tag("ornament"), [Group(backdrop.lay_out(_page_card(file, "", "start", "", "")))])])
    # The book carries the credit for the whole game.
    printed = [*front, *back, filler, *(Frame(0, 0, strip.items) for strip in with_all_within(strips))]
    if shows_emoji(chain(printed, *map(printed_faces, decks.values()))):
        strips += _emoji_credit(rules.source, column, prose)
    pages = list(enumerate(paginate(strips, regions) or [[]], len(front) + 1))

    numbers = {placed.strip.anchor: number for number, page in pages for placed in page if placed.strip.anchor}
    titles = {section.anchor: section.title for section in sections.values()}
    frames, section, faint = [], "", FaintText(context.report)
    for number, page in pages:
        if page and overflows(page, height):
            hint = "make the styles' sizes and padding smaller, or the page larger"
            raise Fault(
                "element-overflow", f"a line with its padding is taller than a page of {size}", hint, file.page.span
            )
        # The first page lies on the right, or on the left in a right-to-left book: at the end of the reading direction.
        side = "end" if number % 2 else "start"
        section = _section(page, section)
        behind = backdrop.lay_out(_page_card(file, number, side, titles.get(section, ""), section))
        left = inner if (side == "end") != context.edition.rtl else outer
        text = Frame(wide.width, height, draw_page(page, wide.width, numbers))
        faint.check(behind, Rect(left, top, *text.size), text.items)
        frames.append(Frame(*size, [tagged(Tag("ornament"), [Group(behind)]), Group(text, translate(left, top))]))
        section = _section(page[::-1], section)
    backdrop.warn_of_idle_keys()
    if version:
        frames = stamped(frames, version, context)
    return Book([*front, *frames, *back], bookmarks(sections), bool(back), filler)


def _margins(file: BookFile, size: Size, context: Context) -> tuple[float, float, float, float]:
    try:
        top, outer, bottom, inner = parse_four(joined_text(file.margins))
        if not file.has_own_margins:
            top, outer, bottom, inner = _suited(size, file.columns, top, outer, bottom, inner)
        if min(size.width - outer - inner, size.height - top - bottom) < _LEAST_TEXT:
            raise Fault("element-overflow", f"these margins leave no room on a page of {size}", "make them smaller")
    except Fault as fault:
        fault.span = file.margins.span
        raise
    if min(top, outer, bottom) < context.rules.safe_zone - 0.01:
        message = f"text comes within {in_mm(context.rules.safe_zone)} of the cut, and may be trimmed"
        context.report.warning("safe-zone", message, file.margins.span, "make the margins wider")
    return top, outer, bottom, inner


def _suited(
    size: Size, columns: int, top: float, outer: float, bottom: float, inner: float
) -> tuple[float, float, float, float]:
    """The shipped margins are for A5. A smaller page cannot spare them, and on a larger one lines would be too long."""
    factor = min(size.width / _NARROW_PAGE, 1)
    extra = max(size.width - outer - inner - columns * _LONGEST_LINE, 0) / 2
    return top * factor + extra / 2, outer * factor + extra, bottom + extra / 2, inner * factor + extra


def _regions(file: BookFile, wide: Column, height: float, prose: ProseSetter) -> Regions:
    style, size = prose.styles["columns"], wide.style.size
    regions = Regions(height, wide.width, file.columns, style.length("gap"), wide.style.rtl, style.values.get("line"))
    if regions.column_width < _LEAST_TEXT:
        message = f"{file.columns} columns would each be {in_mm(max(regions.column_width, 0))} wide"
        hint = f"a column needs {in_mm(_LEAST_TEXT)}: use fewer, a smaller gap or margins, or a larger page"
        raise Fault("element-overflow", message, hint, file.columns_span)
    line = prose.styles["rule"].values.get("line")
    rule = wide._replace(width=regions.column_width).part(0, _NOTE_RULE).rule(0, line)
    return replace(regions, note_rule=Strip(0, [rule], before=size, after=size / 2, tags=(Tag("ornament"),)))


def _title(sections: Sequence[Section], rules: Source, column: Column, prose: ProseSetter) -> list[Strip]:
    """For a book with no cover, unless its text opens with a title of its own."""
    if sections and sections[0].depth is None:
        return []
    return heading_strips(plain(prose.context.edition.title, rules.start), 1, rules.start, column, prose)


def _emoji_credit(rules: Source, column: Column, prose: ProseSetter) -> list[Strip]:
    style = prose.styles["caption"]
    credit = prose.context.string("emoji_credit")
    lines = prose.lines(plain(credit, rules.start), column.styled(style), rules.start)
    tag_all(lines, Tag("caption", text=str(credit)))
    lines[0].cost_above += KEEP
    return spaced(lines, prose.styles["figure"])


def _section(page: Sequence[Placed], before: str) -> str:
    return next((placed.strip.anchor or "" for placed in page if placed.strip.starts_section), before)


def _page_card(file: BookFile, number: int | str, side: str, section: str, section_id: str) -> Card:
    page = {"number": number, "side": side, "section": section, "section_id": section_id}
    return Card(1, None, 1, {"page": page}, file.page.span)
