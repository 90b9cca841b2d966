"""Records: the text files that hold a game, a creature or a lesson."""

from game.rules.game import IllegalMove
from game.rules.history import History
from game.storage.records.duel import DuelNotation
from game.storage.records.header import read_header, write_header
from game.storage.records.notation import Headers, Notation, RecordError, quote
from game.storage.records.party import PartyNotation
from game.storage.records.picture import PictureNotation
from game.storage.records.rainbow import RainbowNotation
from game.storage.records.record import (
    MOST_ACTIONS,
    NOTATIONS,
    SUFFIX,
    VERSION,
    NewerRecord,
    PastLimit,
    Record,
    check_room,
    load_record,
    read_record,
    write_record,
)
from game.storage.records.text import MOST_BYTES, read_lines, tidy

__all__ = [
    "MOST_ACTIONS",
    "MOST_BYTES",
    "NOTATIONS",
    "SUFFIX",
    "VERSION",
    "DuelNotation",
    "Headers",
    "History",
    "IllegalMove",
    "NewerRecord",
    "Notation",
    "PartyNotation",
    "PastLimit",
    "PictureNotation",
    "RainbowNotation",
    "Record",
    "RecordError",
    "check_room",
    "load_record",
    "quote",
    "read_header",
    "read_lines",
    "read_record",
    "tidy",
    "write_header",
    "write_record",
]
