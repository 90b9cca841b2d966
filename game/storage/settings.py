"""The settings that are kept between runs. Each is one line of `Settings`."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Annotated, Any, TypeVar

from msgspec import Meta

from game.storage.files.save_store import SaveStore

_NAME = "settings"

Volume = Annotated[float, Meta(ge=0, le=1)]
T = TypeVar("T")


@dataclass(frozen=True)
class Control:
    """A switch for a `bool`, or a slider for a `Volume`. Its words are `settings.NAME`."""

    name: str
    icon: str


def _setting(
    default: T, control: Control | None = None, *, visitors: bool = False, kiosk_file: bool = False
) -> T:
    """
    `control` shows it in the settings dialog. `visitors` of a kiosk may change it, and with
    `kiosk_file` a line in `kiosk.txt` says what each visitor starts with.
    """
    metadata = {"control": control, "visitors": visitors, "kiosk_file": kiosk_file}
    return field(default=default, metadata=metadata)


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Volumes run from 0 to 1, and `volume` scales the others. No language means the system's."""

    language: str = _setting("", visitors=True, kiosk_file=True)
    volume: Volume = _setting(1.0, Control("volume", "sound"), visitors=True)
    music: Volume = _setting(0.4, Control("music", "music"))
    effects: Volume = _setting(0.8, Control("effects", "tiles"))
    voice: Volume = _setting(1.0, Control("voice", "speak"))
    fullscreen: bool = _setting(False, Control("fullscreen", "fullscreen"))
    reduced_motion: bool = _setting(False, Control("motion", "motion"), kiosk_file=True)
    high_contrast: bool = _setting(False, Control("contrast", "contrast"), kiosk_file=True)
    coordinates: bool = _setting(False, visitors=True)

    @staticmethod
    def load(saves: SaveStore) -> Settings:
        return saves.read_json(_NAME, Settings) or Settings()

    def save(self, saves: SaveStore) -> None:
        saves.write_json(_NAME, self)


def _marked(key: str) -> dict[str, Any]:
    return {each.name: each.metadata[key] for each in fields(Settings) if each.metadata[key]}


CONTROLS: dict[str, Control] = _marked("control")
VISITOR_SETTINGS = frozenset(_marked("visitors"))
KIOSK_FILE_SETTINGS = tuple(_marked("kiosk_file"))
