"""The meadow, where a player's solved, discovered and home-made creatures live."""

from game.scenes.common.app import App
from game.scenes.meadow.screen import MeadowScreen
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return MeadowScreen(app)
