from collections.abc import Iterator

from scripts.player import Player


def tour(player: Player) -> Iterator[str]:
    player.wait(6)
    yield "menu"
