"""The widget with which a player lays, turns, moves and takes back tiles on a board."""

from __future__ import annotations

import math

from pygame import Rect

from game.engine.clock import Tween, overshoot
from game.engine.graphics.canvas import Canvas
from game.engine.input.devices import Device
from game.engine.input.intents import (
    Command,
    Drag,
    Drop,
    Hover,
    Intent,
    Pan,
    Pixel,
    Press,
    Rotate,
    Step,
    Tap,
    Zoom,
)
from game.rules.grid import Cell
from game.ui import drawing, theme
from game.ui.board.base_view import BaseView
from game.ui.board.cursor import Cursor
from game.ui.board.draft import Draft
from game.ui.context import Ui
from game.ui.widgets.basic import Widget

_TAKE_BACK_SIZE = 60
_GLIDE_EDGES = 2.5  # the held tile glides to a cell this near, and jumps to others
# On a smaller tile the button would cover the neighbours. Dragging the tile off still works.
_TAKE_BACK_LEAST_EDGE = 48


class BoardInput(Widget):
    """Draws the view, and edits a `Draft`. A drag from the `supply` picks up a new tile.

    For `small_hands`, a double tap acts once, no take-back button lies on the tiles, and moving
    a tile or taking it back does not change how the next one lands.
    """

    name = "table"

    def __init__(self, ui: Ui, view: BaseView, draft: Draft, *, small_hands: bool = False) -> None:
        self.small_hands = small_hands
        self.view = view
        self.draft = draft
        self.supply = Rect(0, 0, 0, 0)
        self.cursor = Cursor(view)
        self.selected: Cell | None = None  # the tile that was handled last
        self._ui = ui
        self._pointer: Pixel | None = None
        self._focused = False
        self._carrying = False
        self._panning = False
        self._lifted: Cell | None = None
        self._turn = Tween(ui.clock)
        self._turn_before_lift = 0
        self._x, self._y = Tween(ui.clock), Tween(ui.clock)
        self._held_shown = False
        self._handled_at = -math.inf  # when a tile was last laid or turned
        self._last_tap: tuple[Cell | None, float] = None, -math.inf

    @property
    def rect(self) -> Rect:  # type: ignore[override]
        return self.view.camera.viewport

    @property
    def turn(self) -> int:
        """How the held tile is turned."""
        return round(self._turn.target) % self.view.turns

    @property
    def supply_turn(self) -> int:
        """How the next new tile will land."""
        return self._turn_before_lift if self._lifted and self.small_hands else self.turn

    @property
    def animated_turn(self) -> float:
        """As `turn`, but with the fractions that it passes through while it rotates."""
        return self._turn.value

    @property
    def carrying(self) -> bool:
        """Whether a tile is being dragged."""
        return self._carrying

    def set_turn(self, turn: int) -> None:
        self._turn.jump(turn)

    def hit(self, at: Pixel) -> bool:
        return True

    def focus_rect(self) -> Rect:
        return Rect(self.view.pixel(self.cursor.cell), (1, 1))

    def handle(self, ui: Ui, intent: Intent) -> bool:
        match intent:
            case Hover(at):
                self._pointer = at
            case Press(at):
                self._pointer = at
                self.view.camera.rest()
            case Tap(at):
                self.view.camera.rest()
                self._tap(at)
            case Drag():
                self._drag(intent)
            case Drop(at):
                self._drop(at)
            case Step():
                return self.cursor.step(intent, self.draft.cursor_cells())
            case Command.SELECT:
                self._choose(self._aimed_cell() or self.cursor.cell)
            case _:
                return self.handle_edit(intent)
        return True

    def handle_edit(self, intent: Intent) -> bool:
        """Act on the intents that mean the same wherever the focus is."""
        match intent:
            case Rotate(steps):
                self.rotate(steps)
            case Zoom() | Pan() if not self._carrying:
                self.view.camera.handle(intent)
            case Command.TAKE_BACK if cell := self._active_tile():
                self._take(cell)
            case _:
                return False
        return True

    def rotate(self, steps: int) -> None:
        """Turn the tile that is pointed at, else the held one, else the one handled last."""
        cell = self._pointed_tile() if self._shows_held() else self._active_tile()
        if cell and not self._carrying:
            self._rotate_laid(cell, steps)
        elif self.draft.holding or self._carrying:
            self._turn.to(self._turn.target + steps, theme.MEDIUM_SECONDS, overshoot)
            self._ui.audio.play("rotate")

    def cancel_drag(self) -> None:
        """End a drag without a drop, as when the position has changed under it."""
        self._carrying = self._panning = False
        self.view.camera.hold(False)
        if self._lifted:
            if self.small_hands:
                self.set_turn(self._turn_before_lift)
            self._lifted = None
            self.draft.lift(None)

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        self._focused = focused
        if (self._carrying or self._panning) and not pressed:
            self.cancel_drag()
        if ui.input.uses_focus:
            self.cursor.keep_near(self.draft.cursor_cells())
        shown = self._shows_held()
        if shown:
            target = self._target()
            at = self.view.pixel(target) if target else self._aim_pixel()
            near = math.dist(at, (self._x.value, self._y.value)) < _GLIDE_EDGES * self.view.edge
            for tween, value in zip((self._x, self._y), at, strict=True):
                if target and near and self._held_shown and not self.view.camera.moving:
                    tween.to(value, theme.FAST_SECONDS)
                else:
                    tween.jump(value)
        self._held_shown = shown

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        view = self.view
        view.draw(canvas)
        if self._held_shown and (target := self._target()):
            view.draw_mark(
                canvas, view.pixel(target), drawing.mix(view.mover_colour, theme.PAPER, 0.4)
            )
        elif self._focused and ui.input.uses_focus:
            view.draw_mark(canvas, view.pixel(self.cursor.cell), theme.PURPLE)
        # Over laid tiles only the cursor is drawn, since the held tile would look laid. A pointer
        # that rests beside the board holds no tile over the players.
        points = not ui.input.uses_focus and self.rect.collidepoint(self._aim_pixel())
        if self._held_shown and (self._target() or self._carrying or points):
            at = self._x.value, self._y.value
            if not self._target():  # a ring of its own sets it off from the tiles under it
                view.draw_mark(canvas, at, theme.PAPER)
            view.draw_held(canvas, at, self._turn.value)
        if button := self.take_back_button():
            fill, ink = (theme.INK, theme.PAPER) if ui.high_contrast else (theme.CREAM, theme.INK)
            badge = drawing.badge("minus", ui.m(_TAKE_BACK_SIZE), fill, ink)
            drawing.stamp(canvas, badge, button[1])

    @property
    def pointed_target(self) -> Cell | None:
        """The cell over which the mouse holds a tile."""
        by_mouse = self._pointer and self._held_shown and not self._ui.input.uses_focus
        return self._target() if by_mouse and not self._carrying else None

    def _aim_pixel(self) -> Pixel:
        if self._pointer and (self._carrying or not self._ui.input.uses_focus):
            return self._pointer
        return self.view.pixel(self.cursor.cell)

    def _shows_held(self) -> bool:
        if self._carrying:
            return True
        hovers = self._focused and self._ui.input.device is not Device.TOUCH and not self._panning
        return hovers and self.draft.holding and not self._pointed_tile()

    def _pointed_tile(self) -> Cell | None:
        """The movable tile under the pointer or the cursor."""
        if not self._focused or self._carrying:
            return None
        return self._take_back_hit(self._aim_pixel()) or self._movable_at(self._aim_pixel())

    def _movable_at(self, at: Pixel) -> Cell | None:
        if self._ui.input.uses_focus:
            return self._movable(self.cursor.cell)
        return self.view.tile_at(at, self._movable)

    def _movable(self, cell: Cell | None) -> Cell | None:
        return cell if cell and self.draft.turn_at(cell) is not None else None

    def _active_tile(self) -> Cell | None:
        return self._pointed_tile() or self._movable(self.selected)

    def _aimed_cell(self) -> Cell | None:
        return self._pointed_tile() or self._target()

    def _target(self) -> Cell | None:
        """The cell on which the held tile would land."""
        if not (self.draft.holding or self._carrying):
            return None
        at, uses_focus = self._aim_pixel(), self._ui.input.uses_focus and not self._carrying
        if self._carrying and self.supply.collidepoint(at):
            return None
        cell = self.cursor.cell if uses_focus else self.view.cell_at(at)
        if self.draft.allows(cell, self._lifted):
            return cell
        if uses_focus:
            return None
        around = (c for c in self.view.neighbours(cell) if c in self.draft.targets(self._lifted))
        near = min(around, key=lambda c: math.dist(self.view.pixel(c), at), default=None)
        reach = self.view.snap * self.view.camera.edge
        return near if near and math.dist(self.view.pixel(near), at) < reach else None

    def take_back_button(self) -> tuple[Cell, Pixel] | None:
        """The tile that was handled last, and the button on its corner that takes it back.

        The button appears only after a pause, so that no quick tap lands on it by accident.
        """
        ui, cell = self._ui, self._movable(self.selected)
        if (
            not cell
            or self.small_hands
            or self._carrying
            or ui.input.uses_focus
            or ui.clock.now < self._handled_at + theme.QUICK_TAP_SECONDS
            or self.view.edge < ui.m(_TAKE_BACK_LEAST_EDGE)
        ):
            return None
        (x, y), (across, down) = self.view.pixel(cell), self.view.take_back_spot
        return cell, (x + across * self.view.camera.edge, y + down * self.view.camera.edge)

    def _take_back_hit(self, at: Pixel) -> Cell | None:
        button, reach = self.take_back_button(), self._ui.m(_TAKE_BACK_SIZE * 0.54)
        return button[0] if button and math.dist(button[1], at) <= reach else None

    def _select(self, cell: Cell) -> None:
        self.selected, self._handled_at = cell, self._ui.clock.now
        self._ui.clock.wake(theme.QUICK_TAP_SECONDS)

    def _tap(self, at: Pixel) -> None:
        self._pointer = at
        if cell := self._take_back_hit(at):
            self._take(cell)
        elif not self.supply.collidepoint(at):
            cell = self._movable_at(at) or self._target() or self.view.cell_at(at)
            if not self.is_double_tap(cell):
                self._last_tap = cell, self._ui.clock.now
                self._choose(cell)

    def is_double_tap(self, cell: Cell) -> bool:
        """Whether a tap on this cell would now be the second half of the last one."""
        last, when = self._last_tap
        soon = self._ui.clock.now - when < theme.DOUBLE_TAP_SECONDS
        return self.small_hands and cell == last and soon

    def _choose(self, cell: Cell) -> None:
        self.cursor.cell = cell
        if self.draft.is_stray(cell):
            self._take(cell)
        elif self._movable(cell):
            self._rotate_laid(cell, 1)
        elif self.draft.holding and self.draft.allows(cell):
            self._put(cell, self.turn, None)
        else:
            self.draft.choose_blocked(cell)

    def _drag(self, drag: Drag) -> None:
        if not (self._carrying or self._panning):
            self._start_drag(drag.start)
        self._pointer = drag.at
        if self._panning:
            self.view.camera.pan(drag.by)

    def _start_drag(self, at: Pixel) -> None:
        self._pointer = at
        self._lifted = None if self.supply.collidepoint(at) else self._movable_at(at)
        fresh = self.supply.collidepoint(at) or self._target() in self.draft.targets()
        if self._lifted:
            self._turn_before_lift = self.turn
            self.set_turn(self.draft.turn_at(self._lifted) or 0)
            self.draft.lift(self._lifted)
        self._carrying = bool(self._lifted) or (self.draft.holding and fresh)
        self._panning = not (self._carrying or self.supply.collidepoint(at))
        if self._carrying:
            self.view.camera.hold(True)
            self._ui.audio.play("pick")

    def _drop(self, at: Pixel) -> None:
        self._pointer = at
        off = self.supply.collidepoint(at) or not self._ui.m.inset(
            self._ui.m.window, 12
        ).collidepoint(at)
        carrying, lifted, target = self._carrying, self._lifted, None if off else self._target()
        turn = self.turn
        self.cancel_drag()
        if carrying and target:
            self._put(target, turn, lifted)
        elif lifted:
            self._take(lifted)

    def _put(self, cell: Cell, turn: int, lifted: Cell | None) -> None:
        self._select(cell)
        self._ui.audio.play("place")
        self.draft.put(cell, turn, lifted)

    def _rotate_laid(self, cell: Cell, steps: int) -> None:
        if self.draft.is_settled(cell):
            self._ui.audio.play("tap", 0.5)
            return
        self._select(cell)
        self._ui.audio.play("rotate")
        self.draft.put(cell, ((self.draft.turn_at(cell) or 0) + steps) % self.view.turns, cell)

    def _take(self, cell: Cell) -> None:
        if not self.small_hands:
            self.set_turn(self.draft.turn_at(cell) or 0)
        self._ui.audio.play("remove")
        self.draft.take(cell)
