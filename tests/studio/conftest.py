from contextlib import ExitStack

import pytest

from deckforge._studio.server import serving
from preview.conftest import browser, game, page
from studio.maker import Maker, settle
from support.games import write_files

__all__ = ["browser", "game", "page"]


@pytest.fixture
def serve():
    """Starts a studio on a free port, and gives its address."""
    with ExitStack() as running:
        yield lambda path: running.enter_context(serving(path, 0))


@pytest.fixture
def maker(game, serve):
    return Maker(serve(game))


@pytest.fixture
def viewport():
    return {"width": 1400, "height": 800}


@pytest.fixture
def visit(game, serve, page):
    """Opens the studio on the game, with these files added to it. None removes one."""

    def visit(files=None):
        for name in files or {}:
            (game / name).unlink(missing_ok=True)
        page.goto(serve(write_files(game, {name: text for name, text in (files or {}).items() if text is not None})))
        settle(page)

    return visit


@pytest.fixture
def no_pauses(serve, page):
    """Stops the page's clock. A pause between two keys ends a gesture, and a busy machine makes pauses of its own."""
    # `serve` is asked for first, so that the page is closed before its server stops.
    page.add_init_script("performance.now = () => 0")
