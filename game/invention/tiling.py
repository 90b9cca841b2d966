"""Turns a sketch's corners into tiles."""

from __future__ import annotations

from collections.abc import Set
from random import Random

from game.invention.sketch import Sketch
from game.rules.board import Board
from game.rules.figures import figures, region_at
from game.rules.grid import Cell, Colour, Corner, Turn
from game.rules.symmetry import Symmetry

_MIRROR = Symmetry(mirrored=True)
_MAX_ROUNDS = 8


def board_for(sketch: Sketch, rng: Random) -> Board | None:
    """Tiles without a hole, that all carry a piece of one figure, with any others inside it.

    The outline is fixed. The inside is random, and is retried round any tile that is left out.
    """
    options = _options(sketch)
    turns: dict[Cell, Turn] = {}
    unsettled: Set[Cell] = options.keys()
    head_top = sketch.corner(sketch.head_spots[0])
    for _ in range(_MAX_ROUNDS):
        for cell in sorted(unsettled):
            turns[cell] = rng.choice(options[cell])
            if sketch.symmetric and len(options[cell]) > 1:
                turns[_MIRROR.cell(cell)] = Turn(-turns[cell] % 3)
        carrying = {cell for corner in region_at(turns, head_top).corners for cell in corner.cells}
        left_out = options.keys() - carrying
        if not left_out:
            board = Board(sorted(turns.items()))
            return None if board.holes or _has_second_outer_figure(board) else board
        unsettled = {n for cell in left_out for n in cell.neighbours if len(options.get(n, ())) > 1}
        if not unsettled:
            break
    return None


def _has_second_outer_figure(board: Board) -> bool:
    outer, *others = sorted(figures(board), key=lambda figure: -len(figure.cells))
    return not all(map(outer.contains, others))


def _options(sketch: Sketch) -> dict[Cell, list[Turn]]:
    """The turns that each tile may have. The head's outline comes before the trunk's."""
    head = set(map(sketch.corner, sketch.head_spots))
    whole = set(map(sketch.corner, sketch.spots))
    options = {}
    for cell in sketch.cells:
        if sketch.symmetric and _MIRROR.cell(cell) == cell:
            options[cell] = [Turn.AT_12]
        elif len(head.intersection(cell.corners(Colour.YELLOW))) > 1:
            options[cell] = [_head_turn(cell, head)]
        else:
            options[cell] = joining_turns(cell, whole)
    return options


def joining_turns(cell: Cell, chosen: Set[Corner], colour: Colour = Colour.YELLOW) -> list[Turn]:
    """The turns that join a cell's chosen corners, along the outside of the shape if they can."""
    corners = cell.corners(colour)
    inside = [corner in chosen for corner in corners]
    if not all(inside):
        return [Turn(inside.index(sum(inside) == 1))]
    q, r = sum(c.q for c in corners), sum(c.r for c in corners)
    beyond = [Corner(q - 2 * tip.q, r - 2 * tip.r, colour) for tip in corners]
    return [turn for turn in Turn if beyond[turn] not in chosen] or list(Turn)


def _head_turn(cell: Cell, head: Set[Corner]) -> Turn:
    """Within a head, corners away from the rim join each other, and so make a mask."""

    def head_corners_nearby(turn: Turn) -> int:
        tip = cell.corners(Colour.YELLOW)[turn]
        return sum(c in head for near in tip.cells for c in near.corners(Colour.YELLOW))

    return min(joining_turns(cell, head), key=head_corners_nearby)
