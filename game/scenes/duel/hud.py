"""The two characters of a duel, and their moods."""

from __future__ import annotations

from collections.abc import Iterator

from game.rules.duel import Duel, Move
from game.scenes.duel.coaching import coached
from game.scenes.match.layout import MatchLayout
from game.scenes.match.seating import Roster
from game.ui.creatures.portraits import Mood
from game.ui.widgets.character import Character


def mood(roster: Roster[Duel, Move], index: int, active: int | None, *, attacked: bool) -> Mood:
    """A face that shows an attack gives it away, so a person's does so only with the coach."""
    duel, match = roster.state, roster.match
    if duel.winner is not None:
        return Mood.HAPPY if index == duel.winner else Mood.WORRIED
    tells = match.seats[index].strength or coached(match, duel.seat)
    if attacked and tells and not match.serious:
        return Mood.WORRIED if index == duel.seat else Mood.HAPPY
    return roster.mood(index, active)


def characters(
    roster: Roster[Duel, Move], layout: MatchLayout, active: int | None, *, attacked: bool
) -> Iterator[Character]:
    seats = roster.match.seats
    for index, rect in enumerate(layout.seats):
        wins = seats[index].wins if any(seat.wins for seat in seats) else None
        character = roster.character(index, rect, active, wins)
        character.mood = mood(roster, index, active, attacked=attacked)
        character.badge = "shield" if coached(roster.match, index) else ""
        yield character
