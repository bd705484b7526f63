"""The small frozen values that the layers hand to each other."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any

# What can be said


@dataclass(frozen=True)
class Option:
    """A whole phrase that can be said now."""

    text: str
    """The plainest wording. Help, menus and buttons show it, and typing it makes the move."""
    also: tuple[str, ...] = ()
    """Other wordings that are worth scoring against the sound."""
    command: bool = False
    """It works at any time ("repeat"), so it is far less likely than a move."""


@dataclass(frozen=True)
class Opening:
    """A phrase that ends in any word: "my clue is …". With no text, a word on its own."""

    text: str
    also: tuple[str, ...] = ()
    letters: str = ""
    """Likely first letters, in lower case and likeliest first: a leaning, never a filter."""


class Fit(Enum):
    """What the dialogue would make of some words."""

    NONE = auto()
    """Table talk."""
    HALF = auto()
    """The start of a phrase, such as "my clue is" or "host"."""
    WHOLE = auto()
    """Something that the host would answer."""


@dataclass(frozen=True)
class Expect:
    """What can be said now. It never depends on a secret."""

    options: tuple[Option, ...] = ()
    openings: tuple[Opening, ...] = ()
    names: tuple[str, ...] = ()
    """The players. Anything may start with "Bo here"."""
    free: bool = False
    """Any sentence is an answer, such as a list of names or a child's own words."""
    patient: bool = False
    """A child is expected to speak: wait longer for the end."""
    careful: bool = False
    """A wrong try would end the round: ask back more readily."""
    deaf: bool = False
    """Push-to-talk is on and the key has not been pressed: discard all sound."""
    question: int = field(default=0, compare=False)
    """Rises whenever the host asks something new."""
    fit: Callable[[str], Fit] = field(default=lambda _: Fit.NONE, compare=False, repr=False)
    """Tries a transcript on every natural variant of the phrases. Pure, so any thread may call."""


# Inputs


class Certainty(StrEnum):
    ACCEPT = auto()
    CONFIRM = auto()
    IGNORE = auto()


class Source(StrEnum):
    VOICE = auto()
    KEYBOARD = auto()
    PAGE = auto()


@dataclass(frozen=True)
class Heard:
    """One utterance, typed line or press of a button."""

    text: str
    source: Source = Source.KEYBOARD
    certainty: Certainty = Certainty.ACCEPT
    by: str | None = None
    """Who spoke, if the channel knows."""
    others: tuple[str, ...] = ()
    """Runners-up for an opening's word, likeliest first."""
    began: float = 0.0
    ended: float = 0.0
    question: int | None = None
    """The `Expect.question` that stood when the speech began."""
    over_host: bool = False
    """The host was speaking during some of it."""
    about: str | None = None
    """The `Line.about` of what the host was saying when it began. The table fills this in."""


@dataclass(frozen=True)
class Tick:
    """Time has passed: by `time.monotonic` when live, by the sample count of a recording."""

    now: float


@dataclass(frozen=True)
class Speaking:
    """A line has started to sound."""

    line: "Line"
    at: float


@dataclass(frozen=True)
class Finished:
    """The voice has nothing left to say, or has been hushed."""

    at: float


@dataclass(frozen=True)
class Notice:
    """News from a channel, such as a fault or its end, to be told by whatever still works."""

    text: str
    cuts_in: bool = False
    """It replaces what is being said, as the next item of a menu does."""


@dataclass(frozen=True)
class TalkKey:
    """The push-to-talk key was pressed."""


@dataclass(frozen=True)
class Ended:
    """The input has run out, or Ctrl-C was pressed."""

    interrupted: bool = False


Input = Heard | Tick | Speaking | Finished | Notice | TalkKey | Ended

# Outputs


class Sound(StrEnum):
    LISTENING = auto()
    RIGHT = auto()
    WRONG = auto()
    HOT = auto()
    WARM = auto()
    COLD = auto()
    CHIME = auto()
    """Loud enough to call back people who have covered their ears."""


class Via(StrEnum):
    """The way that a private line takes."""

    WHISPER = auto()
    """Quietly, on the loudspeaker, while the others cover their ears."""
    EARPHONES = auto()
    SCREEN = auto()


@dataclass(frozen=True)
class Line:
    """Something that the host says."""

    text: str
    to: tuple[str, ...] = ()
    """Who may know it. Empty for the whole table."""
    via: Via | None = None
    """Set on private lines, and only on those."""
    sound: Sound | None = None
    """Played before the words."""
    pause: float = 0.0
    """Seconds of silence after it."""
    pace: float = 1.0
    """Below 1 for slower speech, on top of the table's own setting."""
    about: str | None = None
    """What "that one!" would mean while this is being said."""
    otherwise: str = ""
    """What the table can do if a private line finds no way."""


@dataclass(frozen=True)
class Tone:
    """How the table likes the voice. Both are factors on the usual."""

    speed: float = 1.0
    volume: float = 1.0


@dataclass(frozen=True)
class Seat:
    """What one player may see and do, beyond what the whole table may."""

    role: str = ""
    """A word for a heading, such as "Witness"."""
    secret: str | None = None
    options: tuple[Option, ...] = ()
    openings: tuple[Opening, ...] = ()
    picks: tuple[Option, ...] = ()
    """Choices to make in private."""
    buzzer: Option | None = None


@dataclass(frozen=True)
class View:
    """The table between two inputs."""

    state: Mapping[str, Any]
    """The fields of the `state` event: only what everybody may know."""
    expect: Expect = field(default_factory=Expect)
    seats: Mapping[str, Seat] = field(default_factory=dict)
    tone: Tone = field(default_factory=Tone)
