"""Whether a guess is close enough."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from voicehost.judge import heat, names, tables
from voicehost.judge.sounds import sound_alikes
from voicehost.judge.spelling import bare_key, without_article
from voicehost.judge.vocabulary import is_listed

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
    name, said = bare_key(word), bare_key(guess)
    if not name or not said:
        return bool(word.strip()) and word.strip() == guess.strip()  # An emoji, perhaps.
    answers = names.answers(word, (*also, *_without_kind(word)))
    tries = {said, *_without_kind(guess), *(sound_alikes(said) if spoken else ())}
    return any(answers & names.forms(attempt) for attempt in tries) or _is_typo(name, said)


def _without_kind(text: str) -> Iterator[str]:
    """Yield a name less a word that only says what it is: Sahara desert, planet Earth."""
    parts = without_article(text)
    if len(parts) > 1:
        for kind, rest in ((parts[-1], parts[:-1]), (parts[0], parts[1:])):
            if kind in _KINDS["".join(rest)]:
                yield "".join(rest)


def _is_typo(name: str, said: str) -> bool:
    """Whether a guess is no word at all, and one slip of the finger from the answer."""
    near = len(name) > 4 and said[0] == name[0] and OSA.distance(name, said) == 1
    return near and said.isalpha() and said.isascii() and not is_listed(said)
