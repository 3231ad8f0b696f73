import pickle
import re
import zipfile
from html.parser import HTMLParser
from urllib.parse import unquote

import pytest
from click.testing import CliRunner
from fontTools.ttLib import TTFont
from PIL import Image

import deckforge
from deckforge._build.games import open_games
from deckforge._build.options import Options
from deckforge._build.pipeline import artifacts, typeset
from deckforge._cli.commands.release import release
from deckforge._model.diagnostic import Report
from support.books import book_game
from support.browser import chromium, find_chromium
from support.everything import EVERYTHING, FILES, GAME
from support.games import GAME as HEAD
from support.scripts import need

PALE = 'theme: {colors: {primary: "#FFE080", secondary: "#C0F0C0", ink: "#999999"}}\n'
# The least contrast of any text with what lies behind it, by WCAG's formula.
CONTRAST = """() => {
  const light = (css) => css.match(/[\\d.]+/g).slice(0, 3).map((v) => v / 255)
    .map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4))
    .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
  const ground = (e) => {
    const own = getComputedStyle(e).backgroundColor;
    return own.startsWith("rgba") ? ground(e.parentElement) : own;
  };
  return [...document.querySelectorAll("body *:not(script)")]
    .filter((e) => [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
    .map((e) => [light(getComputedStyle(e).color) / light(ground(e)), e.outerHTML])
    .map(([ratio, html]) => [Math.max(ratio, 1 / ratio), html]).sort((a, b) => a[0] - b[0])[0];
}"""


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements, self._open = [], []
        self.feed(path.read_text("utf-8"))
        assert not self._open

    def handle_starttag(self, tag, attrs):
        self.elements.append(element := {"tag": tag, "text": "", **dict(attrs)})
        if tag not in ("img", "br", "hr", "input", "meta", "link"):
            self._open.append(element)

    def handle_endtag(self, tag):
        assert self._open.pop()["tag"] == tag

    def handle_data(self, data):
        for element in self._open:
            element["text"] += data

    def values(self, tag, key="text"):
        return [element[key] for element in self.elements if tag in (element["tag"], "*") and key in element]


def built(game, **options):
    result = deckforge.build(game, out=game.parent / "out", targets="web", **options)
    assert result.ok, result.diagnostics
    return next(path for path in result.files if path.name == "index.html")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built(book_game(tmp_path_factory.mktemp("web"), EVERYTHING, FILES, game=GAME + PALE))


@pytest.fixture(scope="module")
def browser():
    need(find_chromium(), "Chromium")
    with chromium() as opened:
        yield opened


def test_the_rules_are_real_html(site):
    page = Page(site)
    assert [page.values(tag) for tag in ("h1", "h2", "h3")] == [
        ["Trial"],
        ["Setup", "Play", "Cards"],
        ["Index", "2 cards: people"],
    ]
    assert [page.values(tag) for tag in ("th", "dt", "s", "pre")] == [
        ["Head", "Other", "A", "B"],
        ["Trick"],
        ["nothing"],
        ["verbatim <b>"],
    ]
    assert page.values("td", "colspan") == ["2"]
    assert {"A red square", "gold coin", "Knight. Gain gold coin now.", "A plain back"} < {*page.values("img", "alt")}
    assert "A note with a link." in page.values("section")[0]


