"""The path by which programs written for release 1.0 import `RecordError`."""

from game.storage.records.notation import RecordError

__all__ = ["RecordError"]
