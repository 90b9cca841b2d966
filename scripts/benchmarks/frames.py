"""How long frames take at the busiest moment of each mode, and on entering it from the menu.

A frame is one step of the loop, from reading events to the finished picture. It is timed by the
main thread's CPU clock, so other programs do not count, and nor does handing it to the screen.
The frames of a fade between scenes count as entering, of which the worst is shown.
`uploads` counts the pictures sent to the card at the busiest moment, and `in frames` is the share
of its frames that sent any. On Xvfb the card is Mesa's imitation, whose own work is left out.

python -m scripts.benchmarks.frames [TOUR...] [--renderer gpu] [--height 1080]
"""

from __future__ import annotations

import argparse
import tempfile
import time
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from game.app import launch
from game.app.modes import menu_modes
from game.bots.worker import Worker
from game.engine.graphics.sprites import CACHE
from game.engine.graphics.window import NoDisplay
from scripts.player import Player
from scripts.tours import WRITTEN_TOURS
from scripts.virtual_display import NoXvfb, display_for

SIZES = ((1920, 1080), (3840, 2160))
_FRAME = 1 / 60
_RENDERERS = "software", "gpu"
_HEADINGS = "median", "95%", "worst", "entering", "uploads", "in frames"


class Frame(NamedTuple):
    ms: float
    fading: bool
    uploads: int


def main() -> None:
    tours = [tour for tour, module in WRITTEN_TOURS.items() if hasattr(module, "busiest")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=f"of: {', '.join(tours)}")
    parser.add_argument("--renderer", choices=_RENDERERS)
    parser.add_argument("--height", type=int, choices=[height for _, height in SIZES])
    asked = parser.parse_args()
    if unknown := set(asked.tours) - set(tours):
        parser.error(f"there is no tour called {min(unknown)}")
    launch.preload()
    for renderer in [asked.renderer] if asked.renderer else _RENDERERS:
        headings = "".join(f"{heading:>10}" for heading in _HEADINGS)
        print(f"{f'{renderer}, in ms':24}{headings}")
        try:
            with display_for(renderer):
                for size, tour in product(SIZES, asked.tours or tours):
                    if asked.height in (None, size[1]):
                        print(f"{f'{tour} at {size[1]}p':24}{_measure(tour, size, renderer)}")
        except (NoXvfb, NoDisplay) as error:
            print(f"not measured: {error}")


def _measure(tour: str, size: tuple[int, int], renderer: str) -> str:
    module = WRITTEN_TOURS[tour]
    options = {**getattr(module, "OPTIONS", {}), "size": size, "renderer": renderer}
    with tempfile.TemporaryDirectory() as data:
        player = Player(Path(data), job_runner=Worker(), **options)
        arrival = list(_timed(player, _enter(player, tour)))
        busy = list(_timed(player, module.busiest(player)))
        player.close()
    steady = [frame for frame in busy if not frame.fading]
    times, uploads = sorted(frame.ms for frame in steady), [frame.uploads for frame in steady]
    entering = max(frame.ms for frame in arrival + [f for f in busy if f.fading])
    figures = times[len(times) // 2], times[len(times) * 95 // 100], times[-1], entering
    share = sum(map(bool, uploads)) / len(uploads)
    return "".join(f"{ms:10.1f}" for ms in figures) + f"{sum(uploads):10}{share:10.0%}"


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
    backend = player.app.loop.window.backend
    for _ in frames:
        wall, uploads = time.monotonic(), backend.uploads
        with patch.object(backend, "present", lambda: None):
            start = time.thread_time()
            drawn = player.step(_FRAME, draw=True)
            ms = (time.thread_time() - start) * 1000
        if drawn:
            backend.present()
            yield Frame(ms, player.app.stack.fading, backend.uploads - uploads)
        time.sleep(max(0, wall + _FRAME - time.monotonic()))  # the other threads get their share


if __name__ == "__main__":
    main()
