"""Which folders are languages, and which files and strings go unused."""

import pytest

import deckforge
from support.games import GAME
from support.translations import SOURCE, Trial


@pytest.fixture
def game(tmp_path):
    return Trial(tmp_path / "trial", SOURCE)


def test_a_game_with_no_decks_and_no_rules_needs_no_folder(make_game, tmp_path):
    result = deckforge.build(make_game({"game.yaml": GAME}), out=tmp_path / "out")
    assert [(found.severity, found.code) for found in result.diagnostics] == [("warning", "nothing-to-print")]


def test_rules_beside_game_yaml_are_warned_of(game):
    (game.folder / "en/rules.md").rename(game.folder / "rules.md")
    assert game.faults("en") == [("warning", "unused-file", "rules.md", 1)]


def test_a_word_makes_a_language_only_with_a_games_files(game):
    game.write({f"{name}/notes.md": "Ideas" for name in ("doc", "raw-art", "my-cards", "pt-BR")})
    game.write({"new/hints.yaml": game.read("en/hints.yaml")})
    assert deckforge.check(game.folder).editions == ("trial-en", "trial-new", "trial-pt-BR")
    assert "if new is not a language" in game.check("new")[0].hint


def test_a_backup_is_no_language_unless_it_was_started_as_one(game):
    game.write({f"{name}/hints.yaml": game.read("en/hints.yaml") for name in ("old", "en-v2", "en - Copy", "Backup_1")})
    result = deckforge.check(game.folder)
    assert (result.editions, result.diagnostics) == (("trial-en",), ())
    game.translate("add", "bak")
    game.edit("game.yaml", "decks:", "in_progress: [old]\ndecks:")
    assert deckforge.check(game.folder).editions == ("trial-en", "trial-bak", "trial-old")


@pytest.mark.parametrize(
    ("text", "meant"), [("titel: Fun", "title"), ("calouts: {tip: Psst}", "callouts"), ("sheet: {darft: No}", "draft")]
)
def test_a_misspelt_string_is_warned_of_unless_it_is_used(game, text, meant):
    game.write({"en/strings.yaml": text})
    assert [(found.severity, found.hint) for found in game.check("en")] == [("warning", f'did you mean "{meant}"?')]
    name = ".".join(part.strip(" {") for part in text.split(":")[:-1])
    game.write({"en/rules.md": f"{{{{ strings.{name} }}}}"})
    assert game.faults("en") == []
