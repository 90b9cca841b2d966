"""Sounds, a voice and music. All of it is silent until there is a sound device."""

from __future__ import annotations

import math
from functools import lru_cache
from pathlib import Path

import pygame

_MUSIC_UNDER_SPEECH = 0.35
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
        self._speaker: pygame.mixer.Channel | None = None
        self._load = lru_cache(maxsize=32)(_read_sound)
        self._tune = ""
        self._retry_in = math.inf
        self._retry_seconds = _FIRST_RETRY_SECONDS
        if not mute:
            self._open_device()

    def has(self, name: str) -> bool:
        return self._path(name).is_file()

    def play(self, name: str, volume: float = 1) -> None:
        if self._speaker and self.effects and not self.silenced:
            channel = self._load(self._path(name)).play()
            if channel:
                channel.set_volume(self.effects * volume)

    def speak(self, name: str) -> None:
        """Say a clip, in place of whatever is being said. One that is missing stays unsaid."""
        self.stop_speaking()
        if self._speaker and self.voice and not self.silenced and self.has(name):
            self._speaker.play(_read_sound(self._path(name)))
            self._speaker.set_volume(self.voice)

    def stop_speaking(self) -> None:
        if self._speaker:
            self._speaker.stop()

    def loop(self, name: str) -> None:
        self._tune = name
        if self._speaker:
            pygame.mixer.music.load(self._path(name))
            self.update()
            pygame.mixer.music.play(-1, fade_ms=1500)

    def lose_device(self) -> None:
        """It was unplugged or switched off. Look for one again."""
        if self._speaker:
            self._speaker = None
            self._load.cache_clear()
            pygame.mixer.quit()
            self._retry_in = self._retry_seconds = _FIRST_RETRY_SECONDS

    def update(self, dt: float = 0) -> None:
        """Follow the volumes, and lower the music while somebody speaks."""
        self._retry_in -= dt
        if self._retry_in <= 0:
            self._open_device()
        if self._speaker:
            volume = self.music * (_MUSIC_UNDER_SPEECH if self._speaker.get_busy() else 1)
            pygame.mixer.music.set_volume(0 if self.silenced else volume)
            # Decoding music that nobody hears would keep a still game from resting.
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
        self._speaker = pygame.mixer.Channel(0)
        if self._tune:
            self.loop(self._tune)

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.ogg"
