from datetime import date

from game.invention import daily
from game.scenes.discover.page import DiscoverPage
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
        player.press("workshop", "discover")
        first = player.scene.creation
        player.press("another")
        return first, player.scene.creation

    first, second = two()
    assert first != second
    assert two() == (first, second)


def test_there_is_one_for_the_day(player):
    player.press("workshop", "discover", "daily")
    assert abs((date.today() - player.scene.day).days) <= 1
    assert player.scene.creation.picture == daily(player.scene.day).picture
