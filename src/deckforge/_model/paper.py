"""The paper in a home printer: a name such as a4, or a size that names itself, such as 200x300mm."""

import re

from .diagnostic import Fault, closest, quote
from .patterns import late_pattern
from .units import INCH, MM, PAGE_SIZES, PAPERS, Size, parse_length

NAMED_PAPERS = {**PAPERS, "legal": Size(8.5 * INCH, 14 * INCH), "a5": PAGE_SIZES["a5"]}
_SHORTEST, _LONGEST = 100 * MM, 1500 * MM
_NUMBER = r"(\d{1,6}(?:\.\d{1,6})?)"
_MEASURED = late_pattern(rf"{_NUMBER}\s*(mm|cm|in|pt)?\s*[x×]\s*{_NUMBER}\s*(mm|cm|in|pt)?", re.ASCII)


def paper_name(text: str) -> str:
    """As it stands in a file's name, with the shorter side first."""
    folded = text.strip().lower()
    if folded in NAMED_PAPERS:
        return folded
    if not (match := _MEASURED.fullmatch(folded)):
        meant = closest(folded, NAMED_PAPERS)
        hint = f'did you mean "{meant}"?' if meant else f"write {', '.join(NAMED_PAPERS)}, or a size such as 12x18in"
        raise Fault("bad-value", f"there is no paper {quote(text)}", hint)
    if not (unit := match[4] or match[2]):
        hint = f"write {match[1]}x{match[3]}mm, or use cm or in"
        raise Fault("bad-value", f"the paper {quote(text)} has no unit", hint)
    short, long = sorted([parse_length(match[1] + (match[2] or unit)), parse_length(match[3] + unit)])
    if short < _SHORTEST - 0.01 or long > _LONGEST + 0.01:
        hint = "each side must be from 100 mm to 1500 mm; check the numbers and their unit"
        raise Fault("bad-value", f"paper of {Size(short, long)} is out of range", hint)
    one = parse_length(f"1{unit}")
    return f"{round(short / one, 3):g}x{round(long / one, 3):g}{unit}"


def paper_size(name: str) -> Size:
    if name in NAMED_PAPERS:
        return NAMED_PAPERS[name]
    short, long = name.split("x")
    return Size(parse_length(short + long[-2:]), parse_length(long))
