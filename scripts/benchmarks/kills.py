"""Kill a process at random moments while it saves, and see what the next start finds.

It saves a record, a player, the kept games, and a game night with its cups.
"""

from __future__ import annotations

import multiprocessing
import random
import statistics
import tempfile
import time
from contextlib import closing
from ctypes import c_longlong
from itertools import count
from pathlib import Path

from game.rules.board import Board
from game.rules.game_night import GameNight
from game.rules.grid import Cell, Tile, Turn
from game.rules.history import History
from game.rules.picture import Picture
from game.storage.files.save_store import SaveStore
from game.storage.kept_games import MOST_FINISHED, KeptGames
from game.storage.matches import Seat
from game.storage.players import Family
from game.storage.records import Record, read_record
from game.storage.results import results_of
from game.storage.saved_night import SavedNight

KILLS = 200
# An action that was cut short is done again, so its game may take two of the places.
_GAMES_LOOKED_FOR = MOST_FINISHED // 2


def game_after(action: int) -> Record:
    """A record whose tiles depend on the action, so that a mixture of two saves would show."""
    tiles = [Tile(Cell(q, action % 100), Turn(action % 3)) for q in range(48)]
    return Record("picture", History(Picture(Board(tiles))), {"action": str(action)})


def save(saves: SaveStore, action: int) -> None:
    saves.write_record("games/current", game_after(action))
    saves.write_json("progress", {"action": action})


def save_family(saves: SaveStore, family: Family, games: KeptGames, action: int) -> None:
    """The action's number goes into a player's name, a finished game and a game night's scores."""
    player = family.current()
    player.name = str(action)
    player.save()
    record = read_record(f"game: duel\naction: {action}\n0,0@4 1,0@8\nresigned")
    games.keep(record)
    saved = SavedNight.load(saves)
    if not saved or saved.night.outcome:
        saved = SavedNight(saves, (player.seat(), Seat()), GameNight.plan(2, [("duel", 2)] * 3))
        saved.begin(games)
    saved.keep_game(record)
    saved.enter_scores((action, 0), family)


def save_for_ever(root: Path, finished: c_longlong) -> None:
    saves = SaveStore(root)
    family, games = Family(saves), KeptGames(saves)
    for action in count(finished.value + 1):
        save(saves, action)
        save_family(saves, family, games, action)
        finished.value = action


def intact(root: Path, finished: int) -> bool:
    """Whether all files are whole, and hold the last finished action or the one after it."""
    with closing(SaveStore(root)) as saves:
        family, night = Family(saves), SavedNight.load(saves)
        record, player = saves.read_record("games/current"), family.playing()
        progress = saves.read_json("progress", dict[str, int])
        if not (record and progress and player and night):
            return False
        night.begun_game()  # these two are read for the notice that a damaged file gives
        results_of(saves, family, player.seat())
        kept = _kept_actions(KeptGames(saves))
        if saves.notices:
            return False
    action = int(record.notes["action"])
    scores = (score for each in night.night.rounds for score in each.groups[0].scores)
    latest = action, progress["action"], int(player.name), max([int(night.seats[0].name), *scores])
    return (
        record.history.state == game_after(action).history.state
        and {finished, finished + 1}.issuperset(latest)
        and kept.issuperset(range(1, finished + 1)[-_GAMES_LOOKED_FOR:])
    )


def _kept_actions(games: KeptGames) -> set[int]:
    keys = [*games.unlisted(), *(game.key for game in games.listed())]
    return {int(record.notes["action"]) for record in map(games.load, keys) if record}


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
