"""The strength and speed of the party game's computer players."""

from __future__ import annotations

import argparse
import math
import statistics
import time
from random import Random

from game.bots.party import LEVELS, choose, roll_dice, roll_opening
from game.rules.party import SEATS, SUPPLY, Party


def play(levels: list[int], tiles: int, seed: int, timed: int, times: list[float]) -> Party:
    """One whole game. The CPU seconds of each turn of the `timed` seat are added to `times`."""
    party, dice = Party(len(levels), tiles), Random(seed)
    while not party.outcome:
        party = party.play(roll_dice(dice) if party.board else roll_opening(party, dice)[1])
        start = time.process_time()
        action = choose(party, levels[party.seat], dice.getrandbits(32), math.inf)
        if party.seat == timed:
            times.append(time.process_time() - start)
        party = party.play(action)
    return party


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--level", type=int, choices=LEVELS, default=3)
    parser.add_argument("--against", type=int, choices=LEVELS, default=2)
    parser.add_argument("--players", type=int, choices=SEATS, default=3)
    parser.add_argument("--tiles", type=int, default=SUPPLY)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    options = parser.parse_args()
    alone = shared = points = 0
    times: list[float] = []
    for game in range(options.games):
        seat = game % options.players
        levels = [options.against] * options.players
        levels[seat] = options.level
        party = play(levels, options.tiles, options.seed + game, seat, times)
        points += party.scores[seat]
        if party.scores[seat] == max(party.scores):
            tied = party.scores.count(party.scores[seat]) > 1
            alone, shared = alone + (not tied), shared + tied
    print(
        f"level {options.level} against level {options.against}, {options.games} games:"
        f" won {alone} alone ({alone / options.games:.1%}) and shared {shared},"
        f" {points / options.games:.1f} points a game"
    )
    print(f"CPU seconds a turn: mean {statistics.mean(times):.3f}, longest {max(times):.3f}")


if __name__ == "__main__":
    main()
