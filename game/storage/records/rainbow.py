"""How a rainbow game is spelled: `y*yb 1,0@4 pawn 3` on hex tiles, `rgb* 2,1 pawn 1` on squares."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from game.rules.history import History
from game.rules.rainbow import (
    FEWEST_PLAYERS,
    FIELDS,
    MATCHES,
    MOST_PLAYERS,
    Hex,
    Move,
    Rainbow,
    Shape,
    Square,
)
from game.rules.rainbow.creatures import RainbowCreatures
from game.storage.records.notation import Headers, RecordError, quote, read_pair, read_tile

SHAPES = (Hex.name, Square.name)

_ACTION = re.compile(r"(\S+) (\S+)(?: pawn (\S+))?")
_FIELD_NUMBERS = [str(number + 1) for number in range(FIELDS)]


class RainbowNotation:
    """The `Notation` of both shapes.

    No tile is both a hex and a square one, so an action line shows which shape it is for.
    """

    def start(self, headers: Headers) -> Rainbow:
        shape = read_shape(headers.choice("shape", SHAPES), headers)
        players = headers.number("players", FEWEST_PLAYERS, MOST_PLAYERS)
        start, bag = read_start(shape, headers), read_faces(shape, headers, "bag")
        try:
            return Rainbow.begin(shape, players, start, bag)
        except ValueError as error:
            raise headers.error("bag", str(error)) from None

    def moves(self, line: str) -> Sequence[Move]:
        action = _ACTION.fullmatch(line)
        if not action:
            example = "y*yb 1,0@4 pawn 3 for a hex tile, or rgb* 2,1 for a square one"
            raise RecordError(f"{quote(line)} is not a turn: write it like {example}")
        face, place, field = action.groups()
        pawn = None if field is None else read_field(field)
        if Hex().is_face(face):
            return [Move(face, *read_tile(place), pawn)]
        if Square().is_face(face):
            return [Move(face, read_pair(place), pawn=pawn)]
        raise RecordError(_not_a_tile(face, Hex() if "@" in place else Square()))

    def headers(self, start: Rainbow) -> Mapping[str, str]:
        shape = start.shape
        return {
            "shape": shape.name,
            "players": str(start.players),
            **({"matches": str(shape.matches)} if isinstance(shape, Square) else {}),
            "start": start.tiles[0].face,
            "bag": " ".join(start.dealt),
        }

    def lines(self, history: History[Rainbow, Move]) -> Iterator[str]:
        return (write_move(history.start.shape, move) for move in history.played)

    def report(self, state: Rainbow) -> Mapping[str, object]:
        return {"scores": list(state.scores), "over": state.outcome is not None}

    def describe(self, state: Rainbow) -> str:
        return describe_scores(state)


def describe_scores(state: Rainbow | RainbowCreatures) -> str:
    scores = f"scores {', '.join(map(str, state.scores))}"
    if not state.outcome:
        return f"player {state.seat + 1} is to play; {scores}; turns left: {state.turns_left}"
    winners = " and ".join(str(seat + 1) for seat in state.outcome.winners)
    if len(state.outcome.winners) > 1:
        return f"players {winners} share the win; {scores}"
    return f"player {winners} has won; {scores}"


def write_move(shape: Shape, move: Move) -> str:
    """
    >>> write_move(Square(), Move("rgb*", (2, 1), pawn=0))
    'rgb* 2,1 pawn 1'
    """
    turn = f"@{move.turn.hour}" if isinstance(shape, Hex) else ""
    pawn = "" if move.pawn is None else f" pawn {move.pawn + 1}"
    return f"{move.face} {move.place[0]},{move.place[1]}{turn}{pawn}"


def read_field(word: str) -> int:
    if word not in _FIELD_NUMBERS:
        raise RecordError(f"the pawn goes on a field from 1 to {FIELDS}, not {quote(word)}")
    return int(word) - 1


def read_face(word: str, shape: Shape) -> str:
    if not shape.is_face(word):
        raise RecordError(_not_a_tile(word, shape))
    return word


def read_shape(name: str, headers: Headers) -> Shape:
    return Hex() if name == Hex.name else Square(headers.number("matches", 0, FIELDS, MATCHES))


def read_start(shape: Shape, headers: Headers) -> str:
    faces = read_faces(shape, headers, "start")
    if len(faces) != 1:
        raise headers.error("start", f"'start' must be one tile, not {len(faces):,}")
    return faces[0]


def read_faces(shape: Shape, headers: Headers, key: str) -> list[str]:
    faces = headers.text(key).split()
    for face in dict.fromkeys(faces):
        if not shape.is_face(face):
            raise headers.error(key, _not_a_tile(face, shape))
    return faces


def _not_a_tile(face: str, shape: Shape) -> str:
    return f"{quote(face)} is not a {shape.name} tile, which is spelled {shape.spelling}"
