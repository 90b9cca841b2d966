"""A display on which the graphics card's back end can run, since SDL's dummy driver has none.

with display_for("gpu"):
    player = Player(folder, renderer="gpu")
"""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

import pygame


class NoXvfb(Exception):
    """Xvfb is missing, or did not start."""


@contextmanager
def display_for(renderer: str) -> Iterator[None]:
    """For "gpu", Xvfb with Mesa's OpenGL, unless `SDL_VIDEODRIVER` names a real screen's driver."""
    if renderer == "gpu" and os.environ.get("SDL_VIDEODRIVER", "dummy") == "dummy":
        with xvfb():
            yield
    else:
        yield


@contextmanager
def xvfb() -> Iterator[None]:
    """Windows that are opened meanwhile go to an X server of their own."""
    if not shutil.which("Xvfb"):
        raise NoXvfb(
            "Xvfb is not installed. To use your screen, set SDL_VIDEODRIVER to its driver."
        )
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "3840x2160x24", "-nolisten", "tcp"]
    command.append("-noreset")  # or it would turn windows away just after the last has closed
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            if not (number := server.stdout and server.stdout.readline().decode().strip()):
                raise NoXvfb("Xvfb did not start")
            pygame.display.quit()
            x11 = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
            with patch.dict(os.environ, x11, DISPLAY=f":{number}"):
                yield
        finally:
            pygame.display.quit()
            server.terminate()
