"""Signs that a table which is not Unicode is in another code page than it was read in."""

import re

from .._model.diagnostic import Fault, Report, quote
from .._model.source import Source, Span
from .code_pages import EAST_ASIAN, OTHER_ALPHABETS, WESTERN, letters_of
from .damage import word_at
from .files import SAVE_AS_UTF_8, is_unicode

_UPPER, _LOWER = "A-ZÀ-ÖØ-ÞŠŽŒŸ", "a-zß-öø-ÿšžœ"
_LETTER = f"[{_UPPER}{_LOWER}]"
# What one code page's letters turn into in another, and sound text does not hold.
_IMPLAUSIBLE = "|".join(
    [
        "[ƒˆ˜¤¦¨¯¸]|‚[^\x00-\x7f]",
        "(?![ßÿ])[À-ÖØ-ÞŠŽŒŸ](?<=[a-zà-ÿ].)",
        "[À-ÖØ-öø-ÿŠŽŒŸšžœ]{4}",
        f"[€£¥¢§¶©®™±÷¬¼½¾¹²³•†‡‰‚„¡¿°](?<={_LETTER}.){_LETTER}",
        f"[£¥¢¬¼¾¹³]{_LETTER}{{2}}|[¹³¾¿¡£¥‡](?<={_LETTER}{{3}}.)",
        f"[”“](?<={_LETTER}.){_LETTER}",
        "[€£¥¢§¶©®™±×÷¬¼½¾¹²³•†‡‰](?<=[À-ÖØ-ÞŠŽŒŸ].)|[ÂÃ][\xa0-\xbf]|â€",
    ]
)
# Greek, Cyrillic, Hebrew, Arabic and Thai.
_OTHER_LETTER = "[\u0386-\u04ff\u05d0-\u05ea\u0621-\u064a\u0e01-\u0e4e]"
# With their marks and signs.
_OTHER_SCRIPT = "[\\u0370-\\u0e7f]"
_DOUBTFUL = "|".join(
    [
        # A Western word with an accent, in a code page that has another alphabet's letter there.
        f"[A-Za-z]{_OTHER_LETTER}{{1,2}}(?!{_OTHER_LETTER})|(?<!{_OTHER_LETTER})[\u0386-\u04ff][a-z]{{2}}",
        # KOI8 has its capitals where Windows has its small letters.
        r"\b[а-я][А-Я]{3}|[а-я][Ђ-Џ‚„†‡‰‹][а-я]",
        # Signs that Windows-1250 has for the letters of ISO 8859-2, and the lead bytes of EUC-JP's kana.
        r"[ˇ˘˛˝˙]|[±¶](?<=[^\W\d].)|¶[^\W\d]|(?:[､･].){2}",
    ]
)
# Excel writes ? for a letter that the code page lacks.
_LOST = rf"\?(?:(?<=[{_UPPER}{_LOWER}\u0100-\u04ff]\?)|(?<![^\s,;\"]\?))[{_LOWER}\u0100-\u04ff]"
# Foreign letters as loan words have them: crème, piñata, naïve, à la, voilà, fête, São.
_LOAN = r"(?i)(?<=[a-z])è(?=[a-z]{1,2}e|s\b)|ñ(?=[aeo])|(?<=[aeo])ï|à\b|ê(?=[mpt]e)|ão"
# Western letters where their own languages have them, and those of Central Europe seldom have their namesakes in
# Windows-1250 and 1257: œuf and śuf, año and ańo, brød and brřd.
_CONSONANT = "[b-df-hj-np-tv-xz]"
_WESTERN_SPELLING = "|".join(
    [
        "œ[ui]|ñ[aeiou]|ã[oe]|õe[s\\W]|(?<=o)[ùû]|(?<=a)ï[fv]|(?<=ou)ï|(?<=[csl])ì|(?<!\\w)[àè](?![\\w.])",
        f"(?<={_CONSONANT})(?:[æø]{_CONSONANT}|ò\\b|è(?:(?:{_CONSONANT}{{1,2}}|[gq]u)e|s\\b))",
        "(?<![ij])ê(?:[mnpvl]e|ch|t(?:r?e|s?\\b)|s\\b|nc?i)",
        "[£¥]\\d|¿(?=\\w)(?<!\\w.)(?-i:[A-Z])|(?<=\\bm)³\\b|(?<!\\w)[¼¾](?!\\w)",
    ]
)


