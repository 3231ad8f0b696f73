"""The files of each target other than home."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from .._impose.settings import OUTER_BLEED
from .._layout.carton import lay_out_carton
from .._layout.context import Context, PrintRules
from .._layout.deck import lay_out_deck
from .._layout.names import deck_names
from .._layout.typeset import Typeset, lay_out_cards, lay_out_rules
from .._model.artifact import HOME, Artifact
from .._model.diagnostic import Diagnostic, Report, quote, suggest
from .._model.document import Book, PrintedCard
from .._model.units import Size
from .._model.website import Website
from .._project.game import Game
from .._targets.choice import booklet_for, matches
from .._targets.files import target_files
from .._targets.order import Order
from .._targets.products import Match, carton_for
from .._targets.target import Target, load_target, target_names
from .manifest import as_stored, on_disk
from .options import Options
from .result import UsageError

# A size that is typed in rounded millimetres leaves less than this bare: a third of a pixel at 300 dpi.
_UNSEEN = 0.08
# Whether a target has a use for each of these settings, and one that has.
_USERS: Mapping[str, tuple[Callable[[Target], bool], str]] = {
    "dpi": (lambda target: target.kind in ("images", "tts") and not target.dpi, "png"),
    "icc_profile": (lambda target: target.kind == "pdf", "press"),
    "base_url": (lambda target: target.kind == "tts", "tts"),
}


def check_target_usage(games: Sequence[tuple[Game, Options]], given: Options) -> None:
    """An option that would change nothing is refused: whoever gave it expects something else than they would get."""
    known = list(dict.fromkeys([HOME, *(name for game, _ in games for name in target_names(game))]))
    for name in given.targets:
        if name not in known:
            raise UsageError(f"there is no target {quote(name)}; {suggest(name, known)}")
    targets = [load_target(game, name, Report()) for game, options in games for name in options.other_targets]
    for setting, (uses, example) in _USERS.items():
        # A target that cannot be read may be the one, and has an error coming.
        if setting in given.printing and not any(target is None or uses(target) for target in targets):
            option = "--" + setting.replace("_", "-")
            raise UsageError(f"{option} does nothing for the targets being built; it is for --target {example}")
    if "bleed" in given.printing and not any(HOME in options.targets for _, options in games):
        raise UsageError("--bleed is for sheets printed at home; a target's bleed is set in its file, in targets/")


def load_targets(game: Game, options: Options, report: Report) -> list[Target]:
    """Those other than home that can be read."""
    return [target for name in options.other_targets if (target := load_target(game, name, report))]


class _FaultyError(Exception):
    pass


def cards_for_all(
    targets: Sequence[Target], context: Context, on_card: Callable[[], None]
) -> tuple[list[PrintedCard], PrintRules] | None:
    """Cards that pass the strictest rules among those with home's bleed, and so need no laying out for the others.

    None at the first fault, since only a layout for each can tell whose rules it breaks.
    """
    home = context.rules
    alike = [home, *(rules for rules in map(_rules_of, targets) if rules.bleed == home.bleed)]
    strictest = PrintRules(*map(max, zip(*alike, strict=True)))
    if strictest == home or context.report.errors:
        return None
    trial = context.on_trial(strictest)

    def step() -> None:
        on_card()
        if trial.report.heard:
            raise _FaultyError

    with suppress(_FaultyError):
        cards = lay_out_cards(trial, step)
        return None if trial.report.heard else (cards, strictest)
    return None


def _rules_of(target: Target) -> PrintRules:
    return PrintRules(max(OUTER_BLEED, target.bleed), target.safe_zone, target.min_dpi)


def laid_out_for(
    target: Target, home: Typeset, passed: PrintRules | None, context: Context, options: Options
) -> Typeset:
    """What the target takes is laid out again under its rules, on pages and a carton of the sizes that it has.

    `passed` are rules under which home's cards are known to have no fault.
    """
    if target.kind == "web":
        from .._layout.web.website import lay_out_website

        website = lay_out_website(replace(context, report=(on_web := Report())), home, target.leave_out)
        # Warnings are about print, but an error leaves its part off the page.
        context.report.extend(new for new in _new_faults(on_web, context.report, target) if new.severity == "error")
        return home._replace(website=website)
    edition = context.edition
    rules = _rules_of(target)
    own = replace(context, rules=rules, report=Report())
    step = cache(lambda: options.progress(f"{edition.name}: laying out for {target.name}", len(home.cards)))
    cards: list[PrintedCard] = []
    for name, deck in edition.decks.items():
        at_home = [card for card in home.cards if card.deck == name]
        found = matches(target, at_home[0]) if at_home and name not in target.leave_out else []
        deck_rules = _rules_for(found[0], deck.design.size, rules) if found else home.rules
        is_done = deck_rules == home.rules or (passed and passed.covers(deck_rules))
        cards += at_home if is_done else lay_out_deck(deck, replace(own, rules=deck_rules), step())

    def anew(name: str, at_home: Book) -> Book | None:
        if not target.rulebook or options.reprint or name in target.leave_out:
            return None
        one = edition.with_book(name) if name else edition
        booklet = booklet_for(target, one.game.rulebook.size)
        book_rules = _rules_for(Match(booklet, False), booklet.size, rules)
        if (book_rules, booklet.size) == (home.rules, one.game.rulebook.size):
            return at_home
        resized = one._replace(game=edition.game._replace(rulebook=one.game.rulebook._replace(size=booklet.size)))
        return lay_out_rules(replace(own, edition=resized, rules=book_rules), cards, home.version)

    books = home.with_books(anew).books
    context.report.extend(_new_faults(own.report, context.report, target))
    names = deck_names(context) if target.kind == "tts" else {}
    typeset = _with_carton(target, home, context, rules)
    return typeset._replace(rules=rules, cards=cards, books=books, deck_names=names)


def _rules_for(match: Match, size: Size, rules: PrintRules) -> PrintRules:
    """Art must fill the product's pixels."""
    margin = max(match.product.margins(size.turned() if match.is_turned else size, 0))
    return rules._replace(bleed=margin) if margin > rules.bleed + _UNSEEN else rules


