"""Decides what was said, and how sure that is. A larger model has a say when a smaller doubts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from voicehost.audio.samples import Samples
from voicehost.hearing.grammar import Grammar, Slot, spelled, words
from voicehost.hearing.lexicon import Lexicon
from voicehost.hearing.recogniser import Reading
from voicehost.hearing.whisper.choices import Choice, allowance, choose
from voicehost.hearing.whisper.drafts import Draft, draft, with_carrier, with_speaker
from voicehost.hearing.whisper.ear import Ear, Impression
from voicehost.hearing.whisper.words import hear_word
from voicehost.messages import Certainty, Expect, Fit


@dataclass(frozen=True)
class _Bars:
    """What a measure must reach for each outcome."""

    confirm: float
    accept: float
    settle: float
    """From here, no second opinion is needed."""
    caution: float
    """Added to the last two when a wrong try would end the round."""

    def grade(self, value: float, careful: bool) -> int:
        extra = self.caution * careful
        return sum(value >= bar for bar in (self.confirm, self.accept + extra, self.settle + extra))


_IGNORE, _CONFIRM, _ACCEPT, _SETTLED = range(4)
_CERTAINTY = (Certainty.IGNORE, Certainty.CONFIRM, Certainty.ACCEPT, Certainty.ACCEPT)
_ANY = float("-inf")

_MERIT = _Bars(-0.5, 2.3, 4.5, caution=0.7)
_LEAD = _Bars(_ANY, 1.2, 4.0, caution=1.0)
_AGREEMENT = _Bars(_ANY, _ANY, -2.5, caution=0.0)
_WORD_CHANCE = _Bars(_ANY, 0.7, 0.93, caution=0.05)
_WORD_SCORE = _Bars(_ANY, -4.0, -1.0, caution=0.5)
_STRAIN = _Bars(-5.0, -3.0, -1.0, caution=0.5)
_CLARITY = _Bars(-1.6, -0.9, -0.4, caution=0.1)

_CLEAR = -0.35  # A transcript of this clarity is taken at its word.
_UNCLEAR = -0.8
_CONTRADICTED = 5.0
_STRAY = 1.5
_NO_WORD = -8.0
_NOISE = 0.0
_LONGEST_ANSWER = 6  # Seconds. Longer unclear talk gets no second opinion.


@dataclass(frozen=True)
class _Verdict:
    text: str
    grade: int
    fit: Fit = Fit.WHOLE
    others: tuple[str, ...] = ()
    doubtful: bool = False
    """It is ignored, but only for want of something better."""

    @property
    def reading(self) -> Reading:
        return Reading(self.text, _CERTAINTY[self.grade], self.fit, self.others)


class Whisper:
    def __init__(self, ears: Sequence[Ear], lexicon: Lexicon) -> None:
        """Take a quick model, and perhaps a larger one."""
        self._ears, self._lexicon = ears, lexicon

    def recognise(self, samples: Samples, expect: Expect) -> Reading:
        grammar = Grammar(expect)
        first = self._ears[0].listen(samples)
        verdict = _Hearing([first], (), grammar, self._lexicon).verdict()
        if len(self._ears) == 1 or not (verdict.doubtful or _IGNORE < verdict.grade < _SETTLED):
            return verdict.reading

        def reconsider() -> Reading:
            second = self._ears[1].listen(samples)
            second.tree.grow([first.transcribe()])  # Where they agree, this saves a pass a token.
            retakes = self._ears[1].retakes(samples)
            return _Hearing([first, second], retakes, grammar, self._lexicon).verdict().reading

        return replace(verdict.reading, reconsider=reconsider)


class _Hearing:
    """Weighs three accounts of a sound: a phrase with an open word, an option, or other words."""

    def __init__(
        self,
        sounds: Sequence[Impression],
        retakes: Iterable[Impression],
        grammar: Grammar,
        lexicon: Lexicon,
    ) -> None:
        self._sounds, self._grammar, self._lexicon = sounds, grammar, lexicon
        self._sound, self._retakes = sounds[-1], retakes
        self._plain = with_speaker(self._sound, draft(self._sound), grammar.expect.names)

    def _grade(self, *measures: tuple[_Bars, float]) -> int:
        return min(bars.grade(value, self._grammar.expect.careful) for bars, value in measures)

    def verdict(self) -> _Verdict:
        grammar, plain = self._grammar, self._plain
        fit = grammar.fit(plain.text)
        if fit is Fit.WHOLE and not grammar.lists(plain.text) and (found := self._as_announced()):
            return found
        choice = choose(self._sounds, grammar)
        chosen = self._chosen(choice, fit) if choice else None
        if chosen and chosen.grade >= _ACCEPT:
            return chosen
        mended = self._mended() if fit is Fit.NONE else None
        if mended and mended.grade > _IGNORE:
            return mended
        if grammar.lone and fit is not Fit.HALF and (found := self._lone()):
            return found
        own = self._as_written(fit)
        if chosen and chosen.grade > own.grade:
            return chosen
        near = choice is not None and choice.merit > -3 and not self._contradicts(choice)
        unclear = plain.clarity < _UNCLEAR and self._sound.seconds < _LONGEST_ANSWER
        return replace(own, doubtful=own.grade == _IGNORE and (near or unclear or bool(mended)))

    def _as_announced(self) -> _Verdict | None:
        """Hear the open word of a transcript that fits, if need be with its carrier put right."""
        plain = self._plain
        if self._grammar.carried(plain.text):
            return self._announced(plain)
        mended = with_carrier(self._sound, plain, self._grammar)
        found = self._announced(mended if mended and -mended.strain >= _STRAIN.accept else plain)
        return found and replace(found, grade=min(found.grade, _ACCEPT))

    def _announced(self, said: Draft) -> _Verdict | None:
        slot = self._grammar.slot(said.text)
        word = (
            hear_word(self._sound, self._retakes, said.text, slot, self._lexicon) if slot else None
        )
        if word is None:
            return None
        measures = (_WORD_CHANCE, word.chance), (_WORD_SCORE, word.score), (_STRAIN, -said.strain)
        return _Verdict(word.text, self._grade(*measures), others=word.others)

    def _mended(self) -> _Verdict | None:
        said = with_carrier(self._sound, self._plain, self._grammar)
        if said is None:
            return None
        if not (grade := self._grade((_STRAIN, -said.strain))):
            return _Verdict(said.text, _IGNORE)
        if self._grammar.fit(said.text) is Fit.HALF:
            return _Verdict(said.text, _SETTLED, Fit.HALF)
        return self._announced(said) or _Verdict(said.text, min(grade, _CONFIRM))

    def _lone(self) -> _Verdict | None:
        assert self._grammar.lone
        text = self._plain.text
        word = hear_word(
            self._sound, self._retakes, text, Slot("", self._grammar.lone), self._lexicon
        )
        if word is None or word.score < _NO_WORD or (" " in word.word and not spelled(word.word)):
            return None
        grade = self._grade((_WORD_CHANCE, word.chance), (_WORD_SCORE, word.score))
        return _Verdict(word.text, grade, others=word.others)

    def _chosen(self, choice: Choice, fit: Fit) -> _Verdict | None:
        """Grade the best option, unless the transcript is a better account."""
        plain = self._plain
        behind = plain.score - choice.score
        variant = fit is not Fit.NONE and not self._grammar.lists(plain.text)
        if variant and behind > 3 - 5 * plain.clarity and self._merit() > choice.merit - 2:
            return None
        if self._contradicts(choice):
            return None
        measures = (_MERIT, choice.merit), (_LEAD, choice.lead), (_AGREEMENT, -behind)
        grade = self._grade(*measures)
        # Stray sounds come near to one of many phrases too often to ask about them all.
        stray = " " in choice.text and choice.merit < _STRAY and not self._grammar.expect.patient
        return None if stray else _Verdict(choice.text, grade)

    def _contradicts(self, choice: Choice) -> bool:
        """Tell whether something else was clearly said, however near to the option it came."""
        plain = self._plain
        said, option = set(words(plain.text)), set(words(choice.text))
        behind = plain.score - choice.score
        if option < said and len(said - option) > 1 and plain.clarity > _UNCLEAR:
            return behind > -_AGREEMENT.settle
        # Long phrases are seldom said to the letter, least of all by children.
        slack = max(1, len(option) - 2) + 2 * self._grammar.expect.patient
        clear = plain.clarity > _CLEAR and behind > _CONTRADICTED * slack
        return clear and (choice.merit < _STRAY or self._merit() > choice.merit + _MERIT.accept)

    def _merit(self) -> float:
        sound, plain = self._sound, self._plain
        habits = sound.ear.habits({plain.text: [plain.path]}, sound.prompt)
        return plain.score + allowance(plain.text, habits[plain.text])

    def _as_written(self, fit: Fit) -> _Verdict:
        """Take the transcript as it is: a variant that the dialogue knows, table talk, or noise."""
        plain = self._plain
        merit = self._merit() if len(words(plain.text)) <= 4 else _MERIT.settle + 1
        if merit < _NOISE or not words(plain.text):
            return _Verdict("", _IGNORE, Fit.NONE)
        if fit is Fit.NONE or self._grammar.lists(plain.text):
            return _Verdict(plain.text, _IGNORE, Fit.NONE)
        if fit is Fit.HALF:
            return _Verdict(plain.text, _SETTLED, fit)
        grade = self._grade((_MERIT, merit), (_CLARITY, plain.clarity))
        return _Verdict(plain.text, max(grade, _ACCEPT) if self._grammar.expect.free else grade)
