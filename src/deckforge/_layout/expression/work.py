"""Counts what a layout asks for, so that a file from a stranger cannot keep a machine busy."""

from typing import Any

from ..._model.diagnostic import Fault

# The longest text or list that an expression may make.
MAX_RESULT = 100_000
# A unit takes about a microsecond, or less. A rich card needs some ten thousand.
_MOST_AT_ONCE = 2_000_000
_FOR_EACH_CARD = 200_000


class Work:
    """One card may take far more than its share, but not card after card."""

    def __init__(self) -> None:
        self.left = _MOST_AT_ONCE

    def next_card(self) -> None:
        self.left = min(self.left + _FOR_EACH_CARD, _MOST_AT_ONCE)

    @property
    def is_rested(self) -> bool:
        """Whether the next card starts with all that a card can have."""
        return self.left + _FOR_EACH_CARD >= _MOST_AT_ONCE

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise Fault("limit", "this asks for far more work than any card needs", "repeat less, and print less text")

    def handle(self, value: Any) -> Any:
        """Pays for going through the value. A list that holds another many times costs as much as it looks."""
        if isinstance(value, str | range):
            self.spend(1 + len(value))
        elif isinstance(value, list | dict):
            self.spend(1 + len(value))
            for entry in value if isinstance(value, list) else value.values():
                self.handle(entry)
        return value


def bounded(size: int) -> None:
    if size > MAX_RESULT:
        raise Fault("limit", f"this expression makes over {MAX_RESULT:,} characters or entries", "make it do less")
