"""Sounds, a voice and music. All of it is silent until there is a sound device."""

from __future__ import annotations

import math
from functools import lru_cache
from pathlib import Path

import pygame

_MUSIC_VOLUME_DURING_SPEECH = 0.35
# Looking for a device takes a moment and can fill the console, so the pauses grow.
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 2.0, 30.0


def _read_sound(path: Path) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(path)


class Audio:
    """Plays the OGG files of one folder by name. Volumes run from 0 to 1."""

    def __init__(self, folder: Path, *, mute: bool = False) -> None:
        self.effects = self.music = self.voice = 1.0
        self.silenced = False
        self._folder = folder
        self._voice_channel: pygame.mixer.Channel | None = None
        self._load = lru_cache(maxsize=32)(_read_sound)
        self.music_name = ""
        self._retry_in = math.inf
        self._retry_seconds = _FIRST_RETRY_SECONDS
        if not mute:
            self._open_device()

    def has(self, name: str) -> bool:
        return self._path(name).is_file()

    def play(self, name: str, volume: float = 1) -> None:
        if self._voice_channel and self.effects and not self.silenced:
            channel = self._load(self._path(name)).play()
            if channel:
                channel.set_volume(self.effects * volume)

    def speak(self, name: str) -> None:
        """Play a speech clip in place of the current one. A missing clip is skipped."""
        self.stop_speaking()
        if self._voice_channel and self.voice and not self.silenced and self.has(name):
            self._voice_channel.play(_read_sound(self._path(name)))
            self._voice_channel.set_volume(self.voice)

    def stop_speaking(self) -> None:
        if self._voice_channel:
            self._voice_channel.stop()

    def play_music(self, name: str, fade_seconds: float = 1.5) -> None:
        self.music_name = name
        if self._voice_channel:
            pygame.mixer.music.load(self._path(name))
            self.update()
            pygame.mixer.music.play(-1, fade_ms=round(1000 * fade_seconds))

    def lose_device(self) -> None:
        """Close a sound device that was unplugged or switched off, and look for another."""
        if self._voice_channel:
            self._voice_channel = None
            self._load.cache_clear()
            pygame.mixer.quit()
            self._retry_in = self._retry_seconds = _FIRST_RETRY_SECONDS

    def update(self, dt: float = 0) -> None:
        """Apply the volumes, and lower the music during speech."""
        self._retry_in -= dt
        if self._retry_in <= 0:
            self._open_device()
        if self._voice_channel:
            volume = self.music * (
                _MUSIC_VOLUME_DURING_SPEECH if self._voice_channel.get_busy() else 1
            )
            pygame.mixer.music.set_volume(0 if self.silenced else volume)
            # Silent music is paused, since decoding it would still use the CPU.
            if self.silenced or not self.music:
                pygame.mixer.music.pause()
            else:
                pygame.mixer.music.unpause()

    def _open_device(self) -> None:
        self._retry_in = math.inf
        try:
            pygame.mixer.init(44100, buffer=1024)
        except NotImplementedError:  # this pygame has no mixer
            return
        except pygame.error:
            self._retry_in = self._retry_seconds
            self._retry_seconds = min(2 * self._retry_seconds, _LONGEST_RETRY_SECONDS)
            return
        pygame.mixer.set_num_channels(16)
        pygame.mixer.set_reserved(1)
        self._voice_channel = pygame.mixer.Channel(0)
        if self.music_name:
            self.play_music(self.music_name)

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.ogg"
