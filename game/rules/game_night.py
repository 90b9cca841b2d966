"""A game night: who meets whom in each game, and the points. Players count from 0."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import mean

from game.rules.game import Outcome

PLAYERS = range(2, 9)
LENGTHS = (3, 5)


@dataclass(frozen=True)
class Group:
    """Players who sit down to a round's game together, and their scores once it is over."""

    players: tuple[int, ...]
    scores: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not 2 <= len(set(self.players)) == len(self.players):
            raise ValueError("a group has two or more different players")
        if len(self.scores) not in (0, len(self.players)):
            raise ValueError("a group has a score for each player, or none")

    def share(self, player: int) -> Fraction:
        """How many of the others a player has beaten, from 0 to 1. A tie counts half."""
        own = self.scores[self.players.index(player)]
        return Fraction(_points(own, self.scores) - 1, 2 * (len(self.players) - 1))


@dataclass(frozen=True)
class Round:
    """One game of the night, which all play equally often."""

    game: str
    groups: tuple[Group, ...]

    @property
    def over(self) -> bool:
        return all(group.scores for group in self.groups)

    def points(self) -> tuple[int, ...]:
        """By player, once it is over. Every round gives out the same number."""
        players = sorted({player for group in self.groups for player in group.players})
        shares = [mean(g.share(p) for g in self.groups if p in g.players) for p in players]
        return tuple(_points(share, shares) for share in shares)


@dataclass(frozen=True)
class GameNight:
    """
    >>> night = GameNight.plan(3, [("party", 8), ("duel", 2)]).after((4, 9, 4))
    >>> night.points, night.group.players
    ((2, 5, 2), (1, 2))
    """

    players: int
    rounds: tuple[Round, ...]

    def __post_init__(self) -> None:
        if self.players not in PLAYERS or not 0 < len(self.rounds) <= max(LENGTHS):
            raise ValueError("a game night has 2 to 8 players, and at most 5 games")
        for each in self.rounds:
            if {p for group in each.groups for p in group.players} != set(range(self.players)):
                raise ValueError(f"the groups of {each.game} are not the night's players")

    @staticmethod
    def plan(players: int, games: Iterable[tuple[str, int]]) -> GameNight:
        """Each game comes with the most seats that it has. All move up a seat after each."""
        rounds = []
        for number, (game, seats) in enumerate(games):
            order = [(seat + number) % players for seat in range(players)]
            rounds.append(Round(game, tuple(map(Group, split(order, seats)))))
        return GameNight(players, tuple(rounds))

    @property
    def played(self) -> int:
        """How many rounds are over, which is also the place of the present one."""
        return next((n for n, each in enumerate(self.rounds) if not each.over), len(self.rounds))

    @property
    def group(self) -> Group:
        """Who plays next."""
        return next(group for group in self.rounds[self.played].groups if not group.scores)

    @property
    def points(self) -> tuple[int, ...]:
        gains = [each.points() for each in self.rounds[: self.played]]
        return tuple(sum(gain[player] for gain in gains) for player in range(self.players))

    @property
    def outcome(self) -> Outcome | None:
        return Outcome.by_score(self.points) if self.played == len(self.rounds) else None

    def after(self, scores: Sequence[int]) -> GameNight:
        """The next group has played. Scores past its players are those of stand-ins."""
        group, present = self.group, self.rounds[self.played]
        scored = replace(group, scores=tuple(scores[: len(group.players)]))
        groups = tuple(scored if each is group else each for each in present.groups)
        rounds = (replace(each, groups=groups) if each is present else each for each in self.rounds)
        return replace(self, rounds=tuple(rounds))


def split(order: Sequence[int], seats: int) -> list[tuple[int, ...]]:
    """Groups of even size for a game with so many seats.

    Where one would be left alone, each plays both neighbours, and begins against one of them.

    >>> split(range(5), 4), split(range(3), 2)
    ([(0, 1, 2), (3, 4)], [(0, 1), (1, 2), (2, 0)])
    """
    if seats == 2 and len(order) % 2:
        return list(zip(order, (*order[1:], order[0]), strict=True))
    size = math.ceil(len(order) / math.ceil(len(order) / seats))
    return [tuple(order[first : first + size]) for first in range(0, len(order), size)]


def _points(own: Fraction | int, everyone: Iterable[Fraction | int]) -> int:
    """One for taking part, two for each player behind, and one for each who is level."""
    return sum(2 if own > other else own == other for other in everyone)
