"""Turns pixels into a PNG file."""

from __future__ import annotations

import io

import pygame


def png_bytes(image: pygame.Surface) -> bytes:
    # pygame never lets go of a file that it has saved to, so only closing it frees its bytes.
    with io.BytesIO() as file:
        pygame.image.save(image, file, "picture.png")
        return file.getvalue()
