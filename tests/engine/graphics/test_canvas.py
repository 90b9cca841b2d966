from functools import partial

import pygame
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.draw_cache import DrawCache
from game.engine.graphics.software import SoftwarePainter

SIZE = 40, 30


def picture(colour):
    image = pygame.Surface((9, 7), pygame.SRCALPHA)
    image.fill(colour)
    return image


RED, GREEN = picture("#ff0000"), picture("#00ff0080")
PICTURES = st.sampled_from([RED, GREEN])
PLACES = st.tuples(st.sampled_from([-4.5, 0, 3.7, 20, 36]), st.sampled_from([-3.2, 2, 5.5, 26]))
POSES = st.fixed_dictionaries(
    {
        "scale": st.sampled_from([1, 0.4, 1.7, 9, (-1, 2)]),
        "angle": st.sampled_from([0, 33, 90, -200.5]),
        "tint": st.sampled_from([None, "#80ff40"]),
        "alpha": st.sampled_from([0.4, 1]),
    }
)
STROKES = st.one_of(
    st.tuples(POSES.map(lambda pose: partial(Canvas.draw, **pose)), PICTURES, PLACES),
    st.tuples(st.just(Canvas.blit), PICTURES, PLACES, st.none(), st.sampled_from([0, 0.4, 1])),
    st.tuples(st.just(Canvas.scatter), st.lists(st.tuples(PICTURES, PLACES), max_size=3)),
    st.tuples(st.just(Canvas.shear), PICTURES, PLACES, st.just([-2.5, 0, 3]), st.just(3)),
    st.tuples(st.just(Canvas.fill), st.just("blue"), PLACES.map(lambda at: Rect(at, (8, 8)))),
)


def draw(painter, surface, strokes):
    canvas = Canvas(surface.size)
    canvas.fill("white")
    for method, *args in strokes:
        method(canvas, *args)
    return painter.paint(canvas, surface)


@given(st.lists(STROKES, min_size=1, max_size=4), st.data())
def test_a_frame_looks_the_same_whichever_frames_came_before(pool, data):
    painter, surface = SoftwarePainter(), pygame.Surface(SIZE)
    for _ in range(3):
        strokes = data.draw(st.lists(st.sampled_from(pool), max_size=5))
        fresh = pygame.Surface(SIZE)
        draw(painter, surface, strokes)
        draw(SoftwarePainter(), fresh, strokes)
        assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(fresh, "RGB")


def test_only_what_has_changed_is_repainted():
    painter, surface = SoftwarePainter(), pygame.Surface(SIZE)
    still = Canvas.blit, GREEN, (30, 20)
    assert draw(painter, surface, [still, (Canvas.blit, RED, (0, 0))]) == [surface.get_rect()]
    assert draw(painter, surface, [still, (Canvas.blit, RED, (0, 0))]) == []
    assert draw(painter, surface, [still, (Canvas.blit, RED, (2, 0))]) == [Rect(0, 0, 11, 7)]


def test_a_draw_cache_is_painted_again_only_for_another_key():
    layer, painted = DrawCache(), []
    for key in ("same", "same", "other"):
        canvas, surface = Canvas(SIZE), pygame.Surface(SIZE)
        layer.draw(canvas, key, lambda target: (painted.append(True), target.fill("red")))
        SoftwarePainter().paint(canvas, surface)
        assert surface.get_at((0, 0)) == pygame.Color("red")
    assert len(painted) == 2


def test_a_bent_picture_has_no_stair_steps():
    bar = pygame.Surface((9, 30), pygame.SRCALPHA)
    bar.fill("black")
    surface = pygame.Surface(SIZE)
    draw(SoftwarePainter(), surface, [(Canvas.shear, bar, (5, 0), [0, 3, 6], 15)])
    for y in range(30):
        white_on_the_left = sum(surface.get_at((x, y)).r for x in range(13)) / 255
        assert abs(white_on_the_left - (5 + (y + 0.5) / 5)) < 0.15
