"""Simulated players of fixed strengths play a run of duels against "just right"."""

from __future__ import annotations

import argparse
import time
from collections import Counter
from collections.abc import Callable
from random import Random
from statistics import mean

from game.bots.duel import choose
from game.bots.duel.just_right import choose_at
from game.rules.duel import Duel, Move
from game.rules.grid import Colour
from game.rules.rating import Rating

_SETTLING_GAMES = 10

PLAYERS: dict[str, Callable[[Duel, int], Move]] = {
    "toddler": lambda duel, seed: choose_at(duel, 0.4, seed),
    "level-2": lambda duel, seed: choose(duel, 2, seed),
    "level-3": lambda duel, seed: choose(duel, 3, seed),
}


def run(name: str, games: int, seed: int) -> None:
    """The first games, in which the rating finds its place, are not counted."""
    rating, random, start = Rating(), Random(seed), time.process_time()
    results: Counter[str] = Counter()
    strengths = []
    for game in range(-_SETTLING_GAMES, games):
        duel, colour = Duel(), Colour(game % 2)
        while not duel.outcome:
            luck = random.getrandbits(32)
            own = duel.mover is colour
            move = PLAYERS[name](duel, luck) if own else choose_at(duel, rating.strength, luck)
            duel = duel.play(move)
        if game >= 0:
            results[{None: "drawn", colour: "won"}.get(duel.winner, "lost")] += 1
            strengths.append(rating.strength)
        rating = rating.after(rating.strength, won=duel.winner is colour)
    print(
        f"{name}: won {results['won']}, drawn {results['drawn']}, lost {results['lost']},"
        f" wins {results['won'] / games:.0%}; rating {mean(strengths):.2f}"
        f" ({min(strengths):.2f} to {max(strengths):.2f}); {time.process_time() - start:.0f} s",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="that are counted, for each player")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be 1 or more")
    for name in PLAYERS:
        run(name, options.games, options.seed)


if __name__ == "__main__":
    main()
