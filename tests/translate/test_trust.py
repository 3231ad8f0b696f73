"""A translation that is stale or wrong does not pass, and one that is right does."""

import random
import re

import pytest

from deckforge._model.diagnostic import Report
from deckforge._translate import exchange, sync
from deckforge._translate.games import open_game
from deckforge._translate.taking import save_text
from support.games import run
from support.moss import ENGLISH, FRENCH, codes, deck, moss


def opened(trial, language="fr"):
    return open_game(trial.folder, report := Report()).open(language, report)


def text_of(tmp_path, source, given, language="fr"):
    trial = moss(tmp_path, {"a": ("1", source)}, 'symbols: {"{S}": ":sun:"}\n', **{language: {"a": ("1", given)}})
    return next(unit for unit in opened(trial, language).units if unit.key == "cards/a/text")


@pytest.mark.parametrize(
    ("source", "given", "lost"),
    [
        ("Gain :moon:.", "Gagnez :sun:.", ["the icon :moon:"]),
        ("Gain {S} now.", "Gagnez.", ["the icon :sun:"]),
        ("Pay X:sun: now.", "Payez X.", ["the icon :sun:"]),
        ("Pay :sun: :sun:.", "Payez :sun:.", ["2 of :sun:"]),
        ("Pay :sun:.", "Payez :sun::sun:.", ["1 of :sun:"]),
        ("Pay 2 :sun: for 3 :moon:.", "Payez 3 :sun: pour 2 :moon:.", ["2 of :sun:", "3 of :moon:"]),
        ("Take +1 step.", "Faites −1 pas.", ["the number +1"]),
        ("+1", "-1", ["+1"]),
        ("Draw 3 cards.", "Piochez des cartes.", ["the number 3"]),
        ("Draw 3 cards.", "Piochez deux cartes.", ["the number 3"]),
        ("Then draw 3 cards.", "Ensuite : piochez.", ["the number 3"]),
        ("Draw 3 cards.", "Piochez trois cartes.", []),
        ("Draw 1 card.", "Piochez une carte.", []),
        ("Pay :sun: :sun:.", "Payez 2 :sun:.", []),
        ("Pay 2 :sun:.", "Payez :sun: :sun:.", []),
        ("Gain {S} now.", "Gagnez :sun:.", []),
        ("Trade :sun: for :moon:.", "Prenez :moon: contre :sun:.", []),
        ("Gain :sun:, then spend :sun:.", "Gagnez :sun:, puis dépensez-le.", []),
        ("Get -1 on 2-4.", "Perdez 1 sur 2-4.", []),
    ],
)
def test_a_cards_icons_and_numbers(tmp_path, source, given, lost):
    assert text_of(tmp_path, source, given).lost == lost


@pytest.mark.parametrize(
    ("language", "given"),
    [
        ("ru", "Возьмите две карты."),
        ("ar", "اسحب بطاقتين."),
        ("zh", "抽两张牌。"),
        ("ko", "카드 두 장."),
        ("jam", "Tek tuu kyaad."),
    ],
)
def test_a_number_may_be_a_word_in_any_language(tmp_path, language, given):
    assert text_of(tmp_path, "Draw 2 cards.", given, language).lost == []


@pytest.mark.parametrize(
    ("language", "source", "given", "state"),
    [
        ("fr", "It is wet in here.", "TODO", "identical"),
        ("fr", "Jump over the player's pawn.", "jump over the player’s pawn", "identical"),
        ("fr", "Draw 2 cards.", "Draw two cards.", "identical"),
        ("es", "It is wet in here.", "TODO", "identical"),
        ("es", "ALL", "TODO", "done"),
        ("es", "Lose EVERYTHING now.", "Pierde TODO ya.", "done"),
        ("es", "Red Dragon", "Dragón Rojo", "done"),
        ("en-GB", "Name the color of the card.", "Name the color of the card", "done"),
    ],
)
def test_near_copies(tmp_path, language, source, given, state):
    assert text_of(tmp_path, source, given, language).state == state


