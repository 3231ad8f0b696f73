"""A book's text, made ready to set: its footnotes taken out, its rules numbered, and its links given their targets."""

from collections.abc import Sequence
from typing import NamedTuple

from ..._model.source import Span
from ..._read.markdown.tree import Block
from .headings import Section, find_sections, heading_style
from .notes import Note, take_notes
from .numbering import numbered, numbers_of_anchors
from .prose import ProseSetter


class BookText(NamedTuple):
    blocks: Sequence[Block]
    notes: Sequence[Note]
    sections: dict[Span, Section]

    @property
    def with_notes(self) -> list[Block]:
        return [*self.blocks, *(block for note in self.notes for block in note.blocks)]


def prepare(written: Sequence[Block], prose: ProseSetter) -> BookText:
    """It tells `prose` where each link leads, and the number that it may cite."""
    blocks, notes = take_notes(written, prose.context.edition.rtl, prose.context.report)
    levels = [level for level in range(1, 7) if prose.styles[heading_style(level)].values.get("numbered")]
    text = BookText(numbered(blocks, levels, bool(prose.styles["list"].values.get("numbered"))), notes, {})
    text.sections.update(find_sections(text.with_notes, prose))
    prose.numbers = dict(numbers_of_anchors(text.blocks))
    prose.numbers |= {one.anchor: one.heading.number for one in text.sections.values() if one.heading.number}
    return text
