"""Whether a clue is allowed."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cache

from rapidfuzz.fuzz import ratio

from voicehost.judge import affixes, bank, tables
from voicehost.judge.roots import pieces, same_root, singulars
from voicehost.judge.spelling import key, tokens
from voicehost.judge.vocabulary import DICTIONARY, is_listed

_COMPOUNDS = tables.Table("compounds.tsv")
_RESPELLING = 80
"""How alike, in percent, two names for one thing are when they are one word spelled two ways."""


class Fault(StrEnum):
    SAME_ROOT = "same-root"
    NOT_ONE_WORD = "not-one-word"
    NOT_ENGLISH = "not-english"


def check_form(clue: str) -> Fault | None:
    """Return what is wrong with a clue whatever the secret word is."""
    parts = tokens(clue)
    whole = "".join(parts)
    if not parts:
        return Fault.NOT_ONE_WORD
    if any(form in _COMPOUNDS or form in _written() for form in (whole, *singulars(whole))):
        return None
    if len(parts) > 1 and whole in DICTIONARY:
        return None
    if len(parts) > 1 and not _is_coined(clue, parts):
        return Fault.NOT_ONE_WORD
    return None if all(map(_is_english, parts)) else Fault.NOT_ENGLISH


def check_clue(word: str, clue: str, *, also: Iterable[str] = ()) -> Fault | None:
    """Return what is wrong with a clue for a word.

    `also` holds the word's other names. One that only respells it (yogurt, yoghurt) is the word
    itself. A true synonym (couch, sofa) is a fair clue.
    """
    fault = check_form(clue)
    if fault is Fault.NOT_ONE_WORD and key(clue) != key(word):
        return fault
    respellings = (name for name in also if ratio(key(name), key(word)) >= _RESPELLING)
    if any(same_root(name, clue) for name in (word, *respellings)):
        return Fault.SAME_ROOT
    return fault


@cache
def _written() -> frozenset[str]:
    """Return what our own lists add to the dictionaries."""
    names = (*tables.listing("words/english.txt"), *tables.listing("words/same.txt"))
    return frozenset({*map(key, names), *bank.deck()})


def _is_coined(clue: str, parts: list[str]) -> bool:
    """Whether parts make one word by a living pattern: long-necked, horse-like, N-A-S-A."""
    if all(len(part) == 1 for part in parts) or set(parts) == {parts[0]} <= _sounds(parts):
        return True
    if len(parts) != 2 or len(clue.split()) > 1 or "-" not in clue:
        return False
    first, second = parts
    affixed = first in affixes.PREFIXES or second in affixes.ENDINGS | affixes.PARTICLES
    return affixed or second.endswith(("ed", "ing", "free")) or min(map(len, parts)) == 1


def _sounds(parts: list[str]) -> set[str]:
    """Return the parts that are short enough to be a sound, which may be doubled: woof woof."""
    return {part for part in parts if len(part) <= 5}


def _is_english(word: str) -> bool:
    if not word.isascii():
        return False
    if is_listed(word) or word in _written() or not word.isalpha():
        return True
    drawn_out = {re.sub(r"(.)\1{2,}", r"\1" * times, word) for times in (1, 2, 3)} - {word}
    return any(is_listed(sound) or sound in _written() for sound in drawn_out) or bool(pieces(word))
