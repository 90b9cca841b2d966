from collections.abc import Iterator

from scripts.player import Player


def tour(player: Player) -> Iterator[str]:
    player.wait(6)
    yield "menu"


def busiest(player: Player) -> Iterator[None]:
    """A creature builds itself and comes alive, and the title turns over."""
    for _ in range(300):
        yield
