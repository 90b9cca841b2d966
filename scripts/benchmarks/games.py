"""Times the menu's first frame and the list of games, with few games and with 200."""

from __future__ import annotations

import statistics
import time
from copy import copy
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from game.scenes import modes
from game.storage.files.save_store import SaveStore
from game.storage.kept_games import MOST_FINISHED, KeptGames
from scripts.player import Player
from scripts.tours.games import family_games

_RUNS = 5


def fill(folder: Path, count: int) -> None:
    saves = SaveStore(folder)
    games = KeptGames(saves)
    for record in islice(cycle(family_games()), count):
        games.keep(replace(record, history=copy(record.history)))
    saves.close()


def measure(folder: Path) -> tuple[float, float, float]:
    """Milliseconds of CPU time: to the menu, to the list, and on to a page with all its cards."""
    start = time.process_time()
    player = Player(folder)
    player.frame()
    menu = time.process_time()
    modes.start(player.app, "games")
    player.frame()
    opened = time.process_time()
    player.until(lambda: len(player.scene.cards) == len(player.scene.shown))
    player.frame()
    filled = time.process_time()
    player.close()
    return 1000 * (menu - start), 1000 * (opened - menu), 1000 * (filled - opened)


def main() -> None:
    for count in (0, 8, MOST_FINISHED):
        with TemporaryDirectory() as folder:
            fill(Path(folder), count)
            runs = [measure(Path(folder)) for _ in range(_RUNS)]
        menu, opened, filled = map(statistics.median, zip(*runs, strict=True))
        print(f"{count} games: menu {menu:.0f} ms, list {opened:.0f} ms, cards {filled:.0f} ms")


if __name__ == "__main__":
    main()
