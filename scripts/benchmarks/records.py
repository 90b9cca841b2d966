"""The time and memory that it takes to check large records, and how quickly limits are refused."""

from __future__ import annotations

import multiprocessing
import random
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.rules.board import MOST_TILES
from game.rules.grid import DIRECTIONS, Cell, Tile, Turn
from game.storage.records import MOST_ACTIONS, NOTATIONS, read_record
from game.storage.records.notation import RecordError
from game.storage.records.text import MOST_BYTES

MOST_GROWTH = 15
MOST_MEGABYTES = 100
REPEATS = 15


def ring(radius: int) -> list[Tile]:
    """The cells at a distance from the middle, turned so that their straights run round it."""
    if radius == 0:
        return [Tile(Cell(0, 0), Turn.AT_12)]
    tiles = []
    for side, (dq, dr) in enumerate(DIRECTIONS):
        q, r = DIRECTIONS[side - 2]
        for step in range(radius):
            bend = side % 2 if step == 0 else 0
            cell = Cell(q * radius + dq * step, r * radius + dr * step)
            tiles.append(Tile(cell, Turn((bend - side) % 3)))
    return tiles


def nested(count: int) -> list[Tile]:
    """Rings of alternating colour, each inside the next."""
    return [tile for radius in range(20) for tile in ring(radius)][:count]


def hoop(count: int) -> list[Tile]:
    """One thin figure round as much empty table as it can enclose."""
    radius = (min(count + 2, MOST_TILES) - 6) // 12
    return ring(radius) + ring(radius + 1)


def snake(count: int) -> list[Tile]:
    """One long figure."""
    length = count // 2 - 1
    above = [Tile(Cell(q, 0), Turn.AT_12) for q in range(1, length)]
    below = [Tile(Cell(q, 1), Turn.AT_12) for q in range(length)]
    return [Tile(Cell(0, 0), Turn.AT_4), *above, Tile(Cell(length, 0), Turn.AT_8), *below]


def jumble(count: int) -> list[Tile]:
    """A full table of tiles in random turns."""
    lot = random.Random(1)
    return [Tile(tile.cell, lot.choice(list(Turn))) for tile in nested(count)]


def scattered(count: int) -> list[Tile]:
    """Tiles that do not touch, across the whole range of coordinates."""
    return [Tile(Cell(n * 19 - 9_500, n * 7_919 % 9_973), Turn(n % 3)) for n in range(count)]


def picture(tiles: list[Tile]) -> bytes:
    return "\n".join(["game: picture", *map(str, tiles)]).encode()


def pairs(tiles: list[Tile]) -> list[str]:
    return [f"{first} {second}" for first, second in zip(tiles[::2], tiles[1::2], strict=True)]


def carpet(count: int) -> list[Tile]:
    """Full rows of tiles in one turn, which close nothing."""
    return [Tile(Cell(n % 32, n // 32), Turn.AT_12) for n in range(count)]


def long_party(count: int, actions: int) -> bytes:
    """A party game that lays so many tiles, and then lays and removes two more again and again."""
    opening, *laid = pairs(carpet(count))
    lines = [f"open 1: {opening}", *(f"roll 2 2: {pair}" for pair in laid)]
    circle = ["roll 2 3: -1,0@12 -2,0@12", *(f"roll 2 remove: remove {q},0" for q in (-2, -1))]
    lines += [circle[n % 3] for n in range(actions - len(lines))]
    return "\n".join(["game: party", "players: 3", "tiles: 1000000", *lines]).encode()


def rotating_party() -> bytes:
    """A full table on which one tile is turned until the record is full."""
    turns = range(MOST_ACTIONS - MOST_TILES // 2)
    lines = (f"\nroll rotate rotate: rotate 5,5@{(4, 8, 12)[n % 3]}" for n in turns)
    return long_party(MOST_TILES, 0) + "".join(lines).encode()


def long_rainbow(shape: str, face: str, place: Callable[[int], str]) -> bytes:
    """A rainbow game that fills the table."""
    headers = f"game: rainbow\nshape: {shape}\nplayers: 3\nstart: {face}\nbag:"
    turns = range(1, MOST_TILES)
    return (
        headers + f" {face}" * len(turns) + "".join(f"\n{face} {place(n)}" for n in turns)
    ).encode()


def largest_records() -> dict[str, bytes]:
    return {
        "party, laying and removing": long_party(MOST_TILES - 2, MOST_ACTIONS),
        "party, rotating": rotating_party(),
        "duel": "\n".join(["game: duel", "tiles: 2000", *pairs(carpet(MOST_TILES))]).encode(),
        "rainbow, hex": long_rainbow("hex", "ybyb", lambda n: f"{n},0@12"),
        "rainbow, square": long_rainbow("square", "rgbg", lambda n: f"{2 * n},0"),
        "picture": picture(nested(MOST_TILES)),
        "139,000 different notes": b"game: duel" + b"".join(b"\nn%x:" % n for n in range(139_000)),
        "one note, again and again": b"game: duel\n" + b"a:\n" * (MOST_BYTES // 3 - 4),
    }


def peak_megabytes(data: bytes) -> float:
    """The most memory that this process has held, after checking a record. Linux only."""
    check(data)
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def report_memory() -> None:
    print(f"Checking the largest records, each in a new process (target: {MOST_MEGABYTES} MB)")
    for name, data in largest_records().items():
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            peak = process.submit(peak_megabytes, data).result()
        verdict = "" if peak < MOST_MEGABYTES else "  MISSED"
        print(f"  {name:28} {len(data) / 1000:5.0f} kB {peak:5.0f} MB{verdict}")


def check(data: bytes) -> object:
    record = read_record(data)
    return NOTATIONS[record.game].report(record.history.state)


def refuse(data: bytes) -> None:
    with suppress(RecordError):
        check(data)
        raise AssertionError("a record past a limit was accepted")


def milliseconds(work: Callable[[], object], repeats: int = REPEATS) -> float:
    """The least CPU time of several runs."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times) * 1000


def main() -> None:
    print(f"Checking a picture, in CPU time (target: at most {MOST_GROWTH} times as long)")
    for shape in (jumble, nested, hoop, snake, scattered):
        small, large = (milliseconds(partial(check, picture(shape(n)))) for n in (100, 1000))
        verdict = "" if large / small <= MOST_GROWTH else "  MISSED"
        print(
            f"  {shape.__name__:10} 100 tiles {small:5.1f} ms   1,000 tiles {large:5.1f} ms"
            f"   {large / small:4.1f} times{verdict}"
        )
    print("Refusing a record")
    for limit, data in {
        "over 1 MB": b"#" * 2_000_000,
        "1,001 tiles": picture(scattered(1001)),
        "a line of 140,000 tiles": b"game: picture\n" + b"0,0@12 " * 140_000,
        "100,000 actions": b"game: duel\n" + b"0,0@4\n" * 100_000,
    }.items():
        print(f"  {limit:24} {milliseconds(partial(refuse, data), 3):5.1f} ms")
    if sys.platform == "linux":
        report_memory()


if __name__ == "__main__":
    main()
