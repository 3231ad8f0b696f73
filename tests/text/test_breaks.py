from itertools import accumulate
from random import Random

import pytest
from icu4py.breakers import LineBreaker

from deckforge._text.breaks import line_breaks
from deckforge._text.style import OBJECT

# With those that lie between the letters, which the short cut must leave to ICU.
LETTERS = list(map(chr, range(0xC0, 0x460)))
COMMON = [*"aZ17•", OBJECT]


@pytest.mark.parametrize(
    ("language", "locale"), [("en", "en"), ("fi", "fi"), ("zh", "zh"), ("ja", "ja@lb=strict"), ("ko", "ko@lw=phrase")]
)
def test_plain_prose_breaks_where_icu_breaks_it(language, locale):
    random = Random(1)

    def letters():
        return "".join(random.choice(random.choice([COMMON, COMMON, LETTERS])) for _ in range(random.randint(1, 2)))

    def word():
        inside = random.choice(["", "", "'", "’"])
        after = "".join(random.choices(".,;:!?)", k=random.choice([0, 0, 1, 2])))
        return random.choice(["", "", "(", "+", "(+"]) + letters() + (inside and inside + letters()) + after

    for _ in range(1500):
        text = " ".join(word() for _ in range(random.randint(1, 3))) + random.choice(["", " "])
        expected = set(accumulate(map(len, LineBreaker(text.replace(OBJECT, "x"), locale))))
        assert line_breaks(text, language) == expected, text
