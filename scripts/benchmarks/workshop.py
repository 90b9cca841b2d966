"""How soon a stroke shows, and what each export costs, in software at 1080p. It needs Linux."""

from __future__ import annotations

import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path

import pygame

from game.bots.worker import Worker
from game.engine.graphics.sprites import CACHE
from game.engine.input.intents import Pixel
from game.rules.board import MOST_TILES
from game.rules.creation import Creation
from game.scenes.common.export import Export
from game.scenes.common.paper import PaperDialog
from game.scenes.workshop.editor import Editor
from game.scenes.workshop.export_dialog import ExportDialog
from scripts.memory import megabytes, peak_of
from scripts.player import Player
from scripts.tours.workshop import invented, random_board

_ZIGZAG = (-5, -4), (5, -4), (5, -1), (-5, -1), (-5, 2), (5, 2), (5, 5), (-2, 5)
_MOVES_A_LINE = 20
_FRAME = 1 / 60


def main() -> None:
    with tempfile.TemporaryDirectory() as data, closing(Worker()) as worker:
        player = Player(Path(data), job_runner=worker, size=(1920, 1080))
        app = player.app
        _draw(player)
        print(f"{'':24}{'seconds':>8}{'longest frame':>15}{'game grows':>12}{'worker':>8}")
        _export(player, "Palagonia", PaperDialog(app))
        _export(player, "48 tiles", ExportDialog(app, invented(48, 4)))
        _export(player, "1,000 tiles", ExportDialog(app, random_board(MOST_TILES)))


def _timed(work: Callable[[], object]) -> float:
    """In milliseconds of this thread, so that a busy machine adds little."""
    start = time.thread_time()
    work()
    return 1000 * (time.thread_time() - start)


def _draw(player: Player) -> None:
    """Times the frames in which the pointer adds tiles, from its event to the painted picture."""
    player.app.stack.push(editor := Editor(player.app, Creation()))
    player.wait(1)
    player.frame()
    ends = [pygame.Vector2(editor.view.camera.pixel(point)) for point in _ZIGZAG]

    def move(to: Pixel) -> None:
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=to, buttons=(1, 0, 0), rel=(0, 0)))
        player.step(_FRAME, draw=True)

    CACHE.threaded = True
    player.down((ends[0].x, ends[0].y))
    times = []
    for start, end in pairwise(ends):
        for step in range(1, _MOVES_A_LINE + 1):
            before, at = editor.view.board, start.lerp(end, step / _MOVES_A_LINE)
            took = _timed(partial(move, (at.x, at.y)))
            time.sleep(_FRAME)
            times += [took] if editor.view.board != before else []
    player.up((ends[-1].x, ends[-1].y))
    print(
        f"{len(times)} frames add tiles: median {statistics.median(times):.0f} ms,"
        f" longest {max(times):.0f} ms"
    )


def _export(player: Player, label: str, dialog: Export) -> None:
    player.app.stack.push(dialog)
    player.wait(1)
    player.frame()
    for kind in dialog.kinds():
        before, start = megabytes("VmRSS"), time.monotonic()
        longest = _timed(partial(player.press, kind.name))
        while dialog.making:
            time.sleep(_FRAME)
            longest = max(longest, _timed(partial(player.step, _FRAME, draw=True)))
        seconds, grown = time.monotonic() - start, megabytes("VmRSS") - before
        peak = player.app.job_runner.ask_once(peak_of, kind.make).answer
        figures = f"{seconds:8.1f}{longest:12.0f} ms{grown:9.0f} MB{peak:5.0f} MB"
        print(f"{f'{label}: {kind.name}':24}{figures}", flush=True)
    player.app.stack.pop()


if __name__ == "__main__":
    main()
