"""What one game gives the match screen: its board, its turns, and what lies round the board."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pygame import Rect

from game.bots.missed_points import missed_points
from game.bots.worker import JobRunner
from game.engine.input.intents import Command, Intent, Pick, Pixel, Tap
from game.engine.scripts import Script, Wait
from game.rules.history import History, S
from game.scenes.common.background_job import ScriptReturning, run_job
from game.scenes.common.how_to import Slide
from game.scenes.match.goal_card import Goal, Tip
from game.scenes.match.layout import MatchLayout
from game.scenes.match.seating import Roster
from game.scenes.match.turns import Advice, TurnDisplay
from game.storage.matches import Match
from game.ui.board.base_view import BaseView
from game.ui.board.board_input import BoardInput
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.tile_supply import TileSupply

M = TypeVar("M")

# A button that is still to be laid out: its name, its icon and its action.
MenuEntry = tuple[str, str, Callable[[], None]]


@dataclass(frozen=True, kw_only=True)
class Hud:
    """What lies round the board just now."""

    viewports: Sequence[Rect]  # the rooms in which the board may be shown
    banner_area: Rect
    seats: Sequence[Widget]
    supply: TileSupply
    main_button: Button
    corner_button: Button | None = None
    tray: Sequence[Widget] = ()
    below: Sequence[Widget] = ()  # shown while a person makes a move
    overlay: Sequence[Widget] = ()
    drag_source: Rect | None = None  # where a drag picks up a tile, if not on the supply
    next_step: Pixel | None = None  # what a newcomer must press, if it is not on the board


@dataclass(frozen=True)
class Moment(Generic[M]):
    """A turn that the review marks, at `ply` from 0. If it `lost` the game, `line` may show how.

    A turn with none `better` is one that won.
    """

    ply: int
    text: str
    better: M | None = None
    better_text: str = ""
    lost: bool = False
    line: tuple[M, ...] = ()


class Recap(ABC, Generic[S, M]):
    """How a finished game is shown, on the results and in the review."""

    roster: Roster[S, M]
    view: BaseView

    @property
    def has_rivals(self) -> bool:
        return len(self.roster.match.seats) > 1

    @abstractmethod
    def headline(self) -> tuple[str, str]:
        """Who won, and a line on why."""

    @abstractmethod
    def scoreboard(self, area: Rect) -> Iterable[Widget]:
        """The middle of the results, such as a podium."""

    @abstractmethod
    def show_ending(self) -> None:
        """Put on the board what the results are shown beside."""

    @abstractmethod
    def show_move(self, history: History[S, M]) -> None:
        """Put the history's present state on the board, and mark what led to it."""

    @abstractmethod
    def seats(self, roster: Roster[S, M], layout: MatchLayout) -> Iterable[Widget]:
        """The players' cards at the point of the review that `roster` has."""

    def next_game(self, area: Rect, play: Callable[[Match[S, M]], None]) -> Iterable[Widget]:
        """An offer of another opponent, in the area of the scoreboard."""
        return ()

    def richest_turn(self) -> Callable[[S], M | None] | None:
        """In a scoring game, a module's function that finds the move that scores most at once."""
        return None

    def moments(self, job_runner: JobRunner) -> ScriptReturning[list[Moment[M]]]:
        """What the review marks, the most telling first: each person's richest missed turn."""
        roster, find = self.roster, self.richest_turn()
        if not find:
            return []
        history, seats, words = roster.match.history, roster.match.seats, roster.words
        people = [n for n, seat in enumerate(seats) if not seat.by_computer] or range(len(seats))
        job = missed_points, find, history.start, history.played, people
        found = yield from run_job(job_runner, *job)
        return [
            Moment(
                ply,
                words("review.points", name=name, scored=scored, count=points),
                richest,
                words("review.richest", count=points),
            )
            for ply, scored, richest, points in found
            for name in [roster.name(history.state_at(ply).seat)]
        ]


class MatchMode(TurnDisplay[S, M], ABC):
    """A game's part of the match screen. `TurnDisplay` has the steps of a turn."""

    roster: Roster[S, M]
    board_input: BoardInput
    can_undo_end = True  # whether the move that ended the game can be taken back

    def before_turn(self) -> Script:
        """Only a game with dice has anything to do here."""
        yield from ()

    # A person's move.

    @abstractmethod
    def drafted(self) -> M | None:
        """The move that the person has made so far, legal or not."""

    @abstractmethod
    def retract(self) -> None:
        """Take back the last part of the drafted move."""

    def undone(self) -> None:
        """A move that had been played has been taken back."""

    def intercept(self, intent: Intent) -> Intent | None:
        """See an intent before the screen does, and give the one that the screen gets."""
        return intent

    def warns_of(self, move: M) -> bool:
        """Warn of a confirmed move that is unwise. True holds it back this time."""
        return False

    def resignation(self) -> M | None:
        """The move by which the person on turn gives up a serious match, if the game has one."""
        return None

    def pass_time(self, dt: float) -> None:
        """A person has thought about a move for so much longer."""

    def is_unwise(self, move: M) -> bool:
        """Whether the guiding hand must not invite the player to confirm a legal move."""
        return False

    def refusal_text(self, reason: str) -> str:
        """The game's own words for a reason, or else the common ones."""
        words, own = self.roster.words, f"refusal.{self.roster.match.game}.{reason}"
        return words(own if own in words else f"refusal.{reason}")

    # Computers and hints.

    @abstractmethod
    def choose(self, strength: int) -> ScriptReturning[M]: ...

    def advise(self) -> ScriptReturning[Advice[M]]:
        return Advice((yield from self.choose(self.roster.seating.strengths)))

    @abstractmethod
    def point_out(self, move: M) -> None:
        """Show where a move goes, but not yet what it is."""

    @abstractmethod
    def try_out(self, move: M) -> None:
        """Make a move the person's draft."""

    # Round the board, and round the game.

    @abstractmethod
    def hud(self, layout: MatchLayout) -> Hud: ...

    @abstractmethod
    def goal(self, seat: int) -> Goal:
        """What a seat is shown in its first turns."""

    def tips(self) -> Iterable[Tip]:
        """One for each special thing that a person on turn can see just now."""
        return ()

    def intro(self) -> Iterable[Wait]:
        """What is shown before a game that comes from the set-up."""
        return ()

    @abstractmethod
    def new_game(self, *, rematch: bool) -> S:
        """The start of another game with the same options."""

    @abstractmethod
    def how_to(self) -> Sequence[Slide]: ...

    @abstractmethod
    def recap(self) -> Recap[S, M]: ...


def hurries(intent: Intent) -> bool:
    """Whether an intent cuts an animation short."""
    return isinstance(intent, Tap | Pick) or intent in (Command.SELECT, Command.CONFIRM)
