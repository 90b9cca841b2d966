from game.scenes.common.app import Permission, Restrictions
from game.storage.gallery import Gallery
from scripts.tours.workshop import invented


def fill(player, count):
    gallery = Gallery(player.app.saves)
    return gallery, [gallery.add(invented(8, seed)) for seed in range(count)]


def test_deleting_takes_a_long_press_and_can_be_undone(anyone):
    gallery, [key] = fill(anyone, 1)
    anyone.press("workshop", "edit", f"delete-{key}")
    assert gallery.newest_first() == [key]
    anyone.press(f"delete-{key}", seconds=1.4)
    assert gallery.newest_first() == []
    anyone.press("undo")
    assert gallery.load(key) == invented(8, 0)


def test_a_creature_on_a_later_page_opens_after_a_restart(launch):
    _, [oldest, *_] = fill(launch(), 7)
    player = launch()
    player.press("workshop", "next", oldest)
    assert player.scene.creation == invented(8, 0)


def test_deleting_the_last_card_of_a_page_turns_back(player):
    _, [oldest, *_] = fill(player, 7)
    player.press("workshop", "edit", "next")
    player.press(f"delete-{oldest}", seconds=1.4)
    assert (player.scene.page, player.scene.pages) == (0, 1)


def test_a_damaged_file_leaves_the_others_on_show(player):
    _, [damaged, sound] = fill(player, 2)
    (player.app.saves.root / f"{damaged}.palago").write_text("game: picture\n0,0@5")
    player.press("workshop")
    player.wait(0.3)
    assert player.scene.find(sound)
    assert not player.scene.find(damaged)


def test_restrictions_can_forbid_deleting(player):
    fill(player, 1)
    player.app.restrictions = Restrictions(frozenset({Permission.DELETE}))
    player.press("workshop")
    assert not player.scene.find("edit")


def test_changing_a_siblings_creature_makes_one_copy_and_only_ones_own_has_a_bin(launch):
    player = launch()
    player.app.family.add("cat")
    key = player.app.gallery.add(original := invented(8, 0))
    player.app.family.add("frog")
    player.press("workshop", key, "back")
    assert player.app.gallery.newest_first() == [key]
    player.press(key, "build")
    for _ in range(2):
        player.choose(min(player.scene.creation.board.frontier))

    player = launch()
    gallery = player.app.gallery
    copy, _ = gallery.newest_first()
    assert gallery.load(key) == original
    assert len(gallery.load(copy).board) == len(original.board) + 2
    assert [gallery.owner(each).face for each in (key, copy)] == ["cat", "frog"]
    player.press("workshop")
    assert not player.scene.find(f"delete-{copy}")
    player.press("edit")
    assert player.scene.find(f"delete-{copy}")
    assert not player.scene.find(f"delete-{key}")
