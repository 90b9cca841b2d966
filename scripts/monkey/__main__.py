"""Lets monkeys loose, one after the other, and prints what each ran into.

python -m scripts.monkey [SEED...] [--events 20000] [--kiosk] [--renderer gpu]
"""

from __future__ import annotations

import argparse
import sys
import traceback

from scripts.monkey import released
from scripts.virtual_display import display_for


def main() -> int:
    parser = argparse.ArgumentParser("scripts.monkey", description=__doc__)
    parser.add_argument("seeds", nargs="*", type=int, default=[1], metavar="SEED")
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--kiosk", action="store_true")
    parser.add_argument("--renderer", choices=("software", "gpu"), default="software")
    asked = parser.parse_args()
    failed = False
    for seed in asked.seeds:
        with (
            display_for(asked.renderer),
            released(seed, kiosk=asked.kiosk, renderer=asked.renderer) as monkey,
        ):
            try:
                monkey.play(asked.events)
            except Exception:
                failed = True
                print(f"seed {seed} failed at event {monkey.events}:\n{traceback.format_exc()}")
            else:
                print(f"seed {seed}: {monkey.events} events in {len(monkey.scenes)} kinds of scene")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
