"""Reading the lexicon's files, each once and only when it is first needed."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable


def path(name: str) -> Traversable:
    """Return a file or folder of the lexicon."""
    return files("voicehost.lexicon").joinpath(name)


@cache
def lines(name: str) -> tuple[str, ...]:
    """Return the lines of a written file, without blank ones and comments."""
    text = path(name).read_text(encoding="utf-8")
    return tuple(line for line in text.splitlines() if line.strip() and not line.startswith("#"))


def split(items: str, separator: str = ",") -> tuple[str, ...]:
    """Return the items of a list, trimmed."""
    return tuple(filter(None, map(str.strip, items.split(separator))))


@cache
def listing(name: str) -> tuple[str, ...]:
    """Return every item of a written file that is one long comma-separated list."""
    return tuple(item for line in lines(name) for item in split(line))


@cache
def entries(name: str) -> dict[str, str]:
    """Return a written file whose lines are `word: text`."""
    pairs = (line.partition(":") for line in lines(name))
    return {word.strip(): text.strip() for word, _, text in pairs}


class Table:
    """A derived table: sorted lines, each a key and its values with tabs between.

    It is searched by bisection, since parsing 100,000 lines would cost more than a whole game's
    look-ups.
    """

    def __init__(self, name: str) -> None:
        self._name = name

    @cached_property
    def _rows(self) -> list[str]:
        return path(f"tables/{self._name}").read_text(encoding="utf-8").splitlines()

    def _row(self, key: str) -> list[str]:
        place = bisect_left(self._rows, key)
        row = self._rows[place].split("\t") if place < len(self._rows) else []
        return row if row[:1] == [key] else []

    def __contains__(self, key: str) -> bool:
        return bool(self._row(key))

    def __getitem__(self, key: str) -> list[str]:
        """Return the values of a key; none, if the table lacks it."""
        return self._row(key)[1:]

    def items(self) -> Iterator[tuple[str, list[str]]]:
        for row in self._rows:
            key, *values = row.split("\t")
            yield key, values
