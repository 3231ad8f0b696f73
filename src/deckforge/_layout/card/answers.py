"""Remembers what was made for a card by the answers that the card gave."""

from collections.abc import Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from ..._model.diagnostic import Fault
from ..._project.cards import Card
from ..expression.template import Getter

T = TypeVar("T")


class _Fork(NamedTuple):
    question: Getter
    branches: dict[Any, Any]


class AnswerTree(Generic[T]):
    """Each fork is the next question, and each branch an answer met so far."""

    def __init__(self) -> None:
        self._root: dict[Any, Any] = {}

    def find(self, card: Card) -> T | None:
        found = self._root.get(card.allow)
        try:
            while isinstance(found, _Fork):
                found = found.branches.get(found.question(card))
        except Fault:
            return None
        return found

    def add(self, card: Card, questions: Iterable[tuple[Getter, Any]], made: T) -> None:
        # Warnings are given as a thing is made, so cards that allow other warnings need their own.
        branches, answer = self._root, card.allow
        for question, next_answer in questions:
            branches, answer = branches.setdefault(answer, _Fork(question, {})).branches, next_answer
        branches[answer] = made
