"""A game drafted from a spreadsheet and a folder of art."""

from collections.abc import Collection
from pathlib import Path

from .._model.diagnostic import Report, quote
from .._project.folders import list_folder
from .._read.bitmap import read_bitmap
from .._read.code_pages import WESTERN, code_page_of
from .._read.files import encoding_of, read_bytes
from .._read.limits import MAX_TEXT_BYTES
from .._read.table import WORKBOOK_SUFFIXES
from .art import give_icons, give_pictures
from .deck import Deck
from .game_files import CopiedArt, Draft, deck_name
from .language import guess_language
from .mending import drop_other_rows, mend
from .pictures import Gallery
from .roles import assign_roles
from .sheets import card_sheets
from .signs import find_signs
from .words import listed, unused

_ART_FOLDERS = ("art", "images", "img", "pictures", "icons")
_MOST_OVER_A_PICTURE = 180


def draft_from_sheets(
    path: Path, art: Path | None, title: str, language: str | None, refused: Collection[str], report: Report
) -> Draft:
    sheets, left_out = card_sheets(path, language or "en", report)
    draft = Draft(title, language or "en", [], path)
    draft.notes += [f"Left out the sheet {quote(name)}: {why}." for name, why in left_out.items()]
    beside = (
        folder for folder in list_folder(path.parent) if folder.name.casefold() in _ART_FOLDERS and folder.is_dir()
    )
    folder = art or next(beside, None)
    gallery = Gallery(folder, refused)
    draft.rules = next((file for file in list_folder(path.parent) if file.name.casefold() == "rules.md"), None)
    for sheet in sheets:
        deck = Deck(unused(deck_name(sheet.name or path.stem), (other.name for other in draft.decks)), sheet)
        drop_other_rows(sheet)
        assign_roles(deck, gallery, draft.decks)
        mend(deck)
        draft.assets |= {f"art/{name}": data for name, data in give_pictures(deck, gallery).items()}
        give_icons(deck, gallery)
        _choose_design(deck, gallery)
        draft.decks.append(deck)
    texts = [value for deck in draft.decks for name in deck.prose for value in deck.fields[name].distinct]
    names = [value for deck in draft.decks if "name" in deck.fields for value in deck.fields["name"].distinct]
    draft.symbols, in_text = find_signs([*texts, *names], gallery)
    for deck in draft.decks:
        deck.has_plain_icons = gallery.usual_look([*in_text, *deck.icons.values()]) == "icon"
    if draft.symbols:
        signs = listed(
            f"{sign} as {'a new line' if meaning == chr(10) else meaning}" for sign, meaning in draft.symbols.items()
        )
        draft.notes.append(f"Signs print as symbols in game.yaml says: {signs}.")
    is_used = in_text or any(deck.icons or "picture" in deck.fields for deck in draft.decks)
    if folder and (art or is_used):
        draft.assets |= {f"art/{name}": file for name, file in gallery.files.items()}
        draft.copied_art = CopiedArt(folder, len(gallery.files), bool(is_used))
    if language is None:
        headers = [
            column.header for sheet in sheets for column in sheet.columns if column.is_named and column.place >= 0
        ]
        draft.language = guess_language(headers, [*names[:300], *texts])
        if _is_misread(path, draft.language):
            draft = draft_from_sheets(path, art, title, draft.language, refused, Report())
        draft.is_language_guessed = True
    return draft


def _is_misread(path: Path, language: str) -> bool:
    """A CSV file that is not Unicode is in its language's code page, and was read before the language was known."""
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        return False
    data = read_bytes(path, MAX_TEXT_BYTES)
    return encoding_of(data, code_page_of(language, data)) != encoding_of(data, WESTERN)


def _choose_design(deck: Deck, gallery: Gallery) -> None:
    fields = deck.fields
    printed = fields.keys() - {"id", "copies", "color"}
    if "picture" in fields:
        words = sum(fields[name].longest for name in ("text", "flavor") if name in fields)
        is_sparse = words <= _MOST_OVER_A_PICTURE and not deck.entries and not deck.details and len(deck.numbers) < 7
        deck.design = "full-picture-card" if is_sparse and _has_tall_photos(deck, gallery) else "picture-card"
    elif len(main := printed - {"kind", "points", "answer", *deck.tags}) == 1 and not deck.entries:
        # One word, number or sentence is the whole card.
        name = main.pop()
        deck.fields = {"text" if other == name else other: column for other, column in fields.items()}
        deck.numbers, deck.details, deck.design = [], [], "prompt-card"
    if deck.design != "prompt-card" and "answer" in fields:
        deck.details.append("answer")


def _has_tall_photos(deck: Deck, gallery: Gallery) -> bool:
    if deck.picture_look != "photo":
        return False
    files = filter(None, map(gallery.find, deck.fields["picture"].distinct[:20]))
    bitmaps = [read_bitmap(gallery.files[file]) for file in files if gallery.look(file) == "photo"]
    return 2 * sum(bitmap.width < 0.85 * bitmap.height for bitmap in bitmaps) > len(bitmaps)
