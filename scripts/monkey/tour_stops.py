"""Monkeys that start where the tours stop, since some scenes lie too deep to be found by chance."""

from __future__ import annotations

from collections.abc import Container, Iterator
from contextlib import closing
from itertools import islice
from random import Random

from game.ui.layout import Size
from scripts.monkey.monkey import Monkey, data_folder
from scripts.monkey.scene_kinds import kind_of
from scripts.tours import stops

_SMALL = 800, 480  # which is the quickest to draw


def at_stops(
    tour: str,
    seed: int,
    *,
    but: Container[str] = (),
    size: Size = _SMALL,
    renderer: str = "software",
) -> Iterator[tuple[str, Monkey]]:
    """A monkey at each stop, `but` for those kinds of scene. Each gets the tour walked afresh."""
    passed = 0
    while True:
        with data_folder() as folder, closing(stops(tour, folder, renderer=renderer)) as walk:
            for stop, player in islice(walk, passed, None):
                passed += 1
                if kind_of(player.scene) not in but:
                    player.app.loop.window.resize(size)
                    yield stop, Monkey(player, folder, Random(f"{seed} {tour} {stop}"))
                    break
            else:
                return
