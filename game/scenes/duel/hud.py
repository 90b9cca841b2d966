"""What lies round a duel: the players' cards, and whoever stands beside the board."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.duel import Duel, Move
from game.scenes.duel.coaching import coached
from game.scenes.match.layout import MatchLayout
from game.scenes.match.seating import Roster
from game.ui import drawing, theme
from game.ui.creatures.portraits import Mood
from game.ui.layout import Metrics, beside, between
from game.ui.widgets.basic import Painter, Painting, Widget

_STAND_WIDTH = 280
_LEAST_BANNER_WIDTH = 760


def mood(roster: Roster[Duel, Move], index: int, active: int | None, *, attacked: bool) -> Mood:
    """A face that shows an attack gives it away, so a person's does so only with the coach."""
    duel, match = roster.state, roster.match
    if duel.winner is not None:
        return Mood.HAPPY if index == duel.winner else Mood.WORRIED
    tells = match.seats[index].strength or coached(match, duel.seat)
    if attacked and tells and not match.serious:
        return Mood.WORRIED if index == duel.seat else Mood.HAPPY
    return roster.mood(index, active)


def cards(
    m: Metrics,
    roster: Roster[Duel, Move],
    layout: MatchLayout,
    active: int | None,
    *,
    attacked: bool,
) -> Iterator[Widget]:
    seats = roster.match.seats
    for index, rect in enumerate(layout.cards):
        wins = seats[index].wins if any(seat.wins for seat in seats) else None
        card = roster.card(index, rect, active, wins)
        card.mood = mood(roster, index, active, attacked=attacked)
        yield card
        if coached(roster.match, index):
            corner = rect.left + rect.height * 7 // 8, rect.top + rect.height * 3 // 4
            yield Painting(m.box(50, center=corner), _paint_shield)


def stands(m: Metrics, layout: MatchLayout, standing: Mapping[int, Painter]) -> list[Rect]:
    """Where each seat's creature stands."""
    tray = layout.tray
    if not m.portrait:
        right = between(m.area, layout.fit.bottom, layout.confirm.top - m.gap)
        right = beside(right, right.right - m(_STAND_WIDTH))
        return [between(tray, right.top, min(tray.bottom, right.bottom)), right]
    if len(standing) == 2:
        return [beside(tray, right=tray.centerx), beside(tray, tray.centerx)]
    return [tray, tray]


def viewports(
    m: Metrics, layout: MatchLayout, standing: Mapping[int, Painter], *, with_coach: bool
) -> list[Rect]:
    """Clear of whoever stands on the right. The coach keeps the gap between the cards."""
    rooms = [layout.viewport] if with_coach else layout.viewports
    if m.portrait or 1 not in standing:
        return rooms
    free = beside(m.area, right=m.area.right - m(_STAND_WIDTH + theme.GAP))
    return [room.clip(free) for room in rooms]


def banner_area(m: Metrics, layout: MatchLayout) -> Rect:
    """Above the tiles, which the words are about: between the cards, or else over them."""
    if m.portrait or not layout.cards:
        return layout.banner
    gap = beside(m.area, layout.cards[0].right + m.gap, layout.cards[1].left - m.gap)
    return gap if gap.width > m(_LEAST_BANNER_WIDTH) else m.area


def _paint_shield(canvas: Canvas, rect: Rect) -> None:
    drawing.stamp(canvas, drawing.badge("shield", rect.width, theme.GREEN), rect.center)
