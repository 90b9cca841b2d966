"""A player's head and name, as they are shown outside a game."""

from __future__ import annotations

from pygame import Rect

from game.content.creatures import creature, creatures
from game.engine.graphics.canvas import Canvas
from game.scenes.common.face_picker import draw_face
from game.storage.players import FACES, Player
from game.ui import theme
from game.ui.words import Words


def face_colour(face: str) -> str:
    index = FACES.index(face) if face in FACES else 0
    return theme.SEAT_COLOURS[(index + 1) % len(theme.SEAT_COLOURS)]


def paint_face(face: str, canvas: Canvas, rect: Rect) -> None:
    draw_face(canvas, face, face_colour(face), rect)


def player_name(words: Words, player: Player) -> str:
    """A player without a name is called after the face."""
    faces = (found for found in creatures() if found.key == player.face)
    return player.name or next(faces, creature(FACES[0])).name(words.language)
