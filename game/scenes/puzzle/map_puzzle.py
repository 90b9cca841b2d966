"""A puzzle opened from the map: progress is saved, and it leads to the next creature."""

from __future__ import annotations

from game.content.creatures import creatures
from game.scenes.common import creature_art
from game.scenes.common.app import App
from game.scenes.puzzle.screen import PuzzleScreen
from game.scenes.puzzle.solved_screen import NextAction
from game.scenes.puzzle.target import Target
from game.storage.players import Player
from game.storage.puzzle_progress import HelpLevel

FIRST_CREATURE = "snail"


def suggested_creature(profile: Player, after: str = "") -> str | None:
    """The snail for a beginner, and else the easiest unsolved creature, from `after` onwards."""
    if not profile.medals:
        return FIRST_CREATURE
    keys = [found.key for found in creatures()]
    start = keys.index(after) if after and after != FIRST_CREATURE else 0
    return next((key for key in keys[start:] + keys[:start] if key not in profile.medals), None)


class MapPuzzle(PuzzleScreen):
    def __init__(self, app: App, profile: Player, key: str) -> None:
        guiding = key == FIRST_CREATURE and not profile.medals
        super().__init__(app, Target.shipped(key), profile.half_built(key), guiding=guiding)
        self.profile = profile
        self.key = key

    def enter(self) -> None:
        if not self.profile.welcomed:
            self.profile.welcomed = True
            self.profile.save()
        super().enter()

    def save_board(self) -> None:
        self.profile.keep(self.key, self.attempt.half_built)

    def save_medal(self, medal: HelpLevel) -> None:
        self.profile.award(self.key, medal)

    def next_action(self) -> NextAction:
        app, key = self.app, suggested_creature(self.profile, self.key)
        if not key:
            return super().next_action()
        return NextAction(
            lambda: app.stack.replace(MapPuzzle(app, self.profile, key)), creature_art.dressed(key)
        )

    def play_again(self) -> MapPuzzle:
        return MapPuzzle(self.app, self.profile, self.key)
