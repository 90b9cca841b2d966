"""Writes results and errors, each as one line."""

from __future__ import annotations

import json
import sys


def print_line(text: str) -> None:
    print(_one_line(text), flush=True)


def print_json(**report: object) -> None:
    print(json.dumps(report), flush=True)


def print_error(text: str) -> None:
    if sys.stderr:
        print(_one_line(text), file=sys.stderr, flush=True)
    else:  # started from an icon, it has no console
        import pygame

        pygame.display.message_box("Palago", _one_line(text), message_type="error")


def _one_line(text: str) -> str:
    """A file's name can hold line breaks and terminal codes."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)