def test_english_in_a_russian_deck_is_reported_until_it_is_accepted(tmp_path):
    trial = moss(tmp_path, ru={"frog": ("Лягушка", "Move on a bit."), "snail": ("Game Boy", "Стойте.")})
    trial.translate("sync")
    trial.translate("accept", "ru")
    assert trial.states("ru") == {"cards/frog/text": "identical"}
    trial.translate("accept", "ru", "cards/frog/text")
    assert codes(trial, "ru") == []


RULES = [
    "Shuffle the cards and deal five to each player.",
    "The youngest starts.",
    "On your turn, play a card and draw.",
]
REGLES = [
    "Mélangez les cartes et donnez-en cinq à chaque joueur.",
    "Le plus jeune commence.",
    "À votre tour, jouez une carte et piochez.",
]


@pytest.mark.parametrize(
    ("paragraphs", "lost"),
    [
        (REGLES, None),
        (REGLES[1:], RULES[0]),
        (REGLES[::2], RULES[1]),
        ([" ".join(REGLES[:2]), REGLES[2]], None),
        ([f"{REGLES[0][:-1]}, et le plus jeune commence.", REGLES[2]], None),
    ],
)
def test_a_paragraph_may_be_joined_to_another_but_not_dropped(tmp_path, paragraphs, lost):
    rules = {"en/rules.md": ["## Play {#play}", *RULES], "fr/rules.md": ["## Jeu {#play}", *paragraphs]}
    trial = moss(tmp_path, fr=FRENCH).write({name: "\n\n".join(parts) for name, parts in rules.items()})
    (unit,) = (unit for unit in opened(trial).units if unit.kind == "section")
    assert unit.lost == ([f'a paragraph (it seems to be "{lost}")'] if lost else [])


def test_a_card_added_by_hand_is_reported_until_it_is_accepted(tmp_path):
    trial = moss(tmp_path, fr=FRENCH)
    assert codes(trial) == []
    trial.translate("sync")
    trial.write({"en/cards.yaml": deck(ENGLISH | {"newt": ("Newt", "Swim.")})})
    trial.write({"fr/cards.yaml": deck(FRENCH | {"newt": ("Triton", "Nagez.")})}).translate("sync")
    (found,) = trial.check("fr")
    assert (found.code, found.line) == ("unrecorded-translation", 4)
    assert run(*found.hint.partition("run deckforge ")[2].split()).exit_code == 0
    assert codes(trial) == []
    assert codes(trial.edit("en/cards.yaml", "Swim", "Dive")) == ["outdated-translation"]


def test_a_file_sent_back_after_a_sync_is_outdated_and_the_synced_one_is_not(tmp_path):
    trial = moss(tmp_path)
    trial.translate("add", "fr")
    sent = trial.read("fr/cards.yaml")
    for old, new in ("Jump ahead", "Jump back"), ("Jump back", "Lose a turn"):
        trial.edit("en/cards.yaml", old, new).translate("sync")
    assert trial.read("fr/cards.yaml").count("copied again") == 1
    assert "cards/frog/text" not in trial.edit("fr/cards.yaml", "Lose a turn", "Passez").states("fr")
    assert trial.write({"fr/cards.yaml": sent}).states("fr")["cards/frog/text"] == "missing"
    assert codes(trial.write({"fr/cards.yaml": deck(FRENCH)}))[0] == "outdated-translation"
    assert "now: Lose a turn." in trial.translate("status").stdout
    trial.translate("accept", "fr")
    assert "cards/frog/text" not in trial.states("fr")


def test_renumbered_ids_are_refused_until_the_translation_follows(tmp_path):
    def numbered(*cards):
        return {str(number): card for number, card in enumerate(cards, 1)}

    trial = moss(tmp_path, numbered(*ENGLISH.values()), fr=numbered(*FRENCH.values()))
    trial.translate("sync")
    trial.write({"en/cards.yaml": deck(numbered(("Newt", "Swim."), *ENGLISH.values()))})
    before = trial.snapshot("fr")
    trial.translate("sync")
    trial.translate("accept", "fr")
    assert trial.snapshot("fr") == before
    moves = [found for found in trial.check("fr") if found.code == "outdated-translation"]
    assert [found.severity for found in moves] == ["error", "error"]
    assert '"Frog", which was cards/1 and is now cards/2' in moves[0].message
    trial.write({"fr/cards.yaml": deck(numbered(("Triton", "Nagez."), *FRENCH.values()))})
    trial.translate("accept", "fr", "cards")
    assert codes(trial) == []


