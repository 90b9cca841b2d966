"""The first frame and the lists: with twelve players, 200 games and 500 creatures, and with none.

It reads `/proc`, so it needs Linux.
"""

from __future__ import annotations

import statistics
import tempfile
import time
from pathlib import Path

from game.engine.graphics.sprites import CACHE
from game.engine.input.intents import Command
from game.scenes import modes
from game.storage.files.save_store import SaveStore
from game.storage.gallery import Gallery
from game.storage.kept_games import KeptGames
from game.storage.players import FACES
from game.storage.records import read_record
from game.storage.upgrade import open_family
from scripts.benchmarks.process import cpu_seconds, running
from scripts.player import Player
from scripts.tours.workshop import invented

_GAMES, _CREATURES = 200, 500
_RUNS = 5
_LISTS = ("players", "games", "workshop")
_PARTY = Path(__file__).parents[2] / "tests" / "samples" / "party.palago"


def main() -> None:
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        _fill(Path(full))
        runs = [[_measure(Path(folder)) for folder in (empty, full)] for _ in range(_RUNS)]
    print(f"CPU time in ms, median of {_RUNS}: with none, and with all")
    for name in runs[0][0]:
        none, everything = (statistics.median(run[n][name] for run in runs) for n in (0, 1))
        print(f"{name:12} {none * 1000:6.0f} {everything * 1000:6.0f}")


def _fill(folder: Path) -> None:
    saves = SaveStore(folder)
    family, games = open_family(saves), KeptGames(saves)
    players = [family.add(face, f"Player {number}") for number, face in enumerate(FACES, 1)]
    for _ in range(_GAMES):
        games.keep(read_record(_PARTY.read_bytes()))
    creations = [invented(24, seed) for seed in range(8)]
    for number in range(_CREATURES):
        family.choose(players[number % len(players)])
        Gallery(saves, family).add(creations[number % len(creations)])
    saves.close()


def _measure(folder: Path) -> dict[str, float]:
    """A list's time is the main thread's, from the press to the end of its first frame."""
    with running(f"--data-dir={folder}") as process:
        seconds = {"first frame": cpu_seconds(process)}
    player = Player(folder, size=(1920, 1080))
    CACHE.threaded = True
    for name in _LISTS:
        player.step(draw=True)
        begun = time.thread_time()
        if name in player.app.modes:  # The menu has no button for an empty list of games.
            modes.start(player.app, name)
        else:
            player.widget(name).handle(player.app.ui, Command.SELECT)
        player.step(draw=True)
        seconds[name] = time.thread_time() - begun
        player.app.home()
    player.close()
    return seconds


if __name__ == "__main__":
    main()
