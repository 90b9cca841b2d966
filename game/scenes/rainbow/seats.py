"""The players round the table of any rainbow game, each with room for a hand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.rainbow import HAND
from game.scenes.match.layout import MatchLayout
from game.scenes.match.seating import Roster
from game.ui.creatures.portraits import Mood
from game.ui.layout import Metrics, between
from game.ui.rainbow.sprites import draw_pawn
from game.ui.widgets.basic import Painting
from game.ui.widgets.character import Character
from game.ui.widgets.gain import Gain

_TALLEST_HAND = 124
_TALLEST_SEATS = 600
_LOWEST_SEAT = 170
_LOWEST_HAND = 86
_CAPTION_HEIGHT = 42
_LOWEST_SEAT_WITH_CAPTION = 280
_FOOT_HEIGHT = 184


class Counted(NamedTuple):
    """While points are counted out: the seat that has moved, and the scores so far."""

    mover: int
    scores: Sequence[int]


class SeatPlaces:
    """`foot` is above the bag, for questions. `captions` are for a word under each hand."""

    def __init__(self, m: Metrics, layout: MatchLayout) -> None:
        seats, caption = _seats(m, layout), m(_CAPTION_HEIGHT)
        roomy = seats[0].height >= m(_LOWEST_SEAT_WITH_CAPTION)
        places = [_player_and_hand(m, between(s, bottom=s.bottom - caption * roomy)) for s in seats]
        self.players = [player for player, _ in places]
        self.hands = [hand for _, hand in places]
        top = max(layout.viewport.top, self.hands[-1].bottom * m.portrait)
        self.viewport = between(layout.viewport, top)
        self.foot = between(layout.tray, layout.tray.bottom - m(_FOOT_HEIGHT))
        if layout.lesson and not m.portrait:
            self.foot = between(self.foot, max(self.foot.top, layout.task.bottom))
        elif not m.portrait:
            lowest = max(hand.bottom for hand in self.hands if hand.left < layout.left.right)
            self.foot = between(layout.tray, min(self.foot.top, lowest))
        under = seats if roomy else [self.foot] * len(seats)
        self.captions = [between(place, place.bottom - caption) for place in under]
        self.banner_area = layout.banner if m.portrait else between(layout.banner, self.foot.bottom)


def cards(
    roster: Roster[Any, Any], places: Sequence[Rect], counted: Counted | None = None
) -> Iterator[Character]:
    active, scores = counted or (roster.to_move, roster.state.scores)
    before = _scores_before(roster)
    for seat, rect in enumerate(places):
        card = replace(roster.character(seat, rect, active, scores[seat]), status="")
        if counted:
            card.mood = Mood.HAPPY if scores[seat] > before[seat] else Mood.CALM
        yield card


def pawn_badges(m: Metrics, places: Sequence[Rect]) -> Iterator[Painting]:
    """Each player's pawn at the corner of their card. It tells whose a pawn on the table is."""
    for seat, place in enumerate(places):
        spot = m.box(52, bottomleft=place.move(-m(20), m(4)).bottomleft)
        yield Painting(spot, partial(_paint_pawn, seat))


def _paint_pawn(seat: int, canvas: Canvas, rect: Rect) -> None:
    draw_pawn(canvas, rect.center, rect.height, seat)


def last_gains(roster: Roster[Any, Any], players: Sequence[Character]) -> Iterator[Gain]:
    """What the last turn scored stays with its players until the next is played."""
    for player, before in zip(players, _scores_before(roster), strict=True):
        if gain := (player.score or 0) - before:
            yield Gain(player, gain)


def _scores_before(roster: Roster[Any, Any]) -> Sequence[int]:
    history = roster.match.history
    scores: Sequence[int] = history.state_at(max(0, history.cursor - 1)).scores
    return scores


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
    side = min(max(seat.height * 4 // 9, m(_LOWEST_HAND)), m(_TALLEST_HAND))
    hand = Rect(0, 0, min(HAND * side, seat.width), side).move_to(midbottom=seat.midbottom)
    return between(seat, seat.top + seat.height // 30, hand.top - m(6)), hand
