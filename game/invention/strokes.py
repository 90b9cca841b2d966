"""Drawing and rubbing out bodies corner by corner, so that all that is drawn is always closed.

A body is the corners of closed regions of one colour. A cell with one of them is a tip, and a cell
with two is a straight. A cell with three joins only two, and so needs a choice.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import replace
from itertools import chain, product

from game.invention.tiling import joining_turns
from game.rules.board import Board
from game.rules.creation import Creation
from game.rules.figures import figures, region_at
from game.rules.grid import DIRECTIONS, Cell, Colour, Corner, Point, Tile, Turn
from game.rules.outfit import Dye
from game.rules.picture import Edit, Picture

# In tile edges. Corners lie 1.73 apart. Moving on late keeps a shaky line from zigzagging.
_SLACK = 1.2
REACH = 2  # how many steps from the pen a corner can be added


def nearest_corner(point: Point, colour: Colour) -> Corner:
    return min(Cell.at(point).corners(colour), key=lambda corner: math.dist(corner.point, point))


def neighbours(corner: Corner) -> list[Corner]:
    """The six nearest corners of the same colour."""
    return [Corner(corner.q + dq, corner.r + dr, corner.colour) for dq, dr in DIRECTIONS]


def within(corner: Corner, steps: int) -> set[Corner]:
    found = {corner}
    for _ in range(steps):
        found |= {near for each in found for near in neighbours(each)}
    return found


def towards(corner: Corner, point: Point) -> Iterator[Corner]:
    """The corners over which a pen follows a finger, however far that has moved."""
    while math.dist(corner.point, point) > _SLACK:
        corner = min(neighbours(corner), key=lambda near: math.dist(near.point, point))
        yield corner


def drawn(board: Board, corner: Corner, point: Point, spared: Set[Cell] = frozenset()) -> Board:
    """The board with a corner added to the body beside it, or else as a new dot.

    Where no straight can reach the corner, a second one near `point` makes the link, or one on the
    body's far side takes over from the straight that is in the way. Nothing changes if a body
    would be cut, or a `spared` tile turned. Raises `IllegalMove` if the table is full.
    """
    bodies = _bodies(board, within(corner, REACH + 1))
    if corner in bodies:
        return board
    beside = not bodies.keys().isdisjoint(neighbours(corner))
    links = _links(bodies.keys(), corner, point) if beside else ()
    for added in chain([(corner,)], ((corner, link) for link in links)):
        turns = _joining(board, bodies, added, must_join=beside)
        if turns and all(board[cell] == turns[cell] for cell in spared & turns.keys()):
            return _with(board, turns)
    return board


def rubbed_out(board: Board, corner: Corner) -> Board:
    """The board without a corner of a body, or without the loose tiles round another corner."""
    around = [c for cell in corner.cells for colour in Colour for c in cell.corners(colour)]
    bodies = _bodies(board, around)
    left = bodies.keys() - {corner}
    colours = [corner.colour] if corner in bodies else Colour
    held = [cell for cell in corner.cells if any(left & {*cell.corners(c)} for c in colours)]
    turns = {cell: joining_turns(cell, left, corner.colour)[0] for cell in held if corner in bodies}
    return _with(board, turns).without(c for c in corner.cells if c in board and c not in held)


def repainted(creation: Creation, board: Board, colour: Colour, dye: Dye) -> Creation:
    """A creation on changed tiles.

    A figure that grew or split keeps its paint, and a new one of `colour` gets `dye`.
    """
    changed, outfit = sorted(creation.board.differences(board)), creation.outfit
    before = figures(creation.board, changed)
    for figure in figures(board, changed):
        origins = (old for old in before if old.corners & figure.corners)
        if origin := max(origins, key=lambda old: len(old.corners), default=None):
            if (paint := creation.outfit.paint_of(origin)).anchors:
                outfit = outfit.paint(figure, paint.dye, paint.pattern)
        elif figure.colour == colour:
            outfit = outfit.paint(figure, dye)
    return replace(creation, board=board, outfit=outfit)


def _links(body: Set[Corner], corner: Corner, point: Point) -> Iterator[Corner]:
    """The free corners that might help to join one to a body, from `point` outwards."""
    free = within(corner, REACH) - {corner} - body
    for near in sorted(free, key=lambda near: (math.dist(near.point, point), near)):
        around = neighbours(near)
        if corner in around or sum(each in body for each in around) > 1:
            yield near


def _with(board: Board, turns: Mapping[Cell, Turn]) -> Board:
    put = tuple(Tile(cell, turn) for cell, turn in turns.items() if board.get(cell) != turn)
    return Picture(board).play(Edit(put, tuple(cell for cell, _ in put if cell in board))).board


def _bodies(board: Board, corners: Iterable[Corner]) -> dict[Corner, Corner]:
    """The corners of the closed regions at these corners, each with one that names its region."""
    bodies: dict[Corner, Corner] = {}
    seen: set[Corner] = set()
    for corner in corners:
        if corner not in seen:
            region = region_at(board, corner)
            seen |= region.corners
            if not region.liberties:
                bodies |= dict.fromkeys(region.corners, corner)
    return bodies


def _joining(
    board: Board, bodies: Mapping[Corner, Corner], added: tuple[Corner, ...], *, must_join: bool
) -> dict[Cell, Turn] | None:
    """Turns for the cells round new corners that cut no body, and leave the fewest pieces."""
    colour, chosen = added[0].colour, {*bodies, *added}
    cells = sorted({cell for corner in added for cell in corner.cells})
    ends = {corner for cell in cells for corner in cell.corners(colour) if corner in chosen}
    rest, part = board.without(cell for cell in cells if cell in board), dict[Corner, Corner]()
    for end in ends:
        if end not in part:
            part |= dict.fromkeys(region_at(rest, end).corners & ends, end)
    old = ends.difference(added)
    best, fewest = None, math.inf
    for turns in product(*(_choices(cell, chosen, colour) for cell in cells)):
        piece = part
        for tile in map(Tile, cells, turns):
            one, other = (piece.get(end) for end in tile.straight(colour))
            if one and other:
                piece = {end: one if name == other else name for end, name in piece.items()}
        whole = len({(bodies[end], piece[end]) for end in old}) == len({bodies[e] for e in old})
        joins = len({piece[new] for new in added}) == 1 and (
            not must_join or any(piece[end] == piece[added[0]] for end in old)
        )
        if whole and joins and (pieces := len(set(piece.values()))) < fewest:
            best, fewest = dict(zip(cells, turns, strict=True)), pieces
    return best


def _choices(cell: Cell, chosen: Set[Corner], colour: Colour) -> list[Turn]:
    """The turns that keep the body closed. Those that follow its outline come first."""
    best = joining_turns(cell, chosen, colour)
    full = all(corner in chosen for corner in cell.corners(colour))
    return best + [turn for turn in Turn if full and turn not in best]
