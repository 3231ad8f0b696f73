"""Each request names a subject, a side and a card. One about an element adds its id, and the version that was seen."""

import math
import re
from contextlib import suppress
from typing import Any

from ...._edit.yaml_editor import bare
from ...._edit.yaml_patch import Way, node_at
from ...._layout.card.keys import CONTENT_KEYS, ELEMENT_KEYS
from ...._model.diagnostic import Report, quote
from ...._model.source import Text
from ...._project.design import NONE
from ...._project.edition import Deck, all_languages
from ...._project.theme import merge_themes
from ...refusal import Conflict, Refusal
from ...routes import Edited, Request, Routes
from . import adding, editing
from .dragging import Drag
from .editing import parent_of
from .finishing import BadValue, finished, into_game
from .opened import OpenFace, opened
from .outline import GROUPS, Part, id_of, outline_of, spelling
from .shown import CARD_KEYS, card_as_json, face_as_json, key_tables, picture_of
from .tightest import Candidate, candidates
from .wording import Wording

ROUTES = Routes()
_NAMES = {"text": "a text", "image": "a picture", "box": "a box", "row": "a row", "column": "a column"}
_NAMES |= {"qr": "a QR code", "ean": "a barcode"}
# In points: further than across any page.
_FURTHEST = 20_000


@ROUTES.reads
def keys(_: Request) -> dict[str, Any]:
    return key_tables()


@ROUTES.reads
def face(request: Request) -> dict[str, Any]:
    with opened(request) as own:
        found = face_as_json(own) | card_as_json(own, own.traced)
    return found | {"picture": picture_of(request, own.traced.frame), "pixels": request.get("pixels", int, 0)}


@ROUTES.reads
def find(request: Request) -> dict[str, str] | None:
    """The element at a position in a layout's file; of those that share it, the one in view."""
    position = request.get("file", str), request.get("line", int), request.get("column", int, 1)
    with opened(request) as own:
        for key in dict.fromkeys([own.key, *own.subjects]):
            sides = own.subjects[key].sides
            for name in sorted(sides, key=lambda name: name != own.side):
                if part := outline_of(own.game, sides[name].layout, name, sides[name].node).at(*position):
                    return {"subject": key, "side": name, "id": part.id}
    return None


@ROUTES.reads
def trial(request: Request) -> dict[str, Any]:
    """The card as it would be if the drag ended here. Nothing is written."""
    with opened(request) as own:
        part = own.part()
        own.tracer.try_out(part.trail, values := _dragged(own, part))
        traced = own.tracer.trace(own.card)
        found = card_as_json(own, traced)
    return found | {"values": values, "picture": picture_of(request, traced.frame)}


@ROUTES.reads
def tightest(request: Request) -> dict[str, Any] | None:
    """Of all cards in all languages, the one that the element's size suits worst; with `by`, after that drag."""
    with opened(request) as own:
        part = own.part()
        values = _dragged(own, part) if "by" in request.values else {}
        # In a row or column, what one element takes, its neighbours lose.
        scope = part.parent if part.parent and part.parent.kind in ("row", "column") else part
        if not any(one.kind == "text" for one in scope.walk()):
            return None
    found: list[Candidate] = []
    languages = all_languages(own.game, own.context.edition.design, Report())
    for language in languages:
        with suppress(Refusal), request.edition(with_pages=False, language=language) as edition:
            found += candidates(OpenFace(request, edition), part.trail, scope.trail, values)
    worst = min((one for one in found if one.fits), key=lambda one: one.ease, default=None)
    if worst is None:
        return None
    about = {"language": worst.language, "languages": len(languages), "card": worst.card, "fits": worst.does_fit}
    return about | worst.fits[0]._asdict() | {"picture": picture_of(request, worst.traced.frame)}


@ROUTES.writes
def drag(request: Request) -> Edited:
    with opened(request) as own:
        part = own.part()
        patch, values = own.patch(part.path), _dragged(own, part)
        editing.set_values(patch, {part.way_to(key): text for key, text in values.items()})
        verb = "turning" if "rotate" in values else "resizing" if any(_by(request)[2:]) else "moving"
        return finished(own, patch, f"{verb} {_name(part)}")


