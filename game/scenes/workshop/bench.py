"""The creation under hand: its tiles, and all else that can be changed and undone."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, cast

from game.rules.creation import Creation
from game.rules.grid import Cell
from game.rules.picture import Edit
from game.scenes.building import Building


class Bench(Building):
    """Its history starts from a `Creation`. While it is `erasing`, a chosen tile is taken."""

    erasing = False

    @property
    def creation(self) -> Creation:
        return cast(Creation, self.history.state)

    @property
    def holding(self) -> bool:
        return super().holding and not self.erasing

    def turn_at(self, cell: Cell) -> int | None:
        return None if self.erasing else super().turn_at(cell)

    def change(self, **changes: Any) -> None:
        """Change the outfit, the angle, the name or the supply."""
        changed = replace(self.creation, **changes)
        if changed != self.creation:
            self.edit(cast(Edit, changed))
