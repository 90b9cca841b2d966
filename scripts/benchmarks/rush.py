"""Berry Rush: what planning scores against wild tapping, how long a round lasts, and its speed."""

from __future__ import annotations

import argparse
import statistics
import time
from collections.abc import Callable
from random import Random

from game.bots.rush import best_plan
from game.invention.rush_field import refill
from game.rules.grid import Cell
from game.rules.rush import Rush, Twist, Way, field_cells

Style = Callable[[Rush, Random], Cell]


def planning(rush: Rush, luck: Random) -> Cell:
    plan = best_plan(rush, 0)
    return plan.twists[0] if plan else at_random(rush, luck)


def at_random(rush: Rush, luck: Random) -> Cell:
    return luck.choice(sorted(rush.cells))


def round_the_berries(rush: Rush, luck: Random) -> Cell:
    return luck.choice(luck.choice(rush.berries).corner.cells)


def beginning(rush: Rush, luck: Random) -> Cell:
    """It sees a berry that one twist gets, half of the time."""
    plan = best_plan(rush, 0, 1) if luck.random() < 0.5 else None
    return plan.twists[0] if plan else round_the_berries(rush, luck)


PLAYERS: dict[str, tuple[Style, float]] = {
    "plans, a twist in 2 s": (planning, 2),
    "taps at random, 5 a second": (at_random, 0.2),
    "taps round the berries, 5 a second": (round_the_berries, 0.2),
    "begins, a twist in 2 s": (beginning, 2),
}


def play(way: Way, style: Style, pause: float, seed: int, costs: list[float]) -> Rush:
    luck, now = Random(seed), 0.0
    rush = Rush.begin(way, field_cells(7, 5), 1)
    while rush.deadline and (now := now + pause) <= rush.deadline:
        start = time.process_time()
        if new := refill(rush, luck):
            rush = rush.play(new)
            if now > pause:  # the first deal is made before the round
                costs.append(1000 * (time.process_time() - start))
        rush = rush.play(Twist(0, style(rush, luck), now))
    return rush


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    rounds, costs = parser.parse_args().rounds, list[float]()
    for way in (Way.TOGETHER, Way.VERSUS):
        planned = 0.0
        for name, (style, pause) in PLAYERS.items():
            ends = [play(way, style, pause, seed, costs) for seed in range(rounds)]
            score = statistics.mean(end.scores[0] for end in ends)
            seconds = statistics.mean(end.deadline or 0 for end in ends)
            planned = planned or score
            print(
                f"{way.value}, {name}: {score:.0f} points ({score / planned:.0%}), {seconds:.0f} s"
            )
    slow = statistics.quantiles(costs, n=100)[98]
    print(f"new tiles and berries: 99% within {slow:.1f} ms, at most {max(costs):.1f} ms")


if __name__ == "__main__":
    main()