@ROUTES.writes
def set_value(request: Request) -> Edited:
    """On the element, in its `style`, or with `of_card` at the top of the front's file. A bad value is a `problem`."""
    key, text = request.get("key", str), request.get("value", str)
    with opened(request) as own:
        part, of_card = own.part(), request.get("of_card", bool, False)
        if key not in (CARD_KEYS if of_card else ELEMENT_KEYS) or key in GROUPS:
            raise Refusal(f"there is no setting {quote(key)}", "reload the page")
        patch = own.patch(_deck(own).design.front.span.source.path if of_card else part.path)
        way: Way = part.way_to(key)
        if of_card:
            way, text = (key,), re.sub(r"(?<![a-wyz\d.])([\d.]+)\Z", r"\1mm", text.strip())
        elif key != "text":
            text = editing.with_units(key, text.strip(), own.tracer.context)
        if style := request.get("style", str, ""):
            way = ("styles", style, spelling(node_at(patch.root, ("styles", style)), key))
        try:
            if key in CONTENT_KEYS and not text.strip():
                raise BadValue("this cannot be empty", "fill it in, or delete the element")
            label = f"changing {request.get('label', str, key)}"
            if key == "text" == part.kind and "{{" not in text:
                return finished(own, patch, label, also=Wording(own).reword(patch, part, text), text=text)
            editing.set_values(patch, {way: text})
            if key == "text":
                Wording(own).tidy(patch, part)
            return finished(own, patch, label, text=text)
        except BadValue as bad:
            problem = {"problem": {"message": bad.message, "hint": bad.hint}}
            return Edited("", [], lambda: problem)


@ROUTES.writes
def add(request: Request) -> Edited:
    kind, content = request.get("kind", str), request.get("content", str, "")
    if kind not in (*CONTENT_KEYS, "box"):
        raise Refusal(f"there is no kind of element {quote(kind)}", "reload the page")
    with opened(request) as own:
        part = own.part()
        patch = own.patch(part.path)
        if kind == "text" and "{{" not in content:
            content = Wording(own).add(patch, content)
        selected = adding.add(patch, own, part, kind, content)
        return finished(own, patch, f"adding {_NAMES.get(kind, 'an element')}", selected)


@ROUTES.writes
def show_field(request: Request) -> Edited:
    with opened(request) as own:
        if (name := request.get("field", str)) not in own.fields:
            raise Refusal(f"there is no field {quote(name)} any more", "add it under Cards")
        patch = own.patch(own.face.path)
        return finished(own, patch, f"placing the field {name}", adding.show_field(patch, own, name))


@ROUTES.writes
def remove(request: Request) -> Edited:
    with opened(request) as own:
        part = own.part()
        parent, patch = parent_of(part), own.patch(part.path)
        patch.remove(part.way)
        Wording(own).tidy(patch, part)
        left = len(parent.children) - 1
        selected = id_of((*parent.trail, min(part.trail[-1], left - 1))) if left else parent.id
        return finished(own, patch, f"deleting {_name(part)}", selected)


@ROUTES.writes
def duplicate(request: Request) -> Edited:
    """With `by`, the copy lies so far from the first."""
    with opened(request) as own:
        part = own.part()
        parent, patch, index = parent_of(part), own.patch(part.path), part.trail[-1] + 1
        way, (source, start, end) = (*part.way[:-1], index), part.node.span
        # A second anchor of one name would take over the aliases that follow it.
        if "&" in source.text[start:end] and any(one.uses > 1 for one in part.walk()):
            patch.insert_on_one_line(way, bare(part.node))
        else:
            patch.copy(part.home, way)
        with suppress(Refusal):
            values = _dragged(own, part)
            editing.set_values(patch, {(*way, part.way_to(key)[-1]): text for key, text in values.items()})
        return finished(own, patch, f"duplicating {_name(part)}", id_of((*parent.trail, index)))


