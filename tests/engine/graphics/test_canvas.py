import pygame
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.draw_cache import DrawCache

SIZE = 40, 30


def picture(colour):
    image = pygame.Surface((9, 7), pygame.SRCALPHA)
    image.fill(colour)
    return image


RED, GREEN = picture("#ff0000"), picture("#00ff0080")
PICTURES = st.sampled_from([RED, GREEN])
PLACES = st.tuples(st.sampled_from([-4.5, 0, 3.7, 20, 36]), st.sampled_from([-3.2, 2, 5.5, 26]))
STROKES = st.one_of(
    st.tuples(st.just(Canvas.blit), PICTURES, PLACES, st.none(), st.sampled_from([0, 0.4, 1])),
    st.tuples(st.just(Canvas.scatter), st.lists(st.tuples(PICTURES, PLACES), max_size=3)),
    st.tuples(st.just(Canvas.shear), PICTURES, PLACES, st.just([-2.5, 0, 3]), st.just(3)),
    st.tuples(st.just(Canvas.fill), st.just("blue"), PLACES.map(lambda at: Rect(at, (8, 8)))),
)


def draw(canvas, surface, strokes):
    canvas.begin(surface)
    canvas.fill("white")
    for method, *args in strokes:
        method(canvas, *args)
    return canvas.finish()


@given(st.lists(STROKES, min_size=1, max_size=4), st.data())
def test_a_frame_looks_the_same_whichever_frames_came_before(pool, data):
    canvas, surface = Canvas(), pygame.Surface(SIZE)
    for _ in range(3):
        strokes = data.draw(st.lists(st.sampled_from(pool), max_size=5))
        fresh = pygame.Surface(SIZE)
        draw(canvas, surface, strokes)
        draw(Canvas(), fresh, strokes)
        assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(fresh, "RGB")


def test_only_what_has_changed_is_repainted():
    canvas, surface = Canvas(), pygame.Surface(SIZE)
    still = Canvas.blit, GREEN, (30, 20)
    assert draw(canvas, surface, [still, (Canvas.blit, RED, (0, 0))]) == [surface.get_rect()]
    assert draw(canvas, surface, [still, (Canvas.blit, RED, (0, 0))]) == []
    assert draw(canvas, surface, [still, (Canvas.blit, RED, (2, 0))]) == [Rect(0, 0, 11, 7)]


def test_a_draw_cache_is_painted_again_only_for_another_key():
    canvas, layer, painted = Canvas(), DrawCache(), []
    for key in ("same", "same", "other"):
        canvas.begin(pygame.Surface(SIZE))
        layer.draw(canvas, key, lambda target: (painted.append(True), target.fill("red")))
        canvas.finish()
        assert canvas.surface.get_at((0, 0)) == pygame.Color("red")
    assert len(painted) == 2
