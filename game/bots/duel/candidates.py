"""The turns to choose from when no win can be forced, and what is known of each."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from game.bots.duel.judgement import by_damage, danger
from game.bots.duel.position import Position
from game.bots.duel.prover import FULL, NARROW, USUAL, Prover
from game.bots.duel.turns import replies

# A turn that allows no win within this many turns counts as safe.
SAFE = 4
# How many of the opponent's answers to a quiet turn are tried, and how many parries of an attack.
_ANSWERS = 24
_PARRIES = 3


@dataclass
class Candidate:
    """A turn that leaves the opponent no win at once, and the position that it leads to."""

    turn: int
    position: Position
    worth: float
    attacks: bool
    # Whether it does more than put the danger off, as an attack might.
    lasting: bool
    # The opponent has no win within this many turns. If `lost`, there is one in a turn more.
    holds: int = 1
    lost: bool = False

    @property
    def rank(self) -> tuple[float, ...]:
        """Larger is better."""
        return (
            min(self.holds, SAFE),
            not self.lost,
            self.lost * self.holds,
            self.lasting,
            self.worth,
        )

    def check(self, prover: Prover, turns: int) -> bool:
        """Whether it holds for so many of the opponent's turns."""
        while self.holds < turns and not self.lost:
            # A double attack is never overlooked, but longer wins are sought with a beam.
            if prover.win(self.position, self.holds + 1, USUAL if self.holds > 1 else FULL):
                self.lost = True
            else:
                self.holds += 1
        return not self.lost

    def doubt(self, prover: Prover, turns: int, beam: int) -> bool:
        """Whether it also stands up to a longer or a wider search."""
        if not self.lost and (found := prover.win(self.position, turns, beam)):
            self.holds, self.lost = found[0] - 1, True
        return not self.lost

    def weigh(self, prover: Prover, turns: int) -> None:
        """Look at the opponent's answers, with wins of up to so many turns in mind."""
        if self.attacks:
            self.lasting = not any(self._dangers_left(prover, turns))
        else:
            self.worth += math.log1p(self._pressure(prover, turns))

    def _dangers_left(self, prover: Prover, turns: int) -> Iterator[bool]:
        """For the opponent's best parries, whether a forced win is threatened after each."""
        parried = [prover.after(self.position, turn) for turn in replies(self.position)]
        parried.sort(key=lambda position: danger(position, self.position.mover), reverse=True)
        for position in parried[:_PARRIES]:
            yield bool(prover.win(prover.after(position, 0), turns, NARROW))

    def _pressure(self, prover: Prover, turns: int) -> int:
        """How many natural answers lose, a pass among them, before two are found that hold."""
        position = self.position
        if not prover.win(prover.after(position, 0), turns, NARROW):
            return 0
        answers = (prover.after(position, t) for t in by_damage(position, replies(position), {}))
        quiet = (answer for answer in answers if not answer.wins(position.mover))
        lost, held = 1, 0
        for answer in islice(quiet, _ANSWERS):
            if prover.win(answer, turns, NARROW):
                lost += 1
            elif (held := held + 1) == 2:
                break
        return lost
