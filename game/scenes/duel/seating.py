"""The duel's two seats, and the creatures that the computer plays as."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules.grid import Colour
from game.scenes.common import creature_art
from game.scenes.match.seating import Seating
from game.storage.matches import JUST_RIGHT, Seat
from game.ui import theme
from game.ui.creatures.costume import DressedCreature
from game.ui.words import Words

OPPONENTS = ("snail", "frog", "cat", "octopus", "baby-dragon")
# By strength, in the order of their cards.
COMPUTERS = {JUST_RIGHT: "seal", **dict(enumerate(OPPONENTS, 1))}
# Who stands for yellow and for blue when a person has chosen no face.
_USUAL_FACES = ("giraffe", "fish")


@dataclass(frozen=True)
class DuelSeating(Seating):
    """With `own_faces`, as in a game night, a computer keeps its seat's face."""

    strengths: int = len(OPPONENTS)
    own_faces: bool = False

    def has_strength(self, strength: int) -> bool:
        return not strength or strength in COMPUTERS

    def colour(self, index: int) -> str:
        return theme.TILE_COLOURS[Colour(index)]

    def face_key(self, index: int, seat: Seat) -> str:
        return (
            COMPUTERS[seat.strength]
            if seat.by_computer and not self.own_faces
            else seat.face
            if creature_art.face(seat.face)
            else ""
        )

    def face(self, index: int, seat: Seat) -> DressedCreature | None:
        return super().face(index, seat) or creature_art.face(_USUAL_FACES[index])

    def name(self, words: Words, index: int, seat: Seat) -> str:
        if seat.name or self.face_key(index, seat):
            return super().name(words, index, seat)
        return words(f"colour.{Colour(index).word}")

    def player(self, words: Words, seat: Seat) -> str:
        return words(f"duel.level.{seat.strength}" if seat.by_computer else "level.0")
