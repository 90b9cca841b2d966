"""The shipped creatures, dressed and ready to appear."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from random import Random

from game.content.creatures import creature, creatures
from game.rules.board import Board
from game.rules.figures import Figure, figures
from game.rules.grid import Colour
from game.rules.outfit import Dye, Pattern
from game.rules.picture import Picture
from game.ui import theme
from game.ui.board.state import Awake, BoardState, centres
from game.ui.creatures import robots
from game.ui.creatures.costume import Costume, DressedCreature
from game.ui.creatures.face import face_stickers
from game.ui.creatures.outfits import dress_family, plain
from game.ui.creatures.random_outfit import random_outfit

_DYES = {Colour.YELLOW: Dye.YELLOW, Colour.BLUE: Dye.BLUE}
_BOLD_PATTERNS = Pattern.SPOTS, Pattern.STRIPES, Pattern.STARS
_LARGEST_FACE = 1.2
_ROOM_FOR_A_COSTUME = (-0.45, 0), (0.45, 0), (0, -0.8), (0, 0.3)  # round each tile, in edges


@cache
def dressed(key: str) -> DressedCreature:
    found = creature(key)
    return DressedCreature.of(found.picture, Costume.parse(found.costume), key)


@cache
def robot(key: str) -> DressedCreature:
    """The creature as a computer player."""
    return robots.robot(dressed(key))


def face(key: str) -> DressedCreature | None:
    """The creature for a face, or None for a plain face or one that is not known."""
    return dressed(key) if any(found.key == key for found in creatures()) else None


def with_awake(state: BoardState, figures: Iterable[Figure]) -> BoardState:
    """A board on which these figures wake up in their own colours, and the tiles fade."""
    awake = [Awake(with_a_face(figure, state.angle)) for figure in figures]
    return replace(state, awake=awake, faded=bool(awake))


def close_up(board: Board, figures: Sequence[Figure]) -> BoardState:
    """These figures dressed up on their own tiles alone, or without figures the whole board."""
    cells = {cell for figure in figures for cell in figure.cells} or board.keys()
    tiles = Board((cell, turn) for cell, turn in board.items() if cell in cells)
    awake = [Awake(_dressed_up(figure)) for figure in figures]
    framed = {(x + dx, y + dy) for x, y in centres(tiles) for dx, dy in _ROOM_FOR_A_COSTUME}
    return BoardState(board=tiles, framed=framed, awake=awake)


@lru_cache(maxsize=8)
def _dressed_up(figure: Figure) -> DressedCreature:
    """In its own colour, with a face to suit its size. Its shape chooses the rest."""
    rng = Random(str(sorted(figure.corners)))
    face_size = min(_LARGEST_FACE, 0.8 + 0.05 * len(figure.corners))
    outfit = random_outfit(figure, 0, rng, face_size=face_size)
    outfit = outfit.paint(figure, _DYES[figure.colour], rng.choice(_BOLD_PATTERNS))
    family = figure, *filter(figure.contains, figures(figure.board))
    worn = [(figure, sticker) for sticker in outfit.stickers]
    for inner in family[1:]:
        outfit = outfit.paint(inner, _DYES[inner.colour], Pattern.PLAIN)
        if len(inner.corners) > 1:
            worn += [(inner, sticker) for sticker in face_stickers(inner, 0)]
    return dress_family(family, worn, outfit, Picture(Board()))


def with_a_face(figure: Figure, angle: float = 0) -> DressedCreature:
    return DressedCreature(
        (figure,), angle, plain(figure, angle, theme.TILE_COLOURS[figure.colour])
    )