def test_a_card_that_is_given_anothers_text_has_not_moved(tmp_path):
    trial = moss(tmp_path, fr=FRENCH)
    trial.translate("sync")
    trial.write({"en/cards.yaml": deck({"frog": ("Frog", ENGLISH["snail"][1]), "snail": ("Snail", "Jump ahead.")})})
    assert {fault[0] for fault in trial.faults("fr")} == {"warning"}


def test_made_ids_do_not_depend_on_a_cards_place(tmp_path):
    ids = []
    for folder, rows in ("a", ["青蛙,跳", "蜗牛,停"]), ("b", ["蜗牛,停", "青蛙,跳"]):
        trial = moss(tmp_path / folder).write({"en/cards.csv": "\n".join(["name,text", *rows])})
        (trial.folder / "en/cards.yaml").unlink()
        trial.translate("sync", "--add-ids")
        ids.append(sorted(trial.read("en/cards.csv").splitlines()))
    assert ids[0] == ids[1] and not re.search(r"\d", "".join(ids[0]))


def test_sync_leaves_a_word_like_the_sources_a_warning(tmp_path):
    trial = moss(tmp_path, fr=FRENCH | {"snail": ("Snail", "Restez.")})
    before = trial.faults("fr")
    trial.translate("sync")
    assert trial.faults("fr") == before == [("warning", "identical-translation", "fr/cards.yaml", 3)]


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        ("""{when: "name == 'Frog'", text: "+3"}""", ["translated-condition"]),
        ("""{when: "'frog' in (name | lower)", text: "+3"}""", ["translated-condition"]),
        ("""{text: "{{ facts.bonus[name] | default(0) }}"}""", ["translated-condition"]),
        ("""{when: "name == 'Frog' or name == 'Grenouille'", text: "+3"}""", []),
        ("""{when: "card.id == 'frog' and name | length > 5", text: "+3"}""", []),
        ("""{text: "{{ 'Rare' if card.number == 1 else '' }}"}""", ["literal-text"]),
        ("""{text: "{{ 'Rare' if game.language == 'en' else 'Précieux' }}"}""", []),
        ("""{text: "{{ ['I', 'II', 'III'][card.number] }} {{ ':sun:' | markdown }}"}""", []),
        ("""{text: "{{ facts.coin | upper }}"}""", ["literal-text"]),
        ("""{text: "{{ facts.by }} {{ facts.site }}"}""", []),
    ],
)
def test_the_sources_words_in_a_layout(tmp_path, element, expected):
    facts = "facts: {coin: gold pieces, by: Ada Moss, site: moss.example/rules, bonus: {Frog: 3}}\n"
    trial = moss(tmp_path, game=facts, layout=f"    - {element}\n", fr=FRENCH)
    assert (codes(trial), codes(trial, "en")) == (expected, [])


@pytest.mark.parametrize("book", ["rules.md", "solo.md"])
def test_a_fact_with_words_in_a_book(tmp_path, book):
    trial = moss(tmp_path, game="facts: {coin: gold}\n" + "books: [solo]\n" * (book == "solo.md"), fr=FRENCH)
    trial.write({f"en/{book}": "Take the {{ facts.coin }}.", f"fr/{book}": "Prenez : {{ facts.coin }}."})
    assert trial.faults("fr") == [("warning", "literal-text", f"fr/{book}", 1)]


def test_a_countrys_code(tmp_path):
    trial = moss(tmp_path, dk=FRENCH)
    assert 'did you mean "ja"?' in trial.translate("add", "jp", status=2).output
    assert not (trial.folder / "jp").exists()
    assert "Korean is ko" in trial.translate("add", "kr").output
    trial.translate("add", "dk")


