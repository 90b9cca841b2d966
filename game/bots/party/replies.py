"""Trying the next turn's richest lays, to see what they leave for the turn after."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from game.bots.budget import Budget
from game.bots.party.closing import Completion
from game.bots.party.prospects import Prospect, Prospector
from game.bots.party.table import Tiles


class Sample(NamedTuple):
    """The prospects after each reply that was tried, and the share of replies that were not."""

    surveys: list[tuple[Prospect, ...]]
    untried: float


class Replies:
    """Draws among a table's equally rich lays. Asked for more, it goes on where it stopped."""

    def __init__(self, prospector: Prospector, rng: Random, budget: Budget) -> None:
        self._prospector = prospector
        self._rng = rng
        self._budget = budget
        self._lays: dict[Tiles, dict[int, list[Completion]]] = {}
        self._surveys: dict[tuple[Tiles, int], list[tuple[Prospect, ...]]] = {}

    def sample(self, tiles: Tiles, tries: int, tiles_left: int) -> dict[int, Sample]:
        """Up to so many replies for each number that can score and leave the game going."""
        if tiles not in self._lays:
            self._lays[tiles] = self._prospector.richest_lays(tiles)
            for lays in self._lays[tiles].values():
                self._rng.shuffle(lays)
        samples = {}
        for number, lays in self._lays[tiles].items():
            surveys = self._surveys.setdefault((tiles, number), [])
            for lay in lays[len(surveys) : tries] if number < tiles_left else ():
                if self._budget.afford():
                    surveys.append(self._prospector.survey(lay.tiles))
            if surveys:
                samples[number] = Sample(surveys, 1 - len(surveys) / len(lays))
        return samples
