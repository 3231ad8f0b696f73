"""Looking up, joining and printing the values that expressions work with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeGuard

from ..._model.diagnostic import Fault, quote, suggest
from ..._model.source import NOWHERE, Markdown, Text, TypedFloat, TypedInt
from .work import bounded


class AlreadyReported(Exception):
    """An expression met something whose file has faults. Those have been reported, and one error is enough."""


class Unreadable:
    """Stands for a deck or rank table that could not be read."""


class Ranks(list[dict[str, Any]]):
    """A list that also has a max, as ranks.yaml does."""


class Missing(Fault):
    """A look-up that found nothing, for which `| default(…)` can stand in."""

    def __init__(self, key: Any, container: Any) -> None:
        super().__init__("unknown-name", "", "")
        self._key, self._container = key, container

    def explained(self) -> Fault:
        """Left until it is needed: finding the name that was meant is slow."""
        key, container = self._key, self._container
        if isinstance(container, Mapping):
            return Fault("unknown-name", f"there is no {describe(key)} here", suggest(str(key), map(str, container)))
        if isinstance(container, list | range | str) and type(key) is not bool and isinstance(key, int):
            return Fault("bad-expression", f"there is no entry {key} among {len(container)}", "entries count from 0")
        hint = "a list's entries are reached by a whole number or with repeat, and text has no parts"
        return Fault("unknown-name", f"there is no {describe(key)} in {describe(container)}", hint)


class Use(NamedTuple):
    """One mention of a name in an expression."""

    # The names in a.b.c.
    path: tuple[str, ...]
    # Whether all that is asked of it is true or false.
    is_tested: bool = False
    compared_with: tuple[str, ...] = ()


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    color: str | None = None


class Styled(str):
    """Text in stretches that print differently. Keeping them apart keeps a card's * literal beside Markdown."""

    runs: Sequence[Run]

    @classmethod
    def of(cls, runs: Sequence[Run]) -> "Styled":
        value = cls("".join(run.text for run in runs))
        value.runs = runs
        return value


def runs_of(text: str) -> Sequence[Run]:
    return text.runs if isinstance(text, Styled) else [Run(text)]


def is_from_a_file(text: str) -> TypeGuard[Text]:
    return isinstance(text, Text) and text.source is not NOWHERE.source


def origin(texts: Iterable[str]) -> Text | None:
    """The longest of the values that came from a file, which is where a user would mend the whole."""
    given = [run.text for text in texts for run in runs_of(text)]
    return max((text for text in given if is_from_a_file(text) and text), key=len, default=None)


def joined(texts: Sequence[str]) -> str:
    bounded(sum(map(len, texts)))
    if any(isinstance(text, Markdown | Styled) for text in texts):
        return Styled.of([run for text in texts for run in runs_of(text) if run.text])
    source = origin(texts)
    return Text.at("".join(texts), source.span) if source else "".join(texts)


def changed(text: str, change: Callable[[str], str]) -> str:
    """The changed text keeps the position and the styles of the original."""
    if isinstance(text, Styled):
        return Styled.of([run._replace(text=changed(run.text, change)) for run in text.runs])
    return type(text).at(change(text), text.span) if isinstance(text, Text) else change(text)


def part_of(text: str, start: int, stop: int) -> str:
    """It keeps its position and its styles."""
    if not isinstance(text, Styled):
        return changed(text, lambda whole: whole[start:stop])
    runs = []
    for run in text.runs:
        runs.append(run._replace(text=part_of(run.text, max(start, 0), max(stop, 0))))
        start, stop = start - len(run.text), stop - len(run.text)
    return Styled.of([run for run in runs if run.text])


def find(container: Any, key: Any) -> Any:
    """A dot means a key, never a Python attribute: `card.items` is the card's items."""
    if isinstance(container, Mapping):
        # Keys in files are text, so facts.prices[2] must find "2".
        if (name := key if isinstance(key, str) else to_text(key)) in container:
            return container[name]
    elif isinstance(container, Unreadable):
        raise AlreadyReported
    elif key == "max" and isinstance(container, Ranks) and container:
        return max(rank["high"] for rank in container)
    elif container == "":
        # A part of an optional field that this card leaves out.
        return container
    elif isinstance(container, list | str | range) and isinstance(key, int) and 0 <= key < len(container):
        return changed(container, lambda text: text[key]) if isinstance(container, Text) else container[key]
    raise Missing(key, container)


def lookup(container: Any, key: Any) -> Any:
    try:
        return find(container, key)
    except Missing as missing:
        raise missing.explained() from None


def describe(value: Any) -> str:
    """For a message, in a maker's words."""
    if isinstance(value, Mapping):
        return "a value with parts"
    return "a list" if isinstance(value, list | range) else quote(to_text(value))


def formatted(numbers: Callable[[str], str], value: Any) -> Any:
    """A number as text, in a language's format. Anything else is left alone."""
    if isinstance(value, list):
        return [formatted(numbers, entry) for entry in value]
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return changed(to_text(value), numbers) if is_number else value


def to_text(value: Any) -> str:
    """Keeps a Text, and so its position."""
    if isinstance(value, str):
        return value
    if isinstance(value, TypedInt | TypedFloat):
        return value.typed
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        return f"{round(value, 6) + 0.0:.6f}".rstrip("0").rstrip(".")
    if value is None:
        return ""
    if isinstance(value, Unreadable):
        raise AlreadyReported
    if isinstance(value, Mapping):
        hint = f"name one of its parts after a dot: {', '.join(map(str, list(value)[:8]))}"
        raise Fault("bad-expression", "this value has parts, and cannot be printed whole", hint)
    raise Fault("bad-expression", "this value is a list, and cannot be printed whole", "use repeat, or | join(', ')")
