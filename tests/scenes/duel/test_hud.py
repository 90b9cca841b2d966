from game.storage.records.notation import read_tiles
from game.ui.board.state import LastMove
from tests.scenes.duel.test_mode import play, start
from tests.scenes.match.cards import cards, lit_seat

OPENING = read_tiles("0,0@4 1,0@8")


def test_the_mover_stands_in_the_light_and_holds_what_is_left_to_lay(launch):
    player = launch()
    screen = start(player, "opponent-0")
    mover = screen.state.seat
    assert all(character.face for character in cards(screen))
    assert (lit_seat(screen), cards(screen)[mover].holding) == (mover, (2, 2))
    assert cards(screen)[mover].status == "Lay 2 tiles"
    player.lay(OPENING[0])
    assert (cards(screen)[mover].holding, cards(screen)[mover].status) == ((1, 2), "Lay one more")
    player.lay(OPENING[1])
    assert cards(screen)[mover].status == "Press the tick"
    player.press("confirm")
    player.wait(1)
    assert (lit_seat(screen), cards(screen)[mover].holding) == (1 - mover, None)
    assert cards(screen)[1 - mover].pose.light(screen.ui, active=True) == 1
    cells = frozenset(tile.cell for tile in OPENING)
    assert screen.view.state.last_move == LastMove(cells, cards(screen)[mover].colour)


def test_a_tool_shows_only_when_it_is_of_use(launch):
    player = launch()
    screen = start(player, "opponent-0")

    def shown():
        spare = [name for name in ("rotate", "redo") if screen.find(name)]
        return spare, not screen.find("confirm").faint

    assert shown() == ([], False)
    player.lay(OPENING[0])
    assert shown() == (["rotate"], False)
    player.lay(OPENING[1])
    assert shown() == (["rotate"], True)
    player.press("confirm")
    play(player, read_tiles("0,1@12 -1,2@4"))
    player.press("undo")
    assert shown() == (["redo"], False)
