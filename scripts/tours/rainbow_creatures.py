import random
from collections.abc import Iterator
from dataclasses import replace

from game.bots.rainbow.creatures import choose
from game.engine.input.devices import Device
from game.engine.input.intents import Step
from game.rules.grid import Tile
from game.rules.history import History
from game.rules.rainbow import RAINBOW
from game.rules.rainbow.creatures import Move, RainbowCreatures
from game.scenes import modes
from game.storage.records import Record
from scripts.player import Player


def played(players: int, left: int) -> Record:
    """A game between greedy computers, up to the last few turns, for people to play on."""
    history: History[RainbowCreatures, Move] = History(
        RainbowCreatures.deal(players, random.Random(3))
    )
    while history.state.turns_left > left:
        history.play(choose(history.state, 2, 1, seconds=60))
    return Record("rainbow-creatures", history)


def draft(player: Player, move: Move) -> None:
    """Make a move with the player's device, short of confirming it."""
    mode = player.scene.mode
    for face, cell, turn in move.tiles:
        if mode.draft.face != face:
            player.press(f"tile-{mode.state.hand.index(face) + 1}")
        if cell in mode.view.board and player.device is Device.TOUCH:
            player.choose(cell)  # the first tap only points
        player.lay(Tile(cell, turn))
    if move.pawn:
        player.press("pawn")
        if not player.uses_focus:
            player.until(lambda: not mode.view.camera.moving)
            player.tap(mode.board_input.pawn_pixel(move.pawn))
        for _ in mode.draft.pawn_spots:
            if mode.draft.pawn != move.pawn:
                player.do(Step(1, 0))


def tour(player: Player) -> Iterator[str]:
    player.press("rainbow", "how-to", "next", "next")
    yield "how-to"
    player.press("close", "lesson")
    player.wait(0.5)
    yield "lesson"
    lesson = player.scene.policy
    lesson.go_to(1)
    draft(player, lesson.exercise.solution)
    player.wait(1)
    yield "preview"
    player.press("confirm")
    player.wait(2.7)
    yield "counting"
    lesson.go_to(3)
    draft(player, lesson.exercise.solution)
    player.wait(1)
    yield "pawn"
    player.app.home()
    record = played(3, 0)
    moves = record.history.moves
    record.history.seek(max(n for n in range(21) if RAINBOW in record.history.state_at(n).hand[0]))
    modes.open_record(
        player.app, replace(record, history=History(record.history.start, record.history.played))
    )
    player.wait(1)
    yield "late"
    view, state = player.scene.view, player.scene.state
    region = max(state.regions, key=lambda region: region.size * bool(state.open_cells(region)))
    player.move(view.camera.pixel(view.state.flat.point(region.fields[0])))
    player.wait(0.3)
    yield "pointing"
    player.app.home()
    modes.open_record(player.app, replace(record, history=History(record.history.start, moves)))
    player.wait(2)
    yield "results"
