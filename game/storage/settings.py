"""The settings that are kept between runs."""

from __future__ import annotations

from dataclasses import asdict, dataclass, fields
from typing import Any

from game.storage.files.save_store import SaveStore

_NAME = "settings"


@dataclass(frozen=True)
class Settings:
    """Volumes run from 0 to 1, and `volume` scales the others. No language means the system's."""

    language: str = ""
    volume: float = 1.0
    effects: float = 0.8
    music: float = 0.4
    voice: float = 1.0
    fullscreen: bool = False
    reduced_motion: bool = False
    high_contrast: bool = False
    coordinates: bool = False

    @staticmethod
    def load(saves: SaveStore) -> Settings:
        return saves.read_json(_NAME, _parse) or Settings()

    def save(self, saves: SaveStore) -> None:
        saves.write_json(_NAME, asdict(self))


def _parse(data: dict[str, Any]) -> Settings:
    known = {field.name: data[field.name] for field in fields(Settings) if field.name in data}
    for name, value in known.items():
        default = getattr(Settings, name)
        if not (0 <= value <= 1 if isinstance(default, float) else type(value) is type(default)):
            raise ValueError(f"{name} cannot be {value!r}")
    return Settings(**known)
