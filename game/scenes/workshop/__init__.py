"""The Workshop, where players build, dress and keep creatures of their own."""

from game.scenes.app import App
from game.scenes.workshop.gallery import GalleryPage
from game.scenes.workshop.looks import translated
from game.scenes.workshop.studio import Studio
from game.storage.gallery import read_creation
from game.storage.records import Record
from game.ui import theme
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return GalleryPage(app)


def open_record(app: App, record: Record) -> Screen:
    """Work on a copy. If the outfit is faulty, say why, and open the tiles without it."""
    faults: list[str] = []
    studio = Studio(app, translated(app.kit.words, read_creation(record, faults.append)))
    for fault in faults:
        studio.say("warning", app.kit.words("notice.outfit", detail=fault), theme.RED)
    return studio
