"""Laying the tiles of Rainbow creatures, pointing at regions, and putting the pawn on a tile."""

from __future__ import annotations

import math

from game.engine.graphics.canvas import Canvas
from game.engine.input.devices import Device
from game.engine.input.intents import (
    Command,
    Drag,
    Drop,
    Hover,
    Intent,
    Pixel,
    Press,
    Rotate,
    Step,
    Tap,
)
from game.rules.grid import Cell
from game.rules.rainbow import Region
from game.scenes.rainbow.creatures.draft import CreatureDraft, PawnSpot
from game.scenes.rainbow.creatures.view import CreatureView
from game.scenes.rainbow.tray import TrayInput
from game.ui.context import Ui
from game.ui.rainbow.sprites import draw_pawn

_PAWN_SNAP = 0.9  # in tile edges


class CreatureInput(TrayInput):
    """A finger points with its first tap on an old tile, and covers that tile with the second."""

    view: CreatureView
    draft: CreatureDraft
    _touched: Cell | None = None
    _asked = 0  # how often the cursor has been asked for another region of its tile

    def handle(self, ui: Ui, intent: Intent) -> bool:
        if self.draft.holds_pawn and self._handle_pawn(intent):
            return True
        if isinstance(intent, Step):
            self._asked = 0
        elif intent is Command.SELECT or isinstance(intent, Rotate):
            self._asked += 1
        elif isinstance(intent, Tap) and ui.input.device is Device.TOUCH:
            cell, again = self.view.cell_at(intent.at), self._touched
            self._touched = cell
            if cell != again and cell in self.view.state.coverable:
                self._pointer = intent.at
                return True
        return super().handle(ui, intent)

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        super().set_highlight(ui, focused=focused, pressed=pressed)
        lasts = focused or ui.input.device is Device.TOUCH
        self.view.point_at(self._region(ui) if lasts and not self.carrying else None)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        if not self.draft.holds_pawn:
            super().draw(ui, canvas)
            return
        self.view.draw(canvas)
        pointed = self._pointer and not ui.input.uses_focus and (self._focused or self._dragged)
        if pointed and self._pointer and not self.draft.pawn:
            draw_pawn(canvas, self._pointer, self.view.edge, self.draft.state.seat)

    def step_pawn(self, steps: int) -> None:
        """Put the pawn on the next field that it may stand on."""
        spots, pawn = self.draft.pawn_spots, self.draft.pawn
        self._put_pawn(spots[(spots.index(pawn) + steps) % len(spots) if pawn else 0])

    def pawn_pixel(self, spot: PawnSpot) -> Pixel:
        flat, (cell, number) = self.draft.shown, spot
        return self.view.camera.pixel(flat.point(flat.fields_on(cell)[number]))

    @property
    def _dragged(self) -> bool:
        return self._ui.input.pointer_down

    def _handle_pawn(self, intent: Intent) -> bool:
        match intent:
            case Hover(at) | Press(at) | Drag(at=at):
                self._pointer = at
            case Tap(at) | Drop(at):
                self._pointer = at
                if spot := self._pawn_spot_at(at):
                    self._put_pawn(spot)
                else:
                    self.draft.hold_pawn(False)
            case Step(dx, dy):
                self.step_pawn(dx + dy)
            case Command.SELECT:
                self.draft.hold_pawn(False)
            case Command.TAKE_BACK:
                self.draft.set_pawn(None)
            case _:
                return False
        return True

    def _put_pawn(self, spot: PawnSpot) -> None:
        self._ui.audio.play("pawn")
        self.draft.set_pawn(spot)

    def _pawn_spot_at(self, at: Pixel) -> PawnSpot | None:
        """The field that is pointed at, or else the nearest that the pawn may stand on."""
        spots, field = self.draft.pawn_spots, self.draft.shown.field_at(self.view.camera.point(at))
        if field and (pointed := (Cell(*field.spot), field.number)) in spots:
            return pointed
        near = min(spots, key=lambda spot: math.dist(self.pawn_pixel(spot), at))
        reach = _PAWN_SNAP * self.view.camera.edge
        return near if math.dist(self.pawn_pixel(near), at) < reach else None

    def _region(self, ui: Ui) -> Region | None:
        """The tiles that are being tried point at nothing: a press there turns them."""
        flat, draft = self.view.state.flat, self.draft
        field = flat.field_at(self.view.camera.point(self._aim_pixel()))
        if not (field and draft.open and (self._pointer or ui.input.uses_focus)):
            return None
        if draft.holds_pawn and ui.input.uses_focus:
            return None
        if field.spot in draft.tried and (draft.pawn or not draft.holds_pawn):
            return None
        if not ui.input.uses_focus:
            return next(iter(flat.regions_with([field])), None)
        regions = flat.regions_with(flat.fields_on(self.cursor.cell))
        return regions[self._asked % len(regions)] if regions else None

    def _target(self) -> Cell | None:
        """The held tile does not jump away from a tile that is pointed at."""
        target, cell = super()._target(), self.view.cell_at(self._aim_pixel())
        if target == cell or self.carrying:
            return target
        return None if cell in self.view.board or target in self.view.board else target
