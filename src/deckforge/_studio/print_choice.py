"""How the page wants a game printed: print.yaml's settings, with those that the maker has changed since."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any

from .._build.home_target import left_out_at_home
from .._build.options import Options
from .._build.print_settings import PRINT_KEYS, given_settings, saved_settings
from .._build.result import UsageError
from .._build.targets import check_target_usage
from .._edit.changes import Change, content
from .._edit.text_file import TextFile
from .._edit.yaml_editor import bare
from .._edit.yaml_patch import YamlPatch
from .._edit.yaml_writer import Unquoted
from .._impose.settings import SheetSettings
from .._model.artifact import HOME
from .._model.diagnostic import Report, quote
from .._project.carton_spec import CartonSpec
from .._project.design import load_design
from .._project.folders import YAML_SUFFIXES, find_file, list_inside
from .._project.game import Game
from .._read.files import inside
from .._read.schema import FORMAT
from .._targets.products import of_size
from .._targets.target import TABLE_ROLES, Target, load_target
from .refusal import Refusal, as_refusal
from .settings import LINE, Group, Setting, choice

SETTINGS = [name for name in PRINT_KEYS if name not in ("format", "target")]
_AT_HOME = {"paper", *(key.name for key in fields(SheetSettings))}
_PROFILE = "icc_profile"


def settings_for(game: Game, target: str) -> list[str]:
    """Those that change something for it."""

    def is_used(name: str) -> bool:
        options = Options(printing={"target": [target], name: None})
        try:
            check_target_usage([(game, options)], options)
        except UsageError:
            return False
        return target == HOME or name not in _AT_HOME

    return list(filter(is_used, SETTINGS))


def profiles_of(game: Game) -> list[str]:
    return [path.name for path in list_inside(game.folder, game.project) if path.suffix.lower() in (".icc", ".icm")]


def written_settings(game: Game) -> dict[str, Any]:
    """As they are typed in the project's file, and then the game's."""
    return {**_written(game.project, game), **_written(game.folder, game)}


def options_of(game: Game, changed: Mapping[str, Any], is_low_ink: bool) -> Options:
    """`changed` has texts by their keys. An empty one takes back what is saved."""
    for name, text in changed.items():
        if name not in (*SETTINGS, "target") or not isinstance(text, str):
            raise Refusal(f"there is no setting {quote(name)}", "reload the page")
    given = {name: text for name, text in changed.items() if text}
    if profile := given.get(_PROFILE):
        if profile not in profiles_of(game):
            raise Refusal(f"there is no profile {quote(profile)} in the game's folder", "choose another")
        given[_PROFILE] = game.folder / profile
    saved = {name: value for name, value in saved_settings(game.folder, Report()).items() if name not in changed}
    with as_refusal():
        return Options(printing=given_settings(**given), low_ink=is_low_ink).over(saved)


def saving(game: Game, changed: Mapping[str, str]) -> Change:
    """Into the game's own file. A list of papers or targets is added to, since somebody wants them all."""
    patch, written = _opened(game.folder, "print", game), written_settings(game)
    for name, text in changed.items():
        old = written.get(name)
        if not text:
            patch.remove((name,))
        elif name in ("paper", "target") and isinstance(old, list) and len(old) > 1:
            if text not in map(str.casefold, map(str, old)):
                patch.put((name,), [*old, text])
        elif text != old and (name, text, old) != ("target", HOME, None):
            patch.put((name,), Unquoted(text))
    return patch.change()


def left_out_of(game: Game, name: str) -> list[str]:
    """Without the decks of other games, which a project's file may name."""
    target = None if name == HOME else load_target(game, name, Report())
    names = target.leave_out if target else left_out_at_home(game, Report()) if name == HOME else ()
    return [str(one) for one in names if one in game.decks or one in game.books]


def leaving_out(game: Game, target: str, decks: list[str]) -> Change:
    patch = _opened(game.folder / "targets", target, game)
    patch.put(("leave_out",), decks)
    return patch.change()


def groups_for(game: Game, name: str) -> Iterator[Group]:
    """What the game itself says of this way of printing."""
    target = None if name == HOME else load_target(game, name, Report())
    if target:
        in_target = partial(Setting, _path(game.folder / "targets", name, game))
        own = [
            in_target(("use", deck), deck, **choice({"": "Whichever suits it", **{one: one for one in products}}))
            for deck, products in _products(game, target)
        ]
        if target.rulebook or _written(game.folder / "targets", game, name).get("rulebook") == "none":
            own.append(in_target(("rulebook",), "Rulebook", **choice({"": "As a booklet", "none": "Left out"})))
        yield Group("Made as", own)
    if game.carton and (name == HOME or (target and target.takes_carton)):
        box = game.carton.span
        yield Group("The box", carton_settings(game, game.carton), spans=[box._replace(end=box.start)])


def _products(game: Game, target: Target) -> Iterator[tuple[str, list[str]]]:
    """For each deck that has a choice."""
    for name, deck in load_design(game, Report()).decks.items():
        fitting = [match.product for match in of_size(deck.size, target.products) if match.product.name]
        names = TABLE_ROLES if target.kind == "tts" else dict.fromkeys(product.name for product in fitting)
        is_choice = len(names) > 1 or name in target.use or any(product.on_request for product in fitting)
        if (is_choice or (names and deck.front.cut)) and name not in target.leave_out:
            yield name, [*names]


def carton_settings(game: Game, carton: CartonSpec) -> list[Setting]:
    def in_box(key: str, label: str, **rest: Any) -> Setting:
        return Setting(game.span.source.path, ("box", key), label, **rest, bare_parent=Unquoted("true"))

    styles = {"": "A tuck box, for one pile of cards", "lid-and-base": "A lid and a base, for a whole game"}
    decks = LINE._replace(length=(0, len(game.decks)), one_of=[spec.name for spec in game.decks.values()])
    own = [
        in_box("style", "Style", **choice(styles)),
        in_box("card_thickness", "Thickness of a card", usual="0.35mm", about="With its sleeve, if it has one."),
        in_box("clearance", "Room around the cards", usual="2mm", about="5mm suits cards in sleeves."),
        *[in_box("decks", "Decks in it", field=decks, about="With none, all that fit.")] * (len(game.decks) > 1),
    ]
    under_a_lid = [
        in_box("piece_thickness", "Thickness of a token or board", usual="1.5mm"),
        in_box("rulebook", "The rulebook", **choice({"": "Goes in too", "false": "Stays out"})),
    ]
    # They are an error in a tuck box, which has to be mendable.
    written = YamlPatch(TextFile(game.span.source.path, content(game.span.source.path)))
    return own + [one for one in under_a_lid if carton.has_lid or written.get(one.way) is not None]


def _path(folder: Path, stem: str, game: Game) -> Path:
    return find_file(folder, stem, YAML_SUFFIXES, game.project) or folder / f"{stem}.yaml"


def _opened(folder: Path, stem: str, game: Game) -> YamlPatch:
    """One that does not exist yet starts with its format."""
    path = _path(folder, stem, game)
    patch = YamlPatch(TextFile(path, content(inside(path, game.project))))
    if not patch.root:
        patch.put(("format",), Unquoted(FORMAT))
    return patch


def _written(folder: Path, game: Game, stem: str = "print") -> dict[str, Any]:
    found = bare(_opened(folder, stem, game).root)
    return {key.casefold(): value for key, value in found.items()} if isinstance(found, dict) else {}
