"""The family's players. Each has a folder, with all that belongs to that player.

>>> player = Family(SaveStore(None)).add("frog", "Ada")
>>> player.award("snail", HelpLevel.SHAPE)
>>> player.award("snail", HelpLevel.TRACE)
>>> player.medals["snail"].name
'SHAPE'
"""

from __future__ import annotations

from functools import cached_property
from typing import Annotated
from zlib import crc32

from msgspec import Meta, Struct, field

from game.storage.files.save_store import SaveStore
from game.storage.matches import LONGEST_NAME, Seat
from game.storage.puzzle_progress import (
    HalfBuilt,
    HelpLevel,
    LevelName,
    read_half_built,
    write_half_built,
)

MOST_PLAYERS = 12
# The faces that players can choose. The first ones are the usual faces of the seats.
FACES = (
    *("cat", "frog", "octopus", "giraffe", "fish", "goat", "baby-dragon", "snail"),
    *("horse", "deer", "alligator", "bug"),
)

_FOLDER = "profiles"
_INDEX = "puzzles"


class _IndexFile(Struct):
    """The number of the current player, and the highest number given out."""

    playing: Annotated[int, Meta(ge=-(2**32), le=10**9)]
    issued: Annotated[int, Meta(ge=0, le=10**9)]
    upgraded: bool = False  # whether what release 1.0 kept outside the players has been taken in


class _PlayerFile(Struct):
    face: str
    level: LevelName
    welcomed: bool
    medals: dict[str, LevelName]
    name: str = ""
    coach: bool = True
    school: set[str] = field(default_factory=set)
    creations: set[str] = field(default_factory=set)


class Player:
    """After changing an attribute, call `save`."""

    def __init__(self, saves: SaveStore, number: int, folder: str = "") -> None:
        self.number = number
        self.folder = folder or f"{_FOLDER}/{number}"
        self._saves = saves
        stored = saves.read_json(f"{self.folder}/child", _PlayerFile)
        stored = stored or _PlayerFile("", "trace", False, {})
        self.face = stored.face
        self.name = stored.name[:LONGEST_NAME]
        self.coach = stored.coach
        self.level = HelpLevel.of(stored.level)  # the one chosen last, at which puzzles start
        self.welcomed = stored.welcomed
        self.medals = {key: HelpLevel.of(name) for key, name in stored.medals.items()}
        self.school = stored.school  # the keys of the duel's tasks that are done
        self.creations = stored.creations  # their keys in the gallery

    def save(self) -> None:
        medals = {key: level.word for key, level in self.medals.items()}
        stored = _PlayerFile(
            face=self.face,
            level=self.level.word,
            welcomed=self.welcomed,
            medals=medals,
            name=self.name,
            coach=self.coach,
            school=self.school,
            creations=self.creations,
        )
        self._saves.write_json(f"{self.folder}/child", stored)

    def seat(self) -> Seat:
        return Seat(self.name, self.face, coach=self.coach, member=self.number)

    def finish_task(self, key: str) -> None:
        self.school.add(key)
        self.save()

    def award(self, creature: str, medal: HelpLevel, *, keep_board: bool = False) -> None:
        """A puzzle is solved. A better medal from before is kept."""
        self.medals[creature] = max(medal, self.medals.get(creature, medal))
        self.save()
        if not keep_board:
            self._saves.remove(self._half_built_name(creature))

    def begun(self) -> set[str]:
        """The creatures that are half built."""
        return {name.rpartition("/")[2] for name in self._saves.names(f"{self.folder}/tables")}

    def half_built(self, creature: str) -> HalfBuilt:
        stored = read_half_built(self._saves, self._half_built_name(creature))
        return stored or HalfBuilt(level=self.level, medal=self.level)

    def keep(self, creature: str, puzzle: HalfBuilt) -> None:
        if puzzle.level != self.level:
            self.level = puzzle.level
            self.save()
        write_half_built(self._saves, self._half_built_name(creature), puzzle)

    def _half_built_name(self, creature: str) -> str:
        return f"{self.folder}/tables/{creature}"


class Family:
    """All players, and the current one, whose puzzles, lessons and creations are shown."""

    def __init__(self, saves: SaveStore) -> None:
        self._saves = saves
        self._index = saves.read_json(_INDEX, _IndexFile) or _IndexFile(0, 0)
        self.partner: Player | None = None  # who builds puzzles with the current one

    @cached_property
    def players(self) -> list[Player]:
        """A folder that a person has named, such as `1 (copy)`, gets a number below zero."""
        players = []
        for name in self._saves.names(_FOLDER):
            leaf = name.removeprefix(f"{_FOLDER}/")
            if leaf.isdecimal() and leaf == str(int(leaf)):
                players.append(Player(self._saves, int(leaf)))
            elif f"{name}/child" in self._saves.names(name):
                players.append(Player(self._saves, -1 - crc32(ascii(name).encode()), name))
        return players

    @property
    def upgraded(self) -> bool:
        return self._index.upgraded

    def mark_upgraded(self) -> None:
        """Without players nothing is written yet: the first player's arrival does that."""
        self._index.upgraded = True
        if self.players:
            self._saves.write_json(_INDEX, self._index)

    def playing(self) -> Player | None:
        """The player who was chosen last, or any other if that one is gone."""
        return min(self.players, key=lambda p: p.number != self._index.playing, default=None)

    def current(self) -> Player:
        """The same, but the first player is made without a question."""
        return self.playing() or self.add(FACES[0])

    def free_faces(self) -> list[str]:
        taken = {player.face for player in self.players}
        return [face for face in FACES if face not in taken]

    def in_seat(self, seat: Seat) -> Player | None:
        """A record may come from another family, so the name or the face must agree too."""
        for player in self.players:
            alike = seat.face == player.face or (seat.name and seat.name == player.name)
            if player.number == seat.member and alike:
                return player
        return None

    def named(self, name: str) -> Player | None:
        return next((p for p in self.players if p.name.casefold() == name.casefold()), None)

    def recognised(self, seat: Seat) -> Seat:
        """A seat that was stored here, as its player is today. A deleted player's is a guest's.

        Release 1.0 stored no numbers, so a seat without one goes by its name, or else its face.
        """
        if seat.by_computer:
            return seat
        if seat.member is not None:
            player = next((p for p in self.players if p.number == seat.member), None)
            return player.seat() if player else Seat()
        alike = (p for p in self.players if not p.name and p.face == seat.face)
        player = self.named(seat.name) if seat.name else next(alike, None)
        return player.seat() if player else seat

    def choose(self, player: Player) -> None:
        self._index.playing = player.number
        self._saves.write_json(_INDEX, self._index)

    def add(self, face: str, name: str = "", *, choose: bool = True, coach: bool = True) -> Player:
        # No number is given out twice, so that a deleted player can always come back.
        number = max([self._index.issued, *(player.number for player in self.players)]) + 1
        player = Player(self._saves, number)
        player.face, player.name, player.coach = face, name, coach
        player.save()
        self.players.append(player)
        self._index.issued = number
        self.choose(player if choose else self.current())
        return player

    def delete(self, player: Player) -> None:
        self._index.issued = max(self._index.issued, player.number)
        self._saves.write_json(_INDEX, self._index)
        self._saves.discard(player.folder)
        self.players.remove(player)

    def restore(self, player: Player) -> None:
        self._saves.restore(player.folder)
        self.players.append(player)
        self.players.sort(key=lambda each: (each.number < 0, each.number))
