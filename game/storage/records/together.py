"""How the cooperative game is spelled: one tile to a line."""

from __future__ import annotations

from game.rules.board import MOST_TILES
from game.rules.grid import Tile
from game.rules.history import History
from game.rules.together import PLAYERS, SUPPLY, Together
from game.storage.records.notation import Headers, read_tiles


class TogetherNotation:
    def start(self, headers: Headers) -> Together:
        players = headers.number("players", PLAYERS[0], PLAYERS[-1], PLAYERS[0])
        return Together(players, headers.number("tiles", 1, MOST_TILES, SUPPLY))

    def moves(self, line: str) -> tuple[Tile, ...]:
        return read_tiles(line)

    def headers(self, start: Together) -> dict[str, str]:
        return {"players": str(start.players), "tiles": str(start.tiles_left)}

    def lines(self, history: History[Together, Tile]) -> list[str]:
        return [str(tile) for tile in history.played]

    def report(self, state: Together) -> dict[str, object]:
        over = state.outcome is not None
        return {"creatures": len(state.awake), "tiles_left": state.tiles_left, "over": over}

    def describe(self, state: Together) -> str:
        stand = "over" if state.outcome else f"tiles left: {state.tiles_left}"
        return f"creatures awake: {len(state.awake)}, {stand}"
