"""The players of a game night, as they are shown and seated."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules.game import Outcome
from game.scenes.match.seating import Seating
from game.storage.matches import Seat
from game.storage.players import FACES
from game.storage.saved_night import SavedNight
from game.ui.creatures.costume import DressedCreature
from game.ui.words import Words

_SEATING = Seating()


@dataclass(frozen=True)
class NightPlayers:
    words: Words
    saved: SavedNight

    @property
    def winners(self) -> tuple[int, ...]:
        """Those who lead. While all are level, nobody does until the end."""
        night = self.saved.night
        level = len(set(night.points)) == 1 and not night.outcome
        return () if level else Outcome.by_score(night.points).winners

    def name(self, index: int) -> str:
        return _SEATING.name(self.words, index, self.saved.seats[index])

    def face(self, index: int) -> DressedCreature | None:
        return _SEATING.face(index, self.saved.seats[index])

    def colour(self, index: int) -> str:
        return _SEATING.colour(index)

    def next_seats(self, fewest: int) -> tuple[Seat, ...]:
        """The group that is to play. Easy computers stand in on the seats that a game lacks."""
        seats = [self.saved.seats[player] for player in self.saved.night.group.players]
        taken = {seat.face for seat in self.saved.seats}
        stand_ins = [Seat(face=face, strength=1) for face in FACES if face not in taken]
        return (*seats, *stand_ins[: max(0, fewest - len(seats))])
