"""One way to write a word, so that "Ice-Cream", "ice cream" and "icecream" meet in a table."""

import re

from voicehost.text import fold

ARTICLES = frozenset({"a", "an", "the", "some"})

_TOKEN = re.compile(r"[^\W_]+")
_SILENT = re.compile(r"['’`\u00ad\u200b-\u200d]|(?<=\b\w)\.(?=\w\b)")  # o'clock, U.F.O.
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "&": " and "})


def tokens(text: str) -> list[str]:
    """Return the words of some text, without case, accents or punctuation."""
    return _TOKEN.findall(_SILENT.sub("", fold(text).translate(_LIGATURES)))


def key(text: str) -> str:
    """Return what the tables file some text under."""
    if text.isascii() and text.isalpha():
        return text.lower()
    return "".join(tokens(text))


def bare_key(text: str) -> str:
    """Return the key of a name, less a leading "a" or "the"."""
    return "".join(without_article(text))


def without_article(text: str) -> list[str]:
    """Return the tokens of a name, less a leading "a" or "the"."""
    words = tokens(text)
    return words[1:] if len(words) > 1 and words[0] in ARTICLES else words
