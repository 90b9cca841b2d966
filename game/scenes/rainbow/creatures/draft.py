"""A turn while it is being made: the places of the two tiles, and perhaps the pawn."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Set
from dataclasses import replace

from game.rules.game import IllegalMove
from game.rules.grid import Cell, Turn
from game.rules.rainbow import RAINBOW
from game.rules.rainbow.creatures import (
    TILES_A_TURN,
    Creature,
    Move,
    Placement,
    RainbowCreatures,
    lay,
)
from game.ui.board.draft import Draft
from game.ui.rainbow.flat_table import FlatTable

PawnSpot = tuple[Cell, int]


class CreatureDraft(Draft):
    """`slot` is the tile of the hand that is held, and `placed` has those that lie, by slot."""

    def __init__(
        self, state: RainbowCreatures, changed: Callable[[], None], touched: Callable[[Cell], None]
    ) -> None:
        self.state = state
        self.open = False  # whether a person may work on it
        self.slot = 0
        self.placed: dict[int, Placement] = {}
        self.lifted: Cell | None = None
        self.pawn: PawnSpot | None = None
        self.holds_pawn = False
        self.pawn_spots: list[PawnSpot] = []
        self.closed: tuple[Creature, ...] = ()  # what the tiles would score
        self.ground = self.shown = FlatTable(state)  # without the draft, and with it
        self._coverable: dict[str, frozenset[Cell]] = {}
        self._changed = changed
        self._touched = touched

    @property
    def holding(self) -> bool:
        return self.open and len(self.placed) < TILES_A_TURN

    @property
    def face(self) -> str:
        """That of the tile that is held or lifted, if there is one."""
        slot = self.slot_at(self.lifted)
        if slot is None:
            return self.state.hand[self.slot] if self.holding else ""
        return self.state.hand[slot]

    @property
    def move(self) -> Move | None:
        return Move(tuple(self.placed.values()), self.pawn) if self.placed else None

    @property
    def tried(self) -> frozenset[Cell]:
        return frozenset(tile.cell for tile in self._lying(self.lifted))

    def slot_at(self, cell: Cell | None) -> int | None:
        return next((slot for slot, tile in self.placed.items() if tile.cell == cell), None)

    def is_rainbow_pair(self, cell: Cell) -> bool:
        """Whether the held tile or the one on a cell has a rainbow field."""
        return RAINBOW in self.face + self.ground.faces[cell]

    def begin(self, state: RainbowCreatures, *, open_: bool = False) -> None:
        if state is not self.state:
            self.state, self.ground = state, FlatTable(state)
        self.open, self.slot, self.lifted = open_, 0, None
        self._coverable = {face: self._cells_to_cover(face) for face in state.hand if open_}
        self._set({})

    def choose(self, slot: int) -> None:
        """Hold a tile. If it lies on the table, it comes back."""
        self.slot = slot
        self._set({each: tile for each, tile in self.placed.items() if each != slot})

    def adopt(self, tiles: Iterable[Placement], pawn: PawnSpot | None = None) -> None:
        """Make a move, or its beginning, such as the computer's."""
        placed: dict[int, Placement] = {}
        for tile in tiles:
            slots = (n for n, face in enumerate(self.state.hand) if face == tile.face)
            placed[next(n for n in slots if n not in placed)] = tile
        self._set(placed, pawn)

    def hold_pawn(self, holds: bool) -> None:
        self.holds_pawn = holds
        self._changed()

    def set_pawn(self, spot: PawnSpot | None) -> None:
        self.pawn = spot
        self.holds_pawn &= spot is not None
        self._update()

    def retract(self) -> None:
        if self.pawn or self.holds_pawn:
            self.set_pawn(None)
        elif self.placed:
            self.choose(list(self.placed)[-1])

    def targets(self, lifted: Cell | None = None) -> Set[Cell]:
        board, cells = self.ground.board, {tile.cell for tile in self._lying(lifted)}
        slot = self.slot_at(lifted)
        face = self.face if slot is None else self.state.hand[slot]
        beside = {n for cell in cells for n in cell.neighbours if n not in board}
        return (board.frontier | beside | self._coverable.get(face, frozenset())) - cells

    def turn_at(self, cell: Cell) -> int | None:
        slot = self.slot_at(cell)
        return self.placed[slot].turn if self.open and slot is not None else None

    def put(self, cell: Cell, turn: int, lifted: Cell | None = None) -> None:
        slot = self.slot_at(lifted)
        slot = self.slot if slot is None else slot
        self._set(self.placed | {slot: Placement(self.state.hand[slot], cell, Turn(turn))})

    def take(self, cell: Cell) -> None:
        if (slot := self.slot_at(cell)) is not None:
            self.choose(slot)

    def lift(self, cell: Cell | None) -> None:
        self.lifted = cell
        self._set(self.placed)

    def choose_blocked(self, cell: Cell) -> None:
        self._touched(cell)

    def cursor_cells(self) -> Iterable[Cell]:
        return {*self.shown.board, *self.ground.board.frontier, *self.targets()}

    def _lying(self, lifted: Cell | None) -> tuple[Placement, ...]:
        return tuple(tile for tile in self.placed.values() if tile.cell != lifted)

    def _cells_to_cover(self, face: str) -> frozenset[Cell]:
        def allowed(cell: Cell) -> bool:
            try:
                self.state.check_cover(face, cell)
            except IllegalMove:
                return False
            return True

        return frozenset(filter(allowed, self.ground.board))

    def _set(self, placed: dict[int, Placement], pawn: PawnSpot | None = None) -> None:
        self.placed, self.pawn, self.holds_pawn = placed, pawn, False
        if self.slot in placed:
            self.slot = next((n for n in range(TILES_A_TURN) if n not in placed), self.slot)
        try:
            self.pawn_spots = self.state.pawn_choices(self._lying(self.lifted))
        except IllegalMove:
            self.pawn_spots = []
        self._update()

    def _update(self) -> None:
        state, tiles = self.state, self._lying(self.lifted)
        self.shown, self.closed = self.ground, ()
        if tiles:
            table, pawns = lay(state.table, tiles), list(state.pawns)
            self.closed = state.closed_on(table)
            if self.pawn:
                cell, number = self.pawn
                pawns[state.seat] = table.fields_in(table.on_spot[cell])[number]
            self.shown = FlatTable(replace(state, table=table, pawns=tuple(pawns)))
        self._changed()
