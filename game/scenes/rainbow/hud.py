"""What lies round a rainbow game: the players' cards and tiles, the bag, and the pawn's buttons."""

from __future__ import annotations

from collections.abc import Callable, Iterator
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
    Pill,
    TrayInput,
    paint_pawn_choice,
)
from game.ui import drawing, theme
from game.ui.creatures.portraits import Mood
from game.ui.layout import Metrics, Size, beside
from game.ui.rainbow import tile_faces
from game.ui.rainbow.sprites import draw_pawn, draw_tile, picture
from game.ui.rainbow.tile_geometry import HEX, RISE, geometry_of
from game.ui.widgets.basic import Label, Painting, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.control_hints import ControlHints, control

PAWN_KEY = Pick(HAND)

_SLOT = 184
_OTHER_HAND, _LARGE_OTHER_HAND = (196, 68), (272, 92)
_CHOICE = 90
_QUESTION = 230


def cards(
    roster: Roster[Rainbow, Move], layout: MatchLayout, counting: RegionCount | None = None
) -> Iterator[Widget]:
    active = counting.seat if counting else roster.to_move
    for seat, rect in enumerate(layout.seats):
        score = counting.score if counting and seat == active else roster.state.scores[seat]
        # Scores run into the thousands, and take the room of the line under the name.
        card = replace(roster.character(seat, rect, active, score), status="")
        if counting:
            card.mood = Mood.HAPPY if seat == active and counting.gain else Mood.CALM
        yield card
        yield Painting(rect, partial(_paint_card_pawn, seat))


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
        m, state, draft, counting = self.screen.ui.m, self.roster.state, self.draft, self.counting
        right = layout.viewport.right if m.portrait else _other_hands_left(m)
        slots = _slot_rects(m, layout.tray)
        seats = [*cards(self.roster, layout, counting), *self._other_hands(layout)]
        if counting and counting.gain and layout.seats:
            at = layout.seats[counting.seat].move(-m(60), 0).bottomright
            seats.append(Pill(at, f"+{counting.gain}", theme.GREEN))
        return Hud(
            viewports=[beside(room, right=min(room.right, right)) for room in [layout.viewport]],
            banner_area=layout.banner,
            seats=seats,
            supply=Bag(layout.supply, len(state.bag), geometry_of(state.shape)),
            main_button=self.screen.confirm_button(),
            tray=list(self._slots(slots, pick, fetch)),
            below=[*self._pawn_choices(layout.legend, put_pawn)] or [ControlHints(layout.legend)],
            drag_source=slots[0].unionall(slots),
        )

    @property
    def _active(self) -> int | None:
        return self.counting.seat if self.counting else self.roster.to_move

    def _slots(
        self, rects: list[Rect], pick: Callable[[int], None], fetch: Callable[[int], None]
    ) -> Iterator[Widget]:
        """The tiles of the seat whose card is lit."""
        seat, draft, awaiting = self._active, self.draft, self.screen.awaiting
        for slot, face in enumerate(() if seat is None else self.roster.state.hands[seat]):
            chosen = slot == draft.slot and (awaiting or bool(draft.place))
            yield HandTileButton(
                f"tile-{slot + 1}",
                rects[slot],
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
        edge = round(min(rect.size) * (0.36 if geometry is HEX else 0.32))
        if chosen:
            fill = drawing.mix(colour, theme.PAPER, 0.72)
            drawing.panel(canvas, m.inset(rect, -4), m(theme.CORNER + 4), fill, colour, m(11))
        if chosen and self.draft.place:
            gap = tile_faces.outline(geometry, f'fill="{colour}" opacity=".3"')
            drawing.stamp(canvas, picture(gap, edge, 1.1), rect.center)
        else:
            at = rect.centerx, rect.centery - edge * RISE / 2
            draw_tile(canvas, at, edge, state.shape, face, self.board_input.animated_turn * chosen)

    def _other_hands(self, layout: MatchLayout) -> Iterator[Widget]:
        """The others' tiles, in the order in which they play."""
        m, state, seat = self.screen.ui.m, self.roster.state, self._active
        count = state.players
        others = [] if seat is None else [(seat + n) % count for n in range(1, count)]
        for index, other in enumerate(other for other in others if state.hands[other]):
            if m.portrait:
                rect = m.box(*_OTHER_HAND, midleft=(m.area.left, layout.pause.centery))
                rect.x += index * (rect.width + m(12))
            else:
                corner = _other_hands_left(m), layout.fit.bottom + m(12)
                rect = m.box(*_other_hand_size(m), topleft=corner)
                rect.y += index * (rect.height + m(8))
            yield OtherHand(rect, other, state.shape, state.hands[other])

    def _pawn_choices(self, room: Rect, put_pawn: Callable[[int], None]) -> Iterator[Widget]:
        """A button for each field of the new tile on which the pawn may stand."""
        ui, draft, state = self.screen.ui, self.draft, self.roster.state
        if not (draft.preview and draft.pawn_fields):
            return
        m, tile, count = ui.m, draft.preview.table.tiles[-1], len(draft.pawn_fields)
        asks = room.width > m(_QUESTION + count * (_CHOICE + theme.GAP))
        foot = room.centerx + m(_QUESTION / 2) * asks, room.bottom - m(6 if m.portrait else 2)
        rects = m.row([_CHOICE] * count, _CHOICE, midbottom=foot)
        if asks:
            place = beside(rects[0], rects[0].left - m(_QUESTION), rects[0].left - m(16))
            key = control(ui, PAWN_KEY) * ui.input.uses_focus
            question = ui.words("rainbow.pawn-key" if key else "rainbow.pawn-question", key=key)
            yield Label(place, question, 32, ui.muted, "right")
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


def _slot_rects(m: Metrics, tray: Rect) -> list[Rect]:
    side = min(_SLOT, (max(tray.size) / m.scale - theme.GAP * (HAND - 1)) // HAND)
    if m.portrait:
        return m.row([side] * HAND, side - 10, center=tray.center)
    return m.column(_SLOT, [side] * HAND, midleft=tray.midleft)


def _other_hands_left(m: Metrics) -> int:
    """Where the others' tiles begin, in a wide window."""
    return m.area.right + m(12) - m(_other_hand_size(m)[0])


def _other_hand_size(m: Metrics) -> Size:
    return _LARGE_OTHER_HAND if m.window.height >= m(1060) and not m.portrait else _OTHER_HAND


def _paint_card_pawn(seat: int, canvas: Canvas, card: Rect) -> None:
    at = card.left + card.height * 0.84, card.bottom - card.height * 0.24
    draw_pawn(canvas, at, card.height * 0.5, seat)
