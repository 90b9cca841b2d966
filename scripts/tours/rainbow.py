import random
from collections.abc import Iterator

from game.bots.rainbow import choose
from game.content.tile_sets import load_tile_sets
from game.rules.grid import Cell
from game.rules.history import History
from game.rules.rainbow import Move, Rainbow, deal
from game.scenes import modes
from game.storage.records import Record
from scripts.player import Player


def played(shape: str, players: int, left: int) -> Record:
    """A game between greedy computers, up to the last few turns, for people to play on."""
    history: History[Rainbow, Move] = History(
        deal(load_tile_sets()[shape], players, random.Random(3))
    )
    while history.state.turns_left > left:
        history.play(choose(history.state, 2, 1, seconds=60))
    return Record("rainbow", history)


def draft(player: Player, move: Move) -> None:
    """Make a move with the player's device, short of confirming it."""
    drafting, place = player.scene.mode.draft, Cell(*move.place)
    spellings = drafting.state.shape.spellings
    if move.face not in spellings(drafting.face):
        slot = next(n for n, held in enumerate(drafting.state.hand) if move.face in spellings(held))
        player.press(f"tile-{slot + 1}")
    for _ in range(player.scene.view.turns + 1):
        if drafting.move != move._replace(pawn=None):
            player.choose(place)
    if move.pawn is not None:
        player.press(f"pawn-{move.pawn + 1}")


def tour(player: Player) -> Iterator[str]:
    player.press("rainbow", "seats-4")
    yield "set-up"
    player.press("pilus")
    yield "set-up-pilus"
    player.press("options")
    yield "options"
    player.press("close", "how-to", "next")
    yield "how-to"
    player.press("close", "lesson")
    draft(player, player.scene.policy.exercise.solution)
    player.wait(0.5)
    yield "lesson"
    player.app.home()
    modes.open_record(player.app, played("square", 4, 24))
    player.wait(0.6)
    yield "square-late"
    player.move(player.scene.view.pixel(max(player.scene.mode.draft.levels)))
    player.wait(0.6)
    yield "square-places"
    draft(player, choose(player.scene.state, 2, 1, seconds=60))
    player.wait(0.6)
    yield "square-turn"
    player.app.home()
    modes.open_record(player.app, played("hex", 3, 20))
    player.wait(0.6)
    yield "hex-places"
    draft(player, choose(player.scene.state, 2, 1, seconds=60))
    player.wait(0.6)
    yield "hex-turn"
    player.press("confirm")
    player.wait(0.5)
    yield "counting"
    player.app.home()
    modes.open_record(player.app, played("hex", 2, 0))
    player.wait(1)
    yield "results"
    player.press("review")
    player.wait(1)
    yield "review"


def busiest(player: Player) -> Iterator[None]:
    """Late in a game of four on squares: a tile is carried about, laid, turned and counted out."""
    modes.open_record(player.app, played("square", 4, 8))
    table = player.scene
    player.wait(1)
    places = sorted(table.mode.draft.levels)
    for frame in range(240):
        if frame < 80:
            player.move(table.view.pixel(places[frame // 4 % len(places)]))
        elif frame in (80, 105, 130):
            player.choose(places[0])
        elif frame == 155:
            player.press("confirm")
        yield
