"""The settings that are kept between runs."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from game.storage.files.save_store import SaveStore

_NAME = "settings"

Volume = Annotated[float, Meta(ge=0, le=1)]


@dataclass(frozen=True)
class Settings:
    """Volumes run from 0 to 1, and `volume` scales the others. No language means the system's."""

    language: str = ""
    volume: Volume = 1.0
    effects: Volume = 0.8
    music: Volume = 0.4
    voice: Volume = 1.0
    fullscreen: bool = False
    reduced_motion: bool = False
    high_contrast: bool = False
    coordinates: bool = False

    @staticmethod
    def load(saves: SaveStore) -> Settings:
        return saves.read_json(_NAME, Settings) or Settings()

    def save(self, saves: SaveStore) -> None:
        saves.write_json(_NAME, self)