@ROUTES.writes
def move(request: Request) -> Edited:
    with opened(request) as own:
        part = own.part()
        patch = own.patch(part.path)
        selected = editing.move(patch, part, own.part("into"), request.get("index", int))
        return finished(own, patch, f"reordering {_name(part)}", selected)


@ROUTES.writes
def set_free(request: Request) -> Edited:
    with opened(request) as own:
        part = own.part()
        if (placed := own.placed(part)) is None:
            raise _not_shown()
        patch = own.patch(part.path)
        selected = editing.set_free(patch, own, part, placed, _by(request))
        return finished(own, patch, f"placing {_name(part)} freely", selected)


@ROUTES.writes
def regroup(request: Request) -> Edited:
    with opened(request) as own:
        part = own.part()
        patch = own.patch(part.path)
        editing.regroup(patch, part, request.get("kind", str))
        return finished(own, patch, f"rearranging {_name(part)}")


@ROUTES.writes
def add_back(request: Request) -> Edited:
    with opened(request) as own:
        deck = _deck(own)
        front = deck.design.front
        patch, settings = own.patch(front.span.source.path), request.game_patch()
        if front.back is None:
            patch.put(("back",), {"background": "primary"})
        if own.game.decks[deck.name].back == NONE:
            settings.remove(("decks", deck.name, "back"))
        changes = into_game(own, patch.change()), settings.change()
        return Edited("adding a back", [change for change in changes if change.before != change.after])


@ROUTES.writes
def set_color(request: Request) -> Edited:
    """In game.yaml, whose theme wins over any layout's. `was` is its text as the page saw it; a new one has none."""
    name, text = request.get("name", str).strip(), request.get("value", str).strip()
    with opened(request) as own:
        game, themes = own.game, own.themes
    if "was" not in request.values and name in own.context.theme.colors:
        raise Refusal(f"there is already a colour {quote(name)}", "choose another name")
    patch = request.game_patch()
    if (now := patch.get(("theme", "colors", name))) is not None and now != request.get("was", str, ""):
        raise Conflict(f"the colour {quote(name)}")
    if re.fullmatch(r"[\da-f]{6}", text, re.IGNORECASE):
        text = f"#{text}"
    new = {"colors": {Text.at(name, game.span): Text.at(text or "?", game.span)}}
    merge_themes(*themes, report=(before := Report()))
    merge_themes(*themes, new, report=(after := Report()))
    if found := next((one for one in after if one not in set(before)), None):
        return Edited("", [], lambda: {"problem": {"message": found.message, "hint": found.hint}})
    patch.put(("theme", "colors", name), text)
    return Edited(f"changing the colour {name}", [patch.change()], lambda: {"text": text})


def _by(request: Request) -> list[float]:
    """What a drag adds to an element's left, top, width and height; and to its angle, if it is turned."""
    by: list[float] = request.get("by", list, [0, 0, 0, 0])
    is_sound = all(isinstance(one, int | float) and math.isfinite(one) and abs(one) < _FURTHEST for one in by)
    if len(by) not in (4, 5) or not is_sound:
        raise Refusal("that is too far", "drag it less")
    return by


def _dragged(own: OpenFace, part: Part) -> dict[str, str]:
    by = _by(own.request)
    parent_of(part)
    if (placed := own.placed(part)) is None:
        raise _not_shown()
    written = {key: given.text for key, given in part.given(placed.box).items()}
    texts = [name for name, field in own.fields.items() if field.type != "number"]
    drag = Drag(placed, own.traced.placed, written, texts)
    return drag.turned(by[4]) if by[4:] else drag.values(by)


def _deck(own: OpenFace) -> Deck:
    if own.deck is None:
        raise Refusal("only a deck has this", "reload the page")
    return own.deck


def _not_shown() -> Refusal:
    return Refusal("this card does not show that element", "go to a card that does")


def _name(part: Part) -> str:
    return _NAMES.get(part.kind, "an element")
