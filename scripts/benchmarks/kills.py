"""Kill a process at random moments while it saves, and see what the next start finds."""

from __future__ import annotations

import multiprocessing
import random
import statistics
import tempfile
import time
from ctypes import c_longlong
from itertools import count
from pathlib import Path

from game.rules.board import Board
from game.rules.grid import Cell, Tile, Turn
from game.rules.history import History
from game.rules.picture import Picture
from game.storage.files.save_store import SaveStore
from game.storage.records import Record

KILLS = 200


def game_after(action: int) -> Record:
    """A record whose tiles depend on the action, so that a mixture of two saves would show."""
    tiles = [Tile(Cell(q, action % 100), Turn(action % 3)) for q in range(48)]
    return Record("picture", History(Picture(Board(tiles))), {"action": str(action)})


def save(saves: SaveStore, action: int) -> None:
    saves.write_record("games/current", game_after(action))
    saves.write_json("progress", {"action": action})


def save_for_ever(root: Path, finished: c_longlong) -> None:
    saves = SaveStore(root)
    for action in count(finished.value + 1):
        save(saves, action)
        finished.value = action


def intact(root: Path, finished: int) -> bool:
    """Whether both files are whole, and hold the last finished action or the one after it."""
    saves = SaveStore(root)
    record = saves.read_record("games/current")
    progress = saves.read_json("progress", dict[str, int]) or {}
    saves.close()
    if record is None or saves.notices:
        return False
    action = int(record.notes["action"])
    whole = record.history.state == game_after(action).history.state
    return whole and {action, progress.get("action")} <= {finished, finished + 1}


def survivals(root: Path, kills: int) -> int:
    context = multiprocessing.get_context("spawn")
    finished = context.RawValue(c_longlong, 0)
    lot = random.Random(1)
    survived = 0
    for _ in range(kills):
        before = finished.value
        process = context.Process(target=save_for_ever, args=(root, finished), daemon=True)
        process.start()
        while finished.value == before and process.is_alive():
            time.sleep(0.002)
        time.sleep(lot.uniform(0, 0.02))
        process.kill()
        process.join()
        survived += intact(root, finished.value)
    return survived


def save_milliseconds(root: Path) -> list[float]:
    saves = SaveStore(root)
    times = []
    for action in range(200):
        start = time.perf_counter()
        save(saves, action)
        times.append((time.perf_counter() - start) * 1000)
        time.sleep(1 / 60)
    saves.close()
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        survived = survivals(Path(folder, "killed"), KILLS)
        times = save_milliseconds(Path(folder, "timed"))
    verdict = "" if survived == KILLS else "  MISSED"
    print(f"Killed while saving: {survived} of {KILLS} starts lost no finished action{verdict}")
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"Saving a 48-tile record and progress: {median:.1f} ms, 95th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()
