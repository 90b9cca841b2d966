"""What stands on the map beside its creatures: the meadow, the day's egg, and a present."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes import modes
from game.scenes.common.app import App
from game.scenes.family.heads import paint_face
from game.scenes.puzzle.egg import egg_of, map_picture
from game.scenes.puzzle.kept_puzzle import KeptPuzzle
from game.scenes.puzzle.map_scenery import EGG_HOME, MEADOW_HOME, PRESENT_HOME, MapScenery
from game.scenes.puzzle.sprites import creature_sprite
from game.storage.discoveries import Discoveries, Source, Waiting
from game.storage.players import Player
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.outfits import dress
from game.ui.widgets.buttons import Button
from game.ui.widgets.character_art import glow

_PLOT_SHARE = 0.84


@dataclass(eq=False)
class _Landmark(Button):
    """A picture that stands on the land, with no button round it."""

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, side = ui.m, min(self.rect.size)
        if self._focused and ui.input.uses_focus:
            drawing.panel(canvas, self.rect, m(theme.CORNER), theme.CREAM, theme.PURPLE, m(8))
        if self.beckons:
            drawing.stamp(canvas, glow(round(side * 1.5)), self.rect.center)
        lift = (self._lift.value if self._lift else 0) + (self.beckons and abs(ui.clock.wave(1.6)))
        if self.paint:
            square = Rect(0, 0, side, side).move_to(center=self.rect.center).scale_by(_PLOT_SHARE)
            self.paint(canvas, square.move(0, -m(8 * lift)))


class MapExtras:
    """It shows what was stored when it was made."""

    def __init__(self, app: App, player: Player) -> None:
        self._app = app
        self._kept = kept = Discoveries(app.saves, player)
        today = date.today()
        self.egg = egg_of(kept, today)
        self.present = kept.newest(Source.PRESENT)
        self._present_count = len(kept.waiting(Source.PRESENT))
        self._begun = [w for w in (self.egg, self.present) if w and kept.half_built(w).board]
        key = None if self.egg else kept.hatched_on(today.isoformat())
        hatched = kept.load_solved(key) if key else None
        self._hatchling = dress(hatched, hatched.outfit) if hatched else None

    def widgets(self, land: MapScenery) -> Iterator[Button]:
        words, visit = self._app.ui.words, partial(modes.start, self._app, "meadow")
        yield _Landmark("meadow", land.plot_at(MEADOW_HOME), visit, paint=paint_meadow)
        yield _Landmark(
            "egg",
            land.plot_at(EGG_HOME),
            partial(self._open, self.egg) if self.egg else visit,
            paint=self._paint_nest,
            tip=words("say.discover.daily"),
        )
        if self.present:
            yield _Landmark(
                "present",
                land.plot_at(PRESENT_HOME),
                partial(self._open, self.present),
                paint=partial(self._paint_present, self.present),
                beckons=self.present not in self._begun,
            )

    def _open(self, waiting: Waiting) -> None:
        self._app.stack.push(KeptPuzzle(self._app, self._kept, waiting))

    def _paint_nest(self, canvas: Canvas, rect: Rect) -> None:
        side, (x, y) = rect.height, rect.center
        size = round(side * 0.95), round(side * 0.7)
        if self.egg:
            drawing.stamp(canvas, map_picture("egg", round(side * 0.78)), (x, y - side * 0.02))
        elif self._hatchling and (image := creature_sprite.soon(self._hatchling, size)):
            drawing.stamp(canvas, image, (x, y + side * 0.27 - image.height / 2))
        drawing.stamp(canvas, map_picture("nest", round(side * 0.94)), (x, y))
        if not self.egg:
            shell = map_picture("egg-top", round(side * 0.42))
            canvas.draw(shell, (x + side * 0.38, y + side * 0.42), angle=20)
        self._mark_if_begun(canvas, rect, self.egg)

    def _paint_present(self, present: Waiting, canvas: Canvas, rect: Rect) -> None:
        """It wears its sender's head. Any others wait behind it."""
        side = rect.height
        box = map_picture("present", round(side * 0.8))
        if self._present_count > 1:
            canvas.draw(box, rect.move(side * 0.22, -side * 0.12).center, scale=0.75, angle=14)
        drawing.stamp(canvas, box, rect.center)
        head = Rect(0, 0, side * 0.46, side * 0.46).move_to(bottomleft=rect.bottomleft)
        paint_face(present.sender, canvas, head)
        self._mark_if_begun(canvas, rect, present)

    def _mark_if_begun(self, canvas: Canvas, rect: Rect, waiting: Waiting | None) -> None:
        if waiting in self._begun:
            m = self._app.ui.m
            badge = drawing.badge("continue", m(46), theme.GREEN)
            drawing.stamp(canvas, badge, m.inset(rect, 26).bottomright)


def paint_meadow(canvas: Canvas, rect: Rect) -> None:
    drawing.stamp(canvas, map_picture("meadow", rect.height), rect.center)
