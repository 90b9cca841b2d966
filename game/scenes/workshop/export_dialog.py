"""Exports a creation: as a picture, as a sheet to print, or as its record."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial

from game.rules.creation import Creation
from game.scenes.common.app import App
from game.scenes.common.export import Export, FileKind
from game.scenes.workshop.appearance import each_dressed, title
from game.storage.gallery import creation_record
from game.storage.records import SUFFIX, write_record
from game.ui import theme
from game.ui.creatures.costume import DressedCreature
from game.ui.export.creature_picture import CreaturePicture
from game.ui.export.puzzle_sheet import puzzle_sheet


class ExportDialog(Export):
    def __init__(self, app: App, creation: Creation) -> None:
        super().__init__(app)
        self._creation = creation
        self._name = title(self.words, creation)

    @cached_property
    def _creatures(self) -> list[DressedCreature]:
        return each_dressed(self._creation)

    def kinds(self) -> list[FileKind]:
        picture = CreaturePicture(self._creation, self._creatures)
        kinds: tuple[tuple[str, str, str, str, Callable[[], bytes]], ...] = (
            ("png", "picture", theme.TEAL, ".png", partial(picture.png, self._name)),
            ("svg", "shape", theme.PURPLE, ".svg", partial(picture.svg, self._name)),
            ("sheet", "print", theme.ORANGE, ".svg", self._sheet),
            ("record", "tiles", theme.BLUE, SUFFIX, self._record),
        )
        sheet_name = self.words("workshop.sheet-file", name=self._name)
        return [
            FileKind(
                kind,
                icon,
                colour,
                self.words(f"workshop.export.{kind}"),
                sheet_name if kind == "sheet" else self._name,
                suffix,
                make,
                enabled=kind != "sheet" or bool(self._creatures),
            )
            for kind, icon, colour, suffix, make in kinds
        ]

    def _sheet(self) -> bytes:
        return puzzle_sheet(self._creation, self._creatures, self._name, self.words)

    def _record(self) -> bytes:
        return write_record(creation_record(self._creation)).encode()
