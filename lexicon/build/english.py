"""Which words are English, which sound alike, and which are two spellings of one word."""

import re
from collections import defaultdict

import wordfreq
from breame.data.spelling_constants import BRITISH_ENGLISH_SPELLINGS

from voicehost.judge.spelling import key

from .sources import Sources, zipf

Rows = dict[str, list[str]]

LANGUAGES = ["ca", "cs", "da", "de", "es", "fi", "fil", "fr", "hu", "id", "it", "nb", "nl", "pl", "pt", "ro", "sv", "tr"]
PLACES = 15


def dictionary(sources: Sources) -> Rows:
    """SCOWL's words and names. Its largest lists hold foreign words too."""
    sizes = sources.names | sources.words
    return {
        word: ["everyday"] * (sources.words.get(word, 99) <= 40)
        for word, size in sizes.items()
        if size <= 60 or not _foreign(word)
    }


def in_use(sources: Sources) -> Rows:
    """What people write but dictionaries lack: names, brands, sounds and new words."""
    words = (key(word) for word in wordfreq.top_n_list("en", 150_000) if word.isascii())
    return {
        word: []
        for word in words
        if word.isalpha()
        and word not in sources.words
        and (not _foreign(word) or _is_famous(word, sources))
    }


def compounds(sources: Sources) -> Rows:
    """WordNet's words that are written with a space or a hyphen, but no person's full name."""
    wordnet = sources.wordnet
    found: Rows = {}
    for word in wordnet.words:
        senses = [s for s in wordnet.senses(word) if not s.is_name or s.topic == PLACES]
        is_noun = any(sense.pos == "n" for sense in senses)
        if senses and ("-" in word or (word.count(" ") == 1 and is_noun)):
            found[key(word)] = []
    return found


def spellings(_: Sources) -> Rows:
    """The American spelling of each British one."""
    pairs = BRITISH_ENGLISH_SPELLINGS.items()
    return {key(british): [key(us)] for british, us in pairs if key(british) != key(us)}


def sounds(sources: Sources) -> Rows:
    """Each word's other spellings of the same sound, commonest first."""
    by_sound = defaultdict(list)
    for word in sources.vocabulary:
        for sound in _sounds(word, sources):
            by_sound[sound].append(word)
    rows: Rows = {}
    for word in filter(str.isalpha, sources.pronunciations):
        alikes = {other for sound in _sounds(word, sources) for other in by_sound[sound]} - {word}
        real = [other for other in alikes if sources.words.get(other, 99) <= 60 or zipf(other) > 4]
        if real and (word in sources.words or zipf(word) >= 2.5):
            rows[word] = sorted(real, key=lambda other: (-zipf(other), other))
    return rows


def _sounds(word: str, sources: Sources) -> set[str]:
    """Return a word's pronunciations, keeping the main stress, which tells insight from incite."""
    said = sources.pronunciations.get(word, [])
    return {re.sub("[02]", "", " ".join(phones).replace("IH0", "AH0")) for phones in said}


def _foreign(word: str) -> bool:
    """Whether another language uses a word far more than English does."""
    here = zipf(word)
    return any(zipf(word, language) >= max(here + 1, 2.5) for language in LANGUAGES)


def _is_famous(word: str, sources: Sources) -> bool:
    """Whether it is a name that English speakers know, however often its own country says it."""
    return zipf(word) >= 3 and sources.spacy.is_name(word)
