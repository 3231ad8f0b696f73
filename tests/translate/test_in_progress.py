"""Languages that are not finished, and warnings that are allowed."""

import re

import pytest

import deckforge
from deckforge._editor.explain import explanations
from deckforge._model.codes import WARNINGS
from support.games import REPOSITORY, run
from support.moss import ENGLISH, FRENCH, codes, deck, laid_out, moss, words

# It fits its one line, but not with the mark before it.
LONG = {"snail": ("Snail of the Marsh and the Mire", "Stay.")}


@pytest.fixture
def half(tmp_path):
    return moss(tmp_path, ENGLISH | LONG, fr={"frog": FRENCH["frog"]})


def test_a_language_in_progress_is_a_draft_and_stays_out_of_a_release(half, tmp_path):
    assert set(codes(half)) == {"missing-translation", "text-overflow"}
    half.translate("sync")
    half.edit("en/cards.yaml", "Jump ahead", "Jump back").edit("game.yaml", "decks:", "in_progress: [FR]\ndecks:")
    checked = run("check", half.folder, "--strict")
    assert checked.exit_code == 0 and "1 of 4 texts done (25%)" in checked.stdout, checked.output
    built = deckforge.build(half.folder, out=tmp_path / "out", papers="a4")
    assert built.ok and [path.name for path in built.files if "fr" in path.parts] == ["moss-fr-cards-a4-draft.pdf"]
    assert words(laid_out(half, "fr").cards[1].front)[1] == "[EN] Stay."
    assert "moss-fr is in progress: 1 of 4" in half.translate("status").stdout

    release = ["release", half.folder, "--version", "1", "--paper", "a4", "--out", tmp_path / "dist"]
    assert run(*release, "--lang", "fr").exit_code == 2
    assert codes(half.write({"fr/cards.yaml": "cards: ["})) == ["yaml-syntax"]
    released = run(*release)
    assert released.exit_code == 0 and "moss-fr is in progress" in released.stdout
    assert not list((tmp_path / "dist").glob("*-fr*"))


def test_a_translators_own_text_has_to_fit_on_a_card_that_is_unfinished(half):
    half.edit("game.yaml", "decks:", "in_progress: [fr]\ndecks:")
    assert codes(half.write({"fr/cards.yaml": "cards:\n  - {id: snail, text: Restez.}\n"})) == []
    half.write({"fr/cards.yaml": "cards:\n  - {id: snail, name: Escargot du marais et de la grande fondrière}\n"})
    assert codes(half) == ["text-overflow"]


@pytest.mark.parametrize(("tags", "code"), [("[en]", "bad-value"), ("fe", "missing-file"), ("[French]", "bad-value")])
def test_in_progress_names_a_translation(tmp_path, tags, code):
    assert codes(moss(tmp_path, game=f"in_progress: {tags}\n"), "en") == [code]


def test_a_reprint_needs_only_its_own_cards(half, tmp_path):
    def reprint(cards):
        return deckforge.build(half.folder, languages="fr", cards=cards, out=tmp_path / "out", papers="a4")

    half.write({"en/rules.md": "Play.", "en/strings.yaml": "bonus: Extra turn", "fr/strings.yaml": "title: Mousse"})
    assert (done := reprint("frog")).diagnostics == () and len(done.files) == 1
    assert (refused := reprint("snail")).files == () and "cards/snail/name" in refused.diagnostics[0].message
    with pytest.raises(deckforge.UsageError):
        reprint("frog,toad")
    half.edit("layouts/card.yaml", "{{ text }}", "{{ text }} {{ strings.bonus | upper }}")
    assert [found.message for found in reprint("frog").diagnostics] == ["strings/bonus has no translation"]


NEAR_THE_CUT = (
    "format: 1\nsize: poker\nfields: {name: {}, text: {type: markdown}}\nfront: {text: '{{ text }}', align: start}\n"
)


@pytest.mark.parametrize(("allowing", "left"), [([], 2), (["frog"], 3), (["snail"], 2), (["frog", "snail"], None)])
def test_a_card_allows_a_layouts_warning_only_for_itself(tmp_path, allowing, left):
    cards = deck(ENGLISH, **{key: {"allow": ["safe-zone"]} for key in allowing})
    trial = moss(tmp_path, fr=FRENCH).write({"layouts/card.yaml": NEAR_THE_CUT, "en/cards.yaml": cards})
    for language in "en", "fr":
        hints = [found.hint for found in trial.check(language) if found.code == "safe-zone"]
        assert [int(re.search(r"yaml:(\d+)\)", hint)[1]) for hint in hints] == ([left] if left else [])


@pytest.mark.parametrize("edit", [("decks:", "allow: CODES\ndecks:"), ("layout: card", "layout: card, allow: CODES")])
def test_a_game_or_a_deck_allows_warnings(tmp_path, edit):
    trial = moss(tmp_path).write({"layouts/card.yaml": NEAR_THE_CUT, "en/cards.csv": "name,text,cost\nFrog,Jump.,2"})
    (trial.folder / "en/cards.yaml").unlink()
    assert sorted(codes(trial, "en")) == ["safe-zone", "unused-column"]
    trial.edit("game.yaml", *edit).edit("game.yaml", "CODES", "[safe-zone, unused-column]")
    assert run("release", trial.folder, "--version", "1", "--out", tmp_path / "dist", "--target", "png").exit_code == 0


def test_a_translated_card_allows_a_warning_but_no_error(tmp_path):
    french = {"frog": ("Frog", "Sautez."), "snail": ("Snail", "Restez."), "newt": ("Triton", "")}
    allowed = {"allow": "identical-translation, missing-translation"}
    trial = moss(tmp_path, ENGLISH | {"newt": ("Newt", "Swim.")})
    trial.write({"fr/cards.yaml": deck(french, frog=allowed, newt=allowed)})
    assert [(fault[1], fault[3]) for fault in trial.faults("fr")] == [
        ("identical-translation", 3),
        ("missing-translation", 4),
    ]


@pytest.mark.parametrize(("code", "hint"), [("safe-zoen", 'mean "safe-zone"'), ("missing-glyph", "error cannot")])
def test_only_a_warnings_code_is_allowed(tmp_path, code, hint):
    (found,) = moss(tmp_path, game=f"allow: [{code}]\n").check("en")
    assert (found.severity, found.line) == ("error", 7) and hint in found.hint


def test_a_layouts_own_allow_keeps_its_meaning(tmp_path):
    trial = moss(tmp_path, layout='    - {text: "{{ allow }}"}\n').edit(
        "layouts/card.yaml", "{name", "{allow: {}, name"
    )
    for language, cards, text in ("en", ENGLISH, "Any"), ("fr", FRENCH, "Tous"):
        trial.write({f"{language}/cards.yaml": deck(cards, **{key: {"allow": text} for key in cards})})
        assert codes(trial, language) == [] and words(laid_out(trial, language).cards[0].front)[2] == text


def test_each_warning_can_be_allowed():
    source = "".join(path.read_text("utf-8") for path in (REPOSITORY / "src/deckforge").rglob("*.py"))
    given = set(re.findall(r'\.warning\(\s*(?:Fault\()?"([\w-]+)"', source))
    assert given - WARNINGS == set(), "add these to _model/codes.py"
    assert WARNINGS - explanations().keys() == set()
