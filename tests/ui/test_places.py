"""The places: calm under the tiles, painted off the main thread, and still when nobody plays."""

import pygame
import pytest
from pygame import Rect

from game.content.creatures import HABITATS, creatures
from game.engine.clock import Clock
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.software import SoftwarePainter
from game.engine.graphics.sprites import CACHE
from game.ui import theme
from game.ui.layout import Metrics
from game.ui.places.backdrop import Backdrop
from game.ui.places.painting import place_picture, view_picture
from game.ui.places.place import Place
from scripts.board_measures import luminance

WIDE = (480, 270), (82, 0, 316, 270)
UPRIGHT = (270, 480), (0, 100, 270, 280)


def contrast(one, other):
    dark, light = sorted(luminance(pygame.Color(colour)) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def colours_in(image, area):
    xs, ys = range(area.left, area.right, 5), range(area.top, area.bottom, 5)
    return {tuple(image.get_at((x, y))) for x in xs for y in ys}


def frame(backdrop, room=WIDE[1]):
    canvas, surface = Canvas(WIDE[0]), pygame.Surface(WIDE[0])
    backdrop.draw_place(canvas, Place.POND, Rect(room))
    SoftwarePainter().paint(canvas, surface)
    CACHE.end_frame()
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize(("size", "room"), [WIDE, UPRIGHT])
@pytest.mark.parametrize("place", Place)
def test_tiles_stand_out_from_the_ground(place, size, room):
    image = place_picture.uncached(place, size, room)
    ground = sorted(
        colours_in(image, Rect(room).scale_by(0.8)), key=lambda c: contrast(c, theme.YELLOW)
    )
    assert contrast(ground[0], theme.YELLOW) >= 3  # a single star may be lighter
    assert contrast(ground[len(ground) // 50], theme.YELLOW) >= 4.5
    assert contrast(pygame.transform.average_color(image, room), theme.BLUE) >= 2


@pytest.mark.parametrize("size", [WIDE[0], UPRIGHT[0], (630, 270)])
def test_muted_text_can_be_read_on_the_landscape(size):
    image = view_picture.uncached(size)
    window, leaves = image.get_rect(), Metrics(size)(240)
    behind = colours_in(image, window.inflate(-2 * leaves, 0))
    behind |= colours_in(image, Rect(0, 0, window.w, window.h - leaves))
    assert min(contrast(colour, theme.MUTED) for colour in behind) >= 4.5


def test_each_habitat_is_a_place_and_somebody_lives_there():
    assert {Place(creature.habitat) for creature in creatures()} == set(map(Place, HABITATS))


@pytest.mark.parametrize("less_motion", [False, True])
def test_things_drift_unless_there_is_less_motion_and_never_ask_for_a_frame(
    monkeypatch, less_motion
):
    monkeypatch.setattr(CACHE, "threaded", False)
    clock = Clock()
    clock.reduced_motion = less_motion
    backdrop = Backdrop(clock)
    first = frame(backdrop)
    for _ in range(30):
        clock.step(1 / 30)
        last = frame(backdrop)
    assert (first == last) is less_motion
    assert not clock.awake


def test_the_ground_s_colour_stands_in_while_the_thread_paints(monkeypatch):
    monkeypatch.setattr(CACHE, "threaded", True)
    shown = frame(Backdrop(Clock()), room=(81, 1, 316, 268))
    CACHE.cancel_pending()
    assert shown == bytes(pygame.Color(theme.PLACES["pond"].ground)[:3]) * 480 * 270
