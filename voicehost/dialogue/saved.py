"""A game as it is kept between runs."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voicehost.dialogue.game import Game, Room, Scene
from voicehost.dialogue.memory import Choices


@dataclass(frozen=True)
class Saved:
    key: str
    """Names this game among all that were started."""
    choices: Choices
    over: bool
    play: dict[str, Any]
    """The game's own record: its deal and its moves."""


@dataclass(frozen=True)
class Restored:
    key: str
    scene: Scene


def restore(saved: Saved, games: Mapping[str, Game], room: Room) -> Restored:
    """Replay a saved game, or raise `ValueError` if it doesn't add up."""
    game = games.get(saved.choices.game)
    if game is None or len(saved.choices.players) not in game.players:
        raise ValueError("it is no game that I know")
    try:
        scene = game.restore(saved.choices, room, saved.play)
        scene.state()
    except Exception as error:  # Whatever a damaged file makes the rules do.
        raise ValueError("its moves don't follow the rules") from error
    return Restored(saved.key, scene)
