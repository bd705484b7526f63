"""The rules of SIDES: `start` a deal, then `play` each move."""
