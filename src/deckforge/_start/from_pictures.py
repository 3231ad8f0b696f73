"""A game drafted from a folder of finished cards. Each subfolder is a deck, and so is each shape within one."""

import re
from collections.abc import Collection
from pathlib import Path, PurePosixPath

from .._layout.art import Artwork
from .._layout.art.edges import place_card
from .._model.diagnostic import Fault
from .._model.frame import Frame
from .._model.geometry import Rect
from .._model.source import display_path
from .._model.units import CARD_SIZES, MM, Size
from .._read.bitmap import read_bitmap
from .._read.svg import svg_size
from .deck import Deck
from .game_files import Draft, deck_name
from .pictures import Gallery
from .sheets import Column, Sheet
from .words import bare, listed, unused, words_of

_BACK = {"back", "backs", "cardback", "backside", "reverse", "verso", "dos", "dorso", "reverso", "retro", "ruckseite"}
_FRONT = {"front", "fronts", "face", "faces", "recto", "vorderseite"}
# dragon x3, 3x dragon, or The Game Crafter's dragon[3] and dragon[face,3].
_COPIES = re.compile(r"[ _-][x×](\d{1,3})$|^(\d{1,3})[x×][ _-]|\[(?:\w+,)?(\d{1,3})\]")


def draft_from_pictures(folder: Path, title: str, language: str | None, refused: Collection[str]) -> Draft:
    gallery = Gallery(folder, refused)
    draft = Draft(title, language or "en", [])
    sizes = {}
    for name in sorted(gallery.files, key=_in_counting_order):
        try:
            sizes[name] = _card_size(gallery.files[name])
            draft.assets[f"art/{name}"] = gallery.files[name]
        except Fault as fault:
            draft.notes.append(f"Left out {name}: {fault.message}.")
    fronts, backs = _sides(list(sizes))
    cards, homes = set(map(_card_of, fronts)), set(map(_deck_of, fronts))
    own_backs = {_card_of(name): name for name in backs}
    if not fronts:
        hint = "name a folder of PNG, JPEG, SVG, WebP, GIF or TIFF files, or a spreadsheet"
        message = " ".join([f"there are no pictures of cards in {display_path(folder)}.", *draft.notes[:3]])
        raise Fault("empty-deck", message.removesuffix("."), hint)
    groups: dict[tuple[str, str], list[str]] = {}
    for name in sorted(fronts, key=_in_counting_order):
        groups.setdefault((_home(name), sizes[name]), []).append(name)
    used = set(fronts)
    for (home, size), names in groups.items():
        own = _deck_of(names[0])
        common = [
            name
            for name in backs
            if (named := _card_of(name)) not in cards
            and (named == own or (_home(name) in (home, "") and named not in homes - {()}))
        ]
        back = min(
            common, key=lambda name: (sizes[name] != size, _card_of(name) != own, _home(name) != home), default=None
        )
        paired = [own_backs.get(_card_of(name)) for name in names]
        deck = _deck(unused(deck_name(home), (other.name for other in draft.decks)), names, paired, back)
        deck.size = size
        deck.turns_back = bool(back) and _is_wide(sizes[back or ""]) != _is_wide(size) and not any(paired)
        used |= {*filter(None, paired), back or ""}
        draft.decks.append(deck)
    if spare := [name for name in backs if name not in used]:
        draft.notes.append(f"Left out {listed(spare)}: no card was found for this back.")
    return draft


def _deck(name: str, files: list[str], backs: list[str | None], common: str | None) -> Deck:
    columns = {"picture": files}
    counts = [_COPIES.search(PurePosixPath(file).stem) for file in files]
    columns["copies"] = [str(int(next(filter(None, found.groups())))) if found else "1" for found in counts]
    notes = [f"the back is {common}" if common else "there is no picture named back, so the back shows the title"]
    if any(backs):
        columns["back_picture"] = [back or common or file for back, file in zip(backs, files, strict=True)]
        notes = [
            "a card whose name is that of a back has that back" + (f", and the others have {common}" if common else "")
        ]
        if not common and not all(backs):
            lacking = listed(file for file, back in zip(files, backs, strict=True) if not back)
            notes.append(f"no back for {lacking}: the front is printed on both sides")
    fields = {header: Column(header, values) for header, values in columns.items()}
    sheet = Sheet(None, list(fields.values()), list(range(2, len(files) + 2)))
    return Deck(name, sheet, fields, notes=notes, design="finished-card", back_picture=common)


