from collections.abc import Iterator

from game.storage.players import FACES
from scripts.player import Player
from scripts.tours.workshop import invented

_NAMES = ("Ada", "Maximiliane", "", "Bo")


def tour(player: Player) -> Iterator[str]:
    player.press("players", "new-player")
    yield "new-player"
    player.press("close", "close")
    for face, name in zip(FACES, _NAMES, strict=False):
        player.app.family.add(face, name)
    player.scene.refresh()
    player.press("player-1")
    player.wait(6)
    yield "menu-of-four"
    for face in FACES[len(_NAMES) :]:
        player.app.family.add(face, choose=False)
    player.press("player-2")
    yield "menu-of-twelve"
    player.press("party", "seats-8", "player-1", "player-4", "guest")
    player.wait(5)
    yield "party"
    player.press("seat-2")
    yield "seat"
    player.press("close", "solo")
    yield "solo"
    player.press("back", "rainbow", "player-1")
    yield "rainbow"
    player.press("back", "duel", "opponent-2", "options", "serious", "close")
    player.wait(5)
    yield "duel"
    player.press("start")
    player.wait(3)
    yield "frog-against-frog"
    player.app.home()
    player.step()
    for seed, member in enumerate(player.app.family.players[:3]):
        player.app.family.choose(member)
        player.app.gallery.add(invented(12, seed))
    player.press("workshop", "edit")
    player.wait(1)
    yield "gallery"
    player.press("back", "players", "edit")
    player.press("delete-3", seconds=1.4)
    yield "editing"
