"""What release 1.0 stored shows on the screens, wherever the first start was killed."""

import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from game.storage.files.disk import Disk
from game.storage.files.save_store import SaveStore
from game.storage.kept_games import KeptGames
from game.storage.upgrade import open_family
from tests.storage.test_upgrade import Killed

SAMPLES = Path(__file__).parents[2] / "samples"
WRITES = 7


def upgrade_until_killed(root, monkeypatch, writes):
    """Gives how many writes were made."""
    write, made = Disk.write, []

    def dying(disk, file, data):
        if len(made) == writes:
            raise Killed
        made.append(file)
        write(disk, file, data)

    saves = SaveStore(root)
    with monkeypatch.context() as patch, suppress(Killed):
        patch.setattr(Disk, "write", dying)
        open_family(saves)
        games = KeptGames(saves)
        for key in games.unlisted():
            games.load(key)
    saves.clear()
    saves.close()
    return len(made)


@pytest.mark.parametrize("writes", [*range(WRITES), None])
def test_all_of_it_appears(launch, tmp_path, monkeypatch, writes):
    root = shutil.copytree(SAMPLES / "release-1.0", tmp_path / "data")
    (root / "gallery").mkdir()  # The real folder has no creation.
    shutil.copy(SAMPLES / "creation.palago", root / "gallery" / "1.palago")
    assert upgrade_until_killed(root, monkeypatch, writes) == (WRITES if writes is None else writes)

    player = launch()
    assert [player.widget(f"player-{n}").tip for n in (1, 2)] == ["Cat", "Marta"]
    assert not player.scene.find("player-3")
    assert player.scene.find("continue-party")
    assert player.scene.find("continue-rainbow")
    player.press("duel")
    assert [(seat.name, seat.member) for seat in player.scene.seats] == [("Marta", 2), ("", None)]
    assert player.app.family.current().school == {"duel/closing"}
    player.press("back", "party", "solo")
    assert [seat.member for seat in player.scene.seats] == [1]
    player.press("best-scores")
    assert [entry.score for entry in player.scene.entries] == [44]
    player.press("close", "back", "games")
    player.until(lambda: len(player.scene.shown) == 2, 1)
    player.press("back", "workshop", "gallery/1")
    assert player.scene.creation.board
