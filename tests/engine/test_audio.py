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
    audio.loop("music")
    audio.update()
    assert pygame.mixer.get_init() is None


def test_the_music_steps_back_while_somebody_speaks():
    audio = Audio(ASSETS / "sounds")
    audio.loop("music")
    audio.speak("speech/en/mode.duel")
    audio.update()
    lowered = pygame.mixer.music.get_volume()
    pygame.mixer.quit()
    assert lowered < 0.5
