"""How a game of Rainbow creatures is spelled: `ybyb 1,0@4 y*yb 0,1@8 pawn 1,0 1`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from game.rules.grid import Cell, Tile
from game.rules.history import History
from game.rules.rainbow import FEWEST_PLAYERS, MOST_PLAYERS, Hex
from game.rules.rainbow.creatures import Move, Placement, RainbowCreatures
from game.storage.records.notation import Headers, RecordError, quote, read_pair, read_tile
from game.storage.records.rainbow import describe_scores, read_face, read_faces, read_field

_ACTION = re.compile(r"(\S+) (\S+) (\S+) (\S+)(?: pawn (\S+) (\S+))?")


class RainbowCreaturesNotation:
    def start(self, headers: Headers) -> RainbowCreatures:
        players = headers.number("players", FEWEST_PLAYERS, MOST_PLAYERS)
        try:
            return RainbowCreatures.begin(players, read_faces(Hex(), headers, "bag"))
        except ValueError as error:
            raise headers.error("bag", str(error)) from None

    def moves(self, line: str) -> Sequence[Move]:
        action = _ACTION.fullmatch(line)
        if not action or action[3] == "pawn":
            example = "ybyb 1,0@4 y*yb 0,1@8, perhaps with pawn 1,0 1"
            raise RecordError(f"{quote(line)} is not a turn of two tiles: write it like {example}")
        tiles = (Placement(read_face(action[n], Hex()), *read_tile(action[n + 1])) for n in (1, 3))
        pawn = (Cell(*read_pair(action[5])), read_field(action[6])) if action[5] else None
        return [Move(tuple(tiles), pawn)]

    def headers(self, start: RainbowCreatures) -> Mapping[str, str]:
        return {"players": str(start.players), "bag": " ".join(start.dealt)}

    def lines(self, history: History[RainbowCreatures, Move]) -> Iterator[str]:
        return map(write_move, history.played)

    def report(self, state: RainbowCreatures) -> Mapping[str, object]:
        return {"scores": list(state.scores), "over": state.outcome is not None}

    def describe(self, state: RainbowCreatures) -> str:
        return describe_scores(state)


def write_move(move: Move) -> str:
    tiles = " ".join(f"{face} {Tile(cell, turn)}" for face, cell, turn in move.tiles)
    return f"{tiles} pawn {move.pawn[0]} {move.pawn[1] + 1}" if move.pawn else tiles
