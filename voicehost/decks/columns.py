"""Tables whose columns are named in a header."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from voicehost.decks.rows import Row, has_words, quoted
from voicehost.text import fold

_ROWS_TO_A_HEADER = 100
_NOTHING = {"-", "–", "—", "n/a", "#n/a", "na", "nan", "none", "null"}
_BETWEEN_ITEMS = re.compile("(?<!<)/|[,;] ")
_COMMENT = re.compile(r"(#+|//) +\D")
_NOT_A_NAME = re.compile(r"\([^()]{2,}\)|[\W_]")


@dataclass(frozen=True, slots=True)
class Record:
    """A row's cells by the names of their columns. A column that is missing reads as empty."""

    row: Row
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def value(self, column: str) -> str:
        """Return a cell that may be left empty, or filled with a way of saying so."""
        return "" if self[column].lower() in _NOTHING else self[column]

    def items(self, column: str) -> tuple[str, ...]:
        """Return the parts of a cell that holds a list."""
        if not self[column]:
            return ()
        parts = (part.strip() for part in _BETWEEN_ITEMS.split(self.value(column)))
        return tuple(filter(has_words, parts))


@dataclass(frozen=True)
class Columns:
    """The columns of one game's decks."""

    headings: Mapping[str, str]
    """The column that each heading means. Headings are in lower case, with no spaces."""
    required: frozenset[str]

    def names(self, row: Row) -> list[str | None]:
        """Read a row as a header."""
        return [self.headings.get(_NOT_A_NAME.sub("", fold(cell[:80]))) for cell in row.cells]

    def is_header(self, row: Row) -> bool:
        return self.required.issubset(self.names(row))

    def find_header(self, rows: Sequence[Row]) -> int | None:
        """Return the index of the header. A title such as "Words" loses to a fuller one."""
        found = [i for i, row in enumerate(rows[:_ROWS_TO_A_HEADER]) if self.is_header(row)]
        return max(found, key=lambda i: len(set(self.names(rows[i])) - {None}), default=None)

    def records(self, header: Row, rows: Sequence[Row]) -> Iterator[Record]:
        """Name the cells of the rows below a header, and pass over columns of other kinds."""
        names = self.names(header)
        for name in dict.fromkeys(filter(None, names)):
            if names.count(name) > 1:
                raise header.fault(f'two columns are headed "{name}". Keep one of them.')
        known = {name: index for index, name in enumerate(names) if name}
        width = max(index for index, cell in enumerate(header.cells) if cell) + 1
        heading = fold(header.text)
        for row in rows:
            if is_comment(row) or row.is_ruled or fold(row.text) == heading:
                continue
            if stray := next(filter(None, row.cells[width:]), None):
                raise row.fault(
                    f"{quoted(stray)} is in a column with no heading. Give the column one, or,"
                    " if this belongs to the text before it, put the whole in quotation marks."
                )
            yield Record(row, {n: row.cells[i] for n, i in known.items() if i < len(row.cells)})


def is_comment(row: Row) -> bool:
    return _COMMENT.match(row.filled[0]) is not None
