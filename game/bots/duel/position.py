"""A position for the search, which knows each colour's plans.

A *plan* is a set of tiles that would close a figure. A plan of one turn is a threat, and a plan of
up to four tiles can be made one. A turn spoils only the plans on its cells, and new ones all start
at the regions that it touches, so a position takes the rest over from the one before it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from game.bots.budget import Budget
from game.bots.duel.lattice import MARKS, Lattice, bits, cover
from game.rules.board import MOST_TILES
from game.rules.duel import Duel
from game.rules.grid import Cell, Colour

# The most tiles in a plan of one turn, and of two.
SHORT = 2
LONG = 4
# On a table with more tiles, the search looks only near the newest of them and near threats.
SIGHT = 96
# It looks for those threats so many tiles at a time, which keeps the masks short.
_GLANCE = 24

Regions = dict[int, int]


class Position:
    """Unchanging, and lazy: regions and plans are worked out by colour, when they are asked for."""

    __slots__ = (
        "_long",
        "_regions",
        "_short",
        "_touched",
        "laid",
        "lattice",
        "left",
        "mover",
        "parent",
        "shore",
        "taken",
    )

    def __init__(
        self, lattice: Lattice, mover: int, left: int, shore: int, parent: Position | None = None
    ) -> None:
        self.lattice = lattice
        self.mover = mover
        self.left = left
        # The marks of the cells that touch a tile, of which some are taken.
        self.shore = shore
        self.parent = parent
        # The tiles laid since the search began, and all bits of their cells.
        self.laid = self.taken = 0
        self._regions: list[Regions | None] = [None, None]
        self._touched = [0, 0]
        self._short: list[list[int] | None] = [None, None]
        self._long: list[list[int] | None] = [None, None]

    @staticmethod
    def of(duel: Duel, budget: Budget | None = None) -> Position:
        """A duel's position. A budget bounds the time for looking a large table over."""
        cells = list(duel.board)
        if len(cells) > SIGHT:
            cells = _in_sight(duel, cells, budget or Budget())
        return _position_near(duel, cells)

    def play(self, turn: int) -> Position:
        """The position after a turn that closes no figure. The turn 0 is a pass."""
        shore = self.shore | self.lattice.ring[turn] if turn else self.shore
        child = Position(self.lattice, 1 - self.mover, self.left - 2, shore, self)
        child.laid = self.laid | turn
        child.taken = self.taken | cover(turn)
        return child

    def wins(self, colour: int) -> list[int]:
        """The turns by which a colour wins when it is next to move, as the table stands."""
        plans = self.short_plans(colour)
        if not plans:
            return plans
        left = self.left if colour == self.mover else self.left - 2
        playable = self.lattice.playable
        return [
            plan
            for plan in plans
            if playable[plan] and plan.bit_count() <= 2 * left and not self.closes(plan, 1 - colour)
        ]

    def closes(self, turn: int, colour: int) -> bool:
        """Whether a turn closes a figure of that colour."""
        for plan in self.short_plans(colour):  # noqa: SIM110 (a generator takes twice as long)
            if plan & turn == plan:
                return True
        return False

    def short_plans(self, colour: int) -> list[int]:
        """A colour's plans of at most two tiles."""
        plans = self._short[colour]
        if plans is None:
            plans = self._short[colour] = self._find_short(colour)
        return plans

    def plans(self, colour: int) -> list[int]:
        """A colour's plans of at most four tiles."""
        plans = self._long[colour]
        if plans is None:
            self._regions_of(colour)
            source, touched = self.parent, self._touched[colour]
            while source and source._long[colour] is None and source.parent:
                source, touched = source.parent, touched | source._touched[colour]
            plans = self._grow(colour, touched, LONG)
            if source:
                taken = self.taken
                plans += [plan for plan in source.plans(colour) if not plan & taken]
            self._long[colour] = plans
        return plans

    def _find_short(self, colour: int) -> list[int]:
        parent = self.parent
        known = self._long[colour]
        if known is not None:
            return [plan for plan in known if plan.bit_count() <= 2 * SHORT]
        if parent is None:
            return self._grow(colour, self._touched[colour], SHORT)
        known, taken = parent._long[colour], self.taken
        if known is not None:
            laid, spoilt = self.laid, taken ^ self.laid
            rests = [plan ^ plan & laid for plan in known if not plan & spoilt]
            return [rest for rest in rests if rest.bit_count() <= 2 * SHORT]
        self._regions_of(colour)
        kept = [plan for plan in parent.short_plans(colour) if not plan & taken]
        return kept + self._grow(colour, self._touched[colour], SHORT)

    def _regions_of(self, colour: int) -> Regions:
        """By slot, the regions that differ from the lattice's. They still name taken cells."""
        regions = self._regions[colour]
        if regions is not None:
            return regions
        if self.parent is None:
            return {}
        regions = self._regions[colour] = self.parent._regions_of(colour).copy()
        first, slots = self.lattice.regions[colour], self.lattice.slots
        touched, taken = 0, self.parent.taken
        for tip in slots[self.laid ^ self.parent.laid]:
            a, b = _STRAIGHT[tip & 3]
            a += tip
            b += tip
            joined = (regions.get(a) or first[a]) | (regions.get(b) or first[b])
            touched |= joined | (regions.get(tip) or first[tip])
            taken |= 15 << (tip & ~3)
            for slot in slots[joined ^ joined & taken]:
                regions[slot] = joined
        self._touched[colour] = touched
        return regions

    def _grow(self, colour: int, seeds: int, most: int) -> list[int]:
        """The plans of at most so many tiles for the regions at some slots.

        A figure grows from a region, slot by slot. The tile on a slot's cell either ends it with a
        tip, or leads on to another region, whose liberties it then has to fill as well.
        """
        get, first = self._regions_of(colour).get, self.lattice.regions[colour]
        lone, taken = self.lattice.lone[colour], self.taken
        most += taken.bit_count() // 4
        plans = []
        # Each region's plans are found once: figures that grow into an earlier seed are dropped.
        seen = 0
        seeds ^= seeds & taken
        seeds ^= seeds & MARKS
        while seeds:
            seed = seeds.bit_length() - 1
            region = get(seed) or first[seed]
            start = region | taken
            marks = start & MARKS
            stack = [(start, taken | marks, 0)] if marks.bit_count() <= most else []
            while stack:
                figure, done, plan = stack.pop()
                if figure == done:
                    if figure != start or region not in lone:
                        plans.append(plan)
                    continue
                slot = (figure ^ done).bit_length() - 1
                cell = slot & ~3
                side = slot & 3
                for tile, ends, across in _CHOICES[plan >> cell & 7][side]:
                    if across is None:
                        stack.append((figure, done | ends << cell, plan | tile << cell))
                        continue
                    beyond = get(cell + across) or first[cell + across]
                    marks = (figure | beyond) & MARKS
                    if marks.bit_count() <= most and not beyond & seen:
                        step = (figure | beyond, done | marks | ends << cell, plan | tile << cell)
                        stack.append(step)
            seen |= start ^ (taken | start & MARKS) | 1 << seed
            seeds ^= seeds & seen
        return plans


