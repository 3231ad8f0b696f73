"""How a game is printed. One table reads the settings, whether they come as arguments or from print.yaml."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias, get_args

from .._impose.settings import MOST_OFFSET_MM, Cutter, Duplex, Marks
from .._model.diagnostic import Fault, Report, quote
from .._model.paper import NAMED_PAPERS, paper_name
from .._model.source import NOWHERE, Items, Node, Source, Text
from .._model.units import INCH, MM, parse_length
from .._read.schema import BOOLEAN, FORMAT_KEY, TEXT, Key, Kind, as_text, choice, list_of, read_versioned, scalar
from .._targets.values import parse_base_url, parse_dpi, profile_at
from .result import UsageError

# Values under the names in PRINT_KEYS, and only those that somebody chose.
PrintSettings: TypeAlias = Mapping[str, Any]

DUPLEX_MODES: tuple[str, ...] = get_args(Duplex)
MARK_STYLES: tuple[str, ...] = get_args(Marks)
CUTTERS: tuple[str, ...] = get_args(Cutter)
_LEAST_BLEED, _MOST_BLEED = 0.5 * MM, INCH / 2
_MILLIMETRES = r"\s*([-+]?(?:\d{1,6}(?:\.\d*)?|\.\d+))\s*(?:mm)?\s*"


def _one_or_more(kind: Kind) -> Kind:
    def read(node: Node, report: Report) -> list[str]:
        names = list_of(kind).read(node, report) if isinstance(node, Items) and node else [kind.read(node, report)]
        return list(dict.fromkeys(names))

    return Kind(read, {"anyOf": [kind.json_schema, list_of(kind).json_schema]})


def _parse_bleed(text: str) -> float:
    bleed = parse_length(text)
    if bleed and not _LEAST_BLEED <= bleed <= _MOST_BLEED + 0.01:
        message = f"{quote(text)} is not between 0.5mm and 12.7mm"
        raise Fault("bad-value", message, "3mm is usual, and 0 lets neighbouring cards share a cut")
    return abs(bleed)


def _read_offset(node: Node, _: Report) -> tuple[float, float]:
    text = ",".join(map(as_text, node)) if isinstance(node, Items) else as_text(node)
    hint = "write millimetres right and down, such as 1.5,-2; 'deckforge calibrate' finds them"
    if not (match := re.fullmatch(f"{_MILLIMETRES},{_MILLIMETRES}", text.replace("−", "-"), re.ASCII)):
        raise Fault("bad-value", f"{quote(text)} is not two numbers with a comma between them", hint)
    x, y = map(float, match.groups())
    if max(abs(x), abs(y)) > MOST_OFFSET_MM:
        raise Fault("bad-value", f"{quote(text)} moves the backs by more than {MOST_OFFSET_MM} mm", hint)
    return x * MM, y * MM


PRINT_KEYS = {
    "format": FORMAT_KEY,
    "paper": Key(
        _one_or_more(
            scalar(paper_name, anyOf=[{"enum": list(NAMED_PAPERS)}, {"type": "string", "pattern": "[xX×] *[0-9]"}])
        ),
        "the paper in your printer, by name or as a size such as 12x18in, or a list of papers;"
        " a4 and letter by default",
    ),
    "duplex": Key(choice(DUPLEX_MODES), "how the backs get behind the fronts; long-edge by default"),
    "reverse_backs": Key(BOOLEAN, "with manual duplex, true puts the backs last to first"),
    "bleed": Key(scalar(_parse_bleed), "spaces the cards, each with this much bleed; 0 by default"),
    "marks": Key(choice(MARK_STYLES), "how cuts are marked; corners by default"),
    "back_offset": Key(Kind(_read_offset, {"type": ["string", "array"]}), "moves the backs: mm right, then mm down"),
    "cutter": Key(choice(CUTTERS), "the cutting machine to write cut files for; none by default"),
    "target": Key(
        _one_or_more(scalar(lambda name: Text.at(name.strip().lower(), name.span), type="string")),
        "what the files are for, or a list of targets; home by default",
    ),
    "dpi": Key(scalar(parse_dpi, type="integer"), "the resolution of pictures that no shop fixes; 300 by default"),
    "icc_profile": Key(TEXT, "the CMYK profile of the press, as a path from this file's folder"),
    "base_url": Key(scalar(parse_base_url, type="string"), "the web folder that a virtual table loads pictures from"),
}


def given_settings(**arguments: object) -> PrintSettings:
    """None means that an argument was not given."""
    settings, report = {}, Report()
    for name, value in arguments.items():
        try:
            if value is not None:
                settings[name] = PRINT_KEYS[name].kind.read(_as_node(value), report)
            if value is not None and name == "icc_profile":
                settings[name] = profile_at(settings[name], None)
        except Fault as fault:
            report.fault(fault, NOWHERE)
        for found in report:
            raise UsageError(f"{name.replace('_', ' ')}: {found.message}; {found.hint}")
    return settings


def _as_node(value: object) -> Node:
    if isinstance(value, list | tuple):
        return Items.at([_as_node(entry) for entry in value], NOWHERE)
    value = os.fspath(value) if isinstance(value, os.PathLike) else value
    return Text.at(f"{round(value, 4):g}" if isinstance(value, float) else str(value), NOWHERE)


def saved_settings(folder: Path, report: Report) -> PrintSettings:
    """From the project's print.yaml, and then from the one in a game's own folder."""
    from .._project.folders import YAML_SUFFIXES, find_file, project_of
    from .._read.yaml_file import read_yaml

    project = project_of(folder)
    settings: dict[str, Any] = {}
    for place in dict.fromkeys([project, folder.resolve()]):
        with report.catching(Source(place / "print.yaml").start):
            path = find_file(place, "print", YAML_SUFFIXES, project)
            if path and (node := read_yaml(path, report)) is not None:
                settings |= read_versioned(node, PRINT_KEYS, report, "print.yaml")
    if file := settings.pop("icc_profile", None):
        with report.catching(file.span):
            settings["icc_profile"] = profile_at(file, project)
    return {name: value for name, value in settings.items() if name != "format"}
