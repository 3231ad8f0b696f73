"""Whatever was reused, the preview ends up where one started afresh would."""

import itertools
import time
from threading import Timer

import pytest

from deckforge._preview import edits
from deckforge._project.cards import CardChecker
from deckforge._read.excerpt import LONG_DECK
from preview.visitor import FILES, GIVE_UP_SECONDS, LAYOUT, RULES, TOO_LONG, Desk, deck, dot, png
from support.games import REPOSITORY

GAME = FILES["game.yaml"]
FONT = (REPOSITORY / "content/jibber-jabble/fonts/Grandstander-Black.ttf").read_bytes()
COUNTING = LAYOUT.replace("{{ game.title }}", "{{ decks.deck.count }}")
NUMBERED = LAYOUT.replace("word: {}", "word: {type: number}")
WORDY = LAYOUT.replace("{{ word }}", "{{ strings.call }} {{ ranks[0].name }}")
RANKS = "max: 1\nranks:\n  - {score: 0-1, name: Ace}\n"
MANY = [f"w{number}" for number in range(LONG_DECK + 1)]
# Each is a row of saves, and every save changes some picture.
STORIES = {
    "one card": [{"en/deck.yaml": deck("cat", "fox", "owl")}, {"en/deck.yaml": deck("cat", "dog", "owl")}],
    "order": [{"en/deck.yaml": deck("owl", "cat", "dog")}],
    "a printed count": [
        {"layouts/card.yaml": COUNTING},
        {"en/deck.yaml": deck("cat", "dog", "owl", "elk")},
        {"en/deck.yaml": deck("cat", "dog", "owl", "elk") + "    copies: 3\n"},
    ],
    "a number's sign": [{"layouts/card.yaml": NUMBERED, "en/deck.yaml": deck(1, 2)}, {"en/deck.yaml": deck(1, "+2")}],
    "a card's id": [
        {"layouts/card.yaml": LAYOUT.replace("{{ word }}", "{{ word }} {{ card.id }}")},
        {"en/deck.yaml": deck("cat", "dog", "owl") + "    id: z\n"},
    ],
    "title": [{"game.yaml": GAME.replace("Trial", "Other")}, {"en/strings.yaml": "title: Third\n"}],
    "drawing": [{"art/dot.svg": dot("blue")}, {"art/dot.svg": None}, {"art/dot.svg": dot("green")}],
    "a nearer drawing": [{"art/dot.svg": None, "dot.svg": dot("blue")}, {"art/dot.svg": dot("green")}],
    "bitmap": [
        {"art/a.png": png("red"), "en/deck.yaml": deck("cat") + "    art: a.png\n"},
        {"art/a.png": png("blue")},
        {"art/a.png": b"half a file"},
        {"art/a.png": png("green")},
    ],
    "font": [
        {"game.yaml": GAME + "theme:\n  fonts: {body: Grandstander}\n", "fonts/own.ttf": FONT},
        {"fonts/own.ttf": None},
        {"fonts/other.ttf": FONT},
    ],
    "a spreadsheet": [{"en/deck.yaml": None, "en/deck.csv": "word\nant\nbee\n"}, {"en/deck.csv": "word\nant\nfly\n"}],
    "a fault mended": [{"en/deck.yaml": deck("cat", TOO_LONG, "owl")}, {"en/deck.yaml": deck("cat", "elk", "owl")}],
    "a card in the rulebook": [
        {"en/rules.md": RULES + "\n```deckforge\nshow: card\ndeck: deck\ncard: 1\n```\n"},
        {"en/deck.yaml": deck("yak", "dog", "owl")},
        {"en/rules.md": None},
    ],
    "words": [
        {"layouts/card.yaml": WORDY, "en/strings.yaml": "call: Go\n", "en/ranks.yaml": RANKS},
        {"en/strings.yaml": "call: Stop\n"},
        {"en/ranks.yaml": RANKS.replace("Ace", "Dud")},
    ],
    "a long deck": [{"en/deck.yaml": deck(*MANY[:at], "fox", *MANY[at + 1 :])} for at in (0, 7, len(MANY) - 1)],
    "a long spreadsheet": [
        {"en/deck.yaml": None, "en/deck.csv": "\n".join(["word", *MANY])},
        {"en/deck.csv": "\n".join(["word", *MANY]).replace("w77", "fox")},
    ],
    "printing": [{"print.yaml": "format: 1\npaper: a3\nbleed: 5mm\n"}, {"game.yaml": GAME + "box: true\n"}],
}


