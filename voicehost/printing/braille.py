"""Braille pages for an embosser or a braille display."""

import textwrap
from collections.abc import Sequence

from voicehost.printing.outline import Printout
from voicehost.printing.ueb import can_spell, translate

_CELLS = 40
_LINES = 25
_TEXT_LINES = _LINES - 1  # The last holds the page's number.


def emboss(sections: Sequence[Sequence[str]]) -> Printout:
    """Lay sections out on pages, keeping each on one page where it fits."""
    pages: list[list[str]] = []
    for section in sections:
        lines = [part for line in section for part in _wrapped(translate(line))]
        if pages and len(pages[-1]) + 1 + len(lines) <= _TEXT_LINES:
            pages[-1] += ["", *lines]
        else:
            pages += [lines[at : at + _TEXT_LINES] for at in range(0, len(lines), _TEXT_LINES)]
    characters = {char for section in sections for line in section for char in line}
    return Printout(
        "".join(_page(lines, number) for number, lines in enumerate(pages, 1)).encode("ascii"),
        frozenset(char for char in characters if not can_spell(char)),
    )


def _wrapped(cells: str) -> list[str]:
    return textwrap.wrap(cells, _CELLS, subsequent_indent="  ", break_on_hyphens=False)


def _page(lines: list[str], number: int) -> str:
    blank = [""] * (_TEXT_LINES - len(lines))
    foot = translate(str(number)).rjust(_CELLS)
    return "".join(f"{line}\r\n" for line in (*lines, *blank, foot)) + "\f"
