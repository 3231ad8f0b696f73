"""Makes a case from its number, runs it, and says what is wrong with the outcome."""

import signal
import traceback
from collections.abc import Callable
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from deckforge._cli.diagnostics import FORMATS
from fuzz.mutations import mutate
from fuzz.subjects import Subject, subjects
from support.games import run, write_files

# Of processor time, so that a busy machine finds no hangs. A sound case takes a fraction of a second.
HANG_SECONDS = 20


class Case(NamedTuple):
    number: int
    subject: Subject
    # In place of the subject's file.
    data: bytes
    # A command line, or a function of edits.py.
    command: str | Callable

    def arguments(self, folder):
        places = {"GAME": folder / "trial", "OUT": folder / "out"}
        return [
            next((f"{path}{word[len(name) :]}" for name, path in places.items() if word.startswith(name)), word)
            for word in self.command.split()
        ]


class Failure(NamedTuple):
    # Alike for failures that have one cause.
    kind: str
    detail: str


class Hang(BaseException):
    """No `except Exception` can swallow it."""


def make_case(number, only=""):
    """The numbers go through the subjects in turn, so that a short run spoils each."""
    random, turns = Random(number), [one for one in subjects() if only in one.reader for _ in range(one.share)]
    subject = turns[number % len(turns)]
    data = mutate(random, subject.path, subject.files[subject.path])
    return Case(number, subject, data, random.choice(subject.commands))


def write_case(case, folder):
    files = case.subject.files | {case.subject.path: case.data}
    write_files(folder / "trial", files)
    if "manifest.json" in files:
        # As an earlier build would have left it.
        write_files(folder, {"out/trial/en/manifest.json": files["manifest.json"]})


def run_case(case, folder, seconds=HANG_SECONDS):
    """The exit status, which is 1 for an edit that was refused; and the failure if there is one."""
    write_case(case, folder)
    shown, as_text = [], FORMATS["text"]
    try:
        with patch.dict(FORMATS, text=lambda found: shown.extend(found) or as_text(found)), _deadline(seconds):
            if callable(case.command):
                return case.command(Random(case.number), folder / "trial", case.subject.path), None
            result = run(*case.arguments(folder))
    except (Exception, Hang) as error:
        frames = traceback.extract_tb(error.__traceback__)
        last = [frame for frame in frames if {"deckforge", "fuzz"} & {*Path(frame.filename).parts}][-1:] or frames[-1:]
        kind = f"{type(error).__name__} in {Path(last[0].filename).name}, {last[0].name}, line {last[0].lineno}"
        return None, Failure(kind, "".join(traceback.format_exception(error)))
    return result.exit_code, _judge(result, shown)


def _judge(result, diagnostics):
    for found in diagnostics:
        if lack := _lack(found):
            return Failure(f"{found.code} has {lack}", str(found))
    if result.exit_code not in (0, 1, 2) or (result.exit_code and not result.output.strip()):
        return Failure(f"exit status {result.exit_code}", result.output)
    if any(mark in result.output for mark in "\0\x1b\x85\u202e"):
        return Failure("a control character reached the terminal", ascii(result.output))
    return None


def _lack(found):
    if not (found.message.strip() and found.hint.strip()):
        return "no message or no hint"
    if Path(found.file).is_dir():
        return None
    if not Path(found.file).is_file():
        return "no real file"
    data = Path(found.file).read_bytes()
    # In a workbook, the line is the row.
    lines = 2**20 if found.file.endswith((".xlsx", ".ods")) else data.count(b"\n") + data.count(b"\r") + 1
    return None if 1 <= found.line <= lines and found.column >= 1 else "no real line"


@contextmanager
def _deadline(seconds):
    def stop(*_):
        raise Hang

    # Windows has no such timer.
    if not hasattr(signal, "setitimer"):
        yield
        return
    before = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
