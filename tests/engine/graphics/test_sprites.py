import ast
import re
import threading
import time
from pathlib import Path

import pygame
import pytest

from game.engine.graphics import sprites
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.draw_cache import DrawCache
from game.engine.graphics.software import SoftwarePainter
from game.engine.graphics.sprites import Scalable, SpriteCache


def eventually(condition):
    return any(condition() or time.sleep(0.001) for _ in range(20_000))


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
    assert eventually(cache.collect)
    assert cache.soon(1, square).size == (100, 100)


def test_the_last_size_stands_in_while_a_busy_frame_leaves_a_picture_to_the_thread(monkeypatch):
    cache = SpriteCache(1_000_000)
    monkeypatch.setattr(sprites, "CACHE", cache)
    monkeypatch.setattr("game.engine.graphics.draw_cache.CACHE", cache)

    @Scalable
    def shaded(scale):
        image = pygame.Surface((scale, scale), pygame.SRCALPHA)
        image.fill((scale, 0, 0))
        return image

    def drawn():
        canvas, surface = Canvas((50, 50)), pygame.Surface((50, 50))
        layer.draw(canvas, "same", lambda target: target.blit(shaded(40)))
        SoftwarePainter().paint(canvas, surface)
        cache.end_frame()
        return surface.get_at((39, 39)).r

    layer = DrawCache()
    shaded(20)
    monkeypatch.setattr(sprites, "_FRAME_BUDGET_SECONDS", 0)
    assert [drawn() for _ in range(3)] == [pytest.approx(20, abs=2)] * 3
    assert eventually(cache.collect)
    assert drawn() == 40


def test_a_picture_is_never_made_of_parts_that_are_still_to_come():
    cache = SpriteCache(100_000)
    assert cache.get("whole", lambda: cache.soon("part", square)).size == (100, 100)


def test_the_thread_skips_what_no_frame_asks_for_any_more():
    cache, busy, drawn = SpriteCache(1_000_000), threading.Event(), []
    cache.soon("slow", lambda: busy.wait() and square())
    cache.soon("passed", lambda: drawn.append("passed") or square())
    cache.end_frame()
    cache.soon("wanted", square)
    cache.end_frame()
    busy.set()
    assert eventually(lambda: cache.collect() and cache.peek("wanted"))
    assert drawn == []


def test_pixels_are_transformed_only_where_the_result_is_cached():
    """Elsewhere it would happen in every frame. `Canvas.draw` scales, turns and tints instead."""
    parts_of_sprites = {"places/painting.py", "ui/drawing.py"}
    game, found = Path(sprites.__file__).parents[2], []
    for path in [*game.glob("ui/**/*.py"), *game.glob("scenes/**/*.py")]:
        text = path.read_text(encoding="utf-8")
        if re.search(r"pygame\.(transform|draw)\.", text):
            for node in ast.parse(text).body:
                marks = {ast.unparse(mark) for mark in getattr(node, "decorator_list", ())}
                if re.search(r"pygame\.(transform|draw)\.", ast.unparse(node)):
                    cached = marks & {"Sprite", "Scalable", "Landscape"}
                    found.append(None if cached else "/".join(path.parts[-2:]))
    assert set(found) == {None, *parts_of_sprites}


def test_a_small_picture_does_not_queue_behind_a_landscape():
    cache, busy = SpriteCache(1_000_000), threading.Event()
    cache.soon("land", lambda: busy.wait() and square(), landscape=True)
    cache.soon("tile", square)
    try:
        assert eventually(lambda: cache.collect() and cache.peek("tile"))
    finally:
        busy.set()
