"""Events from a monkey, half at home and half in a day of kiosk time, at up to 1080p.

The clock is stepped, a frame is drawn now and then, computers play at level 2 at most, and the
duel's coach looks at 200 positions. Scenes that chance has not led to are then played from the
tours' stops. Any exception, or a failed check, ends it. It reads `/proc`, so it needs Linux.
"""

from __future__ import annotations

import argparse
import gc
import sys
import time
from collections import Counter
from collections.abc import Iterator

from game.app.launch import preload
from game.scenes.kiosk.attract_show import AttractShow
from scripts.memory import megabytes
from scripts.monkey import Monkey, Stuck, released
from scripts.monkey.monkey import SIZE
from scripts.monkey.scene_kinds import all_kinds, coverage
from scripts.monkey.tour_stops import at_stops
from scripts.tours import TOURS

_ROUNDS = 12
_VISITS_A_ROUND = 10
_DRAW_EVERY = 250
_EVENTS_AT_A_STOP = 200
_WARM_UP = 3
_MOST_MB, _MOST_GROWTH_MB = 200, 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=120_000)
    parser.add_argument("--hours", type=float, default=24)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    preload()
    scenes: Counter[str] = Counter()
    reached: set[str] = set()
    growth = 0.0
    print(f"{'':6}{'events':>10}{'hours':>7}{'frames':>8}{'MB':>6}{'objects':>9}{'CPU s':>7}")
    for place, hours in (("kiosk", asked.hours), ("home", 0)):
        with released(asked.seed, kiosk=place == "kiosk", draw_every=_DRAW_EVERY) as monkey:
            gc.collect()  # or the game before would count too
            sizes = [_report(place, monkey) for _ in _rounds(monkey, asked.events // 2, hours)]
        scenes += monkey.scenes
        reached.update(monkey.played_in)
        # The caches' contents come and go, so peaks are compared with peaks.
        middle = (_WARM_UP + _ROUNDS) // 2
        grown = max(sizes[middle:]) - max(sizes[_WARM_UP:middle])
        print(f"{place}: at most {megabytes('VmHWM'):.0f} MB so far, and {grown:+.0f} MB of growth")
        growth = max(growth, grown)
    print(f"by chance it {coverage(reached)}")
    for tour in TOURS:
        for _, monkey in at_stops(tour, asked.seed, but=reached, size=SIZE):
            gc.collect()
            monkey.play(_EVENTS_AT_A_STOP)
            scenes += monkey.scenes
            reached.update(monkey.played_in)
    print(f"with the tours' stops it {coverage(reached)}")
    print(f"steps in each scene: {', '.join(f'{n} {scenes[n]}' for n in sorted(scenes))}")
    print(f"no exception, and a way out of each of {len(scenes)} kinds of scene")
    peak = megabytes("VmHWM")
    print(f"most memory: {peak:.0f} MB (target: under {_MOST_MB})")
    print(f"growth after warm-up: {growth:.0f} MB (target: under {_MOST_GROWTH_MB})")
    sys.exit(peak >= _MOST_MB or growth >= _MOST_GROWTH_MB or not reached >= all_kinds())


def _rounds(monkey: Monkey, events: int, hours: float) -> Iterator[None]:
    visits = _ROUNDS * _VISITS_A_ROUND
    for visit in range(1, visits + 1):
        monkey.play(events * visit // visits - monkey.events)
        if hours:
            _walk_away(monkey, hours * 3600 * visit / visits)
        if visit % _VISITS_A_ROUND == 0:
            yield


def _walk_away(monkey: Monkey, until: float) -> None:
    app = monkey.player.app
    monkey.stay_away(max(60, until - app.ui.clock.now))
    if [type(scene) for scene in app.stack.scenes] != [AttractShow] or app.saves.names("games"):
        raise Stuck("the kiosk did not tidy up")


def _report(place: str, monkey: Monkey) -> float:
    monkey.player.resize(SIZE)  # the monkey has left the window at any size
    monkey.player.frame()
    gc.collect()
    size, hours = megabytes("VmRSS"), monkey.player.app.ui.clock.now / 3600
    counts = f"{monkey.events:10}{hours:7.1f}{monkey.frames:8}{size:6.0f}"
    print(f"{place:6}{counts}{len(gc.get_objects()):9}{time.process_time():7.0f}", flush=True)
    return size


if __name__ == "__main__":
    main()
