"""deckforge init."""

from pathlib import Path

import pytest

import deckforge
from deckforge._start.starter import shipped_games
from support.editors import underlined
from support.games import GAME, run, write_files


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("original", [None, "jingle"])
def test_a_new_game_is_sound_and_every_file_is_linked(tmp_path, original):
    assert run("init", tmp_path / "new", *(["--from", original] if original else [])).exit_code == 0
    assert deckforge.check(tmp_path / "new", languages=["en"], papers=["a4"]).diagnostics == ()
    files = list(tmp_path.rglob("*.yaml"))
    assert files and not any(map(underlined, files))


def test_help_names_every_game_that_can_be_copied():
    text = "".join(run("init", "--help").output.split())
    assert [name for name in shipped_games() if name not in text] == []


def test_a_mistyped_game_gets_a_suggestion(tmp_path):
    result = run("init", tmp_path / "new", "--from", "jingel")
    assert (result.exit_code, contents(tmp_path)) == (2, {})
    assert 'did you mean "jingle"?' in result.output


@pytest.mark.parametrize("name", ["game.yaml", "Game.yml", "layouts", "en/rules.md", "content/old/game.yaml"])
def test_nothing_is_written_if_anything_is_in_the_way(tmp_path, name):
    before = contents(write_files(tmp_path, {name: GAME}))
    assert run("init", tmp_path).exit_code == 2
    assert contents(tmp_path) == before


def test_a_failure_half_way_leaves_nothing(tmp_path, monkeypatch):
    def refusing(path, target):
        if target == tmp_path / "new/game.yaml":
            raise OSError(28, "No space left on device", str(path))
        return real(path, target)

    real = Path.replace
    monkeypatch.setattr(Path, "replace", refusing)
    result = run("init", tmp_path / "new")
    assert (result.exit_code, contents(tmp_path)) == (1, {})
    assert "No space left" in result.output


def test_a_game_started_in_a_project_leaves_the_projects_files_alone(tmp_path):
    write_files(tmp_path, {"layouts/card.yaml": "format: 1"})
    assert run("init", tmp_path / "content/new").exit_code == 0
    assert (tmp_path / "layouts/card.yaml").read_text() == "format: 1"
    assert not (tmp_path / ".schemas").exists()
