"""What lies round a rainbow game: the players and their tiles, the bag, and the pawn's buttons."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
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
from game.scenes.rainbow.tray import (
    Bag,
    HandTileButton,
    OtherHand,
    Question,
    TrayInput,
    paint_pawn_choice,
    slot_rect,
)
from game.ui import drawing, theme
from game.ui.creatures.portraits import Mood
from game.ui.layout import Metrics, between
from game.ui.rainbow import tile_faces
from game.ui.rainbow.sprites import draw_tile, picture
from game.ui.rainbow.tile_geometry import HEX, RISE, geometry_of
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.character import Character
from game.ui.widgets.control_hints import control
from game.ui.widgets.gain import Gain

PAWN_KEY = Pick(HAND)

_TALLEST_HAND = 124
_TALLEST_SEATS = 600
_LOWEST_SEAT = 170
_LOWEST_HAND = 86
_LEAST_TARGET, _LARGEST_CHOICE = 78, 110
_QUESTION_HEIGHT = 50


def cards(
    roster: Roster[Rainbow, Move], places: Sequence[Rect], counting: RegionCount | None = None
) -> Iterator[Character]:
    active = counting.seat if counting else roster.to_move
    for seat, rect in enumerate(places):
        score = counting.score if counting and seat == active else roster.state.scores[seat]
        card = replace(roster.character(seat, rect, active, score), status="")
        if counting:
            card.mood = Mood.HAPPY if seat == active and counting.gain else Mood.CALM
        yield card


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
        m, state = self.screen.ui.m, self.roster.state
        places = [_player_and_hand(m, seat) for seat in _seats(m, layout)]
        players = list(cards(self.roster, [player for player, _ in places], self.counting))
        hands = [hand for _, hand in places]
        waiting = (
            OtherHand(hand, state.shape, state.hands[seat])
            for seat, hand in enumerate(hands)
            if seat != self._active and state.hands[seat]
        )
        top = max(layout.viewport.top, hands[-1].bottom * m.portrait)
        foot = between(layout.tray, layout.tray.bottom - m(_LARGEST_CHOICE + _QUESTION_HEIGHT + 24))
        return Hud(
            viewports=[between(layout.viewport, top)],
            banner_area=layout.banner if m.portrait else between(layout.banner, foot.bottom),
            seats=[*players, *waiting, *self._last_gain(players)],
            supply=Bag(layout.supply, len(state.bag), geometry_of(state.shape)),
            main_button=self.screen.confirm_button(),
            tray=list(self._slots(hands, pick, fetch)),
            below=[*self._pawn_choices(foot, put_pawn), *self.screen.control_hints()],
            drag_source=hands[state.seat],
        )

    @property
    def _active(self) -> int | None:
        return self.counting.seat if self.counting else self.roster.to_move

    def _last_gain(self, players: Sequence[Character]) -> Iterator[Widget]:
        """What the last turn scored stays with its player until the next is played."""
        history = self.roster.match.history
        if history.cursor:
            before = history.state_at(history.cursor - 1)
            player = players[before.seat]
            if gain := (player.score or 0) - before.scores[before.seat]:
                yield Gain(player, gain)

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
        m, state = self.screen.ui.m, self.roster.state
        geometry, colour = geometry_of(state.shape), self.roster.colour(state.seat)
        edge = round(min(rect.size) * (0.38 if geometry is HEX else 0.33))
        fill = drawing.mix(colour, theme.PAPER, 0.25) if chosen else theme.CREAM
        rim = theme.PAPER if chosen else theme.INK
        drawing.panel(canvas, m.inset(rect, -3 * chosen), m(24), fill, rim, m(6 if chosen else 4))
        if chosen and self.draft.place:
            gap = tile_faces.outline(geometry, f'fill="{theme.INK}" opacity=".25"')
            drawing.stamp(canvas, picture(gap, edge, 1.1), rect.center)
        else:
            at = rect.centerx, rect.centery - edge * RISE / 2
            draw_tile(canvas, at, edge, state.shape, face, self.board_input.animated_turn * chosen)

    def _pawn_choices(self, room: Rect, put_pawn: Callable[[int], None]) -> Iterator[Widget]:
        """A button for each field of the new tile on which the pawn may stand."""
        ui, draft, state = self.screen.ui, self.draft, self.roster.state
        if not (draft.preview and draft.pawn_fields):
            return
        m, tile, count = ui.m, draft.preview.table.tiles[-1], len(draft.pawn_fields)
        side = min(max(room.width // count, m(_LEAST_TARGET)), m(_LARGEST_CHOICE))
        row = Rect(0, 0, side * count, side).move_to(midbottom=room.move(0, -m(12)).midbottom)
        rects = [Rect(row.left + side * n, row.top, side, side) for n in range(count)]
        key = control(ui, PAWN_KEY) * ui.input.uses_focus
        question = ui.words("rainbow.pawn-key" if key else "rainbow.pawn-question", key=key)
        yield Question(between(room, row.top - m(_QUESTION_HEIGHT), row.top - m(4)), question)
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


def _seats(m: Metrics, layout: MatchLayout) -> list[Rect]:
    """Players who share a column take more of it than usual, for their hands."""
    if m.portrait:
        return [seat.move_to(height=max(seat.height, m(_LOWEST_SEAT))) for seat in layout.seats]
    if len(layout.seats) == 2 and not layout.lesson:
        return layout.seats
    return layout.seats_within(
        min(layout.legend.top - layout.pause.bottom - m(8), m(_TALLEST_SEATS))
    )


def _player_and_hand(m: Metrics, seat: Rect) -> tuple[Rect, Rect]:
    side = min(max(seat.height // 3, m(_LOWEST_HAND)), seat.width // HAND, m(_TALLEST_HAND))
    hand = Rect(0, 0, HAND * side, side).move_to(midbottom=seat.move(0, -m(4)).midbottom)
    return between(seat, seat.top + seat.height // 30, hand.top - m(2)), hand
