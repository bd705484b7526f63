"""Whether a child's sentence tells what changed on a card.

Grammar and direction are no evidence at four years old, so only the words are weighed. A word
tells the change if it is on just one of the two sides, means much the same as one that is, or
belongs to the same kind of everyday change ("gobbled", for a card with crumbs on it).
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import Protocol

from voicehost.judge import bank, tables
from voicehost.judge.meaning import similarity
from voicehost.judge.roots import lemmas
from voicehost.judge.telling_words import PARTICLES, content, forms, is_action, words

OWN_WORD, AKIN, ANY_CHANGE = 1.0, 0.6, 0.2
"""What a word weighs: the card's own, one like it, or one that would suit most cards."""
_ALIKE, _LIKE_ACTION, _SAME_KIND = 0.4, 0.28, 0.55
"""The least similarity for a word, for an action, and for a card to be of a kind of change."""
_LINKS = 10
_BROADER = tables.Table("kinds.tsv")
_COMING_AND_GOING = frozenset(
    {"gone", "lost", "lose", "miss", "disappear", "vanish", "back", "move"}
)
_NEGATIONS = frozenset({"no", "not", "without"})
_OURSELVES = frozenset({"i", "me", "my", "mine", "we", "our", "us", "you", "your", "please"})
_OPINIONS = frozenset({"think", "know", "see", "saw", "reckon", "heard", "noticed", "remember"})
PRONOUNS = frozenset({"he", "she", "it", "they", "his", "her", "somebody", "someone", "there"})
_QUESTION = re.compile(r"(who|what|when|why|how)\b|(is|are|can)\b(?! (it|he|she|the)\b)")


class TwoSided(Protocol):
    """All that the judge needs of a card."""

    @property
    def name(self) -> str: ...
    @property
    def aliases(self) -> tuple[str, ...]: ...
    @property
    def sides(self) -> tuple[str, str]: ...
    @property
    def tells(self) -> tuple[str, ...]: ...


def tells(sentence: str, card: TwoSided) -> bool:
    """Whether a sentence says how the card was before, how it is now, or what happened."""
    return weigh(sentence, card) > 0


def weigh(sentence: str, card: TwoSided, *, strict: bool = False) -> float:
    """Return 0 for a sentence about something else, and more the better that it fits the card.

    If `strict`, one word that has nothing to do with the card makes it about something else.
    """
    said = words(sentence)
    if _about_ourselves(said, card):
        return 0
    change = _change((card.name, *card.aliases), card.sides, card.tells)
    news = [word for word in content(said) if not forms(word) & change.thing]
    denied = bool(_NEGATIONS & set(said))
    weights = {word: change.weight(word, denied=denied) for word in news}
    telling = [weight for weight in weights.values() if weight]
    strange = [word for word in news if not weights[word] and not change.allows(word)]
    weak = strict or max(telling, default=0) <= ANY_CHANGE
    if strange and (weak or _subject(said) in strange):
        return 0
    leeway = (OWN_WORD in telling) + _starts_with_it(said, change)
    return sum(telling) if len(strange) < len(telling) + leeway else 0


@dataclass(frozen=True)
class _Change:
    """The words that go with one card."""

    names: frozenset[str]
    setting: frozenset[str]
    """On both sides."""
    differing: frozenset[str]
    """On one side only."""
    thing: frozenset[str]
    """The names, in all their forms."""
    own: frozenset[str]
    """The differing words and those that the deck lists, in all their forms."""
    kindred: frozenset[str]
    """What tells a change of this kind on any card."""

    def weight(self, word: str, *, denied: bool) -> float:
        found = forms(word)
        if found & self.own:
            return OWN_WORD
        if word in _COMING_AND_GOING or (word in PARTICLES and word in self.kindred):
            return ANY_CHANGE
        if found & self.kindred or (denied and found & _forms(self.setting)):  # "No more hay."
            return AKIN
        if found & (_COMING_AND_GOING | _forms(self.setting)):
            return ANY_CHANGE
        closeness = _closest(word, self.differing)
        if is_action(word):  # Something happened, which is half of a telling.
            return AKIN if closeness >= _LIKE_ACTION else 0
        return AKIN if closeness >= max(_ALIKE, _closest(word, self.names) - _ALIKE / 4) else 0

    def allows(self, word: str) -> bool:
        """Whether a word suits the picture, though it doesn't tell the change."""
        known = self.names | self.setting
        return bool(forms(word) & (_forms(known) | PARTICLES)) or _closest(word, known) >= _ALIKE


@lru_cache(maxsize=256)
def _change(names: tuple[str, ...], sides: tuple[str, str], listed: tuple[str, ...]) -> _Change:
    called = frozenset(word for name in names for word in content(words(name)))
    thing = frozenset(form for word in called for form in forms(word) if form[:3] == word[:3])
    first, second = (words(side) for side in sides)
    one, other = (
        {word for word in content(side) if word not in called} for side in (first, second)
    )
    absent = _NEGATIONS & (set(first) ^ set(second))
    differing = one | other if absent else one ^ other  # "A hat" or "no hat": the hat is the news.
    own = _forms(differing | set(listed))
    cues = _forms(one | other) | absent
    kindred = _kindred(cues, differing - PARTICLES) or _kindred(thing, called)
    if not listed:  # Nobody has written down what goes with this card.
        kindred |= _forms(link for word in differing - PARTICLES for link in _links(word))
    setting = frozenset(one & other)
    return _Change(called, setting, frozenset(differing - PARTICLES), thing - own, own, kindred)


def _kindred(shown: frozenset[str], named: Iterable[str]) -> frozenset[str]:
    """Return the words of each kind of change that a card shows, in so many words or others."""
    named = list(named)
    shown = shown.union(*(_BROADER[form] for form in _forms(named)))
    return frozenset(
        word
        for cues, more in _kinds()
        if cues & shown or any(_closest(word, cues) >= _SAME_KIND for word in named)
        for word in cues | more
    )


def _links(word: str) -> list[str]:
    """Return what people link to a word: net, for goal."""
    entries = filter(None, map(bank.lookup, lemmas(word)))
    return [clue for entry in entries for clue in entry.clues[:_LINKS]]


@cache
def _kinds() -> list[tuple[frozenset[str], frozenset[str]]]:
    """Return each kind of change: the words that show it on a card, and more that tell it."""
    entries = tables.entries("other-side.txt").items()
    return [
        (frozenset(tables.split(cues)), frozenset(tables.split(more))) for cues, more in entries
    ]


def _forms(many: Iterable[str]) -> frozenset[str]:
    return frozenset(form for word in many for form in forms(word))


def _closest(word: str, others: Iterable[str]) -> float:
    return max((similarity(word, other) for other in others), default=0)


def _about_ourselves(said: list[str], card: TwoSided) -> bool:
    """The monkey is not in "I'm hungry", but it is in "I think he's hungry"."""
    ours = _OURSELVES - set(words(" ".join(card.sides)))  # A card may say "My teddy is asleep."
    views = sum(word == "i" and then in _OPINIONS for word, then in pairwise(said))
    return sum(word in ours for word in said) > views or bool(_QUESTION.match(" ".join(said)))


def _subject(said: list[str]) -> str | None:
    """Return the word after a leading "the"."""
    return said[1] if len(said) > 1 and said[0] in ("the", "a", "an") else None


def _starts_with_it(said: list[str], change: _Change) -> bool:
    return any(word in PRONOUNS or forms(word) & change.thing for word in said[:2])
