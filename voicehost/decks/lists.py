"""Lists of words with no header: one to a line, or many, perhaps under a title."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from voicehost.decks.columns import is_comment
from voicehost.decks.rows import Row, has_words, quoted
from voicehost.decks.spelling import is_compound, is_everyday_compound
from voicehost.decks.tidying import is_numbered

_ROWS_OF_TITLE = 5
_WORDS_TO_A_RUN = 4
_TITLE_WORDS = re.compile(r"^(my|our) |\b(cards|deck|list|sides|wordlist|words)\b", re.IGNORECASE)
_NAME_WORDS = re.compile(r"^\d| (of|the|and) ", re.IGNORECASE)  # The Statue of Liberty.
_PAGE_WORDS = re.compile(r"(card|page) \d+( of \d+)?|total:? \d+.*|\d+ words", re.IGNORECASE)
_NUMBER = re.compile(r"[(#]?\d+[.):]?")
_BETWEEN = re.compile("[,;]| [|/•·] ")
_NEXT_NUMBER = re.compile(r" (?=\d+[.)] )")


def read_list(rows: Sequence[Row]) -> tuple[list[tuple[Row, str]], list[Row]]:
    """Return each entry with its row, and the rows that were taken for headings."""
    titles = _count_titles(rows)
    body = [row for row in rows[titles:] if not row.is_ruled]
    headings = [row for row in (*rows[:titles], *filter(_is_heading, body)) if has_words(row.text)]
    entries = [(row, _cells(row)) for row in body if not _is_heading(row)]
    if len(entries) == 1 and len(entries[0][1]) == 1:
        row, (line,) = entries[0]
        return [(row, word) for word in _split_line(row, line)], headings
    _check_shape(entries)
    return [(row, cell) for row, cells in entries for cell in cells], headings


def heads_a_column(rows: Sequence[Row], at: int) -> bool:
    """Tell the heading "word" from a title, and from a list that has "word" among its words."""
    if at + 1 == len(rows) or sum(row.text.isalpha() for row in rows[:at]) > 1:
        return False
    return len(rows[at].filled) > 1 or len(_cells(rows[at + 1])) < _WORDS_TO_A_RUN


def _cells(row: Row) -> list[str]:
    """Return a row's entries without its number, whichever separators it mixes."""
    cells = list(row.filled)
    if len(cells) > 1:
        cells = [cell for cell in cells if not _NUMBER.fullmatch(cell)] or cells
    parts = [part.strip() for cell in cells for part in _BETWEEN.split(cell) if part.strip()]
    return parts if len(parts) >= _WORDS_TO_A_RUN else cells


def _is_heading(row: Row) -> bool:
    line = row.text
    return is_comment(row) or line.endswith(":") or _PAGE_WORDS.fullmatch(line) is not None


def _count_titles(rows: Sequence[Row]) -> int:
    """Count the first rows that are unlike the list below. In doubt, a row is part of it."""
    count = 0
    for index, (row, below) in enumerate(pairwise(rows[: _ROWS_OF_TITLE + 1])):
        if _has_number(row) or len(_cells(row)) >= _WORDS_TO_A_RUN:
            break
        if _ends_title(row, below, rows[index + 1 :]):
            count = index + 1
        elif " " not in row.text and has_words(row.text):
            break
    return count


def _ends_title(row: Row, below: Row, rest: Sequence[Row]) -> bool:
    line = row.text
    if _is_heading(row) or (below.is_ruled and len(below.text) > 2):
        return True
    if len(rest) > 1 and all(map(_has_number, rest)):
        return True
    gaps = sum(after.number > before.number + 1 for before, after in pairwise(rest))
    set_apart = below.number > row.number + 1 and gaps <= len(rest) / 4
    above_run = len(_cells(below)) >= _WORDS_TO_A_RUN
    if " " not in line:
        stands_out = line[0].isupper() and not gaps and below.text[0].islower()
        return above_run or (set_apart and stands_out)
    spaces = max(1, *(other.text.count(" ") for other in rest))
    wordier = row.number == 1 and line.count(" ") > spaces and not _NAME_WORDS.search(line)
    like_a_title = set_apart or above_run or wordier or _TITLE_WORDS.search(line)
    return bool(like_a_title) and not is_compound(line)


def _has_number(row: Row) -> bool:
    first, *others = row.filled
    return is_numbered(first) or bool(others and _NUMBER.fullmatch(first))


def _check_shape(entries: Sequence[tuple[Row, list[str]]]) -> None:
    """Refuse "sofa, couch" among single words: it may be one word with another answer, or two."""
    if len(entries) == 1:
        return
    runs = sum(len(cells) >= _WORDS_TO_A_RUN for _, cells in entries) * 2 >= len(entries)
    for row, cells in entries:
        flagged = any(cell.lower() in ("yes", "no", "true", "false", "x") for cell in cells[1:])
        if flagged or (len(cells) > 1 and not runs):
            raise row.fault(
                f"{quoted(', '.join(cells))} is more than one entry. Put one word on each line,"
                ' or add a header with the column "word", and perhaps "easy" and "also".'
            )


def _split_line(row: Row, line: str) -> Iterator[str]:
    """Split the only line of a file, which has nothing but spaces between its words."""
    if is_numbered(line):
        yield from _NEXT_NUMBER.split(line)
    elif _BETWEEN.search(line):
        yield from map(str.strip, _BETWEEN.split(line))
    elif is_compound(line):
        yield line
    else:
        (words,) = csv.reader([line], delimiter=" ")
        for pair in map(" ".join, pairwise(words)):
            if is_everyday_compound(pair):
                raise row.fault(f"{quoted(pair)} may be one entry or two. Put commas between them.")
        yield from words
