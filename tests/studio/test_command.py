"""deckforge studio, as it is run."""

import os
import re
import signal
import subprocess

import pytest

from builds.trial import HEARS_CTRL_C, start
from preview.visitor import Visitor
from studio.maker import Maker
from support.games import run


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_a_game_is_begun_in_an_empty_folder_at_the_printed_address(tmp_path):
    command = "studio", "--port", "0", "--no-open"
    with start(*command, first=HEARS_CTRL_C, cwd=tmp_path, stderr=subprocess.STDOUT, text=True) as studio:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/\?secret=\S+", studio.stdout.readline())[0]
            assert Visitor(address).until()["shelf"]["games"] == []
            assert list(tmp_path.iterdir()) == []
            Maker(address).ask("start/from_design", design="text-card")
            assert len(Visitor(address).until(lambda state: "cards" in state)["cards"][0]["tiles"]) == 3
        finally:
            studio.send_signal(signal.SIGINT)
        assert studio.stdout.read().strip() == "The studio has stopped."
    assert studio.returncode == 0
    assert run("check", "--strict", tmp_path).exit_code == 0


def test_a_file_that_is_no_game_is_wrong_usage(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("ideas")
    result = run("studio", notes, "--port", "0", "--no-open")
    assert result.exit_code == 2
    assert "notes.txt" in result.output
