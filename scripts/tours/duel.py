import math
from collections.abc import Iterator

import pygame

from game.rules.duel import Duel
from game.rules.history import History
from game.scenes import modes
from game.storage.records import Record
from game.storage.records.notation import read_tiles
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
_SHOWN_TURN = 4
# Blue threatens to win, and yellow overlooks it.
ATTACKED = ("0,0@4 1,0@8", "0,1@12 -1,2@4", "2,-1@12 3,-1@4", "-2,2@12 -2,3@8")
BLUNDER = "4,-1@8 5,-2@4"
# Both miss a win, and then blue closes yellow's figure.
MISSED = ("0,0@12 1,0@12", "0,-1@4 -1,0@12", "0,1@4 0,2@8", "2,-1@8 1,-1@12")
# Yellow opens badly, and blue forces the win.
FORCED = (
    *("0,0@12 1,0@12", "1,1@4 0,2@4", "-1,2@4 0,1@8"),
    *("-2,2@8 -1,1@8", "-2,1@8 -1,0@8", "-2,0@8 -1,-1@12"),
)


def tour(player: Player) -> Iterator[str]:
    player.press("duel")
    player.press("options", "coach-1")
    player.wait(0.4)
    yield "options"
    player.press("close", "opponent-3")
    player.wait(6)
    yield "set-up"
    player.press("options", "coach-1", "close", "opponent-0")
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
    for number, (first, second) in enumerate(map(read_tiles, GAME)):
        player.lay(first)
        if number == _SHOWN_TURN:
            player.wait(1)
            player.move(player.scene.view.pixel(second.cell))
            player.wait(0.5)
            yield "turn"
            player.press("pause")
            yield "pause"
            player.press("resume")
        player.lay(second)
        player.press("confirm")
    player.wait(3)
    yield "results"
    yield from _coach(player)


def _coach(player: Player) -> Iterator[str]:
    seats = {"player-1": "Ada", "coach-1": "yes", "computer-2": "2"}
    history = History(Duel(), map(read_tiles, ATTACKED))
    player.app.home()
    modes.open_record(player.app, Record("duel", history, seats))
    player.wait(1)
    yield "attacked"
    player.lay(*read_tiles(BLUNDER))
    player.press("confirm")
    player.wait(2)
    yield "warned"
    player.app.home()
    modes.open_record(player.app, Record("duel", History(Duel(), map(read_tiles, FORCED)), seats))
    player.press("review")
    player.wait(1)
    yield "review"
    player.press("why")
    player.wait(1)
    yield "why"
    player.press("better")
    player.wait(2)
    yield "better"
    player.app.home()
    modes.open_record(
        player.app, Record("duel", History(Duel()), {"computer-1": "1", "computer-2": "4"})
    )
    player.wait(0.3)
    yield "computers"
    player.scene.policy.history_changed(by_person=True)
    player.app.home()
    player.press("duel")
    player.wait(1)
    yield "waiting"
    player.press("options", "serious", "clock-5", "close", "opponent-6")
    player.wait(6)
    yield "serious"
    player.press("start")
    player.until(lambda: player.scene.awaiting)
    player.wait(4)
    yield "first-turn"
    player.press("pause", "resign")
    yield "resign"
    player.press("resign")
    player.wait(2)
    yield "resigned"
    player.app.home()
    winnable = History(Duel(), map(read_tiles, MISSED[:2]))
    modes.open_record(player.app, Record("duel", winnable, {"computer-2": "1"}))
    player.press("hint")
    player.until(lambda: player.scene.turns.advice)
    player.press("hint", "confirm")
    player.wait(4)
    yield "next-opponent"
    player.press("home", "duel")
    player.wait(6)
    yield "badge"


def busiest(player: Player) -> Iterator[None]:
    """A tile spins and circles over a table of 48, on which tiles are being tried."""
    duel = Duel(tiles_left=96)
    while len(duel.board) < 48:
        moves = sorted(duel.moves(), key=lambda move: sum(math.hypot(*t.cell.centre) for t in move))
        duel = next(
            after for after in map(duel.play, moves[len(duel.board) % 7 :]) if not after.outcome
        )
    modes.open_record(player.app, Record("duel", History(duel)))
    view = player.scene.view
    player.step()
    shore = sorted(duel.board.frontier, key=lambda cell: math.atan2(*cell.centre))
    for frame in range(240):
        at = view.pixel(shore[frame // 5 % len(shore)])
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at))
        if frame % 15 == 0:
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, precise_y=1))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) if frame % 60 == 20 else ():
            pygame.event.post(pygame.Event(kind, pos=at, button=1))
        if frame % 60 == 50:
            for kind, mod in (pygame.KEYDOWN, pygame.KMOD_CTRL), (pygame.KEYUP, 0):
                pygame.event.post(pygame.Event(kind, key=pygame.K_z, scancode=0, mod=mod))
        yield
