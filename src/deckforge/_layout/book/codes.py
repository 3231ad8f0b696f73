"""A QR code or a barcode as a figure."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..._model.diagnostic import Fault, faults_at
from ..._model.frame import Frame, Group, Item, Link, Tag, tagged
from ..._model.geometry import scale
from ..._model.source import Span
from ..._read.markdown.tree import Figure, Inline
from ..art import Artwork
from ..barcodes import Barcode, encode
from ..context import Context
from ..expression.template import NO_CARD, Scope, Template
from .figures import drawing_scale, drawing_strips
from .prose import WEB_ADDRESS, ProseSetter
from .strips import Column, Strip


def shown_code(options: Mapping[str, Any], context: Context) -> Barcode:
    with faults_at(options["text"].span):
        template = Template(options["text"], context.names, context.language)
        if not (text := template.bind(Scope(context.names, {}))(NO_CARD).strip()):
            raise Fault("missing-value", "this code would hold nothing", "fill in what its text names")
        return encode(options["show"], text)


def code_strips(
    options: Mapping[str, Any],
    caption: Sequence[Inline],
    span: Span,
    column: Column,
    prose: ProseSetter,
    page_height: float,
) -> list[Strip]:
    context, written, width = prose.context, options["text"], options.get("width")
    code = shown_code(options, context)
    frame, module = code.frame(context.fonts), code.usual_width / code.size.width
    items: list[Item] = [tagged(Tag("barcode", written.span, alt=code.text), frame.items)]
    items += [Link(frame.rect, code.text)] if WEB_ADDRESS.match(code.text) else []
    drawing = Frame(frame.width * module, frame.height * module, [Group(Frame(*frame.size, items), scale(module))])
    artwork, figure = Artwork(drawing, None), Figure("", caption, width, span, alt=code.text)
    with faults_at(width.span if width else span):
        code.check_size(module * drawing_scale(artwork, figure, column, page_height))
    return drawing_strips(artwork, figure, column, prose, page_height)
