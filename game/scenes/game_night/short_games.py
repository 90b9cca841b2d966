"""The short games that the modes offer to a game night."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle, islice

from game.rules.game_night import GameNight, split
from game.scenes.common.app import App
from game.scenes.common.mode_entry import ShortGame
from game.scenes.menu.cards import CardPainter


class ShortGames:
    """Both `games` and `cards` go by a game's name."""

    def __init__(self, app: App) -> None:
        self.games: dict[str, ShortGame[App]] = {}
        self.cards: dict[str, CardPainter] = {}
        self._place_in_mode: dict[str, int] = {}
        for mode in app.modes.values():
            for place, game in enumerate(mode.load().short_games if mode.card else ()):
                self._place_in_mode[game.name] = place
                if card := game.card or mode.card:
                    self.games[game.name] = game
                    self.cards[game.name] = CardPainter(app.ui, game.name, card)

    def advised(self, players: int, count: int) -> list[str]:
        """One of each mode, and first those in which nobody waits and no stand-in is needed."""

        def trouble(name: str) -> tuple[int, int, bool]:
            seats = self.games[name].seat_counts
            groups = split(range(players), seats[-1])
            return self._place_in_mode[name], len(groups), players < seats[0]

        return list(islice(cycle(sorted(self.games, key=trouble)), count))

    def following(self, name: str) -> str:
        names = list(self.games)
        return names[(names.index(name) + 1) % len(names)]

    def plan(self, players: int, names: Sequence[str]) -> GameNight:
        return GameNight.plan(players, ((n, self.games[n].seat_counts[-1]) for n in names))

    def can_play(self, night: GameNight) -> bool:
        return all(
            each.game in self.games and len(group.players) <= self.games[each.game].seat_counts[-1]
            for each in night.rounds
            for group in each.groups
        )
