"""Whether a guess is close enough."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from rapidfuzz.distance import OSA

from voicehost.judge import bank, heat, tables
from voicehost.judge.roots import american, singulars
from voicehost.judge.sounds import sound_alikes
from voicehost.judge.spelling import key, without_article
from voicehost.judge.vocabulary import is_listed

_SYNONYMS = tables.Table("synonyms.tsv")
_KINDS = tables.Table("kinds.tsv")


@dataclass(frozen=True)
class Verdict:
    correct: bool
    heat: int
    """The percentage to announce: 100 for a right guess, and at most 95 for a wrong one."""
    similarity: float
    """The score behind the heat."""


def check_guess(
    word: str, guess: str, *, also: Iterable[str] = (), spoken: bool = False
) -> Verdict:
    """Judge a guess. `also` adds right answers, and `spoken` counts what sounds the same."""
    if is_right(word, guess, also=also, spoken=spoken):
        return Verdict(correct=True, heat=100, similarity=1.0)
    score = heat.closeness(word, guess)
    return Verdict(correct=False, heat=heat.percentage(word, score), similarity=round(score, 4))


def is_right(word: str, guess: str, *, also: Iterable[str] = (), spoken: bool = False) -> bool:
    """Whether a guess names the word's own thing, and nothing broader or merely related."""
    name, said = _name(word), _name(guess)
    if not name or not said:
        return bool(word.strip()) and word.strip() == guess.strip()
    answers = {form for answer in (name, *map(_name, also)) for form in _forms(answer)}
    answers |= {
        form for known in _forms(name) for other in _other_names(known) for form in _forms(other)
    }
    tries = {said, *(sound_alikes(said) if spoken else ()), *_without_kind(guess)}
    if any(answers & _forms(attempt) for attempt in tries):
        return True
    return said in _without_kind(word) or _is_typo(name, said)


def _name(text: str) -> str:
    return "".join(without_article(text))


def _forms(name: str) -> set[str]:
    """Return a name with its singulars, in one spelling. Glasses are not two of a glass."""
    ones = () if name in tables.listing("words/plurals.txt") else singulars(name)
    return {name, *ones, *map(american, (name, *ones))}


def _other_names(name: str) -> Iterator[str]:
    yield from _SYNONYMS[name]
    yield from _written_names().get(name, ())


@cache
def _written_names() -> dict[str, set[str]]:
    names = defaultdict(set)
    for line in tables.lines("words/same.txt"):
        group = {key(name) for name in tables.split(line)}
        for name in group:
            names[name] |= group
    for word, entry in bank.deck().items():
        names[word] |= {_name(name) for name in entry.also}
    return names


def _without_kind(text: str) -> Iterator[str]:
    """Yield a name without a word that only says what it is: Sahara desert, planet Earth."""
    parts = without_article(text)
    if len(parts) > 1:
        for kind, rest in ((parts[-1], parts[:-1]), (parts[0], parts[1:])):
            if kind in _KINDS["".join(rest)]:
                yield "".join(rest)


def _is_typo(name: str, said: str) -> bool:
    """Whether a guess is no word at all, and one slip of the finger from the answer."""
    return (
        len(name) > 4
        and said[0] == name[0]
        and not is_listed(said)
        and OSA.distance(name, said) == 1
    )
