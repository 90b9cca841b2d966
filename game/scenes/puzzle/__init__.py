"""The creature puzzles."""

from game.rules.picture import Picture
from game.scenes.app import App
from game.scenes.puzzle.model import Model
from game.scenes.puzzle.palagonia import Palagonia
from game.scenes.puzzle.table import PuzzleTable
from game.storage.progress import HalfBuilt
from game.ui.costume import Dressed
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return Palagonia(app)


def play_picture(app: App, picture: Picture, dressed: Dressed, title: str) -> Screen:
    """A puzzle of any picture with a closed figure. It pops itself when it is done."""
    return PuzzleTable(app, Model.invented(picture, dressed, title), HalfBuilt())
