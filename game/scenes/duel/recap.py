"""A finished duel, on the results and in the replay."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from pygame import Rect

from game.bots.duel import coach
from game.rules.duel import Duel, Move
from game.rules.history import History
from game.scenes.common.app import App
from game.scenes.common.creature_art import close_up, with_awake
from game.scenes.duel import hud
from game.scenes.duel.review import Review
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import MenuEntry, Recap
from game.scenes.match.podium import Podium
from game.scenes.match.seating import Roster
from game.storage.matches import Match
from game.ui import theme
from game.ui.board.state import BoardState
from game.ui.board.view import BoardView
from game.ui.widgets.basic import Widget


class DuelRecap(Recap[Duel, Move]):
    view: BoardView

    def __init__(self, app: App, roster: Roster[Duel, Move], view: BoardView) -> None:
        self.roster = roster
        self.view = view
        self._app = app

    def headline(self) -> tuple[str, str]:
        roster, duel, words = self.roster, self.roster.state, self.roster.words
        if duel.winner is None or duel.outcome is None:
            return words("duel.draw"), words("duel.end.draw")
        figure, mover = words(f"duel.figure.{duel.winner.word}"), roster.name(duel.mover.other)
        why = words(f"duel.end.{duel.outcome.reason}", name=mover, figure=figure)
        return words("results.wins", name=roster.name(duel.winner)), why

    def scoreboard(self, area: Rect) -> Iterable[Widget]:
        wins = tuple(seat.wins for seat in self.roster.with_win_counted())
        return [Podium(area, self.roster, wins)]

    def show_ending(self) -> None:
        duel = self.roster.state
        self.view.show(close_up(duel.board, duel.closed))

    def show_move(self, history: History[Duel, Move]) -> None:
        duel = history.state
        last = history.played[-1] if history.cursor and not duel.closed else ()
        state = replace(BoardState.of(duel.board), marks=dict.fromkeys(dict(last), theme.PAPER))
        self.view.show(with_awake(state, duel.closed))

    def seats(self, roster: Roster[Duel, Move], layout: MatchLayout) -> Iterable[Widget]:
        attacked = bool(coach.attacks(roster.state))
        return hud.characters(roster, layout, roster.to_move, attacked=attacked)

    def more_buttons(self, play_on: Callable[[Match[Duel, Move]], None]) -> Iterable[MenuEntry]:
        app = self._app
        return [("review", "review", lambda: app.stack.push(Review(app, self, self.view, play_on)))]
