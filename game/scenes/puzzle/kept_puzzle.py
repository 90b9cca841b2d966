"""The puzzle of an egg, a present or a discovered creature, which then moves into the meadow."""

from __future__ import annotations

from game.scenes.common.app import App
from game.scenes.puzzle.partners import partner
from game.scenes.puzzle.screen import PuzzleScreen
from game.scenes.puzzle.solved_screen import NextAction
from game.scenes.puzzle.target import Target
from game.storage.discoveries import Discoveries, Source, Waiting
from game.storage.puzzle_progress import HelpLevel
from game.ui.creatures.outfits import dress
from game.ui.export.creature_picture import one_line


class KeptPuzzle(PuzzleScreen):
    def __init__(self, app: App, discoveries: Discoveries, waiting: Waiting) -> None:
        creation = waiting.creation
        name = one_line(creation.name) or app.ui.words("workshop.nameless")
        target = Target.invented(creation.picture, dress(creation, creation.outfit), name)
        super().__init__(app, target, discoveries.half_built(waiting))
        self._discoveries = discoveries
        self._waiting = waiting

    def save_board(self) -> None:
        self._discoveries.keep(self._waiting, self.attempt.half_built)

    def save_medal(self, medal: HelpLevel) -> None:
        self._discoveries.solve(self._waiting)
        if second := partner(self.app):
            Discoveries(self.app.saves, second).adopt(self._waiting.creation)

    def next_action(self) -> NextAction:
        if self._waiting.source is Source.DISCOVER:
            return super().next_action()
        return NextAction(self._follow_into_meadow, self.target.dressed)

    def _follow_into_meadow(self) -> None:
        self.app.stack.replace(self.app.modes["meadow"].load().start(self.app))
