"""Headings: their anchors, their strips, and the table of contents that lists them."""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ..._model.diagnostic import quote
from ..._model.document import Bookmark
from ..._model.frame import Anchor, Item, Link, Shape, Tag, tagged
from ..._model.geometry import Rect, polyline
from ..._model.source import Span
from ..._read.markdown.tree import Block, Definition, Heading, Inline, ListBlock, nested, own_inlines
from .numbering import has_title
from .prose import ProseSetter, plain
from .strips import INSIDE_TEXT, NEVER, Column, Panel, Strip, keep_together, on_panel, spaced, tag_all
from .styles import Style

# In ems: room for three digits and a space.
_NUMBER_WIDTH = 2.4
_DIGIT_WIDTH, _LEAST_AFTER_NUMBER = 0.55, 0.45


class Section(NamedTuple):
    heading: Heading
    anchor: str
    title: str
    # From 0; None for a lone first-level heading, which is the book's title and no section of it.
    depth: int | None

    @property
    def full_title(self) -> str:
        return f"{self.heading.number} {self.title}".lstrip()


def find_sections(blocks: Sequence[Block], prose: ProseSetter) -> dict[Span, Section]:
    headings = [block for block in nested(blocks) if isinstance(block, Heading)]
    is_titled = has_title(headings)
    top = min((heading.level for heading in headings[is_titled:]), default=1)
    named: dict[str, Heading] = {}
    for heading in headings:
        if heading.id and (first := named.setdefault(heading.id, heading)) is not heading:
            message = f"the id {quote(heading.id)} is already used on line {first.span.line}"
            prose.context.report.error("repeated-id", message, heading.span, "give each heading an id of its own")
    sections = {}
    # A rule's or a term's own id wins over the name that a heading would get from its words.
    within = [one for block in nested(blocks) if isinstance(block, ListBlock | Definition) for one in nested([block])]
    ids = [inline.text for block in within for inline in own_inlines(block) if inline.kind == "anchor"]
    counts: dict[str, int] = dict.fromkeys([*named, *ids], 1)
    for heading in headings:
        words = prose.filled([inline for inline in heading.inlines if inline.kind not in ("page", "number")])
        title = "".join(inline.text for inline in words if inline.kind in ("text", "code"))
        anchor = heading.id
        if anchor is None:
            anchor = slug = _slug(title)
            while anchor in counts:
                anchor = f"{slug}-{counts[slug]}"
                counts[slug] += 1
            counts[anchor] = 1
        depth = None if is_titled and heading is headings[0] else heading.level - top
        sections[heading.span] = Section(heading, anchor, " ".join(title.split()), depth)
    prose.anchors = _anchors(blocks, sections)
    return sections


def _anchors(blocks: Sequence[Block], sections: Mapping[Span, Section]) -> dict[str, str]:
    """For each name that a link may give, the anchor that it leads to. As on GitHub, case does not matter."""
    names = [section.anchor for section in sections.values()]
    names += [inline.text for block in nested(blocks) for inline in own_inlines(block) if inline.kind == "anchor"]
    return {name.casefold(): name for name in reversed(names)} | {name: name for name in names}


def _slug(title: str) -> str:
    """As GitHub makes them, so that links written there work."""
    kept = (char for char in title.strip().lower() if char in "-_ " or unicodedata.category(char)[0] in "LMN")
    return "".join(kept).replace(" ", "-") or "section"


def bookmarks(sections: Mapping[Span, Section]) -> list[Bookmark]:
    return [Bookmark(one.full_title, one.anchor, one.depth) for one in sections.values() if one.depth is not None]


def heading_style(level: int) -> str:
    return f"heading{min(level, 4)}"


def heading_strips(
    inlines: Sequence[Inline], level: int, span: Span, column: Column, prose: ProseSetter, align: str | None = None
) -> list[Strip]:
    style = prose.styles[heading_style(level)]
    _, end, _, start = style.padding
    inner = column.styled(style).inset(start, end).unhyphenated().aligned(align)
    if inner.style.align == "justify":
        inner = inner._replace(style=inner.style._replace(align="start"))
    block = prose.block(inlines, inner.style, inner.width, inner.ground)
    widest = max(paragraph.longest_word() for paragraph in block.paragraphs)
    if widest * inner.style.size > inner.width:
        smaller = inner.style._replace(size=max(inner.width / widest, inner.style.smallest))
        block = prose.block(inlines, smaller, inner.width, inner.ground)
    setting = block.balanced(inner.width / block.style.size)
    # A display font's stacked letters and accents can reach far beyond its line.
    above, below = (Strip(ems * block.style.size) for ems in setting.overshoot)
    strips = on_panel([above, *prose.set(block, inner, span, setting), below], Panel(column, style))
    if line := style.values.get("line"):
        strips[-1].items.append(column.rule(strips[-1].height, line))
    keep_together(strips, NEVER)
    strips[-1].cost_below += NEVER
    return spaced(tag_all(strips, Tag("heading", span, prose.words(inlines), level=level)), style)


