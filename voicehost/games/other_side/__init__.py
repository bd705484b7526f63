"""The rules of On the Other Side: `start` a deal, then `play` each move."""
