from collections.abc import Iterator

from game.scenes import modes
from game.storage.records import Record, read_record
from scripts.player import Player
from scripts.tours.duel import FORCED, GAME
from scripts.tours.party import FOUR_SEATS, WHOLE_SOLO
from scripts.tours.rainbow import played

_ADA = "player-1: Ada\nface-1: cat"
_TIM = "player-2: Tim\nface-2: goat"


def family_games() -> list[Record]:
    """Games of every mode, with the unfinished ones last."""
    texts = [
        ["game: duel", _ADA, "computer-2: 2", *FORCED],
        ["game: party", "players: 8", _ADA, _TIM, *FOUR_SEATS],
        ["game: party", "players: 1", _ADA, *WHOLE_SOLO],
        ["game: duel", _ADA, "computer-2: 4", "assisted: yes", *GAME],
        ["game: party", "players: 4", _ADA, _TIM, *FOUR_SEATS[:9]],
        ["game: duel", _ADA, _TIM, *GAME[:7]],
    ]
    return [*(read_record("\n".join(lines)) for lines in texts), played("square", 2, 28)]


def tour(player: Player) -> Iterator[str]:
    modes.start(player.app, "games")
    yield "none"
    for record in family_games():
        faces = tuple(face for key, face in record.notes.items() if key.startswith("face"))
        player.app.games.keep(record, faces)
    player.press("back")
    yield "menu"
    player.press("party")
    yield "set-up"
    player.press("back", "games")
    player.wait(1)
    yield "list"
    player.press("export-games/6", "png")
    yield "export"
    player.press("close", "edit", "delete-games/6")
    player.wait(1)
    yield "edit"
    player.press("edit", "games/2")
    player.wait(1.5)
    yield "review-of-eight"
