"""The games that the host knows."""

from voicehost.dialogue import sides

GAMES = {game.name: game for game in (sides.GAME,)}
