from collections.abc import Iterator

from game.storage.notation import read_tiles
from scripts.player import Player

# Yellow starts, by the lot of the usual seed, and the last turn wins.
GAME = (
    "0,0@4 1,0@8",
    "0,1@12 -1,2@4",
    "-2,2@12 -3,2@12",
    "-1,0@4 0,-1@12",
    "-2,0@12 -2,1@12",
    "0,2@8 1,1@4",
    "2,-1@12 3,-1@4",
    "4,-1@8 5,-2@4",
    "4,0@12 4,1@8",
    "2,0@12 3,0@12",
    "1,2@12 2,2@12",
    "3,2@12 4,2@4",
    "6,-2@12 7,-3@4",
    "-4,3@8 -5,3@12",
    "-1,3@4 -2,4@12",
    "2,1@4 3,1@4",
)


def tour(player: Player) -> Iterator[str]:
    player.press("duel")
    yield "set-up"
    player.press("seat-1", "face-cat")
    yield "seat"
    player.press("name", "key-a", "key-d", "key-a")
    yield "name"
    player.press("done", "done", "how-to", "next", "next")
    player.wait(4)
    yield "how-to"
    player.press("close", "start")
    player.wait(1.7)
    yield "lot"
    player.until(lambda: player.scene.awaiting)
    *turns, last = map(read_tiles, GAME)
    for turn in turns:
        player.lay(*turn)
        player.press("confirm")
    player.lay(last[0])
    player.wait(1)
    player.move(player.scene.view.pixel(last[1].cell))
    player.wait(0.5)
    yield "turn"
    player.press("pause")
    yield "pause"
    player.press("resume")
    player.lay(*last)
    player.press("confirm")
    player.wait(3)
    yield "results"
    player.press("replay", "last", "previous")
    player.wait(1)
    yield "replay"
