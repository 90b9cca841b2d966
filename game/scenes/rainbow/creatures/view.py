"""The view of Rainbow creatures: Palago tiles, with rainbow fields, borders and pawns on them."""

from __future__ import annotations

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from pygame import Rect

from game.engine.clock import Tween, linear
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.rules.grid import Cell, Point
from game.rules.rainbow import RAINBOW, Region
from game.rules.rainbow.creatures import Creature
from game.ui import drawing, theme
from game.ui.board import marks as board_marks
from game.ui.board.state import BoardState, centres
from game.ui.board.view import BoardView
from game.ui.context import Ui
from game.ui.creatures.animated import AnimatedCreature
from game.ui.rainbow import marks, tile_faces
from game.ui.rainbow.flat_table import FlatTable, rainbow_field
from game.ui.rainbow.rainbow_creature import RainbowCreature, shimmering
from game.ui.rainbow.sprites import draw_pawn, draw_stamps, picture
from game.ui.rainbow.standing_pawns import StandingPawns
from game.ui.rainbow.tile_geometry import HEX, Stamp
from game.ui.text import word
from game.ui.tiles import tile_art

_SHIMMER_STEPS_A_SECOND = 8
_LAST_TURN_SECONDS = 3
_TAG_HEIGHT = 68
_TAG_ABOVE_THE_HEAD = 0.62  # in tile edges


@dataclass(frozen=True, kw_only=True)
class CreatureState(BoardState):
    """What a `CreatureView` is told to show."""

    flat: FlatTable
    held: str = ""  # the face of the tile that is about to be laid
    coverable: Set[Cell] = frozenset()
    last: Set[Cell] = frozenset()  # the cells of the last turn
    scoring: Sequence[Creature] = ()  # each gets a line, and a tag with who scores how much
    pawn_spots: Sequence[Point] = ()
    woken: Sequence[Region] = ()

    @staticmethod
    def showing(flat: FlatTable, scoring: Sequence[Creature] = ()) -> CreatureState:
        """The tiles alone, as large as they fit."""
        board = flat.board
        return CreatureState(flat=flat, board=board, framed=centres(board), scoring=scoring)


