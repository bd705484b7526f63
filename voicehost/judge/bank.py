"""What we wrote about words: the deck's other answers, and the clues that suit each noun."""

import csv
from dataclasses import dataclass
from functools import cache, cached_property

from voicehost.judge import tables
from voicehost.judge.roots import singulars
from voicehost.judge.spelling import key

_OPPOSITE = "~"


@dataclass(frozen=True)
class DeckWord:
    word: str
    also: tuple[str, ...]
    sense: str


@dataclass(frozen=True)
class Entry:
    """A line of the clue bank. Most are never asked for, so it is split only on demand."""

    word: str
    line: str

    @cached_property
    def clues(self) -> tuple[str, ...]:
        """All of its clues, opposites too, best first."""
        return tables.split(self.line.replace(_OPPOSITE, ""))

    @cached_property
    def opposites(self) -> frozenset[str]:
        marked = self.line.split(_OPPOSITE)[1:]
        return frozenset(text.partition(",")[0].strip() for text in marked)


@cache
def deck() -> dict[str, DeckWord]:
    """Return the built-in deck's words, by key."""
    return {
        key(row["word"]): DeckWord(row["word"], tables.split(row["also"], "/"), row["sense"])
        for row in csv.DictReader(tables.lines("sides.csv"))
    }


@cache
def entries() -> dict[str, Entry]:
    """Return the clue bank, by key."""
    files = sorted(
        file.name for file in tables.path("clues").iterdir() if file.name.endswith(".txt")
    )
    lines = (pair for name in files for pair in tables.entries(f"clues/{name}").items())
    return {key(word): Entry(word, line) for word, line in lines}


def lookup(word: str) -> Entry | None:
    """Return a word's entry, or else that of its singular, its plural or another of its names."""
    name = key(word)
    if name in entries():
        return entries()[name]
    forms = (*sorted(singulars(name)), f"{name}s", _deck_words_by_other_name().get(name, name))
    return next((entries()[form] for form in forms if form in entries()), None)


def clues_for(word: str) -> tuple[str, ...]:
    """Return a word's written clues, best first; none, if the bank lacks it."""
    entry = lookup(word)
    return entry.clues if entry else ()


def letter_cards() -> str:
    """Return the 26 Letter cards."""
    return "".join(tables.lines("letters.txt"))


@cache
def _deck_words_by_other_name() -> dict[str, str]:
    return {key(name): word for word, entry in deck().items() for name in entry.also}
