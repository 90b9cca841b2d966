"""The cooperative game on the match screen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.bots.together import best_tile, closing_cells, partner_tile
from game.engine.scripts import Script
from game.rules.grid import Cell, Tile
from game.rules.together import Together
from game.scenes.common.background_job import ScriptReturning
from game.scenes.common.how_to import Slide
from game.scenes.match.goal_card import Goal, closed_creature
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Hud, MatchMode
from game.scenes.match.screen import MatchScreen
from game.scenes.match.seating import Roster, Seating
from game.scenes.match.tile_draft import TileDraft
from game.scenes.match.turns import Advice
from game.scenes.together.recap import TogetherRecap, last_move
from game.scenes.together.woken import WokenCard, woken
from game.ui import theme
from game.ui.board.board_input import BoardInput
from game.ui.board.view import BoardView
from game.ui.creatures.portraits import Mood
from game.ui.places.place import Place
from game.ui.widgets.character import Character, Holding
from game.ui.widgets.tile_supply import TileSupply

SEATING = Seating(strengths=1)
SLIDES = (
    Slide("together.how.turn", ("0,0@4", "1,0@8", "0,1@8", "1,1@12")),
    Slide("together.how.wake", ("0,0@12 1,0@12 0,-1@4", "2,-1@8", "1,-1@12")),
    Slide("duel.how.eye", ("0,-1@4", "1,-1@8", "0,0@12")),
)

_CHEER_SECONDS = 1.8


class TogetherMode(MatchMode[Together, Tile]):
    def __init__(self, screen: MatchScreen[Together, Tile]) -> None:
        self.roster = Roster(screen.ui.words, SEATING, screen.match)
        self.view = BoardView(screen.ui)
        self.view.scenery = Place.MEADOW
        self.draft = TileDraft(self._show, self._touch)
        self.board_input = BoardInput(screen.ui, self.view, self.draft)
        self._screen = screen
        self._marks: dict[Cell, str] = {}
        self._cheering = False

    @property
    def state(self) -> Together:
        return self.roster.state

    # A turn.

    def show_position(self) -> None:
        self._marks, self._cheering = {}, False
        self.draft.begin(self.state.board)

    def begin_turn(self) -> None:
        self._marks = dict.fromkeys(closing_cells(self.state), theme.YELLOW)
        if self._marks and not self.state.awake:
            self._screen.ui.speak("say.together.here")
        self.draft.begin(self.state.board, 1)

    def drafted(self) -> Tile | None:
        return self.draft.tiles[0] if self._screen.awaiting and self.draft.tiles else None

    def retract(self) -> None:
        self.draft.retract()

    def act_out(self, move: Tile) -> Script:
        return self.draft.lay_one_by_one([move], self._screen.ui.audio)

    def celebrate(self, before: Together, move: Tile) -> Script:
        if self.state.awake != before.awake:
            ui = self._screen.ui
            self._cheering = True
            ui.audio.play("close")
            ui.audio.play(f"chirp-{len(self.state.awake) % 6 + 1}")
            self.view.show(replace(self.view.state, faded=True, last_move=None))
            yield ui.clock.duration(_CHEER_SECONDS)
            self.show_position()

    # Computers and hints.

    def choose(self, strength: int) -> ScriptReturning[Tile]:
        return self._screen.run_job(partner_tile, self.state, self._screen.app.seed())

    def advise(self) -> ScriptReturning[Advice[Tile]]:
        tile = yield from self._screen.run_job(best_tile, self.state, self._screen.app.seed())
        return Advice(tile)

    def point_out(self, move: Tile) -> None:
        self._marks = {move.cell: theme.PURPLE}
        self._show()

    def try_out(self, move: Tile) -> None:
        self.draft.set([move])

    # Round the board, and round the game.

    def hud(self, layout: MatchLayout) -> Hud:
        layout = layout.with_tall_tray()
        return Hud(
            viewports=[layout.viewport],
            banner_area=layout.tray if self._screen.ui.m.portrait else layout.banner,
            seats=list(self._characters(layout)),
            supply=TileSupply(layout.supply, self.state.tiles_left - len(self.draft.tiles)),
            main_button=self._screen.confirm_button(),
            tray=[] if self._screen.banner.message else [WokenCard(layout.tray, self.state.awake)],
            below=self._screen.control_hints(),
        )

    def new_game(self, *, rematch: bool) -> Together:
        return self.roster.match.history.start

    def goal(self, seat: int) -> Goal:
        return Goal("together.goal", closed_creature(self._screen.ui), "heart")

    def how_to(self) -> Sequence[Slide]:
        return SLIDES

    def recap(self) -> TogetherRecap:
        return TogetherRecap(self.roster, self.view)

    def _characters(self, layout: MatchLayout) -> Iterator[Character]:
        active = None if self._cheering else self.roster.to_move
        for index, rect in enumerate(layout.seats):
            character = self.roster.character(index, rect, active, None)
            if self._cheering:
                character.mood = Mood.HAPPY
            elif character.active:
                self.roster.hand_tiles(character, Holding(1 - len(self.draft.tiles), 1))
            yield character

    def _show(self) -> None:
        """A creature that the tried tile would close lies there asleep."""
        draft, awaiting = self.draft, self._screen.awaiting
        state = replace(
            draft.board_state(editable=awaiting),
            marks=self._marks,
            last_move=last_move(self.roster, self.roster.match.history),
            asleep=draft.shown,
            awake=woken(self.state.awake),
        )
        self.view.show(state, fly=bool(draft.tiles) and not awaiting)

    def _touch(self, cell: Cell) -> None:
        if not self._screen.awaiting:
            return
        if any(cell in figure.cells for figure in self.state.awake):
            self.view.wiggle()
        else:
            self._screen.refuse(*self.draft.refusal(cell))
