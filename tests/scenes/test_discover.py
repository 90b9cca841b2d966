from game.scenes.discover.page import DiscoverPage
from game.storage.discoveries import Discoveries, Source
from game.storage.gallery import Gallery


def test_anyone_discovers_keeps_and_plays_a_creature_of_a_chosen_size(anyone):
    anyone.press("workshop", "discover", "size-8", "more")
    found = anyone.scene.creation
    assert len(found.board) == 9
    anyone.press("keep")
    gallery = Gallery(anyone.app.saves)
    assert list(map(gallery.load, gallery.newest_first())) == [found]
    anyone.press("play")
    assert not isinstance(anyone.scene, DiscoverPage)


def test_sizes_stay_between_8_and_96(player):
    player.press("workshop", "discover", "size-8", "fewer")
    assert player.scene.size == 8
    player.press("size-96", "more")
    assert player.scene.size == 96


def test_the_same_seed_gives_the_same_creatures(launch):
    def two():
        player = launch(seed=5)
        player.app.family.add("cat")  # who has seen no shapes yet
        player.press("workshop", "discover")
        first = player.scene.creation
        player.press("another")
        return first, player.scene.creation

    first, second = two()
    assert first != second
    assert two() == (first, second)


def test_a_half_built_creature_waits_after_a_restart_and_a_solved_one_is_kept(launch):
    player = launch()
    player.press("workshop", "discover", "size-8")
    found = player.scene.creation
    player.press("play")
    tiles = player.scene.target.puzzle.solution
    player.lay(*tiles[:3])
    player.press("back", "another", "play")
    player.lay(player.scene.target.puzzle.solution[0])

    player = launch()
    player.press("workshop", "discover", "begun")
    assert (player.scene.creation.board, player.scene.creation.name) == (found.board, found.name)
    player.press("play")
    assert len(player.scene.attempt.board) == 3
    player.lay(*tiles[3:])
    player.until(lambda: player.scene.find("onward"))
    player.press("onward", "play")
    player.lay(*tiles)
    kept = Discoveries(player.app.saves, player.app.family.current())
    assert [kept.load_solved(key).name for key in kept.solved()] == [found.name]
    assert kept.waiting(Source.DISCOVER) == ["2"]
