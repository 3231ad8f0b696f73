from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from deckforge._preview.serving import serving
from preview.visitor import FILES, GIVE_UP_SECONDS, Visitor
from support.browser import chromium, find_chromium
from support.scripts import need


@pytest.fixture
def game(make_game):
    return make_game(FILES)


@pytest.fixture
def serve():
    """Starts a preview on a free port, and gives its address."""
    with ExitStack() as running:
        yield lambda path: running.enter_context(serving(path, 0))


@pytest.fixture
def visitor(game, serve):
    return Visitor(serve(game))


@pytest.fixture
def viewport():
    return {"width": 1000, "height": 700}


@pytest.fixture(scope="module")
def browser():
    need(find_chromium(), "Chromium")
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser, viewport):
    """Fails on any script error, and on any request that is not to our own server."""
    context = browser.new_context(viewport=viewport, locale="en-GB")
    context.set_default_timeout(GIVE_UP_SECONDS * 1000)
    page, errors = context.new_page(), []
    page.requested = []
    page.on("pageerror", lambda error: errors.append(error.stack))
    page.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
    page.on("request", lambda request: page.requested.append(request.url))
    yield page
    context.close()
    assert errors == []
    assert {urlsplit(url.removeprefix("blob:")).hostname for url in page.requested} == {"127.0.0.1"}
