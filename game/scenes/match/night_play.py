"""The policy of a match in a game night, which saves it and is told its scores."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.engine.scripts import Script
from game.rules.history import History, S
from game.scenes.common.app import App
from game.scenes.common.mode_entry import Sitting
from game.scenes.match.free_play import FreePlay
from game.scenes.match.mode import MatchMode
from game.scenes.match.results import Results
from game.scenes.match.screen import MatchScreen
from game.storage.matches import Match
from game.storage.results import final_scores

M = TypeVar("M")


def open_sitting(
    app: App,
    sitting: Sitting,
    game: str,
    start: S,
    new_mode: Callable[[MatchScreen[S, M]], MatchMode[S, M]],
) -> MatchScreen[S, M]:
    """The sitting's match from where it was left, or else from `start`. `game` names its record."""
    match: Match[S, M] = Match(game, History(start), sitting.seats)
    record, players = sitting.record, len(sitting.seats)
    if record and record.game == game and getattr(record.history.start, "players", 2) == players:
        match = replace(Match.from_record(record, players, strengths=0), seats=sitting.seats)
    return MatchScreen(app, match, new_mode, partial(NightPlay, new_mode=new_mode, sitting=sitting))


class NightPlay(FreePlay[S, M]):
    """It cannot be started again, and its end stands. Once over, it joins the kept games."""

    restarts = False

    def __init__(
        self,
        screen: MatchScreen[S, M],
        mode: MatchMode[S, M],
        new_mode: Callable[[MatchScreen[S, M]], MatchMode[S, M]],
        sitting: Sitting,
    ) -> None:
        super().__init__(screen, mode, new_mode)
        self._sitting = sitting

    @property
    def can_undo(self) -> bool:
        return super().can_undo and not self.over()

    def finish(self) -> Script:
        yield from ()
        app, recap, go_on = self._app, self._mode.recap(), self._sitting.go_on
        app.stack.push(Results(app, recap, go_on, self._export, self._switch_to, in_night=True))

    def _save(self, *, insist: bool = False) -> None:
        if self.over():
            self._app.games.keep(self._match.record())
            self._sitting.report(final_scores(self._match))
        else:
            self._sitting.keep(self._match.record())
