"""A puzzle of the map or the road: progress is saved, and it leads to the road's next step."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.content.road import RoadStep, StepKind, next_step, offered_kind
from game.scenes.common.app import App
from game.scenes.puzzle.lesson_screen import LessonScreen
from game.scenes.puzzle.map_celebration import celebrate_if_due, note_solved
from game.scenes.puzzle.partners import partner
from game.scenes.puzzle.screen import PuzzleScreen
from game.scenes.puzzle.solved_screen import NextAction
from game.scenes.puzzle.target import Target
from game.storage.celebrations import Celebrations
from game.storage.players import Player
from game.storage.puzzle_progress import HalfBuilt, HelpLevel
from game.storage.road_progress import RoadProgress
from game.ui.screen import Screen


def step_screen(app: App, profile: Player, step: RoadStep) -> Screen:
    """The first screen of a step of the road."""
    puzzle = partial(MapPuzzle, app, profile, step.key, step)
    if step.kind is StepKind.LESSON:
        return LessonScreen(app, Target.of_step(step), puzzle)
    return puzzle()


class MapPuzzle(PuzzleScreen):
    """A creature that was picked on the map, or a `step` of the road."""

    def __init__(self, app: App, profile: Player, key: str, step: RoadStep | None = None) -> None:
        self.profile = profile
        self.key = key
        self.step = step
        self._road = RoadProgress(app.saves, profile)
        self._solved = False
        if step and not (step.goal and key in profile.begun()):
            kind = offered_kind(step, self._road)
            saved = HalfBuilt(replace(step, kind=kind).first_board(), kind.level, kind.level)
            super().__init__(app, Target.of_step(step), saved, aid=kind, small=not step.goal)
        else:
            super().__init__(app, Target.shipped(key), profile.half_built(key))

    def leave(self) -> None:
        if self.step and self.attempt.struggling and not self._solved:
            self._road.give_up()
        super().leave()

    def save_board(self) -> None:
        if not self.small:
            self.profile.keep(self.key, self.attempt.half_built)

    def save_medal(self, medal: HelpLevel) -> None:
        self._solved = True
        if second := partner(self.app):
            self._credit(second, medal)
        if self.target.creature:
            self.profile.award(self.key, medal, keep_board=self.small)
            note_solved(self.app, self.profile, self.key)
        if self.step:
            self._road.finish(self.key, struggled=self.attempt.struggling)

    def _credit(self, player: Player, medal: HelpLevel) -> None:
        """A partner's own half-built board stays, and so does their place on the road."""
        if self.target.creature:
            player.award(self.key, medal, keep_board=True)
            note_solved(self.app, player, self.key)
        if self.step:
            RoadProgress(self.app.saves, player).mark_done(self.key)

    def next_action(self) -> NextAction:
        app, step = self.app, next_step(self._road)
        if Celebrations(app.saves, self.profile).due:
            return NextAction(self._leave_for_the_party)
        if not step:
            return super().next_action()
        return NextAction(
            lambda: app.stack.replace(step_screen(app, self.profile, step)),
            Target.of_step(step).dressed,
        )

    def _leave_for_the_party(self) -> None:
        self.app.stack.pop()
        celebrate_if_due(self.app, self.profile)

    def play_again(self) -> MapPuzzle:
        return MapPuzzle(self.app, self.profile, self.key, self.step)
