"""The other names of a thing: plurals, spellings, short forms, British and American words."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache

from voicehost.judge import bank, tables
from voicehost.judge.roots import american, singulars
from voicehost.judge.spelling import bare_key, key

_SYNONYMS = tables.Table("synonyms.tsv")


def forms(name: str) -> set[str]:
    """Return a key with its singulars and American spellings. Glasses are not two of a glass."""
    ones = () if name in tables.listing("words/plurals.txt") else singulars(name)
    return {name, *ones, *map(american, (name, *ones))}


def answers(word: str, also: Iterable[str] = ()) -> frozenset[str]:
    """Return the forms of every name that is a right guess for a word."""
    return _known(bare_key(word)).union(*(forms(bare_key(name)) for name in also))


@lru_cache(maxsize=4096)
def _known(name: str) -> frozenset[str]:
    own = forms(name)
    others = (other for form in own for other in (*_SYNONYMS[form], *written().get(form, ())))
    return frozenset(own.union(*map(forms, others)))


@cache
def written() -> dict[str, set[str]]:
    """Return the other names that we wrote for each key, in the deck and in the list of names."""
    names = defaultdict[str, set[str]](set)
    for line in tables.lines("words/same.txt"):
        same, _, loose = line.partition(">")
        for name in tables.split(same):
            names[key(name)].update(map(key, (*tables.split(same), *tables.split(loose))))
    for word, entry in bank.deck().items():
        names[word].update(map(bare_key, entry.also))
    return dict(names)
