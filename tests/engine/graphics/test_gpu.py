"""The graphics card's back end, on Mesa's OpenGL under Xvfb."""

import gc
import sys
from contextlib import ExitStack, closing

import pygame
import pytest
from pygame import Rect

from game.engine.graphics import gpu, window
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.svg import rasterise
from game.engine.graphics.window import NoDisplay, Window
from scripts.player import Player
from scripts.virtual_display import NoXvfb, xvfb

SIZE = 800, 480
FACE = rasterise(
    '<circle r="9" fill="#fff"/><circle cx="4" cy="-3" r="3" fill="#e02020"/>'
    '<rect x="-7" y="2" width="9" height="4" fill="#2040e0" opacity=".6"/>',
    (-10, -10, 20, 20),
    (120, 120),
)


@pytest.fixture(scope="module", autouse=True)
def _opengl():
    if sys.platform != "linux":
        pytest.skip("Xvfb with Mesa's OpenGL is for Linux")
    with ExitStack() as stack:
        try:
            stack.enter_context(xvfb())
            Window("test", SIZE, "gpu").close()
        except (NoXvfb, NoDisplay) as error:
            pytest.skip(f"there is no OpenGL: {error}")
        yield
    pygame.display.init()


@pytest.fixture
def card():
    with closing(Window("test", SIZE, "gpu")) as opened:
        yield opened


def shown(on, draw, ground="#406050"):
    canvas = Canvas(on.size)
    canvas.fill(ground)
    draw(canvas)
    on.show(canvas)
    return on.backend.screenshot().copy()


def differing(one, other, by):
    """How many pixels differ by this much in some colour."""
    one, other = (
        pygame.image.frombytes(pygame.image.tobytes(i, "RGB"), i.size, "RGB") for i in (one, other)
    )
    alike = pygame.transform.threshold(None, one, None, (by,) * 3, None, 0, other)
    return one.width * one.height - alike


def dim(canvas):
    canvas.blit(FACE)
    canvas.fill("#4e5c78", flags=pygame.BLEND_RGB_MULT)
    canvas.fill("#101c42", flags=pygame.BLEND_RGB_ADD)
    canvas.fill("orange", Rect(30, 30, 200, 40), alpha=0.4)


def fade(canvas):
    canvas.keep_last_frame()
    canvas.blit(FACE, (60, 0))
    canvas.draw_kept_frame(0.5)


EXACT = {
    "blit": lambda c: c.blit(FACE, (-20, 30)),
    "faded area": lambda c: c.blit(FACE, (20, 30), (40, 50, 200, 30), 0.5),
    "part of a picture": lambda c: c.blit(FACE.subsurface(10, 20, 60, 70)),
    "tint": lambda c: c.draw(FACE, (99, 99), tint="#ff8040", alpha=0.7),
    "mirror": lambda c: c.draw(FACE, (99, 99), scale=(-1, 1), angle=90),
    "scatter": lambda c: c.scatter([(FACE, (5.5, 9)), (FACE, (70, 40))]),
    "dim": dim,
    "fade": fade,
}
FILTERED = {
    "scaled scatter": lambda c: c.scatter(
        [(FACE, (5, 9)), (FACE, (70, 40))], scale=1.3, tint="#ff8040", alpha=0.6
    ),
    "scale": lambda c: c.draw(FACE, (200, 200), scale=(1.5, 0.7)),
    "turn": lambda c: c.draw(FACE, (200, 200), angle=40, scale=1.2),
    "shear": lambda c: c.shear(FACE, (50, 50), [0, 6.5, 9, 2], 40),
    "polygon": lambda c: c.polygons(
        Rect(0, 0, 99, 99), [((250, 9, 9), ((9, 9), (90, 20), (80, 90), (20, 70)))]
    ),
}


def test_each_stroke_looks_the_same_on_both_back_ends():
    pictures = []
    for renderer in ("software", "gpu"):
        with closing(Window("test", SIZE, renderer)) as on:
            pictures.append({name: shown(on, draw) for name, draw in (EXACT | FILTERED).items()})
    software, card = pictures
    assert differing(software["blit"], card["tint"], 60) > 5000
    for name in EXACT:
        assert differing(software[name], card[name], 4) == 0, name
    for name in FILTERED:  # they differ along edges
        assert differing(software[name], card[name], 60) < 450, name


