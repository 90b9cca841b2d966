from collections.abc import Iterator

from game.bots.together import best_tile, closing_cells
from game.scenes.match.results import Results
from scripts.player import Player


def tour(player: Player) -> Iterator[str]:
    player.press("duel", "together")
    yield "set-up"
    player.press("start")
    table = player.scene
    shown = False
    while not table.state.outcome:
        player.until(lambda: table.awaiting)
        wanted = len(table.state.awake) >= 4 and closing_cells(table.state) and not shown
        if wanted:
            player.wait(1)
            yield "turn"
        player.lay(best_tile(table.state, 1))
        player.press("confirm")
        if wanted:
            player.wait(1.5)
            shown = True
            yield "woken"
    player.until(lambda: isinstance(player.scene, Results))
    player.wait(3)
    yield "results"
