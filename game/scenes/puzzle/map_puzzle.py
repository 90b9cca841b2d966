"""A child's go at one of Palagonia's creatures, which is kept and leads on to the next."""

from __future__ import annotations

from game.content.creatures import creatures
from game.scenes.common import creature_art
from game.scenes.common.app import App
from game.scenes.puzzle.celebration import Onward
from game.scenes.puzzle.screen import PuzzleScreen
from game.scenes.puzzle.target import Model
from game.storage.puzzle_progress import HelpLevel, Profile

FIRST = "snail"


def suggested(profile: Profile, after: str = "") -> str | None:
    """The snail for a beginner, and else the easiest unsolved creature, from `after` onwards."""
    if not profile.medals:
        return FIRST
    keys = [found.key for found in creatures()]
    start = keys.index(after) if after and after != FIRST else 0
    return next((key for key in keys[start:] + keys[:start] if key not in profile.medals), None)


class Visit(PuzzleScreen):
    def __init__(self, app: App, profile: Profile, key: str) -> None:
        guiding = key == FIRST and not profile.medals
        super().__init__(app, Model.shipped(key), profile.half_built(key), guiding=guiding)
        self.profile = profile
        self.key = key

    def enter(self) -> None:
        if not self.profile.welcomed:
            self.profile.welcomed = True
            self.profile.save()
        super().enter()

    def keep(self) -> None:
        self.profile.keep(self.key, self.attempt.half_built)

    def award(self, medal: HelpLevel) -> None:
        self.profile.award(self.key, medal)

    def onward(self) -> Onward:
        app, key = self.app, suggested(self.profile, self.key)
        if not key:
            return super().onward()
        return Onward(
            lambda: app.stack.replace(Visit(app, self.profile, key)), creature_art.dressed(key)
        )

    def afresh(self) -> Visit:
        return Visit(self.app, self.profile, self.key)