def section_strips(section: Section, column: Column, prose: ProseSetter) -> list[Strip]:
    heading = section.heading
    number = [Inline("verbatim", f"{heading.number}\u00a0\u00a0\u00a0", heading.span)] if heading.number else []
    strips = heading_strips([*number, *heading.inlines], heading.level, heading.span, column, prose, heading.align)
    strips[0].anchor = section.anchor
    strips[0].starts_section = section.depth == 0
    strips[0].items.append(Anchor(section.anchor, column.left, -column.style.size))
    return strips


def contents_strips(
    sections: Sequence[Section], depth: int, span: Span, column: Column, prose: ProseSetter
) -> list[Strip]:
    """Under a heading of the writer's own, it has no other and does not list that one."""
    above = next((one for one in sections if one.depth is not None and _is_just_above(one.heading.span, span)), None)
    listed = [one for one in sections if one.depth is not None and one.depth < depth and one is not above]
    title = plain(prose.context.string("contents"), span)
    strips = heading_strips(title, 2, span, column, prose) if listed and not above else []
    entries: list[Strip] = []
    hangs: dict[int | None, float] = {}
    for section in listed:
        if number := section.heading.number:
            needed = prose.widest([number], column.styled(_entry_style(section, prose)).style) + _LEAST_AFTER_NUMBER
            hangs[section.depth] = max(hangs.get(section.depth, 0), _DIGIT_WIDTH * len(number) + 0.6, needed)
    for section in listed:
        style = _entry_style(section, prose)
        entry = column.styled(style).inset(style.length("indent") * max(section.depth or 0, 1)).unhyphenated()
        size = entry.style.size
        titles = entry.inset(hangs.get(section.depth, 0) * size, _NUMBER_WIDTH * size)
        inlines = [
            inline._replace(link=inline.link if inline.kind in ("page", "number") else None, size=None, term=None)
            for inline in section.heading.inlines
            if inline.kind != "note"
        ]
        block = prose.block(inlines, entry.style._replace(align="start"), titles.width)
        setting = block.tidy(titles.width / size)
        lines = prose.set(block, titles, section.heading.span, setting, printed_for=span)
        if number := section.heading.number:
            [drawn] = prose.lines([Inline("verbatim", number, span)], entry.aligned("start"), span)
            lines[0].items.insert(0, tagged(Tag("label", span, number), drawn.items))
        for line in lines:
            line.items.append(Link(Rect(entry.left, 0, entry.width, line.height), f"#{section.anchor}"))
        leader = titles.inset(setting.lines[-1].width * size + size / 2, -size)
        if (dots := style.values.get("line")) and leader.width > size:
            # Drawn from the numbers' side, so that the dots of all entries line up.
            y = setting.baselines[0] * size
            ends = [(leader.left + leader.width, y), (leader.left, y)]
            lines[-1].items.append(Shape(polyline(ends[::-1] if entry.style.rtl else ends), None, dots))
        lines[-1].late = partial(_page_number, section, span, entry, prose)
        keep_together(lines)
        lines[0].cost_above += INSIDE_TEXT * (section.depth or 0)
        entries += spaced(tag_all(lines, Tag("entry", span, section.full_title, level=(section.depth or 0) + 1)), style)
    strips += tag_all(entries, Tag("contents", span, "\n".join(section.title for section in listed)))
    return spaced(strips, prose.styles["figure"])


def _entry_style(section: Section, prose: ProseSetter) -> Style:
    return prose.styles["contents2" if section.depth else "contents1"]


def _is_just_above(heading: Span, block: Span) -> bool:
    return (
        heading.source is block.source
        and heading.end < block.start
        and not block.source.text[heading.end : block.start].strip()
    )


def _page_number(
    section: Section, span: Span, entry: Column, prose: ProseSetter, pages: Mapping[str, int]
) -> list[Item]:
    at_end = entry._replace(style=entry.style._replace(align="end"))
    return prose.lines(plain(str(pages.get(section.anchor, "?")), span), at_end, span)[0].items
