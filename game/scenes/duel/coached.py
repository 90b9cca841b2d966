"""The duel's tiles and turns, with the coach looking on."""

from __future__ import annotations

from collections.abc import Iterable

from pygame import Rect

from game.bots.duel import coach
from game.rules.board import Board
from game.rules.duel import Duel, Move
from game.rules.figures import Figure
from game.rules.grid import Tile
from game.scenes.common.app import App
from game.scenes.common.creature_art import awakened
from game.scenes.common.thinking import Thinking
from game.scenes.duel.draft import PairDraft
from game.scenes.match.flow import Advice
from game.scenes.match.hex_table import HexTable
from game.scenes.match.layout import TableLayout
from game.storage.matches import Match
from game.ui import theme
from game.ui.layout import beside
from game.ui.widgets.buttons import Button, Tone

_ROOM_FOR_WORDS = 760


class CoachedTable(HexTable[Duel, Move]):
    """It marks attacks, warns of a turn that loses at once, and gives hints."""

    trial_type = PairDraft

    def __init__(self, app: App, match: Match[Duel, Move]) -> None:
        super().__init__(app, match)
        self.attacks: list[Move] = []  # the turns by which the mover is about to lose
        self._warned: frozenset[Tile] | None = None  # the tried tiles whose loss is on show

    def coached(self, index: int) -> bool:
        seat = self.match.seats[index]
        return seat.coach and not (seat.level or self.match.serious)

    def sync(self) -> None:
        self._drop_warning()
        self.clear_table()
        self.attacks = coach.attacks(self.state)
        self.trial.begin(self.state.board)

    def begin_turn(self) -> None:
        self.trial.begin(self.state.board, min(2, self.state.tiles_left))
        self._mark_turn()
        if self.attacks and self.coached(self.state.seat):
            name = self.name(self.state.mover.other)
            key = "coach.cornered" if coach.cornered(self.state) else "coach.attack"
            self.ui.audio.play("warn")
            self.say("shield", self.words(key, name=name), theme.RED)

    def drafted(self) -> Move | None:
        return self.trial.tiles if self.awaiting and self.trial.tiles else None

    def show_trial(self) -> None:
        if self._warned not in (None, frozenset(self.trial.others(self.trial.lifted))):
            self._drop_warning()
            self._mark_turn()
        super().show_trial()

    def commit(self, move: Move) -> None:
        heeds = self.coached(self.state.seat) and self._warned is None
        if heeds and not coach.cornered(self.state) and (warning := self._warning(move)):
            self.ui.audio.play("warn")
            self.say("shield", f"{warning}\n{self.words('coach.anyway')}", theme.RED)
        else:
            super().commit(move)

    def show_loss(self, move: Move, loss: coach.Loss) -> str:
        """Show how the tried turn loses, until it is changed, and give the words for it."""
        end = self.state.play(move)
        if loss.reply:
            end = end.play(loss.reply)
        self.show_reply(move, loss.reply)
        self.awaken(end.closed)
        return self.words(f"coach.{loss.reason}", name=self.name(self.state.mover.other))

    def show_reply(self, move: Move, reply: Move) -> None:
        """Show the answer to the tried turn, until that is changed."""
        self._warned, self.view.ghosts = frozenset(move), Board(reply)
        self.mark(())
        board = self.state.board
        self.view.frame([*board, *board.frontier, *(tile.cell for tile in (*move, *reply))])

    def awaken(self, figures: Iterable[Figure]) -> None:
        self.view.alive = [awakened(self.ui, figure) for figure in figures]
        self.view.veil(bool(self.view.alive))

    def viewports(self, layout: TableLayout) -> list[Rect]:
        """With the coach, the gap between the cards is kept free for its words."""
        return [layout.viewport] if self.coached(0) or self.coached(1) else layout.viewports

    def banner_area(self) -> Rect:
        """Above the tiles, which the words are about: between the cards, or else over them."""
        m, cards = self.ui.m, self.layout.cards
        if m.portrait or not cards:
            return super().banner_area()
        gap = beside(m.area, cards[0].right + m.gap, cards[1].left - m.gap)
        return gap if gap.width > m(_ROOM_FOR_WORDS) else m.area

    def main_button(self, rect: Rect) -> Button:
        button = super().main_button(rect)
        if self._warned is not None and self.coached(self.state.seat):
            button.tone = Tone.DANGER
        return button

    def advise(self) -> Thinking[Advice[Move]]:
        hint = yield from self.think(coach.hint, self.state, self.app.seed())
        hopeless = coach.loses_at_once(self.state, hint.move)
        return Advice(hint.move, f"duel.hint.{'too-late' if hopeless else hint.reason}")

    def point_out(self, move: Move) -> None:
        self._mark_turn()

    def try_out(self, move: Move) -> None:
        self.trial.set(move)
        self.mark(())
        if self.advice:
            self.say("hint", self.words(self.advice.reason), theme.PURPLE)

    def _warning(self, move: Move) -> str:
        if loss := coach.loses_at_once(self.state, move):
            return self.show_loss(move, loss)
        if coach.opens_badly(self.state, move):
            self._warned = frozenset(move)
            return self.words("coach.opening")
        return ""

    def _mark_turn(self) -> None:
        """The last turn in white, an attack in red, and a hint in purple."""
        history, mover = self.match.history, self.state.mover
        marked = {
            theme.PAPER: history.played[-1:],
            theme.RED: self.attacks if self.coached(mover) else [],
            theme.PURPLE: [self.advice.move] if self.advice else [],
        }
        self.view.marks = {
            tile.cell: colour for colour, moves in marked.items() for move in moves for tile in move
        }

    def _drop_warning(self) -> None:
        if self._warned is not None:
            self._warned, self.view.ghosts = None, Board()
            self.banner.hide()
            self.clear_table()
