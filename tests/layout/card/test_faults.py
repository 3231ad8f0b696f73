"""Each fault is reported once, at its line."""

import re

import pytest

from support.faces import lay_out

FIELDS = """{name: {}, cost: {type: number}, kind: {one_of: [ice, gas]}, rare: {default: "no"},
  crew: {length: 0-3, parts: {who: {}, rank: {one_of: [mate], default: mate}}}}"""
CARDS = ["{name: Ada, cost: 1, kind: ice, crew: [{who: Bo}]}", "{name: Cy, cost: 2, kind: gas}"]
STYLES = "styles: {big: {size: 20pt}, looped: {width: '{{ loop.index }}0mm'}}"


@pytest.mark.parametrize(
    ("code", "keys"),
    [
        ("unknown-key", "txt: a"),
        ("conflicting-keys", "text: a, image: dot"),
        ("missing-value", "text: ''"),
        ("missing-value", "background: ''"),
        ("wrong-type", "row: [a]"),
        ("wrong-type", "when: [a]"),
        ("misplaced-key", "as: thing"),
        ("misplaced-key", "text: a, gap: 1mm"),
        ("misplaced-key", "pattern_size: 3mm"),
        ("misplaced-key", "row: [{x: 1mm}]"),
        ("bad-name", "repeat: 2, as: card"),
        ("unknown-style", "style: bog"),
        ("unknown-font", "text: a, font: Nonesuch"),
        ("unknown-layout", "layout: nonesuch"),
        ("bad-value", "layout: card"),
        ("unknown-picture", "image: nonesuch"),
        ("unknown-picture", "image: nonesuch, height: auto, background: red"),
        ("unknown-picture", "pattern: dotz"),
        ("unknown-icon", "text: \"{{ ':nonesuch:' | markdown }}\""),
        ("bad-color", "background: blurple"),
        ("bad-color", "text: \"{{ name | color('blurple') }}\""),
        ("bad-value", "width: 5"),
        ("bad-value", "width: -5mm"),
        ("bad-value", "width: '{{ cost }} cubits'"),
        ("bad-value", "x: left"),
        ("bad-value", "align: left"),
        ("bad-value", "padding: 1mm 1mm 1mm 1mm 1mm"),
        ("bad-value", "border: red"),
        ("bad-value", "shadow: 1mm 1mm 2mm red"),
        ("bad-value", "shape: circle"),
        ("bad-value", "shape: 'polygon(0 0, 1mm 1mm)'"),
        ("bad-value", "opacity: 2"),
        ("bad-value", "image: dot, focus: up"),
        ("bad-value", "background: 'linear-gradient(red)'"),
        ("bad-value", "background: 'linear-gradient(red 0%, blue 100%)'"),
        ("bad-value", "background: 'linear-gradient(to bottom right, red, blue)'"),
        ("unknown-name", "text: '{{ nmae }}'"),
        ("unknown-name", "text: '{{ loop.index }}'"),
        ("unknown-name", "text: '{{ facts.rounds }}'"),
        ("unknown-name", "repeat: crew, text: \"{{ item.woh | default('') }}\""),
        ("unknown-name", "repeat: ['{{ nmae }}']"),
        ("bad-expression", "text: '{{ name'"),
        ("bad-expression", "text: '{{ crew }}'"),
        ("bad-expression", "text: \"{{ 'Crew: ' ~ crew }}\""),
        ("bad-expression", "text: '{{ crew[0].who }}'"),
        ("bad-expression", "text: '{% if rare %}a{% endif %}'"),
        ("bad-expression", "repeat: name"),
        ("bad-value", "when: kind == 'Ice'"),
        ("bad-value", "when: \"kind in ['ice', 'gass']\""),
        ("bad-value", "repeat: crew, when: item.rank != 'cook'"),
        ("text-as-condition", "when: rare"),
        ("text-as-condition", "text: \"{{ 'a' if not rare }}\""),
        ("literal-text", "text: name"),
        ("literal-text", "text: 'Cost: {cost}'"),
        ("literal-text", "text: 'Pay :dot:'"),
        ("text-overflow", "text: Unbreakable, width: 5mm"),
        ("text-overflow", "text: '{{ name }}', height: 2mm"),
        ("text-overflow", "row: [{width: 100%}, {text: '{{ name }}'}]"),
        ("element-overflow", "row: [{width: 30mm}, {width: 30mm, text: a}]"),
        ("element-overflow", "row: [{repeat: cost, width: 30mm}]"),
        ("element-overflow", "column: [{height: 31mm}, {text: '{{ name }}', height: auto}]"),
        ("no-room", "row: [{width: 50mm}, {background: red}]"),
        ("no-room", "height: auto, column: [{text: a}, {background: red}]"),
        ("no-room", "column: [{height: 29.5mm}, {image: dot}]"),
        ("no-room", "image: dot, width: auto, height: auto"),
        ("off-card", "text: '{{ name }}', x: 70mm, width: 20mm"),
        ("off-card", "text: Cut, x: -7mm"),
        ("off-card", "text: A line that is long, rotate: 90"),
        ("off-card", "image: dot, y: -20mm, height: 5mm"),
        ("off-card", "background: red, x: 60mm, width: 5mm"),
        ("safe-zone", "text: '{{ name }}', x: -4mm"),
        ("no-bleed", "image: flag, width: 60mm"),
        ("hidden-text", "stack: [{text: '{{ name }}'}, {background: red}]"),
        ("hidden-text", "stack: [{text: a}, {image: flag}]"),
        ("hidden-text", "stack: [{text: Covered in part}, {x: 9mm, width: 9mm, rotate: 9, background: red}]"),
        ("hidden-text", "clip: true, shape: ellipse, stack: [{text: a, valign: top}]"),
        ("hidden-text", "clip: true, height: 5mm, stack: [{text: a, y: 9mm, height: 5mm}]"),
        ("overlapping-text", "stack: [{text: '{{ name }}'}, {text: Other}]"),
        ("faint-text", "text: '{{ name }}', color: white"),
        ("faint-text", "background: '#111', stack: [{text: a}]"),
        ("faint-text", "stack: [{background: '#111', x: 0, width: 20mm}, {text: a}]"),
        ("faint-text", "background: 'linear-gradient(black, white at 30%, white)', stack: [{text: a, color: white}]"),
        (
            "faint-text",
            "background: 'radial-gradient(black, black at 50%, white)', stack: [{text: a, align: center}]",
        ),
    ],
)
def test_one_fault_at_its_line(code, keys):
    trial = lay_out(f"padding: 5mm\nstack:\n  - {{}}\n  - {{{keys}}}", FIELDS, CARDS, STYLES)
    assert trial.faults == [(code, "card.yaml", 5)]
    assert trial.diagnostics[0].hint


