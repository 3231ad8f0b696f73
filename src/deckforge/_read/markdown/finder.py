"""Leads from what Markdown gave back to where it was typed."""

from ..._model.source import Span


class Finder:
    """markdown-it knows only the lines of a block, so each stretch is found again in them, from left to right."""

    def __init__(self, within: Span) -> None:
        self._within = within
        self._cursor = within.start

    def locate(self, text: str) -> Span:
        span = self._find(text)
        if span.end - span.start == len(text):
            self._cursor = span.end
        return span

    def _find(self, text: str) -> Span:
        source, _, end = self._within
        start = source.text.find(text, self._cursor, end)
        return Span(source, self._cursor, end) if start < 0 else Span(source, start, start + len(text))
