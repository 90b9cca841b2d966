"""How the party game is spelled in a record.

A line is a roll, a colon, and what was done: `open 2: 0,0@12 1,0@4` or `roll 5 remove: remove 2,1`.
The last line may be a roll that has not been played: `roll 3 4:`, or `open 2 with 3:` when seat 2
has won the opening roll with a 3.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from game.rules.grid import Cell
from game.rules.history import History
from game.rules.party import (
    NUMBERS,
    SEATS,
    SUPPLY,
    Action,
    Face,
    Lay,
    Move,
    Opening,
    Party,
    QuickParty,
    Remove,
    Roll,
    Rotate,
)
from game.storage.records.notation import (
    LARGEST_SUPPLY,
    MOST_PLAYERS,
    Headers,
    RecordError,
    quote,
    read_pair,
    read_tile,
    read_tiles,
    write_tiles,
)

_HOUSE_RULE, _QUICK_ENDING = "house-rule", "quick-ending"


class PartyNotation:
    """The `Notation` of the party game and of solo."""

    def start(self, headers: Headers) -> Party:
        players = headers.number("players", 1, MOST_PLAYERS)
        if players not in SEATS:
            message = f"'players' must be 3 to {MOST_PLAYERS}, or 1 for solo, not {players}"
            raise headers.error("players", message)
        kind = QuickParty if headers.text(_HOUSE_RULE, "") == _QUICK_ENDING else Party
        return kind(players, headers.number("tiles", min(NUMBERS), LARGEST_SUPPLY, SUPPLY))

    def moves(self, line: str) -> Sequence[Move]:
        head, colon, deed = (part.strip() for part in line.partition(":"))
        if not colon or not head.startswith(("open", "roll")):
            raise RecordError(f"{quote(line)} is not a turn: write it like roll 2 5: 0,0@4 1,0@8")
        action = read_action(deed) if deed else None
        dice = _read_opening(head, action) if head.startswith("open") else _read_roll(head)
        return [dice, action] if action else [dice]

    def headers(self, start: Party) -> Mapping[str, str]:
        rule = {_HOUSE_RULE: _QUICK_ENDING} if isinstance(start, QuickParty) else {}
        return {"players": str(start.players), "tiles": str(start.tiles_left), **rule}

    def lines(self, history: History[Party, Move]) -> Iterator[str]:
        dice: Opening | Roll | None = None
        for move in history.played:
            if isinstance(move, Opening | Roll):
                dice = move
            elif dice:
                yield f"{_write_dice(dice)}: {write_action(move)}"
                dice = None
        if isinstance(dice, Opening):
            yield f"{_write_dice(dice)} with {dice.number}:"
        elif dice:
            yield f"{_write_dice(dice)}:"

    def report(self, state: Party) -> Mapping[str, object]:
        over = state.outcome is not None
        return {"scores": list(state.scores), "over": over, "tiles_left": state.tiles_left}

    def describe(self, state: Party) -> str:
        scores = ", ".join(map(str, state.scores))
        game = f"solo, score {scores}" if state.players == 1 else f"party, scores {scores}"
        if state.outcome is None:
            turn = f"seat {state.seat + 1} to play" if state.board or state.dice else "to be opened"
            return f"{game}: {turn}, {state.tiles_left} in the bag"
        if state.players == 1:
            return f"{game}: the game is over"
        *others, last = (str(seat + 1) for seat in state.outcome.winners)
        if others:
            return f"{game}: seats {', '.join(others)} and {last} share the win"
        return f"{game}: seat {last} wins"


def read_action(text: str) -> Action:
    """What stands after a line's colon.

    >>> read_action("remove 2,1")
    Remove(cell=Cell(q=2, r=1))
    """
    word, _, rest = text.partition(" ")
    if word == Face.REMOVE.value:
        return Remove(Cell(*read_pair(_only_word(rest, "remove 2,1"))))
    if word == Face.ROTATE.value:
        return Rotate(read_tile(_only_word(rest, "rotate 2,1@8")))
    return Lay(read_tiles(text))


def write_action(action: Action) -> str:
    if isinstance(action, Remove):
        return f"remove {action.cell}"
    return f"rotate {action.tile}" if isinstance(action, Rotate) else write_tiles(action.tiles)


def _only_word(text: str, example: str) -> str:
    if len(text.split()) != 1:
        raise RecordError(f"this action takes exactly one tile: write it like {example}")
    return text


def _read_opening(head: str, action: Action | None) -> Opening:
    match = re.fullmatch(r"open ([0-9]{1,9})(?: with ([0-9]{1,9}))?", head)
    if not match:
        raise RecordError(f"{quote(head)} is not an opening: write it like open 2: 0,0@4 1,0@8")
    seat = int(match[1]) - 1
    if match[2]:
        return Opening(seat, int(match[2]))
    if not isinstance(action, Lay):
        raise RecordError("an opening lays 2 to 5 tiles: write it like open 2: 0,0@4 1,0@8")
    return Opening(seat, len(action.tiles))


def _read_roll(head: str) -> Roll:
    match = re.fullmatch(r"roll (\S+) (\S+)", head)
    if not match:
        raise RecordError(f"{quote(head)} is not a roll: name both dice, like roll 2 remove")
    return Roll(*map(_read_face, match.groups()))


def _read_face(word: str) -> Face:
    try:
        return Face(word)
    except ValueError:
        message = f"a die has no face {quote(word)}: it shows 2, 3, 4, 5, remove or rotate"
        raise RecordError(message) from None


def _write_dice(dice: Opening | Roll) -> str:
    if isinstance(dice, Opening):
        return f"open {dice.seat + 1}"
    return f"roll {dice.first.value} {dice.second.value}"
