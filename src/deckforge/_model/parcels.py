"""How results travel from a fork to its parent."""

import pickle
from collections.abc import Iterable, Iterator
from contextlib import suppress
from operator import attrgetter
from typing import IO, Any

from .frame import Frame, Group, Tag, TextRun
from .source import Source, Span, open_sources


class Parcels:
    """Made before the fork, so that both ends know the same Sources. Spans are equal only if they share theirs."""

    def __init__(self, alike: bool) -> None:
        self._alike = alike
        self._sources = dict(open_sources)

    def send(self, results: Iterable[object], pipe: IO[bytes]) -> None:
        pickler = pickle.Pickler(pipe, pickle.HIGHEST_PROTOCOL)
        pickler.dispatch_table = _QUICKLY | {type(source): self._reduced for source in self._sources.values()}
        for result in results:
            pickler.dump(result)
            pipe.flush()
            if not self._alike:
                pickler.clear_memo()
                del result

    def _reduced(self, source: Source) -> Any:
        return (_source, (id(source),)) if id(source) in self._sources else source.__reduce_ex__(2)

    def received(self, pipe: IO[bytes]) -> Iterator[Any]:
        """Up to the first that did not arrive whole."""
        unpickler = pickle.Unpickler(pipe)
        with suppress(Exception):
            while True:
                yield unpickler.load() if self._alike else pickle.load(pipe)


def _source(address: int) -> Source:
    return open_sources[address]


def _by_fields(kind: type, fields: Iterable[str]) -> Any:
    values = attrgetter(*fields)
    return lambda item: (kind, values(item))


# A card is mostly these, and pickle's own way with them takes a third longer.
_QUICKLY: dict[type, Any] = {kind: _by_fields(kind, kind.__match_args__) for kind in (Frame, Tag, Group, TextRun, Span)}
