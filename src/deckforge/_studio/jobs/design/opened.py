"""One face of a deck, a cover or the carton, as the page is looking at it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from ...._edit.changes import content
from ...._edit.text_file import TextFile
from ...._edit.yaml_tree import TreePatch
from ...._layout.card.trace import Placed, Traced, Tracer
from ...._model.source import display_path
from ...._preview.edition import LiveEdition
from ...._preview.project import Choice
from ...._project.cards import Card
from ...._project.fields import Field
from ...._project.folders import SHIPPED
from ...._project.layout_file import LayoutFile
from ...refusal import Conflict, Refusal
from ...routes import Request, stamp
from .outline import Part, outline_of
from .subjects import subjects_of

_MEND = "mend the errors that are listed below, or undo the last change"


class OpenFace:
    def __init__(self, request: Request, edition: LiveEdition | None) -> None:
        if edition is None or edition.context is None:
            raise Refusal("this game cannot be laid out", _MEND)
        self.request = request
        self.edition = edition
        self.game = edition.context.edition.game
        self.subjects = subjects_of(edition, edition.context)
        if not self.subjects:
            raise Refusal("this game has no deck yet", "add one under Cards")
        # The first that can be shown, until the page has chosen.
        sound = [key for key, subject in self.subjects.items() if subject.sides]
        self.key = request.get("subject", str, "") or next(iter(sound), "")
        if self.key not in sound:
            raise Refusal("there are no cards to show this design on, or it cannot be read", _MEND)
        self.sides, self.deck = self.subjects[self.key]
        wanted = request.get("side", str, "")
        self.side = wanted if wanted in self.sides else next(iter(self.sides))
        self.layout, self._node, self.size, self.context, self.notch = self.sides[self.side]

    @property
    def fields(self) -> Mapping[str, Field]:
        return self.deck.design.front.fields if self.deck else {}

    @property
    def themes(self) -> list[Mapping[str, Any]]:
        """Later ones win."""
        layouts = [self.deck.design.back, self.deck.design.front] if self.deck else [self.layout]
        return [*(layout.theme for layout in layouts if layout), self.game.theme]

    @property
    def safe_zone(self) -> float:
        return max((self.deck.design.front if self.deck else self.layout).safe_zone, self.context.rules.safe_zone)

    @cached_property
    def face(self) -> Part:
        return outline_of(self.game, self.layout, self.side, self._node)

    @cached_property
    def parts(self) -> dict[str, Part]:
        return {part.id: part for part in self.face.walk()}

    @cached_property
    def layouts(self) -> dict[Path, LayoutFile]:
        """Those that an edit here may change. A deck's size is in its front's."""
        found = [*([self.deck.design.front] if self.deck else []), *(part.layout for part in self.parts.values())]
        return {layout.span.source.path: layout for layout in found}

    @cached_property
    def strings(self) -> TextFile:
        """The source language's. It need not exist yet."""
        return self.request.file(self.request.in_folder(self.game.language, "strings"))

    @cached_property
    def texts(self) -> dict[Path, str]:
        """Of each file that the page shows values from."""
        found = {path: layout.span.source.text for path, layout in self.layouts.items()}
        return found | {self.strings.path: self.strings.source.text}

    @cached_property
    def tracer(self) -> Tracer:
        return Tracer(self.layout, self._node, self.size, self.context, self.deck, self.side == "back")

    @cached_property
    def cards(self) -> Sequence[Card]:
        return self.deck.cards if self.deck else [Card(1, None, 1, {}, self.layout.span)]

    @cached_property
    def card_index(self) -> int:
        return min(max(self.request.get("card", int, 0), 0), len(self.cards) - 1)

    @property
    def card(self) -> Card:
        return self.cards[self.card_index]

    @cached_property
    def traced(self) -> Traced:
        return self.tracer.trace(self.card)

    def version(self, changed: Mapping[Path, str] | None = None) -> str:
        return stamp("\0".join({**self.texts, **(changed or {})}.values()).encode())

    def part(self, name: str = "id") -> Part:
        """An id is a place in the tree, so it means something only in the tree that the page saw."""
        part = self.parts.get(self.request.get(name, str))
        if part is None or self.request.get("version", str) != self.version():
            raise Conflict(display_path(self.face.path))
        return part

    def placed(self, part: Part) -> Placed | None:
        """Of those that repeat, the copy that the page means."""
        copies = [placed for placed in self.traced.placed if placed.trail == part.trail]
        return copies[min(max(self.request.get("copy", int, 0), 0), len(copies) - 1)] if copies else None

    def patch(self, path: Path) -> TreePatch:
        file = TextFile(path, content(path))
        if file.source.text != self.texts[path]:
            raise Conflict(display_path(path))
        return TreePatch(file)


@contextmanager
def opened(request: Request) -> Iterator[OpenFace]:
    """It needs one card, and so does not wait for the others."""
    choice = Choice(request.folder.resolve().name, request.get("language", str, ""))
    with request.live.edition_at_once(choice) as edition:
        yield OpenFace(request, edition)


def is_shipped(path: Path) -> bool:
    return path.is_relative_to(SHIPPED / "layouts")
