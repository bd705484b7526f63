"""Checks that the built wheel is whole, and plays away from the checkout."""

import json
import os
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from bootstrap.environment import program, site_packages
from bootstrap.steps import ROOT, run, say

_INSTALLED_AS = {
    "voicehost": "voicehost",
    "lexicon": "voicehost/lexicon",
    "models": "voicehost/models",
}
_GAME = "play sides --text --json --players Ann,Bo,Cy,Di --letters GSTRAML --word zebra"
_ROUND = """\
my clue is galloping
we think the word is chess
my clue is stripes
we think the word is zebra
"""


def check_wheel() -> bool:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # By way of the source archive, so that nothing stale in build/ can hide a gap.
        if not run(program("python"), "-m", "build", "--outdir", folder, quiet=True):
            return False
        (wheel,) = folder.glob("*.whl")
        with zipfile.ZipFile(wheel) as archive:
            missing = sorted(set(_shipped()) - set(archive.namelist()))
        if missing:
            say(f"The wheel lacks: {', '.join(missing)}")
            return False
        return _install(wheel, folder / "venv") and _plays(folder / "venv", folder)


def _shipped() -> Iterator[str]:
    """Name what the wheel must hold: the code, lexicon, model lists, fonts and page."""
    for source, target in _INSTALLED_AS.items():
        for path in (ROOT / source).rglob("*"):
            parts = path.relative_to(ROOT / source).parts
            unshipped = (p.startswith(".") or p in ("__pycache__", "build") for p in parts)
            if path.is_file() and not any(unshipped):
                yield "/".join((target, *parts))


def _install(wheel: Path, venv: Path) -> bool:
    python = program("python")
    pip = (python, "-m", "pip", "--python", program("python", venv))
    if not run(python, "-m", "venv", "--without-pip", venv, quiet=True):
        return False
    if not run(*pip, "install", "--no-deps", "--no-index", "--no-compile", wheel, quiet=True):
        return False
    # This lends it the libraries of .venv, but not the hook that leads to the checkout.
    (site_packages(venv)[0] / "libraries.pth").write_text(f"{site_packages()[0]}\n")
    return True


def _plays(venv: Path, folder: Path) -> bool:
    game = subprocess.run(
        [program("voicehost", venv), *_GAME.split()],
        cwd=folder,
        env={**os.environ, "VOICEHOST_HOME": str(folder / "home"), "PYTHONPATH": ""},
        input=_ROUND,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
    events = map(json.loads, game.stdout.splitlines())
    scores = [event["score"] for event in events if event["event"] == "state"]
    if game.returncode == 0 and scores[-1:] == [1]:
        return True
    say(f"The round should have ended with one point:\n{game.stdout}")
    return False
