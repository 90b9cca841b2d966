"""Strength, speed and balance of Rainbow creatures."""

from __future__ import annotations

import argparse
import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import mean

from game.bots.budget import Budget
from game.bots.rainbow.creatures import choose, look_ahead
from game.rules.rainbow import RAINBOW
from game.rules.rainbow.creatures import Creature, Move, RainbowCreatures

Player = Callable[[RainbowCreatures, int], Move]

PLAYERS: dict[str, Player] = {
    "level 1": lambda state, seed: choose(state, 1, seed),
    "level 2": lambda state, seed: choose(state, 2, seed),
    "level 3": lambda state, seed: choose(state, 3, seed, math.inf),
    "level 3 in time": lambda state, seed: choose(state, 3, seed),
    "a spoiler": lambda state, seed: look_ahead(state, Random(seed), Budget(), greed=0),
    "level 2 without its pawn": lambda state, seed: choose(state, 2, seed)._replace(pawn=None),
}
MATCHES = (
    ("level 3", "level 2", 1),
    ("level 3", "a spoiler", 0.2),
    ("level 2", "level 1", 1),
    ("level 2", "level 2 without its pawn", 1),
)


@dataclass
class Game:
    end: RainbowCreatures
    creatures: list[Creature] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def share(self, seat: int) -> float:
        winners = self.end.outcome.winners if self.end.outcome else ()
        return (seat in winners) / len(winners)


def play(seats: Sequence[str], seed: int) -> Game:
    game = Game(RainbowCreatures.deal(len(seats), Random(seed)))
    while not game.end.outcome:
        began = time.process_time()
        move = PLAYERS[seats[game.end.seat]](game.end, seed)
        game.seconds.append(time.process_time() - began)
        game.end = game.end.play(move)
        game.creatures += game.end.scored
    return game


def strength(count: int, matches: Sequence[tuple[str, str, float]] = MATCHES) -> Iterator[str]:
    """Each deal is played twice, with the seats swapped."""
    for one, other, part in matches:
        numbers = range(math.ceil(count * part))
        games = [play((other, one) if n % 2 else (one, other), n // 2) for n in numbers]
        wins = mean(game.share(n % 2) for n, game in enumerate(games))
        own, lost = (
            mean(g.end.scores[(n + side) % 2] for n, g in enumerate(games)) for side in (0, 1)
        )
        longest = max(max(game.seconds) for game in games)
        yield (
            f"{one} against {other}, {len(games)} games: wins {wins:.0%}, "
            f"mean score {own:.0f} to {lost:.0f}, longest turn {longest:.2f} s"
        )


def in_time(count: int) -> Iterator[str]:
    """Level 3 with its cap on seconds, as in the game. So the result depends on the machine."""
    return strength(count, [("level 3 in time", "level 2", 0.3)])


def balance(count: int) -> Iterator[str]:
    for players in 2, 3, 4:
        games = [play(["level 2"] * players, seed) for seed in range(4 * count)]
        seats = " ".join(f"{mean(game.share(s) for game in games):.0%}" for s in range(players))
        creatures = [creature for game in games for creature in game.creatures]
        rainbow = mean(any(f.colour == RAINBOW for f in c.region.fields) for c in creatures)
        covered = mean(len(game.end.table.tiles) - len(game.end.table.tops) for game in games)
        yield (
            f"{players} seats at level 2, {len(games)} games: wins {seats}; "
            f"{len(creatures) / len(games):.1f} creatures a game, of "
            f"{mean(c.points for c in creatures):.1f} tiles, {rainbow:.0%} with a rainbow field, "
            f"{mean(bool(c.region.owners) for c in creatures):.0%} with a pawn; "
            f"{covered:.1f} tiles covered"
        )


def main() -> None:
    parts: dict[str, Callable[[int], Iterator[str]]] = {
        part.__name__: part for part in (strength, in_time, balance)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="a match; balance takes four times")
    parser.add_argument("--only", choices=parts, help="measure one part")
    options = parser.parse_args()
    for name in [options.only] if options.only else parts:
        for line in parts[name](max(1, options.games)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
