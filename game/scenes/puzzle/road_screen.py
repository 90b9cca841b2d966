"""The road from close by, a stretch at a time. Every step on it can be opened."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import pygame
from pygame import Rect

from game.content.road import RoadStep, is_done, next_step, road, stretch_of
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.engine.input.intents import Pixel
from game.scenes.common.app import App
from game.scenes.puzzle.map_puzzle import step_screen
from game.scenes.puzzle.sprites import draw_creature, medal_sprite, star_sprite
from game.scenes.puzzle.target import Target
from game.storage.players import Player
from game.storage.puzzle_progress import HelpLevel
from game.storage.road_progress import RoadProgress
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.layout import Size, between
from game.ui.screen import Screen
from game.ui.widgets.basic import Background, Painting, Widget
from game.ui.widgets.buttons import Button, draw_focus
from game.ui.widgets.character_art import glow
from game.ui.widgets.standard_buttons import back_button
from game.ui.widgets.stepper import Stepper

_LARGEST_STONE = 300
_GOAL_GROWTH = 1.25
_PATH_WIDTH = 64


@dataclass(eq=False, kw_only=True)
class _Stone(Button):
    """A small creature is a bare shape until it has been built."""

    step: RoadStep
    done: bool
    medal: HelpLevel | None

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, target = ui.m, Target.of_step(self.step)
        lift = (self._lift.value if self._lift else 0) + self.beckons * 2 * abs(ui.clock.wave(1.6))
        rect = self.rect.move(0, -m(6 * lift))
        if self.beckons:
            drawing.stamp(canvas, glow(round(rect.width * 1.7)), self.rect.center)
        if self._focused and ui.input.uses_focus:
            draw_focus(ui, canvas, rect, rect.width)
        rim = theme.GREEN if self.beckons else theme.YELLOW if self.done else theme.SAND
        drawing.panel(canvas, rect, rect.width, rim, theme.INK, m(theme.LINE), m(10))
        drawing.panel(canvas, m.inset(rect, 17), rect.width, theme.CREAM)
        shown = target.dressed if self.done or self.beckons or self.step.goal else target.shape
        draw_creature(canvas, shown, rect.scale_by(0.62))
        corner = rect.scale_by(0.72).bottomright
        if self.medal:
            drawing.stamp(canvas, medal_sprite(self.medal, m(104)), corner)
        elif self.done:
            drawing.stamp(canvas, star_sprite(m(88)), corner)


class RoadScreen(Screen):
    def __init__(self, app: App, profile: Player) -> None:
        super().__init__(app.ui)
        self.app = app
        self._profile = profile
        self._progress = RoadProgress(app.saves, profile)
        self._shown = 0

    def enter(self) -> None:
        self.resume()

    def resume(self) -> None:
        super().resume()
        self._progress = RoadProgress(self.app.saves, self._profile)
        if step := next_step(self._progress):
            self._shown, self.focus = road().index(stretch_of(step)), step.key

    def build(self) -> Iterator[Widget]:
        m, stretch, offered = self.ui.m, road()[self._shown], next_step(self._progress)
        edge = m(theme.BUTTON) + m.gap
        room = between(m.area, m.area.top + edge, m.area.bottom - edge)
        yield Background(Target.of_step(stretch[-1]).habitat, m.inset(m.window, 90, 0))
        stones = self._stones(m.inset(room, 20 if m.portrait else 110, 0), len(stretch))
        yield Painting(m.window, partial(self._paint_path, stones))
        for step, rect in zip(stretch, stones, strict=True):
            yield _Stone(
                step.key,
                rect,
                partial(self._open, step),
                beckons=step == offered,
                tip=Target.of_step(step).title(self.ui),
                step=step,
                done=is_done(step, self._progress),
                medal=self._profile.medals.get(step.key),
            )
        earlier, middle, later = m.row(
            [theme.BUTTON, 520, theme.BUTTON], theme.BUTTON, midbottom=m.area.midbottom
        )
        stepper = Stepper(self._shown, range(len(road())), self._show)
        yield stepper.previous(earlier, icon="arrow-left")
        yield Painting(middle, self._paint_stretches)
        yield stepper.next(later, icon="arrow-right")
        yield back_button(m.box(theme.BUTTON, topleft=m.area.topleft), self.app.stack.pop)

    def _stones(self, room: Rect, count: int) -> list[Rect]:
        """A zigzag along the room's longer side, with the goal last and largest."""
        upright = self.ui.m.portrait
        long, short = room.size[::-1] if upright else room.size
        size = min(self.ui.m(_LARGEST_STONE), short * 0.4, long / (count + 1.5) * 1.45)
        pitch = (long - size * (1 + _GOAL_GROWTH) / 2) / (count - 1)
        swing = min(size * (0.35 if pitch > size * 1.2 else 0.7), (short - size * _GOAL_GROWTH) / 2)
        stones = []
        for index in range(count):
            along, across = size / 2 + index * pitch, short / 2 + swing * (-1) ** (count - index)
            x, y = (across, along) if upright else (along, across)
            side = round(size * (_GOAL_GROWTH if index == count - 1 else 1))
            stones.append(Rect(0, 0, side, side).move_to(center=(room.x + x, room.y + y)))
        return stones

    def _paint_path(self, stones: list[Rect], canvas: Canvas, window: Rect) -> None:
        m, places = self.ui.m, [stone.center for stone in stones]
        first, last = places[0], places[-1]
        start = (first[0], 0) if m.portrait else (0, first[1])
        end = (last[0], window.bottom) if m.portrait else (window.right, last[1])
        points = start, *places, *[end] * (self._shown < len(road()) - 1)
        if image := _path_sprite.soon(points, window.size, m(_PATH_WIDTH), upright=m.portrait):
            canvas.blit(image)

    def _paint_stretches(self, canvas: Canvas, rect: Rect) -> None:
        """A bead for each stretch, which is yellow once its creature is done."""
        m = self.ui.m
        plate = m.inset(rect, 0, 20)
        drawing.panel(canvas, plate, plate.height, theme.INK)
        row = m.inset(plate, 30, 0)
        for index, stretch in enumerate(road()):
            x = row.left + row.width * index // (len(road()) - 1)
            bead = m.box(30 if index == self._shown else 16, center=(x, row.centery))
            fill = theme.YELLOW if is_done(stretch[-1], self._progress) else theme.GREY
            drawing.panel(canvas, bead, bead.width, fill)

    def _show(self, index: int) -> None:
        self._shown = index

    def _open(self, step: RoadStep) -> None:
        self.app.stack.push(step_screen(self.app, self._profile, step))


@Sprite
def _path_sprite(
    points: tuple[Pixel, ...], size: Size, width: int, *, upright: bool
) -> pygame.Surface:
    path = f"M{points[0][0]} {points[0][1]}"
    for (x, y), (to_x, to_y) in pairwise(points):
        mid_x, mid_y = (x + to_x) / 2, (y + to_y) / 2
        bend = f"{x} {mid_y} {to_x} {mid_y}" if upright else f"{mid_x} {y} {mid_x} {to_y}"
        path += f"C{bend} {to_x} {to_y}"
    dashes = f'stroke-dasharray="1 {width * 0.5}" stroke-linecap="round"'
    markup = "".join(
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width * share}" {style}/>'
        for colour, share, style in (
            (theme.WOOD, 1.2, ""),
            (theme.SAND, 1, ""),
            (theme.CREAM, 0.2, dashes),
        )
    )
    return rasterise(markup, (0, 0, *size), size)
