"""Lets a script wait for the worker process."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TypeVar

from game.bots.worker import Thinker
from game.engine.scripts import Wait

T = TypeVar("T")

# A script that ends with an answer.
Thinking = Generator[Wait, None, T]


def think(thinker: Thinker, function: Callable[..., T], *args: object) -> Thinking[T]:
    """Work something out in the worker process. Stopping the script cancels the thought."""
    thought = thinker.ask(function, *args)
    try:
        yield lambda: thought.ready
        return thought.answer
    finally:
        if not thought.ready:
            thought.cancel()
