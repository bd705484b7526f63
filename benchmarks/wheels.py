"""Checks that every dependency can be installed without a compiler, on each system we name.

It asks with --no-deps, since a package of pure Python that has no wheel (srt) would stop pip.
"""

import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_GLIBC = [f"manylinux_2_{minor}" for minor in range(17, 37)] + ["manylinux2014", "manylinux2010"]
_SYSTEMS = {
    "Linux x86-64": [f"{glibc}_x86_64" for glibc in _GLIBC],
    "Linux arm64": [f"{glibc}_aarch64" for glibc in _GLIBC],
    "macOS arm64": ["macosx_14_0_arm64"],
    "macOS Intel": ["macosx_14_0_x86_64"],
    "Windows x86-64": ["win_amd64"],
}
_PYTHONS = ("3.11", "3.13")


def _compiled() -> dict[str, Requirement]:
    """Return the dependencies, direct or not, that are not pure Python as installed here."""
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
    waiting = list(map(Requirement, project["project"]["dependencies"]))
    found: dict[str, Requirement] = {}
    while waiting:
        need = waiting.pop()
        name = canonicalize_name(need.name)
        if need.marker and not need.marker.evaluate({"extra": ""}):
            continue
        if name not in found:
            found[name] = Requirement(name)
            waiting += map(Requirement, metadata.requires(name) or ())
        found[name].specifier &= need.specifier
    # sounddevice is pure Python on Linux, but brings PortAudio to macOS and Windows.
    return {name: need for name, need in found.items() if name == "sounddevice" or not _pure(name)}


def _pure(name: str) -> bool:
    return "-none-any" in (metadata.distribution(name).read_text("WHEEL") or "")


def _have_wheels(needs: Iterable[Requirement], system: str, python: str) -> bool:
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"]
    target = ["--python-version", python, *(f"--platform={tag}" for tag in _SYSTEMS[system])]
    with tempfile.TemporaryDirectory() as folder:
        command = [*pip, *target, "--dest", folder, *map(str, needs)]
        return subprocess.run(command, capture_output=True).returncode == 0


def main() -> int:
    needs = _compiled()
    print(f"{len(needs)} packages have compiled code: {', '.join(sorted(needs))}.", flush=True)
    whole = True
    for system in _SYSTEMS:
        for python in _PYTHONS:
            suspects = {} if _have_wheels(needs.values(), system, python) else needs
            lacking = [name for name in suspects if not _have_wheels([needs[name]], system, python)]
            verdict = f"no wheel of {', '.join(lacking)}" if lacking else "all have wheels"
            print(f"{system}, Python {python}: {verdict}.", flush=True)
            whole &= not lacking
    return int(not whole)


if __name__ == "__main__":
    sys.exit(main())