def test_the_game_looks_the_same_on_both_back_ends(tmp_path):
    def pictures(renderer):
        with closing(Player(tmp_path / renderer, size=SIZE, renderer=renderer)) as player:
            assert player.app.loop.window.backend.name == renderer
            player.wait(3)
            yield player.frame().copy()
            player.press("duel", "start")
            player.wait(6)
            yield player.frame().copy()
            player.do("back")
            player.step(draw=True)
            player.step(draw=True)
            assert player.app.stack.fading
            yield player.app.loop.window.backend.screenshot().copy()

    for software, card in zip(list(pictures("software")), list(pictures("gpu")), strict=True):
        assert differing(software, card, 40) < SIZE[0] * SIZE[1] * 0.01


def test_a_picture_is_uploaded_once_however_it_moves(card):
    for step in range(1, 5):
        pose = {"scale": step, "angle": 9 * step, "alpha": 1 / step, "tint": f"#{step}0ffff"}
        shown(card, lambda c, pose=pose: (c.draw(FACE, (99, 99), **pose), fade(c)))
    assert card.backend.uploads == 1


def test_a_texture_goes_with_its_picture(card):
    pictures = [FACE.copy()]
    shown(card, lambda c: c.blit(pictures[0]))
    assert card.backend.textures.used == 4 * 120 * 120
    pictures.clear()
    gc.collect()
    shown(card, lambda c: None)
    assert card.backend.textures.used == 0


def test_textures_stay_within_their_budget(card, monkeypatch):
    monkeypatch.setattr(gpu, "_MIN_TEXTURE_BYTES", 2 * 4 * 120 * 120)
    monkeypatch.setattr(gpu, "_TEXTURE_BYTES_PER_PIXEL", 0)
    pictures = [FACE.copy() for _ in range(5)]
    for picture in [*pictures, pictures[-1]]:
        shown(card, lambda c, picture=picture: c.blit(picture))
    assert (card.backend.textures.used, card.backend.uploads) == (2 * 4 * 120 * 120, 5)


@pytest.mark.parametrize("event", [pygame.RENDER_DEVICE_RESET, pygame.RENDER_TARGETS_RESET])
def test_the_picture_is_back_after_a_lost_device(card, event):
    before = shown(card, dim)
    card.backend.textures.of(FACE).update(pygame.Surface(FACE.size, pygame.SRCALPHA))
    assert differing(before, shown(card, dim), 4)
    assert card.handle_events([pygame.Event(event)])
    assert differing(before, shown(card, dim), 1) == 0
    assert card.backend.name == "gpu"


@pytest.mark.parametrize(("failures", "ends_on"), [(1, "gpu"), (2, "software")])
def test_a_failing_card_is_restarted_and_then_given_up(card, monkeypatch, failures, ends_on):
    before, present, left = shown(card, dim), gpu.GpuBackend.present, [None] * failures

    def failing(backend):
        if left:
            left.pop()
            raise pygame.error("the device is gone")
        present(backend)

    monkeypatch.setattr(gpu.GpuBackend, "present", failing)
    assert differing(before, shown(card, dim), 4) == 0
    assert card.backend.name == ends_on


def test_a_tiny_window_shows_the_frame_shrunk(card):
    card._window.minimum_size, card._window.size = (1, 1), (320, 200)
    card.handle_events(pygame.event.get())
    assert card.backend.output_size == (320, 200)
    assert shown(card, dim).size == card.size == (768, 480)


def test_only_a_real_card_is_chosen(monkeypatch):
    with closing(Window("test", SIZE)) as on_mesa:
        assert on_mesa.backend.name == "software"
        assert shown(on_mesa, dim).size == SIZE
    monkeypatch.setattr(window, "card_name", lambda: "Mesa Intel(R) UHD Graphics 620")
    with closing(Window("test", SIZE)) as on_a_card:
        assert on_a_card.backend.name == "gpu"


def test_a_whole_window_covers_a_screen_that_has_no_window_manager():
    with closing(Window("test", None, "software", whole=True)) as window:
        assert window.size == pygame.display.get_desktop_sizes()[0]
