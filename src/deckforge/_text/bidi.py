"""The Unicode bidirectional algorithm (UAX 9). Comments such as X5 or W7 name its rules.

Each character gets a level, which is even where text runs left to right and odd where it runs right to left. Controls
set the levels first (X). Then, within each stretch of one level, numbers and their signs take a class from the letters
before them (W), brackets and spaces take a direction from their neighbours (N), and what runs against the stretch is
raised (I). Once a line is chosen, reversing each run at or above a level, from the highest down, gives its order (L).

With capitals for Hebrew, "ABC 12 de" in a right-to-left paragraph has the levels 111122122, and prints as "de 12 CBA".
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from .._model.patterns import late_pattern

_MAX_LEVEL = 125
_MAX_OPEN_BRACKETS = 63

_EMBEDDINGS = frozenset({"LRE", "RLE", "LRO", "RLO"})
_OVERRIDES = {"LRO": "L", "RLO": "R"}
_ISOLATES = frozenset({"LRI", "RLI", "FSI"})
_REMOVED = _EMBEDDINGS | {"PDF", "BN"}
_SPACES = _ISOLATES | {"PDI", "WS"}
_NEUTRALS = _SPACES | {"B", "S", "ON"}
_RAISES_LEVEL = _EMBEDDINGS | _ISOLATES | {"R", "AL", "AN"}
# Numbers pull neutrals and brackets as right-to-left letters do.
_PULL = {"L": "L", "R": "R", "EN": "R", "AN": "R"}

# The blocks reserved for right-to-left scripts, then RLM and the controls that open a level.
_MAYBE_RTL = late_pattern(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\U00010800-\U00010fff\U0001e800-\U0001efff"
    "\u200f\u202a\u202b\u202d\u202e\u2066-\u2068]"
)

# For characters newer than Python's Unicode data. The first match wins, and the rest are L.
_UNASSIGNED = (
    (0x0600, 0x07BF, "AL"),
    (0x0860, 0x08FF, "AL"),
    (0x0590, 0x085F, "R"),
    (0x20A0, 0x20CF, "ET"),
    (0xFB1D, 0xFB4F, "R"),
    (0xFB50, 0xFDCF, "AL"),
    (0xFE70, 0xFEFF, "AL"),
    (0x10D00, 0x10D3F, "AL"),
    (0x10EC0, 0x10EFF, "AL"),
    (0x10800, 0x10FFF, "R"),
    (0x1E800, 0x1EFFF, "R"),
    (0x1F300, 0x1FAFF, "ON"),  # New emoji are neutral, as the old ones are.
)

# Every other closing bracket comes straight after its opening one in Unicode.
_DISTANT_CLOSERS = {"[": "]", "{": "}", "［": "］", "｛": "｝", "\u298d": "\u2990", "\u298f": "\u298e"}


class _Scope(NamedTuple):
    level: int
    override: str | None = None
    is_isolate: bool = False


def has_rtl(text: str) -> bool:
    """Whether any character could give a level above 0 in a left-to-right paragraph."""
    if text.isascii():
        return False
    return any(_bidi_class(match[0]) in _RAISES_LEVEL for match in _MAYBE_RTL.finditer(text))


def levels(text: str, rtl: bool) -> list[int]:
    """The embedding level of each code point of one paragraph. Odd levels run right to left.

    A character that X9 removes, such as a joiner, takes the level before it, so that it never splits a run.
    Spaces at the end get the paragraph's level (L1); a caller that wraps the text does the same for each line.
    """
    if not rtl and not has_rtl(text):
        return [0] * len(text)
    base = int(rtl)
    original = [_bidi_class(char) for char in text]
    isolate_ends = _match_isolates(original)
    explicit, classes = _resolve_explicit(original, isolate_ends, base)
    result = explicit.copy()
    for indices, before, after in _run_sequences(original, explicit, isolate_ends, base):
        level = explicit[indices[0]]
        kinds = [classes[index] for index in indices]
        marks = [kind == "NSM" for kind in kinds]
        _resolve_weak(kinds, before)
        _resolve_brackets(kinds, [text[index] for index in indices], marks, before, _direction(level))
        _resolve_neutrals(kinds, before, after, _direction(level))
        for index, kind in zip(indices, kinds, strict=True):
            result[index] = _implicit_level(level, kind)
    for index, kind in enumerate(original):
        if kind in _REMOVED:
            result[index] = result[index - 1] if index else base
    _reset_trailing_spaces(result, original, base)
    return result


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indices of one line's items, from left to right (L2)."""
    order = list(range(len(levels)))
    for floor in range(max(levels, default=0), 0, -1):
        for start, end in _spans([level >= floor for level in levels]):
            order[start:end] = reversed(order[start:end])
    return order


