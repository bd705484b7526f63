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
_MARKERS = {
    "Linux": {"platform_system": "Linux", "sys_platform": "linux"},
    "macOS": {"platform_system": "Darwin", "sys_platform": "darwin"},
    "Windows": {"platform_system": "Windows", "sys_platform": "win32"},
}
_PYTHONS = ("3.11", "3.13")


def _compiled(system: str) -> dict[str, Requirement]:
    """Return a system's dependencies, direct or not, less those known here to be pure Python."""
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
    waiting = list(map(Requirement, project["project"]["dependencies"]))
    found: dict[str, Requirement] = {}
    while waiting:
        need = waiting.pop()
        name = canonicalize_name(need.name)
        if need.marker and not need.marker.evaluate({"extra": "", **_MARKERS[system.split()[0]]}):
            continue
        if name not in found:
            found[name] = Requirement(name)
            waiting += map(Requirement, _requires(name))
        found[name].specifier &= need.specifier
    return {name: need for name, need in found.items() if not _is_pure(name)}


def _requires(name: str) -> list[str]:
    if name == "pyobjc":  # Of its many parts, the voice uses these.
        return ["pyobjc-core", "pyobjc-framework-Cocoa"]
    try:
        return metadata.requires(name) or []
    except metadata.PackageNotFoundError:
        return []


def _is_pure(name: str) -> bool:
    if name == "sounddevice":  # It is on Linux, but brings PortAudio to macOS and Windows.
        return False
    try:
        return "-none-any" in (metadata.distribution(name).read_text("WHEEL") or "")
    except metadata.PackageNotFoundError:
        return False


def _have_wheels(needs: Iterable[Requirement], system: str, python: str) -> bool:
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"]
    target = ["--python-version", python, *(f"--platform={tag}" for tag in _SYSTEMS[system])]
    with tempfile.TemporaryDirectory() as folder:
        command = [*pip, *target, "--dest", folder, *map(str, needs)]
        return subprocess.run(command, capture_output=True).returncode == 0


def main() -> int:
    whole = True
    for system in _SYSTEMS:
        needs = _compiled(system)
        for python in _PYTHONS:
            suspects = {} if _have_wheels(needs.values(), system, python) else needs
            lacking = [name for name in suspects if not _have_wheels([needs[name]], system, python)]
            verdict = (
                f"no wheel of {', '.join(lacking)}" if lacking else f"all {len(needs)} have wheels"
            )
            print(f"{system}, Python {python}: {verdict}.", flush=True)
            whole &= not lacking
    return int(not whole)


if __name__ == "__main__":
    sys.exit(main())
