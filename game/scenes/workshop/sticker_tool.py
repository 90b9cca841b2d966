"""Stickers: placing, moving, turning, resizing, flipping and peeling them."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.input.intents import Command, Drag, Drop, Intent, Pixel, Rotate
from game.rules.game import IllegalMove
from game.rules.grid import Point
from game.rules.outfit import LARGEST, ROOT, ROOTED, SMALLEST, Dye, Kind, Outfit, Sticker
from game.scenes.workshop.creature_tool import CreatureTool
from game.scenes.workshop.draft import WorkshopDraft
from game.scenes.workshop.layout import StudioLayout
from game.scenes.workshop.live_creatures import LiveCreatures
from game.scenes.workshop.palette import pot, showing
from game.scenes.workshop.view import WorkshopView
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures import stickers
from game.ui.creatures.swatches import sticker_swatch
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import turned
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.buttons import Button

_TURN, _GROWTH = 15, 1.2
# A face must fit on a round end, which is one edge across.
_ROOTED_SIZE, _FLAT_SIZE = 1.2, 0.75
# A tap this near to a sticker's middle, times its size, means that one and not a new one.
_BULLSEYE = 0.3
_SHEET = dict(zip(Kind, map(sticker_swatch, Kind, cycle(Dye)), strict=True))


class StickerTool(CreatureTool):
    """The buttons work on the `selected` sticker. A `carried` one is on the move."""

    stride = 0.25

    def __init__(
        self,
        ui: Ui,
        view: WorkshopView,
        menagerie: LiveCreatures,
        bench: WorkshopDraft,
        refuse: Callable[[str], None],
    ) -> None:
        super().__init__(ui, view, menagerie)
        self.kind = Kind.EYE
        self.carried: Sticker | None = None
        self._selected: Sticker | None = None
        self._bench = bench
        self._refuse = refuse
        self._panning = False
        self._drag_start: Pixel | None = None

    @property
    def selected(self) -> Sticker | None:
        sticker = self._selected
        worn = sticker and sticker in self._outfit.stickers and self.menagerie.wearer(sticker)
        return sticker if worn else None

    @property
    def _outfit(self) -> Outfit:
        return self._bench.creation.outfit

    def palette(self, layout: StudioLayout) -> Iterator[Widget]:
        for kind, rect in zip(Kind, layout.slots, strict=False):
            action, picture = partial(self._take, kind), showing(_SHEET[kind])
            yield pot(f"sticker-{kind.value}", rect, action, picture, kind is self.kind)
        deeds: tuple[tuple[str, str, Callable[[], None]], ...] = (
            ("sticker-left", "rotate-left", partial(self._adjust, turn=-_TURN)),
            ("sticker-right", "rotate", partial(self._adjust, turn=_TURN)),
            ("smaller", "smaller", partial(self._adjust, growth=1 / _GROWTH)),
            ("bigger", "bigger", partial(self._adjust, growth=_GROWTH)),
            ("flip", "mirror", partial(self._adjust, flip=True)),
            ("peel", "trash", self._peel),
        )
        for (name, icon, deed), rect in zip(deeds, layout.deeds(len(deeds)), strict=True):
            yield Button(name, rect, deed, icon=icon, enabled=bool(self.selected), sound="")

    def choose(self) -> None:
        if self.carried:
            self.drop()
        elif sticker := self._under(self.point, _BULLSEYE):
            self._selected = sticker
            self.ui.audio.play("pick")
            if self.ui.input.uses_focus:
                self._lift(sticker)
        else:
            self._land(self._fresh())

    def drag(self, drag: Drag) -> None:
        self._follow(drag)
        if not (self.carried or self._panning):
            if sticker := self._under(self.view.camera.point(drag.start)):
                self._lift(sticker)
            self._panning = not sticker
        if self._panning:
            super().drag(drag)

    def from_sheet(self, intent: Drag | Drop) -> None:
        """Follow a drag that began on a button."""
        self.start_at(self.view.camera.point(intent.at))
        if isinstance(intent, Drop):
            self.drop()
            return
        self._follow(intent)
        for kind, rect in zip(Kind, StudioLayout(self.ui.m).slots, strict=False):
            if rect.collidepoint(intent.start):
                self.kind, self._selected = kind, None
                self.carried = self._fresh()

    def drop(self) -> None:
        carried, old = self.carried, self.selected
        self.let_go()
        if carried and old:
            self._move(old)
        elif carried:
            self._land(carried)

    def let_go(self) -> None:
        """Put back what is being carried."""
        carried, self.carried, self._panning = self.carried, None, False
        self._drag_start = None
        if carried:
            self.menagerie.show(self._bench.creation)

    def handle_edit(self, intent: Intent) -> bool:
        if intent is Command.TAKE_BACK and self.carried:
            self.let_go()
        elif intent is Command.TAKE_BACK and self.selected:
            self._peel()
        elif isinstance(intent, Rotate):
            self._adjust(turn=_TURN * intent.steps)
        else:
            return super().handle_edit(intent)
        return True

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        super().set_highlight(ui, focused=focused, pressed=pressed)
        cut_short = self._drag_start and not ui.input.pointer_down
        if cut_short or (ui.input.uses_focus and not focused):
            self.let_go()

    def _follow(self, drag: Drag) -> None:
        """Another finger's drag does not inherit what the last one carried."""
        if self._drag_start not in (None, drag.start):
            self.let_go()
        self._drag_start = drag.start

    def draw_marks(self, canvas: Canvas) -> None:
        if (sticker := self.selected) and not self.carried:
            ring = _ring(round(self.view.camera.edge * sticker.size * 0.7), self.ui.m(4))
            drawing.stamp(canvas, ring, self.view.camera.pixel(sticker.at))

    def draw_tool(self, canvas: Canvas, at: Pixel) -> None:
        busy = self.carried or self._panning or self._under(self.point, _BULLSEYE)
        if not busy and self.rect.inflate(0, self.ui.m(80)).collidepoint(at):
            self._draw_sticker(canvas, self._fresh(), at, 0.7)
        super().draw_tool(canvas, at)

    def on_top(self) -> Iterator[Widget]:
        yield Painting(self.rect, self._draw_carried)

    def _draw_carried(self, canvas: Canvas, rect: Rect) -> None:
        if self.carried:
            self._draw_sticker(canvas, self.carried, self.view.camera.pixel(self.point), 1)

    def _draw_sticker(self, canvas: Canvas, sticker: Sticker, at: Pixel, alpha: float) -> None:
        """Show it as it would land."""
        creation = self._bench.creation
        if landed := self._landing(sticker):
            sticker = landed
            at = self.view.camera.pixel(landed.at) if landed.kind in ROOTED else at
        figure = landed and self.menagerie.wearer(landed)
        dye = creation.outfit.paint_of(figure).dye if figure else Dye.BLUE
        turn = round((sticker.turn + creation.angle) / 5) * 5 % 360
        image = _loose(sticker.kind, dye, self.view.edge * sticker.size, turn, sticker.flipped)
        drawing.stamp(canvas, image, at, alpha)

    def _fresh(self) -> Sticker:
        size = _ROOTED_SIZE if self.kind in ROOTED else _FLAT_SIZE
        return Sticker(self.kind, self.point, -self._bench.creation.angle % 360, size)

    def _take(self, kind: Kind) -> None:
        self.let_go()
        self.kind = kind

    def _under(self, point: Point, grip: float = math.inf) -> Sticker | None:
        worn = Outfit(stickers=tuple(filter(self.menagerie.wearer, self._outfit.stickers)))
        index = worn.sticker_at(point)
        sticker = None if index is None else worn.stickers[index]
        return sticker if sticker and math.dist(sticker.at, point) <= grip * sticker.size else None

    def _lift(self, sticker: Sticker) -> None:
        self.carried = self._selected = sticker
        self.menagerie.show(replace(self._bench.creation, outfit=self._without(sticker)))

    def _landing(self, sticker: Sticker) -> Sticker | None:
        """A sticker at the point. It keeps its pose, unless it takes root on the outline."""
        near = self.menagerie.near(self.point, 1 + stickers.CLING * max(1, sticker.size))
        angle = self._bench.creation.angle
        landed = stickers.landing(near, angle, sticker.kind, self.point, sticker.size)
        return sticker._replace(at=landed.at) if landed and sticker.kind not in ROOTED else landed

    def _land(self, sticker: Sticker) -> None:
        if landed := self._landing(sticker):
            self._stick(self._outfit, landed)
        else:
            self._refuse("sticker-astray")

    def _move(self, old: Sticker) -> None:
        """Dragging a sticker off its creature peels it."""
        if landed := self._landing(old):
            self._stick(self._without(old), landed)
        else:
            self._peel()

    def _adjust(self, turn: int = 0, growth: float = 1, *, flip: bool = False) -> None:
        self.let_go()
        if old := self.selected:
            size = min(max(old.size * growth, SMALLEST), LARGEST)
            new = old._replace(turn=old.turn + turn, size=size, flipped=old.flipped != flip)
            if old.kind in ROOTED:  # it grows from its root, and not from its middle
                dx, dy = turned((0, ROOT * (old.size - size)), old.turn)
                new = new._replace(at=(old.at[0] + dx, old.at[1] + dy))
            if self.menagerie.wearer(new):
                self._stick(self._without(old), new, "rotate" if turn else "sticker")

    def _peel(self) -> None:
        if old := self.selected:
            self.ui.audio.play("remove")
            self._bench.change(outfit=self._without(old))

    def _without(self, sticker: Sticker) -> Outfit:
        return self._outfit.peel(self._outfit.stickers.index(sticker))

    def _stick(self, outfit: Outfit, sticker: Sticker, sound: str = "sticker") -> None:
        try:
            outfit = outfit.stick(sticker)
        except IllegalMove as error:
            self._refuse(error.reason)
            return
        self._selected = outfit.stickers[-1]
        self.ui.audio.play(sound)
        self._bench.change(outfit=outfit)


@Sprite
def _loose(kind: Kind, dye: Dye, edge: float, turn: int, flipped: bool) -> pygame.Surface:
    pose = f"rotate({turn}) scale({-1 if flipped else 1} 1)"
    return tile_art.sprite(f'<g transform="{pose}">{sticker_swatch(kind, dye)}</g>', edge)


@Sprite
def _ring(radius: int, width: int) -> pygame.Surface:
    circle = f'<circle r="{radius}" fill="none"'
    dash = math.tau * max(1, radius) / 28
    markup = (
        f'{circle} stroke="{theme.PAPER}" stroke-width="{2 * width}"/>'
        f'{circle} stroke="{theme.PURPLE}" stroke-width="{width}" stroke-dasharray="{dash:.2f}"/>'
    )
    return tile_art.sprite(markup, 1, radius + width)
