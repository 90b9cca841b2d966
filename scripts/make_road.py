"""Writes assets/road.txt: `python -m scripts.make_road`.

It grows every set of up to seven corners, stands each shape in its most lifelike pose, and fills
the plan below with the best ones. Players' progress is kept by the steps' names, so a name must
stay on the road once it has been released.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count, product
from random import Random

from game.content.creatures import creatures
from game.content.road import ROAD_FILE
from game.invention.names import name
from game.rules.board import Board
from game.rules.figures import Figure, figures, joined
from game.rules.grid import DIRECTIONS, Colour, Corner, Tile, Turn
from game.rules.picture import Picture
from game.rules.symmetry import SYMMETRIES
from game.storage.records.notation import write_tiles
from game.ui.tiles.outlines import Bounds, turned

_MOST_CORNERS = 7
_HEADER = """# The road, as scripts/make_road.py writes it.
# A step is KIND NAME ANGLE TILES, or KIND CREATURE. A stretch ends with: goal CREATURE LEVEL.
"""
# After a step's kind comes its number of corners, a lesson below, or a warm-up creature.
_PLAN = """
snail trace: lesson pip, lesson worm, turn 3, lesson tripo, lesson seal, turn 4, lesson chick
goat trace: turn 4, gaps 4, gaps bunny, outline 4, outline 4
horse shape: dots 4, dots whale, shape 2, shape 3, shape 4, dots 5, shape 5
adder shape: turn 6, gaps 5, outline duck, shape 5
fish shape: turn 5, gaps 6, dots 5, shape 5
cat shape: turn 6, outline 6, shape 5
frog shape: gaps 6, dots 6, shape 5
toad shape: turn 7, outline 6, shape 5
warrior shape: gaps 7, dots 6, shape 5
guard shape: turn 7, outline 6, shape 6
octopus shape: gaps 7, dots 6, shape 6
albatross shape: turn 7, outline 7, shape 6
bug shape: gaps 7, dots 7, shape 6
giraffe shape: turn 7, dots 7, shape 6
caterpillar-pair shape: gaps 7, outline 7, shape 6
deer shape: turn 7, dots 7, shape 7
alligator shape: gaps 7, dots 7, shape 7
baby-dragon shape: turn 7, dots 7, shape 7
"""
_LESSONS = {"pip": [(0, 0)], "tripo": [(0, 0), (1, 0), (-1, 1), (0, -1)]}

Corners = frozenset[Corner]


def boards(corners: Corners) -> Iterator[Board]:
    """Every way to join the corners into one body, which has no hole and no body inside it."""
    cells = sorted({cell for corner in corners for cell in corner.cells})
    options = []
    for cell in cells:
        inside = [corner in corners for corner in cell.corners(Colour.YELLOW)]
        options.append(list(Turn) if all(inside) else [Turn(inside.index(sum(inside) == 1))])
    for turns in product(*options):
        board = Board(zip(cells, turns, strict=True))
        bodies = [figure.corners for figure in figures(board)]
        if (bodies == [corners] or len(corners) == 1) and not board.holes:
            yield board


def shape_key(board: Board) -> tuple[Tile, ...]:
    """The same for a shape however it lies."""

    def at_origin(tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
        q, r = min(tiles).cell
        return tuple(sorted(SYMMETRIES[0]._replace(shift=(-q, -r)).tiles(tiles)))

    return min(at_origin(symmetry.tiles(board.tiles)) for symmetry in SYMMETRIES)


def _grown(sets: Iterable[Corners]) -> set[Corners]:
    grown = set()
    for corners in sets:
        for (q, r, colour), (dq, dr) in product(corners, DIRECTIONS):
            more = corners | {Corner(q + dq, r + dr, colour)}
            if len(more) > len(corners):
                first = min(more)
                grown.add(frozenset(Corner(c.q - first.q, c.r - first.r, colour) for c in more))
    return grown


def _charm(figure: Figure, angle: int) -> float:
    """A creature has a head on top and stands on its feet. Even sides help, and so do legs."""
    places = {corner: turned(corner.point, angle) for corner in figure.corners}
    box = Bounds.around(places.values())
    links = [(places[a], places[b]) for a in places for b in joined(figure.board, a)]
    middles = {(round(a[0] + b[0] - 2 * box.centre[0], 1), round(a[1] + b[1], 1)) for a, b in links}
    even = middles == {(-x, y) for x, y in middles}
    top = [corner for corner, (_, y) in places.items() if y < box.top + 0.1]
    feet = [corner for corner, (_, y) in places.items() if y > box.bottom - 0.1]
    head = len(top) == 1
    return (
        2 * even * head
        + 2 * head
        + 1.5 * (head and top[0] in figure.legs)
        + 2.5 * (len(feet) > 1)
        + 0.7 * len(set(feet) & set(figure.legs))
        + 0.8 * len(figure.inner)
        + 0.3 * (angle % 60 == 0)
        - 0.3 * max(box.width, box.height * 1.2)
    )


def _posed(board: Board) -> tuple[float, Picture]:
    [figure] = figures(board)
    charm, angle = max((round(_charm(figure, a), 3), a) for a in range(0, 360, 30))
    return charm, Picture(board, angle)


def _pictures_by_size() -> dict[int, list[Picture]]:
    """The best first. Shapes that the game has already come last."""
    known = {shape_key(each.picture.board) for each in creatures()}
    known |= {shape_key(_lesson(key).board) for key in _LESSONS}
    sets, found = {frozenset([Corner(0, 0, Colour.YELLOW)])}, {}
    for size in range(2, _MOST_CORNERS + 1):
        sets = _grown(sets)
        shapes = {shape_key(b): b for corners in sorted(sets, key=sorted) for b in boards(corners)}
        ranked = [(key not in known, *_posed(board)) for key, board in shapes.items()]
        ranked.sort(key=lambda entry: entry[:2], reverse=True)
        found[size] = [picture for _, _, picture in ranked]
    return found


def _lesson(key: str) -> Picture:
    board = next(boards(frozenset(Corner(q, r, Colour.YELLOW) for q, r in _LESSONS[key])))
    return _posed(board)[1] if figures(board) else Picture(board)


def road_text() -> str:
    pictures, rng = _pictures_by_size(), Random(1)
    names = iter(dict.fromkeys(name(8, rng).lower() for _ in range(400)))
    taken = {size: count() for size in pictures}
    lines = [_HEADER]
    for stretch in _PLAN.strip().splitlines():
        goal, steps = stretch.split(": ")
        for kind, what in map(str.split, steps.split(", ")):
            if what.isdecimal():
                key, picture = next(names), pictures[int(what)][next(taken[int(what)])]
            elif what in _LESSONS:
                key, picture = what, _lesson(what)
            else:
                lines.append(f"{kind} {what}")
                continue
            tiles = " ".join(write_tiles(picture.board.tiles).split())
            lines.append(f"{kind} {key} {picture.angle} {tiles}")
        lines.append(f"goal {goal}\n")
    return "\n".join(lines)


if __name__ == "__main__":
    ROAD_FILE.write_text(road_text(), encoding="utf-8")
