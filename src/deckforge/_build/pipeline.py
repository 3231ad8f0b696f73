"""The two steps of every command that makes or checks files: typeset an edition, then plan its files."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from .._layout.context import Context
from .._layout.typeset import Typeset, lay_out_cards, lay_out_edition
from .._model.artifact import HOME, Artifact
from .._model.diagnostic import Report
from .._model.document import PrintedCard
from .home import home_files
from .home_target import left_out_at_home
from .options import Options

if TYPE_CHECKING:
    from .._targets.target import Target


class Typesets(NamedTuple):
    """An edition, laid out for each way that it is to be printed."""

    # There even when home is not asked for: the manifest is made from it.
    home: Typeset
    others: Sequence[tuple["Target", Typeset]]
    # Decks that stay off the home sheets.
    left_out: Collection[str] = ()
    # A language that is in progress is a draft, whatever was asked for.
    is_draft: bool = False

    def changed(self, change: Callable[[Typeset], Typeset]) -> "Typesets":
        return self._replace(home=change(self.home), others=[(target, change(own)) for target, own in self.others])


def typeset(context: Context, options: Options, cards: Sequence[PrintedCard] | None = None) -> Typesets:
    """Faults go to the context's report. A preview gives the cards, which it has laid out and shown already."""
    edition, passed = context.edition, None
    targets: Sequence[Target] = ()
    if options.other_targets:
        # Imported late, here and below: most builds are for home alone, in full colour.
        from .targets import cards_for_all, laid_out_for, load_targets

        targets = load_targets(edition.game, options, context.report)
    if cards is None:
        count = sum(len(deck.cards) for deck in edition.decks.values())
        begin = partial(options.progress, f"{edition.name}: laying out", count)
        found = cards_for_all(targets, context, begin()) if targets else None
        cards, passed = found or (lay_out_cards(context, begin()), None)
    home = lay_out_edition(context, cards, options.version)
    left_out = [str(deck) for deck in left_out_at_home(edition.game, context.report)]
    others = [(target, laid_out_for(target, home, passed, context, options)) for target in targets]
    return Typesets(home, others, left_out, edition.game.is_in_progress(edition.language))


def artifacts(typesets: Typesets, options: Options, report: Report) -> list[Artifact]:
    """Checks each target's rules now. A file is drawn only when it is rendered."""
    options = replace(options, draft=options.draft or typesets.is_draft)
    if options.low_ink:
        from .._layout.low_ink import in_low_ink

        typesets = typesets.changed(in_low_ink)
    home = typesets.home._replace(cards=[card for card in typesets.home.cards if card.deck not in typesets.left_out])
    files = home_files(home, options, report) if HOME in options.targets else []
    for target, own in typesets.others:
        from .targets import files_for

        with report.catching(own.span):
            files += files_for(target, own, options, report)
    return files
