"""A small game whose faces say which they are, and ways to build it and look at the result."""

import json
import os
import re
import subprocess
import sys
from hashlib import sha256

from support.games import GAME, one_deck, run
from support.pdfs import page_texts

LAYOUT = """\
format: 1
size: poker
fields:
  word: {}
front: {text: "F-{{ word }}", align: center, padding: 5mm, lines: 1, background: accent}
back: {text: "B-{{ word }}", align: center, padding: 5mm, min_size: 1pt}
"""
TOO_LONG = "x" * 60


def cards(*words):
    """A word may bring other keys with it: "cat, copies: 2"."""
    return "cards:\n" + "".join(f"  - {{word: {word}}}\n" for word in words)


def numbered(count):
    return [f"w{number}" for number in range(1, count + 1)]


def game_files(*words, layout=LAYOUT):
    return one_deck(layout, cards(*words))


def two_decks(first, second):
    spec = GAME + "decks:\n  deck: {layout: card}\n  extra: {layout: card}\n"
    return game_files(*first) | {"game.yaml": spec, "en/extra.yaml": cards(*second)}


def build(game, *options):
    """Into `out`, beside the game."""
    return run("build", game, "--out", game.parent / "out", *options)


def built(game, *options, name="cards-a4"):
    result = build(game, "--paper", "a4", *options)
    assert result.exit_code == 0, result.output
    return edition(game) / f"{game.name}-en-{name}.pdf"


def edition(game):
    return game.parent / "out" / game.name / "en"


def faces(path, side="F"):
    """For each page, the words of its fronts, or of its backs."""
    return [re.findall(rf"{side}-([a-z0-9]+)", text) for text in page_texts(path)]


def fronts(path):
    return [word for page in faces(path) for word in page]


def contents(folder):
    """Every file, hidden ones too."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_manifest_is_true(folder):
    """It lists exactly the files that are there, and nothing of a build's own is left lying about."""
    files = contents(folder)
    listed = {entry["path"]: entry["sha256"] for entry in json.loads(files.pop("manifest.json"))["files"]}
    assert listed == {name: sha256(data).hexdigest() for name, data in files.items()}
    assert not list(folder.glob(".*"))


# A suite that is run in the background ignores Ctrl-C, and so would the processes that it starts.
HEARS_CTRL_C = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"


def start(*arguments, first="", env=None, launcher=(), **options):
    """The command in a process of its own, after the Python in `first`."""
    script = f"{first}\nfrom deckforge._cli import main\nmain()"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [*launcher, sys.executable, "-B", "-c", script, *map(str, arguments)]
    return subprocess.Popen(command, env=os.environ | (env or {}), **pipes | options)


def finish(process):
    """Its exit status, and the lines that it printed."""
    output = b"".join(filter(None, process.communicate(timeout=300)))
    return process.returncode, [line for line in output.decode().splitlines() if line]
