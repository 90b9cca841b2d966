"""The choice of a turn: win if that can be forced, else stay safe and set problems."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import NamedTuple

from game.bots.budget import Budget
from game.bots.duel.candidates import SAFE, Candidate
from game.bots.duel.judgement import judge
from game.bots.duel.lattice import rivals
from game.bots.duel.position import Position
from game.bots.duel.prover import FULL, USUAL, WIDE, Prover
from game.bots.duel.turns import legal_turns, replies

# More than there are parries of one threat.
_LAST_TRIES = 64
# The searches, in turns and beam, for what time is left once a safe turn is known.
_DEEPER = (5, USUAL), (4, WIDE), (6, USUAL), (5, WIDE), (8, USUAL), (6, WIDE)


@dataclass(frozen=True)
class Skill:
    """How far a player sees its own wins and the opponent's, in turns of the winner."""

    attack: int = 8
    defence: int = 8
    # The spread of the error in its judgement, which also varies its play.
    noise: float = 0.1
    # How much a threat of its own counts beside safety.
    daring: float = 1.0
    # How many safe turns it compares by the problems that they set.
    options: int = 4
    # Whether it saves its attacks until they win, or treats them like any other turn.
    patient: bool = True


class Choice(NamedTuple):
    """A turn, proved to win within `wins_in` turns, or found to be safe for `holds` turns."""

    turn: int
    wins_in: int = 0
    holds: int = 0


class Search:
    """One thought about a position that has a legal turn. The budget may cut in anywhere."""

    def __init__(self, position: Position, skill: Skill, budget: Budget, random: Random) -> None:
        self._position = position
        self._skill = skill
        self._budget = budget
        self._random = random
        self._prover = Prover(budget)
        self._win: Choice | None = None
        self._candidates: list[Candidate] = []

    def run(self, avoid: int = 0) -> Choice:
        """The best turn found. One to avoid is taken only to win, or if all is lost."""
        position = self._position
        if wins := position.wins(position.mover):
            return Choice(self._random.choice(wins), wins_in=1)
        turns = [turn for turn in replies(position) if turn != avoid]
        self._random.shuffle(turns)
        with self._budget.share(1):
            self._think(turns)
        if self._win:
            return self._win
        if not self._candidates:
            return Choice(_last_stand(position, turns))
        best = max(self._candidates, key=lambda candidate: candidate.rank)
        return Choice(best.turn, holds=best.holds if best.lasting else 0)

    def _think(self, turns: list[int]) -> None:
        """Short wins are sought before longer ones, and cheap searches come before dear ones."""
        if self._attack(2, FULL, 0.5) or self._attack(3, USUAL, 0.2):
            return
        with self._budget.share(0.5):
            self._survey(turns)
        self._candidates.sort(key=lambda candidate: (candidate.attacks, -candidate.worth))
        if not self._candidates:
            return
        with self._budget.share(0.8):
            next(self._holding(self._candidates, 2), None)
        if self._attack(3, FULL, 0.3) or self._win_quietly():
            return
        if not (self._attack(4, USUAL, 0.2) or self._attack(5, USUAL, 0.15)):
            with self._budget.share(0.45):
                self._find_safe_turns()
        for turns_to_win, beam in _DEEPER:
            if not self._win or self._win.wins_in > turns_to_win:
                self._attack(turns_to_win, beam, 0.6 if self._win else 0.15)
            if not self._win and turns_to_win <= self._skill.defence:
                with self._budget.share(0.6):
                    self._doubt(turns_to_win, beam)
        if not self._win or self._win.wins_in > 4:
            self._attack(4, FULL, 1)

    def _attack(self, turns: int, beam: int, share: float) -> bool:
        """Look for a forced win on a share of the budget."""
        if turns <= self._skill.attack:
            with self._budget.share(share):
                if found := self._prover.win(self._position, turns, beam):
                    self._win = Choice(found[1], wins_in=found[0])
        return self._win is not None

    def _win_quietly(self) -> bool:
        """Look for a quiet turn that threatens a double attack, against which nothing helps."""
        prover = self._prover
        with self._budget.share(0.5):
            for candidate in self._candidates if self._skill.attack > 3 else ():
                if (
                    not (candidate.attacks or candidate.lost)
                    and prover.win(prover.after(candidate.position, 0), 2, USUAL)
                    and prover.forces(self._position, candidate.turn, 3)
                ):
                    self._win = Choice(candidate.turn, wins_in=3)
                    break
        return self._win is not None

    def _survey(self, turns: list[int]) -> None:
        """Judge the turns at a glance."""
        for turn in turns:
            after = self._prover.after(self._position, turn)
            worth = judge(after, self._skill.daring) + self._random.gauss(0, self._skill.noise)
            if not after.wins(after.mover):
                attacks = self._skill.patient and bool(after.wins(self._position.mover))
                self._candidates.append(Candidate(turn, after, worth, attacks, not attacks))

    def _find_safe_turns(self) -> None:
        """Find a few safe turns, and see how hard they are to answer.

        An attack that wins nothing uses up the supply and so leads to a draw. It is played only if
        no quiet turn is safe.
        """
        quiet = [candidate for candidate in self._candidates if not candidate.attacks]
        safe = []
        with self._budget.share(0.7):
            for candidate in islice(self._holding(quiet, SAFE), self._skill.options):
                safe.append(candidate)
                candidate.weigh(self._prover, min(SAFE, self._skill.attack))
        attacks = [candidate for candidate in self._candidates if candidate.attacks]
        for candidate in () if safe else self._holding(attacks, SAFE):
            candidate.weigh(self._prover, min(SAFE, self._skill.defence))
            if candidate.lasting:
                break

    def _doubt(self, turns: int, beam: int) -> None:
        """Strike off the best turns until one stands up to a deeper search."""
        ranked = sorted(self._candidates, key=lambda candidate: candidate.rank, reverse=True)
        any(candidate.doubt(self._prover, turns, beam) for candidate in self._holding(ranked, SAFE))

    def _holding(self, candidates: list[Candidate], turns: int) -> Iterator[Candidate]:
        turns = min(turns, self._skill.defence)
        return (candidate for candidate in candidates if candidate.check(self._prover, turns))


def _last_stand(position: Position, parries: list[int]) -> int:
    """Without time or hope: a turn that stops what it can, and leaves the opponent to finish."""
    other = 1 - position.mover
    for turn in parries[:_LAST_TRIES]:
        if not position.play(turn).wins(other):
            return turn
    threats = position.wins(other)

    def harm(turn: int) -> tuple[bool, int]:
        spoilers = rivals(turn)
        return position.closes(turn, other), sum(not threat & spoilers for threat in threats)

    return min(parries or legal_turns(position), key=harm)
