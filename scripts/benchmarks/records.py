"""How the time to check a picture grows with its size, and how quickly limits are refused."""

from __future__ import annotations

import random
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.rules.board import MOST_TILES
from game.rules.grid import DIRECTIONS, Cell, Tile, Turn
from game.storage.notation import RecordError
from game.storage.records import NOTATIONS, read_record

MOST_GROWTH = 15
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


if __name__ == "__main__":
    main()