@pytest.mark.parametrize(
    "keys",
    [
        "row: [{width: 50mm}, {}]",
        "row: [{width: 50mm}, {background: red, decorative: true}]",
        "row: [{width: '{{ (cost - 1) * 10 }}%', background: red}]",
        "height: auto, background: red, column: [{when: cost > 5, text: a}]",
        "text: Cut, x: -7mm, decorative: true",
        "image: dot, width: 60mm, height: 40mm",
        "stack: [{text: a}, {background: red, opacity: 50%}]",
        "stack: [{text: a}, {background: 'linear-gradient(red, transparent)'}]",
        "stack: [{text: a}, {border: 1pt red}, {image: dot}]",
        "stack: [{text: '{{ name }}'}, {background: red, x: end, width: 20mm}]",
        "stack: [{text: a, valign: top}, {background: red, shape: ellipse}]",
        "stack: [{text: '{{ name }}'}, {text: '{{ cost }}', align: end}]",
        "stack: [{text: Shadow, x: 0.3mm, color: grey}, {text: Shadow}]",
        "stack: [{image: flag}, {text: a, color: white}]",
        "background: 'linear-gradient(black, black at 70%, white)', stack: [{text: a, color: white}]",
        "stack: [{background: '#111', x: end, width: 20mm}, {text: a}]",
        "text: a, color: white, outline: 1pt black",
        "row: [{text: cost}, {text: '{{ cost }}'}]",
        "text: 'Ratio :nonesuch: 1:2:3'",
        "row: [{repeat: 2, style: looped}, {style: \"{{ 'big' if cost > 1 }}\", text: a}]",
    ],
)
def test_no_false_alarm(keys):
    assert lay_out(f"padding: 5mm\nstack:\n  - {{{keys}}}", FIELDS, CARDS, STYLES).faults == []


