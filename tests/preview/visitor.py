"""A small game, and two stand-ins for the page: one that speaks HTTP, and one that calls the project."""

import json
import time
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urlencode, urlsplit

from PIL import Image

from deckforge._preview.project import Choice, LiveProject
from deckforge._preview.watch import Watcher
from support.games import GAME, write_files

LAYOUT = """\
format: 1
size: mini
fields:
  word: {}
  art: {type: image, default: dot.svg}
front:
  padding: 4mm
  background: "#FFEECC"
  column:
    - {image: "{{ art }}", height: 15mm}
    - {text: "{{ word }}", size: 14pt, lines: 1}
back:
  padding: 4mm
  background: "#114488"
  color: "#FFFFFF"
  text: "{{ game.title }}"
"""
RULES = "## Setup {#setup}\n\nShuffle the {{ decks.deck.count }} cards.\n"
TOO_LONG = "Geschwindigkeitsbegrenzung"
# Only so that a failing test ends.
GIVE_UP_SECONDS = 25


def deck(*words):
    return "cards:\n" + "".join(f"  - word: {word}\n" for word in words)


def dot(color):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="{color}"/></svg>'
    )


def png(color):
    file = BytesIO()
    Image.new("RGB", (300, 300), color).save(file, "PNG")
    return file.getvalue()


FILES = {
    "game.yaml": GAME + "decks:\n  deck: {layout: card}\n",
    "layouts/card.yaml": LAYOUT,
    "art/dot.svg": dot("red"),
    "en/deck.yaml": deck("cat", "dog", "owl"),
}


class State(dict):
    """The parts by name."""

    @property
    def is_settled(self):
        return "progress" not in self or self["progress"]["waiting_for"] is None

    def section(self, key="deck:deck"):
        return next((found for found in self.get("cards", []) + self.get("pages", []) if found["key"] == key), None)

    def fronts(self, key="deck:deck"):
        return [looks[0] for _, looks, *_ in self.section(key)["tiles"]]

    def words(self):
        return [text.split(" · ")[0] for _, _, text, *_ in self.section()["tiles"]] if self.section() else []

    def kept(self):
        """The keys of the sections, and of the single tiles, that show a last good picture."""
        sections = self["cards"] + self["pages"]
        tiles = [tile[0] for section in sections for tile in section["tiles"] if tile[-1]]
        return {section["key"] for section in sections if section["is_kept"]} | set(tiles)

    def faults(self):
        return [(found["code"], found["file"].split("/")[-1], found["line"]) for found in self["faults"]["faults"]]


class Desk:
    """No threads and no events: each save is noticed before the next line of the test."""

    def __init__(self, path, **choice):
        self.path = path
        self.choice = Choice(**choice)
        self._watcher = Watcher(path)
        self.project = LiveProject(self._watcher.survey)
        self._held = {}

    def save(self, files):
        """None removes a file."""
        for name in files:
            (self.path / name).unlink(missing_ok=True)
        write_files(self.path, {name: content for name, content in files.items() if content is not None})
        changed = self._watcher.changes([*(str(self.path / name) for name in files), str(self.path)])
        self.project.notice(self._watcher.survey, changed)
        return self

    def answers(self, pause=0):
        while True:
            parts = self.project.state(self.choice, self._held, 0, pause)
            self._held = {name: part.stamp for name, part in parts.items()}
            yield (state := State({name: json.loads(part.body) for name, part in parts.items()}))
            if state.is_settled:
                return

    def settled(self):
        return list(self.answers())[-1]


class Visitor:
    def __init__(self, address):
        self.port = urlsplit(address).port
        self._values = {}

    def get(self, path, headers=None):
        """The response, with its `body` read."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=GIVE_UP_SECONDS)
        try:
            connection.request("GET", path, headers=headers or {})
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def until(self, is_wanted=lambda state: True, **choice):
        """The first settled state that is wanted."""
        give_up, held = time.monotonic() + GIVE_UP_SECONDS, {}
        while time.monotonic() < give_up:
            answer = json.loads(self.get(f"/state?{urlencode(choice | held)}").body)
            self._values |= answer["values"]
            held = {f"has-{name}": stamp for name, stamp in answer["stamps"].items()}
            state = State({name: self._values[stamp] for name, stamp in answer["stamps"].items()})
            if state.is_settled and is_wanted(state):
                return state
        raise AssertionError(f"the preview stayed at {state}")

    def picture(self, look, width=126, bleed=0):
        response = self.get(f"/pictures/{look}/{width}/{bleed}.png")
        assert response.status == 200
        return Image.open(BytesIO(response.body)).convert("RGB")
