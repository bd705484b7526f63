"""What the owner of a deck should be told before playing it."""

from collections.abc import Sequence

from voicehost.decks.rows import Deck
from voicehost.games.cards import Picture, Word


def doubts(cards: Sequence[Word] | Sequence[Picture]) -> list[str]:
    """Return a sentence for each thing that was left out of a deck."""
    return list(cards.notes) if isinstance(cards, Deck) else []
