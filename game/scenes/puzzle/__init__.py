"""The creature puzzles."""

from game.rules.picture import Picture
from game.scenes.common.app import App
from game.scenes.puzzle.map_screen import MapScreen
from game.scenes.puzzle.screen import PuzzleScreen
from game.scenes.puzzle.target import Target
from game.storage.puzzle_progress import HalfBuilt
from game.ui.creatures.costume import DressedCreature
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return MapScreen(app)


def play_picture(app: App, picture: Picture, dressed: DressedCreature, title: str) -> Screen:
    """A puzzle of any picture with a closed figure. It pops itself when it is done."""
    return PuzzleScreen(app, Target.invented(picture, dressed, title), HalfBuilt())
