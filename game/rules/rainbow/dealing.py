"""The set-up: from a box of tiles to the first position."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol

from game.rules.rainbow.shapes import RAINBOW, Shape
from game.rules.rainbow.state import Rainbow, check_players

SHORT_TURNS = 8


class Shuffler(Protocol):
    """The luck that the caller brings: a `random.Random`."""

    def shuffle(self, tiles: list[str], /) -> None: ...


@dataclass(frozen=True)
class TileSet:
    """A start tile, and the plain and rainbow tiles that go in the bag."""

    shape: Shape
    start: str
    tiles: tuple[str, ...]


def deal(
    tile_set: TileSet, players: int, luck: Shuffler, *, rainbows: bool = True, short: bool = False
) -> Rainbow:
    """Shuffle, and remove as few tiles as give everyone the same number of turns.

    A short game has `SHORT_TURNS` turns for each player.
    """
    check_players(players)
    bag = [face for face in tile_set.tiles if rainbows or RAINBOW not in face]
    luck.shuffle(bag)
    turns = len(bag) // players
    if short:
        turns = min(turns, SHORT_TURNS)
    return Rainbow.begin(tile_set.shape, players, tile_set.start, bag[: turns * players])
