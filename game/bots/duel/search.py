"""The choice of a turn: win if that can be forced, else stay safe and set problems."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import NamedTuple

from game.bots.duel.budget import Budget
from game.bots.duel.judgement import judge
from game.bots.duel.position import Position
from game.bots.duel.prover import Prover
from game.bots.duel.turns import legal_turns, replies


@dataclass(frozen=True)
class Skill:
    """How far a player sees: its own wins and the opponent's, in turns of the winner."""

    attack: int = 6
    defence: int = 4
    # The spread of the error in its judgement, which also varies its play.
    noise: float = 0.05


class Choice(NamedTuple):
    """A turn, and within how many turns it is proved to win or to lose, if it is."""

    turn: int
    wins_in: int = 0
    loses_in: int = 0


class Search:
    """One thought about a position that has a legal turn."""

    def __init__(self, position: Position, skill: Skill, budget: Budget, random: Random) -> None:
        self._position = position
        self._skill = skill
        self._budget = budget
        self._random = random
        self._prover = Prover(budget)

    def run(self, avoid: int = 0) -> Choice:
        """The best turn found within the budget. One to avoid is taken only to win, or if lost."""
        stages = self._stages(avoid)
        best = next(stages)
        with self._budget.share(1):
            for best in stages:
                if best.wins_in:
                    break
        return best

    def _stages(self, avoid: int) -> Iterator[Choice]:
        """Ever better choices. The first costs none of the budget."""
        position, prover, skill = self._position, self._prover, self._skill
        if wins := position.wins(position.mover):
            yield Choice(self._random.choice(wins), wins_in=1)
            return
        turns = [turn for turn in replies(position) if turn != avoid]
        if not turns:
            yield Choice(self._last_stand(), loses_in=1)
            return
        self._random.shuffle(turns)
        yield Choice(turns[0])
        yield from self._wins(2, 1)
        yield from self._wins(3, 0.15)
        worth: dict[int, float] = {}
        yield from self._survey(turns, worth)
        turns = sorted(worth, key=worth.__getitem__, reverse=True)
        if not turns:
            return
        yield from self._wins(3, 0.5)
        if skill.attack >= 3:
            with self._budget.share(0.5):
                for turn in turns:
                    child = prover.after(position, turn)
                    if prover.win(prover.after(child, 0), 2) and prover.forces(position, turn, 3):
                        yield Choice(turn, wins_in=3)
        yield from self._wins(4, 0.3, narrow=True)
        for depth in range(3, skill.defence + 1):
            safe = (t for t in turns if not prover.win(prover.after(position, t), depth, True))
            found = list(islice(safe, 1))
            if not found:
                yield Choice(turns[0], loses_in=depth)
                return
            turns = turns[turns.index(found[0]) :]
            yield Choice(turns[0])
        yield from self._wins(4, 1)

    def _wins(self, turns: int, share: float, narrow: bool = False) -> Iterator[Choice]:
        turn = 0
        if turns <= self._skill.attack:
            with self._budget.share(share):
                turn = self._prover.win(self._position, turns, narrow)
        if turn:
            yield Choice(turn, wins_in=turns)

    def _survey(self, turns: list[int], worth: dict[int, float]) -> Iterator[Choice]:
        """Judge each turn that allows no quick win."""
        best, longest = -1e9, 0
        for turn in turns:
            child = self._prover.after(self._position, turn)
            loses_in, _ = self._prover.fastest(child, min(2, self._skill.defence))
            if not loses_in:
                worth[turn] = judge(child) + self._random.gauss(0, self._skill.noise)
                if worth[turn] > best:
                    best = worth[turn]
                    yield Choice(turn)
            elif not worth and loses_in > longest:
                longest = loses_in
                yield Choice(turn, loses_in=loses_in)

    def _last_stand(self) -> int:
        """In a lost position, a turn that leaves the opponent to finish, and stops some threat."""
        position, other = self._position, 1 - self._position.mover
        return min(
            legal_turns(position),
            key=lambda turn: (position.closes(turn, other), len(position.play(turn).wins(other))),
        )