def _bidi_class(char: str) -> str:
    return unicodedata.bidirectional(char) or next(
        (kind for first, last, kind in _UNASSIGNED if first <= ord(char) <= last), "L"
    )


def _direction(level: int) -> str:
    return "R" if level % 2 else "L"


def _spans(flags: Sequence[bool]) -> Iterator[tuple[int, int]]:
    """The start and end of each stretch of true flags."""
    start = 0
    for flag, group in groupby(flags):
        end = start + len(list(group))
        if flag:
            yield start, end
        start = end


def _match_isolates(classes: list[str]) -> dict[int, int]:
    """BD9: the index of the PDI that closes each isolate, for those that are closed."""
    ends: dict[int, int] = {}
    opened: list[int] = []
    for index, kind in enumerate(classes):
        if kind in _ISOLATES:
            opened.append(index)
        elif kind == "PDI" and opened:
            ends[opened.pop()] = index
    return ends


def _isolate_is_rtl(classes: list[str], start: int, isolate_ends: dict[int, int]) -> bool:
    """P2, P3: whether the first letter in an isolate, outside any nested one, is right-to-left."""
    index = start + 1
    while index < isolate_ends.get(start, len(classes)):
        if classes[index] in ("L", "R", "AL"):
            return classes[index] != "L"
        if classes[index] in _ISOLATES:
            index = isolate_ends.get(index, len(classes))
        index += 1
    return False


def _resolve_explicit(original: list[str], isolate_ends: dict[int, int], base: int) -> tuple[list[int], list[str]]:
    """X1 to X8: the levels that the controls ask for, and the classes once overridden."""
    stack = [_Scope(base)]
    excess_isolates = excess_embeddings = 0
    explicit: list[int] = []
    classes: list[str] = []
    for index, kind in enumerate(original):
        if kind == "PDI" and excess_isolates:
            excess_isolates -= 1
        elif kind == "PDI" and any(scope.is_isolate for scope in stack):
            excess_embeddings = 0
            while not stack.pop().is_isolate:
                pass
        elif kind == "PDF" and not excess_isolates:
            if excess_embeddings:
                excess_embeddings -= 1
            elif len(stack) > 1 and not stack[-1].is_isolate:
                stack.pop()

        scope = stack[0] if kind == "B" else stack[-1]
        explicit.append(scope.level)
        classes.append(scope.override or kind)

        if kind in _EMBEDDINGS or kind in _ISOLATES:
            rtl = _isolate_is_rtl(original, index, isolate_ends) if kind == "FSI" else kind.startswith("R")
            level = scope.level + (2 if scope.level % 2 == rtl else 1)
            if level <= _MAX_LEVEL and not excess_isolates and not excess_embeddings:
                stack.append(_Scope(level, _OVERRIDES.get(kind), kind in _ISOLATES))
            elif kind in _ISOLATES:
                excess_isolates += 1
            elif not excess_isolates:
                excess_embeddings += 1
    return explicit, classes


def _run_sequences(
    original: list[str], explicit: list[int], isolate_ends: dict[int, int], base: int
) -> Iterator[tuple[list[int], str, str]]:
    """X9, X10: the indices of each isolating run sequence, with the directions before and after it."""
    kept = (index for index, kind in enumerate(original) if kind not in _REMOVED)
    runs = [list(run) for _, run in groupby(kept, explicit.__getitem__)]
    run_levels = [base, *(explicit[run[0]] for run in runs), base]
    awaiting_pdi: dict[int, tuple[list[int], str]] = {}
    for run, previous, level, following in zip(runs, run_levels, run_levels[1:], run_levels[2:], strict=False):
        indices, before = awaiting_pdi.pop(run[0], ([], _direction(max(previous, level))))
        indices += run
        if run[-1] in isolate_ends:
            awaiting_pdi[isolate_ends[run[-1]]] = indices, before
        else:
            yield indices, before, _direction(max(level, base if original[run[-1]] in _ISOLATES else following))


