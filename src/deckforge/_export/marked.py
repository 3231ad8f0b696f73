"""Draws a book's page with each part marked: as the content of an element, or as an artifact that nobody is to read."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby

from .._model.frame import Anchor, Frame, Glyph, Group, Item, Link, Tag, TextRun, Typeface
from .._model.spoken import described, printable
from .._model.walk import runs_in, tags_in
from .content import Content
from .resources import Resources
from .structure import Element, Marked, Structure
from .syntax import text_string

_UNREAD = ("ornament", "pattern", "underlay", "picture", "mark", "fault", "blank")
# A line that ends in one of these was not broken at a space: dashes, a slash, and the scripts that use no spaces.
_RUNS_ON = re.compile("[-‐–—/\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u9fff\uff00-\uffef]$")
_BROKEN_WORD = re.compile(r"\w+[-‐]$")


class Reading:
    """What the pages of one book share."""

    def __init__(self, pages: Sequence[Frame], rtl: bool) -> None:
        self.structure = Structure()
        self.rtl = rtl
        self.read: set[Tag] = set()
        # How many of each element's letters have been drawn.
        self.letters: Counter[Element] = Counter()
        runs = [run for page in pages for run in runs_in(page)]
        self.spaces: dict[Typeface, Glyph] = {
            run.font: glyph for run in runs for glyph in run.glyphs if glyph.text == " " and glyph.alone
        }
        # Glyph 0 is the box that a draft prints for a missing letter.
        self.structure.conforms = all(glyph.id for run in runs for glyph in run.glyphs)


class MarkedContent(Content):
    def __init__(self, resources: Resources, reading: Reading, page: int) -> None:
        super().__init__(resources)
        self._reading = reading
        self._structure = reading.structure
        self._page = page
        self._count = 0
        self._around = reading.structure.root
        self._is_marked = False
        # The element of each link and its words, by the link's place in `navigation`.
        self._links: dict[int, tuple[Element, str]] = {}

    def all_links(self) -> list[tuple[Element, str]]:
        """In the order of drawing. Any that lies within an artifact or a label gets an element of its own."""
        self._navigated(0, self._structure.root, "")
        return [self._links[at] for at in sorted(self._links)]

    def draw(self, items: Sequence[Item]) -> None:
        if self._is_marked:
            super().draw(items)
            return
        for is_group, alike in groupby(items, lambda item: isinstance(item, Group)):
            own = list(alike)
            if not is_group:
                self._plain(own)
            for item in own:
                if isinstance(item, Group):
                    self._part(item)

    def _part(self, group: Group) -> None:
        tag, around = group.tag, self._around
        if tag is None:
            if around.kind == "Div" and not any(tags[-1].role == "card" for tags in tags_in(group.frame)):
                self._picture(group)
            elif not any(tags_in(group.frame)) or group.frame.pixels or group.opacity < 1:
                self._plain([group])
            else:
                # A form's content could belong to one element only.
                self._group(group._replace(frame=replace(group.frame, shared=False)))
        elif tag.role in _UNREAD or (tag.role == "label" and around.kind == "Div"):
            self._artifact([group])
        elif tag.role == "card":
            self._figure([group], described(group.frame) or _nearest_words(around), around)
        elif tag.role == "barcode":
            self._figure([group], tag.alt, around)
        elif tag.role == "line":
            self._line(group.frame.items, tag)
        elif tag in self._reading.read:
            self._artifact([group])
        elif tag.role in ("label", "text"):
            self._whole(group, tag)
        else:
            self._around = self._structure.element(tag, around)
            self.draw(group.frame.items) if group.is_only_a_tag else self._group(group)
            self._around = around

    def _plain(self, items: Sequence[Item]) -> None:
        """What has no tag: rules, panels and dots, and links that are not within a line."""
        self._artifact([item for item in items if not isinstance(item, Link | Anchor)])
        first = len(self.navigation)
        super().draw([item for item in items if isinstance(item, Link | Anchor)])
        self._navigated(first, self._around, _nearest_words(self._around))

    def _whole(self, group: Group, tag: Tag) -> None:
        """A list's label, or a text of a cover."""
        element = self._structure.element(tag, self._around)
        if not any(runs_in(group.frame)):
            element.entries.setdefault("ActualText", text_string(printable(tag.text)))
        self._content(element, [group])
        if tag.role == "label":
            self._reading.read.add(tag)

    def _picture(self, group: Group) -> None:
        figure = self._around.tag or Tag("figure")
        # A caption is read anyway, so the words within a drawing say more.
        alt = figure.alt if figure.alt != figure.text else described(group.frame) or figure.text
        self._figure([group], alt, self._around)

    def _figure(self, items: Sequence[Item], alt: str, around: Element) -> None:
        if alt.isspace():
            self._artifact(items)
            return
        figure = self._structure.body(around).add("Figure")
        if words := printable(alt).strip():
            figure.entries["Alt"] = text_string(words)
        else:
            self._structure.conforms = False
        first = len(self.navigation)
        self._content(figure, items)
        self._navigated(first, around, words)

    def _line(self, items: Sequence[Item], tag: Tag) -> None:
        around, first = self._structure.body(self._around), len(self.navigation)
        if tag in self._reading.read:
            # A table's header, over again.
            self._artifact(items)
            self._navigated(first, around, tag.text)
            return
        self._reading.read.add(tag)
        items, hyphen = self._ended(items, tag)
        start, links = len(around.kids), [item for item in items if isinstance(item, Link)]
        for target, alike in groupby(items, lambda item: _target(item, links)):
            own, first, holder = list(alike), len(self.navigation), around
            if target:
                holder = self._link(around, target)
            for icon, parts in groupby(own, _icon):
                if icon is None:
                    self._content(holder, list(parts))
                else:
                    self._figure(list(parts), icon.alt, holder)
            if target:
                self._navigated(first, holder, tag.text if self._reading.rtl else _letters(own) or tag.text)
        if hyphen:
            soft = around.add("Span")
            soft.entries["ActualText"] = text_string("\u00ad")
            self._content(soft, [hyphen])
        if self._reading.rtl:
            # A line is drawn from the left.
            around.kids[start:] = around.kids[start:][::-1]

    def _ended(self, items: Sequence[Item], line: Tag) -> tuple[Sequence[Item], TextRun | None]:
        """With the space that the line's end swallowed, or without the hyphen that it added: a voice needs words."""
        runs = [item for item in items if isinstance(item, TextRun)]
        if not runs:
            return items, None
        last, rtl = runs[-1], self._reading.rtl
        whole = printable(_nearest_words(self._around)).casefold()
        self._reading.letters[self._around] += sum(map(str.isalnum, line.text.casefold()))
        # In the contents, a page number follows the last line.
        is_last = self._reading.letters[self._around] >= sum(map(str.isalnum, whole)) and self._around.kind != "Link"
        word = _BROKEN_WORD.search(line.text)
        if word and word[0].casefold() not in whole and not rtl and last.glyphs[-1].text == word[0][-1]:
            kept = last._replace(glyphs=last.glyphs[:-1])
            rest = [kept if item is last else item for item in items if item is not last or kept.glyphs]
            return rest, last._replace(x=_end(kept), glyphs=last.glyphs[-1:])
        last = runs[0] if rtl else last
        spaces = self._reading.spaces
        if not spaces or is_last or _RUNS_ON.search(line.text):
            return items, None
        font = last.font if last.font in spaces else next(iter(spaces))
        space = last._replace(x=_end(last), font=font, glyphs=[spaces[font]])
        if rtl:
            return [space._replace(x=last.x - (_end(space) - space.x)), *items], None
        return [*items, space], None

    def _link(self, around: Element, target: str) -> Element:
        link = around if around.kind == "Link" else self._structure.body(around).add("Link")
        self._structure.citations.setdefault(target.removeprefix("#"), link)
        return link

    def _navigated(self, first: int, around: Element, words: str) -> None:
        """Takes note of the links and anchors from this one on."""
        for at, (item, _) in enumerate(self.navigation[first:], first):
            if isinstance(item, Anchor):
                self._structure.anchors.setdefault(item.name, around)
            elif at not in self._links:
                self._links[at] = self._link(around, item.target), printable(words).strip() or item.target

    def _content(self, element: Element, items: Sequence[Item]) -> None:
        element.kids.append(Marked(self._page, self._count))
        with self._marking(f"/{element.kind}<</MCID {self._count}>>BDC"):
            self.draw(items)
        self._count += 1

    def _artifact(self, items: Sequence[Item]) -> None:
        if items:
            with self._marking("/Artifact BMC"):
                self.draw(items)

    @contextmanager
    def _marking(self, opening: str) -> Iterator[None]:
        self._write(opening)
        self._is_marked = True
        yield
        self._is_marked = False
        self._write("EMC")


def _target(item: Item, links: Sequence[Link]) -> str | None:
    """Of the link that it is, or that it lies under."""
    if isinstance(item, Link):
        return item.target
    if isinstance(item, TextRun):
        x = (item.x + _end(item)) / 2
    elif isinstance(item, Group):
        x = item.transform.apply(item.frame.width / 2, 0)[0]
    else:
        return None
    return next((link.target for link in links if link.rect.x <= x <= link.rect.right), None)


def _icon(item: Item) -> Tag | None:
    inside = item.frame.items[0] if isinstance(item, Group) and item.frame.items else None
    return inside.tag if isinstance(inside, Group) and inside.tag and inside.tag.role == "icon" else None


def _end(run: TextRun) -> float:
    return run.x + sum(glyph.advance for glyph in run.glyphs) * run.size / 1000


def _letters(items: Sequence[Item]) -> str:
    return "".join(glyph.text for item in items if isinstance(item, TextRun) for glyph in item.glyphs)


def _nearest_words(element: Element) -> str:
    return next((words for one in element.outwards() if one.tag and (words := one.tag.alt or one.tag.text)), "")
