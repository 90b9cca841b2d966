"""The show between visitors: Berry Rush, creatures that build themselves, and a duel."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import pairwise
from typing import TYPE_CHECKING

from pygame import Rect

from game.bots.duel import choose
from game.content.creatures import Creature, creatures
from game.engine.graphics.canvas import Canvas
from game.engine.scripts import Script
from game.rules.board import Board
from game.rules.duel import Duel
from game.rules.grid import Colour
from game.scenes.common import creature_art
from game.scenes.common.app import App
from game.scenes.common.background_job import run_job
from game.scenes.common.build_animation import build_creature, take_apart
from game.scenes.common.score_row import ScoreRow
from game.scenes.kiosk.start_prompt import StartPrompt
from game.scenes.menu.title import Title
from game.storage.players import FACES
from game.ui import drawing, theme
from game.ui.board.base_view import BoardWidget
from game.ui.board.state import Awake, BoardState, centres
from game.ui.board.view import BoardView
from game.ui.creatures.animated import AnimatedCreature
from game.ui.creatures.portraits import Mood, portrait
from game.ui.layout import beside, between
from game.ui.places.place import Place
from game.ui.screen import Screen
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.confetti import Confetti

if TYPE_CHECKING:
    from game.scenes.rush.field import FieldView

_CREATURES_PER_ROUND = 3
_SPECTATORS = 3
_CELEBRATE_SECONDS = 4.5
_TILE_EDGE = 120
# Weak computer players need little CPU, and unequal ones seldom draw.
_STRENGTHS = (2, 3)


class AttractShow(Screen):
    """The board and the side column swap places after each duel, to prevent screen burn-in."""

    def __init__(self, app: App) -> None:
        super().__init__(app.ui)
        self.app = app
        self.duel: Duel | None = None
        self.rush: FieldView | None = None
        self._view = BoardView(app.ui)
        self._title = Title(app.ui)
        self._confetti = Confetti(app.ui, self._view.faces)
        self._creatures = self._shuffled()
        self._spectators: deque[AnimatedCreature] = deque(maxlen=_SPECTATORS)
        self._duel_faces: list[str] = []
        self._mirrored = False

    def enter(self) -> None:
        self.scripts.start("show", self._run_show())
        self.scripts.start("spectators", self._add_first_spectators())

    def build(self) -> Iterator[Widget]:
        board, self._title.rect, prompt, faces = self._layout()
        self._view.place(board, max_edge=_TILE_EDGE)
        if self.rush:
            self.rush.lay_out(board)
            self.rush.homes = dict.fromkeys(self.rush.pointing, faces.center)
        yield BoardWidget(self.rush or self._view)
        yield self._title
        if not self.duel and (best := self.app.day_table and self.app.day_table.on(date.today())):
            yield ScoreRow(faces, best)
        else:
            yield Painting(faces, self._paint_duel_faces if self.duel else self._paint_spectators)
        yield StartPrompt(prompt)
        yield self._confetti

    def _layout(self) -> tuple[Rect, Rect, Rect, Rect]:
        """The areas of the board, the title, the start prompt and the row of faces."""
        m, area = self.ui.m, self.ui.m.area
        if m.portrait:
            title, board, faces, prompt = _bands(area, 0.13, 0.6, 0.74)
            return m.inset(board, 20), title, prompt, faces
        split = area.left + round(area.width * 0.6)
        board, side = m.inset(beside(area, right=split), 36), beside(area, split)
        if self._mirrored:
            board.right, side.left = area.right - m(36), area.left
        title, prompt, faces = _bands(side, 0.17, 0.73)
        return board, title, prompt, faces

    def _paint_spectators(self, canvas: Canvas, area: Rect) -> None:
        width = area.width // _SPECTATORS
        for index, spectator in enumerate(self._spectators):
            left = area.left + index * width
            spectator.draw_in(canvas, self.ui.m.inset(beside(area, left, left + width), 14))

    def _paint_duel_faces(self, canvas: Canvas, area: Rect) -> None:
        if not (duel := self.duel):
            return
        size = min(round(area.height * 0.86), area.width // 3)
        drawing.stamp(canvas, drawing.badge("swords", size // 2, theme.INK), area.center)
        for colour, key in zip(Colour, self._duel_faces, strict=True):
            at = area.centerx + (colour * 2 - 1) * size * 0.9, area.centery
            disc = Rect(0, 0, size * 1.1, size * 1.1).move_to(center=at)
            drawing.panel(canvas, disc, disc.height, theme.TILE_COLOURS[colour], lip=self.ui.m(8))
            face = portrait(
                creature_art.face(key), size, theme.TILE_COLOURS[colour], _mood(duel, colour)
            )
            drawing.stamp(canvas, face, disc.center)
            if duel.winner is colour:
                drawing.stamp(canvas, drawing.icon("crown", size // 2, theme.ORANGE), disc.midtop)

    def _shuffled(self) -> Iterator[Creature]:
        puzzles = [creature for creature in creatures() if creature.stars]
        while True:
            yield from self.app.rng.sample(puzzles, len(puzzles))

    def _add_spectator(self, creature: Creature) -> None:
        self._spectators.append(
            AnimatedCreature(self.ui, creature_art.dressed(creature.key), restless=False)
        )
        self._spectators[-1].wiggle()

    def _add_first_spectators(self) -> Script:
        for _ in range(_SPECTATORS):
            yield 0.3
            self._add_spectator(next(self._creatures))

    def _run_show(self) -> Script:
        while True:
            if self.app.offers("rush"):
                yield from self._play_rush()
            for _ in range(_CREATURES_PER_ROUND):
                yield from self._show_creature(next(self._creatures))
            yield from self._play_duel()
            self._mirrored = not self._mirrored

    def _play_rush(self) -> Script:
        from game.scenes.rush import demo

        self.rush = demo.demo_view(self.app)
        yield from demo.play_demo(self.rush, self.app.rng)
        self.rush = None

    def _show_creature(self, creature: Creature) -> Script:
        self._view.scenery = Place(creature.habitat)
        yield from build_creature(self._view, creature)
        self._view.show(
            replace(self._view.state, awake=[Awake(creature_art.dressed(creature.key))])
        )
        self.ui.audio.play(creature.call, 0.6)
        yield from self._celebrate()
        self._add_spectator(creature)

    def _play_duel(self) -> Script:
        view, rng = self._view, self.app.rng
        view.scenery = Place.POND
        self._duel_faces = rng.sample(FACES, len(Colour))
        strengths = rng.sample(_STRENGTHS, len(Colour))
        self.duel = duel = Duel(rng.choice(list(Colour)))
        view.show(BoardState(framed=frozenset()), at_once=True)
        while not duel.outcome:
            yield 0.6
            strength = strengths[duel.seat]
            move = yield from run_job(self.app.job_runner, choose, duel, strength, self.app.seed())
            view.show(replace(view.state, framed=centres([*duel.board, *dict(move)])))
            for tile in move:
                yield 0.4
                view.show(replace(view.state, board=Board((*view.board.tiles, tile))))
                self.ui.audio.play("place", 0.5)
            self.duel = duel = duel.play(move)
        yield 0.4
        view.show(creature_art.with_awake(view.state, duel.closed))
        self.ui.audio.play("close" if duel.closed else "draw", 0.6)
        yield 1.0
        yield from self._celebrate()
        self.duel = None

    def _celebrate(self) -> Script:
        if not self.ui.clock.reduced_motion:
            self._title.ripple()
        self._confetti.burst(self._view.camera.viewport.center)
        for spectator in self._spectators:
            spectator.wiggle()
        yield _CELEBRATE_SECONDS
        yield from take_apart(self._view)


def _mood(duel: Duel, colour: Colour) -> Mood:
    if duel.outcome:
        return Mood.HAPPY if duel.winner is colour else Mood.CALM
    return Mood.THINKING if duel.mover is colour else Mood.CALM


def _bands(area: Rect, *cuts: float) -> list[Rect]:
    """An area, cut across at shares of its height."""
    heights = [area.top + round(area.height * cut) for cut in (0, *cuts, 1)]
    return [between(area, top, bottom) for top, bottom in pairwise(heights)]
