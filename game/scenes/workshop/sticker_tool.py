"""The sticker tool: placing, moving, turning, resizing, flipping and peeling them."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial, reduce
from itertools import cycle

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.input.intents import Command, Drag, Drop, Intent, Pixel, Rotate
from game.rules.game import IllegalMove
from game.rules.grid import Point
from game.rules.outfit import (
    EYES,
    LARGEST,
    MOUTHS,
    ROOT,
    ROOTED,
    SMALLEST,
    Dye,
    Kind,
    Outfit,
    Sticker,
)
from game.scenes.workshop.closed_figures import ClosedFigures
from game.scenes.workshop.creature_tool import CreatureTool
from game.scenes.workshop.draft import WorkshopDraft
from game.scenes.workshop.layout import EditorLayout
from game.scenes.workshop.palette import palette_button, palette_tabs, swatch_painter
from game.ui import drawing, theme
from game.ui.board.view import BoardView
from game.ui.context import Ui
from game.ui.creatures import stickers
from game.ui.creatures.face import face_stickers
from game.ui.creatures.swatches import sticker_swatch
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import turned
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.buttons import Button

_TURN_DEGREES, _GROWTH_FACTOR = 15, 1.2
# A face must fit on a round end, which is one edge across, and a boot must go round it.
_ROOTED_SIZE, _FLAT_SIZE, _BOOT_SIZE = 1.2, 0.75, 1.3
# A tap this near to a sticker's middle, times its size, selects it and adds no new one.
_SELECT_RADIUS = 0.3
_SWATCHES = dict(zip(Kind, map(sticker_swatch, Kind, cycle(Dye)), strict=True))
# The first sticker of a page is on its tab.
_PAGES = {
    "face": (*EYES, *MOUTHS, Kind.CHEEK),
    "clothes": (Kind.CROWN, Kind.HAT, Kind.BOW, Kind.FLOWER, Kind.BOOT),
    "body": (Kind.WING, Kind.FIN, Kind.HORN, Kind.EAR, Kind.FEELER, Kind.CURL),
}


class StickerTool(CreatureTool):
    """The buttons work on the `selected` sticker. A `carried` one is being moved."""

    stride = 0.25

    def __init__(
        self,
        ui: Ui,
        view: BoardView,
        closed: ClosedFigures,
        draft: WorkshopDraft,
        refuse: Callable[[str], None],
    ) -> None:
        super().__init__(ui, view, closed)
        self.kind = Kind.EYE
        self.carried: Sticker | None = None
        self._selected: Sticker | None = None
        self._draft = draft
        self._refuse = refuse
        self._panning = False
        self._drag_start: Pixel | None = None

    @property
    def selected(self) -> Sticker | None:
        sticker = self._selected
        worn = sticker and sticker in self._outfit.stickers and self.closed.wearer(sticker)
        return sticker if worn else None

    @property
    def _page(self) -> str:
        return next(page for page, kinds in _PAGES.items() if self.kind in kinds)

    @property
    def _outfit(self) -> Outfit:
        return self._draft.creation.outfit

    def palette(self, layout: EditorLayout) -> Iterator[Widget]:
        tabs = {page: swatch_painter(_SWATCHES[kinds[0]]) for page, kinds in _PAGES.items()}
        yield from palette_tabs(
            self.ui, layout, tabs, self._page, lambda page: self._select_kind(_PAGES[page][0])
        )
        for kind, rect in self._sheet(layout):
            select, picture = partial(self._select_kind, kind), swatch_painter(_SWATCHES[kind])
            yield palette_button(f"sticker-{kind.value}", rect, select, picture, kind is self.kind)
        if self.selected:
            yield from self._actions(layout)

    def _sheet(self, layout: EditorLayout) -> Iterator[tuple[Kind, Rect]]:
        kinds = _PAGES[self._page]
        return zip(kinds, layout.choices(len(kinds)), strict=True)

    def _actions(self, layout: EditorLayout) -> Iterator[Button]:
        actions: tuple[tuple[str, str, Callable[[], None]], ...] = (
            ("sticker-left", "sticker-left", partial(self._adjust, turn=-_TURN_DEGREES)),
            ("sticker-right", "sticker-right", partial(self._adjust, turn=_TURN_DEGREES)),
            ("smaller", "smaller", partial(self._adjust, growth=1 / _GROWTH_FACTOR)),
            ("bigger", "bigger", partial(self._adjust, growth=_GROWTH_FACTOR)),
            ("flip", "mirror", partial(self._adjust, flip=True)),
            ("peel", "trash", self._peel),
        )
        for (name, icon, action), rect in zip(actions, layout.actions(len(actions)), strict=True):
            yield Button(name, rect, action, icon=icon, sound="")

    def choose(self) -> None:
        if self.carried:
            self.drop()
        elif sticker := self._sticker_at(self.point, _SELECT_RADIUS):
            self._selected = sticker
            self.ui.audio.play("pick")
            if self.ui.input.uses_focus:
                self._lift(sticker)
        else:
            self._land(self._new_sticker())

    def drag(self, drag: Drag) -> None:
        self._track_drag(drag)
        if not (self.carried or self._panning):
            if sticker := self._sticker_at(self.view.camera.point(drag.start)):
                self._lift(sticker)
            self._panning = not sticker
        if self._panning:
            super().drag(drag)

    def drag_from_palette(self, intent: Drag | Drop) -> None:
        """Follow a drag that began on a button."""
        self.start_at(self.view.camera.point(intent.at))
        if isinstance(intent, Drop):
            self.drop()
            return
        self._track_drag(intent)
        for kind, rect in self._sheet(EditorLayout(self.ui.m)):
            if rect.collidepoint(intent.start):
                self.kind, self._selected = kind, None
                self.carried = self._new_sticker()

    def drop(self) -> None:
        carried, old = self.carried, self.selected
        self.cancel_drag()
        if carried and old:
            self._move(old)
        elif carried:
            self._land(carried)

    def cancel_drag(self) -> None:
        """Put back what is being carried."""
        carried, self.carried, self._panning = self.carried, None, False
        self._drag_start = None
        if carried:
            self._preview(self._outfit)

    def handle_edit(self, intent: Intent) -> bool:
        if intent is Command.TAKE_BACK and self.carried:
            self.cancel_drag()
        elif intent is Command.TAKE_BACK and self.selected:
            self._peel()
        elif isinstance(intent, Rotate):
            self._adjust(turn=_TURN_DEGREES * intent.steps)
        else:
            return super().handle_edit(intent)
        return True

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        super().set_highlight(ui, focused=focused, pressed=pressed)
        cut_short = self._drag_start and not ui.input.pointer_down
        if cut_short or (ui.input.uses_focus and not focused):
            self.cancel_drag()

    def _track_drag(self, drag: Drag) -> None:
        """A drag by another finger first puts back what is being carried."""
        if self._drag_start not in (None, drag.start):
            self.cancel_drag()
        self._drag_start = drag.start

    def draw_marks(self, canvas: Canvas) -> None:
        if (sticker := self.selected) and not self.carried:
            ring = _ring(round(self.view.camera.edge * sticker.size * 0.7), self.ui.m(4))
            drawing.stamp(canvas, ring, self.view.camera.pixel(sticker.at))

    def draw_tool(self, canvas: Canvas, at: Pixel) -> None:
        busy = self.carried or self._panning or self._sticker_at(self.point, _SELECT_RADIUS)
        if not busy and self.rect.inflate(0, self.ui.m(80)).collidepoint(at):
            self._draw_sticker(canvas, self._new_sticker(), at, 0.7)
        super().draw_tool(canvas, at)

    def on_top(self) -> Iterator[Widget]:
        yield Painting(self.rect, self._draw_carried)

    def _draw_carried(self, canvas: Canvas, rect: Rect) -> None:
        if self.carried:
            self._draw_sticker(canvas, self.carried, self.view.camera.pixel(self.point), 1)

    def _draw_sticker(self, canvas: Canvas, sticker: Sticker, at: Pixel, alpha: float) -> None:
        """Show it as it would land."""
        creation = self._draft.creation
        if landed := self._landing(sticker):
            sticker = landed
            at = self.view.camera.pixel(landed.at) if landed.kind in ROOTED else at
        figure = landed and self.closed.wearer(landed)
        dye = creation.outfit.paint_of(figure).dye if figure else Dye.BLUE
        turn = round((sticker.turn + creation.angle) / 5) * 5 % 360
        image = _sticker_image(
            sticker.kind, dye, self.view.edge * sticker.size, turn, sticker.flipped
        )
        drawing.stamp(canvas, image, at, alpha)

    def _new_sticker(self) -> Sticker:
        flat = _BOOT_SIZE if self.kind is Kind.BOOT else _FLAT_SIZE
        size = _ROOTED_SIZE if self.kind in ROOTED else flat
        return Sticker(self.kind, self.point, -self._draft.creation.angle % 360, size)

    def _select_kind(self, kind: Kind) -> None:
        self.cancel_drag()
        self.kind = kind

    def _sticker_at(self, point: Point, radius: float = math.inf) -> Sticker | None:
        worn = Outfit(stickers=tuple(filter(self.closed.wearer, self._outfit.stickers)))
        index = worn.sticker_at(point)
        sticker = None if index is None else worn.stickers[index]
        return (
            sticker if sticker and math.dist(sticker.at, point) <= radius * sticker.size else None
        )

    def _lift(self, sticker: Sticker) -> None:
        self.carried = self._selected = sticker
        self._preview(self._without(sticker))

    def _preview(self, outfit: Outfit) -> None:
        """Show an outfit without changing the creation."""
        self.closed.update(replace(self._draft.creation, outfit=outfit))
        self.view.show(replace(self.view.state, awake=self.closed.awake()))

    def _landing(self, sticker: Sticker) -> Sticker | None:
        """A sticker at the point. It keeps its pose, unless its kind attaches to the outline."""
        near = self.closed.near(self.point, 1 + stickers.MOST_GAP * max(1, sticker.size))
        angle = self._draft.creation.angle
        landed = stickers.landing(near, angle, sticker.kind, self.point, sticker.size)
        return sticker._replace(at=landed.at) if landed and sticker.kind not in ROOTED else landed

    def _land(self, sticker: Sticker) -> None:
        if landed := self._landing(sticker):
            self._stick(self._outfit, landed, first=self._face_to_keep(landed))
        else:
            self._refuse("sticker-astray")

    def _face_to_keep(self, new: Sticker) -> list[Sticker]:
        """A first eye or mouth ends the plain face, so that face stays on as stickers.

        A mouth that lands on the old one takes its place.
        """
        figure, features = self.closed.wearer(new), EYES + MOUTHS
        if not figure or new.kind not in features:
            return []
        family = self.closed.family_of(figure).figures
        worn = (s for s in self._outfit.stickers if self.closed.wearer(s) in family)
        if any(sticker.kind in features for sticker in worn):
            return []
        return [
            old
            for old in face_stickers(family[0], self._draft.creation.angle)
            if not (old.kind in MOUTHS and new.kind in MOUTHS and math.dist(old.at, new.at) < 0.6)
        ]

    def _move(self, old: Sticker) -> None:
        """Dragging a sticker off its creature peels it."""
        if landed := self._landing(old):
            self._stick(self._without(old), landed)
        else:
            self._peel()

    def _adjust(self, turn: int = 0, growth: float = 1, *, flip: bool = False) -> None:
        self.cancel_drag()
        if old := self.selected:
            size = min(max(old.size * growth, SMALLEST), LARGEST)
            new = old._replace(turn=old.turn + turn, size=size, flipped=old.flipped != flip)
            if old.kind in ROOTED:  # it grows from its root, and not from its middle
                dx, dy = turned((0, ROOT * (old.size - size)), old.turn)
                new = new._replace(at=(old.at[0] + dx, old.at[1] + dy))
            if self.closed.wearer(new):
                self._stick(self._without(old), new, "rotate" if turn else "sticker")

    def _peel(self) -> None:
        if old := self.selected:
            self.ui.audio.play("remove")
            self._draft.change(outfit=self._without(old))

    def _without(self, sticker: Sticker) -> Outfit:
        return self._outfit.peel(self._outfit.stickers.index(sticker))

    def _stick(
        self,
        outfit: Outfit,
        sticker: Sticker,
        sound: str = "sticker",
        first: Iterable[Sticker] = (),
    ) -> None:
        try:
            outfit = reduce(Outfit.stick, (*first, sticker), outfit)
        except IllegalMove as error:
            self._refuse(error.reason)
            return
        self._selected = outfit.stickers[-1]
        self.ui.audio.play(sound)
        self._draft.change(outfit=outfit)


@Sprite
def _sticker_image(kind: Kind, dye: Dye, edge: float, turn: int, flipped: bool) -> pygame.Surface:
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
