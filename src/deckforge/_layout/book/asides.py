"""What stands beside the running text: footnotes, definitions, and the label of a callout."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

from ..._model.frame import Anchor, Tag, tagged
from ..._model.source import Text
from ..._read.markdown.tree import Block, Definition, Inline
from .notes import Note
from .prose import ProseSetter, plain
from .strips import KEEP, Column, Strip, keep_together, lowered, notes_of, spaced, tag_all, within_tags

SetBlocks: TypeAlias = Callable[[Sequence[Block], Column], list[Strip]]

# In ems.
_DIGIT, _AFTER_NUMBER = 0.6, 0.55


def set_notes(notes: Sequence[Note], column: Column, prose: ProseSetter, set_blocks: SetBlocks) -> None:
    """Gives `prose` the strips of each, to hang on the line that cites it."""
    style = prose.styles["footnote"]
    column = column.styled(style)
    widest = prose.widest((str(note.number) for note in notes), column.style, bold=True)
    width = max(_DIGIT * len(str(len(notes))) + 0.1, widest) * column.style.size
    color = style.values.get("label_color", column.style.color)
    numbers = column._replace(style=column.style._replace(align="end", color=color)).part(0, width)
    # A note that another one cites comes later, and is needed first.
    for note in reversed(notes):
        [number] = prose.lines([Inline("verbatim", str(note.number), note.span, bold=True)], numbers, note.span)
        lines = set_blocks(note.blocks, column.inset(width + _AFTER_NUMBER * column.style.size))
        lines = lines or [Strip(number.height)]
        label = tagged(Tag("label", note.span, str(note.number)), lowered(number.items, lines[0].drop))
        opening = [Anchor(note.anchor, column.left, 0), label, *within_tags(lines[0].items, lines[0].tags)]
        lines[0] = replace(lines[0], items=opening, tags=(), before=style.length("gap"))
        for line in lines:
            line.before, line.after = (min(space, style.length("gap")) for space in (line.before, line.after))
        tag_all(lines, prose.tag("note", note.span, note.blocks))
        prose.notes[note.cited_at, str(note.number)] = [*(replace(line, notes=()) for line in lines), *notes_of(lines)]


def definition_strips(block: Definition, column: Column, prose: ProseSetter, set_blocks: SetBlocks) -> list[Strip]:
    style, look = prose.styles["definition"], prose.styles["term"]
    column, span = column.styled(style), block.term.span
    term = prose.lines(block.term.inlines, column.styled(look), span)
    spaced(tag_all(term, Tag("term", span, prose.words(block.term.inlines))), look)
    keep_together(term)
    term[-1].cost_below += KEEP
    meaning = set_blocks(block.blocks, column.inset(style.length("indent")))
    for last in meaning[-1:]:
        last.after = 0
    return spaced(tag_all([*term, *meaning], prose.tag("definition", block.span, [block])), style)


def callout_label(kind: Text, prose: ProseSetter) -> list[Inline]:
    words = plain(prose.context.string("callouts", kind), kind.span)
    if (icon := prose.styles[kind].values.get("icon", "none")) == "none":
        return words
    return [Inline("icon", icon, kind.span, alt=" "), *plain(" ", kind.span), *words]
