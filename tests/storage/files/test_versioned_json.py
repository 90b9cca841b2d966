import json

import pytest
from msgspec import Struct

from game.storage.files.save_store import SaveStore
from game.storage.files.versioned_json import MIGRATIONS


class Pet(Struct):
    names: list[str]
    legs: int


@pytest.fixture
def saves(tmp_path, monkeypatch):
    steps = (lambda data: {"names": [data["name"]]}, lambda data: data | {"legs": 4})
    monkeypatch.setitem(MIGRATIONS, "pets/*.json", steps)
    (tmp_path / "pets").mkdir()
    opened = SaveStore(tmp_path)
    yield opened
    opened.close()


def store(saves, version, data, encoding="utf-8"):
    path = saves.root / "pets/1.json"
    path.write_text(json.dumps({"version": version, "data": data}), encoding)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("version", "data"),
    [(1, {"name": "Zoë"}), (2, {"names": ["Zoë"]}), (3, {"names": ["Zoë"], "legs": 4})],
)
def test_each_older_version_is_migrated(saves, version, data, encoding):
    store(saves, version, data, encoding)
    assert (saves.read_json("pets/1", Pet), saves.notices) == (Pet(["Zoë"], 4), [])


def test_the_latest_version_is_written_and_survives_the_trash(saves):
    path = store(saves, 1, {"name": "Rex"})
    saves.write_json("pets/1", Pet(["Bo"], 2))
    saves.discard("pets")
    saves.restore("pets")
    assert json.loads(path.read_text()) == {"version": 3, "data": {"names": ["Bo"], "legs": 2}}
    assert saves.notices == []


@pytest.mark.parametrize(("version", "key"), [(0, "damaged"), (1, "damaged"), (4, "newer")])
def test_a_file_that_cannot_be_migrated_is_kept(saves, version, key):
    content = store(saves, version, {}).read_bytes()
    assert saves.read_json("pets/1", Pet) is None
    [notice] = saves.notices
    assert (notice.key, (saves.root / notice.detail).read_bytes()) == (key, content)
