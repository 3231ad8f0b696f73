"""A long deck's file with only one of its cards, so that a key typed there need not have all the others read."""

from collections.abc import Sequence
from typing import NamedTuple

from .._model.source import Span

# A deck of fewer cards is read whole in no time.
LONG_DECK = 200


class Excerpt(NamedTuple):
    # All that stands above the first card, then empty lines, so that the card's lines keep their numbers.
    head: bytes
    card: bytes
    # The file is these with the card between them.
    before: bytes
    after: bytes

    @property
    def data(self) -> bytes:
        return self.head + self.card

    def whole(self, edited: bytes) -> bytes | None:
        """The file with this card as it is in the edited excerpt. None if the head was changed too."""
        return self.before + edited[len(self.head) :] + self.after if edited.startswith(self.head) else None


def excerpt_of(data: bytes, cards: Sequence[Span], index: int) -> Excerpt:
    """A card is taken to have whole lines. The caller must see that the excerpt reads as just one."""
    lines = data.splitlines(keepends=True)
    first, start = cards[0].line - 1, cards[index].line - 1
    end = cards[index + 1].line - 1 if index + 1 < len(cards) else len(lines)
    head = b"".join(lines[:first]) + b"\n" * (start - first)
    return Excerpt(head, b"".join(lines[start:end]), b"".join(lines[:start]), b"".join(lines[end:]))
