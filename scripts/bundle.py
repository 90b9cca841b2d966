"""Builds `dist/Palago`, a folder that runs without Python: `python -m scripts.bundle`.

PyInstaller builds for the system that it runs on, so run this on each system that you ship for.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from importlib import resources
from pathlib import Path

from scripts import environment

_NAME = "Palago"
_ICON_EDGE = 205  # which makes the picture a little over 500 pixels wide
_BUILD = environment.ROOT / "build"
_DIST = environment.ROOT / "dist"


def main() -> int:
    python = environment.prepare(environment.ROOT / "requirements-dev.txt")
    if Path(sys.prefix).resolve() != environment.VENV.resolve():
        return subprocess.call([python, "-m", "scripts.bundle"], cwd=environment.ROOT)
    from game.ui.typefaces import PACKAGED

    icon = _draw_icon()
    packages = environment.packages(environment.ROOT / "requirements.txt")
    pygame_licence = resources.files("pygame") / "docs/generated/LGPL.txt"  # not in its metadata
    options = [
        *("--noconfirm", "--clean", "--log-level=WARN", f"--name={_NAME}"),
        *(f"--workpath={_BUILD}", f"--specpath={_BUILD}", f"--distpath={_DIST}"),
        f"--add-data={environment.ROOT / 'assets'}{os.pathsep}assets",
        *(f"--collect-all={typeface.package}" for typeface in PACKAGED),  # with their licences
        "--collect-all=chardet",  # with its models
        *(f"--copy-metadata={package}" for package in packages),  # with their licences
        f"--add-data={pygame_licence}{os.pathsep}pygame",
        "--collect-submodules=msgspec",
        "--collect-submodules=uharfbuzz",  # its compiled part imports the rest
        *(f"--exclude-module={unused}" for unused in ("numpy", "PIL", "pkg_resources")),
        # Linux programs carry no icon: there it lies in the folder, for a launcher to use.
        *(() if sys.platform == "linux" else (f"--icon={icon}", "--windowed")),
    ]
    command = [sys.executable, "-m", "PyInstaller", *options, "main.py"]
    if status := subprocess.call(command, cwd=environment.ROOT):
        return status
    shutil.copy(icon, _DIST / _NAME)
    print(_DIST / _NAME)
    return 0


def _draw_icon() -> Path:
    import pygame

    from game.ui.tiles import tile_art

    _BUILD.mkdir(exist_ok=True)
    path = _BUILD / "palago.png"
    pygame.image.save(
        pygame.transform.smoothscale(tile_art.loose.exact(_ICON_EDGE, 120), (512, 512)), path
    )
    return path


if __name__ == "__main__":
    sys.exit(main())
