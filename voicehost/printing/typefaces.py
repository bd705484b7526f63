"""Finding fonts on this computer for the characters that ours lack."""

import os
from collections.abc import Iterator
from pathlib import Path

from fontTools.ttLib import TTFont


def fonts_for(wanted: set[str]) -> Iterator[tuple[Path, set[str]]]:
    """Yield installed fonts, each with the wanted characters that it is the first to have."""
    wanted = set(wanted)
    for path in _installed() if wanted else ():
        if found := _characters(path) & wanted:
            wanted -= found
            yield path, found
        if not wanted:
            return


def _installed() -> list[Path]:
    """List the font files, those likeliest to suit large print first."""
    folders = (
        "/usr/share/fonts",
        "/usr/local/share/fonts",
        "~/.local/share/fonts",
        "~/.fonts",
        "/System/Library/Fonts",
        "/Library/Fonts",
        "~/Library/Fonts",
        f"{os.environ.get('WINDIR', 'C:/Windows')}/Fonts",
    )
    paths = (path for name in folders for path in Path(name).expanduser().rglob("*.[otOT][tT]?"))
    return sorted(paths, key=_unsuitability)


def _unsuitability(path: Path) -> tuple[bool, bool, bool, str]:
    name = path.name.lower()
    odd = any(style in name for style in ("italic", "oblique", "mono", "lastresort", "unifont"))
    return odd, "sans" not in name, "bold" not in name, path.stem


def _characters(path: Path) -> set[str]:
    try:
        with TTFont(path, lazy=True, fontNumber=0) as font:
            return set(map(chr, font.getBestCmap()))
    except Exception:  # Somebody else's font may be broken in any way.
        return set()
