"""Files of phrases.

A file is TOML, with one table for each intent:

    [clue]
    say = ["the clue is {word}"]        # counts when it is about all that was said
    announce = ["my clue is {word}"]    # is also picked out of running talk
    typed = ["clue {word}"]             # a short form for the keyboard
    addressed = ["take {word}"]         # counts only after "Host"
    host = false                        # true: aloud, every wording needs "Host"
    tails.right = ["from the right"]    # may follow the word, and sets a flag

In a template, `(a|b)` is a choice and `[a|b]` an optional one. `{word}` takes any word and comes
last; a colon before it asks for punctuation there, where the phrase would otherwise be talk.
`{number}`, `{ordinal}` and `{any}` (one or two words) are built in. Other slots take the
values that the scene supplies, and `{slot+}` takes a list of them.

hassil reads such templates too, but matches letter for letter: it can't see through a mishearing,
find a phrase in running talk, or tell that one is half said.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from importlib import resources
from typing import Any, Self

from voicehost.dialogue.phrases.tokens import Keys, keys_of

OPEN = "{word}"
_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_SLOT = re.compile(r"(\{[\w-]+\+?\})")


class Use(StrEnum):
    """When a wording counts."""

    SAY = auto()
    ANNOUNCE = auto()
    TYPED = auto()
    ADDRESSED = auto()


@dataclass(frozen=True)
class Pattern:
    """One wording, with no choices left in it."""

    intent: str
    use: Use
    parts: Keys
    needs_stop: bool = False


@dataclass(frozen=True)
class Phrasebook:
    patterns: tuple[Pattern, ...] = ()
    needs_host: frozenset[str] = frozenset()
    tails: Mapping[str, Mapping[str, frozenset[Keys]]] = field(default_factory=dict)

    @classmethod
    def load(cls, package: str, name: str = "phrases.toml") -> Self:
        return cls.of(tomllib.loads((resources.files(package) / name).read_text("utf-8")))

    @classmethod
    def of(cls, intents: Mapping[str, Mapping[str, Any]]) -> Self:
        patterns = tuple(
            Pattern(intent, use, parts, needs_stop=f": {OPEN}" in template)
            for intent, entry in intents.items()
            for use in Use
            for template in entry.get(use, ())
            for parts in _wordings([template])
        )
        tails = {
            intent: {flag: frozenset(_wordings(them)) for flag, them in entry["tails"].items()}
            for intent, entry in intents.items()
            if "tails" in entry
        }
        return cls(patterns, frozenset(it for it in intents if intents[it].get("host")), tails)

    def __add__(self, other: "Phrasebook") -> "Phrasebook":
        """Join two books. An intent that is in both gets the wordings of both."""
        return Phrasebook(
            self.patterns + other.patterns,
            self.needs_host | other.needs_host,
            {**self.tails, **other.tails},
        )


def _wordings(templates: list[str]) -> list[Keys]:
    return list(dict.fromkeys(_parts(text) for it in templates for text in _expand(it)))


def _expand(template: str) -> Iterator[str]:
    group = _INNERMOST.search(template)
    if group is None:
        yield template
        return
    choices = group[1].split("|") if group[2] is None else [*group[2].split("|"), ""]
    for choice in choices:
        yield from _expand(template[: group.start()] + choice + template[group.end() :])


def _parts(text: str) -> Keys:
    return tuple(
        part
        for piece in _SLOT.sub(r" \1 ", text).split()
        for part in ((piece,) if piece.startswith("{") else keys_of(piece))
    )
