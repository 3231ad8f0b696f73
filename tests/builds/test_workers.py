"""Editions that are built on other cores come out as they do in turn, and workers never outlast a run."""

import os
import signal
import sys
import time

import pytest

import deckforge
from builds.trial import HEARS_CTRL_C, TOO_LONG, cards, contents, finish, game_files, start
from deckforge._edit.lock import locked
from support.games import write_files

# Here nothing is built until a worker has had its chance at all the rest. The names of what was built here are printed.
WORKER_FIRST = """
import sys, threading
from deckforge._build import run, workers
workers.workers_allowed, workers._PATIENCE_SECONDS = lambda: 1, 0
real = run._run_edition
def held_back(game, *rest):
    for thread in threading.enumerate():
        if isinstance(thread, workers._Worker):
            thread.wait()
    print("here:", game.game.name, flush=True)
    return real(game, *rest)
run._run_edition = held_back
"""
ONE_CORE = "import os; os.sched_getaffinity = lambda _: {0}"


@pytest.fixture
def project(tmp_path):
    table = {name: text for name, text in game_files().items() if name != "en/deck.yaml"}
    games = {
        "a": game_files("ant"),
        "b": game_files("bee") | {"en/rules.md": "## Setup\n\nDeal.\n", "en/spare.yaml": cards("warned")},
        "c": game_files(TOO_LONG),
        "d": table | {"en/deck.csv": f"word\n{TOO_LONG}\n"},
    }
    for name, files in games.items():
        write_files(tmp_path / "content" / name, files)
    return tmp_path


def outcome(project, first, *options):
    """What was built in the command's own process, and all that a user sees."""
    status, lines = finish(start("build", "--paper", "a4", *options, first=first, cwd=project))
    here = [line.removeprefix("here: ") for line in lines if line.startswith("here: ")]
    files = contents(project / "output")
    for name in files:
        (project / "output" / name).unlink()
    return here, (status, [line for line in lines if not line.startswith("here: ")], files)


def test_a_worker_gives_the_same_files_and_faults(project):
    # It must not be imported, though it lies in the current folder.
    write_files(
        project, {"print.yaml": "format: 1\ntarget: [home, png]\ndpi: 30\n", "fontTools.py": "raise SystemExit"}
    )
    safe_path = "import sys; sys.path.remove('')\n"
    here, shared = outcome(project, safe_path + WORKER_FIRST)
    assert here == ["a"]
    assert shared == outcome(project, safe_path + ONE_CORE)[1]
    status, lines, files = shared
    assert status == 1 and "b/en/b-en-rulebook.pdf" in files
    assert sum("error[text-overflow]" in line for line in lines) == 2


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        ("sys.executable = 'no-such-python'", "FileNotFoundError"),
        ("workers.Job = lambda here, elsewhere, Job=workers.Job: Job(here, int)", "TypeError: int()"),
        ("workers.Job = lambda here, elsewhere, Job=workers.Job: Job(here, sys.exit)", "it ended with status 1"),
    ],
    ids=["cannot start", "fails at a job", "dies"],
)
def test_what_a_worker_cannot_do_is_done_here_with_a_note(project, trouble, cause):
    here, (status, lines, files) = outcome(project, WORKER_FIRST + trouble)
    assert sum(line.startswith(f"Note: a worker on another core failed ({cause}") for line in lines) == 1
    assert here == ["a", "b", "c", "d"]
    assert status == 1 and "Not written: c-en, d-en. Mend the errors, or see them with --draft." in lines
    assert {"a/en/a-en-cards-a4.pdf", "b/en/b-en-cards-a4.pdf"} <= files.keys()


def test_a_program_that_calls_us_gets_no_process(project, monkeypatch):
    blurred = '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter><circle cx="5" cy="5" r="3" filter="url(#f)"/>'
    art = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{blurred}</svg>'
    write_files(project / "content/a", {"art/blurred.svg": art, "en/rules.md": "![](blurred.svg)"})
    monkeypatch.setattr("deckforge._build.workers.share_out", None)
    monkeypatch.setattr("subprocess.Popen", None)
    result = deckforge.check(project)
    assert (len(result.editions), result.failed) == (4, ("c-en", "d-en"))


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
@pytest.mark.parametrize("how", ["Ctrl-C", "interrupt", "kill"])
def test_a_worker_stops_with_the_run_and_leaves_nothing_half_written(project, how):
    write_files(project / "content/d", {"en/deck.csv": "word\n" + "dog\n" * 2000})
    folder = project / "output/d/en"
    process = start("build", "--target", "png", first=HEARS_CTRL_C + WORKER_FIRST, cwd=project, start_new_session=True)
    while not (folder / ".deckforge-writing/new-0").exists():
        assert process.poll() is None
        time.sleep(0.01)
    send = os.killpg if how == "Ctrl-C" else os.kill
    send(process.pid, signal.SIGKILL if how == "kill" else signal.SIGINT)
    status, lines = finish(process)

    # A run that was not killed has waited for its worker, so the folder is free at once.
    with locked(folder, 60 if how == "kill" else 0):
        pass
    assert list(folder.iterdir()) == []
    assert (status, lines) == (
        (-signal.SIGKILL, []) if how == "kill" else (130, ["Stopped. No file was left half written."])
    )
