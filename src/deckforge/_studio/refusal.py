"""Why the studio will not do what the page asked."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from .._build.result import UsageError
from .._model.diagnostic import Diagnostic


class Refusal(Exception):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint


class Conflict(Refusal):
    """An edit was made to something that has changed since. The page keeps what was typed, and asks."""

    def __init__(self, what: str) -> None:
        super().__init__(f"{what} was changed in another program or tab", "choose which to keep")


def first_error(diagnostics: Iterable[Diagnostic]) -> Refusal:
    first = next(found for found in diagnostics if found.severity == "error")
    return Refusal(f"{first.file}, line {first.line}: {first.message}", first.hint)


@contextmanager
def as_refusal() -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        message, _, hint = str(error).partition("; ")
        # The hint may be about the command line.
        raise Refusal(message, "" if "--" in hint else hint.partition("; ")[0]) from error
