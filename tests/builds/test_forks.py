"""A deck that is shared among the cores comes out as it does on one, and no fork outlasts a run."""

import os
import shutil
import signal
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from builds.trial import HEARS_CTRL_C, contents, finish, game_files, numbered, start
from deckforge._edit.lock import locked
from support.games import GAME, write_files

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")

# Every job seems to take a second. At its end, the process says how many forks it made and what it did itself.
ON_CORES = """
import atexit, collections, itertools, os, time
from deckforge._export.pdf import PdfWriter
from deckforge._layout.card.plan import FacePlanner
os.sched_getaffinity, time.process_time = lambda _: range({}), itertools.count().__next__
parent, calls = os.getpid(), collections.Counter()
def count(owner, name):
    real = getattr(owner, name)
    setattr(owner, name, lambda *given: calls.update([name]) or real(*given))
count(os, "fork"), count(FacePlanner, "lay_out"), count(PdfWriter, "write")
atexit.register(lambda: print(calls["fork"], calls["lay_out"], calls["write"]))
"""
LAYOUT = """
format: 1
size: poker
fields:
  name: {type: markdown}
  text: {type: markdown}
  art: {type: image}
  tint: {type: color}
  rare: {optional: true}
front:
  padding: 4mm
  background: "{{ tint }}"
  column:
    - {text: "{{ name }}", height: 8mm, lines: 1, min_size: 7pt}
    - {image: "{{ art }}", height: 20mm, color: "{{ tint }}", opacity: 0.8}
    - {image: spot.svg, height: 5mm, recolor: "{{ tint }}"}
    - {text: "{{ text }}", height: auto, background: "#FFFFFF80"}
    - {when: rare, height: 2mm, background: black, gap: 1mm}
back: {background: "{{ tint }}", image: spot.svg, padding: 1cm}
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="{}" fill="{}"/></svg>'
TEXTS = [
    "Gain :spot: **now**.",
    "Feed the 🐈 and 👍🏽",
    "שָׁלוֹם עולם",
    "क्षत्रिय कि की",
    "Office ≥ ★ " * 9,
    "مرحبا بكم",
    "Go.",
]
CARDS = 80
# Both late, so that a fork is the first to meet them, and repeated, so that each core does.
FAULTS = {
    "art: blurred.png": (34, 43, 51),
    "art: lost.svg": (37, 49),
    "art: dangling.svg, allow: [svg-detail]": (35,),
    "art: dangling.svg": (41, 52),
    "art: spot.svg, rare: true": (39, 44, 68),
}


def card(number, has_faults):
    art = f"art: {number % 30}.{'png' if number % 10 == 0 else 'svg'}"
    art = next((fault for fault, numbers in FAULTS.items() if has_faults and number in numbers), art)
    name = {38: "W" * 50, 45: "漢字", 62: "漢字"}.get(number) if has_faults else None
    tint = "pink" if number > 55 else ["gold", "silver"][number % 2]
    text, copies = TEXTS[number % len(TEXTS)], 1 + (number % 20 == 7)
    return f'- {{name: {name or f"Card **{number}**"}, text: "{text}", {art}, tint: {tint}, copies: {copies}}}\n'


def rich_game(folder, has_faults):
    files = {f"art/{n}.svg": SVG.format(1 + n / 10, "currentColor" if n % 4 == 1 else "teal") for n in range(30)}
    files |= {
        "game.yaml": GAME + "decks: {deck: {layout: card}}\n",
        "layouts/card.yaml": LAYOUT,
        "en/deck.yaml": "cards:\n" + "".join(card(number, has_faults) for number in range(1, CARDS + 1)),
        "en/rules.md": "```deckforge\nshow: card\ndeck: deck\ncard: 36\nlabels: {text: Its power}\n```\n",
        "art/spot.svg": SVG.format(4, "red"),
        "art/dangling.svg": SVG.format(4, "url(#gone)"),
    }
    write_files(folder, files)
    for name, side in {"0": 300, "10": 310, "20": 320, "blurred": 20}.items():
        Image.linear_gradient("L").resize((side, side)).save(folder / f"art/{name}.png")
    return folder


def outcome(game, cores, *command, trouble=""):
    """All that a user sees; and the forks made, and the faces laid out and PDFs written in the first process."""
    status, lines = finish(start(*command, first=ON_CORES.format(cores) + trouble, cwd=game, stderr=-2))
    files = contents(game / "output")
    shutil.rmtree(game / "output", ignore_errors=True)
    return (status, lines[:-1], files), tuple(map(int, lines[-1].split()))


def test_the_same_files_on_any_number_of_cores(tmp_path):
    game = rich_game(tmp_path / "game", has_faults=False)
    command = "build", "--dpi", "30", *(f"--target={name}" for name in ("home", "png", "press", "tts"))
    alone, (no_forks, faces, pdfs) = outcome(game, 1, *command)
    shared, (forks, own_faces, own_pdfs) = outcome(game, 3, *command)
    assert shared == alone
    status, lines, files = shared
    assert status == 0 and len(files) > CARDS and b"credit" in files["game/en/png/README.txt"], lines
    assert no_forks == 0 and forks and own_faces < 0.7 * faces and own_pdfs < pdfs


def test_the_same_faults_in_the_same_order_on_any_number_of_cores(tmp_path):
    game = rich_game(tmp_path / "game", has_faults=True)
    alone, (_, faces, _) = outcome(game, 1, "build", "--draft", "--paper", "a4")
    shared, (_, own_faces, _) = outcome(game, 3, "build", "--draft", "--paper", "a4")
    assert shared == alone and own_faces < faces
    for code in "low-resolution", "unknown-picture", "misplaced-key", "text-overflow", "missing-glyph":
        assert any(f"[{code}]" in line for line in shared[1]), code


@pytest.mark.parametrize(
    ("layout", "cards"),
    [
        (
            '{image: spot.svg, recolor: "{{ word }}"}, {text: "{{ word }}"}',
            [f'"#{number:06}"' for number in range(520)],
        ),
        ('{text: "{{ word }}", size: 1pt}', ["a"] * 32 + ["ab " * 6000] * 8 + ["a"] * 20),
    ],
    ids=["colours", "work"],
)
def test_a_limit_counts_the_cards_of_all_cores(tmp_path, layout, cards):
    layout = f"format: 1\nsize: poker\nfields: {{word: {{}}}}\nfront: {{padding: 4mm, stack: [{layout}]}}\n"
    game = write_files(tmp_path, game_files(*cards, layout=layout) | {"art/spot.svg": SVG.format(4, "red")})
    shared, (forks, _, _) = outcome(game, 2, "check")
    assert shared == outcome(game, 1, "check")[0]
    assert forks and any("[limit]" in line for line in shared[1])


IN_A_FORK = "real = FacePlanner.lay_out\nFacePlanner.lay_out = lambda *a: real(*a) if os.getpid() == parent else {}"


def test_what_no_fork_can_do_is_done_here(tmp_path):
    game = write_files(tmp_path, game_files(*numbered(48)))
    alone, (_, faces, _) = outcome(game, 1, "build")
    troubles = [
        IN_A_FORK.format("os.kill(os.getpid(), 9)"),
        IN_A_FORK.format("1 / 0"),
        "os.fork = lambda: os.close(-1)",
        "import threading; threading.Thread(target=time.sleep, args=[99], daemon=True).start()",
    ]
    for trouble in troubles:
        shared, (_, own_faces, _) = outcome(game, 2, "build", trouble=trouble)
        assert (shared, own_faces) == (alone, faces), trouble


def test_a_fork_does_not_hear_a_ctrl_c_that_comes_as_it_starts(tmp_path):
    game = write_files(tmp_path, game_files(*numbered(48)))
    at_once = HEARS_CTRL_C + "os.register_at_fork(after_in_child=lambda: signal.raise_signal(signal.SIGINT))"
    shared, (forks, _, _) = outcome(game, 2, "build", trouble=at_once)
    assert forks and shared == outcome(game, 1, "build")[0]


def running_in(session):
    def is_running(process):
        try:
            state, _, _, own, *_ = (process / "stat").read_text().rpartition(")")[2].split()
        except OSError:
            return False
        return state != "Z" and int(own) == session

    return sum(map(is_running, Path("/proc").glob("[0-9]*")))


@pytest.mark.parametrize("how", ["Ctrl-C", "kill"])
def test_a_busy_fork_stops_with_the_run_and_leaves_nothing_half_written(tmp_path, how):
    game = write_files(tmp_path / "game", game_files(*numbered(200)))
    endless = "PdfWriter.write = lambda *_: time.sleep(99)"
    folder = game / "output/game/en"
    process = start("build", first=HEARS_CTRL_C + ON_CORES.format(2) + endless, cwd=game, start_new_session=True)
    while not folder.exists() or running_in(process.pid) < 2:
        assert process.poll() is None
        time.sleep(0.01)
    if how == "kill":
        process.kill()
    else:
        os.killpg(process.pid, signal.SIGINT)
    status, lines = finish(process)
    with locked(folder, 20 if how == "kill" else 0):
        pass
    if how == "Ctrl-C":
        assert (status, lines[1:]) == (130, ["Stopped. No file was left half written."])
        assert not running_in(process.pid) and not list(folder.iterdir())
