"""Times the studio in a headless Chromium: from a key to its card's new picture, and scrolling a long table.

python bench/studio.py
"""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from games import word_deck
from preview import AT_REST, CARD, EXPECT_PICTURE, ROOT, chromium, find_chromium

# A quick typist's pause between a picture and the next key.
_BETWEEN_KEYS_MS = 120
_NOTE_KEYS = 'addEventListener("keydown", () => { window.pressed = Date.now(); }, true)'
_PUT_CARET = """(area, before) => {
    area.focus();
    area.selectionStart = area.selectionEnd = area.value.indexOf(before);
}"""
# For each frame: how long it took, and how much of that was the table's own script and layout.
_SCROLL = """async (sheet) => {
    const frames = [];
    for (let last = await new Promise(requestAnimationFrame); frames.length < 200; ) {
        const started = performance.now();
        sheet.scrollTop += 100;
        sheet.dispatchEvent(new Event("scroll"));
        sheet.offsetHeight;
        const work = performance.now() - started;
        const now = await new Promise(requestAnimationFrame);
        frames.push([now - last, work]);
        last = now;
    }
    return frames;
}"""


@contextmanager
def _studio(game: Path) -> Iterator:
    command = [sys.executable, "-m", "deckforge", "studio", game, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, chromium() as browser:
        try:
            page = browser.new_page(viewport={"width": 1440, "height": 860})
            page.set_default_timeout(300_000)
            page.goto(re.search(r"http\S+", server.stdout.readline())[0])
            page.wait_for_selector(AT_REST)
            page.evaluate(_NOTE_KEYS)
            yield page
        finally:
            server.terminate()


def _press(page, tile: str = CARD) -> list[float]:
    times = []
    for key in [key for letter in "abcde" for key in (letter, letter, "Backspace", "Backspace")]:
        page.locator(f"{tile}:has(img)").evaluate(EXPECT_PICTURE)
        page.keyboard.press(key)
        waited = page.evaluate("window.painted.then((time) => time - window.pressed)")
        # The browser may still have the picture that a deletion goes back to.
        times += [waited] if key != "Backspace" else []
        page.wait_for_timeout(_BETWEEN_KEYS_MS)
    return times


def _put_caret(page, field: str, before: str = "") -> None:
    page.locator(field).first.evaluate(_PUT_CARET, before)
    page.wait_for_selector(AT_REST)


def key_to_picture(folder: Path) -> dict[str, list[float]]:
    """By job, milliseconds for each key typed into one word of Jibber Jabble: 60 cards, a rulebook and a box."""
    with _studio(shutil.copytree(ROOT / "content" / "jibber-jabble", folder / "jibber-jabble")) as page:
        page.locator("#cell-0-0").dblclick()
        times = {"Cards": _press(page)}
        page.locator("#jobs").get_by_label("Rules").check()
        page.wait_for_selector(".lines > .heading")
        _put_caret(page, "#rules-job textarea", "Components")
        page.keyboard.press("Shift")
        times["Rules"] = _press(page, '.tile[data-id="rulebook\\a 2"]')
        page.locator("#jobs").get_by_label("Translate").check()
        page.evaluate("location.hash = 'language=de'")
        _put_caret(page, '.text-row[data-key^="words/"] textarea')
        return times | {"Translate": _press(page)}


def long_deck(folder: Path, cards: int = 5000) -> tuple[list[float], list[list[float]]]:
    """The keys' milliseconds, and the frames of scrolling."""
    word_deck(folder / "long", cards)
    with _studio(folder / "long") as page:
        page.wait_for_selector("#cell-0-0")
        frames = page.locator("#sheet").evaluate(_SCROLL)
        page.locator("#sheet").evaluate("(sheet) => sheet.scrollTo(0, 0)")
        page.locator("#cell-0-0").dblclick()
        return _press(page), frames


def long_translation(folder: Path, cards: int = 1000) -> list[float]:
    """The keys' milliseconds, in a translation that has just been started."""
    word_deck(game := folder / "translated", cards)
    adding = [sys.executable, "-m", "deckforge", "translate", "add", game, "de", "--add-ids"]
    subprocess.run(adding, check=True, capture_output=True)
    with (game / "game.yaml").open("a", encoding="utf-8") as settings:
        settings.write("in_progress: [de]\nallow: [literal-text]\n")
    with _studio(game) as page:
        page.locator("#jobs").get_by_label("Translate").check()
        page.evaluate("location.hash = 'language=de'")
        _put_caret(page, '.text-row[data-key^="words/"] textarea')
        # As in the other cases, the keys go into a text that is there. This first one opens the deck, and is not timed.
        page.keyboard.press("x")
        page.wait_for_selector('.text-row[data-state="done"]:focus-within')
        page.wait_for_selector(AT_REST)
        return _press(page, '.tile[data-id="deck:words\\a card-1"]')


def report() -> None:
    if not find_chromium():
        print("\nThe studio was not timed: that needs Chromium or Chrome on PATH.")
        return
    with tempfile.TemporaryDirectory() as folder:
        times = key_to_picture(Path(folder))
        times["Cards, with 5,000"], scrolled = long_deck(Path(folder))
        times["Translate, with 1,000"] = long_translation(Path(folder))
    print()
    for job, keys in times.items():
        middle, slowest = statistics.median(keys), max(keys)
        print(f"Studio, from key to picture in {job}: median {middle:.0f} ms, slowest {slowest:.0f} ms.")
    frames, work = zip(*scrolled, strict=True)
    print(
        f"Studio, scrolling 5,000 cards: median {statistics.median(frames):.0f} ms a frame,"
        f" slowest {max(frames):.0f} ms; median {statistics.median(work):.1f} ms of it in the table."
    )


if __name__ == "__main__":
    report()
