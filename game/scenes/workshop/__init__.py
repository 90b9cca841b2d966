"""The Workshop, where players build, dress and keep creatures of their own."""

from game.scenes.common.app import App
from game.scenes.workshop.appearance import translated
from game.scenes.workshop.editor import Editor
from game.scenes.workshop.gallery import GalleryPage
from game.storage.gallery import read_creation
from game.storage.records import Record
from game.ui import theme
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return GalleryPage(app)


def open_record(app: App, record: Record) -> Screen:
    """Open a copy of a record. If the outfit is faulty, say why, and open the tiles without it."""
    faults: list[str] = []
    editor = Editor(app, translated(app.ui.words, read_creation(record, faults.append)))
    for fault in faults:
        editor.say("warning", app.ui.words("notice.outfit", detail=fault), theme.RED)
    return editor
