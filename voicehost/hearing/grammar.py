"""What some words amount to, given what can be said now. Both recognisers ask this."""

import functools
import re
from dataclasses import dataclass

from voicehost.messages import Expect, Fit, Opening, Option
from voicehost.text import fold, plain

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_LETTER = re.compile(
    "[a-z]|ay|bee?|se[ae]|dee|gee|eye|jay|kay|e[lmnx]|oh|pe[ae]|cue|queue|are"
    "|te[ae]|you|why|zed|double"
)
_SOME_WORD = "pelican"
_SOME_SENTENCE = "it is what it is"


def words(text: str) -> list[str]:
    return _WORD.findall(plain(fold(text)))


def spelled(text: str) -> str:
    """Return the word that text such as "K-N-I-G-H-T" spells, or nothing if it is not letters."""
    letters = words(text)
    is_spelling = len(letters) > 1 and all(len(it) == 1 and it.isalpha() for it in letters)
    return "".join(letters) if is_spelling else ""


def ends_in_a_letter(text: str) -> bool:
    """Tell whether somebody may be part of the way through spelling a word."""
    return any(map(_LETTER.fullmatch, words(text)[-1:]))


def wordings(phrase: Option | Opening) -> tuple[str, ...]:
    return (phrase.text, *phrase.also)


@dataclass(frozen=True)
class Slot:
    """Where an open word stands in a transcript."""

    head: str
    """All that comes before the word."""
    opening: Opening


class Grammar:
    """An `Expect`, with its own wordings added to those that its `fit` knows."""

    def __init__(self, expect: Expect) -> None:
        self.expect = expect
        self.carriers = {text: it for it in expect.openings for text in wordings(it) if text}
        self.lone = next((it for it in expect.openings if not it.text), None)
        """The opening for a word on its own, if one may be said."""
        self.options: dict[str, Option] = {}
        for option in sorted(expect.options, key=lambda it: it.command):
            for text in filter(words, wordings(option)):
                self.options.setdefault(text, option)
        self._fit = functools.cache(expect.fit)
        self._listed = {tuple(words(text)) for text in self.options}
        self._begun = {tuple(words(text)): it for text, it in self.carriers.items()}

    def lists(self, text: str) -> bool:
        """Tell whether these are the very words of an option."""
        return tuple(words(text)) in self._listed

    def carried(self, text: str) -> bool:
        """Tell whether a listed carrier stands, to the letter, anywhere in some words."""
        said = tuple(words(text))
        return any(self._carrier_ending(said[:end]) for end in range(1, len(said) + 1))

    def fit(self, text: str) -> Fit:
        said = tuple(words(text))
        if not said:
            return Fit.NONE
        if said in self._begun:
            return Fit.HALF
        if self.lists(text):
            return Fit.WHOLE
        fit = self._fit(text)
        if fit is Fit.NONE and (self.expect.free or self._carrier_ending(said[:-1])):
            return Fit.WHOLE
        return fit

    def slot(self, text: str) -> Slot | None:
        """Find the last place in a transcript where any word could stand, its very end too."""
        heads = [text[: word.end()] for word in _WORD.finditer(text)][::-1]
        for head in heads:
            if opening := self._carrier_ending(tuple(words(head))):
                return Slot(head, opening)
        if self.carriers and (head := next(filter(self._takes_a_word, heads[1:]), "")):
            return Slot(head, next(iter(self.carriers.values())))
        return None

    def _carrier_ending(self, said: tuple[str, ...]) -> Opening | None:
        return next((it for end, it in self._begun.items() if said[-len(end) :] == end), None)

    def _takes_a_word(self, head: str) -> bool:
        """Tell an unlisted carrier from "host", after which a whole sentence may come."""
        fit = self._fit
        return (
            fit(head) is Fit.HALF
            and fit(f"{head} {_SOME_WORD}") is Fit.WHOLE
            and fit(f"{head} {_SOME_SENTENCE}") is not Fit.WHOLE
        )
