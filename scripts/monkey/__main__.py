"""Lets monkeys loose, one after the other, and prints what each ran into.

python -m scripts.monkey [SEED...] [--events 20000] [--kiosk | --tours [TOUR...]] [--renderer gpu]
"""

from __future__ import annotations

import argparse
import sys
import traceback
from collections.abc import Iterator

from scripts.monkey import Monkey, released
from scripts.monkey.scene_kinds import all_kinds, coverage
from scripts.monkey.tour_stops import at_stops
from scripts.tours import TOURS
from scripts.virtual_display import display_for

_EVENTS, _EVENTS_AT_A_STOP = 20_000, 200


def main() -> int:
    parser = argparse.ArgumentParser("scripts.monkey", description=__doc__)
    parser.add_argument("seeds", nargs="*", type=int, default=[1], metavar="SEED")
    parser.add_argument("--events", type=int, help="for each monkey")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--kiosk", action="store_true")
    start.add_argument("--tours", nargs="*", choices=TOURS, help="start at each of their stops")
    parser.add_argument("--renderer", choices=("software", "gpu"), default="software")
    asked = parser.parse_args()
    usual_events = _EVENTS if asked.tours is None else _EVENTS_AT_A_STOP
    events = usual_events if asked.events is None else asked.events
    failed, reached = False, set[str]()
    with display_for(asked.renderer):
        for seed in asked.seeds:
            for name, monkey in _monkeys(seed, asked):
                failed |= not _survives(name, monkey, events)
                reached.update(monkey.played_in)
    print(coverage(reached))
    return int(failed or (asked.tours == [] and not reached >= all_kinds()))


def _monkeys(seed: int, asked: argparse.Namespace) -> Iterator[tuple[str, Monkey]]:
    if asked.tours is None:
        with released(seed, kiosk=asked.kiosk, renderer=asked.renderer) as monkey:
            yield f"seed {seed}", monkey
        return
    for tour in asked.tours or TOURS:
        for stop, monkey in at_stops(tour, seed, renderer=asked.renderer):
            yield f"seed {seed} at {tour} {stop}", monkey


def _survives(name: str, monkey: Monkey, events: int) -> bool:
    try:
        monkey.play(events)
    except Exception:
        print(f"{name} failed at event {monkey.events}:\n{traceback.format_exc()}", flush=True)
        return False
    print(f"{name}: {monkey.events} events in {len(monkey.scenes)} kinds of scene", flush=True)
    return True


if __name__ == "__main__":
    sys.exit(main())
