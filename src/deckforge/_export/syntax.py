"""Numbers, paths and text as a PDF spells them."""

from .._model.geometry import Path

_SEGMENTS = {"m": "%.3f %.3f m", "l": "%.3f %.3f l", "c": "%.3f " * 6 + "c", "h": "h"}


def number(value: float) -> str:
    """To a thousandth, which in points is far below what a printer can show."""
    return f"{value:z.3f}".rstrip("0").rstrip(".")


def precise(value: float) -> str:
    """For scale factors, whose error grows with the distance."""
    return f"{value:z.7f}".rstrip("0").rstrip(".")


def path_operators(path: Path) -> str:
    """Its coordinates are as number() gives them. Done all at once, they take a third of the time."""
    text = " ".join([_SEGMENTS[operator] % at for operator, at in path]).replace("-0.000", "0.000")
    # Each of the first three takes one zero from the end of every number.
    return text.replace("0 ", " ").replace("0 ", " ").replace("0 ", " ").replace(". ", " ")


def text_string(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "(" + text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)") + ")"
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"


def encodable(text: str) -> str:
    """Without half a surrogate pair, as a file's name may hold, on which ReportLab fails."""
    return text.encode(errors="replace").decode()
