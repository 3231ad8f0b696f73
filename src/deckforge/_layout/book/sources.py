"""Leads from a printed line back to the stretch of Markdown that it prints."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, starmap

from ..._model.source import Span
from ..._read.markdown.tree import Inline
from ..._text.block import TextBlock
from ..._text.case import change_case
from ..._text.library import FontLibrary
from ..._text.line import Line
from ..._text.shaped import SOFT_HYPHEN
from ..._text.style import Piece, TextStyle

_UNSEEN = f"{SOFT_HYPHEN}\u200b\u2060"
_WORD = re.compile(rf"[^\s{_UNSEEN}]+")


class SourcedBlock(TextBlock):
    """Spaces come and go at the ends of lines, so a line is found by counting all the other characters."""

    def __init__(
        self, inlines: Sequence[Inline], pieces: Sequence[Piece], style: TextStyle, fonts: FontLibrary
    ) -> None:
        super().__init__(pieces, style, fonts)
        self.stretches = list(zip(inlines, pieces, strict=True))
        self.has_notes_or_terms = any(inline.kind == "note" or inline.term for inline in inlines)

    def sources(self, lines: Sequence[Line], within: Span) -> Iterator[Span]:
        """A line that holds only what came from elsewhere, such as a string, has all of `within`."""
        starts, ends = self._places(within)
        for letters in _letters_by_line(lines):
            first = next((start for start in starts[letters] if start is not None), None)
            if first is None:
                yield within
            else:
                own = list(filter(None, ends[letters])) or [first]
                yield Span(within.source, first, max(own[0], own[-1]))

    def inlines_by_line(self, lines: Sequence[Line]) -> Iterator[list[Inline]]:
        """Those that have any of their letters on each."""
        owners = [inline for inline, piece in self.stretches for _ in range(self._printed(piece))]
        for letters in _letters_by_line(lines):
            yield list({id(inline): inline for inline in owners[letters]}.values())

    def _printed(self, piece: Piece) -> int:
        return _count(change_case(piece.text, self.style.case, self.style.language))

    def _places(self, within: Span) -> tuple[list[int | None], list[int | None]]:
        """Where each letter starts in the file, and where it ends."""
        starts: list[int | None] = []
        ends: list[int | None] = []
        for inline, piece in self.stretches:
            source, start, end = inline.span
            count = self._printed(piece)
            if source is not within.source or not within.start <= start <= within.end:
                starts += [None] * count
                ends += [None] * count
            elif _count(source.text[start:end]) == count:
                for word in _WORD.finditer(source.text, start, end):
                    first, last = word.span()
                    starts += range(first, last)
                    ends += range(first + 1, last + 1)
            else:
                starts += [start] * count
                ends += [end] * count
        return starts, ends


def _letters_by_line(lines: Sequence[Line]) -> Iterator[slice]:
    counts = accumulate((_count(line.text) - line.is_hyphenated for line in lines), initial=0)
    return starmap(slice, pairwise(counts))


def _count(text: str) -> int:
    return len("".join(text.split())) - sum(map(text.count, _UNSEEN))
