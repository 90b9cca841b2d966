import pytest

from game.scenes.common import creature_art
from game.scenes.puzzle.layout import PuzzleLayout
from game.storage.puzzle_progress import HelpLevel
from game.ui.layout import Metrics
from game.ui.widgets.character import Character

SIZES = [(800, 480), (1024, 768), (1920, 1080), (3440, 1440), (480, 800), (1080, 1920)]


@pytest.mark.parametrize("fullscreen", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_nothing_covers_the_board_and_a_message_covers_no_tool(size, fullscreen):
    m = Metrics(size, fullscreen=fullscreen)
    layout = PuzzleLayout(m)
    tools = [layout.card, layout.supply, layout.hint, layout.undo, layout.redo, *layout.help_levels]
    tools += [
        layout.back,
        layout.speak,
        layout.fit,
        layout.restart,
        layout.solution,
        layout.take_back,
    ]
    assert layout.viewport.collidelistall([*tools, layout.character, layout.banner]) == []
    assert layout.banner.collidelistall(tools) == []
    assert [len(tool.collidelistall(tools)) for tool in tools] == [1] * len(tools)
    assert (layout.viewport.width if m.portrait else layout.viewport.height) == min(size)


def test_the_child_who_plays_stands_beside_the_puzzle_and_its_solution(player, open_puzzle):
    def faces():
        return [each.face for each in player.scene.widgets if isinstance(each, Character)]

    player.app.family.add("frog")
    open_puzzle(player, "snail")
    assert faces() == [creature_art.dressed("frog")]
    player.press("solution")
    assert faces() == [creature_art.dressed("frog")]


def test_redo_is_shown_only_when_there_is_something_to_redo(player, open_puzzle):
    screen = open_puzzle(player, "snail")
    player.lay(screen.target.puzzle.solution[0])
    assert not screen.find("redo")
    player.press("undo")
    assert screen.find("redo")


def test_without_a_trace_the_grid_has_room_for_the_whole_creature(player, open_puzzle):
    screen = open_puzzle(player, "cat", HelpLevel.SHAPE)
    first, *rest = (tile.cell for tile in screen.target.puzzle.solution)
    player.choose(first)
    assert screen.view.state.free > {*rest, *first.neighbours}
