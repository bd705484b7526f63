"""Words that sound the same."""

from voicehost.judge import bank, tables
from voicehost.judge.spelling import key

_SOUNDS = tables.Table("sounds.tsv")


def sound_alikes(word: str) -> tuple[str, ...]:
    """Return other spellings of the same sound, commonest first: "night" gives knight."""
    return tuple(_SOUNDS[key(word)])


def sense(word: str) -> str:
    """Return what tells a word from one that sounds the same ("the fruit"), if it needs that."""
    name = key(word)
    if name in bank.deck() and bank.deck()[name].sense:
        return bank.deck()[name].sense
    return tables.entries("words/senses.txt").get(name, "")
