"""A stand-in for the Design page, which speaks to its routes."""

from contextlib import suppress

from studio.maker import Refused
from support.games import GAME

MM = 72 / 25.4
# Its translations need no ids.
REWRITTEN = {"game.yaml": GAME + "decks:\n  deck: {layout: card, translation: rewrite}\n"}


class Designer:
    def __init__(self, maker, **view):
        self.maker = maker
        self.view = {"pixels": 16, **view}

    def face(self):
        return self.maker.ask("design/face", **self.view)

    def do(self, route, id, **values):
        return self.maker.ask(f"design/{route}", **{**self.view, "id": id, "version": self.face()["version"], **values})

    def drag(self, id, *millimetres, route="drag", **values):
        return self.do(route, id, by=[length * MM for length in millimetres], **values)

    def rect(self, id):
        """In millimetres, within its parent's frame."""
        return [length / MM for length in next(box for box in self.face()["boxes"] if box["id"] == id)["rect"]]


def random_layout_edit(chance, maker):
    """Any edit leaves a layout that can be read, or is refused with a reason."""
    subject = chance.choice([key for key, is_sound in Designer(maker).face()["subjects"].items() if is_sound])
    designer = Designer(maker, subject=subject, side=chance.choice(["front", "back", "top"]))
    face = designer.face()
    one = chance.choice(face["elements"])
    groups = [other["id"] for other in face["elements"] if other["kind"] in ("row", "column", "stack")]
    key, value = chance.choice([("opacity", "80"), ("padding", ""), ("color", "#123456"), ("border", "1 ink")])
    route, values = chance.choice(
        [
            ("drag", {"by": [chance.uniform(-6, 6) for _ in range(4)]}),
            ("drag", {"by": [0, 0, 0, 0, chance.uniform(-90, 90)]}),
            (
                "set_value",
                {"key": "text", "value": "No: #1"} if one["kind"] == "text" else {"key": key, "value": value},
            ),
            (
                "show_field",
                {"field": chance.choice([field["name"] for field in face["elements"][0]["fields"]] or [""])},
            ),
            ("set_value", {"key": key, "value": value}),
            ("add", {"kind": chance.choice(["text", "box", "row", "qr"]), "content": "a: #b, [c]"}),
            ("remove", {}),
            ("duplicate", {"by": [3, 3, 0, 0]}),
            ("move", {"into": chance.choice(groups or ["face"]), "index": chance.randrange(3)}),
            ("set_free", {"by": [4, -4, 0, 0]}),
            ("regroup", {"kind": chance.choice(["row", "column", "stack"])}),
        ]
    )
    with suppress(Declined):
        answer = _attempt(maker, route, {**designer.view, "id": one["id"], "version": face["version"], **values})
        after = designer.face()
        assert "problem" not in answer, answer
        assert answer["selected"] in (None, *(other["id"] for other in after["elements"]))
        assert after["boxes"] or not face["boxes"], after["faults"]


class Declined(Exception):
    pass


def _attempt(maker, route, values):
    try:
        return maker.ask(f"design/{route}", **values)
    except Refused as refused:
        if refused.status != 409 or refused.is_conflict or "more than is meant" in str(refused):
            raise
        raise Declined from refused
