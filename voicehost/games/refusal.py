"""How the rules say no."""


class Refusal(Exception):  # noqa: N818 - part of play, not a fault
    """A move that the rules don't allow. Each reason is a subclass, and gets its own sentence."""
