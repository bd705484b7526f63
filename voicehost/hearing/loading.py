"""Choose a recogniser, see to its models, and load it."""

import os
from pathlib import Path

from voicehost import downloads
from voicehost.downloads import Progress
from voicehost.errors import HostError, UsageError
from voicehost.hearing.recogniser import Recogniser
from voicehost.text import listed

CHOICES = ("auto", "vosk", "whisper")

_VOSK, _BASE, _SMALL = "vosk", "whisper-base", "whisper-small"
_FORM = "int8"  # Name a new form when the conversion changes, and installed models are redone.


def models(choice: str) -> tuple[str, ...]:
    """Return the names of the models that a choice uses. The first can't be done without."""
    if _uses_vosk(choice):
        return () if _own_vosk() else (_VOSK,)
    return (_BASE,) if os.environ.get("VOICEHOST_LIGHT", "0") not in ("", "0") else (_BASE, _SMALL)


def prepare(choice: str, progress: Progress) -> None:
    """Fetch and convert what is missing, so that `load` has nothing to say."""
    for name in models(choice):
        try:
            _folder(name, progress)
        except HostError as error:
            if name != _SMALL:
                raise
            progress(f"{error} We can play without it, but I'll ask back more often.")
            _given_up.add(name)


_given_up: set[str] = set()


def load(choice: str, progress: Progress) -> Recogniser:
    if _uses_vosk(choice):
        from voicehost.hearing.vosk import Vosk

        return Vosk(_own_vosk() or _folder(_VOSK, progress))

    from voicehost.hearing.lexicon import Lexicon
    from voicehost.hearing.whisper.ear import Ear
    from voicehost.hearing.whisper.recogniser import Whisper
    from voicehost.hearing.whisper.tokens import Pieces

    if not _given_up:
        prepare(choice, progress)
    folders = [_folder(name, progress) for name in models(choice) if name not in _given_up]
    pieces = Pieces(folders[0] / "tokenizer.json")
    ears = [Ear(folder, pieces, trust) for trust, folder in enumerate(folders, 1)]
    return Whisper(ears, Lexicon())


def _uses_vosk(choice: str) -> bool:
    if choice not in CHOICES:
        raise UsageError(f"The recogniser must be {listed(CHOICES, 'or')}.")
    if choice == "auto":
        return _own_vosk() is not None or downloads.installed(_VOSK)
    return choice == "vosk"


def _own_vosk() -> Path | None:
    chosen = os.environ.get("VOICEHOST_VOSK_MODEL")
    return Path(chosen).expanduser() if chosen else None


def _folder(name: str, progress: Progress) -> Path:
    if name == _VOSK:
        from voicehost.hearing.vosk import unpack

        return downloads.derive(name, "unpacked", unpack, progress)
    return downloads.derive(name, _FORM, _convert, progress)


def _convert(source: Path, target: Path) -> None:
    from voicehost.hearing.whisper.convert import convert

    convert(source, target)