def test_an_edit_is_annotated_once_at_its_line(tmp_path):
    trial = moss(tmp_path, fr=FRENCH, it=FRENCH)
    trial.write({f"{tag}/rules.md": f"## {tag}x {{#a}}\n\nOne {tag}.\n\nTwo {tag}.\n" for tag in ("en", "fr", "it")})
    trial.translate("sync")
    trial.edit("en/rules.md", "Two", "Three")
    (line,) = re.findall("^::.*", run("check", trial.folder, "--format", "github").stdout, re.MULTILINE)
    assert "en/rules.md,line=5," in line and "outdates rules/a in fr, it" in line
    assert "| moss-fr | 4 of 5 (80%) | 0 | 0 | 1 |" in trial.translate("status", "--format", "markdown").stdout


class History:
    """A maker and a translator at random. Each source is worded anew, and each translation says which it is of."""

    def __init__(self, trial, seed):
        self.trial, self.random = trial, random.Random(seed)
        self.counter = iter(range(10**6))
        self.sources = {key: self.word() for key in "abc"}
        # Pairs of a translation and a source that it was made or accepted against.
        self.sound = set()
        self.copies, self.exports = [], []
        self.edit()
        self.sync()

    def word(self):
        return "".join(chr(ord("k") + int(digit)) for digit in f"{next(self.counter):04}")

    def translated(self, text):
        self.sound.add((made := f"fr {self.word()}", text))
        return made

    def change(self, how):
        how(work := opened(self.trial))
        work.save()

    def edit(self):
        self.sources[self.random.choice("abc")] = self.word()
        rows = (f"  - id: {key}\n    name: '1'\n    text: en {text}\n" for key, text in self.sources.items())
        self.trial.write({"en/cards.yaml": "cards:\n" + "".join(rows)})

    def sync(self):
        self.change(sync.sync)

    def send_copy(self):
        self.copies.append({name: data for name, data in self.trial.snapshot("fr").items() if "strings" not in name})

    def send_back_copy(self):
        """With some of its English translated, and at times with its old record."""
        files = dict(self.random.choice(self.copies or [self.trial.snapshot("fr")]))
        if self.random.random() < 0.7:
            del files["fr/translation.lock"]
        text = files["fr/cards.yaml"].decode()
        text = re.sub(r"en \w{4}$", lambda en: self.random.choice([en[0], self.translated(en[0])]), text, flags=re.M)
        self.trial.write(files | {"fr/cards.yaml": text.encode()})

    def export(self):
        self.exports.append(self.trial.folder.parent / f"{self.word()}.{self.random.choice(['po', 'csv'])}")
        exchange.export_file(opened(self.trial), self.exports[-1], False)

    def import_(self):
        if not self.exports:
            return
        path = self.random.choice(self.exports)
        entry = r'(cards/\w/text,(en \w+),)[^,]*|(\nmsgid "(en \w+)"\nmsgstr ")[^"]*'

        def work_on(found):
            made = (found[1] or found[3]) + self.translated(found[2] or found[4])
            return self.random.choice([found[0], made])

        text = re.sub(entry, work_on, path.read_text("utf-8"))
        (back := path.with_stem("back")).write_text(text, "utf-8")
        self.change(lambda work: exchange.import_file(work, back, self.random.random() < 0.5))

    def pick(self, work):
        return self.random.choice([unit for unit in work.units if unit.key.endswith("/text")])

    def accept(self):
        unit = self.pick(work := opened(self.trial))
        self.sound |= {(str(one.given), str(one.source)) for one in sync.accept(work, [unit.card], False)}
        work.save()

    def save_one(self):
        unit = self.pick(work := opened(self.trial))
        save_text(work, unit, self.translated(str(unit.source)), unit.source)
        work.save()
        assert next(one for one in opened(self.trial).units if one.key == unit.key).is_current


@pytest.mark.parametrize("seed", range(6))
def test_a_text_is_current_only_if_made_or_accepted_against_the_present_source(tmp_path, seed):
    history = History(moss(tmp_path), seed)
    steps = "edit edit sync sync send_copy send_back_copy send_back_copy export import_ import_ accept save_one"
    current = 0
    for step in history.random.choices(steps.split(), k=45):
        getattr(history, step)()
        for unit in opened(history.trial).units:
            if unit.key.endswith("/text") and unit.is_current:
                assert (unit.given, unit.source) in history.sound, step
                current += 1
    assert current
