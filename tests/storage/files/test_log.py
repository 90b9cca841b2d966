from game.storage.files.log import MOST_BYTES, Log


def test_the_log_keeps_the_latest_entries_within_its_room(tmp_path):
    log = Log(tmp_path / "kiosk.log")
    for number in range(80):
        log.write("x" * 100_000 + f" error {number}")
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 2 * MOST_BYTES
    assert log.path.read_text().endswith("error 79\n")


def test_no_file_passes_the_limit_whatever_the_letters(tmp_path):
    log = Log(tmp_path / "kiosk.log")
    for _ in range(40):
        log.write("竜\udcff %s" * 9000)
        assert log.path.stat().st_size <= MOST_BYTES
    assert sorted(file.name for file in tmp_path.iterdir()) == ["kiosk.log", "kiosk.log.old"]


def test_without_a_file_it_writes_to_the_console(tmp_path, capsys):
    Log(tmp_path / "missing" / "kiosk.log").write("first")
    Log(None).write("second")
    assert [line.split()[-1] for line in capsys.readouterr().err.splitlines()] == [
        "first",
        "second",
    ]
