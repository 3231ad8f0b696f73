"""What the server gives, what it refuses, and how the command starts and ends."""

import os
import re
import signal
import socket
import subprocess

import pypdfium2
import pytest
from PIL import ImageChops

import deckforge
from builds.trial import HEARS_CTRL_C, start
from deckforge._preview.project import LiveProject
from deckforge._preview.server import Server
from deckforge._preview.survey import survey
from preview.visitor import RULES, TOO_LONG, Visitor, deck, png
from support.games import run, write_files


def downloads(visitor, state):
    return {file["name"]: visitor.get(f"/download?name={file['name']}").body for file in state["printing"]["files"]}


@pytest.mark.parametrize("draft", [False, True])
def test_downloads_are_the_files_of_a_build_and_nothing_is_written(game, serve, tmp_path, draft):
    write_files(game, {"en/rules.md": RULES, "en/deck.yaml": deck("cat", TOO_LONG if draft else "dog")})
    before = sorted(tmp_path.rglob("*"))
    visitor = Visitor(serve(game))
    given = downloads(visitor, visitor.until())
    assert sorted(tmp_path.rglob("*")) == before
    built = deckforge.build(game, out=tmp_path / "out", draft=draft).files
    assert given == {path.name: path.read_bytes() for path in built if path.suffix == ".pdf"}
    assert len(given) == 5


def test_a_final_pdf_cannot_be_had_once_there_is_an_error(game, visitor):
    assert visitor.get("/download?name=trial-en-cards-a4.pdf").body.startswith(b"%PDF")
    write_files(game, {"en/deck.yaml": deck(TOO_LONG)})
    visitor.until(lambda state: state.faults())
    assert visitor.get("/download?name=trial-en-cards-a4.pdf").status == 404


def test_a_sheets_picture_is_the_pdfs_page(visitor):
    state = visitor.until()
    document = pypdfium2.PdfDocument(downloads(visitor, state)["trial-en-cards-a4.pdf"])
    looks = state.fronts("cards:a4")
    assert len(looks) == len(document) == 2
    for look, page in zip(looks, document, strict=True):
        printed = page.render(scale=1).to_pil().convert("RGB")
        difference = ImageChops.difference(visitor.picture(look, printed.width).resize(printed.size), printed)
        assert sum(difference.convert("L").histogram()[64:]) < printed.width * printed.height / 500
    document.close()


def test_a_card_is_drawn_at_the_size_asked_for_with_or_without_bleed(visitor):
    [_, (_, back), *_] = visitor.until().section()["tiles"][0]
    assert visitor.picture(back, 252).size == (252, 360)
    bled = visitor.picture(back, 144, bleed=9)
    assert (bled.size, bled.getpixel((1, 1))) == ((144, 198), (0x11, 0x44, 0x88))


def test_a_last_good_card_outlives_its_bitmap(game, serve):
    write_files(game, {"art/a.png": png("red"), "en/deck.yaml": deck("cat") + "    art: a.png\n"})
    visitor = Visitor(serve(game))
    [look] = visitor.until().fronts()
    good = visitor.picture(look)
    write_files(game, {"art/a.png": png("blue"), "en/deck.yaml": "cards: [\n"})
    visitor.until(lambda state: state.kept())
    assert visitor.picture(look, 300).tobytes() == good.tobytes()


def test_it_listens_on_loopback_only(game):
    with Server(0, LiveProject(survey(game))) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_other_host_names_and_other_sites_are_refused(visitor):
    for path in "/", "/state", "/download?name=trial-en-cards-a4.pdf":
        for host in "cards.example", f"cards.example:{visitor.port}", "localhost.example", "127.0.0.1.example", "":
            assert visitor.get(path, {"Host": host}).status == 403
        assert visitor.get(path, {"Host": f"localhost:{visitor.port}"}).status == 200
    assert visitor.get("/state", {"Sec-Fetch-Site": "cross-site"}).status == 403
    assert visitor.get("/", {"Sec-Fetch-Site": "cross-site"}).status == 200


def test_only_the_page_and_what_was_rendered_are_served(visitor):
    [look, *_] = visitor.until().fronts()
    files = ["/game.yaml", "/art/dot.svg", "/page/", "/page/../server.py", "/download?name=../game.yaml", "/download"]
    pictures = ["/pictures/abc/100/0.png", f"/pictures/{look}/0/0.png", f"/pictures/{look}/100/nan.png"]
    assert {visitor.get(path).status for path in files + pictures} == {404}


def test_a_busy_port_is_one_line(game):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("preview", game, "--port", port, "--no-open")
    [line] = result.output.splitlines()
    assert result.exit_code == 2 and f"port {port} is in use" in line and "--port" in line


def test_a_folder_without_a_game_is_one_line(tmp_path):
    result = run("preview", tmp_path, "--port", 0, "--no-open")
    [line] = result.output.splitlines()
    assert result.exit_code == 2 and "there is no game.yaml" in line


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_the_command_prints_its_address_and_ends_quietly_at_ctrl_c(game):
    command = "preview", "--port", "0", "--no-open"
    with start(*command, first=HEARS_CTRL_C, cwd=game, stderr=subprocess.STDOUT, text=True) as process:
        try:
            visitor = Visitor(re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0])
            visitor.picture(visitor.until().fronts()[0])
        finally:
            process.send_signal(signal.SIGINT)
        assert process.stdout.read().strip() == "The preview has stopped."
    assert process.returncode == 0
