import gc
import io

import pygame

from game.engine.graphics.svg import rasterise
from game.ui.export.png import png_bytes


def open_buffers():
    gc.collect()
    return sum(type(thing) is io.BytesIO and not thing.closed for thing in gc.get_objects())


def test_drawing_and_saving_a_picture_leave_no_buffer_open():
    before = open_buffers()
    file = png_bytes(rasterise('<rect width="1" height="1" fill="#ff0000"/>', (0, 0, 1, 1), (4, 4)))
    assert open_buffers() == before
    assert pygame.image.load(io.BytesIO(file)).get_at((2, 2)) == (255, 0, 0, 255)
