"""Works out what each column of a sheet is for: by its header where we know that, and else by its values."""

import re
from collections.abc import Callable, Iterable, Sequence

from .._model.diagnostic import Fault
from .._model.paint import parse_color
from .._project.fields import BUILT_IN_NAMES, CARD_KEYS, name_problem
from .._project.language import PLURAL_FORMS
from .._read.limits import MAX_CARDS
from .deck import NO_PICTURES, Deck, count_in
from .pictures import Gallery
from .sheets import Column
from .words import meaning_of, slug, unused, vocabulary, words_of

_FILE = re.compile(r".+\.(png|jpe?g|svg|webp|gif|tiff?|bmp|psd)(\?.*)?|https?://\S+", re.IGNORECASE)
_CODE = re.compile(r"[A-Za-z_-]{1,8}\d{2,}[a-z]?")
_LONGEST_LABEL = 20
_NUMBERED = re.compile(r"(\D+?)[\W_]*(\d{1,2})(\D*)")
# The names that the designs use.
_TAKEN = ("name", "kind", "color", "picture", "cost", "points", "text", "flavor", "answer", "item", "range")
_LISTS = ("numbers", "entries", "details", "table", "back_picture")
_MOST_NUMBERS, _MOST_TAGS, _MOST_DETAILS, _MOST_ENTRIES = 10, 2, 5, 12


def assign_roles(deck: Deck, gallery: Gallery, earlier: Sequence[Deck]) -> None:
    _Roles(deck, gallery, earlier).assign()


def _role(column: Column) -> str | None:
    meaning = meaning_of(column.header) if column.is_named else None
    return meaning and meaning.role


def _is_color(text: str) -> bool:
    try:
        return parse_color(text, {}).alpha == 1
    except Fault:
        return False


def _share(column: Column, test: Callable[[str], object]) -> float:
    sample = column.distinct[:300]
    return sum(bool(test(value)) for value in sample) / len(sample)


