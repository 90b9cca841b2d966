"""Sounds, a voice and music. Without a sound device, all of it is silent."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame

_MUSIC_UNDER_SPEECH = 0.35


class Audio:
    """Plays the OGG files of one folder by name. Volumes run from 0 to 1."""

    def __init__(self, folder: Path, *, mute: bool = False) -> None:
        self.effects = self.music = self.voice = 1.0
        self.hushed = False
        self._folder = folder
        self._speaker: pygame.mixer.Channel | None = None
        self._load = lru_cache(maxsize=32)(pygame.mixer.Sound)
        if not mute:
            with suppress(pygame.error):
                pygame.mixer.init(44100, buffer=1024)
                pygame.mixer.set_num_channels(16)
                pygame.mixer.set_reserved(1)
                self._speaker = pygame.mixer.Channel(0)

    def has(self, name: str) -> bool:
        return self._path(name).is_file()

    def play(self, name: str, volume: float = 1) -> None:
        if self._speaker and self.effects and not self.hushed:
            channel = self._load(self._path(name)).play()
            if channel:
                channel.set_volume(self.effects * volume)

    def speak(self, name: str) -> None:
        """Say a clip, in place of whatever is being said. One that is missing stays unsaid."""
        self.stop_speaking()
        if self._speaker and self.voice and not self.hushed and self.has(name):
            self._speaker.play(pygame.mixer.Sound(self._path(name)))
            self._speaker.set_volume(self.voice)

    def stop_speaking(self) -> None:
        if self._speaker:
            self._speaker.stop()

    def loop(self, name: str) -> None:
        if self._speaker:
            pygame.mixer.music.load(self._path(name))
            self.update()
            pygame.mixer.music.play(-1, fade_ms=1500)

    def update(self) -> None:
        """Follow the volumes, and lower the music while somebody speaks."""
        if self._speaker:
            volume = self.music * (_MUSIC_UNDER_SPEECH if self._speaker.get_busy() else 1)
            pygame.mixer.music.set_volume(0 if self.hushed else volume)
            # Decoding music that nobody hears would keep a still game from resting.
            if self.hushed or not self.music:
                pygame.mixer.music.pause()
            else:
                pygame.mixer.music.unpause()

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.ogg"
