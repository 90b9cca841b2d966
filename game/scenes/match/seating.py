"""How a mode's seats look and are called."""

from __future__ import annotations

from dataclasses import dataclass

from game.scenes.common import creature_art
from game.storage.matches import Seat
from game.ui import theme
from game.ui.creatures.costume import DressedCreature
from game.ui.words import Words


@dataclass(frozen=True)
class Seating:
    """`levels` is how many computer players the mode has."""

    levels: int = 3

    def colour(self, index: int) -> str:
        return theme.SEAT_COLOURS[index]

    def face_key(self, index: int, seat: Seat) -> str:
        return seat.face if creature_art.face(seat.face) else creature_art.FACES[index]

    def face(self, index: int, seat: Seat) -> DressedCreature | None:
        return creature_art.face(self.face_key(index, seat))

    def name(self, words: Words, index: int, seat: Seat) -> str:
        return seat.name or words(f"say.creature.{self.face_key(index, seat)}")

    def player(self, words: Words, seat: Seat) -> str:
        """Who plays the seat: a person, or the computer at a level."""
        return words(f"level.{seat.level}")
