"""A translation must not quietly change a number, or lose part of a section."""

import pytest

from deckforge._project.translation.numbers import lost_numbers

ENGLISH = """### Turns {#turns}

1. Draw.
2. Score 15 points :star:

| Who | Points |
|---|---|
| You | 2 |
| They | 1 |

> [!TIP]
> Be quick.

![](table.svg)
"""
WORDS = {"Turns": "Züge", "Draw": "Zieht", "Score 15 points": "Nehmt 15 Punkte", "Who": "Wer", "Points": "Punkte"}
WORDS |= {"You": "Ihr", "They": "Sie", "Be quick": "Seid flink"}
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'


@pytest.fixture
def turns(by_hand):
    text = ENGLISH
    for english, german in WORDS.items():
        text = text.replace(english, german)
    by_hand.write({"art/star.svg": PICTURE, "art/table.svg": PICTURE})
    by_hand.edit("en/rules.md", "## Scoring", f"{ENGLISH}\n## Scoring")
    by_hand.edit("de/rules.md", "## Wertung", f"{text}\n## Wertung")
    by_hand.translate("sync")
    return by_hand


def losses(trial):
    return {entry["key"]: entry.get("lost_references") for entry in trial.status()["entries"]}


@pytest.mark.parametrize(
    ("source", "given", "changed"),
    [
        ("2 rounds, 60 seconds", "2 Runden, 90 Sekunden", ["the number 60"]),
        ("1 point, then 1 more", "1 Punkt, dann 2", ["the number 1"]),
        ("2 rounds, 60 seconds", "60 Sekunden, 2 Runden", []),
        ("1 point in 60 seconds", "ein Punkt in 60 Sekunden", []),
        ("six words, 2 each", "6 Wörter, je 2", []),
        ("1,000 points or 1.5", "1\u202f000 points ou 1,5", []),
        ("15 seconds", "١٥ ثانية", []),
        ("15 seconds", "١٦ ثانية", ["the number 15"]),
    ],
)
def test_numbers_may_be_written_in_any_way_but_not_changed(source, given, changed):
    assert lost_numbers(source, given, ("en", "de")) == changed


@pytest.mark.parametrize(
    ("source", "given", "language", "lost"),
    [
        ("Move 1.5 spaces.", "Zieht 15 Felder.", "de", "1.5"),
        ("Pay 1.50.", "Zahlt 1,5.", "de", None),
        ("Move 2.5 spaces.", "Zieht zweieinhalb Felder.", "de", None),
        ("Score 1,000.", "Marquez mille.", "fr", None),
        ("Score 1,000.", "Marquez.", "fr", "1,000"),
        ("You have 60 seconds.", "Ihr habt eine Minute.", "de", None),
        ("You have 30 minutes.", "У вас полчаса.", "ru", None),
        ("You have 60 seconds.", "Ihr habt Zeit.", "de", "60"),
        ("Take 12 tokens.", "Prenez une douzaine de jetons.", "fr", None),
        ("Pay 50% and roll 1d6.", "Payez la moitié et lancez un dé.", "fr", None),
        ("With 3 players", "Втроём", "ru", None),
        ("+1 Card, +1 Action", "+1 Karte, Aktion", "de", "+1"),
        ("-1 Life", "Vie", "fr", "-1"),
        ("+1 Action", "Zusatzaktion", "de", None),
        ("+1 Action", "Action bonus", "fr", None),
        ("+1 Action", "追加行動", "ja", None),
        ("Draw 1 card.", "Возьмите карту.", "ru", None),
        ("It costs 0.", "C'est gratuit.", "fr", None),
        ("Draw two cards.", "Zieht 3 Karten.", "de", "2"),
        ("Draw two cards.", "Zieht 2 Karten.", "de", None),
        ("Draw two cards a week.", "Zieht alle 7 Tage zwei Karten.", "de", None),
    ],
)
def test_a_number_is_lost_only_if_no_word_can_stand_for_it(source, given, language, lost):
    assert lost_numbers(source, given, ("en", language)) == ([f"the number {lost}"] if lost else [])


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("1. Zieht.\n", "", "2 list entries"),
        ("| Sie | 1 |\n", "", "3 table rows"),
        ("> [!TIP]\n", "", "1 callout"),
        ("![](table.svg)", "", "1 picture"),
        (" :star:", "", "1 icon"),
        ("### Züge", "## Züge", "a heading with ###"),
        ("| Ihr | 2 |", "| Ihr | 1 |", "the number 2"),
        ("15 Punkte", "51 Punkte", "the number 15"),
        ("15 Punkte", "Punkte", "the number 15"),
    ],
)
def test_a_section_that_loses_something_says_what(turns, old, new, lost):
    assert losses(turns.edit("de/rules.md", old, new)) == {"rules/turns": [lost]}


def test_a_section_may_gain_parts_and_change_its_picture(turns):
    turns.edit("de/rules.md", "![](table.svg)", "![](star.svg){width=40%}\n\n> [!NOTE]\n> Ä zählt als 1 Buchstabe.")
    assert turns.faults() == []


@pytest.mark.parametrize("number", ["fünfzehn", "{{ facts.rounds + 9 }}"])
def test_a_section_may_say_a_number_in_another_way(turns, number):
    assert turns.edit("de/rules.md", "15", number).faults() == []


def test_accepting_outdated_text_does_not_accept_its_old_number(german):
    german.edit("en/hints.yaml", "how many letters", "if 5 letters").edit("de/hints.yaml", "die Länge", "5 Zeichen")
    german.translate("accept", "de")
    german.edit("en/hints.yaml", "5 letters", "6 letters")
    assert "1 entry left" in german.translate("accept", "de", "hints/length/text").stdout
    german.translate("accept", "de")
    assert [fault[:3] for fault in german.faults()] == [("warning", "lost-reference", "de/hints.yaml")]
    assert "though the source has the number 6" in german.translate("accept", "de", "hints/length/text").stdout
    assert german.faults() == []
