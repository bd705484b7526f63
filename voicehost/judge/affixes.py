"""Taking English beginnings and endings off a word. The caller decides which results are words."""

from collections.abc import Iterable, Iterator

INFLECTIONS = {"n": ("s",), "v": ("s", "ed", "ing"), "a": ("er", "est")}
"""The regular endings of nouns, verbs and adjectives."""

SUFFIXES = (
    "able", "age", "al", "ally", "an", "ance", "ant", "ary", "ate", "ation", "dom", "ed", "ee",
    "en", "ence", "ent", "er", "ern", "ers", "ery", "ess", "est", "ette", "ful", "fully", "hood",
    "ian", "ible", "ic", "ical", "ie", "ier", "iest", "ify", "ily", "ine", "ing", "ings", "ion",
    "ise", "ish", "ism", "ist", "ite", "ity", "ive", "ize", "less", "let", "like", "ling", "ly",
    "ment", "ness", "oid", "or", "ory", "ous", "ry", "ship", "some", "ster", "th", "ure", "ward",
    "wards", "wise", "y",
)  # fmt: skip
LIVING = (
    "s", "able", "ed", "er", "est", "ful", "ie", "ier", "iest", "ing", "ish", "less", "like", "ly",
    "ness", "y",
)  # fmt: skip
"""The endings that people add to any word as they speak."""
PREFIXES = (
    "anti", "arch", "auto", "bi", "bio", "co", "con", "counter", "de", "dis", "eco", "em", "en",
    "ex", "extra", "hyper", "il", "im", "inter", "ir", "mega", "micro", "mid", "mini", "mis",
    "mono", "multi", "non", "pre", "pro", "re", "semi", "sub", "super", "tele", "trans", "tri",
    "ultra", "un",
)  # fmt: skip
PARTICLES = (
    "a", "an", "and", "at", "by", "down", "for", "fore", "in", "of", "off", "on", "or", "out",
    "over", "the", "to", "under", "up", "with",
)  # fmt: skip
"""Words that compounds share without being kin: upstairs and update."""

_VOWELS = "aeiouy"


def stems(word: str, endings: Iterable[str]) -> Iterator[str]:
    """Yield what a word might be without one of these endings, likeliest first."""
    for ending in endings:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2:
            continue
        if ending == "s":
            yield from _singulars(stem)
            continue
        if ending[0] in _VOWELS:
            yield from _before_vowel(stem)
        else:
            yield stem
        if stem.endswith("i"):
            yield stem[:-1] + "y"


def unprefixed(word: str) -> Iterator[str]:
    """Yield what a word might be without its prefix."""
    return (word.removeprefix(prefix) for prefix in PREFIXES if word.startswith(prefix))


def _singulars(stem: str) -> Iterator[str]:
    if not stem.endswith("s"):
        yield stem
    if stem.endswith("ie"):
        yield stem[:-2] + "y"
    if stem.endswith(("se", "xe", "ze", "che", "she", "oe")):
        yield stem[:-1]


def _before_vowel(stem: str) -> Iterator[str]:
    """Hoping comes from hope, and hopping from hop."""
    short = stem[-1] not in _VOWELS + "wx" and stem[-2] in _VOWELS
    one_syllable = not any(letter in _VOWELS for letter in stem[:-2])
    if short and one_syllable:
        yield stem + "e"
        return
    yield stem
    yield stem + "e"
    if stem[-1] == stem[-2]:
        yield stem[:-1]
