"""Hears any word: a beam search proposes candidates, and the lexicon helps to rank them."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from voicehost.hearing.grammar import Slot, words
from voicehost.hearing.lexicon import Lexicon, leaning
from voicehost.hearing.whisper.ear import UNRELATED, WORD_LIST, Impression, total
from voicehost.hearing.whisper.letters import spell
from voicehost.hearing.whisper.tokens import Tokens
from voicehost.judge.sounds import sound_alikes
from voicehost.text import capital

_WIDTH = 12
_BRANCHES = 24
_LONGEST = 5  # Tokens.
_BEAM = 8.0
_STRANGE = 4.0  # Set against a beginning that no known word has.

_FURTHER_WORD = 1.5
_LONGEST_NAME = 3  # Words. More than this after a carrier is left as Whisper wrote it.
_RUNNERS_UP = 4
_CHECK = 0.25  # The share of a second view, where there is one.

_ARTICLE = re.compile(r"\W*(?:a|an|the)(?= (\w+))", re.IGNORECASE)
_CLAUSE = re.compile(r"\W*([^,.!?]*)(.*)")
_LETTERS = re.compile(r"\W*((?:[A-Za-z](?:[-,. ]+|$)){3,20})(.*)")


@dataclass(frozen=True)
class OpenWord:
    text: str
    """The whole phrase, with the likeliest word in it."""
    chance: float
    """That the word is this one or sounds the same, if it is one of those weighed."""
    score: float
    others: tuple[str, ...] = ()


def hear_word(
    sounds: Sequence[Impression], text: str, slot: Slot, lexicon: Lexicon
) -> OpenWord | None:
    """Listen again to the open word of a transcript. None if a sentence stands there."""
    head, rest = slot.head, text[len(slot.head) :]
    if letters := _LETTERS.match(rest):
        return _hear_letters(sounds[-1], head, letters[1], letters[2], lexicon)
    if head and (article := _ARTICLE.match(rest)) and article[1].lower() in lexicon:
        head, rest = head + article[0], rest[article.end() :]
    clause, tail = next(_CLAUSE.finditer(rest)).groups()
    if len(words(clause)) > _LONGEST_NAME:
        return None

    views = [sound.after(_primer(slot)) for sound in sounds]
    if head and len(sounds) > 1:
        views[0] = sounds[-1]  # After a carrier, the larger model unprompted is the better check.
    start = _tokens(views[0], head)
    found = _propose(views[-1], start, lexicon, slot.opening.letters)
    if len(words(clause)) > 1:
        found[clause.lower()] |= {_tokens(views[0], it) for it in (clause, clause.lower())}
    phrases = {word: [start + path for path in paths] for word, paths in found.items()}
    check, main = (_weigh(view, start, phrases) for view in (views[0], views[-1]))
    scores = {word: main[word] + _CHECK * (check[word] - main[word]) for word in found}
    merits = {word: scores[word] + _prior(word, slot, lexicon) for word in found}
    best, *others = sorted(merits, key=merits.__getitem__, reverse=True)
    alike = {best, *sound_alikes(best)}.intersection(merits)
    chance = math.exp(total(merits[word] for word in alike) - total(merits.values()))
    runners_up = tuple(word for word in others if word in lexicon)[:_RUNNERS_UP]
    if not head or not words(tail):
        tail = ""
    return OpenWord(f"{head} {best}{tail}".strip(), chance, scores[best], runners_up)


def _hear_letters(
    sound: Impression, head: str, draft: str, tail: str, lexicon: Lexicon
) -> OpenWord:
    start = _tokens(sound, head)
    scores = spell(sound, start, draft, lexicon)
    best, *others = sorted(scores, key=scores.__getitem__, reverse=True)
    text = f"{head} {' '.join(best.upper())}" + (f", {tail}" if words(tail) else "")
    chance = math.exp(scores[best] - total(scores.values()))
    runners_up = tuple(word for word in others if word in lexicon)[:_RUNNERS_UP]
    return OpenWord(
        text.strip(), chance, (scores[best] - sound.tree.score(start)) / len(best), runners_up
    )


def _primer(slot: Slot) -> str:
    """Show Whisper that any word at all may stand here."""
    if not slot.head:
        return WORD_LIST
    return " ".join(f"{capital(slot.opening.text)} {word}." for word in UNRELATED[:4])


def _tokens(sound: Impression, text: str) -> Tokens:
    return sound.pieces.encode(f" {text}") if text else ()


def _weigh(
    sound: Impression, start: Tokens, phrases: Mapping[str, list[Tokens]]
) -> dict[str, float]:
    return {word: score - sound.tree.score(start) for word, score in sound.weigh(phrases).items()}


def _prior(candidate: str, slot: Slot, lexicon: Lexicon) -> float:
    odds = min(map(lexicon.odds, words(candidate))) - _FURTHER_WORD * (" " in candidate)
    return odds + leaning(candidate, slot.opening.letters)


def _propose(
    sound: Impression, head: Tokens, lexicon: Lexicon, letters: str
) -> dict[str, set[Tokens]]:
    """Find the words that could follow `head`, each with the ways in which it might be written."""
    found: dict[str, set[Tokens]] = defaultdict(set)
    beam: dict[Tokens, float] = {(): 0.0}
    best = -np.inf
    for _ in range(_LONGEST):
        steps = _steps(sound, head, beam)
        texts = {path: sound.pieces.decode(path).strip().lower() for path in steps}
        promise = {
            path: steps[path] + leaning(text, letters) - _STRANGE * (not lexicon.begins(text))
            for path, text in texts.items()
        }
        bar = max([best, *promise.values()]) - _BEAM
        kept = sorted(promise, key=promise.__getitem__, reverse=True)[:_WIDTH]
        beam = {path: steps[path] for path in kept if promise[path] > bar}
        sound.tree.grow(head + path for path in beam)
        for path in beam:
            if (word := texts[path])[-1].isalpha():
                found[word].add(path)
                best = max(best, beam[path] + sound.ending(head + path) + lexicon.odds(word))
    return found


def _steps(sound: Impression, head: Tokens, beam: Mapping[Tokens, float]) -> dict[Tokens, float]:
    steps = {}
    for path, score in beam.items():
        allowed = sound.pieces.continuations if path else sound.pieces.beginnings
        odds = sound.tree.after(head + path)[allowed]
        for place in np.argpartition(odds, -_BRANCHES)[-_BRANCHES:]:
            steps[(*path, int(allowed[place]))] = score + float(odds[place])
    return steps
