"""Markdown's inlines as pieces of text."""

from collections.abc import Sequence

from .._model.paint import parse_color
from .._model.source import Span
from .._read.markdown.tree import Inline
from .._text.line import ICON_HEIGHT, ICON_MARGIN
from .._text.style import CODE_FONT, OBJECT, Piece, TextStyle
from .art import Artwork
from .context import Context
from .pictures import find_picture, picture_scale
from .symbols import meanings

_CODE_SCALE = 0.9


def inline_pieces(
    inlines: Sequence[Inline],
    style: TextStyle,
    context: Context,
    room: float | None = None,
    sized_at: Span | None = None,
) -> list[Piece]:
    """One for each inline, once they are `resolved`. Links are left to the rulebook: a card has nowhere to go.

    `room` is the most width that a picture may take, and `sized_at` the place at which to warn of a coarse icon.
    """
    pieces = []
    for inline in inlines:
        piece = Piece(inline.text, inline.bold, inline.italic, inline.struck, underlined=inline.underlined)
        if inline.kind == "code":
            piece = piece._replace(font=CODE_FONT, scale=_CODE_SCALE)
        if inline.color:
            with context.report.catching(inline.color.span):
                piece = piece._replace(color=parse_color(inline.color, context.theme.colors))
        if inline.scale != 1:
            piece = piece._replace(scale=piece.scale * inline.scale)
        if inline.shift:
            piece = piece.superscript() if inline.shift == "super" else piece.subscript()
        if inline.kind in ("icon", "picture"):
            # In place of one that cannot be read, its name might not fit, and that would be a second fault.
            whole, piece = piece, piece._replace(text="?")
            with context.report.catching(inline.span):
                piece = _picture(inline, whole, style, context, room, sized_at)
        pieces.append(piece)
    return pieces


def _picture(
    inline: Inline, piece: Piece, style: TextStyle, context: Context, room: float | None, sized_at: Span | None
) -> Piece:
    def load(name: str) -> Artwork:
        beside = inline.span.source.path.parent if inline.kind == "picture" else None
        return context.art.load(name, context.theme, piece.color or style.color, beside, inline.kind, style.recolor)

    artwork = find_picture(inline.text, load, context) if inline.kind == "picture" else load(inline.text)
    height, scale = artwork.frame.height, piece.scale
    if inline.size is not None:
        room = room and max(room - 2 * ICON_MARGIN * style.size, 1)
        factor = picture_scale(artwork, inline.size, room, style.size)
        scale = factor * height / (ICON_HEIGHT * style.size)
        context.check_resolution(artwork, factor, inline.span)
    elif sized_at:
        context.check_resolution(artwork, scale * style.size / height, sized_at)
    frame = artwork.at(scale * ICON_HEIGHT * style.size / height)
    alt = inline.alt or (_spoken_name(inline.text) if inline.kind == "icon" else "")
    return Piece(OBJECT, icon=frame, scale=scale, rise=piece.rise, underlined=piece.underlined, alt=alt)


def _spoken_name(icon: str) -> str:
    return icon.rpartition("/")[2].partition(".")[0].replace("-", " ").replace("_", " ")


def check_symbols(context: Context) -> None:
    """A fault in what a sign stands for is reported in game.yaml, whether or not the sign is used."""
    inline_pieces(meanings(context), context.base_style(), context)
