"""Decides what was said, and how sure that is. A larger model has a say when a smaller doubts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicehost.audio.samples import Samples
from voicehost.hearing.grammar import Grammar, Slot, spelled, words
from voicehost.hearing.lexicon import Lexicon
from voicehost.hearing.recogniser import Reading
from voicehost.hearing.whisper import bars
from voicehost.hearing.whisper.bars import Bars, Grade
from voicehost.hearing.whisper.choices import Choice, allowance, choose
from voicehost.hearing.whisper.drafts import (
    Draft,
    draft,
    names_a_stranger,
    with_carrier,
    with_speaker,
)
from voicehost.hearing.whisper.ear import Ear, Impression
from voicehost.hearing.whisper.features import noisiness
from voicehost.hearing.whisper.words import OpenWord, hear_word
from voicehost.messages import Expect, Fit, Opening

_LONGEST_ANSWER = 6  # Seconds. Longer unclear talk gets no second opinion.
_LONGEST_HABIT = 4  # Words. Whisper invents nothing longer from noise.


@dataclass(frozen=True)
class _Verdict:
    text: str
    grade: Grade
    fit: Fit = Fit.WHOLE
    others: tuple[str, ...] = ()
    doubtful: bool = False
    """A second opinion may change it, whatever its grade."""

    @property
    def final(self) -> bool:
        return self.grade in (Grade.IGNORE, Grade.SETTLED) and not self.doubtful

    @property
    def reading(self) -> Reading:
        return Reading(self.text, self.grade.certainty, self.fit, self.others)


class Whisper:
    def __init__(self, ears: Sequence[Ear], lexicon: Lexicon) -> None:
        """Take a quick model, and perhaps a larger one."""
        self._ears, self._lexicon = ears, lexicon

    def recognise(self, samples: Samples, expect: Expect) -> Reading:
        grammar = Grammar(expect)
        first = self._ears[0].listen(samples)
        verdict = _Hearing(samples, [first], grammar, self._lexicon).verdict()
        if len(self._ears) == 1 or verdict.final:
            return verdict.reading

        def reconsider() -> Reading:
            second = self._ears[1].listen(samples)
            second.tree.grow([first.transcribe()])  # Where they agree, this saves a pass a token.
            return _Hearing(samples, [first, second], grammar, self._lexicon).verdict().reading

        return replace(verdict.reading, reconsider=reconsider)


class _Hearing:
    """Weighs three accounts of a sound: a phrase with an open word, an option, or other words."""

    def __init__(
        self,
        samples: Samples,
        sounds: Sequence[Impression],
        grammar: Grammar,
        lexicon: Lexicon,
    ) -> None:
        self._sounds, self._grammar, self._lexicon = sounds, grammar, lexicon
        self._samples, self._sound = samples, sounds[-1]
        self._retakes = self._sound.ear.retakes(samples) if len(sounds) > 1 else ()
        self._plain = with_speaker(self._sound, draft(self._sound), grammar.expect.names)

    def _grade(self, *measures: tuple[Bars, float]) -> Grade:
        return min(it.grade(value, self._grammar.expect.careful) for it, value in measures)

    def verdict(self) -> _Verdict:
        verdict = self._best_account()
        stranger = names_a_stranger(self._plain, self._grammar.expect.names)
        return replace(verdict, doubtful=True) if stranger and verdict.grade else verdict

    def _best_account(self) -> _Verdict:
        grammar, plain = self._grammar, self._plain
        fit = grammar.fit(plain.text)
        if fit is Fit.WHOLE and not grammar.lists(plain.text) and (found := self._as_announced()):
            return found
        choice = choose(self._sounds, grammar)
        chosen = self._chosen(choice, fit) if choice else None
        if chosen and chosen.grade >= Grade.ACCEPT:
            return chosen
        mended = self._mended() if fit is Fit.NONE else None
        if mended and mended.grade > Grade.IGNORE:
            return mended
        if grammar.lone and fit is not Fit.HALF and (found := self._lone(grammar.lone)):
            return found
        own = self._as_written(fit)
        if chosen and chosen.grade > own.grade:
            return chosen
        near = choice is not None and choice.merit > bars.NEAR and not self._contradicts(choice)
        unclear = plain.clarity < bars.UNCLEAR and self._sound.seconds < _LONGEST_ANSWER
        return replace(
            own, doubtful=own.grade == Grade.IGNORE and (near or unclear or bool(mended))
        )

    def _as_announced(self) -> _Verdict | None:
        """Hear the open word of a transcript that fits, if need be with its carrier put right."""
        plain = self._plain
        if self._grammar.carried(plain.text):
            return self._announced(plain)
        mended = with_carrier(self._sound, plain, self._grammar)
        found = self._announced(
            mended if mended and -mended.strain >= bars.CARRIER.accept else plain
        )
        return found and replace(found, grade=min(found.grade, Grade.ACCEPT))

    def _announced(self, said: Draft) -> _Verdict | None:
        slot = self._grammar.slot(said.text)
        word = self._word(said, slot) if slot else None
        return self._with_word(word, said.strain) if word else None

    def _word(self, said: Draft, slot: Slot) -> OpenWord | None:
        return hear_word(self._sound, self._retakes, said.text, slot, self._lexicon)

    def _with_word(self, word: OpenWord, strain: float = 0.0) -> _Verdict:
        chance = word.chance - bars.OVERCONFIDENCE * noisiness(self._samples)
        measures = (
            (bars.WORD_CHANCE, chance),
            (bars.WORD_SCORE, word.score),
            (bars.CARRIER, -strain),
        )
        return _Verdict(word.text, self._grade(*measures), others=word.others)

    def _mended(self) -> _Verdict | None:
        said = with_carrier(self._sound, self._plain, self._grammar)
        if said is None:
            return None
        if not (grade := self._grade((bars.CARRIER, -said.strain))):
            return _Verdict(said.text, Grade.IGNORE)
        if self._grammar.fit(said.text) is Fit.HALF:
            return _Verdict(said.text, Grade.SETTLED, Fit.HALF)
        return self._announced(said) or _Verdict(said.text, min(grade, Grade.CONFIRM))

    def _lone(self, opening: Opening) -> _Verdict | None:
        word = self._word(self._plain, Slot("", opening))
        if (
            word is None
            or word.score < bars.NO_WORD
            or (" " in word.word and not spelled(word.word))
        ):
            return None
        return self._with_word(word)

    def _chosen(self, choice: Choice, fit: Fit) -> _Verdict | None:
        """Grade the best option, unless the transcript is a better account."""
        plain = self._plain
        behind = plain.score - choice.score
        variant = fit is not Fit.NONE and not self._grammar.lists(plain.text)
        if (
            variant
            and behind > bars.VARIANT * (1 - 1.7 * plain.clarity)
            and self._merit() > choice.merit - bars.MERIT.accept
        ):
            return None
        if self._contradicts(choice):
            return None
        measures = (
            (bars.MERIT, choice.merit),
            (bars.LEAD, choice.lead),
            (bars.AGREEMENT, -behind / self._slack(choice)),
        )
        grade = self._grade(*measures)
        remote = " " in choice.text or behind > bars.REMOTE
        stray = remote and choice.merit < bars.STRAY and not self._grammar.expect.patient
        return None if stray else _Verdict(choice.text, grade)

    def _contradicts(self, choice: Choice) -> bool:
        """Tell whether something else was clearly said, however near to the option it came."""
        plain = self._plain
        said, option = set(words(plain.text)), set(words(choice.text))
        behind = plain.score - choice.score
        if option < said and len(said - option) > 1 and plain.clarity > bars.UNCLEAR:
            return behind > -bars.AGREEMENT.settle
        clear = plain.clarity > bars.CLEAR and behind > bars.CONTRADICTED * self._slack(choice)
        return clear and (
            choice.merit < bars.STRAY or self._merit() > choice.merit + bars.MERIT.accept
        )

    def _slack(self, choice: Choice) -> int:
        """Long phrases are seldom said to the letter, least of all by children."""
        length = len(words(choice.text))
        return max(1, length - 2) + 2 * (length - 1) * self._grammar.expect.patient

    def _merit(self) -> float:
        """Weigh the transcript as if it were an option: "Thank you" is only a habit."""
        sound, plain = self._sound, self._plain
        habits = sound.ear.habits({plain.text: [plain.path]}, sound.prompt)
        return plain.score + allowance(plain.text, habits[plain.text])

    def _as_written(self, fit: Fit) -> _Verdict:
        """Take the transcript as it is: a variant that the dialogue knows, table talk, or noise."""
        plain = self._plain
        merit = self._merit() if len(words(plain.text)) <= _LONGEST_HABIT else math.inf
        if merit < 0 or not words(plain.text):
            return _Verdict("", Grade.IGNORE, Fit.NONE)
        if fit is Fit.NONE or self._grammar.lists(plain.text):
            return _Verdict(plain.text, Grade.IGNORE, Fit.NONE)
        if fit is Fit.HALF:
            return _Verdict(plain.text, Grade.SETTLED, fit)
        grade = self._grade((bars.MERIT, merit), (bars.CLARITY, plain.clarity))
        return _Verdict(
            plain.text, max(grade, Grade.ACCEPT) if self._grammar.expect.free else grade
        )