@pytest.mark.parametrize("saves", STORIES.values(), ids=STORIES)
def test_each_save_gives_what_a_new_preview_would(game, saves):
    desk = Desk(game)
    before = desk.settled()
    for files in saves:
        answers = list(desk.save(files).answers())
        afresh = Desk(game).settled()
        assert (afresh["cards"], afresh["pages"]) != (before["cards"], before["pages"])
        assert {**answers[-1], "progress": None} == {**afresh, "progress": None}
        for early in answers:
            assert early["progress"]["waiting_for"] == "cards" or early["cards"] == afresh["cards"]
        before = afresh


def test_the_edited_card_comes_first_and_alone(game, monkeypatch):
    desk = Desk(game).save({"en/rules.md": RULES})
    before = desk.settled()
    laid_out, real = [], edits.lay_out_deck
    monkeypatch.setattr(edits, "lay_out_deck", lambda deck, *rest: laid_out.extend(deck.cards) or real(deck, *rest))

    answers = list(desk.save({"en/deck.yaml": deck("cat", "fox", "owl")}).answers())

    assert [answer["progress"]["waiting_for"] for answer in answers] == ["cards", "check", "pages", None]
    assert [card.number for card in laid_out] == [2]
    assert [old == new for old, new in zip(before.fronts(), answers[1].fronts(), strict=True)] == [True, False, True]
    assert answers[2]["pages"] == before["pages"] != answers[3]["pages"]


def test_only_the_edited_card_of_a_long_deck_is_read_before_it_is_shown(game, monkeypatch):
    desk = Desk(game).save({"en/deck.yaml": deck(*MANY)})
    desk.settled()
    checked, real = [], CardChecker.check
    monkeypatch.setattr(CardChecker, "check", lambda *given: checked.append(given[-1]) or real(*given))
    answers = desk.save({"en/deck.yaml": deck(*MANY).replace("w77", "fox")}).answers()
    assert next(answer for answer in answers if "fox" in answer.words()) and checked == [78]


def long_translation(suffix, **words):
    """In another order than the source's, and without its first card."""
    rows = [(word, words.get(word, f"de{word}")) for word in reversed(MANY[1:])]
    if suffix == "csv":
        return {"de/deck.csv": "id,word\n" + "".join(f"{name},{word}\n" for name, word in rows)}
    return {"de/deck.yaml": "cards:\n" + "".join(f"  - id: {name}\n    word: {word}\n" for name, word in rows)}


@pytest.mark.parametrize("suffix", ["yaml", "csv"])
def test_a_long_translation_shows_what_a_new_preview_would_and_joins_one_card_if_it_can(game, monkeypatch, suffix):
    source = "cards:\n" + "".join(f"  - {{id: {word}, word: the {word} of old times}}\n" for word in MANY)
    desk = Desk(game, language="de").save({"en/deck.yaml": source} | long_translation(suffix))
    desk.settled()
    checked, real = [], CardChecker.check
    monkeypatch.setattr(CardChecker, "check", lambda *given: checked.append(given[-1]) or real(*given))
    saves = [
        (long_translation(suffix, w77="Fuchs"), True),
        (long_translation(suffix, w77="the w77 of old times"), False),
        (long_translation(suffix, w77="Elch"), True),
        (long_translation(suffix, w77="") | {"en/deck.yaml": source.replace("the w0", "a w0")}, False),
        (long_translation(suffix, w77="Aal") | {"en/deck.yaml": source}, False),
    ]
    for files, is_quick in saves:
        checked.clear()
        early = next(answer for answer in desk.save(files).answers() if answer["progress"]["waiting_for"] != "cards")
        assert (checked == [78]) == is_quick
        assert early.fronts() == Desk(game, language="de").settled().fronts()
        desk.settled()


