"""The duel: two tiles a turn, and the first to close a figure of their own colour wins."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from typing import ClassVar

from game.rules.board import Board
from game.rules.figures import Figure, figures
from game.rules.game import IllegalMove, Outcome
from game.rules.grid import Cell, Colour, Tile, Turn

# What a player lays in one turn: two tiles, or one that wins or is the last.
Move = tuple[Tile, ...]

SUPPLY = 48
SHORT_SUPPLY = 24
MIDDLE = Cell(0, 0)


class Forfeit(tuple[Tile, ...]):
    """A turn that lays no tile, and loses the game."""

    __slots__ = ()
    reason: ClassVar[str]


class Resignation(Forfeit):
    reason = "resigned"


class OutOfTime(Forfeit):
    reason = "out-of-time"


@dataclass(frozen=True)
class Duel:
    """A position in a duel. Yellow sits in seat 0 and blue in seat 1, whoever starts.

    The outcome's reason is `closed`, `closed-both`, `closed-other`, `draw`, or a `Forfeit`'s.

    >>> duel = Duel().play((Tile(Cell(0, 0), Turn.AT_4), Tile(Cell(1, 0), Turn.AT_8)))
    >>> duel.mover.word, duel.tiles_left, len(list(duel.moves()))
    ('blue', 46, 270)
    """

    mover: Colour = Colour.YELLOW
    tiles_left: int = SUPPLY
    board: Board = field(default_factory=Board)
    outcome: Outcome | None = None
    closed: tuple[Figure, ...] = ()

    @property
    def seat(self) -> int:
        return int(self.mover)

    @property
    def winner(self) -> Colour | None:
        return Colour(self.outcome.winners[0]) if self.outcome and self.outcome.winners else None

    def play(self, move: Sequence[Tile]) -> Duel:
        if isinstance(move, Forfeit) and not self.outcome:
            lost = Outcome((int(self.mover.other),), move.reason)
            return Duel(self.mover.other, self.tiles_left, self.board, lost)
        cells = [tile.cell for tile in move]
        self._check_count(cells)
        board = self.board.lay(move)
        if len(cells) == 2 and not cells[0].touches(cells[1]):
            raise IllegalMove("apart", "the two tiles of a turn must touch each other", cells)
        if self.board and not any(map(self.board.touches, cells)):
            raise IllegalMove("detached", "a new tile must touch the tiles on the table", cells)
        closed = tuple(figures(board, cells))
        left = self.tiles_left - len(cells)
        outcome = self._judge({figure.colour for figure in closed}, left)
        if len(cells) == 1 and not (outcome and outcome.reason == "closed"):
            if self.board.surrounds(cells[0]):
                message = "a hole of one cell may only be filled by a tile that wins"
                raise IllegalMove("in-hole", message, cells)
            if left:
                message = "a turn is two tiles, unless one alone wins"
                raise IllegalMove("one-tile", message, cells)
        return Duel(self.mover.other, left, board, outcome, closed)

    def moves(self) -> Iterator[Move]:
        """Every legal turn that lays tiles, once. On an empty table: those in the middle."""
        if self.outcome:
            return
        shore = self.board.frontier or {MIDDLE}
        for cell in sorted(shore):
            for turn in Turn:
                with suppress(IllegalMove):
                    self.play([Tile(cell, turn)])
                    yield (Tile(cell, turn),)
            for second in cell.neighbours if self.tiles_left > 1 else ():
                if second not in self.board and (second not in shore or cell < second):
                    for a, b in product(Turn, Turn):
                        yield Tile(cell, a), Tile(second, b)

    def _check_count(self, cells: list[Cell]) -> None:
        if self.outcome:
            raise IllegalMove("over", "the game is already over")
        if not 1 <= len(cells) <= 2:
            raise IllegalMove("count", f"a turn is two tiles, not {len(cells)}", cells)
        if len(cells) > self.tiles_left:
            raise IllegalMove("last-tile", "only one tile is left", cells)

    def _judge(self, closed: Set[Colour], tiles_left: int) -> Outcome | None:
        if self.mover.other in closed:
            reason = "closed-both" if self.mover in closed else "closed-other"
            return Outcome((int(self.mover.other),), reason)
        if closed:
            return Outcome((self.seat,), "closed")
        return None if tiles_left else Outcome((), "draw")
