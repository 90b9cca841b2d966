"""The list of kept games."""

from game.scenes.common.app import App
from game.scenes.games.page import GamesPage
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return GamesPage(app)
