"""Whose turn it is and what happens next, in every game with seats. It needs no window."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, Protocol, TypeVar

from game.engine.scripts import Script, Scripts, Wait
from game.rules.game import Chance, IllegalMove
from game.rules.history import S
from game.scenes.common.background_job import ScriptReturning
from game.storage.matches import Match, Seat

M = TypeVar("M")
S_contra = TypeVar("S_contra", contravariant=True)
M_contra = TypeVar("M_contra", contravariant=True)

_PAUSE_BEFORE_COMPUTER_SECONDS = 0.45
_TURNS, _JUDGING, _HINT = "turns", "judging", "hint"


class Phase(Enum):
    BUSY = auto()  # a computer plays, something is animated, or play is over
    AWAITING = auto()  # a person makes a move
    JUDGING = auto()  # a confirmed move waits for the policy's verdict


@dataclass(frozen=True)
class Advice(Generic[M]):
    """A good move, and the key of the words that say why."""

    move: M
    reason: str = "hint.where"


class TurnDisplay(Protocol[S_contra, M_contra]):
    """How one game shows its turns."""

    def show_position(self) -> None:
        """Show the present state, with no move half made and nothing celebrated."""

    def before_turn(self) -> Script:
        """Do what comes before a choice, such as a roll, which is passed to `record`."""

    def begin_turn(self) -> None:
        """Let a person make a move."""

    def act_out(self, move: M_contra) -> Script:
        """Make a move on the screen as a person would, short of confirming it."""

    def celebrate(self, before: S_contra, move: M_contra) -> Script:
        """Show what a move has brought about. The history holds it already."""


class TurnPolicy(Protocol[M]):
    """What differs between an ordinary game and a lesson."""

    def judge(self, move: M) -> ScriptReturning[bool]:
        """Whether a legal move that a person has confirmed is played. If not, it says why."""

    def computer_move(self, strength: int) -> ScriptReturning[M]: ...

    def advice(self) -> ScriptReturning[Advice[M]]: ...

    def history_changed(self, *, by_person: bool) -> None: ...

    def over(self) -> bool:
        """Whether play stops here."""

    def finish(self) -> Script:
        """Play has stopped, and the last move has been celebrated."""


class TurnListener(Protocol[M]):
    """What every match screen does alike."""

    def position_changing(self) -> None: ...

    def turn_begun(self) -> None: ...

    def move_accepted(self) -> None: ...

    def move_refused(self, refusal: IllegalMove) -> None: ...

    def seeking_advice(self) -> None: ...

    def advice_found(self, advice: Advice[M]) -> None: ...


class TurnController(Generic[S, M]):
    """It lets people and computers move in turn, and offers undo, redo and hints.

    What takes time runs in `scripts`, which its owner updates.
    """

    def __init__(
        self,
        match: Match[S, M],
        display: TurnDisplay[S, M],
        policy: TurnPolicy[M],
        listener: TurnListener[M],
        scripts: Scripts,
    ) -> None:
        self.match = match
        self.phase = Phase.BUSY
        self.advice: Advice[M] | None = None
        self._display = display
        self._policy = policy
        self._listener = listener
        self._scripts = scripts

    @property
    def state(self) -> S:
        return self.match.history.state

    @property
    def mover(self) -> Seat:
        return self.match.seats[self.state.seat]

    @property
    def awaiting(self) -> bool:
        return self.phase is Phase.AWAITING

    @property
    def can_undo(self) -> bool:
        return self._undo_cursor() is not None

    @property
    def can_redo(self) -> bool:
        return self.match.history.can_redo and self.awaiting

    def start(self, first: Iterable[Wait] = ()) -> None:
        """Play on from the present state, after a script that comes `first`."""
        for name in (_JUDGING, _HINT, _TURNS):
            self._scripts.stop(name)
        self.phase, self.advice = Phase.BUSY, None
        self._listener.position_changing()
        self._display.show_position()
        self._scripts.start(_TURNS, self._turns(first))

    def record(self, move: M, *, by_person: bool = False) -> None:
        """Add a move to the history, without showing it. Raises `IllegalMove`."""
        self.match.check(move)
        self.match.history.play(move)
        self._policy.history_changed(by_person=by_person)

    def play_out(self, move: M) -> Script:
        """Show and play a move that no person made."""
        before = self.state
        yield from self._display.act_out(move)
        self.record(move)
        self._display.show_position()
        yield from self._display.celebrate(before, move)

    def is_legal(self, move: M | None) -> bool:
        try:
            return move is not None and bool(self.state.play(move))
        except IllegalMove:
            return False

    def confirm(self, move: M | None) -> None:
        """Play a person's move, if the rules and the policy allow it."""
        if not self.awaiting:
            return
        try:
            if move is None:
                raise IllegalMove("nothing", "nothing has been done yet")
            self.match.check(move)
        except IllegalMove as refusal:
            self._listener.move_refused(refusal)
        else:
            self._scripts.start(_JUDGING, self._judge(move))

    @contextmanager
    def judging(self) -> Iterator[None]:
        """For a policy that takes time over a verdict. No other move is taken meanwhile."""
        self._scripts.stop(_HINT)
        self.phase = Phase.JUDGING
        try:
            yield
        finally:
            self.phase = Phase.AWAITING

    def cancel_judging(self) -> None:
        self._scripts.stop(_JUDGING)

    def undo(self) -> None:
        """Go back to the last choice that a person made. Undo stops at a roll."""
        if (cursor := self._undo_cursor()) is not None:
            self.match.history.seek(cursor)
            self._policy.history_changed(by_person=False)
            self.start()

    def redo(self) -> None:
        history = self.match.history
        if self.can_redo:
            history.redo()
            while history.can_redo and self.mover.by_computer:
                history.redo()
            self._policy.history_changed(by_person=False)
            self.start()

    def seek_advice(self) -> None:
        if self.awaiting and _HINT not in self._scripts:
            self._scripts.start(_HINT, self._advise())

    def _judge(self, move: M) -> Script:
        if (yield from self._policy.judge(move)):
            before = self.state
            self._listener.move_accepted()
            self.record(move, by_person=True)
            self.start(self._display.celebrate(before, move))

    def _advise(self) -> Script:
        self._listener.seeking_advice()
        try:
            self.advice = yield from self._policy.advice()
        except IllegalMove as refusal:  # the board is full
            self._listener.move_refused(refusal)
        else:
            self._listener.advice_found(self.advice)

    def _undo_cursor(self) -> int | None:
        history, seats = self.match.history, self.match.seats
        if self.match.serious or all(seat.by_computer for seat in seats):
            return None
        for cursor in reversed(range(history.cursor)):
            if isinstance(history.moves[cursor], Chance):
                break
            if not seats[history.state_at(cursor).seat].by_computer:
                return cursor
        return None

    def _turns(self, first: Iterable[Wait]) -> Script:
        yield from first
        try:
            yield from self._take_turns()
        except IllegalMove as refusal:  # the board or the record is full
            self._display.show_position()
            self._listener.move_refused(refusal)

    def _take_turns(self) -> Script:
        while not self._policy.over():
            yield from self._display.before_turn()
            if not self.mover.by_computer:
                self.phase = Phase.AWAITING
                self._display.begin_turn()
                self._listener.turn_begun()
                return
            yield _PAUSE_BEFORE_COMPUTER_SECONDS
            move = yield from self._policy.computer_move(self.mover.strength)
            yield from self.play_out(move)
        yield from self._policy.finish()
