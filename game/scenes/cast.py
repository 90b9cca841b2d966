"""The shipped creatures, dressed and ready to appear."""

from __future__ import annotations

from functools import cache

from game.rules.figures import Figure
from game.storage.creatures import creature, creatures
from game.ui import theme
from game.ui.alive import Alive
from game.ui.costume import Costume, Dressed
from game.ui.kit import Kit
from game.ui.wardrobe import plain

# The faces that players can choose. The first ones are the usual faces of the seats.
FACES = (
    *("cat", "frog", "octopus", "giraffe", "fish", "goat", "baby-dragon", "snail"),
    *("horse", "deer", "alligator", "bug"),
)


@cache
def dressed(key: str) -> Dressed:
    found = creature(key)
    return Dressed.of(found.picture, Costume.parse(found.costume))


def face(key: str) -> Dressed | None:
    """The creature for a face, or None for a plain face or one that is not known."""
    return dressed(key) if any(found.key == key for found in creatures()) else None


def awakened(kit: Kit, figure: Figure, angle: float = 0, *, restless: bool = True) -> Alive:
    """A figure that has just been closed, coming alive in its own colour."""
    return Alive(kit, with_a_face(figure, angle), halo=theme.PAPER, restless=restless).awaken()


def with_a_face(figure: Figure, angle: float = 0) -> Dressed:
    return Dressed((figure,), angle, plain(figure, angle, theme.TILE_COLOURS[figure.colour]))
