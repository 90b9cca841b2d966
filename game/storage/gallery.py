"""The creatures that players have made: one picture record each, with its outfit in the headers.

>>> from game.storage.records import read_record
>>> gallery = Gallery(SaveStore(None))
>>> key = gallery.add(read_creation(read_record("game: picture\\nname: Dot\\n0,0@12"), print))
>>> key, gallery.load(key).name
('gallery/1', 'Dot')
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct

from game.rules.creation import Creation, supply_for
from game.rules.history import History
from game.rules.outfit import Outfit
from game.storage.files.save_store import Notice, SaveStore
from game.storage.players import Family, Player
from game.storage.records import Record
from game.storage.records.notation import RecordError
from game.storage.records.outfit import read_outfit, write_outfit

_FOLDER = "gallery"
_COUNTER = "workshop"


class _CounterFile(Struct):
    """The last number that a creation was given."""

    last: Annotated[int, Meta(ge=0, le=10**18)]


def read_creation(record: Record, complain: Callable[[str], object]) -> Creation:
    """The creation in a picture record.

    If its outfit is faulty, `complain` gets the cause, and those headers are kept as plain notes.
    """
    picture, notes = record.history.state, write_outfit(Outfit(), record.notes)
    try:
        outfit = read_outfit(record.notes)
    except RecordError as error:
        complain(error.message)
        outfit = Outfit()
        notes |= {f"faulty-{key}": text for key, text in record.notes.items() if key not in notes}
    name, asked = notes.pop("name", ""), notes.pop("supply", "")
    supply = supply_for(max(len(picture.board), _number(asked)))
    return Creation(picture.board, picture.angle, outfit, name, supply, tuple(notes.items()))


def creation_record(creation: Creation) -> Record:
    notes = {"name": creation.name} if creation.name else {}
    notes |= {"supply": str(creation.supply), **dict(creation.notes)}
    return Record("picture", History(creation.picture), write_outfit(creation.outfit, notes))


class Gallery:
    """Creations by key. No key is given out twice, so that a deleted one can always come back.

    With a `family`, what is added or changed belongs to the current player.
    """

    def __init__(self, saves: SaveStore, family: Family | None = None) -> None:
        self._saves = saves
        self._family = family

    def owner(self, key: str) -> Player | None:
        """None for a creation of release 1.0, a deleted player's, or a file put here by hand."""
        players = self._family.players if self._family else ()
        return next((player for player in players if key in player.creations), None)

    def is_a_siblings(self, key: str) -> bool:
        return self._family is not None and self.owner(key) not in (None, self._family.playing())

    def newest_first(self) -> list[str]:
        return self._saves.names(_FOLDER)[::-1]

    def load(self, key: str) -> Creation | None:
        """`None` if there is no readable picture. One with a faulty outfit comes without it."""
        record = self._saves.read_record(key)
        if not record or record.game != "picture":
            return None
        return read_creation(record, self._complain)

    def add(self, creation: Creation) -> str:
        counter = self._saves.read_json(_COUNTER, _CounterFile) or _CounterFile(0)
        numbers = (_number(key.rpartition("/")[2]) for key in self.newest_first())
        number = max([counter.last, *numbers]) + 1
        self._saves.write_json(_COUNTER, _CounterFile(number))
        key = f"{_FOLDER}/{number}"
        return self.keep(key, creation)

    def keep(self, key: str, creation: Creation) -> str:
        """Save a change, and give the key that it has. A sibling's creation is copied."""
        if self.is_a_siblings(key):
            return self.add(creation)
        self.save(key, creation)
        if self._family and not self.owner(key):
            player = self._family.current()
            player.creations.add(key)
            player.save()
        return key

    def save(self, key: str, creation: Creation) -> None:
        """A creation without tiles is discarded."""
        if creation.board:
            self._saves.write_record(key, creation_record(creation))
        else:
            self.discard(key)

    def discard(self, key: str) -> None:
        self._saves.discard(key)

    def restore(self, key: str) -> bool:
        return self._saves.restore(key)

    def _complain(self, cause: str) -> None:
        if Notice("outfit", cause) not in self._saves.notices:
            self._saves.notices.append(Notice("outfit", cause))


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 19 else 0
