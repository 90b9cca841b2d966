"""Rainbow creatures on the match screen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from game.bots.rainbow.creatures import choose
from game.engine.input.intents import Intent, Pixel
from game.engine.scripts import Script, Skippable
from game.rules.board import Board
from game.rules.game import IllegalMove
from game.rules.grid import Cell, Point
from game.rules.rainbow.creatures import Move, RainbowCreatures
from game.scenes.common.background_job import ScriptReturning
from game.scenes.common.how_to import Slide
from game.scenes.match.goal_card import Goal, Tip, closed_creature
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Hud, MatchMode, hurries
from game.scenes.match.screen import MatchScreen
from game.scenes.match.seating import Roster, Seating
from game.scenes.rainbow.creatures.board_input import CreatureInput
from game.scenes.rainbow.creatures.count_out import CountOut
from game.scenes.rainbow.creatures.draft import CreatureDraft
from game.scenes.rainbow.creatures.how_to import slides
from game.scenes.rainbow.creatures.hud import PAWN_SLOT, CreatureHud
from game.scenes.rainbow.creatures.recap import CreatureRecap
from game.scenes.rainbow.creatures.view import CreatureState, CreatureView
from game.scenes.rainbow.dealing import shuffle_undrawn
from game.ui import theme
from game.ui.board.state import centres
from game.ui.places.place import Place
from game.ui.widgets.character import Character

_SHOW_PLACED_SECONDS = 0.4


class CreatureMode(MatchMode[RainbowCreatures, Move]):
    board_input: CreatureInput

    def __init__(self, screen: MatchScreen[RainbowCreatures, Move]) -> None:
        ui = screen.ui
        self.roster = Roster(ui.words, Seating(), screen.match)
        self.draft = CreatureDraft(self.state, self._show, self._touch)
        self.view = CreatureView(ui, replace(CreatureState.showing(self.draft.ground), framed=None))
        self.view.scenery = Place.CLOUDS
        self.board_input = CreatureInput(ui, self.view, self.draft)
        self.count_out = CountOut(self.view, self._score_pixel)
        self._screen = screen
        self._ui = ui
        self._animation = Skippable(ui.clock)
        self._marks: dict[Cell, str] = {}

    @property
    def state(self) -> RainbowCreatures:
        return self.roster.state

    # A turn.

    def show_position(self) -> None:
        self._marks = {}
        self.draft.begin(self.state)
        self.board_input.set_turn(0)

    def begin_turn(self) -> None:
        self.draft.begin(self.state, open_=True)

    def drafted(self) -> Move | None:
        return self.draft.move if self._screen.awaiting else None

    def retract(self) -> None:
        self.draft.retract()

    def undone(self) -> None:
        shuffle_undrawn(self._screen)

    def intercept(self, intent: Intent) -> Intent | None:
        if hurries(intent):
            self._animation.skip()
        return intent

    def act_out(self, move: Move) -> Script:
        for count in range(1, len(move.tiles) + 1):
            self.draft.adopt(move.tiles[:count])
            yield theme.SLOW_SECONDS
            self._ui.audio.play("place")
            yield _SHOW_PLACED_SECONDS
        if move.pawn:
            self._ui.audio.play("pawn")
            self.draft.set_pawn(move.pawn)
        if move.pawn or self.draft.closed:
            yield 2 * _SHOW_PLACED_SECONDS

    def celebrate(self, before: RainbowCreatures, move: Move) -> Script:
        if self.state.scored:
            yield from self._animation.run(self.count_out.run(before, self.state))

    # Computers and hints.

    def choose(self, strength: int) -> ScriptReturning[Move]:
        return self._screen.run_job(choose, self.state, strength, self._screen.app.seed())

    def point_out(self, move: Move) -> None:
        self.board_input.cancel_drag()
        self._marks = {tile.cell: theme.PURPLE for tile in move.tiles}
        self.draft.adopt(())

    def try_out(self, move: Move) -> None:
        self._marks = {}
        self.draft.adopt(move.tiles, move.pawn)

    # Round the board, and round the game.

    def hud(self, layout: MatchLayout) -> Hud:
        return CreatureHud(
            self._screen, self.roster, self.board_input, self.count_out, self._pick, self._fetch
        ).build(layout)

    def new_game(self, *, rematch: bool) -> RainbowCreatures:
        start = self.roster.match.history.start
        bag = self._screen.app.rng.sample(start.dealt, len(start.dealt))
        return RainbowCreatures.begin(start.players, bag)

    def goal(self, seat: int) -> Goal:
        return Goal("rainbow.goal.creatures", closed_creature(self._ui))

    def tips(self) -> Iterator[Tip]:
        if self.view.state.coverable:
            yield Tip("plus", "rainbow.tip.cover")
        if self.draft.holds_pawn:
            yield Tip("pawn", "rainbow.tip.pawn")

    def how_to(self) -> Sequence[Slide]:
        return slides(self._ui)

    def recap(self) -> CreatureRecap:
        return CreatureRecap(self.roster, self.view)

    def _pick(self, slot: int) -> None:
        """Choose a tile or the pawn. Choosing it again turns it, or takes it back."""
        draft, self._screen.focus = self.draft, self.board_input.name
        self.board_input.cancel_drag()
        if slot == PAWN_SLOT:
            self._pick_pawn()
        elif slot == draft.slot and draft.holding:
            self.board_input.rotate(1)
        else:
            self._ui.audio.play("remove" if slot in draft.placed else "pick")
            draft.choose(slot)

    def _pick_pawn(self) -> None:
        draft = self.draft
        if not draft.pawn_spots:
            self._screen.refuse("tiles-first" if not self._screen.legal else "no-pawn-spot")
        elif draft.holds_pawn:
            self._ui.audio.play("remove")
            draft.set_pawn(None)
        else:
            self._ui.audio.play("pick")
            self._screen.banner.hide()
            draft.hold_pawn(True)
            if self._ui.input.uses_focus:
                self.board_input.step_pawn(0)

    def _fetch(self, slot: int) -> None:
        """Hold a tile or the pawn, so that it can be dragged from the tray."""
        draft = self.draft
        if slot != PAWN_SLOT:
            if not self.board_input.carrying:
                draft.choose(slot)
        elif draft.pawn_spots and not (draft.holds_pawn and not draft.pawn):
            draft.set_pawn(None)
            draft.hold_pawn(True)

    def _show(self) -> None:
        draft, history = self.draft, self.roster.match.history
        flat, board = draft.shown, draft.ground.board
        targets = draft.targets(draft.lifted) if draft.face else frozenset()
        spots = draft.pawn_spots if draft.holds_pawn else ()
        last = history.moves[history.cursor - 1].tiles if history.cursor else ()
        state = CreatureState(
            flat=flat,
            board=flat.board,
            tried=draft.tried,
            held=draft.face,
            free=(targets - board.keys() | board.frontier) - draft.tried,
            coverable=targets & board.keys(),
            last={tile.cell for tile in last},
            scoring=draft.closed,
            pawn_spots=[flat.point(flat.fields_on(cell)[number]) for cell, number in spots],
            marks={cell: colour for cell, colour in self._marks.items() if cell not in draft.tried},
            framed=_framed(board, draft.tried),
        )
        self.view.show(state, fly=not draft.open)

    def _touch(self, cell: Cell) -> None:
        """Say why no tile goes on a cell. On two plain tiles, a press only points at a region."""
        draft, screen = self.draft, self._screen
        if not screen.awaiting:
            return
        if cell not in draft.ground.board:
            screen.refuse("detached" if draft.holding else "hand-empty", [cell] * draft.holding)
        elif draft.holding and draft.is_rainbow_pair(cell):
            try:
                self.state.check_cover(draft.face, cell)
            except IllegalMove as refusal:
                screen.move_refused(refusal)

    def _score_pixel(self, seat: int) -> Pixel:
        players = [widget for widget in self._screen.widgets if isinstance(widget, Character)]
        return players[seat].score_position


def _framed(board: Board, tried: Set[Cell]) -> frozenset[Point]:
    """The tiles, and enough of each free cell to show its dot."""
    halfway = (
        ((cell.centre[0] + free.centre[0]) / 2, (cell.centre[1] + free.centre[1]) / 2)
        for cell in board
        for free in cell.neighbours
    )
    return centres(tried).union(halfway)
