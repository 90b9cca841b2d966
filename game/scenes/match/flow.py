"""The flow of turns, for every game with seats: people, computers, undo, hints and saving."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.engine.input.intents import Command, Intent
from game.engine.scripts import Script, Wait
from game.rules.game import Chance, IllegalMove
from game.rules.grid import Cell
from game.rules.history import S
from game.scenes.common.app import App
from game.scenes.common.thinking import Thinking, think
from game.scenes.match.seating import Seating
from game.storage.matches import Match, Seat, WaitingPlace
from game.ui import theme
from game.ui.board.board_input import BoardInput
from game.ui.screen import Screen

M = TypeVar("M")
T = TypeVar("T")

_LEAST_THOUGHT = 0.45


@dataclass(frozen=True)
class Advice(Generic[M]):
    """A good move, and the key of the words that say why."""

    move: M
    reason: str = "hint.where"


class Flow(Screen, Generic[S, M]):
    """A mode fills in the methods of the first part, and gets the second part for free."""

    seating = Seating()
    board_input: BoardInput

    def __init__(self, app: App, match: Match[S, M]) -> None:
        super().__init__(app.ui)
        self.app = app
        self.match = match
        self.saves = True  # whether the game is kept for "Continue"
        self.awaiting = False  # whether a person is making a move
        self.advice: Advice[M] | None = None
        self._waiting_place = WaitingPlace(app.saves, match)

    # What a mode provides.

    def sync(self) -> None:
        """Show the history's present state, with no move half made and nothing celebrated."""
        raise NotImplementedError

    def prepare(self) -> Script:
        """Do what comes before a choice, such as a roll, which is then passed to `record`."""
        yield from ()

    def begin_turn(self) -> None:
        """Let a person make a move."""
        raise NotImplementedError

    def drafted(self) -> M | None:
        """The move that the person has made so far, legal or not."""
        raise NotImplementedError

    def retract(self) -> None:
        """Take back the last part of the drafted move."""
        raise NotImplementedError

    def choose(self, level: int) -> Thinking[M]:
        """Have the computer choose a move, by way of `think`."""
        raise NotImplementedError

    def act_out(self, move: M) -> Script:
        """Make a move on the screen as a person would, short of confirming it."""
        raise NotImplementedError

    def celebrate(self, before: S, move: M) -> Script:
        """Show what a move has brought about. The history holds it already."""
        yield from ()

    def advise(self) -> Thinking[Advice[M]]:
        return Advice((yield from self.choose(self.seating.levels)))

    def point_out(self, move: M) -> None:
        """Show where a move goes, but not yet what it is."""
        raise NotImplementedError

    def try_out(self, move: M) -> None:
        """Make a move the person's draft."""
        raise NotImplementedError

    def conclude(self) -> None:
        """The game is over, and has been celebrated."""
        raise NotImplementedError

    # What all modes share.

    @property
    def state(self) -> S:
        return self.match.history.state

    @property
    def mover(self) -> Seat:
        return self.match.seats[self.state.seat]

    @property
    def can_undo(self) -> bool:
        return self.drafted() is not None or self._undone_to() is not None

    @property
    def can_redo(self) -> bool:
        return self.match.history.can_redo and self.awaiting

    @property
    def legal(self) -> bool:
        """Whether the drafted move can be confirmed."""
        move = self.drafted()
        try:
            return move is not None and bool(self.state.play(move))
        except IllegalMove:
            return False

    def name(self, index: int) -> str:
        return self.seating.name(self.words, index, self.match.seats[index])

    def enter(self) -> None:
        self.carry_on()

    def handle(self, intent: Intent) -> None:
        owner, pads = self.mover.pad, self.ui.input
        foreign = owner is not None and owner in pads.gamepads and pads.pad not in (None, owner)
        if intent is Command.BACK or not foreign:
            super().handle(intent)

    def carry_on(self, first: Iterable[Wait] = ()) -> None:
        """Go on from the history's present state, after a script that comes `first`."""
        self.awaiting, self.advice = False, None
        self.scripts.stop("hint")
        self.scripts.stop("turns")
        self.board_input.let_go()
        self.sync()
        self.scripts.start("turns", self._turns(first))
        self.refresh()

    def think(self, function: Callable[..., T], *args: object) -> Thinking[T]:
        return think(self.app.thinker, function, *args)

    def record(self, move: M, *, by_person: bool = False) -> None:
        """Play a move. The game that waits on the menu gives way only to a person's move."""
        self.match.check(move)
        self.match.history.play(move)
        self.save(insist=by_person)

    def save(self, *, insist: bool = False) -> None:
        if self.saves:
            self._waiting_place.keep(self.match, insist=insist)

    def confirm(self) -> None:
        if not self.awaiting:
            return
        move = self.drafted()
        try:
            if move is None:
                raise IllegalMove("nothing", "nothing has been done yet")
            self.match.check(move)
        except IllegalMove as refusal:
            self.refuse(refusal.reason, (Cell(*place) for place in refusal.places))
        else:
            self.commit(move)

    def commit(self, move: M) -> None:
        """Make the legal move that a person has confirmed."""
        before = self.state
        self.banner.hide()
        self.ui.audio.play("confirm")
        self.record(move, by_person=True)
        self.carry_on(self.celebrate(before, move))

    def refuse(self, reason: str, cells: Iterable[Cell] = ()) -> None:
        """Shake the cells, and say why."""
        self.board_input.view.shake(cells)
        self.ui.audio.play("refuse")
        self.say("cross", self.refusal_text(reason), theme.RED)

    def refusal_text(self, reason: str) -> str:
        """The mode's own words for a reason, or else the common ones."""
        own = f"refusal.{self.match.game}.{reason}"
        return self.words(own if own in self.words else f"refusal.{reason}")

    def undo(self) -> None:
        self.banner.hide()
        if self.drafted() is not None:
            self.board_input.let_go()
            self.retract()
        elif (cursor := self._undone_to()) is not None:
            self.match.history.seek(cursor)
            self.save()
            self.carry_on()

    def redo(self) -> None:
        history = self.match.history
        if self.can_redo:
            history.redo()
            while history.can_redo and self.mover.level:
                history.redo()
            self.save()
            self.carry_on()

    def hint(self) -> None:
        """The first press shows where, and the second what."""
        if self.awaiting and self.advice:
            self.board_input.let_go()
            self.try_out(self.advice.move)
        elif self.awaiting and "hint" not in self.scripts:
            self.scripts.start("hint", self._seek_advice())

    def _seek_advice(self) -> Script:
        self.say("hint", self.words("hint.thinking"), theme.PURPLE)
        try:
            self.advice = yield from self.advise()
        except IllegalMove as refusal:  # the table is full
            self.refuse(refusal.reason)
            return
        self.say("hint", self.words(self.advice.reason), theme.PURPLE)
        self.banner.linger()
        self.point_out(self.advice.move)

    def _undone_to(self) -> int | None:
        """The cursor of the last choice that a person made, unless luck has spoken since."""
        history, seats = self.match.history, self.match.seats
        if self.match.serious or all(seat.level for seat in seats):
            return None
        for cursor in reversed(range(history.cursor)):
            if isinstance(history.moves[cursor], Chance):
                break
            if not seats[history.state_at(cursor).seat].level:
                return cursor
        return None

    def _turns(self, first: Iterable[Wait]) -> Script:
        yield from first
        try:
            yield from self._take_turns()
        except IllegalMove as refusal:  # the table or the record is full
            self.sync()
            self.refuse(refusal.reason)

    def _take_turns(self) -> Script:
        while not self.state.outcome:
            yield from self.prepare()
            if not self.mover.level:
                self.awaiting = True
                self.begin_turn()
                if self.board_input.draft.holding:
                    self.board_input.cursor.keep_near(self.board_input.draft.targets())
                return
            yield _LEAST_THOUGHT
            before, move = self.state, (yield from self.choose(self.mover.level))
            yield from self.act_out(move)
            self.record(move)
            self.sync()
            yield from self.celebrate(before, move)
        self.conclude()
