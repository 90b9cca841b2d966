"""The screen of a game with seats: the cards, the table, the supply and the tools."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from pygame import Rect

from game.engine.input.intents import Command, Intent, Pixel, Rotate
from game.rules.history import History, S
from game.scenes.common.app import App
from game.scenes.match.flow import Flow
from game.scenes.match.layout import TableLayout, table_layout
from game.scenes.match.pause import Pause
from game.scenes.match.results import Results
from game.storage.matches import Match, Seat
from game.storage.records import SUFFIX, PastLimit, write_record
from game.ui import theme
from game.ui.creatures.portraits import Mood
from game.ui.widgets.basic import Icon, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.control_hints import ControlHints
from game.ui.widgets.guiding_hand import rim
from game.ui.widgets.seat_card import SeatCard
from game.ui.widgets.tile_supply import TileSupply

M = TypeVar("M")

_MOVES_TO_LEARN = 3
_SHOWN_EDGE = 128  # tiles that are only looked at may be larger


class Table(Flow[S, M]):
    """A screen that lies over it sets `cleared`: then only the tiles show, in the room it gives."""

    first_focus = "table"

    def __init__(self, app: App, match: Match[S, M]) -> None:
        super().__init__(app, match)
        self.cleared: Callable[[], Rect] | None = None
        self._given_up: Match[S, M] | None = None

    # What a mode provides, beside what `Flow` asks for.

    def tiles_left(self) -> int:
        """The number on the supply."""
        raise NotImplementedError

    def score(self, index: int) -> int | None:
        """The score on a seat's card."""
        return None

    def tray(self, rect: Rect) -> Iterable[Widget]:
        """What lies beside the table, such as dice."""
        return ()

    def supply(self, rect: Rect) -> TileSupply:
        return TileSupply(rect, self.tiles_left())

    def legend(self, rect: Rect) -> Iterable[Widget]:
        """What lies below the table while a person makes a move."""
        return [ControlHints(rect)]

    def viewports(self, layout: TableLayout) -> list[Rect]:
        """The rooms in which the tiles may be shown."""
        return layout.viewports

    def fresh(self) -> S:
        """The start of another game with the same options."""
        raise NotImplementedError

    def next_start(self) -> S:
        """The start of a rematch."""
        return self.fresh()

    def explain(self) -> None:
        """Open the how-to-play."""
        raise NotImplementedError

    def headline(self) -> tuple[str, str]:
        """Who won, and a line on why."""
        raise NotImplementedError

    def showpiece(self, area: Rect) -> Iterable[Widget]:
        """The middle of the results, such as a podium."""
        raise NotImplementedError

    def afterplay(self) -> Iterable[tuple[str, str, Callable[[], None]]]:
        """More buttons for the results: name, icon and action."""
        return ()

    def show_ending(self) -> None:
        """Put on the table what the results are shown beside."""
        self.sync()

    def look_back(self) -> None:
        """In a replay, after `sync`: mark what the last move did."""

    # What all modes share.

    @property
    def layout(self) -> TableLayout:
        return table_layout(self.ui.m, len(self.match.seats))

    @property
    def can_undo(self) -> bool:
        return super().can_undo or self._given_up is not None

    @property
    def beginning(self) -> bool:
        """Whether the first rounds are being played, in which a newcomer is led by the hand."""
        return self.saves and self.match.history.cursor < _MOVES_TO_LEARN * len(self.match.seats)

    def mood(self, index: int) -> Mood:
        if outcome := self.state.outcome:
            return Mood.HAPPY if index in outcome.winners else Mood.CALM
        return Mood.THINKING if index == self.active() and self.mover.level else Mood.CALM

    def active(self) -> int | None:
        """The seat whose card is lit."""
        return None if self.state.outcome else self.state.seat

    def card(self, index: int, rect: Rect) -> SeatCard:
        seat, active = self.match.seats[index], index == self.active()
        status = "seat.waiting" if not active else "seat.thinking" if seat.level else "seat.to-play"
        face, colour = self.seating.face(index, seat), self.seating.colour(index)
        words = "" if self.active() is None else self.words(status)
        return SeatCard(
            rect, self.name(index), face, colour, words, self.score(index), active, self.mood(index)
        )

    def header(self, layout: TableLayout) -> Iterable[Widget]:
        return [self.card(index, rect) for index, rect in enumerate(layout.cards)]

    def main_button(self, rect: Rect) -> Button:
        tone = Tone.GO if self.legal else Tone.PLAIN
        return Button(
            "confirm",
            rect,
            self.confirm,
            icon="check",
            tone=tone,
            enabled=self.awaiting,
            shortcut=Command.CONFIRM,
            sound="",
        )

    def pause_button(self, rect: Rect) -> Button:
        return Button("pause", rect, self.pause, icon="pause", shortcut=Command.BACK)

    def build(self) -> Iterator[Widget]:
        layout, camera = self.layout, self.board_input.view.camera
        camera.most_edge = _SHOWN_EDGE if self.cleared else theme.TILE_EDGE
        camera.look_through(*[self.cleared()] if self.cleared else self.viewports(layout))
        self.board_input.view.coordinates = self.app.settings.coordinates
        yield self.board_input
        if self.cleared:
            return
        supply = self.supply(layout.supply)
        self.board_input.supply, self.board_input.view.supply = supply.pile, supply.pile.center
        yield supply
        yield from self.header(layout)
        yield from self.tray(layout.tray)
        if self.awaiting:
            yield from self.legend(layout.legend)
        yield from self._tools(layout)
        yield self.main_button(layout.confirm)
        yield self.pause_button(layout.pause)
        if camera.manual:
            yield Button("fit", layout.fit, camera.recentre, icon="fit")

    def next_step(self) -> Pixel | None:
        if not self.awaiting or not self.beginning:
            return None
        if self.legal:
            return rim(self.layout.confirm)
        view = self.board_input.view
        places = [c for c in view.marks if c in view.free] or sorted(view.free)
        return view.pixel(places[-1]) if places and self.board_input.draft.holding else None

    def banner_area(self) -> Rect:
        return self.layout.banner

    def react(self, intent: Intent) -> None:
        if not self.board_input.work(intent) and intent is Command.TAKE_BACK and self.drafted():
            self.undo()

    def pause(self) -> None:
        self.board_input.let_go()
        self.app.stack.push(Pause(self))

    def conclude(self) -> None:
        self.app.stack.push(Results(self))

    def commit(self, move: M) -> None:
        self._given_up, self.focus = None, self.board_input.name
        super().commit(move)

    def undo(self) -> None:
        if self._given_up and not super().can_undo:
            self._waiting_place.vacate()
            self.switch_to(self._given_up).save()
        else:
            super().undo()

    def restart(self) -> None:
        """Start again. Until a move is made, undo brings the old game back."""
        table = self.switch_to(replace(self.match, history=History(self.fresh())))
        table._given_up = self._given_up or self.match

    def rematch(self) -> None:
        """Until a move is made, undo leads back to the result."""
        match = replace(self.match, history=History(self.next_start()), seats=self.tally())
        self.switch_to(match)._given_up = self.match

    def tally(self) -> tuple[Seat, ...]:
        """The seats, with this game's win counted."""
        winners = self.state.outcome.winners if self.state.outcome else ()
        seats = enumerate(self.match.seats)
        return tuple(replace(seat, wins=seat.wins + (index in winners)) for index, seat in seats)

    def switch_to(self, match: Match[S, M]) -> Table[S, M]:
        table = type(self)(self.app, match)
        self.app.stack.replace(table, self)
        return table

    def export(self) -> None:
        title = " - ".join(
            [self.words(f"mode.{self.match.game}"), *map(self.name, range(len(self.match.seats)))]
        )
        try:
            self.app.export(title, SUFFIX, write_record(self.match.record()).encode())
        except PastLimit as error:
            self.app.say("warning", self.refusal_text(error.reason), theme.RED)

    def _tools(self, layout: TableLayout) -> Iterator[Widget]:
        undo, redo, hint, rotate = layout.tools(4)
        serious = self.match.serious
        yield Button(
            "undo",
            hint if serious else undo,
            self.undo,
            icon="undo",
            enabled=self.can_undo,
            shortcut=Command.UNDO,
            sound="undo",
        )
        if serious:
            yield Icon(self.ui.m.inset(redo, 18), "trophy", theme.ORANGE)
        else:
            yield Button(
                "redo", redo, self.redo, icon="redo", enabled=self.can_redo, shortcut=Command.REDO
            )
            yield Button(
                "hint",
                hint,
                self.hint,
                icon="hint",
                enabled=self.awaiting,
                shortcut=Command.HINT,
                sound="hint",
            )
        yield Button(
            "rotate",
            rotate,
            lambda: self.board_input.rotate(1),
            icon="rotate",
            enabled=self.awaiting,
            shortcut=Rotate(1),
            sound="",
        )
