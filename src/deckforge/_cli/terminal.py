"""How every command prints a line."""

import os
import shlex
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

import click

from .._model.diagnostic import Fault

_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u2028\u2029")


def printable(text: str) -> str:
    """Users' text must not be able to steer the terminal, or a CI runner. Each character stays one character."""
    # Runners obey ##[command] and ##vso[command] anywhere in a line of a log.
    text = text.replace("##[", "#♯[").replace("##vso[", "#♯vso[")
    return "".join(
        "�" if unicodedata.category(c) in ("Cc", "Cs") or c in _REORDERING else c for c in text.replace("\t", " ")
    )


def say(text: str, err: bool = False) -> None:
    click.echo(printable(text), err=err)


@contextmanager
def ending_at_a_fault() -> Iterator[None]:
    """For work whose faults have no place in a file to show."""
    try:
        yield
    except Fault as fault:
        raise click.ClickException(printable(f"{fault.message}; {fault.hint}")) from fault


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def as_argument(path: str) -> str:
    """As it must be typed in a command that we suggest."""
    path = f"./{path}" if path.startswith("-") else path
    # Windows' own shell knows only double quotes.
    return f'"{path}"' if os.name == "nt" and shlex.quote(path) != path else shlex.quote(path)
