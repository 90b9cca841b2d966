"""The view of a round: the tiles, the berries, the cursors, and all that a twist sets off."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace

from pygame import Rect

from game.engine.clock import Tween, linear, overshoot
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.rules.board import Board
from game.rules.grid import Cell, Point, Turn
from game.rules.rush import Berry, Meal
from game.scenes.match.seating import Roster
from game.scenes.rush import art
from game.scenes.rush.effects import (
    BERRY_RADIUS,
    EATING_SECONDS,
    Effect,
    Feast,
    Pop,
    Shout,
    Sparkles,
)
from game.scenes.rush.hud import draw_red_sky, ground
from game.scenes.rush.line_up import SEATING
from game.scenes.rush.round import Round
from game.ui import theme
from game.ui.board.state import centres
from game.ui.board.view import BoardView
from game.ui.context import Ui
from game.ui.creatures.costume import DressedCreature
from game.ui.creatures.outfits import plain
from game.ui.creatures.portraits import portrait
from game.ui.places.place import Place
from game.ui.tiles import tile_art

_LAYING_SECONDS = 0.7
_POP_SECONDS = 0.25
_WIGGLE_SECONDS = 1.2
_HIGHEST_NOTE = 8


class FieldView(BoardView):
    """A creature's tiles stay while it eats, although the rules have replaced them at once."""

    def __init__(self, ui: Ui, round_: Round) -> None:
        super().__init__(ui)
        self.scenery = Place.NIGHT_GARDEN
        self.round = round_
        self.roster = Roster(ui.words, SEATING, round_.match)
        self.homes: Mapping[int, Pixel] = {}  # by seat: where its creatures run to
        self.pointing: set[int] = set()  # the seats whose cursors show
        self._laying = Tween(ui.clock).to(1, _LAYING_SECONDS, linear)
        self._lingering: dict[Cell, tuple[Turn, float]] = {}  # each with the time when it goes
        self._shown_lingering: frozenset[Cell] = frozenset()
        self._berries: dict[Berry, Tween] = {}  # their sizes
        self._glides: dict[int, tuple[Tween, Tween]] = {}
        self._effects: list[tuple[Effect, float]] = []
        self._hinted: Cell | None = None
        self._wiggle = Tween(ui.clock)
        self._deal_at = math.inf

    @property
    def middle(self) -> Point:
        right, bottom = (max(c.centre[axis] for c in self.round.state.cells) for axis in (0, 1))
        return right / 2, bottom / 2

    def lay_out(self, room: Rect) -> None:
        """In an upright room the field is turned, so that it is the same field everywhere."""
        self.place(room, max_edge=theme.DISPLAY_EDGE)
        self._room = ground(self.ui.m, room)
        angle, framed = 90 * (room.height > room.width * 1.1), centres(self.round.state.cells)
        if (angle, framed) != (self.state.angle, self.state.framed):
            self._effects.clear()  # their creatures stand at the old angle
            self.show(replace(self.state, framed=framed, angle=angle), at_once=True)

    def twist(self, seat: int, cell: Cell) -> None:
        """Make the move, and show it. The new tiles are dealt in a later frame."""
        self.round.deal()
        if cell in self._lingering:
            self._lingering.clear()
        self._show_tiles()
        before, now = self.round.state.board, self.ui.clock.now
        self.round.twist(seat, cell)
        self._deal_at, self._hinted = now, None
        for meal in self.round.state.meals:
            until = now + (EATING_SECONDS if meal.berries else _POP_SECONDS)
            self._lingering |= {
                c: (before[c].next(int(c == cell)), until) for c in meal.figure.cells
            }
            self._serve(meal)
        self.ui.audio.play("rotate")
        self.add(Sparkles(cell.centre, self.roster.colour(seat), 6, 1.5, theme.SLOW_SECONDS))
        self._show_tiles()

    def add(self, effect: Effect) -> None:
        self._effects.append((effect, self.ui.clock.now))
        self.ui.clock.wake(effect.seconds)

    def hint(self, cell: Cell) -> None:
        self._hinted = cell
        self._wiggle.jump(1).to(0, _WIGGLE_SECONDS, linear)

    def update(self) -> None:
        now = self.ui.clock.now
        if now > self._deal_at:
            self._deal_at = math.inf
            self.round.deal()
        self._effects = [(e, since) for e, since in self._effects if now - since < e.seconds]
        if not self.round.state.outcome:
            self._lingering = {c: kept for c, kept in self._lingering.items() if kept[1] > now}
        self._show_tiles()
        self._show_berries()
        for seat, cursor in enumerate(self.round.cursors):
            x, y = cursor.cell.centre
            glide = self._glides.setdefault(
                seat, (Tween(self.ui.clock, x), Tween(self.ui.clock, y))
            )
            for tween, goal in zip(glide, (x, y), strict=True):
                tween.to(goal, theme.FAST_SECONDS)

    def static_key(self) -> object:
        return super().static_key(), self.round.ending

    def paint_static(self, canvas: Canvas) -> None:
        if self.round.ending:
            draw_red_sky(self.ui.m, canvas)
        super().paint_static(canvas)

    def paint_moving(self, canvas: Canvas) -> None:
        super().paint_moving(canvas)
        self._draw_hint(canvas)
        cursors = {
            seat: self.camera.pixel((x.value, y.value))
            for seat, (x, y) in self._glides.items()
            if seat in self.pointing
        }
        for seat, at in cursors.items():
            canvas.draw(art.cursor(self.edge, self.camera.angle, self.roster.colour(seat)), at)
        for berry, size in self._berries.items():
            self._draw_berry(canvas, berry, size.value)
        for seat, (x, y) in cursors.items() if len(self._glides) > 1 else ():
            # Each seat's face has its own side, so that cursors on one tile all show.
            across, down = (seat % 2 - 0.5) * 0.95, (seat // 2 - 0.5) * 1.5
            self._draw_face(canvas, seat, (x + across * self.edge, y + down * self.edge), 0.66)
        for effect, since in self._effects:
            effect.draw(canvas, self, min(effect.seconds, self.ui.clock.now - since))

    def _serve(self, meal: Meal) -> None:
        figure, angle, audio = meal.figure, self.camera.angle, self.ui.audio
        colour = self.roster.colour(meal.seat) if meal.berries else theme.GREY
        creature = DressedCreature((figure,), angle, plain(figure, angle, colour))
        if not meal.berries:
            self.add(Pop(creature))
            audio.play("pop")
            return
        for berry in meal.berries:
            self._berries.pop(berry, None)
            self.add(Sparkles(berry.corner.point, colour, 10, 2.3, EATING_SECONDS))
        self.add(Feast(meal, creature, self.homes.get(meal.seat, self.camera.viewport.midbottom)))
        x, y = creature.bounds.centre[0], creature.bounds.top - 0.8
        (left, top), edge = self.camera.origin, self.camera.edge
        above = self.camera.point((left + x * edge, top + y * edge))
        several = len(meal.berries) > 1
        self.add(Shout(f"+{meal.points}", above, 136 if several else 96))
        audio.play("close" if several else "munch")
        audio.play(f"point-{min(_HIGHEST_NOTE, max(1, self.round.state.streaks[meal.seat]))}")

    def _show_tiles(self) -> None:
        state = self.round.state
        tiles = dict(state.board.items()) | {c: turn for c, (turn, _) in self._lingering.items()}
        if not self._laying.done:
            reach = self._laying.value * 2 * sum(self.middle)
            tiles = {cell: turn for cell, turn in tiles.items() if sum(cell.centre) < reach}
        if eaten := self._shown_lingering - self._lingering.keys():
            # Their places are emptied first, so that the new tiles drop in and do not turn.
            self.show(replace(self.state, board=self.board.without(eaten & self.board.keys())))
            self.ui.audio.play("place", 0.5)
        self._shown_lingering = frozenset(self._lingering)
        if (board := Board(tiles.items())) != self.board:
            self.show(replace(self.state, board=board))

    def _show_berries(self) -> None:
        lying = [
            berry
            for berry in self.round.state.berries
            if berry in self._berries
            or all(c in self.board and c not in self._lingering for c in berry.corner.cells)
        ]
        for berry in lying:
            self._berries.setdefault(berry, Tween(self.ui.clock))
        for berry, size in list(self._berries.items()):
            size.to(berry in lying, theme.SLOW_SECONDS, overshoot if berry in lying else linear)
            if size.done and not size.target:
                del self._berries[berry]

    def _draw_hint(self, canvas: Canvas) -> None:
        if not (cell := self._hinted) or cell not in self.board:
            return
        if left := self._wiggle.value * (not self.ui.clock.reduced_motion):
            degrees = self.camera.angle + 120 * self.board[cell]
            degrees += 13 * math.sin(left * 4 * math.tau) * min(1, 3 * left)
            lift, contrast = 0.14 * min(1, 5 * left), self.ui.high_contrast
            tile_art.draw_loose(
                canvas, self.pixel(cell), self.edge, degrees, lift, high_contrast=contrast
            )
        self.draw_mark(canvas, self.pixel(cell), theme.PAPER)

    def _draw_berry(self, canvas: Canvas, berry: Berry, size: float) -> None:
        (x, y), owner = self.camera.pixel(berry.corner.point), berry.owner
        rim = None if owner is None else self.roster.colour(owner)
        canvas.draw(art.berry(self.edge * BERRY_RADIUS, rim), (x, y), scale=round(size * 16) / 16)
        if owner is not None and size >= 1:
            self._draw_face(canvas, owner, (x + self.edge * 0.46, y + self.edge * 0.3), 0.46)

    def _draw_face(self, canvas: Canvas, seat: int, at: Pixel, edges: float) -> None:
        size = round(self.edge * edges)
        canvas.draw(portrait(self.roster.face(seat), size, self.roster.colour(seat)), at)
