from collections.abc import Iterator
from datetime import date

from game.content.creatures import creatures
from game.invention import discover
from game.rules.creation import Creation
from game.rules.rating import Rating
from game.storage.gallery import Gallery
from game.storage.players import FACES
from game.storage.puzzle_progress import HelpLevel
from game.storage.results import Cup, PlayerResults, Tally
from scripts.player import Player


def tour(player: Player) -> Iterator[str]:
    app = player.app
    ada = app.family.add("cat", "Ada")
    app.stack.refresh()
    player.press("player-1")
    player.wait(1)
    yield "new"
    for number, each in enumerate(creatures()[6:14]):
        ada.award(each.key, HelpLevel(1 + number % 3))
        picture, outfit, _ = discover(12 + number, number)
        ada.creations.add(Gallery(app.saves).add(Creation(picture.board, picture.angle, outfit)))
    games = {"duel": Tally(7, 2, 5, 3), "party": Tally(2, 0, 6), "rainbow": Tally(12, 0, 3, 1)}
    cups = [Cup(date(2025, 1, 1), 3)] * 2
    for name, count in (("family", 4), ("twelve", len(FACES))):
        for face in FACES[len(app.family.players) : count]:
            app.family.add(face, choose=False)
        against = {n: Tally(n * 5 % 13, 0, n * 3 % 11) for n in range(2, count + 1)}
        results = PlayerResults(Rating(2.6, 11), games, against, {1, 2, 3, 6}, {1, 2, 6}, cups)
        app.saves.write_json(f"{ada.folder}/results", results)
        player.press("back", "player-1")
        player.wait(1)
        yield name