def _sides(names: list[str]) -> tuple[list[str], list[str]]:
    """The fronts and the backs. "Back Alley" is a card; so is "Fight Back", if a plainer name is the back's."""
    marked = {name for name in names if _BACK & set(_words(name))}
    known = {*(_card_of(name) for name in names if name not in marked), *map(_deck_of, names)}
    served = {_home(name) for name in marked if _card_of(name) == _deck_of(name)}

    def is_back(name: str) -> bool:
        last, folders = _words(name)[-1], set(map(bare, PurePosixPath(name).parent.parts))
        if _card_of(name) in known or last.isdigit() or folders & _BACK:
            return True
        return last in _BACK and _home(name) not in served

    backs = set(filter(is_back, marked))
    return [name for name in names if name not in backs], [name for name in names if name in backs]


def _words(name: str) -> list[str]:
    """Those of a file's folders too."""
    path = re.sub(r"\.\w+$", "", name)
    parts = (_COPIES.sub(lambda found: " back" * ("back" in found[0]), part) for part in path.split("/"))
    return [bare(word) for part in parts for word in words_of(part)]


def _card_of(name: str) -> tuple[str, ...]:
    """The same for a card's front and its back."""
    return tuple(word for word in _words(name) if word not in _BACK | _FRONT)


def _deck_of(name: str) -> tuple[str, ...]:
    """What `_card_of` gives for the back of the whole deck, be it heroes/back.png or backs/heroes.png."""
    return _card_of(f"{_home(name)}/back.png")


def _home(name: str) -> str:
    return "/".join(part for part in PurePosixPath(name).parent.parts if bare(part) not in _BACK | _FRONT)


def _in_counting_order(name: str) -> list[str]:
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name.casefold())]


def _card_size(path: Path) -> str:
    """A usual size of the picture's shape, with or without bleed; or else its own shape, as long as a poker card."""
    bitmap = None if path.suffix.lower() == ".svg" else read_bitmap(path)
    frame = Frame(bitmap.width, bitmap.height, []) if bitmap else Frame(*svg_size(path), [])
    width, height = frame.size
    ranked = []
    for name, upright in CARD_SIZES.items():
        size = upright.turned() if width > height * 1.02 else upright
        if place := place_card(Artwork(frame, bitmap), Rect(0, 0, *size)):
            bleed = (place.width - size.width) / 2
            # Several sizes have one shape. Pixels at a printer's resolution tell them apart, and so does usual bleed.
            is_exact = any(abs(width * 72 / dpi - place.width) < 0.7 * MM for dpi in ((300, 600) if bitmap else (72,)))
            is_usual = bleed < 0.1 or 2.6 * MM < bleed < 3.5 * MM
            # A mini card has nearly the shape of others, and is the least likely of them.
            is_usual &= name != "mini"
            ranked.append(((not is_exact, not is_usual), name if size == upright else _measured(size)))
    if ranked and not all((best := min(ranked, key=lambda entry: entry[0]))[0]):
        return best[1]
    scale = CARD_SIZES["poker"].height / max(width, height)
    return _measured(Size(max(width * scale, 25 * MM), max(height * scale, 25 * MM)))


def _is_wide(size: str) -> bool:
    width, _, height = size.removesuffix(" mm").partition(" x ")
    return bool(height) and float(width) > float(height)


def _measured(size: Size) -> str:
    return f"{size.width / MM:.1f} x {size.height / MM:.1f} mm"