def _with_carton(target: Target, home: Typeset, context: Context, rules: PrintRules) -> Typeset:
    if not (home.carton and target.takes_carton):
        return home
    box = carton_for(home.carton, target.boxes)
    if target.boxes and not box:
        return home
    # A shop's safe zone is for cards, and would leave a carton's narrow panels no room.
    own = replace(context, rules=rules._replace(safe_zone=0), report=Report())
    books = [named.book for named in home.books if named.book]
    carton = lay_out_carton(own, books, home.version, box.size if box else None)
    return home._replace(carton=carton, carton_faults=_new_faults(own.report, context.report, target))


def files_for(target: Target, typeset: Typeset, options: Options, report: Report) -> list[Artifact]:
    folder = target.name + options.suffix
    order = Order(
        target=target,
        typeset=typeset,
        report=report,
        game=as_stored(typeset.game),
        folder=(options.out or Path()) / typeset.game / typeset.language / folder,
        suffix=options.suffix,
        draft=options.draft,
        is_reprint=options.reprint is not None,
        dpi=options.printing.get("dpi"),
        profile=options.printing.get("icc_profile"),
        base_url=options.printing.get("base_url"),
        progress=options.progress,
    )
    files = _web_files(order, typeset.website) if typeset.website else target_files(order)
    return [file._replace(path=on_disk(f"{folder}/{file.path}"), target=target.name) for file in files]


def _web_files(order: Order, website: Website) -> list[Artifact]:
    from .._web.site import web_files

    # A page is of the whole game, so there is none of a few cards to print again.
    return [] if order.is_reprint else web_files(website, order.typeset, order.book_credit, order.draft)


def _new_faults(found: Report, report: Report, target: Target) -> list[Diagnostic]:
    """A fault that is there for any way of printing has been reported already, if with other figures."""
    known = {(old.code, old.file, old.line, old.column) for old in report}
    return [
        replace(new, message=f"{new.message} (for {target.title})")
        for new in found
        if (new.code, new.file, new.line, new.column) not in known
    ]