def after_two_keys(desk, pause):
    """The first word and the step that is due, once a second key has come while the first one's check waits."""
    desk.settled()
    answers = desk.save({"en/deck.yaml": deck("cats", "dog", "owl")}).answers()
    assert [next(answers)["progress"]["waiting_for"] for _ in range(2)] == ["cards", "check"]
    key = Timer(0.3, desk.save, [{"en/deck.yaml": deck("catsu", "dog", "owl")}])
    key.start()
    answer = next(desk.answers(pause=pause))
    key.join()
    return answer.words()[0], answer["progress"]["waiting_for"]


def test_the_pause_for_typing_is_longer_where_the_files_are_slow_to_read(game, monkeypatch):
    monkeypatch.setattr(time, "thread_time", itertools.count(step=100).__next__)
    assert after_two_keys(Desk(game), pause=0.001) == ("catsu", "check")


def test_a_pause_for_typing_holds_the_check_back_until_the_next_key(game):
    desk = Desk(game)
    assert after_two_keys(desk, pause=GIVE_UP_SECONDS) == ("catsu", "check")
    assert next(desk.answers(pause=0.01))["progress"]["waiting_for"] == "pages"


@pytest.mark.parametrize("broken", ["cards: [", "cards:\n  - {word: ant}\n  - {art: dot.svg}\n"])
def test_a_broken_deck_keeps_its_pictures_while_another_is_edited(game, broken):
    desk = Desk(game).save({"game.yaml": GAME + "  more: {layout: card}\n", "en/more.yaml": deck("ant", "bee")})
    fronts = desk.settled().fronts("deck:more")
    desk.save({"en/more.yaml": broken}).settled()
    for answer in desk.save({"en/deck.yaml": deck("cat", "fox", "owl")}).answers():
        assert answer.fronts("deck:more") == fronts


def test_an_edited_book_comes_before_the_check_and_its_booklet(game):
    desk = Desk(game).save({"en/rules.md": RULES})
    before = desk.settled()
    _, early, *_, last = desk.save({"en/rules.md": RULES + "Deal.\n"}).answers()
    assert early["progress"]["waiting_for"] == "check"
    assert before.section("rulebook") != early.section("rulebook") == last.section("rulebook")


def test_a_save_between_steps_is_not_lost(game):
    desk = Desk(game)
    desk.settled()
    answers = desk.save({"art/dot.svg": dot("blue")}).answers()
    next(answers)
    desk.save({"en/deck.yaml": deck("cat", "fox", "owl")})
    assert list(answers)[1]["cards"] == Desk(game).settled()["cards"]


def test_a_save_during_layout_starts_it_again(game, monkeypatch):
    desk = Desk(game)
    desk.settled()
    real = edits.lay_out_deck

    def interrupted(*arguments):
        monkeypatch.undo()
        desk.save({"en/deck.yaml": deck("cat", "elk", "owl")})
        return real(*arguments)

    monkeypatch.setattr(edits, "lay_out_deck", interrupted)
    seen = [answer.words()[1] for answer in desk.save({"en/deck.yaml": deck("cat", "fox", "owl")}).answers()]
    assert seen[-1] == "elk" and "fox" not in seen


def test_a_back_that_all_cards_shared_follows_an_edit_to_one(make_game):
    layout = LAYOUT.replace("{{ game.title }}", "{{ word }}")
    game = make_game(FILES | {"layouts/card.yaml": layout, "en/deck.yaml": deck("cat", "cat")})
    desk = Desk(game)
    desk.settled()
    state = desk.save({"en/deck.yaml": deck("cat", "dog")}).settled()
    assert len({looks[1] for _, looks, *_ in state.section()["tiles"]}) == 2


def test_an_edit_during_the_last_ones_check_is_answered_with_its_card(make_game):
    desk = Desk(make_game(FILES))
    desk.settled()
    answers = desk.save({"en/deck.yaml": deck("cats", "dog", "owl")}).answers()
    assert [next(answers)["progress"]["waiting_for"] for _ in range(2)] == ["cards", "check"]
    assert next(desk.save({"en/deck.yaml": deck("catsu", "dog", "owl")}).answers()).words()[0] == "catsu"
