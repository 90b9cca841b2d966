from collections.abc import Iterator

import pygame

from game.content import duel_tasks
from game.storage.records.notation import read_tiles
from scripts.player import Player


def tour(player: Player) -> Iterator[str]:
    for task in (*duel_tasks.lessons()[:4], *duel_tasks.puzzles()[1], *duel_tasks.puzzles()[2][:7]):
        player.app.family.current().finish_task(task.key)
    player.press("duel", "school")
    yield "lessons"
    player.press("grade-2")
    yield "puzzles"
    player.press("task-8")
    player.wait(1)
    yield "puzzle"
    player.press("hint", "hint", "confirm")
    player.wait(1)
    yield "defence"
    player.until(lambda: player.scene.awaiting)
    player.press("hint", "hint", "confirm")
    player.wait(2.4)
    yield "solved"
    player.press("close", "grade-0", "task-3")
    player.lay(*read_tiles("0,1@12 1,0@8"))
    player.press("confirm")
    player.wait(1.5)
    yield "refused"
    player.press("close", "task-6")
    player.wait(1)
    yield "parry"
    player.press("close", "task-9")
    yield "openings"
    player.press("opening-1")
    player.wait(1)
    yield "opening"


def busiest(player: Player) -> Iterator[None]:
    """The last win in one is solved: the creature wakes, and confetti falls."""
    player.press(
        "duel", "school", "grade-1", f"task-{len(duel_tasks.puzzles()[1])}", "hint", "hint"
    )
    player.wait(1)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=0, mod=0))
    for _ in range(240):
        yield
