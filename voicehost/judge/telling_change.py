"""What changes between a card's two sides, as the words that could tell it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from voicehost.judge import bank, meaning, tables
from voicehost.judge.roots import lemmas
from voicehost.judge.telling_words import NEGATIONS, PARTICLES, content, forms, is_action, words

ALIKE, RELATED, FAINT = 0.4, 0.3, 0.25
"""Similarities, from words near in meaning down to those that merely share a topic."""
_SAME_KIND = 0.55
"""The least similarity between a card's word and one that shows a kind of change."""
_LINKS, _LINK_COST = 15, 0.3
"""How many of a word's clues stand in for it, and what that takes off a similarity."""
_PLACED = re.compile(r" (in|on) (the|an?|its|his|her) ")
_BROADER = tables.Table("kinds.tsv")


class _Kind(NamedTuple):
    """A kind of change: the words that show it on a card, and more that tell it."""

    cues: frozenset[str]
    more: frozenset[str]


@dataclass(frozen=True)
class Change:
    """The words that go with one card."""

    names: frozenset[str]
    setting: frozenset[str]
    """On both sides."""
    differing: frozenset[str]
    """On one side only."""
    own: frozenset[str]
    """The differing words and those that the deck lists, in all their forms."""
    kindred: frozenset[str]
    """What tells a change of this kind on any card."""

    def is_name(self, word: str) -> bool:
        """Whether a word only names the card: "doggy" does, but not "snowing" for a snowman."""
        shared = _stems(word) & frozenset().union(*map(_stems, self.names))
        return bool(shared - self.own) and (word in self.names or not is_action(word))

    def suits(self, word: str) -> bool:
        """Whether a word goes with the picture, on either side."""
        return word in PARTICLES or related(word, self.names | self.setting) >= ALIKE

    def in_setting(self, word: str) -> bool:
        return any(forms(word) & forms(other) for other in self.setting)


@lru_cache(maxsize=256)
def change_of(names: tuple[str, ...], sides: tuple[str, str], listed: tuple[str, ...]) -> Change:
    """Compare a card's sides. `listed` is what its deck says tells the change, if anything."""
    called = frozenset(word for name in names for word in content(words(name)))
    first, second = map(words, sides)
    one, other = (frozenset(content(side)) - called for side in (first, second))
    absent = NEGATIONS & (set(first) ^ set(second))
    differing = one | other if absent else one ^ other  # "A hat" or "no hat": the hat is the news.
    cues = differing | absent
    if first[:2] != second[:2]:  # Each side is about something else, so something came or went.
        cues |= {"gone"}
    kindred = _kindred(cues) or _kindred(called | one)
    if all(map(_PLACED.search, sides)):
        kindred |= _kindred(["somewhere"])
    own = frozenset(form for word in (*differing, *listed) for form in forms(word))
    return Change(called, one & other, differing - PARTICLES, own, kindred)


@lru_cache(maxsize=4096)
def closest(word: str, others: frozenset[str]) -> float:
    """Return a word's similarity to the most alike of some others."""
    return float((_matrix(others) @ meaning.matrix([word])[0]).max(initial=0))


def related(word: str, others: frozenset[str]) -> float:
    """Like `closest`, but also by way of what people link to either word: net, for goal."""
    linked = frozenset(link for other in others for link in _links(other))
    by_link = max([closest(word, linked), *(closest(link, others) for link in _links(word))])
    return max(closest(word, others), by_link - _LINK_COST)


def _kindred(shown: Iterable[str]) -> frozenset[str]:
    """Return the words of each kind of change that a card shows."""
    kinds = (kind for word in shown for kind in _kinds_of(word))
    return frozenset(word for cues, more in kinds for word in cues | more)


def _kinds_of(word: str) -> list[_Kind]:
    """Return the kinds that list a word, or else something broader or much like it."""
    stems = _stems(word)
    if listing := [kind for kind in _kinds() if kind.cues & stems]:
        return listing
    broader = {it for stem in stems - PARTICLES for it in _BROADER[stem]}
    return [
        kind for kind in _kinds() if kind.cues & broader or closest(word, kind.cues) >= _SAME_KIND
    ]


@cache
def _kinds() -> list[_Kind]:
    entries = tables.entries("other-side.txt").items()
    return [
        _Kind(frozenset(tables.split(cues)), frozenset(tables.split(more)))
        for cues, more in entries
    ]


@lru_cache(maxsize=1024)
def _links(word: str) -> list[str]:
    return [clue for lemma in lemmas(word) for clue in bank.clues_for(lemma)[:_LINKS]]


@lru_cache(maxsize=1024)
def _matrix(many: frozenset[str]) -> meaning.Vectors:
    return meaning.matrix(sorted(many))


@lru_cache(maxsize=1024)
def _stems(word: str) -> frozenset[str]:
    """Return a word's forms, but for its later parts: a snowman is not "the man"."""
    return lemmas(word) | {form for form in forms(word) if form[:3] == word[:3]}
