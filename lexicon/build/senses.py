"""What WordNet says of the vocabulary: other names, kinds, definitions, and what may be said."""

import re

from voicehost.judge import affixes, tables
from voicehost.judge.spelling import key

from .english import Rows
from .roots import lemmas
from .sources import Sources, zipf
from .wordnet import Synset

THINGS = {5, 6, 8, 13, 15, 17, 18, 19, 20, 27}
"""WordNet's files of what can be seen or touched: animals, artefacts, food and so on."""
RUDE_USAGES = {"obscenity", "ethnic slur", "disparagement"}
UNFIT_KINDS = (
    "drug of abuse", "narcotic", "sexual activity", "reproductive organ", "sex offender",
    "prostitute", "contraceptive", "venereal disease", "homicide", "torture", "unwelcome person",
)  # fmt: skip


def synonyms(sources: Sources) -> Rows:
    """Nouns whose commonest senses are one and the same, and which are used alike."""
    wordnet = sources.wordnet
    rows: Rows = {}
    for word in wordnet.words:
        for sense in wordnet.senses(word, "n")[:1]:
            for other in map(str.lower, sense.words):
                if key(other) != key(word) and _same_thing(word, other, sense, sources):
                    rows.setdefault(key(word), []).append(key(other))
    return rows


def _same_thing(word: str, other: str, sense: Synset, sources: Sources) -> bool:
    if not (_is_known(word, sources) or _is_known(other, sources)):
        return False
    place = sources.wordnet.senses(other, "n").index(sense)
    if place == 0:
        return _mostly_noun(word, sources) and _mostly_noun(other, sources)
    return place < 3 and sources.spacy.similarity(word, other) >= 0.6


def _is_known(word: str, sources: Sources) -> bool:
    return (
        zipf(word) >= 2.3
        and all(zipf(part) >= 3 for part in word.split()[1:])
        and word[0].isalpha()
    )


def kinds(sources: Sources) -> Rows:
    """What each noun is a kind of, nearest first: the Sahara is a desert."""
    wordnet = sources.wordnet
    rows: Rows = {}
    for word in sources.vocabulary:
        above = [k for sense in wordnet.senses(word, "n")[:2] for k in wordnet.ancestors(sense)]
        names = [
            key(re.split("[ -]", kind.words[0])[-1])
            for kind in above
            if kind.topic != 3 or len(kind.pointers) > 40
        ]
        if common := [name for name in dict.fromkeys(names) if zipf(name) >= 3.3]:
            rows[key(word)] = common[:8]
    return rows


def definitions(sources: Sources) -> Rows:
    """The telling words in the definitions of each noun's first senses."""
    wordnet = sources.wordnet
    vocabulary = set(sources.vocabulary)
    rows: Rows = {}
    for word in sources.vocabulary:
        senses = [
            sense for sense in wordnet.senses(word, "n") if not sense.is_name or sense.topic != 18
        ]
        used = []
        for sense in senses[:2]:
            near = wordnet.follow(sense, "@", "@i", "#p")
            text = " ".join([*sense.words, *(n.words[0] for n in near), sense.definition])
            used += re.findall("[a-z]{3,}", text.lower())
        telling = [
            w for w in dict.fromkeys(used) if w in vocabulary and w != word and _tells(w, sources)
        ]
        if telling and zipf(word) >= 2.5:
            rows[key(word)] = telling[:20]
    return rows


def _tells(word: str, sources: Sources) -> bool:
    dull = ("usually", "especially", "used", "having", "various", "often", "something", "someone")
    return zipf(word) < 5.9 and word not in dull and word not in affixes.PARTICLES


def sayable(sources: Sources) -> Rows:
    """Everyday words that the host may offer by itself, and whether each is a thing or an idea."""
    unfit = set(tables.listing("words/unfit.txt"))
    rows: Rows = {}
    for word in sources.vocabulary:
        everyday = sources.words.get(word, 99) <= 40 and zipf(word) >= 2.8 and len(word) > 2
        forms = {lemma for pos in "nva" for lemma in lemmas(word, pos, sources)}
        if not everyday or not sources.wordnet.senses(word) or unfit & {word, *forms}:
            continue
        if zipf(word) < 5.9 and not _is_rude(word, sources):
            rows[word] = [] if forms and not word.endswith("ing") else _noun_class(word, sources)
    return rows


def _is_rude(word: str, sources: Sources) -> bool:
    wordnet = sources.wordnet
    for sense in wordnet.senses(word, "n")[:1] + wordnet.senses(word, "v")[:1]:
        if any(RUDE_USAGES & set(usage.words) for usage in wordnet.follow(sense, ";u")):
            return True
        if any(kind.words[0] in UNFIT_KINDS for kind in (sense, *wordnet.ancestors(sense))):
            return True
    return False


def _noun_class(word: str, sources: Sources) -> list[str]:
    senses = [sense for sense in sources.wordnet.senses(word, "n") if word in sense.words]
    if not senses or not _mostly_noun(word, sources):
        return []
    return ["thing" if senses[0].topic in THINGS else "idea"]


def _mostly_noun(word: str, sources: Sources) -> bool:
    uses = sources.wordnet.uses
    return 3 * (uses[word, "n"] + 1) >= sum(uses[word, pos] for pos in "var")
