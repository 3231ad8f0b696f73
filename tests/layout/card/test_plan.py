import json

from hypothesis import given, settings
from hypothesis import strategies as st

from deckforge._layout.card import plan
from deckforge._model.fingerprint import Fingerprints
from deckforge._model.frame import Group
from support.faces import boxes, lay_out, printed

FIELDS = """{name: {}, text: {type: markdown, optional: true}, cost: {type: number}, art: {type: image},
  tint: {type: color, optional: true}, tags: {length: 0-3}, look: {optional: true}}"""
STYLES = "styles: {loud: {weight: bold, size: 8pt}, round: {radius: 2mm, border: 1pt red}}"
LEAVES = [
    {"text": "{{ name }}"},
    {"text": "{{ name }}", "width": "auto", "background": "{{ tint }}"},
    {"text": "{{ text }}", "height": "auto", "style": "{{ look }}"},
    {"text": "{{ name | bold }} {{ text }}", "when": "cost > 1"},
    {"image": "{{ art }}", "color": "{{ tint }}"},
    {"image": "{{ art }}", "width": "auto", "height": "3mm"},
    {"repeat": "tags", "text": "{{ loop.index }}{{ item }}", "when": "item != name"},
    {"repeat": "tags | reverse", "text": "{{ item }}", "height": "auto"},
    {"repeat": ["{{ name }}", "{{ cost }}"], "text": "{{ item }}", "width": "auto"},
    {"repeat": "cost", "background": "gold", "rotate": "{{ item * cost }}", "opacity": "0.5"},
]
ELEMENTS = st.recursive(
    st.sampled_from(LEAVES),
    lambda inner: st.builds(
        lambda kind, children, keys: {kind: children, **keys},
        st.sampled_from(["row", "column", "stack"]),
        st.lists(inner, min_size=1, max_size=3),
        st.sampled_from([{}, {"height": "auto"}, {"style": "{{ look }}"}, {"when": "tags"}, {"clip": True}]),
    ),
    max_leaves=5,
)
NAMES = st.sampled_from(["a", "b", "Ådd", "a longer name"])
CARDS = st.fixed_dictionaries(
    {"name": NAMES, "cost": st.integers(0, 3), "art": st.sampled_from(["dot", "flag"])},
    optional={
        "text": st.sampled_from(["a", "*b*", ":dot: a", "many words " * 9]),
        "tint": st.sampled_from(["red", "gold"]),
        "tags": st.lists(NAMES, max_size=3),
        "look": st.sampled_from(["loud", "round"]),
    },
)


@settings(max_examples=25)
@given(st.lists(ELEMENTS, min_size=1, max_size=3), st.lists(CARDS, min_size=2, max_size=3), st.data())
def test_a_card_from_a_reused_plan_equals_the_same_card_laid_out_alone(elements, cards, data):
    # Cards that differ in one field are the ones most likely to share a plan wrongly.
    field = data.draw(st.sampled_from(sorted(cards[1])))
    cards = [*cards, {**cards[0], field: cards[1][field]}, {**cards[0], "name": "z"}]
    front = json.dumps({"padding": "4mm", "size": "6pt", "min_size": "1pt", "column": elements})

    def looks(deck):
        trial = lay_out(front, FIELDS, map(json.dumps, deck), STYLES)
        assert len(trial.cards) == len(deck)
        return [Fingerprints().of(card.front) for card in trial.cards]

    assert looks(cards)[1:] == [looks([card])[0] for card in cards[1:]]


AUTO = "{padding: 5mm, column: [{background: gold}, {text: '{{ a }}', height: auto}]}"


def ground(card):
    assert isinstance(card.front.items[0], Group)
    return card.front.items[0].frame


def test_cards_whose_text_takes_as_many_lines_share_all_that_is_not_their_own():
    one, other, longer = lay_out(AUTO, "{a: {}}", ["a: one", "a: other", f"a: {'word ' * 9}"]).cards
    assert ground(one) is ground(other)
    assert ground(one).shared
    assert boxes(longer.front) != boxes(one.front)


def test_a_box_that_stays_in_its_place_still_follows_the_text_inside_it():
    inner = "{height: 40mm, column: [{background: gold}, {text: '{{ a }}', height: auto}]}"
    front = f"{{padding: 5mm, column: [{{height: 9mm, text: '{{{{ card.id }}}}'}}, {inner}]}}"
    short, long = "{id: x, a: one}", f"{{id: y, a: {'word ' * 9}}}"
    after_another, alone = (lay_out(front, "{a: {}}", cards).cards[-1].front for cards in ([short, long], [long]))
    assert Fingerprints().of(after_another) == Fingerprints().of(alone)


def test_cards_are_right_when_no_more_plans_can_be_kept(monkeypatch):
    monkeypatch.setattr(plan, "_MOST_BOXES_KEPT", 0)
    one, other = lay_out(AUTO, "{a: {}}", ["a: one", "a: other"]).cards
    assert ground(one) is not ground(other)
    assert [printed(one.front), printed(other.front)] == [["one"], ["other"]]


def test_backs_that_look_alike_are_one_frame():
    back = "back: {padding: 5mm, text: '{{ a }}'}"
    first, second, third = lay_out("{}", "{a: {}}", ["a: x", "a: y", "a: x"], back).cards
    assert first.back is third.back
    assert printed(second.back) == ["y"]


def test_a_card_knows_its_place():
    front = "{padding: 5mm, text: '{{ card.deck }} {{ card.id }} {{ card.number }}/{{ decks[card.deck].count }}'}"
    trial = lay_out(front, cards=["{id: ace, copies: 2}", "{}"])
    assert [printed(card.front) for card in trial.cards] == [["deck ace 1/3"], ["deck 2 2/3"]]


def test_a_list_in_the_layout_may_hold_parts_numbers_and_expressions():
    front = """
        padding: 5mm
        column:
          - repeat: [{name: a, n: "{{ n }}"}, {name: "b{{ n }}", n: 5}]
            text: "{{ item.name }} {{ item.n + 1 }}"
    """
    trial = lay_out(front, "{n: {type: number}}", ["n: 1", "n: 2"])
    assert [printed(card.front) for card in trial.cards] == [["a 2", "b1 6"], ["a 3", "b2 6"]]


def test_a_fact_that_says_false_is_false():
    game = "format: 1\ntitle: T\nlanguage: en\nfacts: {a: false, b: true}\ndecks: {deck: {layout: card}}"
    front = "{padding: 5mm, row: [{when: facts.a, text: a}, {when: facts.b, text: b}]}"
    assert printed(lay_out(front, files={"game.yaml": game}).front) == ["b"]
