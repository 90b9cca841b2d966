"""Counting a move's points out: region by region, and field by field."""

from __future__ import annotations

import math
from dataclasses import replace

from game.engine.scripts import Script
from game.rules.rainbow import Move, Rainbow, Region
from game.scenes.rainbow.view import TowerView
from game.scenes.rainbow.view_state import TowerPicture

_NOTES = 8
_SECONDS_A_FIELD = 0.075
_SECONDS_A_REGION = 0.4


class RegionCount:
    """`score` is the mover's so far."""

    def __init__(self, view: TowerView, before: Rainbow, move: Move) -> None:
        self.seat = before.seat
        self.score = before.scores[self.seat]
        self.gain = 0
        self._view = view
        self._preview = before.preview(move)
        self._after = before.play(move)

    def run(self) -> Script:
        for region in sorted(self._preview.scored, key=lambda region: region.size):
            yield from self._count(region)

    def _count(self, region: Region) -> Script:
        view, start = self._view, self.gain
        view.show(replace(view.state, picture=TowerPicture.of(self._after, (region,))))
        # A large region takes no longer than the notes last.
        beats = min(region.size, _NOTES)
        for beat in range(1, beats + 1):
            view.score_labels.counted = math.ceil(region.size * beat / beats)
            gain = start + view.score_labels.counted * self._preview.level
            self.score, self.gain = self.score + gain - self.gain, gain
            view.ui.audio.play(f"point-{beat}")
            yield view.ui.clock.duration(_SECONDS_A_FIELD if beat < beats else _SECONDS_A_REGION)