def test_what_fails_on_the_page_alone_is_an_error(tmp_path):
    art = {"art/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1z"/></svg>'}
    # Over the least width of a picture on paper, and under it in the page's narrower column.
    game = book_game(tmp_path, 'Text\n\n<img src="dot.svg" alt="Dot" width="0.24%">\n', art, size="a4")

    assert deckforge.check(game).diagnostics == ()
    assert [(one.code, one.line) for one in deckforge.check(game, targets="web").diagnostics] == [("bad-value", 3)]


def test_every_link_and_picture_leads_to_something_in_the_folder(site):
    page = Page(site)
    ids = page.values("*", "id")
    assert len(ids) == len(set(ids))
    for address in [
        *page.values("*", "href"),
        *page.values("*", "src"),
        *re.findall(r"url\((.*?)\)", site.read_text()),
    ]:
        if address.startswith("#"):
            assert unquote(address[1:]) in ids
        elif not address.startswith(("https://example.org/", "data:")):
            assert (site.parent / address).is_file()


def test_a_picture_keeps_its_clear_parts_and_a_font_its_licence(site):
    [square] = [one for one in Page(site).elements if one.get("alt") == "A red square"]
    with Image.open(site.parent / square["src"]) as image:
        assert image.getpixel((1, 1))[3] == 0
        assert image.getpixel((image.width // 2, image.height // 2)) == pytest.approx((255, 0, 0, 255), abs=6)
    letters = set()
    for path in site.parent.glob("fonts/*"):
        with TTFont(path) as font:
            assert "Open Font License" in font["name"].getDebugName(13)
            letters.update(map(chr, font.getBestCmap()))
    assert letters & {"é", "ж"} == {"é"}


def test_the_games_text_stays_text(tmp_path):
    words = '</title></script><img src=x onerror="a()"> &amp;'
    typed = re.sub(r"([<&])", r"\\\1", words)
    rules = f"# {typed}\n\n## {typed}\n\n[go](javascript:a()) ![{typed}](square.svg) [q](https://example.org/\"o=')\n"
    files = FILES | {"en/people.yaml": f"cards: [{{name: 'A <b>&lt;', text: '{typed}'}}]"}
    page = Page(built(book_game(tmp_path, rules, files, game=GAME + "quotes: typed\n")))
    assert page.values("title") == page.values("h1") == page.values("h2")[:1] == [words]
    assert {"A <b>&lt;", words} < {*page.values("p")}
    assert (len(page.values("script")), page.values("*", "onerror"), page.values("b")) == (1, [], [])
    assert not [address for address in page.values("a", "href") if address.startswith("javascript")]


def test_each_book_has_a_page_and_a_deck_can_be_left_out(tmp_path):
    files = FILES | {"en/quick.md": "# Quick start\n\n## Go\n", "targets/web.yaml": "format: 1\nleave_out: [people]\n"}
    index = built(book_game(tmp_path, "Text", files, game=GAME + "books: {quick: {cover: none}}\n"))
    assert "book-quick.html" in Page(index).values("a", "href")
    assert "Knight" not in index.read_text()
    other = Page(index.with_name("book-quick.html"))
    assert (other.values("h1"), "index.html" in other.values("a", "href")) == (["Quick start"], True)


def test_a_game_with_no_rules_lists_its_cards_in_its_own_words(make_game):
    page = Page(built(make_game(FILES | {"game.yaml": HEAD + GAME, "en/strings.yaml": "web: {cards: People}"})))
    assert (page.values("h2"), page.values("article")) == (["People"], [])
    assert page.values("li") == ["KnightGain gold coin now.", "Café ownerPour a drink."]


def test_a_games_own_target_called_web_keeps_its_meaning(make_game, tmp_path):
    game = make_game(FILES | {"game.yaml": HEAD + GAME, "targets/web.yaml": "format: 1\nkind: images\ndpi: 72\n"})
    files = deckforge.build(game, out=tmp_path / "out", targets="web").files
    assert {path.suffix for path in files} & {".png", ".html"} == {".png"}
    assert "files for web\n" in next(path for path in files if path.suffix == ".txt").read_text()


def test_it_is_made_from_plain_data_and_always_the_same(site):
    report, options = Report(), Options(printing={"target": ["web"]})
    [game] = open_games([site.parents[4] / "trial"], report)
    sent = pickle.loads(pickle.dumps(typeset(game.context("en", options, report), options)))
    for file in artifacts(sent, options, report):
        assert file.render() == (site.parents[1] / file.path).read_bytes(), file.path


def test_a_release_zips_it(tmp_path):
    game = book_game(tmp_path, "Text")
    arguments = [str(game), "--version", "1.2", "--target", "web", "--paper", "a4", "--out", str(tmp_path / "out")]
    assert CliRunner().invoke(release, arguments).exit_code == 0
    with zipfile.ZipFile(tmp_path / "out/trial-en-web.zip") as archive:
        assert b"v1.2" in archive.read("trial-en-web-v1.2/index.html")


def test_a_search_on_a_phone(site, browser):
    page = browser.new_page(viewport={"width": 320, "height": 640})
    problems = []
    page.on("pageerror", problems.append)
    page.on("request", lambda request: request.url.startswith(("file:", "data:")) or problems.append(request.url))
    page.goto(site.as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.get_by_text("Contents").click()
    page.locator("nav").get_by_role("link", name="Play").click()
    assert page.url.endswith("#play")
    assert not page.locator("nav details").evaluate("details => details.open")

    def found(words):
        page.get_by_label("Search the cards").fill(words)
        return page.locator(".cards li:visible .words p:first-child").all_text_contents(), page.inner_text("output")

    assert found("drink CAFE") == (["Café owner"], "1 / 2")
    assert found("coin") == (["Knight"], "1 / 2")
    assert found("knight drink") == ([], "No card matches.")
    assert found("") == (["Knight", "Café owner"], "")
    assert problems == []


def test_a_pale_theme_is_still_readable_and_in_the_games_fonts(site, browser):
    page = browser.new_page()
    page.goto(site.as_uri())
    ratio, where = page.evaluate(CONTRAST)
    assert ratio >= 4.5, where
    states = page.evaluate("document.fonts.ready.then((fonts) => [...fonts].map((font) => font.status))")
    assert "loaded" in states
    assert "error" not in states


def test_a_page_from_the_right(tmp_path, browser):
    cards = "cards: [{name: أَمِير, text: نص}, {name: ملك, text: نص}]"
    files = {name: text for name, text in FILES.items() if "people" not in name} | {"ar/people.yaml": cards}
    rules = "![](square.svg){float=start width=30%}\n\nنص"
    page = browser.new_page()
    page.goto(built(book_game(tmp_path, rules, files, "ar", game=GAME)).as_uri())
    assert page.locator(".float").bounding_box()["x"] > page.viewport_size["width"] / 2
    page.get_by_label("ابحث في البطاقات").fill("امير")
    assert page.locator(".cards li:visible .words p:first-child").all_text_contents() == ["أَمِير"]