class _Roles:
    def __init__(self, deck: Deck, gallery: Gallery, earlier: Sequence[Deck]) -> None:
        # A game's labels go by the names of fields, so decks share a name only for the same header.
        self._elsewhere = [(name, column.header) for other in earlier for name, column in other.fields.items()]
        self._deck = deck
        self._gallery = gallery
        self._rows = len(deck.sheet.numbers)
        self._free = list(deck.sheet.columns)

    def assign(self) -> None:
        self._drop("empty", lambda column: not column.distinct)
        self._drop("in another language; see docs/starting.md", self._is_translation)
        self._take("copies", self._headed("copies", self._may_be_copies))
        self._take("id", (c for c in self._free if c.header.casefold() == "id" and len(c.distinct) == self._rows))
        self._take("picture", self._picture_columns())
        self._take_entries()
        self._take("name", self._headed("name", lambda c: not c.is_prose or c.longest <= 60 or self._has_text()))
        self._take_texts()
        self._take("color", self._headed("color", lambda c: 1 < len(c.distinct) <= 40 and _share(c, _is_color) > 0.7))
        self._take("kind", self._headed("kind", self._may_be_kind))
        for role in "cost", "points":
            self._take(role, self._headed(role, lambda column: column.longest <= 3))
        spare = list(self._free)
        self._drop("for you, not for the players", lambda c: _role(c) in ("private", "id") or self._is_serial(c))
        self._drop(
            "files or colours",
            lambda c: _share(c, lambda v: _FILE.fullmatch(v) or re.match("#[0-9A-Fa-f]{6}", v)) > 0.5,
        )
        self._drop(NO_PICTURES, self._names_pictures)
        self._guess_the_rest()
        if not self._deck.fields.keys() - {"copies", "id", "color"}:
            self._print_anything(spare or [column for column in self._deck.sheet.columns if column.distinct])

    def _headed(self, role: str, suits: Callable[[Column], bool] = lambda _: True) -> list[Column]:
        columns = [column for column in self._free if _role(column) == role and suits(column)]
        return sorted(columns, key=lambda column: meaning_of(column.header) or ())

    def _take(self, name: str, columns: Iterable[Column]) -> None:
        if name not in self._deck.fields and (column := next(iter(columns), None)):
            self._deck.fields[name] = column
            self._free.remove(column)

    def _take_as_itself(self, column: Column) -> str:
        name = slug(column.header, "_")
        if not name.isidentifier() or name_problem(
            name, (*CARD_KEYS, *BUILT_IN_NAMES, *_TAKEN, *_LISTS, *PLURAL_FORMS)
        ):
            name = f"my_{name}" if name and f"my_{name}".isidentifier() else "value"
        others = (other for other, header in self._elsewhere if header != column.header)
        name = unused(name, [*self._deck.fields, *others], "_")
        self._take(name, [column])
        return name

    def _drop(self, why: str, test: Callable[[Column], bool]) -> None:
        for column in list(filter(test, self._free)):
            self._deck.leave_out(column, why)
            self._free.remove(column)

    def _is_translation(self, column: Column) -> bool:
        """Such as name_fr beside name."""
        words = [word.casefold() for word in words_of(column.header)]
        headers = [[word.casefold() for word in words_of(other.header)] for other in self._deck.sheet.columns]
        return len(words) > 1 and any(
            tag in vocabulary() and rest in headers for tag, rest in ((words[0], words[1:]), (words[-1], words[:-1]))
        )

    def _may_be_copies(self, column: Column) -> bool:
        counts = [count for count in map(count_in, column.filled) if count is not None]
        return 2 * len(counts) >= len(column.filled) and 0 < sum(counts) <= MAX_CARDS - self._rows

    def _is_serial(self, column: Column) -> bool:
        """A first column of 1, 2, 3, or of codes such as AB-01."""
        is_counting = column.values == [str(number + 1) for number in range(self._rows)]
        are_codes = len(column.distinct) == self._rows and _share(column, _CODE.fullmatch) == 1
        return (is_counting or are_codes) and self._rows > 2 and column is self._deck.sheet.columns[0]

    def _may_be_kind(self, column: Column) -> bool:
        return column.longest <= 40 and len(column.distinct) > 1 and not self._is_serial(column)

    def _has_text(self) -> bool:
        return any(_role(column) in ("text", "description") for column in self._free)

    def _names_pictures(self, column: Column) -> bool:
        """An emoji is a picture that prints as text."""
        return _role(column) == "picture" and not column.is_numeric and any(map(str.isalpha, "".join(column.distinct)))

    def _picture_columns(self) -> list[Column]:
        def found(column: Column) -> float:
            return _share(column, self._gallery.find)

        if not self._gallery.files:
            return []
        named = [c for c in self._free if (_role(c) == "picture" or _share(c, _FILE.fullmatch) > 0.5) and found(c)]
        # Under a header that we do not know, names of files are told from names of cards by their spelling.
        unknown = [c for c in self._free if not _role(c) and _share(c, re.compile(r"[a-z][a-z\d_-]+").fullmatch) > 0.9]
        unknown = [c for c in unknown if found(c) > 0.5 and c is not self._free[0] and not c.is_grouping]
        return sorted(named, key=lambda column: -found(column) * len(column.distinct)) or unknown

    def _take_entries(self) -> None:
        """Columns such as word1, word2 or slot1_type, slot1_place, slot2_type… make a list."""
        lists: dict[str, dict[int, list[Column]]] = {}
        for column in self._free:
            if column.is_named and (found := _NUMBERED.fullmatch(column.header)):
                lists.setdefault(found[1].casefold(), {}).setdefault(int(found[2]), []).append(column)
        worded = [own for own in lists.values() if not all(c.is_numeric for entry in own.values() for c in entry)]
        if not any(len(own) > 1 for own in worded):
            return
        entries = [entry for own in worded if len(own) > 1 for _, entry in sorted(own.items())]
        self._deck.entries = [list(map(self._take_as_itself, entry)) for entry in entries[:_MOST_ENTRIES]]

    def _take_texts(self) -> None:
        def is_worded(column: Column) -> bool:
            return not column.is_numeric

        self._take("text", self._headed("text", is_worded))
        self._take("flavor", self._headed("flavor", is_worded))
        # Beside rules text, a description is the story.
        descriptions = sorted(self._headed("description", is_worded), key=lambda column: -column.mean_length)
        self._take("flavor" if "text" in self._deck.fields else "text", descriptions)

    def _guess_the_rest(self) -> None:
        deck = self._deck
        seen = [column.values for column in deck.fields.values()]
        self._drop("the same as another", lambda column: not column.is_numeric and column.values in seen)
        words = [c for c in self._free if not c.is_numeric and not c.is_prose and len(c.filled) > 0.8 * self._rows]
        varied = [c for c in words if _role(c) != "answer" and len(c.distinct) > 0.7 * len(c.filled)]
        if len(varied) > 2 and not any(c.is_named for c in varied) and not any(c.is_prose for c in self._free):
            deck.entries += [[self._take_as_itself(column)] for column in varied[:_MOST_ENTRIES]]
        elif "text" not in deck.fields or any(c.place < deck.fields["text"].place for c in varied[:1]):
            self._take("name", varied)
        self._take("text", (column for column in self._free if column.is_prose and _role(column) != "answer"))
        self._take("kind", (column for column in words if column in self._free and column.is_grouping))
        if "name" not in deck.fields and "picture" not in deck.fields and "text" in deck.fields:
            self._take("answer", self._headed("answer"))
        self._drop("the same on every card", self._is_constant)
        self._drop("only marks", lambda c: all(re.fullmatch(r"[!-/:-@]+", value) for value in c.distinct))
        if "name" in deck.fields and len(self._free) == 1 and not self._free[0].is_numeric and not deck.entries:
            self._take("text", self._free)
        for column in list(self._free):
            is_tag = (
                column.is_grouping and column.longest <= 16 and not re.search(r"[\d{:\[]", "".join(column.distinct))
            )
            if column.is_numeric and len(column.header) <= _LONGEST_LABEL:
                self._add(deck.numbers, _MOST_NUMBERS, column)
            elif is_tag and "kind" in deck.fields and len(deck.tags) < _MOST_TAGS and not _is_yes_or_no(column):
                self._add(deck.tags, _MOST_TAGS, column)
            else:
                self._add(deck.details, _MOST_DETAILS, column)
        self._drop("there is no room for more", lambda _: True)

    def _is_constant(self, column: Column) -> bool:
        return (
            self._rows > 3 and len(column.filled) == self._rows and len(column.distinct) == 1 and not column.is_numeric
        )

    def _add(self, names: list[str], most: int, column: Column) -> None:
        if len(names) < most:
            names.append(self._take_as_itself(column))

    def _print_anything(self, columns: list[Column]) -> None:
        """A sheet of nothing but numbers or notes still makes cards."""
        deck = self._deck
        deck.fields = {name: column for name, column in deck.fields.items() if column is not columns[0]}
        deck.fields["text"] = columns[0]
        for headers in deck.left_out.values():
            headers[:] = [header for header in headers if header != columns[0].header]


def _is_yes_or_no(column: Column) -> bool:
    return {value.casefold() for value in column.distinct} <= {"true", "false", "yes", "no", "y", "n", "x"}
