"""Finds icons that a translation has dropped, swapped or miscounted. Their order is the translator's to choose."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..._read.symbols import Symbols
from .numbers import has_numbers, may_say, value_of_number

# The middle of 1:30:00 is no icon.
_ICON = re.compile(r":(?:[A-Za-z][\w-]*|(?<!\d:)\d+(?!:\d)|[^\W\d\u0e00-\ud7a3][\w-]*):")
_SAME_AGAIN = " \u00a0,+"
_NUMBER_BEFORE = re.compile(r"(\d{1,6})[ \u00a0x×*_]{0,3}\Z")
_NUMBER_AFTER = re.compile(r"[ \u00a0x×*_+-]{0,3}(\d{1,6})")
_STAND_IN = "\ufffc"


class _Run(NamedTuple):
    """One icon, or several of it in a row, with the numbers on either side."""

    icon: str
    length: int
    before: str
    after: str

    @property
    def amounts(self) -> set[str]:
        return {str(self.length)} if self.length > 1 else {self.before, self.after} - {""}


def without_icons(text: str, symbols: Symbols) -> str:
    return _ICON.sub(_STAND_IN, "".join(_STAND_IN if is_sign else part for part, is_sign in symbols.split(text)))


def pictured_numbers(source: str, given: str, symbols: Symbols) -> set[str]:
    """Two suns may stand for "2 :sun:". And the number in an icon's name is looked after with the icon."""
    if ":" not in source and not symbols.meanings:
        return set()
    in_names = set(re.findall(r"\d+", source)) - set(re.findall(r"\d+", without_icons(source, symbols)))
    return in_names | {str(run.length) for run in _runs(given, symbols)}


def lost_icons(source: str, given: str, symbols: Symbols, language: str) -> list[str]:
    if ":" not in source and not symbols.meanings:
        return []
    originals, runs = list(_runs(source, symbols)), list(_runs(given, symbols))
    wanted, found = (Counter(run.icon for run in some) for some in (originals, runs))
    # One mention fewer may have become "it"; but not if another icon has one more.
    lost = [f"the icon {icon}" for icon in wanted - found if icon not in found or found - wanted]
    for original in originals:
        own = [run for run in runs if run.icon == original.icon]
        if own and _is_miscounted(original, own, without_icons(given, symbols), language):
            amount = original.before if original.length == 1 else original.length
            lost.append(f"{amount or 1} of {original.icon}")
    return list(dict.fromkeys(lost))


def _is_miscounted(original: _Run, runs: list[_Run], words: str, language: str) -> bool:
    if original.length > 1:
        amount = str(original.length)
        is_spelt_out = any(run.length == 1 for run in runs) and (amount in words or may_say(words, amount, language))
        return not (is_spelt_out or any(amount in run.amounts for run in runs))
    if original.before:
        others = (run.amounts if run.before or run.length > 1 else set() for run in runs)
        return all(amounts and not amounts & original.amounts for amounts in others)
    return all(run.length > 1 for run in runs) and not original.after and len(runs) == 1 and not has_numbers(words)


def _runs(text: str, symbols: Symbols) -> Iterator[_Run]:
    """A game's own sign counts as the icon that it stands for."""
    text = "".join((symbols.meaning(part) or part) if is_sign else part for part, is_sign in symbols.split(text))
    spans: list[list[re.Match[str]]] = []
    for found in _ICON.finditer(text):
        last = spans[-1][-1] if spans else None
        if last and last[0] == found[0] and not text[last.end() : found.start()].strip(_SAME_AGAIN):
            spans[-1].append(found)
        else:
            spans.append([found])
    for span in spans:
        start = span[0].start()
        sides = _NUMBER_BEFORE.search(text, max(start - 10, 0), start), _NUMBER_AFTER.match(text, span[-1].end())
        before, after = (value_of_number(side[1]) if side else "" for side in sides)
        yield _Run(span[0][0], len(span), before, after)
