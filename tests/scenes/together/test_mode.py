from game.bots.together import best_tile, closing_cells, partner_tile
from game.rules.history import History
from game.rules.together import Together
from game.scenes.match.results import Results
from game.storage.records.notation import read_tiles

NEARLY = "0,0@12\n1,0@12\n0,-1@4\n2,-1@8\n"
(WAKES,) = read_tiles("1,-1@12")


def open_record(launch, tmp_path, text):
    (tmp_path / "game.palago").write_text(f"game: together\n{text}")
    return launch(file=tmp_path / "game.palago")


def test_each_device_takes_turns_with_one_tile(anyone):
    anyone.press("duel", "together", "start")
    table = anyone.scene
    for seat in 0, 1, 0:
        anyone.until(lambda: table.awaiting)
        assert table.state.seat == seat
        anyone.lay(best_tile(table.state, 0))
        anyone.press("confirm")
    assert len(table.state.board) == 3


def test_the_cell_that_wakes_a_creature_is_marked_and_play_goes_on(launch, tmp_path):
    player = open_record(launch, tmp_path, NEARLY)
    table = player.scene
    assert WAKES.cell in table.view.state.marks
    player.lay(WAKES)
    player.press("confirm")
    player.until(lambda: table.awaiting)
    assert (len(table.view.state.awake), table.state.seat) == (1, 1)


def test_everyone_wins_with_the_last_tile(launch, tmp_path):
    player = open_record(launch, tmp_path, f"tiles: 5\n{NEARLY}")
    player.lay(WAKES)
    player.press("confirm")
    player.until(lambda: isinstance(player.scene, Results))
    assert player.scene.recap.headline()[0] == "One creature is awake!"
    assert player.scene.recap.roster.state.outcome.winners == (0, 1)


def test_a_computer_partner_leaves_the_waking_to_the_child_unless_it_lays_the_last_tile():
    for tiles, woken in (24, 0), (5, 1):
        game = History(Together(2, tiles), read_tiles(NEARLY)).state
        assert closing_cells(game)
        assert len(game.play(partner_tile(game, 0)).awake) == woken
