"""How a duel is spelled: one turn to a line."""

from __future__ import annotations

from game.rules.board import Board
from game.rules.duel import SUPPLY, Duel, Forfeit, Move, OutOfTime, Resignation
from game.rules.figures import figures
from game.rules.game import IllegalMove
from game.rules.grid import Colour, connected
from game.rules.history import History
from game.storage.records.notation import (
    LARGEST_SUPPLY,
    Headers,
    RecordError,
    read_tiles,
    write_tiles,
)

_COLOURS = {colour.word: colour for colour in Colour}
_ENDINGS = {
    "closed": "{winner} won by closing a figure",
    "closed-both": "{winner} won, because {loser} closed figures of both colours",
    "closed-other": "{winner} won, because {loser} closed a {winner} figure",
    "resigned": "{winner} won, because {loser} resigned",
    "out-of-time": "{winner} won, because {loser} ran out of time",
}
_FORFEITS = {forfeit.reason: forfeit for forfeit in (Resignation(), OutOfTime())}


class DuelNotation:
    """`position` holds tiles that lie on the board at the start; `tiles` does not count them."""

    def start(self, headers: Headers) -> Duel:
        first = _COLOURS[headers.choice("first", _COLOURS, Colour.YELLOW.word)]
        return Duel(first, headers.number("tiles", 1, LARGEST_SUPPLY, SUPPLY), _position(headers))

    def moves(self, line: str) -> list[Move]:
        return [_FORFEITS[line] if line in _FORFEITS else read_tiles(line)]

    def headers(self, start: Duel) -> dict[str, str]:
        return {
            "first": start.mover.word,
            "tiles": str(start.tiles_left),
            "position": write_tiles(start.board.tiles),
        }

    def lines(self, history: History[Duel, Move]) -> list[str]:
        return [m.reason if isinstance(m, Forfeit) else write_tiles(m) for m in history.played]

    def report(self, state: Duel) -> dict[str, object]:
        unwon = "draw" if state.outcome else None
        result = unwon if state.winner is None else state.winner.word
        return {"result": result, "tiles_left": state.tiles_left}

    def describe(self, state: Duel) -> str:
        if state.outcome is None:
            tiles = "tile" if state.tiles_left == 1 else "tiles"
            return f"{state.mover.word} to play, {state.tiles_left} {tiles} left"
        if state.winner is None:
            return "a draw: the tiles ran out"
        ending = _ENDINGS[state.outcome.reason]
        return ending.format(winner=state.winner.word, loser=state.winner.other.word)


def _position(headers: Headers) -> Board:
    try:
        board = Board().lay(read_tiles(headers.text("position", "")))
    except (RecordError, IllegalMove) as error:
        raise headers.error("position", f"in 'position', {error}") from None
    if not connected(board):
        raise headers.error("position", "the tiles of 'position' must hang together")
    if figures(board):
        raise headers.error("position", "'position' holds a closed figure, so the duel is over")
    return board
