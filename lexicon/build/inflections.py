"""Plurals, tenses and comparatives, by rule and by WordNet's irregular forms."""

from voicehost.judge import affixes

from .sources import Rows, Sources

_COMPARABLE = 0.45
"""How like its adjective a noun in -er must be to count as a comparative: cooler, not number."""


def inflections(sources: Sources) -> Rows:
    """The dictionary forms of each inflected word. A star marks the singular of a plural."""
    irregular = {form for form, _ in sources.wordnet.irregular}
    rows: Rows = {}
    for word in filter(str.isalpha, {*sources.words, *irregular, *sources.vocabulary}):
        singulars = _lemmas(word, "n", sources)
        others = lemmas(word, sources) - singulars
        if marked := sorted(f"{lemma}*" for lemma in singulars) + sorted(others):
            rows[word] = marked
    return rows


def lemmas(word: str, sources: Sources) -> set[str]:
    """Return the words that a word is an inflection of."""
    return {lemma for pos in affixes.INFLECTIONS for lemma in _lemmas(word, pos, sources)}


def _lemmas(word: str, pos: str, sources: Sources) -> set[str]:
    wordnet = sources.wordnet
    if (word, pos) in wordnet.irregular:
        return set(filter(str.isalpha, wordnet.irregular[word, pos])) - {word}
    stems = list(affixes.stems(word, affixes.INFLECTIONS[pos]))
    if pos == "n" and word.endswith("men"):
        stems.append(word.removesuffix("men") + "man")
    if wordnet.senses(word):
        stems = [stem for stem in stems if len(stem) > 2 or word.endswith("ing")]
    real = [stem for stem in stems if wordnet.senses(stem, pos)]
    if pos == "n" and not real and not wordnet.senses(word):
        real = [stem for stem in stems if stem in sources.words]
    if pos == "a" and wordnet.senses(word, "n"):
        real = [stem for stem in real if sources.spacy.similarity(word, stem) > _COMPARABLE]
    return set(sorted(real, key=lambda stem: sources.words.get(stem, 99))[:1])
