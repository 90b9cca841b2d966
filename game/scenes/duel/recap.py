"""A finished duel, on the results and in the replay."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from pygame import Rect

from game.bots.duel import coach
from game.engine.graphics.canvas import Canvas
from game.rules.duel import Duel, Move
from game.rules.history import History
from game.scenes.common.app import App
from game.scenes.common.creature_art import with_awake
from game.scenes.duel import hud
from game.scenes.duel.review import Review
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import MenuEntry, Recap
from game.scenes.match.seating import Roster
from game.storage.matches import Match
from game.ui import drawing, theme
from game.ui.board.state import BoardState
from game.ui.board.view import BoardView
from game.ui.creatures.portraits import portrait
from game.ui.text import word
from game.ui.widgets.basic import Painting, Widget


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
        return [Painting(area, self._paint_wins)]

    def show_ending(self) -> None:
        duel = self.roster.state
        self.view.show(with_awake(BoardState.of(duel.board), duel.closed))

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

    def _paint_wins(self, canvas: Canvas, area: Rect) -> None:
        ui, roster = self._app.ui, self.roster
        size = min(ui.m(220), round(area.height * 0.56))
        y, text = area.centery - size * 0.14, size * 2 // 5
        for index, seat in enumerate(roster.with_win_counted()):
            x = area.centerx + (index * 2 - 1) * area.width * 0.25
            mood = hud.mood(roster, index, None, attacked=False)
            face = portrait(roster.face(index), size, roster.colour(index), mood)
            drawing.stamp(canvas, face, (x, y))
            drawing.stamp(canvas, word(str(seat.wins), text, theme.INK), (x, y + size * 0.76))
            if index == roster.state.winner:
                crown = drawing.icon("crown", text, theme.ORANGE)
                drawing.stamp(canvas, crown, (x, y - size * 0.6))
        drawing.stamp(canvas, word("–", text, ui.muted), (area.centerx, y + size * 0.76))