@pytest.mark.parametrize(
    ("code", "keys", "good", "bad"),
    [
        ("text-overflow", "text: '{{ a }}'", "a", "W" * 30),
        ("text-overflow", "text: \"{{ '1. ' ~ a | upper }}\"", "a", "W" * 30),
        (
            "text-overflow",
            f"column: [{{text: {'a ' * 70}, height: auto}}, {{text: '{{{{ a }}}}', height: auto}}]",
            "a",
            "W " * 45,
        ),
        ("unknown-picture", "image: '{{ a }}.svg'", "dot", "dit"),
        ("unknown-picture", "image: '{{ a }}', height: auto", "flag", "dit"),
        ("bad-color", "background: '{{ a }}'", "red", "rde"),
        ("unknown-style", "style: '{{ a }}', text: a", "big", "bog"),
        ("unknown-icon", "text: '{{ a | markdown }}'", "':dot:'", "':dit:'"),
    ],
)
def test_each_faulty_card_is_blamed(code, keys, good, bad):
    cards = [f"a: {value}" for value in (good, bad, good, bad)]
    trial = lay_out(f"{{padding: 5mm, stack: [{{{keys}}}]}}", "{a: {}}", cards, STYLES)
    assert trial.faults == [(code, "deck.yaml", 3), (code, "deck.yaml", 5)]


def test_a_fault_in_the_layout_names_a_card_that_shows_it():
    front = "{padding: 5mm, stack: [{text: '{{ a }}'}, {background: red, x: end, width: 20mm}]}"
    [found] = lay_out(front, "{a: {}}", ["a: Short", "a: A title that reaches the badge"]).diagnostics
    assert re.search(r"met on the card at \S*deck.yaml:3", found.hint)


def test_every_fault_of_a_layout_comes_in_one_run():
    front = """
        width: 5mm
        column:
          - oops
          - {txet: a}
          - text: a
            size: big
          - text: "{{ b }}"
    """
    lines = sorted(line for _, _, line in lay_out(front).faults)
    assert lines == [2, 4, 5, 7, 8]


def test_two_texts_of_one_card_that_overflow_are_both_reported():
    front = "{padding: 5mm, row: [{repeat: [1, 2], column: [{text: '{{ [a, b][loop.index0] }}', height: auto}]}]}"
    trial = lay_out(front, "{a: {}, b: {}}", [f"a: {'W ' * 90}\n    b: {'W ' * 90}"])
    assert trial.faults == [("text-overflow", "deck.yaml", 2), ("text-overflow", "deck.yaml", 3)]


def test_a_style_that_needs_a_loop_is_refused_outside_one():
    assert [code for code, *_ in lay_out("stack: [{style: looped}]", head=STYLES).faults] == ["unknown-name"]
    assert [code for code, *_ in lay_out("stack: [{style: \"{{ 'looped' }}\"}]", head=STYLES).faults] == [
        "unknown-name"
    ]


def test_a_layout_used_inside_another_may_not_bring_a_theme():
    part = "format: 1\ntheme: {colors: {primary: red}}\nfront: {background: primary}"
    assert lay_out("layout: part", files={"layouts/part.yaml": part}).faults == [("misplaced-key", "card.yaml", 2)]
