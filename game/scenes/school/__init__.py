"""The duel's school: lessons, and puzzles to win in so many turns."""

from game.scenes.common.app import App
from game.scenes.school.school import School
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return School(app)
