"""Picks among whole phrases by scoring each against the sound."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from voicehost.hearing.grammar import Grammar, words
from voicehost.hearing.whisper.ear import WORD_LIST, Impression, average, total
from voicehost.hearing.whisper.spellings import spellings
from voicehost.hearing.whisper.tokens import Tokens
from voicehost.text import capital

_HABIT = 0.9  # The share of a phrase's score on wordless sounds that is taken off its score.
_MOST_ALLOWED = {1: 9.0, 2: 14.0}  # By the number of words.
_COMMAND = 2.0
_DEPTHS = (1, 2, 4)
_BEAM = 10.0
_KEPT = 10  # Phrases that a second opinion weighs in full, however badly they start.
_MOST = 20
_LEADERS = 5
_LOOSE_END = 1.5  # Whisper is often this unsure that a clear phrase has ended.
_PRIMER_TOKENS = 48


@dataclass(frozen=True)
class Choice:
    text: str
    score: float
    """How well it fits the sound."""
    merit: float
    """How much better it fits the sound than it fits no words at all."""
    lead: float
    """Its merit over that of all the phrases that mean something else."""


def choose(sounds: Sequence[Impression], grammar: Grammar) -> Choice | None:
    """Return the best option, if any comes near. A second model brings a closer look."""
    sound = sounds[-1]
    every = {text: spellings(sound.pieces, text) for text in grammar.options}
    written = _plausible(sound, every, _KEPT if len(sounds) > 1 else 0)
    if not written:
        return None
    scores = sound.weigh(written)
    fits, habits = _weigh(sounds, written, _primer(sound, grammar) if len(sounds) > 1 else "")
    merits = {
        text: fits[text] - _HABIT * habits[text] - _COMMAND * grammar.options[text].command
        for text in written
    }
    leaders = sorted(merits, key=merits.__getitem__, reverse=True)[:_LEADERS]
    paths = [max(written[text], key=sound.whole) for text in leaders]
    for text, finality in zip(leaders, sound.finalities(paths), strict=True):
        merits[text] += 2 * min(0, finality + _LOOSE_END)
    best = max(leaders, key=merits.__getitem__)
    rivals = (merits[it] for it in merits if grammar.options[it] is not grammar.options[best])
    merit = merits[best] + _HABIT * habits[best] + allowance(best, habits[best])
    return Choice(best, scores[best], merit, merits[best] - total(rivals))


def allowance(text: str, habit: float) -> float:
    """Return what a phrase's score is excused for being unusual. Rarity alone proves nothing."""
    return min(-_HABIT * habit, _MOST_ALLOWED.get(len(words(text)), math.inf))


def _weigh(
    sounds: Sequence[Impression], written: Mapping[str, Sequence[Tokens]], primer: str
) -> tuple[dict[str, float], dict[str, float]]:
    """Return scores and habits, averaged over the models and over prompts that suit each phrase."""
    scores: dict[str, float] = {}
    habits: dict[str, float] = {}
    for prompt, single in ((WORD_LIST, True), ("", False)):
        group = {text: it for text, it in written.items() if (len(words(text)) == 1) == single}
        views = [
            sound.after(it) for sound in sounds for it in ([prompt, primer] if primer else [prompt])
        ]
        scores |= average(views, [view.weigh(group) for view in views])
        habits |= average(views, [view.ear.habits(group, view.prompt) for view in views])
    return scores, habits


def _plausible(
    sound: Impression, written: Mapping[str, Sequence[Tokens]], at_least: int
) -> dict[str, Sequence[Tokens]]:
    """Decode the phrases side by side, and drop those that fall far behind."""
    alive = dict(written)
    for depth in _DEPTHS:
        starts = {text: {path[:depth] for path in paths} for text, paths in alive.items()}
        sound.tree.grow(path[:-1] for paths in starts.values() for path in paths)
        scores = {text: max(map(sound.tree.score, paths)) for text, paths in starts.items()}
        bar = max([-4 * depth, *scores.values()]) - _BEAM
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        count = max(at_least, sum(score > bar for score in scores.values()))
        alive = {text: alive[text] for text in ranked[: min(count, _MOST * (8 // depth) // 2)]}
    return alive


def _primer(sound: Impression, grammar: Grammar) -> str:
    """Return the likely answers as a prompt, if they are short. Heard once, they are known."""
    answers = [it.text.strip(".!?") for it in grammar.expect.options if not it.command]
    primer = " ".join(f"{capital(text)}." for text in answers)
    short = all(len(words(text)) <= 3 for text in answers)
    return primer if short and len(sound.pieces.encode(primer)) <= _PRIMER_TOKENS else ""
