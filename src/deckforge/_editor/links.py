"""Which schema describes which file, and the comment that tells an editor so."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from .._edit.changes import Change, content
from .._edit.text_file import Edit, TextFile
from .._model.diagnostic import Report
from .._project.deck_files import file_stem
from .._project.folders import YAML_SUFFIXES, fold_name, language_path, list_folder
from .._project.game import Game
from .._project.language_folder import find_languages
from .game_schemas import deck_schema_name

FOLDER = ".schemas"
_COMMENT = "# yaml-language-server: $schema="
_ANY_LINK = re.compile(r"^#[ \t]+(?:yaml-language-server[ \t]*:[ \t]*)?\$schema[=:][ \t]*(\S+)", re.MULTILINE)
_OUR_PLACE = re.compile(
    rf"(\.\./)*{re.escape(FOLDER)}/(game|layout|rulebook|box|print|target|strings|ranks|(decks|translated)/[^/]+)\.json"
)


def schema_path(home: Path, name: str) -> Path:
    return home / FOLDER / f"{name}.json"


def game_files(game: Game) -> dict[Path, str]:
    """Each YAML file that deckforge reads in the game's folder, with the name of its schema."""
    files = dict(_named(game.folder, {"game": "game"})) | shared_files(game.folder, [game])
    for language in find_languages(game, Report()):
        is_translation = language != game.language
        names = {"strings": "strings", "ranks": "translated/ranks" if is_translation else "ranks"}
        for deck, spec in game.decks.items():
            names[deck if is_translation else file_stem(spec)] = deck_schema_name(
                deck, is_translation and spec.translation == "translate"
            )
        files |= _named(language_path(game.folder, language), names)
    return files


def shared_files(home: Path, games: Iterable[Game]) -> dict[Path, str]:
    """The layouts, targets and print settings in a game's or a project's folder. A layout's kind is in its use."""
    kinds = {"rulebook": "rulebook", "box": "box", "strings": "strings"}
    for game in games:
        uses = {name: "layout" for deck in game.decks.values() for name in (deck.layout, deck.back) if name}
        uses |= {book.layout: "rulebook" for book in game.books.values()}
        uses |= {game.rulebook.layout: "rulebook"} | ({game.carton.layout: "box"} if game.carton else {})
        kinds |= {name.removesuffix(".yaml").removesuffix(".yml"): kind for name, kind in uses.items()}
    return {
        **dict(_named(home, {"print": "print"})),
        **dict(_named(home / "layouts", kinds, "layout")),
        **dict(_named(home / "targets", {}, "target")),
    }


def _named(folder: Path, names: Mapping[str, str], otherwise: str | None = None) -> Iterator[tuple[Path, str]]:
    folded = {fold_name(stem): name for stem, name in names.items()}
    for path in list_folder(folder):
        name = folded.get(fold_name(path.stem), otherwise)
        # A linked file has several places, and a relative path would be right in only one.
        if name and path.suffix.lower() in YAML_SUFFIXES and path.is_file() and not _is_linked(path):
            yield path, name


def _is_linked(path: Path) -> bool:
    return path.is_symlink() or path.parent.is_symlink()


def linked(path: Path, schema: Path) -> Change | None:
    """Adds the file's link, or puts it right. None when it has that link, or one to a schema of the maker's."""
    place = Path(os.path.relpath(schema, path.parent)).as_posix()
    file = TextFile(path, content(path))
    found = _ANY_LINK.search(file.source.text)
    if found is None:
        return file.edited([Edit(0, 0, f"{_COMMENT}{place}\n")])
    if found[1] != place and _OUR_PLACE.fullmatch(found[1]):
        return file.edited([Edit(*found.span(1), place)])
    return None
