"""How long frames take at the busiest moment of each mode, and on entering it from the menu.

A frame is one step of the loop, from reading events to the finished picture. It is timed by the
main thread's CPU clock, so other programs do not count, and nor does handing it to the screen.
The frames of a fade between scenes count as entering, of which the worst is shown.
"""

from __future__ import annotations

import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.app import launch
from game.app.modes import menu_modes
from game.bots.worker import Worker
from game.engine.graphics.sprites import CACHE
from scripts.player import Player
from scripts.tours import WRITTEN_TOURS

SIZES = ((1920, 1080), (3840, 2160))
_FRAME = 1 / 60


class Frame(NamedTuple):
    ms: float
    fading: bool


def main() -> None:
    launch.preload()
    print(f"{'frames, in ms':24}{'median':>8}{'95%':>8}{'worst':>8}{'entering':>10}")
    for size in SIZES:
        for tour, module in WRITTEN_TOURS.items():
            if hasattr(module, "busiest"):
                options = {**getattr(module, "OPTIONS", {}), "size": size}
                with tempfile.TemporaryDirectory() as data:
                    player = Player(Path(data), job_runner=Worker(), **options)
                    arrival = list(_timed(player, _enter(player, tour)))
                    busy = list(_timed(player, module.busiest(player)))
                    player.close()
                times = sorted(frame.ms for frame in busy if not frame.fading)
                entering = max(frame.ms for frame in arrival + [f for f in busy if f.fading])
                figures = times[len(times) // 2], times[len(times) * 95 // 100], times[-1]
                columns = "".join(f"{figure:8.1f}" for figure in figures)
                print(f"{f'{tour} at {size[1]}p':24}{columns}{entering:10.1f}")


def _enter(player: Player, mode: str) -> Iterator[None]:
    player.frame()
    if mode in menu_modes():
        player.scene.find(mode).action()
    yield from [None] * 30
    if mode in menu_modes():
        player.app.home()
        player.step()


def _timed(player: Player, frames: Iterable[None]) -> Iterator[Frame]:
    CACHE.threaded = True
    for _ in frames:
        start, wall = time.thread_time(), time.monotonic()
        if player.step(_FRAME, draw=True):
            yield Frame((time.thread_time() - start) * 1000, player.app.stack.fading)
        time.sleep(max(0, wall + _FRAME - time.monotonic()))  # the other threads get their share


if __name__ == "__main__":
    main()
