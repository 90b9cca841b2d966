"""A round as it runs: its clock, its random tiles and the players' cursors. It needs no window."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from random import Random

from game.engine.input.intents import Step
from game.invention.rush_field import refill
from game.rules.grid import Cell
from game.rules.history import History
from game.rules.rush import Join, Move, Rush, TimeUp, Twist, Way, field_cells
from game.scenes.common.mode_entry import Sitting
from game.scenes.rush.line_up import RushLineUp
from game.storage.matches import Match
from game.storage.rush_scores import DAILY

LAST_SECONDS = 10

# In columns and rows.
_SMALL_FIELD, _USUAL_FIELD, _LARGE_FIELD = (5, 4), (7, 5), (8, 7)


@dataclass(frozen=True)
class RoundOptions:
    """With a `day`, the round is that day's field. With a `sitting`, it is part of a game night."""

    way: Way
    line_up: RushLineUp
    day: date | None = None
    sitting: Sitting | None = None

    @property
    def table(self) -> str:
        """The name under which its best scores are kept."""
        return DAILY if self.day else self.way.value


class Cursor:
    """Going up and down, it keeps to its column, although the rows are staggered."""

    def __init__(self, cells: frozenset[Cell], cell: Cell) -> None:
        self._cells = cells
        self.cell = cell
        self._column = cell.centre[0]

    def jump(self, cell: Cell) -> None:
        self.cell, self._column = cell, cell.centre[0]

    def step(self, step: Step) -> None:
        """Along the field's own rows and columns. It stops at the edge."""
        q, r = self.cell
        if step.dx and Cell(q + step.dx, r) in self._cells:
            self.jump(Cell(q + step.dx, r))
        elif step.dy and (row := sorted(cell for cell in self._cells if cell.r == r + step.dy)):
            self.cell = min(row, key=lambda cell: round(abs(cell.centre[0] - self._column), 3))


class Round:
    def __init__(self, options: RoundOptions, seed: int) -> None:
        self.options = options
        self.seconds = 0.0
        self.cursors: list[Cursor] = []
        self._rng = Random(options.day.toordinal() if options.day else seed)
        self._twisted = True  # since the last deal
        entrants = options.line_up.entrants
        size = _LARGE_FIELD if len(entrants) > 2 and not options.day else _USUAL_FIELD
        cells = field_cells(*(_SMALL_FIELD if options.way is Way.CALM else size))
        young = {seat for seat, entrant in enumerate(entrants) if entrant.young}
        start = Rush.begin(options.way, cells, len(entrants), young)
        self.match = Match[Rush, Move]("rush", History(start), options.line_up.seats)
        self.seat_newcomers()
        self.deal()

    @property
    def state(self) -> Rush:
        return self.match.history.state

    @property
    def seconds_left(self) -> float | None:
        return self.state.deadline and max(0, self.state.deadline - self.seconds)

    @property
    def ending(self) -> bool:
        return self.seconds_left is not None and self.seconds_left <= LAST_SECONDS

    def score(self, seat: int) -> int:
        """A team has one score."""
        return self.state.scores[seat] if self.state.way is Way.VERSUS else sum(self.state.scores)

    def seat_newcomers(self) -> None:
        """Give each player of the line-up a score, and a cursor in their own part of the field."""
        self.match.seats = self.options.line_up.seats
        while len(self.state.scores) < len(self.match.seats):
            self.match.history.play(Join())
        cells = self.state.cells
        right, bottom = (max(cell.centre[axis] for cell in cells) for axis in (0, 1))
        for seat in range(len(self.cursors), len(self.match.seats)):
            near = right * (0.2 + 0.6 * (seat % 2)), bottom * (0.3 + 0.4 * (seat // 2))
            self.cursors.append(Cursor(cells, Cell.at(near)))

    def twist(self, seat: int, cell: Cell) -> None:
        self.deal()
        self.match.history.play(Twist(seat, cell, self.seconds))
        self._twisted = True

    def deal(self) -> None:
        """Bring new tiles and berries, if the last twist calls for them."""
        if self._twisted and not self.state.outcome and (new := refill(self.state, self._rng)):
            self.match.history.play(new)
        self._twisted = False

    def run_clock(self, dt: float) -> None:
        self.seconds += dt
        if self.seconds_left == 0 and not self.state.outcome:
            self.match.history.play(TimeUp())
