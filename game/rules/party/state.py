"""A position in the party game: whose turn it is, what the dice allow, and who has how much."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import ClassVar

from game.rules.board import MOST_TILES, Board
from game.rules.game import IllegalMove, Outcome
from game.rules.grid import Cell
from game.rules.party import actions
from game.rules.party.actions import Action, Lay, Remove, Rotate
from game.rules.party.dice import NUMBERS, Face, Opening, Roll
from game.rules.party.scoring import Closing, closed_by_rotating

Move = Opening | Roll | Action

SUPPLY = 48
SHORT_SUPPLY = 24
SEATS = (1, 3, 4, 5, 6, 7, 8)


class Phase(Enum):
    """What the game is waiting for."""

    OPENING_ROLL = "opening-roll"
    OPENING = "opening"
    ROLL = "roll"
    ACTION = "action"
    OVER = "over"


@dataclass(frozen=True)
class Party:
    """A position in the party game, or in solo.

    `dice` have been rolled and not yet played. In an `extra` turn, points are not shared.
    `laid`, `rotated` and `gains` tell of the action that led here, until the next roll.

    >>> party = Party(players=3).play(Opening(seat=1, number=2))
    >>> party.phase, party.seat, party.sharers
    (<Phase.OPENING: 'opening'>, 1, (1, 0))
    """

    spare_tiles: ClassVar[int] = 0  # the game is over when no more than these are in the bag

    players: int
    tiles_left: int = SUPPLY
    board: Board = field(default_factory=Board)
    scores: tuple[int, ...] = ()
    seat: int = 0
    extra: bool = False
    dice: Opening | Roll | None = None
    gains: tuple[int, ...] = field(default=(), compare=False)
    laid: tuple[Closing, ...] = field(default=(), compare=False, repr=False)
    rotated: tuple[Board, Cell] | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        if self.players not in SEATS:
            raise ValueError(f"the party game is for 1 or 3 to 8 players, not {self.players}")
        for name in ("scores", "gains"):
            object.__setattr__(self, name, getattr(self, name) or (0,) * self.players)

    @property
    def phase(self) -> Phase:
        if self.tiles_left <= self.spare_tiles:
            return Phase.OVER
        if self.board:
            return Phase.ACTION if self.dice else Phase.ROLL
        return Phase.OPENING if self.dice else Phase.OPENING_ROLL

    @property
    def outcome(self) -> Outcome | None:
        return Outcome.by_score(self.scores) if self.phase is Phase.OVER else None

    @property
    def sharers(self) -> tuple[int, ...]:
        """The seats that get the points of this turn: the player's, and perhaps the one before."""
        if self.extra or self.players == 1:
            return (self.seat,)
        return self.seat, (self.seat - 1) % self.players

    @cached_property
    def closings(self) -> tuple[Closing, ...]:
        """The figures that the action just made has closed, whether they score or not."""
        if self.rotated:
            before, cell = self.rotated
            return closed_by_rotating(before, self.board, cell)
        return self.laid

    @cached_property
    def removable(self) -> frozenset[Cell]:
        return actions.removable(self.board)

    @cached_property
    def rotatable(self) -> frozenset[Cell]:
        return actions.rotatable(self.board)

    def obstacle(self, face: Face) -> str | None:
        """Why a die is impossible, if it is: `too-few-tiles`, `no-internal-tile`, `table-full`."""
        if face.number > self.tiles_left:
            return "too-few-tiles"
        if len(self.board) + face.number > MOST_TILES:
            return "table-full"
        return "no-internal-tile" if face is Face.ROTATE and not self.rotatable else None

    def ends_game(self, face: Face) -> bool:
        return face.number > 0 and 0 <= self.tiles_left - face.number <= self.spare_tiles

    @property
    def must_remove(self) -> bool:
        """Whether both dice are impossible, so that the player removes a tile."""
        return self.dice is not None and all(map(self.obstacle, self.dice.faces))

    @property
    def choices(self) -> tuple[Face, ...]:
        """What the player may do, each once: the possible dice, or else the forced removal."""
        if self.dice is None:
            return ()
        faces = dict.fromkeys(face for face in self.dice.faces if not self.obstacle(face))
        return tuple(faces) or (Face.REMOVE,)

    def play(self, move: Move) -> Party:
        if self.phase is Phase.OVER:
            raise IllegalMove("over", "the game is already over")
        if isinstance(move, Opening | Roll):
            return self._roll(move)
        if self.dice is None:
            raise IllegalMove("not-rolled", "the dice must be rolled first")
        self._check_die(move, self.dice.faces)
        after = self._act(move)
        extra = self.dice.doubles and bool(after.board) and after.phase is not Phase.OVER
        seat = self.seat if extra else (self.seat + 1) % self.players
        return replace(after, seat=seat, extra=extra, dice=None)

    def _roll(self, dice: Opening | Roll) -> Party:
        if self.dice:
            raise IllegalMove("rolled", "the roll before this one has not been played")
        if isinstance(dice, Opening):
            self._check_opening(dice)
        elif not self.board:
            raise IllegalMove("not-opened", "the table is empty, so an opening must come first")
        seat = dice.seat if isinstance(dice, Opening) else self.seat
        return replace(self, seat=seat, dice=dice, gains=(), laid=(), rotated=None)

    def _check_opening(self, opening: Opening) -> None:
        if self.board:
            raise IllegalMove("opened", "there is an opening only when the table is empty")
        if not 0 <= opening.seat < self.players:
            message = f"there is no seat {opening.seat + 1} in a game for {self.players}"
            raise IllegalMove("no-seat", message)
        if opening.number not in NUMBERS:
            raise IllegalMove("count", f"an opening is 2 to 5 tiles, not {opening.number}")
        self._check_bag(opening.number)

    def _check_bag(self, number: int) -> None:
        if number > self.tiles_left:
            message = f"{number} tiles cannot be laid: the bag holds {self.tiles_left}"
            raise IllegalMove("too-few-tiles", message)

    def _check_die(self, action: Action, faces: tuple[Face, ...]) -> None:
        shown = " and ".join(face.value for face in faces)
        if isinstance(action, Lay):
            count = len(action.tiles)
            if not count or all(face.number != count for face in faces):
                message = f"the roll of {shown} does not allow laying {count} tile"
                cells = [tile.cell for tile in action.tiles]
                raise IllegalMove("count", message + "s" * (count != 1), cells)
            self._check_bag(count)
        elif isinstance(action, Rotate):
            if Face.ROTATE not in faces:
                raise IllegalMove("wrong-die", f"the roll of {shown} does not allow a rotation")
        elif Face.REMOVE not in faces and not self.must_remove:
            raise IllegalMove("wrong-die", f"the roll of {shown} does not allow a removal")

    def _act(self, action: Action) -> Party:
        if isinstance(action, Remove):
            board = actions.remove(self.board, action.cell)
            return replace(self, board=board, tiles_left=self.tiles_left + 1)
        if isinstance(action, Rotate):
            board = actions.rotate(self.board, action.tile)
            return replace(self, board=board, rotated=(self.board, action.tile.cell))
        closings = actions.judge_lay(self.board, action.tiles)
        points = sum(closing.points for closing in closings)
        gains = tuple(points if seat in self.sharers else 0 for seat in range(self.players))
        return replace(
            self,
            board=self.board.lay(action.tiles),
            tiles_left=self.tiles_left - len(action.tiles),
            scores=tuple(score + gain for score, gain in zip(self.scores, gains, strict=True)),
            gains=gains,
            laid=closings,
        )


class QuickParty(Party):
    """The quick ending, a house rule: a last tile, which no die can lay, stays in the bag."""

    spare_tiles = 1
