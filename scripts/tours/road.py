from collections.abc import Iterator

from game.content.road import StepKind, all_steps
from game.scenes.puzzle.map_puzzle import step_screen
from game.storage.road_progress import RoadProgress
from scripts.player import Player


def tour(player: Player) -> Iterator[str]:
    app, steps = player.app, all_steps()
    profile = app.family.current()
    profile.welcomed = True
    progress = RoadProgress(app.saves, profile)
    for step in steps[:17]:
        progress.finish(step.key, struggled=False)
    player.press("puzzle")
    yield "map"
    player.press("road")
    yield "long-stretch"
    player.press("next")
    yield "short-stretch"
    app.stack.push(step_screen(app, profile, next(s for s in steps if s.key == "seal")))
    player.until(lambda: len(player.scene.view.board) == 6)
    player.wait(0.4)
    yield "lesson"
    player.press("back")
    for kind in StepKind.TURN, StepKind.GAPS, StepKind.OUTLINE, StepKind.DOTS:
        app.stack.push(step_screen(app, profile, next(s for s in steps if s.kind is kind)))
        player.step()
        attempt = player.scene.attempt
        if not attempt.board:
            player.lay(*attempt.puzzle.solution[:4])
        if kind is StepKind.DOTS:
            player.choose(min(player.scene.view.state.free - attempt.traced.keys()))
        player.wait(0.5)
        yield kind.value
        player.press("back")
    app.stack.push(step_screen(app, profile, next(s for s in steps if s.key == "horse")))
    player.wait(0.5)
    yield "horse-begun"
    player.lay(*player.scene.attempt.puzzle.solution[:6])
    player.wait(0.5)
    yield "horse"
