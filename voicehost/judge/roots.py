"""What a word is made from: its dictionary form, and the roots that it shares with others."""

from collections.abc import Iterator
from functools import lru_cache

from voicehost.judge import affixes, tables
from voicehost.judge.spelling import key, tokens
from voicehost.judge.vocabulary import DICTIONARY, NOUNS

_INFLECTIONS = tables.Table("inflections.tsv")
_ROOTS = tables.Table("roots.tsv")
_SPELLINGS = tables.Table("spellings.tsv")
_PLURAL = "*"
_LONGEST = 40
"""No word is longer, and taking longer text apart would be slow."""


def lemmas(word: str) -> frozenset[str]:
    """Return a word with the words that it may be a form of: "ate" gives ate and eat.

    A child's "eated" and "mouses" are understood too.
    """
    word = key(word)
    found = [lemma.removesuffix(_PLURAL) for lemma in _INFLECTIONS[word]]
    if not found and word not in DICTIONARY:
        found = [s for s in affixes.stems(word, ("s", "ed", "ing")) if s in DICTIONARY][:1]
    return frozenset({word, *found})


def singulars(word: str) -> frozenset[str]:
    """Return the nouns that a key is the plural of."""
    found = {lemma[:-1] for lemma in _INFLECTIONS[word] if lemma.endswith(_PLURAL)}
    if not found and word not in DICTIONARY:
        found = set(affixes.stems(word, ("s",)))
    return frozenset(found)


def american(word: str) -> str:
    """Return a key in American spelling, so that colour and color compare equal."""
    return next(iter(_SPELLINGS[word]), word)


@lru_cache(maxsize=4096)
def roots(text: str) -> frozenset[str]:
    """Return a word or name with all that it is made from: "snowmen" has snow and man."""
    parts = tokens(text)
    whole = "".join(parts)
    found = {whole, *_ROOTS[whole]}
    for part in parts:
        found |= {part, *_ROOTS[part]}
        if part not in DICTIONARY:
            found |= {root for piece in pieces(part) for root in (piece, *_ROOTS[piece])}
    return frozenset(american(root) for root in found if root)


def same_root(a: str, b: str) -> bool:
    """Whether two words share a root. Sharing only "up" or "the" is not enough."""
    first, second = key(a), key(b)
    if _is_built_on(first, second) or _is_built_on(second, first):
        return True
    return any(
        root in (first, second) or (len(root) > 1 and root not in affixes.PARTICLES)
        for root in roots(a) & roots(b)
    )


def _is_built_on(word: str, root: str) -> bool:
    """Whether a word that no dictionary explains starts or ends with another: wombatish."""
    at_an_end = len(root) > 4 and (word.startswith(root) or word.endswith(root))
    return at_an_end and word not in DICTIONARY


def pieces(word: str) -> tuple[str, ...]:
    """Return the dictionary words in a word made up on the spot: zebraish, snowdog."""
    return next(_readings(word), ()) if len(word) <= _LONGEST else ()


def _readings(word: str) -> Iterator[tuple[str, ...]]:
    bare = [*affixes.stems(word, affixes.LIVING), *affixes.unprefixed(word)]
    for stem in sorted(bare, key=len, reverse=True):
        if len(stem) > 2 and DICTIONARY[stem] == ["everyday"] and stem not in _INFLECTIONS:
            yield (stem,)
    for text in (word, *bare):
        for cut in sorted(range(3, len(text) - 2), key=lambda cut: abs(2 * cut - len(text))):
            if NOUNS[text[:cut]] and NOUNS[text[cut:]]:
                yield text[:cut], text[cut:]
