"""Exports a game: as a picture of its board, or as its record."""

from __future__ import annotations

from functools import partial
from typing import Any

from game.scenes.common.app import App
from game.scenes.common.export import Export, FileKind
from game.scenes.match.seating import Roster
from game.storage.records import SUFFIX, write_record
from game.ui import theme
from game.ui.export.position_picture import draw_position


class GameExport(Export):
    def __init__(self, app: App, roster: Roster[Any, Any]) -> None:
        super().__init__(app)
        self._roster = roster

    def kinds(self) -> list[FileKind]:
        roster, words = self._roster, self.words
        title = " - ".join([roster.title, *map(roster.name, range(len(roster.match.seats)))])
        picture = partial(draw_position, roster.state, ".png")
        return [
            FileKind("png", "picture", theme.TEAL, words("export.picture"), title, ".png", picture),
            FileKind(
                "record", "tiles", theme.BLUE, words("export.record"), title, SUFFIX, self._record
            ),
        ]

    def _record(self) -> bytes:
        return write_record(self._roster.match.record()).encode()
