"""Starting up is most of a small build, so a deck must not pay for what it does not use."""

from builds.trial import finish, start
from support.games import one_deck

LAYOUT = """\
format: 1
size: poker
fields:
  rules: {type: markdown}
front:
  padding: 5mm
  column: [{image: dot.svg, height: 20mm}, {text: "{{ rules }}"}]
"""
CARDS = 'cards:\n  - rules: "**Haste.** Pay :dot: to draw two cards, and then discard one of them."\n'
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="#123456"/></svg>'
LIBRARIES = "chardet fontTools jinja2 markdown_it openpyxl polib pyclipper pyphen pypdfium2 regex resvg_py"
STANDARD = "asyncio concurrent csv email html http importlib.metadata multiprocessing socket subprocess zipfile"
OURS = "_layout.book _layout.carton _project.translation _read.table.grid _read.yaml_syntax _targets.target _web"


def test_a_plain_deck_is_built_without_the_heavy_modules(make_game):
    game = make_game(one_deck(LAYOUT, CARDS) | {"art/dot.svg": DOT})
    listing = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    status, lines = finish(start("build", game, "--paper", "a4", "--out", game.parent / "out", first=listing))
    loaded = set(lines[-1].split())

    assert status == 0
    assert {"reportlab", "deckforge._read.svg"} <= loaded
    assert not loaded & {*LIBRARIES.split(), *STANDARD.split(), *(f"deckforge.{name}" for name in OURS.split())}
