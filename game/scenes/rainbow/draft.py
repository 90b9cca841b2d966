"""A turn while it is being made: a tile from the hand, its place, and perhaps the pawn."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Set

from game.rules.game import IllegalMove
from game.rules.grid import Cell, Turn
from game.rules.rainbow import Move, Preview, Rainbow
from game.scenes.rainbow.view_state import TowerPicture
from game.ui.board.draft import Draft
from game.ui.rainbow.tile_geometry import geometry_of


class TowerDraft(Draft):
    """`slot` is the chosen tile of the hand, and `steps` how far it has been turned.

    The tile goes wherever one of its turns fits. Turned otherwise it stays there, with a `fault`.
    """

    def __init__(
        self, state: Rainbow, changed: Callable[[], None], touched: Callable[[Cell], None]
    ) -> None:
        self.state = state
        self.open = False  # whether a person may work on it
        self.slot = self.steps = 0
        self.place: Cell | None = None
        self.pawn: int | None = None
        self.lifted = False
        self.levels: dict[Cell, int] = {}  # the places for the chosen tile
        self.stacking: Set[str] = frozenset()  # the tiles of the hand that can be stacked
        self.preview: Preview | None = None
        self.fault: IllegalMove | None = None
        self._around: Set[Cell] = frozenset()
        self._changed = changed
        self._touched = touched

    @property
    def holding(self) -> bool:
        return self.open and self.place is None

    @property
    def face(self) -> str:
        """The chosen tile, as it lies in the hand."""
        return self.state.hand[self.slot]

    @property
    def move(self) -> Move | None:
        return self.place and self.move_to(self.place, self.steps)._replace(pawn=self.pawn)

    @property
    def pawn_fields(self) -> tuple[int, ...]:
        return self.preview.pawn_fields if self.preview and not self.lifted else ()

    def move_to(self, place: Cell, steps: int) -> Move:
        face, turn = self.state.shape.turned(self.face, Turn.AT_12, steps)
        return Move(face, place, turn)

    def shown(self) -> TowerPicture:
        """The table as it would be."""
        state, move = self.state, self.move
        if not move or self.lifted:
            return TowerPicture.of(state)
        if not self.preview:
            table = state.table.site(move.place).lay(move.face, move.turn)
            return TowerPicture(table, state.table, state.pawns, state.regions)
        return self._after(move, self.preview)

    def hovering(self, place: Cell, steps: int) -> TowerPicture | None:
        """The table as it would be with the held tile there, if it fits as it is turned."""
        move = self.move_to(place, steps)
        try:
            return self._after(move, self.state.preview(move))
        except IllegalMove:
            return None

    def begin(self, state: Rainbow, *, open_: bool = False) -> None:
        self.state, self.open, self.lifted = state, open_, False
        near = (state.shape.places_near(tile.place) for tile in state.tiles if open_)
        self._around = frozenset(Cell(*place) for places in near for place in places)
        high = [site for site in state.sites() if site.level > 1] if open_ else []
        self.stacking = {
            face
            for face in state.hand
            if any(site.fits(each) for site in high for each in state.shape.spellings(face))
        }
        # A tile that can be stacked comes first, so that the places for that show.
        self.slot = next((n for n, face in enumerate(state.hand) if face in self.stacking), 0)
        self._find_places()
        self._set(None, 0)

    def choose(self, slot: int) -> None:
        """Take another tile. If one is down, the new one takes its place where it can."""
        self.slot = slot
        self._find_places()
        place = self.place if self.place in self.levels else None
        self._set(place, self._fitting(place, 0) if place else 0)

    def hold(self, move: Move) -> None:
        """Have the tile of a move in the hand, and none on the table."""
        spellings = map(self.state.shape.spellings, self.state.hand)
        self.place = None
        self.choose(next(slot for slot, faces in enumerate(spellings) if move.face in faces))

    def adopt(self, move: Move) -> None:
        """Make a whole move, such as the computer's."""
        self.hold(move)
        place, turns = Cell(*move.place), range(geometry_of(self.state.shape).turns)
        steps = next(n for n in turns if self.move_to(place, n) == move._replace(pawn=None))
        self._set(place, steps, move.pawn)

    def set_pawn(self, number: int | None) -> None:
        self._set(self.place, self.steps, number)

    def targets(self, lifted: Cell | None = None) -> Set[Cell]:
        return self.levels.keys()

    def turn_at(self, cell: Cell) -> int | None:
        return self.steps if self.open and cell == self.place else None

    def put(self, cell: Cell, turn: int, lifted: Cell | None = None) -> None:
        self._set(cell, turn if cell == self.place else self._fitting(cell, turn))

    def take(self, cell: Cell) -> None:
        self._set(None, self.steps)

    def lift(self, cell: Cell | None) -> None:
        self.lifted = cell is not None
        self._changed()

    def choose_blocked(self, cell: Cell) -> None:
        self._touched(cell)

    def cursor_cells(self) -> Iterable[Cell]:
        return self._around

    def _after(self, move: Move, preview: Preview) -> TowerPicture:
        after = self.state.play(move)
        return TowerPicture(
            after.table, self.state.table, after.pawns, after.regions, preview.scored, preview.lost
        )

    def _find_places(self) -> None:
        spellings = self.state.shape.spellings(self.face) if self.open else []
        sites = self.state.sites() if self.open else []
        self.levels = {Cell(*s.place): s.level for s in sites if any(map(s.fits, spellings))}

    def _fitting(self, place: Cell, steps: int) -> int:
        """The first turn from this one on in which the tile fits."""
        site, turns = self.state.table.site(place), geometry_of(self.state.shape).turns
        onward = ((steps + more) % turns for more in range(turns))
        return next(each for each in onward if site.fits(self.move_to(place, each).face))

    def _set(self, place: Cell | None, steps: int, pawn: int | None = None) -> None:
        self.place, self.steps, self.pawn = place, steps, pawn
        self.preview = self.fault = None
        if move := self.move:
            try:
                self.preview = self.state.preview(move)
            except IllegalMove as fault:
                self.fault = fault
        self._changed()
