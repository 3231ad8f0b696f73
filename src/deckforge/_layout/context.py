"""What laying out needs besides the layout and the card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from .._model.diagnostic import Report
from .._model.frame import Group, Role, Shape, Tag, tagged
from .._model.geometry import Rect, rectangle
from .._model.paint import Color, Stroke
from .._model.source import Span, Text
from .._model.units import INCH
from .._project.edition import Deck, Edition
from .._project.number_style import NumberFormat
from .._project.theme import Theme, merge_themes
from .._text.font_warnings import font_warnings
from .._text.library import FontLibrary
from .._text.style import DEFAULT_FONT, Piece, TextStyle, primary_language
from .art import Art, Artwork, EditionArt
from .expression.filters import plural
from .expression.names import edition_names
from .game_fonts import GameFonts

FAULT_COLOR = Color(0.9, 0, 0.25)
# Lines of these scripts stack marks above and below, and would touch at the spacing that suits Latin.
_TALL_LANGUAGES = {"ar", "fa", "ur", "ps", "ckb", "hi", "mr", "ne", "sa", "th", "lo", "km", "my", "bn"}


class PrintRules(NamedTuple):
    """What the way of printing asks of every face."""

    bleed: float = INCH / 8
    # Raises a layout's own safe zone.
    safe_zone: float = 0
    min_dpi: float = 150

    def covers(self, other: "PrintRules") -> bool:
        """Whether a face with no fault under these has none under the other, and is the same. Only bleed is drawn."""
        return self.bleed == other.bleed and self.safe_zone >= other.safe_zone and self.min_dpi >= other.min_dpi


class DeckName(NamedTuple):
    text: str
    # A form with # in it places the number itself.
    has_count: bool


@dataclass(frozen=True)
class Context:
    edition: Edition
    fonts: FontLibrary
    art: EditionArt
    # The built-in names of expressions.
    names: Mapping[str, Any]
    theme: Theme
    rules: PrintRules
    report: Report
    # How much the face is enlarged once it is laid out, as a cover is to fit its page.
    zoom: float = 1

    @property
    def language(self) -> str:
        return self.edition.language

    @property
    def is_in_another_language(self) -> bool:
        """Than the source's. British and American English are one language here."""
        return primary_language(self.language) != primary_language(self.edition.game.language)

    @property
    def numbers(self) -> NumberFormat | None:
        return self.edition.game.spec_of(self.language).numbers

    def with_theme(self, theme: Theme) -> "Context":
        """An unknown font is reported here, once, and replaced, so that each use of it is not another error."""
        families = {**theme.fonts, **self.edition.game.spec_of(self.language).fonts}
        fonts = dict.fromkeys(families, DEFAULT_FONT)
        for name, family in families.items():
            with self.report.catching(family.span if isinstance(family, Text) else self.edition.game.span):
                self.fonts.check_family(family)
                fonts[name] = family
        return replace(self, theme=theme._replace(fonts=fonts))

    def with_layout_theme(self, defaults: Mapping[str, Any]) -> "Context":
        return self.with_theme(merge_themes(defaults, self.edition.game.theme, report=self.report))

    def on_trial(self, rules: PrintRules) -> "Context":
        """With a report of its own. Whatever it meets, this one will still meet as if for the first time."""
        fonts, report = self.fonts.spec.open(), Report()
        return replace(self, fonts=fonts, art=self.art.anew(fonts, report), rules=rules, report=report)

    def base_style(self) -> TextStyle:
        return TextStyle(
            font=self.theme.fonts["body"],
            color=self.theme.colors["ink"],
            line_height=1.45 if primary_language(self.language) in _TALL_LANGUAGES else 1.2,
            language=self.language,
            rtl=self.edition.rtl,
            digits=self.edition.game.spec_of(self.language).digits,
        )

    def string(self, *path: str) -> str:
        """One of the words in layouts/strings.yaml, or the game's own for it."""
        value = self.names["strings"]
        for key in path:
            value = value.get(key, "") if isinstance(value, Mapping) else ""
        return value if isinstance(value, str) else ""

    def deck_name(self, deck: Deck) -> DeckName | None:
        """What strings.decks calls this many of its cards."""
        names = self.names["strings"].get("decks")
        forms = names.get(deck.name) if isinstance(names, Mapping) else None
        return DeckName(plural(forms, deck.count, self.language), "#" in str(forms)) if forms else None

    def check_resolution(self, artwork: Artwork, scale: float, span: Span) -> None:
        bitmap, pixel = artwork.embedded or (artwork.bitmap, 1)
        if bitmap and (dpi := INCH / scale / pixel) < self.rules.min_dpi - 0.5:
            name = f"a picture in {bitmap.path.name}" if bitmap.path.suffix.lower() == ".svg" else bitmap.path.name
            message = f"{name} is {dpi:.0f} dpi at this size, and will print blurred"
            hint = f"use a picture at least {bitmap.width * 300 / dpi:.0f} pixels wide for 300 dpi, or an SVG"
            self.report.warning("low-resolution", message, span, hint)

    def check_font_styles(self, pieces: Sequence[Piece], style: TextStyle, span: Span) -> None:
        for fault in font_warnings(pieces, style, self.fonts):
            self.report.warning(fault.code, fault.message, fault.span or span, fault.hint)


def make_context(edition: Edition, art: Art, own_fonts: GameFonts, rules: PrintRules, report: Report) -> Context:
    empty = Theme({}, {})
    fonts = own_fonts.library(edition, report)
    pictures = EditionArt(art, edition.language, fonts, report)
    context = Context(edition, fonts, pictures, edition_names(edition, report), empty, rules, report)
    if context.is_in_another_language:
        from .source_words import warn_of_facts

        warn_of_facts(edition, report)
    return context.with_layout_theme({})


def fault_outline(rect: Rect, role: Role = "fault") -> Group:
    """Marks a fault for a draft. A final build never gets as far as drawing it."""
    return tagged(Tag(role), [Shape(rectangle(rect), None, Stroke(FAULT_COLOR, 1.2))])
