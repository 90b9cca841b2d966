from collections.abc import Iterator, Sequence

from game.rules.party import Action, Lay, Remove
from game.scenes import modes
from game.scenes.party.draft import face_of
from game.storage.records import read_record
from game.storage.records.party import read_action
from scripts.player import Player

FOUR_SEATS = (
    "open 1: 0,0@8 1,0@8 1,1@4 2,1@12",
    "roll 5 rotate: 2,0@8 3,0@12 3,-1@12 4,-1@12 4,0@4",
    "roll remove 2: 0,1@8 1,-1@12",
    "roll remove 2: remove 2,0",
    "roll 5 4: 2,0@8 2,-1@12 3,1@4 0,2@8 1,2@4",
    "roll remove 3: 2,2@4 1,3@4 0,3@8",
    "roll 3 rotate: -1,1@8 -1,2@12 -1,0@4",
    "roll 5 remove: 0,-1@4 0,4@12 5,-1@4 5,-2@4 6,-2@8",
    "roll remove 5: -1,4@12 -1,5@4 -2,5@12 -2,4@12 -3,5@8",
    "roll 5 rotate: -2,1@4 -2,0@12 -3,1@4 -3,2@4 -4,2@8",
    "roll 3 3: 4,-2@8 3,-2@12 2,-2@4",
    "roll rotate 3: 5,-3@4 6,-3@4 6,-4@12",
    "roll remove 5: remove 0,2",
    "roll rotate 2: -2,2@4 -3,3@12",
    "roll rotate 2: rotate 4,-1@4",
    "roll 3 remove: remove 0,3",
    "roll 2 4: 3,2@8 4,1@8 4,2@8 3,3@12",
    "roll 2 4: 2,3@4 1,4@12",
)
# One figure of all 48 tiles: the baby dragon.
WHOLE_SOLO = (
    "open 1: 2,-4@12 1,-3@12 1,-2@12",
    "roll 5 remove: -1,0@4 -1,1@12 0,0@4 1,-1@4 2,-1@12",
    "roll 5 remove: 0,-5@4 1,-5@8 2,-6@4 2,-5@12 3,-5@8",
    "roll 5 remove: 2,-7@4 1,-7@8 0,-7@4 3,-7@8 1,-6@12",
    "roll 5 remove: -2,-5@12 -3,-5@12 -3,-4@4 -1,-5@12 0,-6@8",
    "roll 5 remove: -2,-2@4 -2,-3@12 -2,-4@12 -1,-3@4 -1,-4@8",
    "roll 5 remove: -4,-5@4 -4,-4@8 -4,-3@12 -3,-3@4 -3,-2@8",
    "roll 5 remove: 0,-3@8 0,-2@8 0,-1@8 1,-4@4 0,-4@12",
    "roll 5 remove: -4,-1@12 -5,-1@4 -4,0@12 -3,-1@4 -5,0@12",
    "roll 5 remove: 3,-2@4 4,-3@8 3,-3@12 2,-3@12 2,-2@12",
)


def sit_down(player: Player, seats: int, turns: Sequence[str], headers: str = "") -> Action:
    """Open a game whose last turn has been rolled and not played, and give that turn's action."""
    dice, _, action = turns[-1].partition(": ")
    lines = ["game: party", f"players: {seats}", headers, *turns[:-1], f"{dice}:"]
    player.app.home()
    modes.open_record(player.app, read_record("\n".join(lines)))
    player.step()
    return read_action(action)


def try_out(player: Player, action: Action) -> None:
    """Choose the die for an action and make it, short of confirming."""
    table, face = player.scene, face_of(action)
    if table.mode.draft.face is not face:
        player.press(f"die-{table.state.dice.faces.index(face) + 1}")
    if isinstance(action, Remove):
        player.choose(action.cell)
    else:
        player.lay(*action.tiles if isinstance(action, Lay) else [action.tile])


def tour(player: Player) -> Iterator[str]:
    player.press("party")
    yield "set-up"
    player.press("options")
    yield "options"
    player.press("close", "how-to", "next")
    yield "how-to"
    player.press("close", "seats-8", *["guest"] * 5)
    player.wait(0.3)
    yield "crowd"
    player.press("start")
    player.wait(1.7)
    yield "opening"
    yield from _turns(player)
    yield from _endings(player)
    player.press("home", "party", "solo", "best-scores")
    yield "best-scores"
    player.press("close", "lesson")
    yield "lesson"
    player.scene.policy.go_to(5)
    player.press("die-1")
    player.wait(0.5)
    yield "lesson-tactic"


def _turns(player: Player) -> Iterator[str]:
    action = sit_down(player, 4, FOUR_SEATS[:8])
    player.wait(0.5)
    yield "choose"
    try_out(player, action)
    player.wait(0.5)
    yield "preview"
    player.press("confirm")
    player.until(
        lambda: (
            player.scene.mode.count_out.count.legs + player.scene.mode.count_out.count.outlines == 6
        )
    )
    player.wait(0.3)
    yield "count"
    player.wait(0.9)
    yield "points"
    player.until(lambda: player.scene.mode.throws.waiting)
    player.frame()
    player.wait(0.5)
    yield "throw"
    player.press("confirm")
    player.wait(0.45)
    yield "tumble"
    sit_down(player, 8, [*FOUR_SEATS[:-1], "roll remove 5: remove 3,3"])
    player.wait(0.5)
    yield "remove"


def _endings(player: Player) -> Iterator[str]:
    games = {"four": (4, FOUR_SEATS), "eight": (8, FOUR_SEATS), "solo": (1, WHOLE_SOLO)}
    for name, (seats, turns) in games.items():
        try_out(player, sit_down(player, seats, turns))
        player.press("confirm")
        player.until(lambda: player.scene.find("rematch"))
        player.wait(3)
        yield f"results-{name}"
        if seats == 4:
            player.press("review")
            player.wait(1.5)
            yield "review"


def busiest(player: Player) -> Iterator[None]:
    """A figure is counted out on a full table of eight, and then the dice fly."""
    try_out(player, sit_down(player, 8, FOUR_SEATS[:-1]))
    player.frame()
    player.press("confirm")
    for _ in range(330):
        if player.scene.mode.throws.waiting:
            player.scene.mode.throws.throw()
        yield
