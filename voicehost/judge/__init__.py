"""Rulings on words, and the host's own clues and guesses.

Every function takes any text, gives the same answer each time, and needs no network. The tables
in the lexicon are read when they are first needed.
"""

from voicehost.judge.bank import letter_cards
from voicehost.judge.clues import Fault, check_clue, check_form
from voicehost.judge.guesses import Verdict, check_guess
from voicehost.judge.heat import warmth
from voicehost.judge.investigator import Hint, suggest_guesses
from voicehost.judge.sounds import sense
from voicehost.judge.vocabulary import knows
from voicehost.judge.witness import Suggestion, suggest_clues

__all__ = [
    "Fault",
    "Hint",
    "Suggestion",
    "Verdict",
    "check_clue",
    "check_form",
    "check_guess",
    "knows",
    "letter_cards",
    "sense",
    "suggest_clues",
    "suggest_guesses",
    "warmth",
]
