"""The creation that is being edited, with the undo history of its tiles, outfit and name."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from game.rules.board import Board
from game.rules.creation import Creation
from game.rules.game import IllegalMove
from game.rules.grid import Cell
from game.rules.history import History
from game.rules.picture import Edit
from game.scenes.common.free_draft import FreeDraft
from game.storage.gallery import creation_record
from game.storage.records import check_room


class WorkshopDraft(FreeDraft):
    """While it is `erasing`, choosing a tile removes it.

    `no_room` gets the reason when an edit is refused, because a record could not hold it.
    """

    erasing = False
    previewed: Creation | None = None  # what a stroke that has not ended would make of it

    def __init__(
        self,
        creation: Creation,
        changed: Callable[[], None],
        ran_out: Callable[[Cell], None],
        no_room: Callable[[str], None],
    ) -> None:
        super().__init__(History(creation), creation.supply, changed, ran_out)
        self._no_room = no_room

    @property
    def creation(self) -> Creation:
        return cast(Creation, self.history.state)

    @property
    def shown(self) -> Board:
        return self.previewed.board if self.previewed else super().shown

    @property
    def tiles_left(self) -> int:
        return max(0, self.supply - len((self.previewed or self.creation).board))

    @property
    def holding(self) -> bool:
        return super().holding and not self.erasing

    def turn_at(self, cell: Cell) -> int | None:
        return None if self.erasing else super().turn_at(cell)

    def preview(self, creation: Creation | None) -> None:
        """Show another creation, without saving it or adding to the history."""
        self.previewed = creation
        self._changed()

    def edit(self, edit: Edit) -> None:
        self.previewed = None
        try:
            check_room(creation_record(self.creation.play(edit)))
        except IllegalMove as refusal:
            self.lift(None)
            self._no_room(refusal.reason)
        else:
            super().edit(edit)

    def change(self, **changes: Any) -> None:
        """Change any of the creation's fields, as one move."""
        changed = replace(self.creation, **changes)
        if changed != self.creation:
            self.edit(cast(Edit, changed))
