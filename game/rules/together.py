"""Wake them together, a house game: one tile each in turn, and every creature counts for all."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

from game.rules.board import Board
from game.rules.duel import MIDDLE
from game.rules.figures import Figure, figures
from game.rules.game import IllegalMove, Outcome
from game.rules.grid import Tile, Turn

SUPPLY = 24
PLAYERS = range(2, 5)


@dataclass(frozen=True)
class Together:
    """`awake` holds the creatures in the order of their closing. With one or more, all win.

    >>> game = Together().play(Tile(MIDDLE, Turn.AT_4))
    >>> game.seat, game.tiles_left, len(list(game.moves()))
    (1, 23, 18)
    """

    players: int = 2
    tiles_left: int = SUPPLY
    board: Board = field(default_factory=Board)
    awake: tuple[Figure, ...] = ()

    @property
    def seat(self) -> int:
        return len(self.board) % self.players

    @property
    def scores(self) -> tuple[int, ...]:
        return (len(self.awake),) * self.players

    @property
    def outcome(self) -> Outcome | None:
        winners = tuple(range(self.players)) if self.awake else ()
        return None if self.tiles_left else Outcome(winners, "together")

    def play(self, tile: Tile) -> Together:
        if self.outcome:
            raise IllegalMove("over", "the game is already over")
        board = self.board.lay([tile])
        if self.board and not self.board.touches(tile.cell):
            message = "a new tile must touch the tiles on the table"
            raise IllegalMove("detached", message, [tile.cell])
        awake = (*self.awake, *figures(board, [tile.cell]))
        return Together(self.players, self.tiles_left - 1, board, awake)

    def moves(self) -> Iterator[Tile]:
        """Every legal tile. On an empty table: those in the middle."""
        cells = () if self.outcome else sorted(self.board.frontier or {MIDDLE})
        return (Tile(cell, turn) for cell, turn in product(cells, Turn))
