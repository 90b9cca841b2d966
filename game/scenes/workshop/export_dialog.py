"""Exports a creation: as a picture, as sheets to print, or as its record."""

from __future__ import annotations

from functools import partial

from game.rules.creation import Creation
from game.scenes.common import paper
from game.scenes.common.app import App
from game.scenes.common.export import Export, FileKind
from game.scenes.workshop.appearance import each_dressed, title
from game.storage.gallery import creation_record
from game.storage.records import SUFFIX, write_record
from game.ui import theme
from game.ui.export.creature_picture import CreaturePicture
from game.ui.export.page_parts import Subject


class ExportDialog(Export):
    def __init__(self, app: App, creation: Creation) -> None:
        super().__init__(app)
        self._creation = creation
        self._subject = Subject(title(self.words, creation), creation, each_dressed(creation))

    def kinds(self) -> list[FileKind]:
        words, subject, name = self.words, self._subject, self._subject.name
        picture = CreaturePicture(self._creation, subject.creatures)
        files = (
            ("png", "picture", theme.TEAL, ".png", partial(picture.png, name)),
            ("svg", "shape", theme.PURPLE, ".svg", partial(picture.svg, name)),
            ("record", "tiles", theme.BLUE, SUFFIX, partial(_record, self._creation)),
        )
        pages = paper.sheet_card(words, subject), paper.colouring_card(words, [subject], name)
        return [
            *(card._replace(enabled=bool(subject.creatures)) for card in pages),
            paper.tiles_card(words),
            *(
                FileKind(kind, icon, colour, words(f"workshop.export.{kind}"), name, suffix, make)
                for kind, icon, colour, suffix, make in files
            ),
        ]


def _record(creation: Creation) -> bytes:
    return write_record(creation_record(creation)).encode()
