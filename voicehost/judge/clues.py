"""Whether a clue is allowed."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cache

from rapidfuzz.fuzz import ratio

from voicehost.judge import affixes, bank, names, tables
from voicehost.judge.roots import pieces, roots, same_root, singulars
from voicehost.judge.spelling import key, tokens
from voicehost.judge.vocabulary import DICTIONARY, is_listed

_COMPOUNDS = tables.Table("compounds.tsv")
_RESPELLING = 75
"""How alike, in percent, two names for one thing are when they are one word spelled two ways."""


class Fault(StrEnum):
    SAME_ROOT = "same-root"
    NOT_ONE_WORD = "not-one-word"
    NOT_ENGLISH = "not-english"


def check_form(clue: str) -> Fault | None:
    """Return what is wrong with a clue, whatever the secret word is."""
    parts = tokens(clue)
    if _is_compound("".join(parts), hyphenated="-" in clue):
        return None
    if len(parts) != 1 and not _is_coined(parts, hyphenated=len(clue.split()) == 1 and "-" in clue):
        return Fault.NOT_ONE_WORD
    return None if all(map(_is_english, parts)) else Fault.NOT_ENGLISH


def check_clue(word: str, clue: str, *, also: Iterable[str] = ()) -> Fault | None:
    """Return what is wrong with a clue for a word.

    `also` holds the word's other names. One that only respells it (yogurt, yoghurt) is the word
    itself. A true synonym (couch, sofa) is a fair clue.
    """
    others = names.answers(word, also) & roots(clue)
    if same_root(word, clue) or any(_respells(key(word), other) for other in others):
        return Fault.SAME_ROOT  # Before any other fault, as the host must not repeat this clue.
    return check_form(clue)


def _respells(name: str, other: str) -> bool:
    return name[:1] == other[:1] and ratio(name, other) >= _RESPELLING


@cache
def _written() -> frozenset[str]:
    """Return what our own lists add to the dictionaries."""
    words = map(key, tables.listing("words/english.txt"))
    return frozenset({*words, *names.written(), *bank.entries()})


def _is_compound(whole: str, *, hyphenated: bool) -> bool:
    """Whether a key is one word however it was spaced: ice cream, rain bow, merry go round."""
    return DICTIONARY[whole] == ["everyday"] or any(
        form in _written() or (form in _COMPOUNDS and (hyphenated or not _COMPOUNDS[form]))
        for form in (whole, *singulars(whole))
    )


def _is_coined(parts: list[str], *, hyphenated: bool) -> bool:
    """Whether parts make one word by a living pattern: long-necked, horse-like, woof woof."""
    if len(set(parts)) == 1:
        return hyphenated or parts[0] in tables.listing("words/english.txt")
    if parts and all(len(part) == 1 for part in parts):
        return len(parts) > 2 and is_listed("".join(parts))
    if len(parts) != 2 or not hyphenated:
        return False
    first, second = parts
    affixed = first in affixes.PREFIXES or second in (*affixes.SUFFIXES, *affixes.PARTICLES)
    return affixed or second.endswith(("ed", "ing", "free")) or min(map(len, parts)) == 1


def _is_english(word: str) -> bool:
    if not word.isascii() or word in tables.listing("words/foreign.txt"):
        return False
    if is_listed(word) or word in _written() or not word.isalpha():
        return True
    drawn_out = {re.sub(r"(.)\1{2,}", r"\1" * times, word) for times in (1, 2, 3)} - {word}
    return any(is_listed(sound) or sound in _written() for sound in drawn_out) or bool(pieces(word))
