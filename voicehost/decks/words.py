"""Decks for SIDES."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from voicehost.decks.columns import Columns, Record
from voicehost.decks.rows import Deck, Row, quoted
from voicehost.decks.source import read_deck
from voicehost.decks.tidying import LONGEST_WORD, cased, unnumbered, within
from voicehost.games.cards import WORDS_PER_CARD, Shape, Word

_COLUMNS = Columns(
    {"word": "word", "words": "word", "easy": "easy", "also": "also", "sense": "sense"},
    required=frozenset({"word"}),
)
_YES = {"yes", "y", "true", "1", "x", "easy", "*", "✓", "✔", *Shape}
_NO = {"", "no", "n", "false", "0", "-", "hard"}


def read_words(path: Path | None) -> tuple[Word, ...]:
    """Read a deck, or with no path the built-in one. Raises UsageError."""
    return read_deck(path, "sides.csv", _COLUMNS, _deck)


def _deck(rows: list[Row]) -> Deck[Word]:
    at = _COLUMNS.find_header(rows)
    if at is None:
        records = [Record(row, {"word": cell}) for row in rows for cell in row.filled]
    else:
        records = list(_COLUMNS.records(rows[at], rows[at + 1 :]))
    return Deck(_deal(records))


def _deal(records: Sequence[Record]) -> Iterator[Word]:
    texts = cased(unnumbered([record["word"] for record in records]))
    shapes = iter(Shape)
    for index, (text, record) in enumerate(zip(texts, records, strict=True)):
        card, place = divmod(index, WORDS_PER_CARD)
        if place == 0:
            shapes = iter(Shape)
        shape = next(shapes, None) if _is_easy(record) else None
        text = within(LONGEST_WORD, text, record.row)
        yield Word(text, card + 1, place + 1, shape, record.items("also"), record["sense"])


def _is_easy(record: Record) -> bool:
    flag = record["easy"].lower()
    if flag not in _YES and flag not in _NO:
        raise record.row.fault(f'the column "easy" takes yes or no, not {quoted(flag)}.')
    return flag in _YES
