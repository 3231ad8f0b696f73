"""Takes a line's glyphs out of those of the unbroken text, where shaping the line afresh would give the same.

HarfBuzz flags each cluster that kerning, a ligature or any other rule has tied to what comes before it. Text may be cut
before any other cluster, and both sides keep their glyphs.
"""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from .._model.frame import Glyph

# These never join to the letters of the next run, which no flag would tell.
CUTTABLE_SCRIPTS = frozenset({"Latn", "Grek", "Cyrl", "Hani", "Hira", "Kana"})
_ADVANCE, _ALONE = attrgetter("advance"), attrgetter("alone")
_TIED = "#"


class Cuttable:
    """One left-to-right run. Places are those of its paragraph, and a stretch may reach beyond the run."""

    def __init__(self, glyphs: Sequence[Glyph], written: Sequence[str], start: int, length: int) -> None:
        """`written` has each glyph as HarfBuzz writes it, with a # if it is flagged."""
        self._glyphs = glyphs
        self._start = start
        self._length = length
        # For each character. A cluster's first has its advance, its first glyph's flag and that glyph's index.
        self.advances: list[int]
        self._flags: Sequence[str]
        self._indices: Sequence[int]
        if len(glyphs) == length and all(map(_ALONE, glyphs)):
            self.advances, self._flags, self._indices = list(map(_ADVANCE, glyphs)), written, range(length)
            return
        advances, flags, indices = [0] * length, [_TIED] * length, [0] * length
        at = following = 0
        for index, glyph in enumerate(glyphs):
            if glyph.text:
                at, following = following, following + len(glyph.text)
                flags[at], indices[at] = written[index], index
            advances[at] += glyph.advance
        self.advances, self._flags, self._indices = advances, flags, indices

    def advance(self, start: int, end: int) -> int | None:
        """None if this stretch must be shaped again."""
        first, last = start - self._start, end - self._start
        if (first > 0 and _TIED in self._flags[first]) or (last < self._length and _TIED in self._flags[last]):
            return None
        return sum(self.advances[first if first > 0 else 0 : last])

    def tied(self, places: Iterable[int]) -> list[int]:
        """Those of these places, all inside the run, where it may not be cut."""
        flags, start = self._flags, self._start
        return [at for at in places if _TIED in flags[at - start]]

    def glyphs(self, start: int, end: int) -> Sequence[Glyph]:
        """Of a stretch that has an advance."""
        first, last = start - self._start, end - self._start
        return self._glyphs[
            self._indices[first] if first > 0 else 0 : self._indices[last] if last < self._length else None
        ]
