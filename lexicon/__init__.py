"""Decks, clues and word tables, read through `importlib.resources`."""
