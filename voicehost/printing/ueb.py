"""Uncontracted Unified English Braille, in the ASCII cells of a .brf file."""

import re
import string
import unicodedata

UNKNOWN = "="
"""The full cell, which stands for a character that English braille can't spell."""

_DIGITS = str.maketrans("1234567890.,", "ABCDEFGHIJ41")
_SIGNS = {
    " ": " ", ",": "1", ";": "2", ":": "3", ".": "4", "!": "6", "?": "8", "'": "'", "-": "-",
    '"': ",7", "“": "8", "”": "0", "‘": ",8", "’": ",0", "–": ",-", "—": ",-", "…": "444",
    "(": '"<', ")": '">', "[": ".<", "]": ".>", "{": "_<", "}": "_>", "<": "@<", ">": "@>",
    "&": "@&", "@": "@A", "#": "_?", "%": ".0", "+": '"6', "=": '"7', "*": '"9', "/": "_/",
    "\\": "_*", "|": "_\\", "_": ".-", "~": "@9", "^": "@5", "°": "^J",
    "$": "@S", "£": "@L", "€": "@E",
}  # fmt: skip
_ACCENTS = {
    "\u0300": "^*", "\u0301": "^/", "\u0302": "^%", "\u0303": "^]", "\u0304": "@-",
    "\u0306": "@+", "\u0308": "^3", "\u030a": "^$", "\u030c": "^+", "\u0327": "^&",
}  # fmt: skip
_LETTERS = {"ø": "@*O", "ł": "@*L", "æ": "A^6E", "œ": "O^6E", "ß": ".!"}
_TOKEN = re.compile(r"(?P<number>\.?[0-9](?:[0-9.,]*))|(?P<letters>[^\W0-9_]+)|.", re.DOTALL)
_QUOTATION = re.compile(r'(?<!\w)"([^"]+)"')
_APOSTROPHE = re.compile(r"(?<=\w)’(?=\w)")


def translate(text: str) -> str:
    """Return the cells for one line of print."""
    text = _QUOTATION.sub(r"“\1”", _APOSTROPHE.sub("'", text))
    cells = []
    after_number = False
    for token in _TOKEN.finditer(text):
        if token["number"]:
            cells.append("#" + token[0].translate(_DIGITS))
        elif token["letters"]:
            like_a_digit = after_number and token[0][0] in "abcdefghij"
            cells.append((";" if like_a_digit else "") + _letters(token[0]))
        else:
            cells.append(_grade_one(text, token.start()) + _SIGNS.get(token[0], UNKNOWN))
        after_number = bool(token["number"])
    return "".join(cells)


def can_spell(char: str) -> bool:
    return char in _SIGNS or char in string.digits or _letter(char) != UNKNOWN


def _grade_one(text: str, at: int) -> str:
    """Return the indicator that keeps a sign from being read as a contraction or a quote."""
    before, sign, after = text[at - 1 : at], text[at], text[at + 1 : at + 2]
    inside = sign in ",;:!?" and before.isalpha() and after.isalpha()
    return ";" if inside or (sign == "?" and not before.strip()) else ""


def _letters(word: str) -> str:
    """Put a sign before one capital, two before a run, and end a run that small letters follow."""
    cells = []
    for run in re.finditer("U+|l+", "".join("U" if c.isupper() else "l" for c in word)):
        spelled = "".join(map(_letter, word[run.start() : run.end()]))
        if run[0].startswith("UU"):
            spelled = f",,{spelled}" + (",'" if run.end() < len(word) else "")
        elif run[0] == "U":
            spelled = f",{spelled}"
        cells.append(spelled)
    return "".join(cells)


def _letter(char: str) -> str:
    base, *accents = list(unicodedata.normalize("NFD", char.lower()))
    if base in string.ascii_lowercase and all(accent in _ACCENTS for accent in accents):
        return "".join(_ACCENTS[accent] for accent in accents) + base.upper()
    return _LETTERS.get(char.lower(), UNKNOWN)
