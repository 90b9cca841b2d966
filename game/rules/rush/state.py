"""A round of Berry Rush. Everyone moves at once, so each twist says who made it, and when."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from game.rules.board import Board
from game.rules.figures import Figure, figures
from game.rules.game import Chance, IllegalMove, Outcome
from game.rules.grid import Cell, Corner, Tile

MOST_PLAYERS = 4
MOST_MULTIPLIER = 4
CALM_BERRIES = 12

# A streak survives this many twists in a row that catch nothing.
_SPARE_TWISTS = 3
_START_SECONDS, _VERSUS_SECONDS = 50.0, 90.0
# What a berry adds to the clock: at first, and the share of it that is left after each berry.
_BERRY_SECONDS, _BERRY_SECONDS_DECAY = 3.0, 0.96


class Way(Enum):
    TOGETHER = "together"  # alone or as a team, against the clock
    VERSUS = "versus"
    CALM = "calm"  # no clock, until `CALM_BERRIES` are eaten


class Berry(NamedTuple):
    """A berry with an `owner` is a young player's. It lies easy, and scores for that seat."""

    corner: Corner
    owner: int | None = None


class Twist(NamedTuple):
    """A seat turns a tile one step clockwise, so many seconds into the round."""

    seat: int
    cell: Cell
    at: float = 0


@dataclass(frozen=True)
class Refill(Chance):
    """The tiles that fill the gaps or replace others, and where all the berries lie from now on."""

    tiles: tuple[Tile, ...]
    berries: tuple[Berry, ...]


@dataclass(frozen=True)
class TimeUp:
    pass


@dataclass(frozen=True)
class Join:
    """Another player takes the next seat, in the middle of the round."""


Move = Twist | Refill | TimeUp | Join


class Meal(NamedTuple):
    """A creature that a twist has closed. One without berries only pops."""

    figure: Figure
    seat: int
    berries: tuple[Berry, ...]
    points: int
    seconds: float  # added to the clock


@dataclass(frozen=True)
class Rush:
    """Cells without a tile wait for a `Refill`. `meals` are those of the last twist.

    A refusal's reason is `over`, `refill`, `no-tile`, `no-seat`, `gaps`, `closed` or `no-clock`.
    """

    way: Way
    cells: frozenset[Cell]
    board: Board
    berries: tuple[Berry, ...]
    scores: tuple[int, ...]
    streaks: tuple[int, ...]
    misses: tuple[int, ...]  # by seat: twists since its last meal
    young: frozenset[int]
    deadline: float | None
    eaten: int = 0
    meals: tuple[Meal, ...] = ()
    seat: int = 0  # who moved last
    time_up: bool = False

    @staticmethod
    def begin(way: Way, cells: Set[Cell], players: int, young: Set[int] = frozenset()) -> Rush:
        if not 1 <= players <= MOST_PLAYERS:
            raise ValueError(f"1 to {MOST_PLAYERS} can play, not {players}")
        deadline = {Way.TOGETHER: _START_SECONDS, Way.VERSUS: _VERSUS_SECONDS}.get(way)
        zeros = (0,) * players
        return Rush(
            way, frozenset(cells), Board(), (), zeros, zeros, zeros, frozenset(young), deadline
        )

    @property
    def gaps(self) -> Set[Cell]:
        return self.cells - self.board.keys()

    @property
    def outcome(self) -> Outcome | None:
        if not (self.time_up or (self.way is Way.CALM and self.eaten >= CALM_BERRIES)):
            return None
        if self.way is Way.VERSUS:
            return Outcome.by_score(self.scores)
        return Outcome(tuple(range(len(self.scores))), "together")

    def multiplier(self, seat: int) -> int:
        """For that seat's next meal."""
        return 1 if self.way is Way.CALM else min(MOST_MULTIPLIER, 1 + self.streaks[seat])

    def play(self, move: Move) -> Rush:
        if self.outcome:
            raise IllegalMove("over", "the round is already over")
        if isinstance(move, Refill):
            return self._refill(move)
        if isinstance(move, Twist):
            return self._twist(move)
        if isinstance(move, Join):
            return self._join()
        if self.deadline is None:
            raise IllegalMove("no-clock", "this round has no clock")
        return replace(self, time_up=True, meals=())

    def _join(self) -> Rush:
        if len(self.scores) == MOST_PLAYERS:
            raise IllegalMove("no-seat", "every seat is taken")
        scores, streaks, misses = ((*each, 0) for each in (self.scores, self.streaks, self.misses))
        return replace(self, scores=scores, streaks=streaks, misses=misses)

    def _refill(self, refill: Refill) -> Rush:
        new = dict(refill.tiles)
        board = Board((dict(self.board) | new).items())
        if board.keys() != self.cells:
            raise IllegalMove("gaps", "new tiles fill the field, and stay on it")
        if figures(board, new):
            raise IllegalMove("closed", "new tiles close nothing by themselves")
        return replace(self, board=board, berries=refill.berries)

    def _twist(self, twist: Twist) -> Rush:
        seat, cell, at = twist
        if self.deadline is not None and at > self.deadline:
            raise IllegalMove("over", "the time is up")
        if not 0 <= seat < len(self.scores):
            raise IllegalMove("no-seat", f"there is no seat {seat + 1}")
        if self.gaps:
            raise IllegalMove("refill", "new tiles must drop first")
        if cell not in self.board:
            raise IllegalMove("no-tile", "no tile lies there", [cell])
        board = Board((dict(self.board) | {cell: self.board[cell].next()}).items())
        after = replace(self, board=board, seat=seat, meals=())
        # The larger first, so that it gets the berries of a creature inside it.
        for figure in sorted(figures(board, [cell]), key=lambda f: -len(f.cells)):
            after = after._eat(figure)
        gone = {cell for meal in after.meals for cell in meal.figure.cells}
        return replace(after._with_streak(), board=board.without(gone))

    def _eat(self, figure: Figure) -> Rush:
        inside = figure.corners.union(*(region.corners for region in figure.inner))
        berries = tuple(berry for berry in self.berries if berry.corner in inside)
        seat = next((berry.owner for berry in berries if berry.owner is not None), self.seat)
        points = len(berries) ** 2 * self.multiplier(seat)
        seconds = 0.0
        if self.way is Way.TOGETHER:
            seconds = len(berries) * _BERRY_SECONDS * _BERRY_SECONDS_DECAY**self.eaten
        return replace(
            self,
            berries=tuple(berry for berry in self.berries if berry not in berries),
            scores=_with(self.scores, seat, self.scores[seat] + points),
            deadline=self.deadline and self.deadline + seconds,
            eaten=self.eaten + len(berries),
            meals=(*self.meals, Meal(figure, seat, berries, points, seconds)),
        )

    def _with_streak(self) -> Rush:
        """A meal adds to the mover's streak if it came in few twists. A pop ends the streak."""
        seat, fed = self.seat, any(meal.berries for meal in self.meals)
        misses = 0 if fed else self.misses[seat] + 1
        wasteful = max(misses, self.misses[seat]) > _SPARE_TWISTS
        streak = 0 if wasteful or (self.meals and not fed) else self.streaks[seat] + fed
        streaks = _with(self.streaks, seat, streak)
        return replace(self, streaks=streaks, misses=_with(self.misses, seat, misses))


def field_cells(columns: int, rows: int) -> frozenset[Cell]:
    """Rows of `columns` tiles, with rows of one fewer between them.

    >>> len(field_cells(7, 5))
    33
    """
    return frozenset(
        Cell(column - row // 2, row) for row in range(rows) for column in range(columns - row % 2)
    )


def _with(by_seat: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
