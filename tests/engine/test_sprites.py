import time

import pygame

from game.engine.sprites import Layer, SpriteCache


def square():
    return pygame.Surface((100, 100), pygame.SRCALPHA)


def test_the_cache_keeps_within_its_bytes_and_drops_what_was_used_longest_ago():
    cache = SpriteCache(100_000)
    first, second = cache.get(1, square), cache.get(2, square)
    cache.get(1, square)
    cache.get(3, square)
    assert cache.used <= cache.budget
    assert cache.get(1, square) is first
    assert cache.get(2, square) is not second


def test_a_slow_picture_arrives_later():
    cache = SpriteCache(100_000)
    assert cache.soon(1, square) is None
    while not cache.collect():
        time.sleep(0.001)
    assert cache.soon(1, square).size == (100, 100)


def test_a_layer_is_painted_only_until_its_key_holds_still():
    layer, surface, painted = Layer(), pygame.Surface((4, 4)), []

    def paint(target):
        painted.append(True)
        target.fill("red")

    for _ in range(5):
        surface.fill("black")
        layer.draw(surface, "same", paint)
        assert surface.get_at((0, 0)) == pygame.Color("red")
    assert len(painted) == 2
    layer.draw(surface, "other", paint)
    assert len(painted) == 3
