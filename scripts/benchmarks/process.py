"""The real program at 1080p: how soon the first frame is drawn, and what a still board costs.

It reads `/proc`, so it needs Linux. With `DISPLAY` set it opens a real window.
"""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_STARTS = 7
_SETTLE_SECONDS, _STILL_SECONDS = 10, 30
_STILL_BOARD = Path(__file__).parents[2] / "assets" / "lessons" / "tactics" / "60.palago"
# The game as `palago` starts it, but it says when its first frame is on the screen.
_GAME = """
from game.engine.graphics.window import Window
show = Window.show
def first(window, canvas):
    show(window, canvas)
    print("drawn", flush=True)
    Window.show = show
Window.show = first
from game.app.cli import main
main()
"""


def main() -> None:
    starts = []
    for _ in range(_STARTS):
        begun = time.monotonic()
        with running():
            starts.append(time.monotonic() - begun)
    print(f"first menu frame: {statistics.median(starts):.2f} s (median of {_STARTS})")
    _still("music playing")
    _still("muted", "--mute")


def _still(label: str, *options: str) -> None:
    with running(str(_STILL_BOARD), *options) as process:
        time.sleep(_SETTLE_SECONDS)
        before = cpu_seconds(process)
        time.sleep(_STILL_SECONDS)
        share = (cpu_seconds(process) - before) / _STILL_SECONDS
        status = dict(line.split(":") for line in (process / "status").read_text().splitlines())
    megabytes = int(status["VmHWM"].split()[0]) / 1024
    print(f"a still board, {label}: {share:.2%} of a core, and at most {megabytes:.0f} MB")


@contextmanager
def running(*arguments: str) -> Iterator[Path]:
    driver = "x11" if os.environ.get("DISPLAY") else "dummy"
    environment = {**os.environ, "SDL_VIDEODRIVER": driver, "SDL_AUDIODRIVER": "dummy"}
    environment["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with tempfile.TemporaryDirectory() as data:
        command = [
            sys.executable,
            "-c",
            _GAME,
            "--size=1920x1080",
            f"--data-dir={data}",
            *arguments,
        ]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as game:
            try:
                if not game.stdout or not game.stdout.readline():
                    raise RuntimeError("the game ended before its first frame")
                yield Path(f"/proc/{game.pid}")
            finally:
                game.kill()


def cpu_seconds(process: Path) -> float:
    user, system = (process / "stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


if __name__ == "__main__":
    main()
