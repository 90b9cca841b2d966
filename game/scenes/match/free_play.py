"""The policy of an ordinary game: it is saved and can be paused, and it ends with the results."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar

from game.engine.input.intents import Command
from game.engine.scripts import Script
from game.rules.history import S
from game.scenes.common.app import App
from game.scenes.common.background_job import ScriptReturning
from game.scenes.common.how_to import HowTo
from game.scenes.match.export import GameExport
from game.scenes.match.layout import MatchLayout, match_layout
from game.scenes.match.mode import Hud, MatchMode
from game.scenes.match.pause import MatchActions, Pause
from game.scenes.match.results import Results
from game.scenes.match.review import Review
from game.scenes.match.screen import MatchScreen
from game.scenes.match.turns import Advice
from game.storage.matches import Match
from game.storage.results import enter_result
from game.ui.widgets.buttons import Button

M = TypeVar("M")

_GUIDED_ROUNDS = 3


def open_match(
    app: App,
    match: Match[S, M],
    new_mode: Callable[[MatchScreen[S, M]], MatchMode[S, M]],
    *,
    intro: bool = False,
) -> MatchScreen[S, M]:
    """The screen on which an ordinary game is played."""
    return MatchScreen(app, match, new_mode, partial(FreePlay, new_mode=new_mode, intro=intro))


class FreePlay(Generic[S, M]):
    """Until a move is made in a restart or a rematch, undo leads back to the `previous` game."""

    restarts = True  # whether the pause offers to start again

    def __init__(
        self,
        screen: MatchScreen[S, M],
        mode: MatchMode[S, M],
        new_mode: Callable[[MatchScreen[S, M]], MatchMode[S, M]],
        *,
        intro: bool = False,
        previous: Match[S, M] | None = None,
    ) -> None:
        self._screen = screen
        self._app = screen.app
        self._match = screen.match
        self._mode = mode
        self._new_mode = new_mode
        self._intro = intro
        self._previous = previous

    @property
    def layout(self) -> MatchLayout:
        return match_layout(self._screen.ui.m, len(self._match.seats))

    @property
    def guides(self) -> bool:
        return self._match.history.cursor < _GUIDED_ROUNDS * len(self._match.seats)

    @property
    def can_undo(self) -> bool:
        if self.over() and not self._mode.can_undo_end:
            return False
        return self._screen.turns.can_undo or self._previous is not None

    def start(self) -> None:
        self._screen.turns.start(self._mode.intro() if self._intro else ())

    def undo(self) -> None:
        if self._screen.turns.can_undo:
            self._match.assisted = True
            self._screen.turns.undo()
            self._mode.undone()
            self._save()
        elif self._previous:
            self._app.games.forget(self._match.history)
            self._switch_to(self._previous)

    def complete(self, hud: Hud) -> Hud:
        pause = Button("pause", self.layout.pause, self._pause, icon="pause", shortcut=Command.BACK)
        return replace(hud, corner_button=pause)

    def judge(self, move: M) -> ScriptReturning[bool]:
        yield from ()
        return not self._mode.warns_of(move)

    def computer_move(self, strength: int) -> ScriptReturning[M]:
        return self._mode.choose(strength)

    def advice(self) -> ScriptReturning[Advice[M]]:
        self._match.assisted = True
        self._save()
        return self._mode.advise()

    def history_changed(self, *, by_person: bool) -> None:
        """Beside a game that waits, another is kept only once a person has moved in it."""
        if by_person:
            self._previous = None
        first_end = self.over() and not self._match.counted
        self._match.counted |= first_end
        self._save(insist=by_person)
        if first_end:
            self._ended()

    def over(self) -> bool:
        return self._match.history.state.outcome is not None

    def finish(self) -> Script:
        yield from ()
        recap, play_on = self._mode.recap(), self._switch_to
        self._app.stack.push(Results(self._app, recap, self._rematch, self._export, play_on))

    def review(self) -> None:
        """Open the review by itself, without the match screen under it."""
        app = self._app

        def play_on(match: Match[S, M]) -> None:
            app.stack.replace(open_match(app, match, self._new_mode))

        app.stack.push(Review(app, self._mode.recap(), play_on))

    def _ended(self) -> None:
        """The game has ended for the first time: not again after an undo, or when it is opened."""
        enter_result(self._app.saves, self._app.family, self._match)

    def _save(self, *, insist: bool = False) -> None:
        games, match = self._app.games, self._match
        if insist or games.holds(match.history) or not (self.over() or games.waiting(match.game)):
            games.keep(match.record(), self._mode.roster.peoples_faces())

    def _pause(self) -> None:
        app = self._app
        self._screen.board_input.cancel_drag()
        restart = self._restart if self.restarts and not self._match.serious else None
        move = self._mode.resignation() if self._match.serious and self._screen.awaiting else None
        resign = None if move is None else partial(self._screen.turns.confirm, move)
        app.stack.push(Pause(app, restart, MatchActions(self._explain, self._export, resign)))

    def _explain(self) -> None:
        self._app.stack.push(HowTo(self._app, self._mode.how_to()))

    def _restart(self) -> None:
        match = self._match.afresh(self._mode.new_game(rematch=False))
        self._switch_to(match, self._previous or self._match)

    def _rematch(self) -> None:
        match = self._match.afresh(self._mode.new_game(rematch=True))
        self._switch_to(replace(match, seats=self._mode.roster.with_win_counted()), self._match)

    def _switch_to(self, match: Match[S, M], previous: Match[S, M] | None = None) -> None:
        policy = partial(FreePlay, new_mode=self._new_mode, previous=previous)
        self._app.stack.replace(MatchScreen(self._app, match, self._new_mode, policy), self._screen)

    def _export(self) -> None:
        self._app.stack.push(GameExport(self._app, self._mode.roster))
