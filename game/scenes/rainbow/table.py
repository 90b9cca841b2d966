"""A rainbow game being played, on tiles of either shape."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pygame import Rect

from game.bots.rainbow import choose
from game.engine.input.intents import Command, Intent, Pick, Tap
from game.engine.scripts import Script
from game.engine.skippable import Skippable
from game.rules.game import IllegalMove
from game.rules.grid import Cell
from game.rules.rainbow import Move, Rainbow, Square
from game.scenes.common.app import App
from game.scenes.common.how_to import HowTo
from game.scenes.common.thinking import Thinking
from game.scenes.match import podium
from game.scenes.match.layout import TableLayout
from game.scenes.match.table import Table
from game.scenes.rainbow import hud
from game.scenes.rainbow.counting import Counting
from game.scenes.rainbow.draft import TowerDraft
from game.scenes.rainbow.how_to import slides
from game.scenes.rainbow.tray import Bag, Pill, TrayInput
from game.scenes.rainbow.view import TowerView
from game.scenes.rainbow.view_state import TowerPicture
from game.storage.matches import Match
from game.ui import theme
from game.ui.creatures.portraits import Mood
from game.ui.layout import beside
from game.ui.widgets.basic import Widget
from game.ui.widgets.seat_card import SeatCard
from game.ui.widgets.tile_supply import TileSupply


class RainbowTable(Table[Rainbow, Move]):
    board_input: TrayInput

    def __init__(self, app: App, match: Match[Rainbow, Move]) -> None:
        super().__init__(app, match)
        self.view = TowerView(app.ui, TowerPicture.of(self.state))
        self.laying = TowerDraft(self.state, self._show_laying, self._touch)
        self.board_input = TrayInput(app.ui, self.view, self.laying)
        self.counting: Counting | None = None
        self._animation = Skippable(app.ui.clock)
        self._course: list[podium.Scores] = []

    # The turn.

    def sync(self) -> None:
        self.counting, self.view.marks = None, {}
        self.laying.begin(self.state)
        self.board_input.set_turn(0)
        self.view.frame(roomy=not self.cleared)

    def begin_turn(self) -> None:
        self.laying.begin(self.state, open_=True)

    def drafted(self) -> Move | None:
        return self.laying.move if self.awaiting else None

    def retract(self) -> None:
        if self.laying.pawn is not None:
            self.laying.set_pawn(None)
        elif self.laying.place:
            self.laying.take(self.laying.place)

    def pick(self, slot: int) -> None:
        """Choose a tile. Choosing it again turns it, or takes it back from the table."""
        laying, self.focus = self.laying, self.board_input.name
        self.board_input.let_go()
        if slot != laying.slot:
            self.ui.audio.play("pick")
            self.board_input.set_turn(0)
            laying.choose(slot)
        elif laying.place:
            self.board_input.work(Command.TAKE_BACK)
        else:
            self.board_input.rotate(1)

    def fetch(self, slot: int) -> None:
        """Have a tile in the hand, to be dragged from the tray."""
        if self.laying.place:
            self.laying.take(self.laying.place)
        if slot != self.laying.slot:
            self.pick(slot)

    def put_pawn(self, number: int | None) -> None:
        """Put the pawn on a field of the new tile. If it is there already, it goes back."""
        number = None if number == self.laying.pawn else number
        self.ui.audio.play("remove" if number is None else "pawn")
        self.laying.set_pawn(number)
        self.focus = self.board_input.name

    def handle(self, intent: Intent) -> None:
        self.view.stir()
        hurries = isinstance(intent, Tap | Pick) or intent in (Command.SELECT, Command.CONFIRM)
        if hurries:
            self._animation.skip()
        super().handle(intent)

    def react(self, intent: Intent) -> None:
        if intent == hud.PAWN_KEY and self.awaiting and self.laying.pawn_fields:
            choices = [None, *self.laying.pawn_fields, None]
            self.put_pawn(choices[choices.index(self.laying.pawn) + 1])
        else:
            super().react(intent)

    def refusal_text(self, reason: str) -> str:
        shape = self.state.shape
        if reason == "match" and isinstance(shape, Square):
            return self.words("rainbow.mismatch", count=shape.matches)
        return super().refusal_text(reason)

    def choose(self, level: int) -> Thinking[Move]:
        return self.think(choose, self.state, level, self.app.seed())

    def act_out(self, move: Move) -> Script:
        self.laying.adopt(move._replace(pawn=None))
        yield theme.EASY
        self.ui.audio.play("place")
        yield 0.45
        if move.pawn is not None:
            self.ui.audio.play("pawn")
            self.laying.set_pawn(move.pawn)
            yield 0.45

    def celebrate(self, before: Rainbow, move: Move) -> Script:
        if self.state.tiles[-1].level > 1:
            self.ui.audio.play("stack")
        self.counting = Counting(self.view, before, move)
        yield from self._animation.run(self.counting.run())
        self.counting = None
        self.view.show(TowerPicture.of(self.state))

    def point_out(self, move: Move) -> None:
        self.board_input.let_go()
        self.laying.hold(move)
        self.view.marks = {Cell(*move.place): theme.PURPLE}

    def try_out(self, move: Move) -> None:
        self.view.marks = {}
        self.laying.adopt(move)

    # What lies round the table.

    def active(self) -> int | None:
        return self.counting.seat if self.counting else super().active()

    def mood(self, index: int) -> Mood:
        if self.counting:
            return Mood.HAPPY if index == self.counting.seat and self.counting.gain else Mood.CALM
        return super().mood(index)

    def score(self, index: int) -> int:
        counting = self.counting
        return counting.score if counting and counting.seat == index else self.state.scores[index]

    def tiles_left(self) -> int:
        return len(self.state.bag)

    def supply(self, rect: Rect) -> TileSupply:
        return Bag(rect, self.tiles_left(), self.view.cut)

    def card(self, index: int, rect: Rect) -> SeatCard:
        # Scores run into the thousands, and take the room of the line under the name.
        return replace(super().card(index, rect), status="")

    def viewports(self, layout: TableLayout) -> list[Rect]:
        right = layout.viewport.right if self.ui.m.portrait else hud.rivals_left(self)
        return [beside(room, right=min(room.right, right)) for room in layout.viewports]

    def header(self, layout: TableLayout) -> Iterator[Widget]:
        yield from super().header(layout)
        yield from hud.card_pawns(self, layout)
        if not self.cleared:
            yield from hud.rivals(self, layout)
        if self.counting and self.counting.gain:
            at = layout.cards[self.counting.seat].move(-self.ui.m(60), 0).bottomright
            yield Pill(at, f"+{self.counting.gain}", theme.GREEN)

    def tray(self, rect: Rect) -> Iterator[Widget]:
        return hud.slots(self, rect)

    def legend(self, rect: Rect) -> Iterable[Widget]:
        return list(hud.pawn_choices(self, rect)) or super().legend(rect)

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        if self.laying.preview and self.awaiting and not self.laying.lifted:
            at = self.layout.confirm.move(-self.ui.m(34), 0).midtop
            yield Pill(at, f"+{self.laying.preview.points}", theme.INK)

    # Before and after.

    def fresh(self) -> Rainbow:
        start = self.match.history.start
        bag = self.app.rng.sample(start.dealt, len(start.dealt))
        return Rainbow.begin(start.shape, start.players, start.tiles[0].face, bag)

    def explain(self) -> None:
        self.app.stack.push(HowTo(self.app, slides(self.ui, self.state.shape)))

    def headline(self) -> tuple[str, str]:
        points = self.words("rainbow.points", count=max(self.state.scores))
        return podium.headline(self), points

    def showpiece(self, area: Rect) -> Iterator[Widget]:
        return podium.podium(self, area, self._course)

    def conclude(self) -> None:
        self._course = [state.scores for state in self.match.history.states()]
        super().conclude()

    def look_back(self) -> None:
        history = self.match.history
        if history.cursor:
            preview = history.state_at(history.cursor - 1).preview(history.played[-1])
            self.view.show(TowerPicture.of(self.state, preview.scored, preview.lost))

    def _show_laying(self) -> None:
        laying, view = self.laying, self.view
        view.held, self.board_input.selected = laying.face if laying.open else "", laying.place
        if laying.place and not laying.open:
            view.supply = hud.slot_rects(self, self.layout.tray)[laying.slot].center
        view.show(laying.sight(), fly=bool(laying.place) and not laying.open)
        down = bool(laying.place) and not laying.lifted
        view.free = frozenset(place for place, level in laying.levels.items() if level == 1)
        view.stackable = frozenset() if down else laying.levels.keys() - view.free
        view.faults = frozenset(laying.fault.places if laying.fault and down else ())
        if down and laying.fault:
            self.say("rotate", self.refusal_text(laying.fault.reason), theme.ORANGE)
        elif down and laying.open:
            self.banner.hide()

    def _touch(self, cell: Cell) -> None:
        """Move the tile that is down to another place, or say why it cannot go there."""
        laying = self.laying
        if not self.awaiting:
            return
        steps = laying.steps if laying.place else self.board_input.turn
        if laying.allows(cell):
            self.ui.audio.play("place")
            laying.put(cell, steps)
            return
        try:
            self.state.play(laying.move_to(cell, steps))
        except IllegalMove as refusal:
            self.refuse(refusal.reason, (Cell(*place) for place in refusal.places))