def report_misreading(source: Source, encoding: str, language: str, usual_text: str | None, report: Report) -> None:
    """Nearly any bytes can be read in a code page, so the result must look like text of the language.

    `usual_text` is given if the deck names its encoding, and is the file read in its language's code page instead.
    Such a deck may mix languages, and is never refused; but its key may have been meant for another language's file.
    """
    _refuse_stray_bytes(source, encoding)
    text = source.text
    hint = f"{SAVE_AS_UTF_8}; or name its encoding, with encoding under its deck in game.yaml"
    implausible = find_garble(text, encoding)
    if implausible and usual_text is None:
        span = word_at(source, implausible.start())
        message = f"this file is not UTF-8, and as {encoding} it would say {quote(text[span.start : span.end])}"
        raise Fault("bad-encoding", message, hint, span)
    may_mix = usual_text is not None and (
        re.search(f"\ufffd|{_IMPLAUSIBLE}", usual_text)
        or _foreign(usual_text, WESTERN, language)
        or _is_spelt_as_western(text, usual_text)
    )
    if found := implausible or re.search(_DOUBTFUL, text) or (not may_mix and _foreign(text, encoding, language)):
        span = word_at(source, found.start())
        message = (
            f"this file is not UTF-8, so it was read as {encoding}: is {quote(text[span.start : span.end])} right?"
        )
        report.warning("bad-encoding", message, span, hint)
    elif usual_text is None and _is_spelt_as_western(western := _as_western(text, encoding), text):
        span = word_at(source, next(at for at, letter in enumerate(text) if letter != western[at]))
        ours, other = (quote(reading[span.start : span.end]) for reading in (text, western))
        message = f"this file is not UTF-8: it was read as {encoding}, with {ours}, but as {WESTERN} it says {other}"
        report.warning("bad-encoding", message, span, hint)
    elif found := re.search(_LOST, text):
        span = word_at(source, found.start())
        message = f"{quote(text[span.start : span.end])} seems to have lost a letter when it was saved as {encoding}"
        report.warning("bad-encoding", message, span, f"type it again, and {SAVE_AS_UTF_8}")


def _refuse_stray_bytes(source: Source, encoding: str) -> None:
    """One line pasted into a UTF-8 file from elsewhere must not turn all the others into a code page's letters."""
    text = source.text.encode(encoding, "ignore").decode("utf-8", "replace")
    strays = text.count("\ufffd")
    if strays and len(text) - len(text.encode("ascii", "ignore")) > 5 * strays:
        span = Span(Source(source.path, text), at := text.index("\ufffd"), at + 1)
        raise Fault("bad-encoding", "this file is UTF-8, but this letter is not", "type it again", span)


def find_garble(text: str, encoding: str) -> re.Match[str] | None:
    """What a file in this encoding is refused for, whatever its language."""
    return None if is_unicode(encoding) or encoding in EAST_ASIAN else re.search(_IMPLAUSIBLE, text)


def _foreign(text: str, encoding: str, language: str) -> re.Match[str] | None:
    """The first sign that the text is not of this language."""
    base = language.lower().partition("-")[0]
    if encoding in EAST_ASIAN:
        # A Western accent swallows the letter after it, and the two come out as one character amid Latin ones.
        return None if re.search("[^\x00-\x7f]{2}", text) else re.search("[^\x00-\x7f](?:(?<=[a-z].)|[a-z])", text)
    if encoding in OTHER_ALPHABETS and not re.search("[^\x00-\x7f]{3}", text):
        return re.search(f"{_OTHER_SCRIPT}(?:(?<=[A-Za-z].)|[A-Za-z])", text)
    # Old Excel for Mac wrote í, ñ and ó where Windows has these.
    if base in ("es", "pt", "gl", "eu") and (found := re.search("[’–—](?<=[A-Za-z].)", text)):
        return found
    # A closing quote before a letter is half of a Japanese character, except where quotations open with it.
    if base not in ("sv", "fi") and (found := re.search(f"”{_LETTER}", text)):
        return found
    if (letters := letters_of(language)) is None and encoding != WESTERN:
        return None
    known = (letters or "") + (letters or "").upper()
    foreign = "".join(c for c in set(text) if c.isalpha() and c >= "À" and c not in known)
    places = re.finditer(f"[{foreign}]", text) if foreign else ()
    return next((found for found in places if not re.compile(_LOAN).match(text, found.start())), None)


def _as_western(text: str, encoding: str) -> str:
    """Only these two code pages have common letters in the places of the Western ones."""
    return text.encode(encoding, "replace").decode(WESTERN, "replace") if encoding in ("cp1250", "cp1257") else text


def _is_spelt_as_western(text: str, other_reading: str) -> bool:
    """Whether the two differ, and only in letters that stand in the text as they do in Western words."""
    if text == other_reading or len(text) != len(other_reading):
        return False
    spelling = re.compile(_WESTERN_SPELLING, re.IGNORECASE)
    letters = re.finditer("[^\x00-\x7f]", text)
    return all(spelling.match(text, found.start()) for found in letters if found[0] != other_reading[found.start()])
