"""Captions of the host's latest answer.

No history is kept: in On the Other Side, an earlier reading would give the change away.
"""

from dataclasses import dataclass, replace

from voicehost.messages import Heard


@dataclass(frozen=True)
class Captions:
    answer: int = 0
    """Counts the answers, so that a browser can tell a repeat from a reconnection."""
    by: str | None = None
    heard: str = ""
    lines: tuple[str, ...] = ()
    aside: str = ""
    """The page's own news, such as who joined. It leaves the host's question standing."""


class Captioner:
    """Gathers an answer as it is said."""

    def __init__(self) -> None:
        self._shown = Captions()
        self._heard: Heard | None = None
        self._lines: list[str] = []
        self._asides: set[str] = set()

    def expect_aside(self, text: str) -> None:
        self._asides.add(text)

    def hear(self, heard: Heard) -> None:
        self._heard = heard

    def say(self, text: str) -> None:
        if text:
            self._lines.append(text)

    def finish(self) -> Captions:
        """Return the captions to show. An input that got no answer leaves them as they were."""
        heard, lines = self._heard, tuple(self._lines)
        self._heard, self._lines = None, []
        if heard:
            self._shown = Captions(self._shown.answer + 1, heard.by, heard.text, lines)
        elif not self._asides.issuperset(lines):
            self._shown = Captions(self._shown.answer + 1, lines=lines)
        elif lines:
            self._shown = replace(self._shown, aside=" ".join(lines))
        return self._shown
