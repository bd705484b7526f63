"""Decks for On the Other Side."""

from pathlib import Path

from voicehost.decks.columns import Columns, Record
from voicehost.decks.rows import Deck, DeckError, Row
from voicehost.decks.source import read_deck
from voicehost.games.cards import Picture

_NAMES = ("name", "side a", "side b", "emoji a", "emoji b", "tells", "aliases", "grade")
_COLUMNS = Columns({name.replace(" ", ""): name for name in _NAMES}, frozenset(_NAMES[:3]))


def read_pictures(path: Path | None) -> tuple[Picture, ...]:
    """Read a deck, or with no path the built-in one. Raises UsageError."""
    return read_deck(path, "other-side.csv", _COLUMNS, _deck)


def _deck(rows: list[Row]) -> Deck[Picture]:
    at = _COLUMNS.find_header(rows)
    if at is None:
        raise DeckError('needs a header with the columns "name", "side a" and "side b".')
    return Deck(map(_picture, _COLUMNS.records(rows[at], rows[at + 1 :])))


def _picture(record: Record) -> Picture:
    return Picture(
        record["name"],
        (record["side a"], record["side b"]),
        (record["emoji a"], record["emoji b"]),
        record.items("tells"),
        record.items("aliases"),
        int(record["grade"] or 1),
    )
