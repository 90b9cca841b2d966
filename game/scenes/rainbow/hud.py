"""What lies round a rainbow game: the players and their tiles, the bag, and the pawn's buttons."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pick
from game.rules.rainbow import HAND, Move, Rainbow
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Hud
from game.scenes.match.screen import MatchScreen
from game.scenes.match.seating import Roster
from game.scenes.rainbow.counting import RegionCount
from game.scenes.rainbow.draft import TowerDraft
from game.scenes.rainbow.seats import Counted, SeatPlaces, cards, last_gains, pawn_badges
from game.scenes.rainbow.tray import (
    Bag,
    HandTileButton,
    Legend,
    OtherHand,
    Question,
    Rack,
    TrayInput,
    paint_pawn_choice,
    paint_slot,
    slot_rect,
)
from game.ui import drawing
from game.ui.layout import Metrics, between
from game.ui.rainbow import marks
from game.ui.rainbow.sprites import picture
from game.ui.rainbow.tile_geometry import geometry_of
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.control_hints import control

PAWN_KEY = Pick(HAND)

_LEAST_TARGET, _LARGEST_CHOICE = 78, 130
_QUESTION_HEIGHT = 44
_AIR = 48  # between the hand and the question, where there is room


@dataclass
class RainbowHud:
    screen: MatchScreen[Rainbow, Move]
    roster: Roster[Rainbow, Move]
    draft: TowerDraft
    board_input: TrayInput
    counting: RegionCount | None

    def build(
        self,
        layout: MatchLayout,
        pick: Callable[[int], None],
        fetch: Callable[[int], None],
        put_pawn: Callable[[int], None],
    ) -> Hud:
        state, places = self.roster.state, SeatPlaces(self.screen.ui.m, layout)
        players, hands = list(cards(self.roster, places.players, self._counted)), places.hands
        waiting = (
            OtherHand(hand, state.shape, state.hands[seat])
            for seat, hand in enumerate(hands)
            if seat != self._active and state.hands[seat]
        )
        return Hud(
            viewports=[places.viewport],
            banner_area=places.banner_area,
            seats=[
                *players,
                *waiting,
                *([] if self._active is None else [Rack(hands[self._active])]),
                *pawn_badges(self.screen.ui.m, places.players),
                *last_gains(self.roster, players),
            ],
            supply=Bag(layout.supply, len(state.bag), geometry_of(state.shape)),
            main_button=self.screen.confirm_button(),
            tray=list(self._slots(hands, pick, fetch)),
            below=[
                *self._pawn_choices(places.foot, put_pawn),
                *self._legend(places.captions[state.seat]),
                *self.screen.control_hints(),
            ],
            drag_source=hands[state.seat],
        )

    @property
    def _active(self) -> int | None:
        return self.counting.seat if self.counting else self.roster.to_move

    @property
    def _counted(self) -> Counted | None:
        if not self.counting:
            return None
        scores = list(self.roster.state.scores)
        scores[self.counting.seat] = self.counting.score
        return Counted(self.counting.seat, scores)

    def _legend(self, room: Rect) -> Iterator[Widget]:
        draft = self.draft
        if not (draft.place or self.counting):
            stacks = any(level > 1 for level in draft.levels.values())
            text = self.screen.words(
                "rainbow.legend.stack" if stacks else "rainbow.legend.no-stack"
            )
            yield Legend(room, marks.STACK if stacks else marks.NO_STACK, text)

    def _slots(
        self, hands: Sequence[Rect], pick: Callable[[int], None], fetch: Callable[[int], None]
    ) -> Iterator[Widget]:
        """The tiles of the player who stands in the light."""
        seat, draft, awaiting = self._active, self.draft, self.screen.awaiting
        if seat is None:
            return
        for slot, face in enumerate(self.roster.state.hands[seat]):
            chosen = slot == draft.slot and (awaiting or bool(draft.place))
            yield HandTileButton(
                f"tile-{slot + 1}",
                slot_rect(hands[seat], slot),
                partial(pick, slot),
                paint=partial(self._paint_slot, face, chosen),
                enabled=awaiting,
                shortcut=Pick(slot),
                sound="",
                board_input=self.board_input,
                fetch=partial(fetch, slot),
            )

    def _paint_slot(self, face: str, chosen: bool, canvas: Canvas, rect: Rect) -> None:
        ui, state = self.screen.ui, self.roster.state
        colour, turn = self.roster.colour(state.seat) * chosen, self.board_input.animated_turn
        shown = "" if chosen and self.draft.place else face
        paint_slot(ui, canvas, rect, colour, state.shape, shown, turn * chosen)
        if shown and face in self.draft.stacking:
            drawing.stamp(
                canvas, picture(marks.STACK, ui.m(62), 0.36), ui.m.inset(rect, 16).bottomright
            )

    def _pawn_choices(self, room: Rect, put_pawn: Callable[[int], None]) -> Iterator[Widget]:
        """A button for each field of the new tile on which the pawn may stand."""
        ui, draft, state = self.screen.ui, self.draft, self.roster.state
        if not (draft.preview and draft.pawn_fields):
            return
        m, tile, count = ui.m, draft.preview.table.tiles[-1], len(draft.pawn_fields)
        rects = _choice_rects(m, between(room, room.top + m(_QUESTION_HEIGHT + _AIR)), count)
        top = rects[0].top
        key = control(ui, PAWN_KEY) * ui.input.uses_focus
        question = ui.words("rainbow.pawn-key" if key else "rainbow.pawn-question", key=key)
        if top - m(_QUESTION_HEIGHT) >= room.top:
            yield Question(between(room, top - m(_QUESTION_HEIGHT), top), question)
        for number, rect in zip(draft.pawn_fields, rects, strict=True):
            yield Button(
                f"pawn-{number + 1}",
                rect,
                partial(put_pawn, number),
                paint=partial(paint_pawn_choice, state.shape, tile, number, state.seat),
                tone=Tone.GO if number == draft.pawn else Tone.PLAIN,
                tip=ui.words("rainbow.pawn-back" if number == draft.pawn else "rainbow.pawn-here"),
                sound="",
            )


def _choice_rects(m: Metrics, room: Rect, count: int) -> list[Rect]:
    """Cards at the foot of a room: in one row, or in two if that makes them larger."""
    sides = {n: min(room.width // n, room.height // math.ceil(count / n)) for n in (count, 2)}
    across = min(count, max(sides, key=sides.__getitem__))
    side = min(max(*sides.values(), m(_LEAST_TARGET)), m(_LARGEST_CHOICE))
    width = max(side, min(room.width // across, side * 3 // 2))
    grid = Rect(0, 0, width * across, side * math.ceil(count / across))
    first = Rect(grid.move_to(midbottom=room.midbottom).topleft, (width, side))
    return [first.move(width * (n % across), side * (n // across)) for n in range(count)]
