"""Berry Rush's luck: new tiles and new berries, such that the field is never dry."""

from __future__ import annotations

from collections.abc import Iterable, Set
from random import Random

from game.rules.figures import Tiles, figures
from game.rules.grid import Cell, Corner, Tile, Turn
from game.rules.rush import Berry, Refill, Rush, Way
from game.rules.rush.plans import inner_corners, shortest_plan

NEAR_TWISTS = 2  # some berry, and each young player's, can always be had in so many

_TURNS = tuple(Turn)
_MOST_TWISTS = 3
_BERRIES_A_STEP = 8  # after each so many, new berries may need another twist
_SHARE_IN_COMPANY = 0.3  # of new berries: those that one creature can eat with another
_TRIES_A_SIZE = 4
# A deal must fit in a frame, so a berry that cannot lie as hard as wanted lies easier.
_CORNERS_SEARCHED_DEEPLY = 3


def refill(rush: Rush, luck: Random) -> Refill | None:
    """What must follow a twist, or start a round. None if the field is good as it is."""
    kept, cells = list(rush.berries), set(rush.gaps)
    if not cells and _wanted(rush) == len(kept) and not _out_of_reach(dict(rush.board), kept):
        return None
    while True:
        for _ in range(_TRIES_A_SIZE if cells else 1):
            tiles = _dropped(rush.board, cells, luck)
            if berries := _berries(rush, tiles, luck):
                return Refill(tuple(Tile(cell, tiles[cell]) for cell in sorted(cells)), berries)
        # Nothing can be closed soon anywhere, so other tiles are replaced too.
        middle = luck.choice(sorted(rush.cells))
        cells |= rush.cells & {middle, *middle.neighbours}


def _wanted(rush: Rush) -> int:
    """How many berries lie on the field."""
    common = 2 if rush.way is Way.CALM else max(4, len(rush.scores) + 2)
    return common + len(rush.young)


def _dropped(board: Tiles, cells: Set[Cell], luck: Random) -> dict[Cell, Turn]:
    tiles, redo = dict(board), cells
    while redo:
        tiles |= {cell: luck.choice(_TURNS) for cell in sorted(redo)}
        redo = cells & {cell for figure in figures(tiles, redo) for cell in figure.cells}
    return tiles


def _out_of_reach(tiles: Tiles, berries: list[Berry]) -> list[Berry]:
    """The berries that must move: a young player's that is far, and the oldest if all are."""

    def far(berry: Berry) -> bool:
        return not shortest_plan(tiles, berry.corner, NEAR_TWISTS)

    common = [berry for berry in berries if berry.owner is None]
    oldest = common[:1] if all(map(far, common)) else []
    return [berry for berry in berries if berry.owner is not None and far(berry)] + oldest


def _berries(rush: Rush, tiles: Tiles, luck: Random) -> tuple[Berry, ...]:
    """Empty if these tiles have no place for them."""
    berries = list(rush.berries)
    moving = _out_of_reach(tiles, berries)
    berries = [berry for berry in berries if berry not in moving]
    dry = any(berry.owner is None for berry in moving) or not rush.berries
    owners: list[int | None] = [*sorted(rush.young - {berry.owner for berry in berries})]
    owners += [None] * (_wanted(rush) - len(berries) - len(owners))
    hardest = 1 if rush.way is Way.CALM else min(_MOST_TWISTS, 1 + rush.eaten // _BERRIES_A_STEP)
    for owner in owners:
        twists = luck.randint(max(1, hardest - 1), hardest) if owner is None else 1
        must_be_near = owner is not None or dry or all(b.owner is not None for b in berries)
        limit = (
            1 if not rush.berries and not berries else NEAR_TWISTS if must_be_near else _MOST_TWISTS
        )
        corner = _place(rush, tiles, berries, min(twists, limit), limit, luck)
        if corner is None:
            return ()
        berries.append(Berry(corner, owner))
        dry = dry and owner is not None
    return tuple(berries)


def _place(
    rush: Rush, tiles: Tiles, berries: list[Berry], twists: int, limit: int, luck: Random
) -> Corner | None:
    """A free corner that takes that many twists, or else any that is near and within the limit."""
    corners = sorted(inner_corners(rush.cells))
    luck.shuffle(corners)
    if berries and rush.way is not Way.CALM and luck.random() < _SHARE_IN_COMPANY:
        plan = shortest_plan(tiles, luck.choice(berries).corner, min(limit, NEAR_TWISTS))
        if plan and (company := sorted(plan.corners - _corners(berries))):
            return luck.choice(company)
    # Berries on neighbouring corners, which differ in colour, would touch on the screen.
    taken = [set(berry.corner.cells) for berry in berries]
    free = [c for c in corners if all(len(cells.intersection(c.cells)) < 2 for cells in taken)]
    for corner in free if twists == 1 else free[:_CORNERS_SEARCHED_DEEPLY]:
        plan = shortest_plan(tiles, corner, twists)
        if plan and len(plan.twists) == twists:
            return corner
    return next((c for c in free if shortest_plan(tiles, c, min(limit, NEAR_TWISTS))), None)


def _corners(berries: Iterable[Berry]) -> set[Corner]:
    return {berry.corner for berry in berries}
