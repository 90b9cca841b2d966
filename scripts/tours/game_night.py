from collections.abc import Iterator

from scripts.player import Player


def skip_game(player: Player, *scores: int) -> None:
    """Enter the next group's scores without playing."""
    standings = player.scene
    standings.saved.enter_scores(scores, player.app.family)
    player.app.stack.pop_to(standings)
    player.step()


def tour(player: Player) -> Iterator[str]:
    for face, name in (("cat", "Ada"), ("frog", "Tim"), ("giraffe", "Mia")):
        player.app.family.add(face, name, choose=False)
    player.app.stack.refresh()
    player.press("game-night")
    yield "set-up"
    player.press("start")
    yield "first-game"
    skip_game(player, 9, 14, 3)
    yield "standings"
    player.press("back")
    yield "play-on"
    player.press("game-night")
    player.press("new-night", "options", "games-5", "close", "seats-8")
    player.wait(8)
    yield "set-up-for-eight"
    player.press("start")
    while player.scene.saved.night.played < 3:
        skip_game(player, 5, 3, 8, 1, 9, 2, 7, 7)
    yield "standings-of-eight"
    player.press("new-night", "options", "games-3", "close", "seats-3", "start")
    while not player.scene.saved.night.outcome:
        skip_game(player, *(9 - each for each in player.scene.saved.night.group.players))
    player.wait(2)
    yield "cup"
