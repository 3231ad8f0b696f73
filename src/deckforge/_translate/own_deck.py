"""A rewritten deck as single texts, for a sheet. Its cards have only their places to go by, and no record."""

import re
from collections.abc import Mapping, Sequence

from .._edit.address import Address
from .._model.source import Node, Text
from .._project.fields import Field, is_translated
from .._project.translation.rewritten import placed_texts
from .._project.translation.units import Unit, key_of
from .workspace import Workspace

_NUMBER = re.compile(r"[1-9][0-9]{0,5}")
_ADVICE = "Write your own: this deck is not translated, and the source shows only the pattern."


def texts_in(deck: Unit, work: Workspace) -> list[Unit]:
    """Those of the translation's cards; until it has any, of the source's."""
    files = work.translation.deck_files[deck.file]
    copied = {piece.span for piece in deck.copied}
    originals: Sequence[Node] = files.source or ()
    units = []
    for index, card in enumerate(files.given or files.source or ()):
        pattern = dict(placed_texts(originals[index], files.fields)) if index < len(originals) else {}
        own = dict(placed_texts(card, files.fields)) if files.given else {}
        for place in own or pattern:
            unit = _unit(deck, (index, *place), pattern.get(place, ""), own.get(place))
            unit.state = "missing" if unit.given is None or card.span in copied else "done"
            units.append(unit)
    return units


def added_text(key: str, deck: Unit, work: Workspace) -> Unit | None:
    """For a row that the translator added, if its key names a text of the deck's layout."""
    card, *steps = key.split("/")[1:] or [""]
    if not _NUMBER.fullmatch(card):
        return None
    place: list[str | int] = [int(card) - 1]
    fields: Mapping[str, Field] | None = work.translation.deck_files[deck.file].fields
    while fields is not None:
        if not steps or (field := fields.get(steps.pop(0))) is None or not is_translated(field):
            return None
        place.append(str(field.name))
        if field.length:
            if not (steps and _NUMBER.fullmatch(steps[0]) and int(steps[0]) <= field.length[1]):
                return None
            place.append(int(steps.pop(0)) - 1)
        fields = field.parts
    return None if steps else _unit(deck, tuple(place), "", None)


def _unit(deck: Unit, place: Address, source: str, given: Text | None) -> Unit:
    return Unit(
        key=f"{deck.key}/{key_of(*(step + 1 if isinstance(step, int) else step for step in place))}",
        kind="own",
        source=source,
        source_span=deck.source_span,
        given=given,
        span=given.span if given else deck.span,
        address=("cards", *place),
        note=_ADVICE if place[0] == 0 and not any(step for step in place if isinstance(step, int)) else "",
    )
