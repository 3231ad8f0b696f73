"""Chooses where columns and pages end: the choices that cost least over a whole galley.

A page is filled from the top, a band at a time. A band that ends on the page is closed: its columns are balanced, and
the next band starts beneath the longest. The band that runs over is open: each of its columns reaches the foot.

    | a heading that spans  |   closed, one column
    | text      | text      |   closed, balanced
    | a table that spans    |   closed, one column
    | text      | text      |   open
    | notes     | text      |   the notes of closed bands join those of the open band's first column

What a page can hold depends only on what has been placed before it. So the cheapest way on from each such point is
worked out once, from the pages that could start there. Each looks one page ahead, and the time is linear. A page
that by itself costs more than the best way found is not followed up, so most points are never reached.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from .galley import (
    EMPTINESS,
    FAIR_BREAK,
    ROUNDING,
    SQUEEZE,
    At,
    Fill,
    Galley,
    furthest,
    last_page_cost,
    notes_height,
    squeeze_cost,
)

_PAGE = 25
# Where a page has several columns, only so many ends of each are followed up.
_BEST_ENDS = 8
# Times the square of each column's height in points: their sum is least when they are even.
_UNEVEN = 0.01
# Of a column that is longer than the one before it by more than so many points, times the square of their ratio.
_LATER_IS_LONGER, _LEVEL, _MOST_TIMES_LONGER = 4, 6, 3
# The most that it costs a column of an open band to stop short of the foot, which shows beside its neighbours.
_RAGGED_FOOT = 25
# Of an empty column, when the text beside it goes on overleaf.
_PASSED_OVER = 60
# Between two columns the eye has not far to go, so a fair break costs only this share. A bad one is not worth evenness.
_FAIR_SHARE, _UNFAIR_SHARE = 0.2, 3
# Columns that would end above this share of the page are not worth running over to the next.
_WELL_FILLED = 0.6
# The cost, and the columns.
_Way: TypeAlias = tuple[float, tuple[Fill, ...]]
_NO_WAY: _Way = math.inf, ()


class Band(NamedTuple):
    top: float
    height: float
    fills: Sequence[Fill]
    is_open: bool


class Point(NamedTuple):
    at: At
    # How many of the figures that span the columns have been placed.
    wide: int


class Page(NamedTuple):
    start: Point
    end: Point
    bands: Sequence[Band]
    cost: float


def cheapest_pages(galley: Galley) -> list[Page]:
    search = _Search(galley)
    first, last = Point(At(0), 0), Point(galley.end, len(galley.wide_figures))
    costs: dict[Point, float] = {last: 0.0}
    best: dict[Point, Page] = {}

    def choose(start: Point) -> Iterator[Point]:
        """Yields each point whose cost it needs before it can go on."""
        pages, cheapest = list(search.pages(start)), (math.inf, 0)
        least = [page.cost + (0 if page.end == last else _PAGE + galley.at_break[page.end.at.strip]) for page in pages]
        for index in sorted(range(len(pages)), key=least.__getitem__):
            if least[index] > cheapest[0]:
                break
            if (page := pages[index]).end not in costs:
                yield page.end
            # The fullest comes first, and wins a tie.
            cheapest = min(cheapest, (page.cost + costs[page.end], index))
        best[start] = pages[cheapest[1]]
        costs[start] = cheapest[0] + _PAGE + galley.at_break[start.at.strip]

    # Depth first, on a stack of our own, since a book may have more pages than Python has levels.
    stack = [choose(first)]
    while stack:
        if following := next(stack[-1], None):
            stack.append(choose(following))
        else:
            stack.pop()
    chosen = [best[first]]
    while chosen[-1].end != last:
        chosen.append(best[chosen[-1].end])
    return chosen


def _column_cost(fill: Fill, room: float) -> float:
    return fill.slack + fill.drift + min(_UNEVEN * max(room - fill.height, 0) ** 2 / 2, _RAGGED_FOOT)


class _Search:
    def __init__(self, galley: Galley) -> None:
        self._galley = galley
        self._regions = galley.regions
        self._balanced = cache(self._balance)
        self._best_fills = cache(self._choose_fills)

    def pages(self, start: Point) -> Iterator[Page]:
        """Those worth trying. There is always one, and each places something."""
        galley, figures = self._galley, self._galley.wide_figures
        room, notes, needed = self._regions.height, 0.0, 0
        for count in range(start.wide, len(figures) + 1):
            if count > start.wide:
                figure = figures[count - 1]
                room, notes, needed = room - figure.height, notes + notes_height(figure.strip), figure.anchor
                free = room - self._regions.for_notes(notes)
                if free < 0 and count > start.wide + 1:
                    return
            stop = furthest(figures, count, galley.end.strip)
            texts = [text for text in self._texts(start.at, room, stop, notes) if text[1].strip >= needed]
            if count > start.wide and needed <= start.at.strip:
                texts.append((self._emptiness(free, start.at), start.at, ()))
            elif count > start.wide and not texts:
                return
            for cost, end, bands in texts:
                drift = galley.drift(figures, start.wide, count, start.at.strip, end.strip) if figures else 0
                yield Page(start, Point(end, count), bands, cost + drift)

    def _texts(self, at: At, room: float, stop: int, notes: float) -> Iterator[tuple[float, At, Sequence[Band]]]:
        galley, regions = self._galley, self._regions
        above: tuple[Band, ...] = ()
        top = cost = 0.0
        while at != galley.end:
            end, columns = galley.band_end(at), galley.columns(at)
            top += galley.gaps[at.strip] if above else 0
            closed = self._closed(at, room - top, notes) if regions.count > 1 and end.strip <= stop else None
            if not closed or columns == 1 or top + closed[1] > _WELL_FILLED * room:
                for own, fills in self._open(at, room - top, stop, notes):
                    if not closed or fills[-1].end != end:
                        yield cost + own, fills[-1].end, (*above, Band(top, room - top, fills, True))
            if not closed:
                return
            own, height, fills = closed
            above += (Band(top, height, fills, False),)
            top, cost, notes, at = top + height, cost + own, notes + galley.notes(at, end), end
            yield cost + self._emptiness(room - top - regions.for_notes(notes), at), at, above

    def _emptiness(self, spare: float, end: At) -> float:
        empty = max(spare, 0) / self._regions.height
        return last_page_cost(empty) if end == self._galley.end else self._regions.count * EMPTINESS * empty**2

    def _open(self, at: At, room: float, stop: int, notes: float) -> list[_Way]:
        galley, end = self._galley, self._galley.band_end(at)
        if (columns := galley.columns(at)) == 1:
            share = self._regions.count
            return [(fill.slack * share + fill.drift, (fill,)) for fill in galley.fills(at, room, stop, notes)]
        ways: list[_Way] = [(cost, (fill,)) for cost, fill in self._best_fills(at, room, stop, notes)]
        for _ in range(1, columns):
            longer: dict[At, _Way] = {}
            for cost, fills in ways:
                reached = fills[-1].end
                # This column may also stay empty.
                empty = cost + EMPTINESS * (room / self._regions.height) ** 2 * (reached != galley.end)
                empty += _PASSED_OVER * (reached != end)
                if empty < longer.get(reached, _NO_WAY)[0]:
                    longer[reached] = empty, fills
                at_break = self._at_column_end(reached)
                for own, fill in self._best_fills(reached, room, stop, 0) if reached != end else ():
                    if (total := cost + (at_break + own)) < longer.get(fill.end, _NO_WAY)[0]:
                        longer[fill.end] = total, (*fills, fill)
            ways = sorted(longer.values(), key=lambda way: way[0] + galley.at_break[way[1][-1].end.strip])
            del ways[2 * _BEST_ENDS :]
        return ways

    def _at_column_end(self, at: At) -> float:
        """The cost of a break after which the text goes on in the same page."""
        cost = self._galley.at_break[at.strip]
        return _FAIR_SHARE * cost + _UNFAIR_SHARE * max(cost - FAIR_BREAK, 0)

    def _choose_fills(self, at: At, room: float, stop: int, notes: float) -> list[tuple[float, Fill]]:
        """Each with its cost as a column of an open band."""
        galley = self._galley
        rated = [(_column_cost(fill, room), fill) for fill in galley.fills(at, room, stop, notes, _BEST_ENDS)]
        return sorted(rated, key=lambda one: one[0] + galley.at_break[one[1].end.strip])[:_BEST_ENDS]

    def _closed(self, at: At, room: float, notes: float) -> tuple[float, float, tuple[Fill, ...]] | None:
        """The cost, height and columns of the rest of the band, if it fits."""
        galley = self._galley
        if not (fills := self._balanced(at, galley.columns(at))[1]):
            return None
        room -= self._regions.for_notes(notes + galley.notes(at, fills[-1].end))
        if any(fill.height - SQUEEZE * fill.gaps > room + ROUNDING for fill in fills):
            return None
        height = min(max(fill.height for fill in fills), room)
        cost = sum(self._at_column_end(fill.end) for fill in fills[:-1]) + sum(fill.drift for fill in fills)
        for fill in fills:
            spare = height - fill.height
            cost += squeeze_cost(-spare, fill.gaps) if spare < 0 else EMPTINESS * (spare / self._regions.height) ** 2
        return cost, height, fills

    def _balance(self, at: At, columns: int) -> _Way:
        """The rest of the band in at most so many columns. With no fills if no page could hold it."""
        galley, end, height = self._galley, self._galley.band_end(at), self._regions.height
        best = _NO_WAY
        if galley.least_height(at, end) > columns * height:
            return best
        for fill in galley.fills(at, height, end.strip, None, math.inf if columns > 1 else 0):
            # The gap that a break swallows is counted, or losing it would weigh more than evenness.
            swallowed = galley.gaps[fill.end.strip] if fill.end.strip < end.strip else 0
            cost = _UNEVEN * (fill.height + swallowed) ** 2 + fill.drift
            rest: tuple[Fill, ...] = ()
            if fill.end != end:
                if cost + self._at_column_end(fill.end) >= best[0]:
                    continue
                more, rest = self._balanced(fill.end, columns - 1) if columns > 1 else _NO_WAY
                cost += more + self._at_column_end(fill.end)
                if (longest := max((later.height for later in rest), default=0)) > fill.height + _LEVEL:
                    cost += _LATER_IS_LONGER * min(longest / max(fill.height, 1), _MOST_TIMES_LONGER) ** 2
            if cost < best[0]:
                best = cost, (fill, *rest)
        return best
