"""Game night: a few short games from any modes, for a cup."""

from game.scenes.common.app import App
from game.scenes.game_night.cup import CupCeremony
from game.scenes.game_night.setup import NightSetUp
from game.scenes.game_night.short_games import ShortGames
from game.scenes.game_night.standings import Standings
from game.storage.saved_night import SavedNight
from game.ui.screen import Screen


def start(app: App) -> Screen:
    """A night that was left goes on where it was."""
    games, saved = ShortGames(app), SavedNight.load(app.saves)
    if not saved or saved.celebrated or not games.can_play(saved.night):
        return NightSetUp(app, games)
    saved.catch_up_with(app.family)
    if saved.night.outcome:
        return CupCeremony(app, saved)
    return Standings(app, games, saved, lambda: NightSetUp(app, games))
