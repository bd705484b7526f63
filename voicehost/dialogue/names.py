"""Players' names, from a flag or from what somebody said."""

import re
from collections.abc import Sequence

from voicehost.dialogue.game import Game
from voicehost.errors import UsageError
from voicehost.text import capital, fold, plain

LONGEST = 40

_LEAD_IN = re.compile(
    r"^\W*((um+|uh+|er+|oh|okay|ok|so|well|no|hi|hello|i said|it['’]?s|it is|there['’]?s|there is"
    r"|we['’]?re|we are|we have|we['’]ve got|i['’]m|i am|my name is|my name['’]s|our names are"
    r"|the players are|the names are|just me|only me|just|only)\b\W*)*",
    re.IGNORECASE,
)
_ENDING = re.compile(r"\W*\b((is|are) playing|please|that['’]s (all|it|everybody))\W*$", re.I)
_BETWEEN = re.compile(r"\s*(?:[,;&+]|\.\s|\b(?:and|then)\b)\s*", re.IGNORECASE)
_TALK = re.compile(
    r"\b(the|is|are|was|of|us|you|we|i|it|this|that|what|who|where|how|can|not|yes|yeah|players?"
    r"|people|wait|hang|please|have|want|going|there|here|your|my|to)\b|\?",
    re.IGNORECASE,
)


def from_speech(text: str) -> tuple[str, ...]:
    """Return the names in an answer such as "It's Ann, Bo and Cy", or nothing if it is talk."""
    text = _ENDING.sub("", _LEAD_IN.sub("", plain(text))).strip(" .!…")
    if _TALK.search(text):
        return ()
    names = [name for name in _BETWEEN.split(text) if name]
    if "," not in text:  # A recogniser may give no commas.
        names = [word for name in names for word in name.split()]
    if any(len(name.split()) > 3 for name in names):
        return ()
    return tuple(capital(name) for name in names if fold(name) not in ("um", "uh", "er"))


def from_flag(text: str) -> tuple[str, ...]:
    return tuple(name for name in map(plain, text.split(",")) if name)


def check(names: Sequence[str], game: Game) -> None:
    """Raise `UsageError` unless these people can play this game and be told apart."""
    if len(names) not in game.players:
        least, most = game.players[0], game.players[-1]
        raise UsageError(f"{game.title} is for {least} to {most} players, not {len(names)}.")
    folded = [fold(name) for name in names]
    for name, key in zip(names, folded, strict=True):
        if len(name) > LONGEST:
            raise UsageError(f"A name can have {LONGEST} characters at most.")
        if key == "host":
            raise UsageError("Host is my name. Give that player another.")
        if folded.count(key) > 1:
            raise UsageError(f"Two players are called {name}. Give one a nickname.")
