"""Hears a word that is spelled out. Letters sound alike, so the lexicon settles them."""

import re
from string import ascii_lowercase

from voicehost.hearing.lexicon import Lexicon
from voicehost.hearing.whisper.ear import Impression
from voicehost.hearing.whisper.tokens import Tokens

_WIDTH = 5
_STRANGE = 4.0

_LETTER = "[A-Z]{1,2}|[a-z]|[Oo]h"  # Whisper runs some letters together, and writes out O.
_GAP = "[-,. ]+"
SPELLING = re.compile(rf"\W*((?:(?:{_LETTER})(?:{_GAP}|$)){{3,20}})(.*)")
"""Matches letters, and what follows them."""


def spell(sound: Impression, head: Tokens, draft: str, lexicon: Lexicon) -> dict[str, float]:
    """Score the likeliest spellings after `head` that are as long as a draft such as "L-I-O-M"."""
    gap, *_ = re.findall(_GAP, draft)
    shortest = sum(len(it) if it.isupper() else 1 for it in re.findall("[A-Za-z]+", draft))

    def path(letters: str) -> Tokens:
        return head + sound.pieces.encode(" " + gap.join(letters.upper()))

    def promise(letters: str) -> float:
        return sound.tree.score(path(letters)) - _STRANGE * (not lexicon.begins(letters))

    found: dict[str, float] = {}
    beam = [""]
    while len(beam[0]) <= shortest:
        longer = [start + letter for start in beam for letter in ascii_lowercase]
        sound.tree.grow(path(letters)[:-1] for letters in longer)
        beam = sorted(longer, key=promise, reverse=True)[:_WIDTH]
        if len(beam[0]) < shortest:
            continue
        for letters, score in zip(beam, sound.wholes([*map(path, beam)]), strict=True):
            found[letters] = score - _STRANGE * (letters not in lexicon)
    return found
