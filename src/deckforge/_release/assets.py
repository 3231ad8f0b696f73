"""The files that a release has for one edition."""

from collections.abc import Sequence
from functools import cache, partial

from .._build.manifest import as_stored
from .._build.rendering import render_all
from .._impose.settings import SheetSettings
from .._layout.credits import shows_emoji
from .._layout.typeset import Typeset
from .._model.artifact import CUTS, HOME, Artifact
from .._model.diagnostic import Report
from .archive import zipped
from .instructions import instructions
from .names import asset_name
from .picture import picture


def edition_assets(
    typeset: Typeset, files: Sequence[Artifact], settings: SheetSettings, report: Report
) -> list[Artifact]:
    """Each PDF for a home printer, a zip of them all with any cut files, and a zip for each other target."""
    stem = f"{asset_name(typeset.game)}-{typeset.language}"
    pdfs = [
        file._replace(path=stem + file.path.removeprefix(typeset.name), render=cache(file.render))
        for file in files
        if file.target == HOME and file.kind != CUTS
    ]
    cuts = [
        file._replace(path="/".join(stem + part.removeprefix(typeset.name) for part in file.path.split("/")))
        for file in files
        if file.kind == CUTS
    ]
    if not pdfs:
        if not any(report):
            hint = "give a card a copy, or write rules.md"
            report.error("nothing-to-print", f"{typeset.name} has nothing to release", typeset.span, hint)
        return []
    credit = _credit(typeset, pdfs)
    bundles = {
        stem: [
            Artifact("README.txt", partial(instructions, typeset, [*pdfs, *cuts], settings, credit)),
            Artifact(f"{stem}.png", partial(picture, typeset, credit)),
            *pdfs,
            *cuts,
        ]
    }
    for file in files:
        if file.target != HOME:
            within = file._replace(path=as_stored(file.path.partition("/")[2]))
            bundles.setdefault(f"{stem}-{asset_name(file.target)}", []).append(within)
    return [*pdfs, *(_zip(name, typeset.version, parts) for name, parts in bundles.items())]


def _credit(typeset: Typeset, pdfs: Sequence[Artifact]) -> str:
    """Its faults are left out: it may be in English, and what only a release adds must not fail one."""
    printed = (sheet.frame for file in pdfs if file.document for sheet in file.document.sheets)
    return typeset.lettering.words["emoji_credit"].text if shows_emoji(printed) else ""


def _zip(stem: str, version: str, parts: Sequence[Artifact]) -> Artifact:
    """The version is in the name of the folder inside. The asset's own stays the same, and so can a link to it."""

    def render() -> bytes:
        return zipped(f"{stem}-{version}", render_all(parts, lambda part, data: (part.path, data)))

    return Artifact(f"{stem}.zip", render)
