"""Records: the text files that hold a game, a creature or a lesson."""

from game.storage.records.notation import RecordError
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

__all__ = [
    "MOST_ACTIONS",
    "NOTATIONS",
    "SUFFIX",
    "VERSION",
    "NewerRecord",
    "PastLimit",
    "Record",
    "RecordError",
    "check_room",
    "load_record",
    "read_record",
    "write_record",
]
