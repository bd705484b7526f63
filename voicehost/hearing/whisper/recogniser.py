"""Decides what was said by scoring what can be said against the sound."""

import re
from collections.abc import Iterable
from dataclasses import replace

from voicehost.audio.samples import Samples
from voicehost.hearing.grammar import Grammar, Slot, words
from voicehost.hearing.lexicon import Lexicon, leaning
from voicehost.hearing.recogniser import Reading
from voicehost.hearing.whisper import words as open_words
from voicehost.hearing.whisper.ear import Ear, Impression, total
from voicehost.hearing.whisper.spellings import spellings
from voicehost.messages import Certainty, Expect, Fit


class Whisper:
    def __init__(self, quick: Ear, careful: Ear | None, lexicon: Lexicon) -> None:
        self._quick, self._careful, self._lexicon = quick, careful, lexicon

    def recognise(self, samples: Samples, expect: Expect) -> Reading:
        grammar = Grammar(expect)
        reading = self._read(self._quick.listen(samples), grammar)
        if reading.certainty is Certainty.CONFIRM and self._careful:
            return self._read(self._careful.listen(samples), grammar)
        return reading

    def _read(self, sound: Impression, grammar: Grammar) -> Reading:
        path = sound.transcribe()
        text = sound.pieces.decode(path).strip()
        if slot := grammar.slot(text):
            if grammar.fit(text) is Fit.WHOLE:
                return self._word(sound, grammar, slot, text)
        elif grammar.fit(text) is not Fit.HALF:
            for carrier, (raw, gain) in self._score(sound, grammar.carriers, False).items():
                if gain > 5 and raw > -9:
                    start = sound.pieces.encode(f" {carrier.capitalize()}")
                    forced = sound.pieces.decode(sound.transcribe(start)).strip()
                    if (slot := grammar.slot(forced)) and grammar.fit(forced) is Fit.WHOLE:
                        return self._word(sound, grammar, slot, forced)
        fit = grammar.fit(text)
        scores = self._score(sound, grammar.options, True)
        if scores and not (fit is not Fit.NONE and sound.whole(path) > -2):
            best = max(scores, key=lambda it: scores[it][1])
            raw, gain = scores[best]
            gain -= 2 * grammar.options[best].command
            if gain > 3 and raw > -3 - 3 * len(words(best)):
                certainty = Certainty.ACCEPT if gain > 6 else Certainty.CONFIRM
                return Reading(best, certainty, Fit.WHOLE)
        if grammar.lone and len(words(text)) <= 2 and fit is not Fit.HALF:
            return self._word(sound, grammar, Slot("", grammar.lone), text)
        return Reading(text, Certainty.IGNORE if fit is Fit.NONE else Certainty.ACCEPT, fit)

    def _score(
        self, sound: Impression, texts: Iterable[str], whole: bool
    ) -> dict[str, tuple[float, float]]:
        written = {text: spellings(sound.pieces, text) for text in texts}
        alive = set(sound.plausible(path for paths in written.values() for path in paths))
        written = {text: paths for text, paths in written.items() if alive.intersection(paths)}
        habits = sound.ear.habits(written)
        score = sound.whole if whole else sound.tree.score
        raws = {text: total(map(score, alive.intersection(it))) for text, it in written.items()}
        return {text: (raw, raw - habits[text]) for text, raw in raws.items()}

    def _word(self, sound: Impression, grammar: Grammar, slot: Slot, text: str) -> Reading:
        rest = text[len(slot.head) :].strip(" ,.:")
        if len(words(re.split(r"[,.!?]", rest)[0])) != 1:
            return Reading(text, Certainty.ACCEPT, Fit.WHOLE)
        head = sound.pieces.encode(f" {slot.head}") if slot.head else ()
        letters = slot.opening.letters
        found = open_words.propose(sound, head, self._lexicon, letters)
        scores = {
            word: raw + self._lexicon.odds(word) + leaning(word, letters)
            for word, raw in open_words.weigh(sound, head, found).items()
        }
        best, *others = sorted(scores, key=scores.__getitem__, reverse=True)
        sure = scores[best] - total(scores.values()) > -0.5
        tail = re.sub(r"^[^,.!?]*", "", rest)
        reading = Reading(f"{slot.head} {best}{tail}".strip(), Certainty.ACCEPT, Fit.WHOLE)
        reading = replace(reading, others=tuple(others[:4]))
        return reading if sure else replace(reading, certainty=Certainty.CONFIRM)
