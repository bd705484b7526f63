"""What every kind of deck file comes down to: numbered rows of cells."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self, TypeVar

from voicehost.text import plain

LARGEST_FILE = 5_000_000
_LONGEST_QUOTE = 40

Card = TypeVar("Card")


class DeckError(Exception):
    """A fault in a deck, told as the rest of a sentence that starts with the file's name."""


@dataclass(frozen=True)
class Row:
    """A row that is not empty, numbered as an editor or a spreadsheet shows it."""

    number: int
    cells: tuple[str, ...]

    @classmethod
    def of(cls, number: int, cells: Iterable[str]) -> Self:
        return cls(number, tuple(plain(cell) if cell else "" for cell in cells))

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def fault(self, cause: str) -> DeckError:
        return DeckError(f"has a problem in row {self.number}: {cause}")


class Deck(tuple[Card, ...]):
    """Cards, with a sentence for each thing in their file that is not among them."""

    notes: tuple[str, ...]

    def __new__(cls, cards: Iterable[Card], notes: Iterable[str] = ()) -> Self:
        deck = super().__new__(cls, cards)
        deck.notes = tuple(notes)
        return deck


def quoted(text: str) -> str:
    """Return a cell as a message may show it."""
    return f'"{text[:_LONGEST_QUOTE]}..."' if len(text) > _LONGEST_QUOTE else f'"{text}"'


def has_words(text: str) -> bool:
    """Tell content from ruled lines and stray punctuation."""
    return any(map(str.isalnum, text))
