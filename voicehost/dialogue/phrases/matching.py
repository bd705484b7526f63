"""Matches words against patterns: first letter for letter, then by sound."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from voicehost.dialogue.phrases import numbers, open_word
from voicehost.dialogue.phrases.book import OPEN, Pattern, Phrasebook, Use
from voicehost.dialogue.phrases.likeness import LIKELY, SURE, likeness
from voicehost.dialogue.phrases.tokens import Keys, Tokens, keys, keys_of, length_of_any, wordings

Slots = Mapping[str, Mapping[str, str]]
"""For each slot, what may be said and the value that it stands for."""
Filled = tuple[tuple[str, str], ...]

OPENERS = wordings(
    "okay, oh, ooh, so, well, right, all right, and, then, now, yeah, yes, yep, hey, hi, please,"
    "sorry, actually, just, can you, could you, would you, will you, can we, could we, let us"
)
_CLOSERS = wordings("please, thanks, thank you, then, now, okay, everybody, everyone, guys, for us")
_LIST_JOINERS = wordings("and, with, then, and then")
_HEDGES = wordings(
    "do, did, not, if, whether, maybe, perhaps, should, could, would, can, shall, unless, until,"
    "what, why, when, before, after, say, says, said, saying, suppose, your, their, his, her"
)
"""After one of these, a carrier is being talked about and not used."""
_NOT_A_THING = {
    "it", "that", "this", "is", "was", "our", "my", "your", "their", "the", "a", "an", "no", "not",
    "what", "which", "one", "mine", "yours", "now", "again", "next", "soon", "first", "later",
    "yet", "wrong", "right", "anyway", "together", "after", "when", "with", "at",
}  # fmt: skip
_LONGEST_PHRASE = 24


@dataclass(frozen=True)
class Match:
    pattern: Pattern
    filled: Filled = ()
    word: open_word.OpenWord | None = None
    score: float = 100

    @property
    def half(self) -> bool:
        return self.pattern.parts[-1] == OPEN and self.word is None


@dataclass(frozen=True)
class Matcher:
    book: Phrasebook
    slots: Slots
    text: str

    def exact(self, patterns: Sequence[Pattern], tokens: Tokens) -> Match | None:
        """Match all that was said, or else the last announcement in it."""
        for words in _trimmed(keys(tokens)):
            for pattern in patterns:
                for filled, end in self._walk(pattern.parts, words, 0):
                    if end == len(words) and pattern.parts[-1] != OPEN:
                        return Match(pattern, filled)
        return self._carried([it for it in patterns if it.parts[-1] == OPEN], tokens)

    def by_sound(self, patterns: Sequence[Pattern], tokens: Tokens) -> Match | None:
        """Return the likeliest of the phrases that this may be a mishearing of."""
        found = [*self._misheard_phrases(patterns, keys(tokens))]
        if not self._hedged(patterns, tokens):
            found += self._misheard_carriers(patterns, tokens)
        return max(found, key=lambda match: match.score, default=None)

    def _carried(self, patterns: Sequence[Pattern], tokens: Tokens) -> Match | None:
        words = keys(tokens)
        starts = set(after_openers(words))
        found: list[tuple[int, int, Match]] = []
        for pattern in patterns:
            places = range(len(words)) if pattern.use is Use.ANNOUNCE else starts
            for at in places if pattern.parts[0] in words else ():
                for filled, end in self._walk(pattern.parts[:-1], words, at):
                    found.append((at, end, Match(pattern, filled)))
        limit = len(words)
        for at, end, match in sorted(found, key=lambda it: (-it[1], it[0])):
            if end > limit:  # A part of a longer carrier, which was talk.
                continue
            hedged = at not in starts and _follows_hedge(tokens, at)
            if not hedged and (whole := self._with_word(match, tokens, end)):
                return whole
            limit = at
        return None

    def _with_word(self, match: Match, tokens: Tokens, end: int) -> Match | None:
        last, rest = tokens[end - 1], tokens[end:]
        if not last.stop and (match.pattern.needs_stop or _runs_on(last.key, keys(rest))):
            return None
        if open_word.is_hesitation(rest):
            return match
        word = open_word.find(self.text, rest, self.book.tails.get(match.pattern.intent, {}))
        if word is None or (word.more and match.pattern.use is not Use.ANNOUNCE):
            return None
        return replace(match, word=word)

    def _walk(
        self, parts: Keys, words: Keys, at: int, *, loosely: bool = False
    ) -> Iterator[tuple[Filled, int]]:
        """Yield each way that the parts match from `at`: the slots filled, and where it ends."""
        while parts and words[at : at + 1] == parts[:1]:
            parts, at = parts[1:], at + 1
        if not parts:
            yield (), at
        elif parts[0].startswith("{") and at < len(words):
            slot = parts[0].strip("{+}")
            for value, end in self._values(slot, words, at, loosely=loosely):
                ways = [(parts[1:], end)]
                if parts[0].endswith("+}"):
                    ways.append((parts, end + length_of_any(_LIST_JOINERS, words, end)))
                for more, start in ways:
                    for filled, last in self._walk(more, words, start, loosely=loosely):
                        yield ((slot, value), *filled), last

    def _values(
        self, slot: str, words: Keys, at: int, *, loosely: bool
    ) -> Iterator[tuple[str, int]]:
        if slot in ("number", "ordinal"):
            read = numbers.cardinals if slot == "number" else numbers.ordinals
            yield from ((str(value), end) for value, end in read(words, at))
        elif slot == "any" and not loosely:
            ends = (end for end in (at + 1, at + 2) if not _NOT_A_THING & set(words[at:end]))
            yield from ((" ".join(words[at:end]), end) for end in ends)
        else:
            yield from named(self.slots.get(slot, {}), words, at, loosely=loosely)

    def _misheard_phrases(self, patterns: Sequence[Pattern], said: Keys) -> Iterator[Match]:
        for words in _trimmed(said):
            for pattern in patterns:
                parts = pattern.parts
                if parts[-1] == OPEN or abs(len(parts) - len(words)) > 3:
                    continue
                if any(part.startswith("{") for part in parts):
                    ways = self._walk(parts, words, 0, loosely=True)
                    yield from (Match(pattern, it, score=SURE) for it, n in ways if n == len(words))
                elif (score := likeness(parts, words)) >= LIKELY and _same_sense(parts, words):
                    yield Match(pattern, score=score)

    def _misheard_carriers(self, patterns: Sequence[Pattern], tokens: Tokens) -> Iterator[Match]:
        words = keys(tokens)
        clauses = [at + 1 for at, token in enumerate(tokens[:_LONGEST_PHRASE]) if token.stop]
        for at in sorted({*after_openers(words), *clauses} - {len(words)}):
            if length_of_any(_HEDGES, words, at):
                continue
            for pattern in patterns:
                carrier = pattern.parts[:-1]
                if pattern.use is not Use.ANNOUNCE or len(carrier) < 3:
                    continue
                ends = range(at + 1, min(at + len(carrier) + 1, len(words)) + 1)
                score, end = max((likeness(carrier, words[at:end]), end) for end in ends)
                if score >= LIKELY and _same_sense(carrier, words[at:end]):
                    match = self._with_word(Match(pattern, score=score), tokens, end)
                    yield from [match] if match else []

    def _hedged(self, patterns: Sequence[Pattern], tokens: Tokens) -> bool:
        """Whether a carrier was heard clearly, and turned out to be talk."""
        said = f" {' '.join(keys(tokens))} "
        carriers = (it.parts[:-1] for it in patterns if it.use is Use.ANNOUNCE)
        return any(f" {' '.join(carrier)} " in said for carrier in carriers)


def named(
    values: Mapping[str, str], words: Keys, at: int, *, loosely: bool
) -> list[tuple[str, int]]:
    """Return the values whose wording starts at `at`, with where each ends, best first."""
    found = []
    for wording, value in values.items():
        parts = keys_of(wording)
        if parts and words[at : at + len(parts)] == parts:
            found.append((100.0, at + len(parts), value))
        elif parts and loosely:
            ends = range(at + 1, min(at + len(parts) + 1, len(words)) + 1)
            found += [(likeness(parts, words[at:end]), end, value) for end in ends]
    return [(value, end) for score, end, value in sorted(found, reverse=True) if score >= SURE]


def after_openers(words: Keys) -> Iterator[int]:
    """Yield each place where the phrase proper might start."""
    at = 0
    yield at
    while at < _LONGEST_PHRASE and (length := length_of_any(OPENERS, words, at)):
        at += length
        yield at


def _trimmed(said: Keys) -> list[Keys]:
    """Return the words with ever more of "okay" and "please" left off, and "no no" as "no"."""
    if len(said) > _LONGEST_PHRASE:
        return []
    ends = [len(said)]
    while closer := next((it for it in _CLOSERS if said[: ends[-1]][-len(it) :] == it), None):
        ends.append(ends[-1] - len(closer))
    found = [said[at:end] for at in after_openers(said) for end in ends if at < end]
    found += [
        words[:size]
        for words in found
        for size in (1, 2, 3)
        if len(words) > size and words == words[:size] * (len(words) // size)
    ]
    return sorted(dict.fromkeys(found), key=len, reverse=True)


def _runs_on(last: str, rest: Keys) -> bool:
    """Whether the sentence just goes on, as in "we are going to guess now"."""
    after_article = rest[1:] if rest[:1] in (("a",), ("an",), ("the",)) else rest
    return last not in ("is", "be", "said") and bool(_NOT_A_THING & set(after_article[:1]))


def _follows_hedge(tokens: Tokens, at: int) -> bool:
    return not tokens[at - 1].stop and (tokens[at - 1].key,) in _HEDGES


def _same_sense(one: Keys, other: Keys) -> bool:
    """A small word can turn a phrase round while it hardly changes the sound."""
    telling = {"not", "no", "never", "was", "were", "you", "your", "they", "he", "she"}
    return telling & set(one) == telling & set(other)
