"""A finished party game, on the results and in the review."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.bots.party.closing import richest_lay
from game.engine.graphics.canvas import Canvas
from game.rules.history import History
from game.rules.party import Move, Opening, Party, Remove, Roll
from game.scenes.common.app import App
from game.scenes.common.creature_art import close_up, with_awake
from game.scenes.match import podium
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Recap
from game.scenes.match.seating import Roster
from game.scenes.party.best_figure import best_figure, uses_every_tile
from game.scenes.party.best_scores import score_rows
from game.scenes.party.dice_tray import DiceTray
from game.scenes.party.draft import cells_of
from game.storage.best_scores import best_scores
from game.ui import theme
from game.ui.board.state import BoardState
from game.ui.board.view import BoardView
from game.ui.layout import beside, between
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.gain import Gain

_ROWS_HEIGHT = 280  # of solo's best scores


class PartyRecap(Recap[Party, Move]):
    """`place` is the game's place among solo's best scores, from 0."""

    view: BoardView

    def __init__(
        self, app: App, roster: Roster[Party, Move], view: BoardView, place: int | None = None
    ) -> None:
        self.roster = roster
        self.view = view
        self._app = app
        self._place = place
        self._best = best_figure(roster.match.history)
        self._dice = DiceTray(app.ui)

    def headline(self) -> tuple[str, str]:
        party, best, words = self.roster.state, self._best, self.roster.words
        why = words("party.best.none")
        if uses_every_tile(party):
            why = words("party.best.whole", count=len(party.board))
        elif best:
            key = "party.best" if party.players > 1 else "party.best.solo"
            why = words(key, count=best.closing.points, name=self.roster.name(best.seat))
        if party.players > 1:
            return podium.headline(self.roster), why
        key = "party.solo.record" if self._place == 0 else "party.solo.score"
        return words(key, count=party.scores[0]), why

    def scoreboard(self, area: Rect) -> Iterator[Widget]:
        app, history = self._app, self.roster.match.history
        if history.state.players > 1:
            course = [party.scores for party in history.states() if not party.dice]
            return podium.podium(self.roster, area, course)
        entries = best_scores(app.saves, history.start.tiles_left)
        m = app.ui.m
        if area.height > m(2 * _ROWS_HEIGHT):
            rows = m.inset(between(area, area.bottom - m(_ROWS_HEIGHT)), 90, 0)
            room = between(area, bottom=rows.top - m(12))
        else:
            room = beside(area, right=area.left + area.width * 3 // 8)
            rows = between(beside(area, room.right + m.gap), area.bottom - m(_ROWS_HEIGHT))
        winner = podium.Podium(room, self.roster, history.state.scores)
        return iter([winner, *score_rows(app.ui, rows, entries, self._place)])

    def show_ending(self) -> None:
        best = self._best
        board = best.board if best else self.roster.state.board
        self.view.show(close_up(board, [best.closing.figure] if best else []))

    def show_move(self, history: History[Party, Move]) -> None:
        party = history.state
        state = replace(BoardState.of(party.board), asleep=party.board)
        if history.cursor and not isinstance(move := history.played[-1], Opening | Roll):
            if isinstance(move, Remove):
                state = replace(state, marks={move.cell: theme.RED})
            else:
                state = replace(state, tried=frozenset(cells_of(move)))
        self.view.show(with_awake(state, (c.figure for c in party.closings if c.points)))

    def seats(self, roster: Roster[Party, Move], layout: MatchLayout) -> Iterator[Widget]:
        history, party = roster.match.history, roster.state
        mover = roster.match.history.last_mover
        for seat, rect in enumerate(layout.seats):
            card = roster.character(seat, rect, mover, party.scores[seat])
            yield replace(card, status="", mood=roster.mood(seat, None))
            if party.gains and party.gains[seat]:
                yield Gain(card, party.gains[seat])
        if history.cursor and isinstance(dice := history.moves[history.cursor - 2], Opening | Roll):
            beside_exit = beside(layout.fit, layout.right.left)
            place = layout.pause.union(layout.fit) if self._app.ui.m.portrait else beside_exit
            yield Painting(place, partial(self._paint_roll, dice))

    def richest_turn(self) -> Callable[[Party], Move | None]:
        return richest_lay

    def _paint_roll(self, dice: Opening | Roll, canvas: Canvas, rect: Rect) -> None:
        m = self._app.ui.m
        if m.portrait:
            places = m.column(84, [84] * 2, center=rect.center)
        else:
            places = m.row([80] * 2, 80, center=rect.center)
        self._dice.draw_faces(canvas, zip(dice.faces, places, strict=False))
