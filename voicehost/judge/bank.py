"""What we wrote about words: the deck's other answers, and the clues that suit each noun."""

import csv
from dataclasses import dataclass
from functools import cache

from voicehost.judge import tables
from voicehost.judge.roots import singulars
from voicehost.judge.spelling import key

OPPOSITE = "~"


@dataclass(frozen=True)
class DeckEntry:
    word: str
    also: tuple[str, ...]
    sense: str


@dataclass(frozen=True)
class ClueEntry:
    word: str
    clues: tuple[str, ...]
    """Best first. An opposite starts with `OPPOSITE`."""


@cache
def deck() -> dict[str, DeckEntry]:
    """Return the built-in deck's words, by key."""
    if not tables.path("sides.csv").is_file():
        return {}
    return {
        key(row["word"]): DeckEntry(
            row["word"], tuple(filter(None, row["also"].split("/"))), row["sense"]
        )
        for row in csv.DictReader(tables.lines("sides.csv"))
    }


@cache
def clues() -> dict[str, ClueEntry]:
    """Return the clue bank, by key."""
    if not tables.path("clues").is_dir():
        return {}
    bank: dict[str, ClueEntry] = {}
    for name in sorted(file.name for file in tables.path("clues").iterdir()):
        for word, listed in tables.entries(f"clues/{name}").items():
            bank.setdefault(key(word), ClueEntry(word, tuple(tables.split(listed))))
    return bank


def lookup(word: str) -> ClueEntry | None:
    """Return the clues for a word, or else for its singular, its plural or another of its names."""
    name = key(word)
    forms = (name, *sorted(singulars(name)), f"{name}s", _deck_names().get(name, name))
    return next((clues()[form] for form in forms if form in clues()), None)


@cache
def _deck_names() -> dict[str, str]:
    return {key(name): word for word, entry in deck().items() for name in entry.also}


def letter_cards() -> str:
    """Return the 26 Letter cards."""
    return "".join(tables.lines("letters.txt"))
