"""A rainbow game on the match screen, on tiles of either shape."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.bots.rainbow import choose
from game.engine.input.intents import Command, Intent
from game.engine.scripts import Script, Skippable
from game.rules.game import IllegalMove
from game.rules.grid import Cell
from game.rules.rainbow import Move, Rainbow, Square
from game.scenes.common.background_job import ScriptReturning
from game.scenes.common.how_to import Slide
from game.scenes.match.goal_card import Goal, Tip
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Hud, MatchMode, hurries
from game.scenes.match.screen import MatchScreen
from game.scenes.match.seating import Roster, Seating
from game.scenes.rainbow.counting import RegionCount
from game.scenes.rainbow.dealing import deal_again, shuffle_undrawn
from game.scenes.rainbow.draft import TowerDraft
from game.scenes.rainbow.how_to import goal, slides
from game.scenes.rainbow.hud import PAWN_KEY, RainbowHud
from game.scenes.rainbow.recap import RainbowRecap
from game.scenes.rainbow.tray import TowerInput
from game.scenes.rainbow.view import TowerView
from game.scenes.rainbow.view_state import TowerPicture, TowerState, framed
from game.ui import theme
from game.ui.places.place import Place

_SHOW_PLACED_SECONDS = 0.45


class RainbowMode(MatchMode[Rainbow, Move]):
    board_input: TowerInput

    def __init__(self, screen: MatchScreen[Rainbow, Move]) -> None:
        ui = screen.ui
        self.roster = Roster(ui.words, Seating(), screen.match)
        self.view = TowerView(ui, TowerState(picture=TowerPicture.of(self.state)))
        self.view.scenery = Place.CLOUDS
        self.draft = TowerDraft(self.state, self._show, self._touch)
        self.board_input = TowerInput(ui, self.view, self.draft)
        self.counting: RegionCount | None = None
        self._screen = screen
        self._ui = ui
        self._animation = Skippable(ui.clock)
        self._marks: dict[Cell, str] = {}

    @property
    def state(self) -> Rainbow:
        return self.roster.state

    # A turn.

    def show_position(self) -> None:
        self.counting, self._marks = None, {}
        self.draft.begin(self.state)
        self.board_input.set_turn(0)

    def begin_turn(self) -> None:
        self.draft.begin(self.state, open_=True)

    def drafted(self) -> Move | None:
        return self.draft.move if self._screen.awaiting else None

    def retract(self) -> None:
        if self.draft.pawn is not None:
            self.draft.set_pawn(None)
        elif self.draft.place:
            self.draft.take(self.draft.place)

    def undone(self) -> None:
        shuffle_undrawn(self._screen)

    def intercept(self, intent: Intent) -> Intent | None:
        self.view.keep_shimmering()
        if hurries(intent):
            self._animation.skip()
        if intent == PAWN_KEY and self._screen.awaiting and self.draft.pawn_fields:
            choices = [None, *self.draft.pawn_fields, None]
            self._put_pawn(choices[choices.index(self.draft.pawn) + 1])
            return None
        return intent

    def refusal_text(self, reason: str) -> str:
        shape = self.state.shape
        if reason == "match" and isinstance(shape, Square):
            return self._ui.words("rainbow.mismatch", count=shape.matches)
        return super().refusal_text(reason)

    def act_out(self, move: Move) -> Script:
        self.draft.adopt(move._replace(pawn=None))
        yield theme.SLOW_SECONDS
        self._ui.audio.play("place")
        yield _SHOW_PLACED_SECONDS
        if move.pawn is not None:
            self._ui.audio.play("pawn")
            self.draft.set_pawn(move.pawn)
            yield _SHOW_PLACED_SECONDS

    def celebrate(self, before: Rainbow, move: Move) -> Script:
        if self.state.tiles[-1].level > 1:
            self._ui.audio.play("stack")
        self.counting = RegionCount(self.view, before, move)
        yield from self._animation.run(self.counting.run())
        self.counting = None
        self.view.show(replace(self.view.state, picture=TowerPicture.of(self.state)))

    # Computers and hints.

    def choose(self, strength: int) -> ScriptReturning[Move]:
        return self._screen.run_job(choose, self.state, strength, self._screen.app.seed())

    def point_out(self, move: Move) -> None:
        self.board_input.cancel_drag()
        self._marks = {Cell(*move.place): theme.PURPLE}
        self.draft.hold(move)

    def try_out(self, move: Move) -> None:
        self._marks = {}
        self.draft.adopt(move)

    # Round the board, and round the game.

    def hud(self, layout: MatchLayout) -> Hud:
        hud = RainbowHud(self._screen, self.roster, self.draft, self.board_input, self.counting)
        return hud.build(layout, self._pick, self._fetch, self._put_pawn)

    def new_game(self, *, rematch: bool) -> Rainbow:
        return deal_again(self.roster.match.history.start, self._screen.app.rng)

    def goal(self, seat: int) -> Goal:
        return goal(self._ui, self.state.shape)

    def tips(self) -> Iterator[Tip]:
        if self.view.state.stackable:
            yield Tip("plus", "rainbow.tip.stack")

    def how_to(self) -> Sequence[Slide]:
        return slides(self._ui, self.state.shape)

    def recap(self) -> RainbowRecap:
        return RainbowRecap(self.roster, self.view)

    def _pick(self, slot: int) -> None:
        """Choose a tile. Choosing it again turns it, or takes it back from the board."""
        draft, self._screen.focus = self.draft, self.board_input.name
        self.board_input.cancel_drag()
        if slot != draft.slot:
            self._ui.audio.play("pick")
            self.board_input.set_turn(0)
            draft.choose(slot)
        elif draft.place:
            self.board_input.handle_edit(Command.TAKE_BACK)
        else:
            self.board_input.rotate(1)

    def _fetch(self, slot: int) -> None:
        """Hold a tile, so that it can be dragged from the tray."""
        if self.draft.place:
            self.draft.take(self.draft.place)
        if slot != self.draft.slot:
            self._pick(slot)

    def _put_pawn(self, number: int | None) -> None:
        """Put the pawn on a field of the new tile. If it is there already, it goes back."""
        number = None if number == self.draft.pawn else number
        self._ui.audio.play("remove" if number is None else "pawn")
        self.draft.set_pawn(number)
        self._screen.focus = self.board_input.name

    def _show(self) -> None:
        draft = self.draft
        self.board_input.selected = draft.place
        down = bool(draft.place) and not draft.lifted
        free = frozenset(Cell(*site.place) for site in draft.state.table.sites if site.level == 1)
        picture = draft.shown()
        state = TowerState(
            picture=picture,
            held=draft.face if draft.open else "",
            free=free,
            stackable=frozenset() if down else draft.levels.keys() - free,
            faults=frozenset(draft.fault.places if draft.fault and down else ()),
            marks=self._marks,
            pin=self._last_colour(),
            framed=framed(picture.ground, roomy=True)
            | {self.view.geometry.top(picture.table.tiles[-1])},
        )
        self.view.show(state, fly=bool(draft.place) and not draft.open)
        if down and draft.fault:
            self._screen.say("rotate", self.refusal_text(draft.fault.reason), theme.ORANGE)
        elif down and draft.open:
            self._screen.banner.hide()

    def _last_colour(self) -> str:
        """That of the player who laid the last tile, while no other is being tried."""
        mover = self.roster.match.history.last_mover
        return "" if self.draft.place or mover is None else self.roster.colour(mover)

    def _touch(self, cell: Cell) -> None:
        """Move the tile that is down to another place, or say why it cannot go there."""
        draft = self.draft
        if not self._screen.awaiting:
            return
        steps = draft.steps if draft.place else self.board_input.turn
        if draft.allows(cell):
            self._ui.audio.play("place")
            draft.put(cell, steps)
            return
        try:
            self.state.play(draft.move_to(cell, steps))
        except IllegalMove as refusal:
            self._screen.move_refused(refusal)
