"""What lies round Rainbow creatures: the players, the mover's two tiles and pawn, and the bag."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pick
from game.rules.rainbow import Hex
from game.rules.rainbow.creatures import TILES_A_TURN, Move, RainbowCreatures
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Hud
from game.scenes.match.screen import MatchScreen
from game.scenes.match.seating import Roster
from game.scenes.rainbow.creatures.board_input import CreatureInput
from game.scenes.rainbow.creatures.count_out import CountOut
from game.scenes.rainbow.seats import Counted, SeatPlaces, cards, last_gains, pawn_badges
from game.scenes.rainbow.tray import Bag, HandTileButton, Legend, Rack, paint_slot, slot_rect
from game.ui import drawing, theme
from game.ui.rainbow import marks
from game.ui.rainbow.sprites import draw_pawn
from game.ui.rainbow.tile_geometry import HEX
from game.ui.widgets.basic import Widget
from game.ui.widgets.character import Character
from game.ui.widgets.control_hints import ControlHints
from game.ui.widgets.gain import Gain

PAWN_SLOT = TILES_A_TURN


@dataclass
class CreatureHud:
    """`pick` is called with the slot that is pressed, and `fetch` with one that is dragged from."""

    screen: MatchScreen[RainbowCreatures, Move]
    roster: Roster[RainbowCreatures, Move]
    board_input: CreatureInput
    count_out: CountOut
    pick: Callable[[int], None]
    fetch: Callable[[int], None]

    def build(self, layout: MatchLayout) -> Hud:
        state, count_out = self.roster.state, self.count_out
        places = SeatPlaces(self.screen.ui.m, layout)
        counted = None if count_out.mover is None else Counted(count_out.mover, count_out.scores)
        players = list(cards(self.roster, places.players, counted))
        mover = None if counted else self.roster.to_move
        pawns = pawn_badges(self.screen.ui.m, places.players)
        rack = [] if mover is None else [Rack(places.hands[mover])]
        return Hud(
            viewports=[places.viewport],
            banner_area=places.banner_area,
            seats=[*players, *pawns, *rack, *self._gains(players)],
            supply=Bag(layout.supply, len(state.bag), HEX),
            main_button=self.screen.confirm_button(),
            tray=[] if mover is None else list(self._slots(places.hands[mover])),
            below=[*self._legend(places.captions[state.seat]), ControlHints(layout.legend)],
            overlay=[count_out.count, count_out.confetti],
            drag_source=places.hands[state.seat],
        )

    def _gains(self, players: Sequence[Character]) -> Iterator[Widget]:
        """What the draft would score for each player, or else what the last turn did."""
        closed = self.board_input.draft.closed
        for seat, player in enumerate(players):
            if points := sum(creature.points for creature in closed if seat in creature.seats):
                yield Gain(player, points, won=False)
        if not closed:
            yield from last_gains(self.roster, players)

    def _legend(self, room: Rect) -> Iterator[Widget]:
        draft, words = self.board_input.draft, self.screen.words
        if draft.holds_pawn:
            yield Legend(room, marks.PAWN_SPOT, words("rainbow.legend.pawn"))
        elif self.board_input.view.state.coverable:
            yield Legend(room, marks.STACK, words("rainbow.legend.cover"))

    def _slots(self, hand: Rect) -> Iterator[Widget]:
        draft, awaiting = self.board_input.draft, self.screen.awaiting
        free_pawn = bool(draft.pawn_spots) and not draft.state.pawns[draft.state.seat]
        for slot in range(PAWN_SLOT + 1):
            is_pawn = slot == PAWN_SLOT
            yield HandTileButton(
                "pawn" if is_pawn else f"tile-{slot + 1}",
                slot_rect(hand, slot),
                partial(self.pick, slot),
                paint=self._paint_pawn if is_pawn else partial(self._paint_tile, slot),
                enabled=awaiting,
                beckons=is_pawn and awaiting and free_pawn and not (draft.pawn or draft.holds_pawn),
                shortcut=Pick(slot),
                sound="",
                board_input=self.board_input,
                fetch=partial(self.fetch, slot),
            )

    def _paint_tile(self, slot: int, canvas: Canvas, rect: Rect) -> None:
        draft, state = self.board_input.draft, self.roster.state
        chosen = slot == draft.slot and draft.holding
        face = "" if slot in draft.placed else state.hand[slot]
        turn = self.board_input.animated_turn * chosen
        colour = self.roster.colour(state.seat) * chosen
        paint_slot(self.screen.ui, canvas, rect, colour, Hex(), face, turn)

    def _paint_pawn(self, canvas: Canvas, rect: Rect) -> None:
        draft, m, seat = self.board_input.draft, self.screen.ui.m, self.roster.state.seat
        if draft.pawn_spots:
            drawing.panel(
                canvas, rect, m(22), theme.YELLOW if draft.holds_pawn else theme.SPOTLIGHT
            )
        draw_pawn(canvas, rect.move(0, -m(2)).center, rect.height * 0.66, seat)
