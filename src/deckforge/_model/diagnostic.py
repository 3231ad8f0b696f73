"""Faults in a user's files, and the report that collects them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import InitVar, dataclass
from functools import lru_cache
from itertools import filterfalse
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from .codes import WARNINGS
from .source import Span, Text, display_path

Severity = Literal["error", "warning"]
# Of each severity. A file that is wrong on each of a million lines must not exhaust time or memory.
MAX_LISTED = 10_000
_INVISIBLE = {ord(mark): f"<U+{ord(mark):04X}>" for mark in "\u00ad\u200b\u2060\ufeff"}


class SourceEdit(NamedTuple):
    """The change to the source that has outdated a translation."""

    key: str
    span: Span
    language: str


@dataclass(frozen=True, kw_only=True)
class Diagnostic:
    """One fault, at the place that caused it. Lines and columns count from 1."""

    severity: Severity
    code: str
    message: str
    file: str
    line: int
    column: int
    hint: str
    # For an excerpt. It is no field, so that dataclasses.asdict() gives only the public ones; replace() keeps it.
    if TYPE_CHECKING:
        _span: Span | None = None
        _edit: SourceEdit | None = None
    else:
        _span: InitVar[Span | None] = None
        _edit: InitVar[SourceEdit | None] = None

        def __post_init__(self, _span, _edit):
            object.__setattr__(self, "_span", _span)
            object.__setattr__(self, "_edit", _edit)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}[{self.code}]: {self.message}"


class Fault(Exception):
    """Raised by code that may not know where its input came from; whoever catches it adds the position."""

    def __init__(self, code: str, message: str, hint: str, span: Span | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.hint = hint
        self.span = span


@contextmanager
def faults_at(span: Span) -> Iterator[None]:
    """Gives a position to any Fault that passes through without one."""
    try:
        yield
    except Fault as fault:
        fault.span = fault.span or span
        raise


class Unreadable(Text):
    """A cell that has no usable value. That is a fault only if something comes to need the value."""

    __slots__ = ("fault",)
    fault: Fault

    @classmethod
    def because(cls, fault: Fault, shown: str = "") -> "Unreadable":
        value = cls(shown)
        value.fault = fault
        return value

    @classmethod
    def in_place_of(cls, cell: Text, fault: Fault) -> "Unreadable":
        value = cls.at(cell, cell.span)
        value.fault = fault
        return value


class Report:
    """Collects diagnostics in order. The same one met again, as on every card of a deck, is kept once."""

    def __init__(self) -> None:
        self._diagnostics: dict[Diagnostic, None] = {}
        # Counts repeats too, so that comparing it before and after a step tells whether the step failed.
        self.errors = 0
        self._listed: Counter[Severity] = Counter()
        self._left_out: set[int] = set()
        self._waivers: list[Callable[[Diagnostic], bool]] = []
        # Codes that are not reported for now, as while a card that allows them is laid out.
        self.allowed = frozenset[str]()

    def __getstate__(self) -> dict[str, Any]:
        """What crosses to another process is what was found."""
        return {**self.__dict__, "_waivers": []}

    @property
    def heard(self) -> int:
        """Grows with each error, and with anything else that is new, even if it is allowed or waived."""
        return self.errors + len(self._diagnostics) + len(self._left_out)

    def waive(self, is_waived: Callable[[Diagnostic], bool]) -> None:
        """Leaves out such warnings, and such errors as are still to come."""
        self._waivers.append(is_waived)
        for found in [found for found in self._diagnostics if found.severity == "warning" and is_waived(found)]:
            del self._diagnostics[found]
            self._listed["warning"] -= 1

    def stop_waiving(self, is_waived: Callable[[Diagnostic], bool]) -> None:
        self._waivers.remove(is_waived)

    def allows(self, severity: Severity, code: str) -> bool:
        """To allow a warning is not to allow an error of the same code."""
        return code in self.allowed and (severity == "warning" or code not in WARNINGS)

    def _is_waived(self, found: Diagnostic) -> bool:
        return self.allows(found.severity, found.code) or any(is_waived(found) for is_waived in self._waivers)

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(self._diagnostics)

    def error(self, code: str, message: str, span: Span, hint: str) -> None:
        self._add("error", code, message, span, hint)

    def warning(self, code: str, message: str, span: Span, hint: str) -> None:
        self._add("warning", code, message, span, hint)

    def fault(self, fault: Fault, span: Span) -> None:
        self.error(fault.code, fault.message, fault.span or span, fault.hint)

    @contextmanager
    def catching(self, span: Span) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.fault(fault, span)

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in filterfalse(self._is_waived, diagnostics):
            self._diagnostics[diagnostic] = None
            self.errors += diagnostic.severity == "error"

    def _add(self, severity: Severity, code: str, message: str, span: Span, hint: str) -> None:
        if self._listed[severity] > MAX_LISTED:
            self.errors += severity == "error"
            return
        if self._listed[severity] == MAX_LISTED:
            code, message = "limit", f"only the first {MAX_LISTED:,} {severity}s are listed"
            hint = "mend those, and run this again"
        elif place := span.source.place(span):
            message = f"{place}: {message}"
        line, column = span.source.position(span.start)
        file = display_path(span.source.path)
        found = Diagnostic(
            severity=severity, code=code, message=message, file=file, line=line, column=column, hint=hint, _span=span
        )
        if self._is_waived(found):
            self._left_out.add(hash(found))
        else:
            self._listed[severity] += found not in self._diagnostics
            self.extend([found])


def closest(word: str, choices: Iterable[str]) -> str | None:
    return _closest(word.casefold()[:100], tuple(map(str, choices)))


# One slip is often repeated on every card of a deck.
@lru_cache(maxsize=256)
def _closest(word: str, choices: tuple[str, ...]) -> str | None:
    from difflib import get_close_matches

    by_folded = {choice.casefold(): choice for choice in choices}
    # Two swapped letters in a short word, as in txet, can fall below the cutoff.
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    matches = [swap for swap in swaps if swap in by_folded and word not in by_folded]
    matches = matches or get_close_matches(word, by_folded, n=1, cutoff=0.7)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """A hint for an unknown name: the likely one, or else all of them."""
    names = list(choices)
    if match := closest(word, names):
        return f'did you mean "{match}"?'
    if not names:
        return "there are none to choose from here"
    return "choose from: " + ", ".join(names[:40]) + (", …" if len(names) > 40 else "")


def quote(text: object) -> str:
    """A user's text inside a message: on one line, and short."""
    line = " ".join(str(text)[:500].split()).translate(_INVISIBLE)
    return f'"{line}"' if len(line) <= 60 else f'"{line[:57]}…"'