class CreatureView(BoardView):
    state: CreatureState

    def __init__(self, ui: Ui, state: CreatureState, *, inset: bool = False) -> None:
        super().__init__(ui, inset=inset)
        self.state = state
        self.camera.follow(state.framed or ())
        self.pointed: Region | None = None
        self.open_cells: Set[Cell] = frozenset()  # those that keep the pointed region open
        self._pointed_stamps: list[Stamp] = []
        self._scoring_stamps: list[Stamp] = []
        self._heads: list[Point] = []
        self._woken: dict[Region, tuple[AnimatedCreature, list[RainbowCreature]]] = {}
        self._last_shown = Tween(ui.clock)  # seconds until the line round the last turn has faded
        self._pawns = StandingPawns(ui, self.camera)
        self._pawns.show(state.flat.table, state.flat.state.pawns, hop=False)
        self.show(state)

    def show(self, state: BoardState, *, fly: bool = False, at_once: bool = False) -> None:
        assert isinstance(state, CreatureState)
        old, flat = self.state, state.flat
        # A tile that covers another drops onto it, and is not that one turning.
        covered = (state.tried - old.tried) & old.board.keys()
        self.state = replace(old, board=old.board.without(covered))
        super().show(state, fly=fly, at_once=at_once)
        if state.last != old.last:
            self._last_shown.jump(_LAST_TURN_SECONDS).to(0, _LAST_TURN_SECONDS, linear)
        if flat is not old.flat:
            self.point_at(None)
        self._pawns.show(flat.table, flat.state.pawns)
        self._scoring_stamps = [s for creature in state.scoring for s in flat.lit(creature.region)]
        self._heads = [flat.head(creature.region) for creature in state.scoring]
        self._woken = {r: self._woken.get(r) or self._wake_region(r) for r in state.woken}

    def point_at(self, region: Region | None) -> None:
        """Show all of a region, and the cells that keep it open."""
        if region == self.pointed:
            return
        flat = self.state.flat
        self.pointed, self.open_cells, self._pointed_stamps = region, frozenset(), []
        if region:
            self.open_cells = flat.state.open_cells(region)
            gap = marks.gap(HEX.rim, tile_faces.COLOURS[region.colour])
            self._pointed_stamps = [
                *flat.shade_around(region),
                *(Stamp(gap, cell.centre, 1.0) for cell in sorted(self.open_cells)),
                *flat.lit(region),
            ]
        self.ui.clock.wake()

    def faces(self) -> list[Rect]:
        face = Rect(0, 0, 1.4 * self.camera.edge, 1.6 * self.camera.edge)
        heads = map(self.state.flat.head, self._woken)
        return [face.move_to(center=self.camera.pixel(head)) for head in heads]

    def cheer(self) -> None:
        for creature, _ in self._woken.values():
            creature.wiggle()

    def draw_held(self, canvas: Canvas, at: Pixel, turn: float) -> None:
        """Over the tiles it is small and to one side, so that the pointed region shows."""
        edge, zoom = self.edge, 1.0
        x, y = at[0] + edge * 0.2, at[1] + edge * 0.05
        if self.cell_at(at) in self.board:
            if self.cell_at(at) not in self.state.coverable:
                return
            x, y, zoom = x + edge * 0.55, y - edge * 0.7, 0.55
        self._draw_tile_as(canvas, self.state.held, (x, y), 120 * turn, 0.36, zoom)

    def static_key(self) -> object:
        return super().static_key(), self.state.flat

    def paint_still_marks(self, canvas: Canvas) -> None:
        flat, moving, light = self.state.flat, self._moving, 1 - self._veil.value
        rainbows = (stamp for cell, stamp in flat.rainbows.items() if cell not in moving)
        draw_stamps(canvas, self.camera, rainbows, max(0.2, light))
        if light:
            draw_stamps(canvas, self.camera, flat.sleepers if not moving else self._kept, light)
            draw_stamps(canvas, self.camera, flat.borders, light)

    def paint_moving(self, canvas: Canvas) -> None:
        state, camera = self.state, self.camera
        super().paint_moving(canvas)
        if state.faded:
            self._draw_woken(canvas)
            return
        if not (state.tried or self.pointed or self._last_shown.done):
            board_marks.surround(
                canvas, camera, state.last, theme.PAPER, min(1, self._last_shown.value)
            )
        draw_stamps(canvas, camera, self._pointed_stamps)
        signs = (Stamp(marks.STACK, state.flat.sign_point(c), 0.36) for c in state.coverable)
        draw_stamps(canvas, camera, signs)
        if not self._moving:
            draw_stamps(canvas, camera, self._scoring_stamps)
        draw_stamps(canvas, camera, (Stamp(marks.PAWN_SPOT, at, 0.3) for at in state.pawn_spots))
        self._pawns.draw(canvas, lambda spot: self.shake_offset(Cell(*spot)))
        for creature, head in zip(state.scoring, self._heads, strict=True):
            self._draw_tag(canvas, creature, head)

    def draw_tile(self, canvas: Canvas, cell: Cell, at: Pixel, degrees: float, lift: float) -> None:
        face = self.state.flat.faces.get(cell, "")
        self._draw_tile_as(canvas, face, at, degrees, lift, self.camera.art_scale)

    @property
    def _kept(self) -> list[Stamp]:
        """What shows of the sleepers while tiles move."""
        moving = self._moving
        return [stamp for stamp in self.state.flat.sleepers if Cell.at(stamp.at) not in moving]

    def _draw_tile_as(
        self, canvas: Canvas, face: str, at: Pixel, degrees: float, lift: float, zoom: float
    ) -> None:
        edge, contrast = self.edge, self.ui.high_contrast
        tile_art.draw_loose(canvas, at, edge, degrees, lift, zoom, high_contrast=contrast)
        if RAINBOW in face:
            rest = round(degrees / 120)
            image = picture(rainbow_field(face, rest % self.turns), edge, 1.05)
            middle = at[0], at[1] - lift * edge * zoom
            canvas.draw(image, middle, scale=zoom, angle=degrees - 120 * rest)

    def _wake_region(self, region: Region) -> tuple[AnimatedCreature, list[RainbowCreature]]:
        pictures = shimmering(self.state.flat, region)
        return AnimatedCreature(self.ui, pictures[0], halo=theme.PAPER).awaken(), pictures

    def _draw_woken(self, canvas: Canvas) -> None:
        clock, camera = self.ui.clock, self.camera
        step = int(clock.now * _SHIMMER_STEPS_A_SECOND) * (not clock.reduced_motion)
        for creature, pictures in self._woken.values():
            creature.dressed = pictures[step % len(pictures)]
            creature.draw(canvas, camera.origin, camera.edge, self.edge)

    def _draw_tag(self, canvas: Canvas, creature: Creature, head: Point) -> None:
        """The points, and the pawn of each player who gets them."""
        m, (x, y) = self.ui.m, head
        number = word(f"+{creature.points}", m(theme.HEADING - 4), theme.INK)
        pawn = m(_TAG_HEIGHT * 0.62)
        tag = Rect(0, 0, number.width + pawn * len(creature.seats) + m(40), m(_TAG_HEIGHT))
        across, down = self.camera.pixel((x, y - _TAG_ABOVE_THE_HEAD))
        tag = tag.move_to(midbottom=(across, down)).clamp(self.camera.viewport)
        drawing.panel(canvas, tag, tag.height, theme.PAPER, theme.INK, m(theme.LINE), m(5))
        drawing.stamp(canvas, number, (tag.left + m(18) + number.width / 2, tag.centery))
        for place, seat in enumerate(creature.seats):
            middle = tag.left + m(22) + number.width + pawn * (place + 0.5), tag.centery - m(1)
            draw_pawn(canvas, middle, m(_TAG_HEIGHT * 0.7), seat)