def _in_sight(duel: Duel, cells: list[Cell], budget: Budget) -> list[Cell]:
    """Of a large table's tiles: the newest, those beside a turn that closes, and an outer one."""
    spots: dict[tuple[int, bool], set[Cell]] = defaultdict(set)
    with budget.share(0.6):
        for end in range(len(cells), 0, -_GLANCE):
            budget.spend(0)
            part = _position_near(duel, cells[max(0, end - _GLANCE) : end])
            for colour in Colour:
                wins = set(part.wins(colour))
                for plan in filter(part.lattice.playable.__getitem__, part.short_plans(colour)):
                    spots[colour, plan in wins].add(part.lattice.cell(plan.bit_length() - 1))
    urgent = [spot for kind in spots.values() for spot in sorted(kind)[:SIGHT]]
    beside = [cell for spot in urgent for cell in spot.neighbours if cell in duel.board]
    return [*cells[-SIGHT // 2 :], *beside, max(cells)]


def _position_near(duel: Duel, cells: Iterable[Cell]) -> Position:
    """A duel's position, with the plans and turns beside some of its tiles."""
    lattice, board = Lattice(duel.board), duel.board
    shore = dict.fromkeys(n for cell in cells for n in cell.neighbours if n not in board)
    left = min(duel.tiles_left, MOST_TILES - len(board))
    position = Position(lattice, int(duel.mover), left, sum(map(lattice.mark, shore)))
    for colour in Colour:
        for place in bits(position.shore):
            cell = lattice.cell(place)
            for side, corner in enumerate(cell.corners(colour)):
                if any(other in board for other in corner.cells):
                    position._touched[colour] |= 1 << place - 3 + side
    return position


def _choices(planned: int, side: int) -> list[tuple[int, int, int | None]]:
    """The tiles for a cell that a figure enters: each with the slots it settles and leads to."""
    return [
        (8 | 1 << turn, 1 << side, None)
        if turn == side
        else (8 | 1 << turn, 7 ^ 1 << turn, 3 - turn - side)
        for turn in range(3)
        if planned in (0, 1 << turn)
    ]


# By a tile's turn: how far the ends of its straight are from its tip's slot.
_STRAIGHT = ((1, 2), (-1, 1), (-2, -1))
# By the slot bits that a plan already has on the cell, and by the corner at which it is entered.
_CHOICES = [[_choices(planned, side) for side in range(3)] for planned in range(5)]
