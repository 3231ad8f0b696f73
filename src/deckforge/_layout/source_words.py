"""In a translation, finds the source's words where no translator can reach them: in expressions, and in facts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from .._model.diagnostic import Fault, Report, quote
from .._model.source import Text
from .._project.edition import Edition
from .._project.strings import flatten, forms_of
from .._project.translation.icons import without_icons
from .._read.markdown.tree import nested, own_inlines
from .expression.template import Expression, Template

# A lone letter is a sign, as in 2d6 or x3, unless it is Chinese or Korean.
_WORD = re.compile(r"[^\W\d_]{2,}|[\u3400-\u9fff\uac00-\ud7a3]")
# An address, a Roman numeral, a unit and a tag are the same in any language.
_NO_WORDS = re.compile(r"[\w.:/@-]{1,200}(?:://|@|\w\.[a-z])\S*|\b(?:[IVX]+|[mck]m|kg)\b|</?\w+[^<>]*>|&\w+;")
_NAMING = re.compile(
    "author|design|artist|illustrat|publish|studio|company|brand|credit|copyright|licen[cs]e|version|edition|isbn|sku"
    "|code|by$"
)


def fixed_words(expression: Expression, edition: Edition, only_facts: bool = False) -> Fault | None:
    """An expression that asks for the language is taken to see to each."""
    if expression.asks_language:
        return None
    parts: Sequence[str | tuple[str, ...]] = [expression.path]
    if not expression.path:
        from .expression.wording import printed_parts

        parts = printed_parts(expression.text)
    hint = "move it to strings.yaml and print strings.NAME; if it is right in every language, allow literal-text"
    for part in parts:
        if isinstance(part, str) and not only_facts and _words(part, edition):
            message = f"{quote(part)} is written in an expression, so translations print it as it stands"
            return Fault("literal-text", message, hint)
        if isinstance(part, tuple) and part[0] == "facts":
            for text in _fact_texts(edition.game.facts, part[1:]):
                if _is_prose(_words(text, edition), part):
                    message = f"{'.'.join(part)} holds {quote(text)}, and facts are not translated"
                    return Fault("literal-text", message, hint)
    return None


def warn_of_facts(edition: Edition, report: Report) -> None:
    """In the books and the strings. Any words in their expressions are the translator's own."""
    texts = [text for wording in flatten(edition.strings).values() for text in forms_of(wording)]
    books = filter(None, [edition.rules, *edition.books.values()])
    for block in nested([block for book in books for block in book.blocks]):
        texts += [Text.at(one.text, one.span) for one in own_inlines(block) if one.kind == "expression"]
    for text in texts:
        if "facts" in text and "{{" in text:
            _warn_of_fact(text, edition, report)


def _warn_of_fact(text: Text, edition: Edition, report: Report) -> None:
    # A faulty expression is reported when it is printed.
    with suppress(Fault):
        for expression in Template(text, None, edition.language).expressions:
            if fault := fixed_words(expression, edition, only_facts=True):
                report.warning(fault.code, fault.message, text.span, fault.hint)


def _words(text: str, edition: Edition) -> list[str]:
    return _WORD.findall(_NO_WORDS.sub(" ", without_icons(text[:2000], edition.game.symbols)))


def _is_prose(words: Sequence[str], path: Sequence[str]) -> bool:
    """Not a name, such as a designer's."""
    is_name = len(words) > 1 and all(word[0].isupper() for word in words)
    return bool(words) and not is_name and not any(_NAMING.search(step.casefold()) for step in path)


def _fact_texts(fact: Any, path: Sequence[str]) -> Iterator[str]:
    if isinstance(fact, Mapping):
        for value in [fact.get(path[0])] if path else fact.values():
            yield from _fact_texts(value, path[1:])
    elif isinstance(fact, list):
        yield from (text for value in fact for text in _fact_texts(value, path))
    elif isinstance(fact, str) and fact not in ("true", "false"):
        yield fact
