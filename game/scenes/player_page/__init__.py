"""A player's page. It shows pictures from every mode, so it stands above them all."""

from game.scenes.common.app import App
from game.scenes.player_page.page import PlayerPage
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return PlayerPage(app, app.family.current())