def _resolve_weak(kinds: list[str], before: str) -> None:
    """W1 to W7: marks, numbers and the signs around numbers."""
    for index, kind in enumerate(kinds):  # W1
        if kind == "NSM":
            previous = kinds[index - 1] if index else before
            kinds[index] = "ON" if previous in _ISOLATES or previous == "PDI" else previous

    letter = before
    for index, kind in enumerate(kinds):  # W2, W3
        if kind in ("L", "R", "AL"):
            letter = kind
        if letter == "AL" and kind in ("AL", "EN"):
            kinds[index] = "R" if kind == "AL" else "AN"

    for index in range(1, len(kinds) - 1):  # W4
        number = kinds[index - 1]
        if number == kinds[index + 1] and (number, kinds[index]) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[index] = number

    for start, end in _spans([kind == "ET" for kind in kinds]):  # W5
        if "EN" in kinds[max(start - 1, 0) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)

    letter = before
    for index, kind in enumerate(kinds):  # W6, W7
        if kind in ("L", "R"):
            letter = kind
        elif kind in ("ES", "ET", "CS"):
            kinds[index] = "ON"
        elif kind == "EN" and letter == "L":
            kinds[index] = "L"


def _bracket_pairs(kinds: list[str], chars: list[str]) -> list[tuple[int, int]]:
    """BD16: where each pair of brackets opens and closes, in order of opening."""
    pairs: list[tuple[int, int]] = []
    opened: list[tuple[int, str]] = []
    for index, char in enumerate(chars):
        if kinds[index] != "ON" or not unicodedata.mirrored(char):
            continue
        bracket = unicodedata.normalize("NFC", char)  # Unicode has the angle brackets twice.
        if unicodedata.category(char) == "Ps":
            if len(opened) == _MAX_OPEN_BRACKETS:
                return []
            opened.append((index, _DISTANT_CLOSERS.get(bracket, chr(ord(bracket) + 1))))
            continue
        for depth, (start, closer) in reversed(list(enumerate(opened))):
            if closer == bracket:
                pairs.append((start, index))
                del opened[depth:]
                break
    return sorted(pairs)


def _resolve_brackets(kinds: list[str], chars: list[str], marks: list[bool], before: str, embedding: str) -> None:
    """N0: both brackets of a pair, and any marks on them, take one direction."""
    for start, end in _bracket_pairs(kinds, chars):
        inside = {_PULL[kind] for kind in kinds[start:end] if kind in _PULL}
        if not inside:
            continue
        context = next((_PULL[kinds[index]] for index in reversed(range(start)) if kinds[index] in _PULL), before)
        direction = embedding if embedding in inside else context
        for index in (start, end):
            kinds[index] = direction
            while (index := index + 1) < len(kinds) and marks[index]:
                kinds[index] = direction


def _resolve_neutrals(kinds: list[str], before: str, after: str, embedding: str) -> None:
    """N1, N2: neutrals follow their neighbours if those agree, and otherwise the embedding."""
    for start, end in _spans([kind in _NEUTRALS for kind in kinds]):
        previous = _PULL[kinds[start - 1]] if start else before
        following = _PULL[kinds[end]] if end < len(kinds) else after
        kinds[start:end] = [previous if previous == following else embedding] * (end - start)


def _implicit_level(level: int, kind: str) -> int:
    """I1, I2."""
    if level % 2:
        return level if kind == "R" else level + 1
    return level + {"L": 0, "R": 1, "EN": 2, "AN": 2}[kind]


def _reset_trailing_spaces(result: list[int], original: list[str], base: int) -> None:
    """L1: tabs, and the spaces before a tab or the paragraph's end, take the paragraph's level."""
    trailing = True
    for index, kind in reversed(list(enumerate(original))):
        trailing = kind in ("S", "B") or (trailing and (kind in _SPACES or kind in _REMOVED))
        if trailing:
            result[index] = base
