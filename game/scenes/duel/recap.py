"""A finished duel, on the results and in the review."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.bots.duel import coach
from game.bots.duel.forced_line import marks_with_lines
from game.bots.worker import JobRunner
from game.engine.graphics.canvas import Canvas
from game.rules.duel import Duel, Move
from game.rules.history import History
from game.scenes.common.app import App
from game.scenes.common.background_job import ScriptReturning, run_job
from game.scenes.common.creature_art import close_up, with_awake
from game.scenes.duel import hud
from game.scenes.duel.opponent_cards import draw_stars
from game.scenes.duel.seating import OPPONENTS
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Moment, Recap
from game.scenes.match.podium import Podium
from game.scenes.match.seating import Roster
from game.storage.matches import Match, Seat
from game.ui import drawing, theme
from game.ui.board.state import BoardState, LastMove
from game.ui.board.view import BoardView
from game.ui.creatures.portraits import portrait
from game.ui.layout import between
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button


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
        return [Podium(area, self.roster, wins, cups=True)]

    def next_game(self, area: Rect, play: Callable[[Match[Duel, Move]], None]) -> Iterable[Widget]:
        """After a person's win over a level, the level above it."""
        match, winner, ui = self.roster.match, self.roster.state.winner, self._app.ui
        if winner is None or match.seats[winner].by_computer:
            return
        strength = match.seats[winner.other].strength + 1
        if not 1 < strength <= len(OPPONENTS):
            return
        opponent, seating = Seat(strength=strength), self.roster.seating
        seats = tuple(
            opponent if seat.by_computer else replace(seat, wins=0) for seat in match.seats
        )
        following = replace(match.afresh(match.history.start), seats=seats)

        def paint(canvas: Canvas, rect: Rect) -> None:
            face, size = seating.face(winner.other, opponent), round(rect.width * 0.74)
            head = portrait(face, size, seating.colour(winner.other))
            drawing.stamp(canvas, head, (rect.centerx, rect.top + rect.width * 0.47))
            draw_stars(
                ui,
                canvas,
                between(rect, rect.top + rect.width - ui.m(24), rect.bottom - ui.m(14)),
                strength,
            )
            drawing.stamp(
                canvas, drawing.badge("play", ui.m(60), theme.GREEN), ui.m.inset(rect, 16).topright
            )

        yield Button(
            "next-opponent",
            ui.m.box(170, 196, topright=area.move(-ui.m(16), ui.m(24)).topright),
            partial(play, following),
            paint=paint,
            beckons=True,
            tip=ui.words("duel.next", name=seating.name(ui.words, winner.other, opponent)),
        )

    def show_ending(self) -> None:
        duel = self.roster.state
        self.view.show(close_up(duel.board, duel.closed))

    def show_move(self, history: History[Duel, Move]) -> None:
        duel = history.state
        state = BoardState.of(duel.board)
        if history.cursor and not duel.closed and (cells := frozenset(dict(history.played[-1]))):
            state = replace(state, last_move=LastMove(cells, self.roster.colour(duel.mover.other)))
        self.view.show(with_awake(state, duel.closed))

    def seats(self, roster: Roster[Duel, Move], layout: MatchLayout) -> Iterable[Widget]:
        attacked = bool(coach.attacks(roster.state))
        characters = hud.characters(
            roster, layout, roster.match.history.last_mover, attacked=attacked
        )
        return (replace(character, status="") for character in characters)

    def moments(self, job_runner: JobRunner) -> ScriptReturning[list[Moment[Move]]]:
        history = self.roster.match.history
        found = yield from run_job(job_runner, marks_with_lines, history.start, history.played)
        moments = [self._moment(*each) for each in found]
        return [*sorted(moments, key=lambda each: not each.lost), *self._winning_turn(moments)]

    def _winning_turn(self, marked: Sequence[Moment[Move]]) -> Iterator[Moment[Move]]:
        """The winner's answer to the loser's last fault, if no win was missed from there on."""
        history, winner = self.roster.match.history, self.roster.state.winner
        last = max(marked, key=lambda each: each.ply, default=None)
        if not (last and last.lost) or winner is None:
            return
        ply = last.ply + 1
        if ply < history.cursor and winner is history.state_at(ply).mover:
            key = "review.won" if history.state_at(ply + 1).outcome else "review.forced"
            yield Moment(ply, self.roster.words(key, name=self.roster.name(winner)))

    def _moment(self, mark: coach.Mark, line: tuple[Move, ...]) -> Moment[Move]:
        roster, history, lost = self.roster, self.roster.match.history, mark.kind == "lost"
        duel = history.state_at(mark.ply)
        name, other = roster.name(duel.mover), roster.name(duel.mover.other)
        say = partial(roster.words, name=name, other=other, count=mark.turns)
        fault = _why_lost(duel, history.moves[mark.ply]) if lost else "review.missed"
        holds = "review.parries" if coach.attacks(duel) else "review.holds"
        better = say("review.wins" if mark.turns else holds)
        return Moment(mark.ply, say(fault), mark.better, better, lost, line)


def _why_lost(duel: Duel, played: Move) -> str:
    if loss := coach.loses_at_once(duel, played):
        return "review.lost.at-once" if loss.reply else "review.lost.closed"
    return "review.lost" if duel.board else "review.lost.opening"
