"""Endless puzzles: creatures that the computer invents."""

from game.scenes.common.app import App
from game.scenes.discover.page import DiscoverPage
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return DiscoverPage(app)
