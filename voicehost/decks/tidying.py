"""Undoing the habits of people who write lists: numbers and bullets."""

import re
from collections.abc import Sequence

from voicehost.decks.rows import Row, quoted

_MARKER = re.compile(r"(?:[(#]?\d+ ?[.):](?!\d)|#?\d+ [-–—] |#\d+ |[-–—*+] |[•·◦▪●]) ?")
_BARE_NUMBER = re.compile(r"\d+(?:[ -]|$)")


def unnumbered(entries: Sequence[str]) -> list[str]:
    """Take off numbers and bullets. "7 up" keeps its 7 unless most entries start that way."""
    numbered = [entry for entry in entries if not entry.isdigit() and _BARE_NUMBER.match(entry)]
    bare = len(numbered) > max(1, len(entries) / 2)
    markers = (_MARKER.match(e) or (_BARE_NUMBER.match(e) if bare else None) for e in entries)
    return [e[m.end() :].strip() if m else e for e, m in zip(entries, markers, strict=True)]


def is_numbered(entry: str) -> bool:
    return _MARKER.match(entry) is not None


def within(longest: int, text: str, row: Row) -> str:
    """Return text, unless it is too long to be on a card."""
    if len(text) > longest:
        raise row.fault(f"{quoted(text)} is too long. The limit is {longest} characters.")
    return text
