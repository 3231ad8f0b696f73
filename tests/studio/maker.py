"""Two stand-ins for a maker: one that speaks to the studio's routes, and helpers for one in a browser."""

import json
from http.client import HTTPConnection
from urllib.parse import parse_qsl, urlencode, urlsplit

from playwright.sync_api import expect

from preview.visitor import GIVE_UP_SECONDS, Visitor
from support.games import run
from support.pdfs import page_texts

expect.set_options(timeout=GIVE_UP_SECONDS * 1000)


class Refused(Exception):
    def __init__(self, status, body):
        super().__init__(body)
        self.status = status
        self.is_conflict = b'"is_conflict":true' in body


class Maker:
    def __init__(self, address):
        self.address = address
        self.port = urlsplit(address).port
        self.secret = dict(parse_qsl(urlsplit(address).query))["secret"]

    def send(self, method, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=GIVE_UP_SECONDS)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            body = response.read()
        finally:
            connection.close()
        if response.status != 200:
            raise Refused(response.status, body)
        return json.loads(body) if response.getheader("Content-Type") == "application/json" else body

    def ask(self, route, data=None, /, **values):
        """As the page does. `data` is a dropped file."""
        query = urlencode({**(values if data is not None else {}), "secret": self.secret})
        kind = "application/json" if data is None else "application/octet-stream"
        headers = {"Origin": f"http://127.0.0.1:{self.port}", "Content-Type": kind}
        return self.send("POST", f"/studio/{route}?{query}", json.dumps(values) if data is None else data, headers)


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def open_job(page, title):
    page.locator("#jobs").get_by_label(title).check()


def settle(page):
    """Until all is saved, and drawn as saved."""
    expect(page.locator('#saved:not([data-state="busy"])')).to_be_visible()
    expect(page.locator('#verdict:not([data-state="busy"])')).to_be_visible()
    expect(page.locator(".is-waiting")).to_have_count(0)


def printed(game, kind="cards"):
    """Builds the game, and gives the text of that kind of PDF."""
    out = game.parent / "built"
    result = run("build", game, "--out", out)
    assert result.exit_code == 0, result.output
    return " ".join(" ".join(page_texts(sorted(out.rglob(f"*{kind}*.pdf"))[0])).split())


def click_on(page, section, key, text, side=0):
    """On the middle of the words as they are drawn. The back that all cards share has the key ""."""
    settle(page)
    tile = next(tile for tile in Visitor(page.url).until().section(section)["tiles"] if key in (tile[0], ""))
    spots = Maker(page.url).ask("shared/spots", section=section, tile=key, look=tile[1][side])
    x, y, width, height = [spot for spot in spots if text in spot["text"]][-1]["rect"]
    face = page.locator(f'.tile[data-id="{section}\\a {key}"] .face').first
    point = face.evaluate('face => parseFloat(face.style.getPropertyValue("--point"))')
    face.click(position={"x": (x + width / 2) * point, "y": (y + height / 2) * point})


def text_of(page, path):
    settle(page)
    return path.read_text("utf-8")


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name).click()
    return download.value
