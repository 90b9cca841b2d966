"""What follows a turn: each closed creature wakes, its tiles are counted, and the points fly."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.input.intents import Pixel
from game.engine.scripts import Script
from game.rules.grid import Point
from game.rules.rainbow.creatures import Creature, RainbowCreatures
from game.scenes.rainbow.creatures.view import CreatureView
from game.ui.board.figure_count import Feature, FigureCount
from game.ui.board.state import centres
from game.ui.rainbow.flat_table import FlatTable
from game.ui.widgets.confetti import Confetti

_WAKE_SECONDS = 1.4
_SECONDS_A_TILE = 0.24
_SHOW_CREATURE_SECONDS = 0.9


class CountOut:
    """While it runs, `mover` is the seat that closed, and `scores` the points landed so far."""

    def __init__(self, view: CreatureView, score_at: Callable[[int], Pixel]) -> None:
        self.count = FigureCount(view.ui, view)
        self.confetti = Confetti(view.ui, view.faces)
        self.mover: int | None = None
        self.scores: list[int] = []
        self._view = view
        self._score_at = score_at

    def run(self, before: RainbowCreatures, after: RainbowCreatures) -> Script:
        view, calm = self._view, self._view.state
        self.mover, self.scores = before.seat, list(before.scores)
        try:
            for creature in after.scored:
                yield from self._score(creature)
        finally:
            self.mover = None
            self.count.clear()
            view.show(calm)

    def _score(self, creature: Creature) -> Script:
        def landed() -> None:
            for seat in creature.seats:
                self.scores[seat] += 1

        view, ui = self._view, self._view.ui
        self.count.clear()
        framed = centres(creature.cells)
        shown = replace(view.state, framed=framed, free=frozenset())
        view.show(replace(shown, woken=[creature.region], faded=True))
        ui.audio.play("close")
        yield ui.clock.duration(_WAKE_SECONDS)
        tiles = [Feature(at) for at in _number_points(view.state.flat, creature)]
        yield from self.count.count_features(tiles, _SECONDS_A_TILE)
        yield from self.count.pay([partial(self._score_at, s) for s in creature.seats], landed)
        self.count.clear()
        view.cheer()
        ui.audio.play("cheer", 0.6)
        self.confetti.burst(view.camera.viewport.center)
        yield _SHOW_CREATURE_SECONDS


def _number_points(flat: FlatTable, creature: Creature) -> list[Point]:
    """The middle of each tile, from the head on."""
    head = flat.head(creature.region)
    return sorted(
        (cell.centre for cell in creature.cells), key=lambda at: (math.dist(at, head), at)
    )
