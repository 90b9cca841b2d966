"""Every unfinished game and the latest finished ones: a record each, and an index of their order.

>>> from game.storage.records import read_record
>>> games = KeptGames(SaveStore(None))
>>> games.keep(read_record("game: duel\\n0,0@4 1,0@8"))
>>> games.waiting("duel"), games.load("games/1").history.cursor
('games/1', 1)
"""

from __future__ import annotations

from datetime import date
from functools import cached_property
from typing import Annotated, Any
from weakref import WeakKeyDictionary

from msgspec import Meta, Struct

from game.rules.history import History
from game.storage.files.paths import name_stem
from game.storage.files.save_store import SaveStore
from game.storage.records import Record

MOST_FINISHED = 200

_FOLDER = "games"
_INDEX = "kept-games"


class KeptGame(Struct, frozen=True):
    """What is known of a game without reading its record.

    `day` is when it was last played, and `faces` are those of the people in it.
    """

    key: str
    game: str
    over: bool
    day: date
    faces: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not name_stem(self.key).startswith(f"{_FOLDER}/"):
            raise ValueError(f"{self.key!r} is not in the folder of games")


class _IndexFile(Struct):
    """The highest number given out, and the games, of which the one played last comes first."""

    issued: Annotated[int, Meta(ge=0, le=10**18)]
    games: list[KeptGame]


def saved_name(game: str) -> str:
    """The name under which release 1.0 saved a mode's one unfinished game."""
    return f"{_FOLDER}/{game}"


class KeptGames:
    """The folder says which games there are, so a lost or stale index loses none.

    A game is known by its `History`: keeping a record that was loaded here replaces its file.
    """

    def __init__(self, saves: SaveStore) -> None:
        self._saves = saves
        self._keys: WeakKeyDictionary[History[Any, Any], str] = WeakKeyDictionary()
        self._looked_at: set[str] = set()

    def listed(self) -> list[KeptGame]:
        """The unfinished games and then the finished ones, each with the latest first."""
        present = set(self._saves.names(_FOLDER))
        games = (each for each in self._index.games if each.key in present)
        return sorted((each for each in games if each.game != "picture"), key=lambda e: e.over)

    def unlisted(self) -> list[str]:
        """The records that release 1.0 or a person put in the folder. `load` lists them."""
        known = {each.key for each in self._index.games}
        return [key for key in self._saves.names(_FOLDER) if key not in known]

    def waiting(self, game: str) -> str | None:
        """The key of the unfinished game of a kind that was played last. No record is read."""
        keys = [each.key for each in self._index.games if each.game == game and not each.over]
        if not self._entry(saved_name(game)):
            keys.append(saved_name(game))
        return next(filter(self._saves.holds_record, keys), None)

    def faces(self, key: str) -> tuple[str, ...]:
        """Whose game it is. Only a record that is not listed yet is read."""
        if not self._entry(key) and key not in self._looked_at:
            self._looked_at.add(key)
            self.load(key)
        entry = self._entry(key)
        return entry.faces if entry else ()

    def load(self, key: str) -> Record | None:
        """`None` if it cannot be read, or is no game."""
        record = self._saves.read_record(key)
        if not record:
            return None
        known = self._entry(key)
        day = known.day if known else self._saves.day_written(key)
        entry = _describe(key, record, day, known.faces if known else _noted_faces(record))
        if entry != known:
            games = [entry if each is known else each for each in self._index.games]
            games = games if known else [*games, entry]
            self._write_index(sorted(games, key=lambda each: each.day, reverse=True))
        self._keys[record.history] = key
        return None if record.game == "picture" else record

    def holds(self, history: History[Any, Any]) -> bool:
        return history in self._keys

    def keep(self, record: Record, faces: tuple[str, ...] = ()) -> None:
        """Save a game as the one played last. The oldest finished one may go to the trash."""
        key = self._keys.get(record.history) or self._new_key()
        self._keys[record.history] = key
        self._saves.write_record(key, record)
        entry = _describe(key, record, date.today(), faces)
        if self._index.games[:1] != [entry]:
            self._write_index([entry, *(each for each in self._index.games if each.key != key)])
            if entry.over:
                self._drop_oldest()

    def forget(self, history: History[Any, Any]) -> None:
        """Delete for good a game that nobody has played in."""
        if key := self._keys.pop(history, None):
            self._saves.remove(key)

    def discard(self, key: str) -> None:
        self._saves.discard(key)

    def restore(self, key: str) -> None:
        self._saves.restore(key)

    @cached_property
    def _index(self) -> _IndexFile:
        return self._saves.read_json(_INDEX, _IndexFile) or _IndexFile(0, [])

    def _entry(self, key: str) -> KeptGame | None:
        return next((each for each in self._index.games if each.key == key), None)

    def _write_index(self, games: list[KeptGame]) -> None:
        self._index.games = games
        self._saves.write_json(_INDEX, self._index)

    def _new_key(self) -> str:
        """No key is given out twice, so that a deleted game can always come back."""
        present = set(self._saves.names(_FOLDER))
        self._index.games = [each for each in self._index.games if each.key in present]
        self._index.issued += 1
        while f"{_FOLDER}/{self._index.issued}" in present:
            self._index.issued += 1
        return f"{_FOLDER}/{self._index.issued}"

    def _drop_oldest(self) -> None:
        for each in [each for each in self.listed() if each.over][MOST_FINISHED:]:
            self.discard(each.key)


def _describe(key: str, record: Record, day: date, faces: tuple[str, ...]) -> KeptGame:
    over = record.game == "picture" or record.history.state.outcome is not None
    return KeptGame(key, record.game, over, day, faces)


def _noted_faces(record: Record) -> tuple[str, ...]:
    return tuple(
        face
        for header, face in record.notes.items()
        if header.startswith("face-") and header.replace("face", "computer") not in record.notes
    )
