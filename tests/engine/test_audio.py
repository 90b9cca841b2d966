import pygame

from game.engine.audio import Audio
from game.paths import ASSETS


def test_without_a_sound_device_the_game_plays_on_in_silence(monkeypatch):
    def refuse(*args, **kwargs):
        raise pygame.error("no such device")

    pygame.mixer.quit()
    monkeypatch.setattr(pygame.mixer, "init", refuse)
    audio = Audio(ASSETS / "sounds")
    audio.play("place")
    audio.speak("speech/en/creature.snail")
    audio.play_music("music")
    audio.update()
    assert pygame.mixer.get_init() is None


def test_the_music_is_lowered_during_speech():
    audio = Audio(ASSETS / "sounds")
    audio.play_music("music")
    audio.speak("speech/en/mode.duel")
    audio.update()
    lowered = pygame.mixer.music.get_volume()
    pygame.mixer.quit()
    assert lowered < 0.5


def test_a_sound_device_that_appears_late_or_comes_back_gets_the_music(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    audio = Audio(ASSETS / "sounds")
    audio.play_music("music")
    for _ in range(20):
        audio.update(30)
    assert pygame.mixer.get_init() is None
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for _ in range(2):
        audio.update(30)
        audio.play("place")
        assert pygame.mixer.music.get_busy()
        assert pygame.mixer.get_busy()
        audio.lose_device()
        assert pygame.mixer.get_init() is None


class MissingMixer:
    """Like what pygame puts in the place of a module that it cannot import."""

    def __getattr__(self, name):
        raise NotImplementedError("mixer module not available")


def test_a_pygame_without_its_mixer_plays_in_silence(monkeypatch):
    pygame.mixer.quit()
    with monkeypatch.context() as patch:
        patch.setattr(pygame, "mixer", MissingMixer())
        audio = Audio(ASSETS / "sounds")
        audio.play_music("music")
        audio.play("place")
        audio.speak("speech/en/mode.duel")
        audio.update(60)
    assert pygame.mixer.get_init() is None
