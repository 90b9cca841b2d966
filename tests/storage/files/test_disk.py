"""One writer at a time, whichever release the other copy is."""

import errno
import subprocess
import sys

import pytest
from filelock import FileLock

from game.storage.files.disk import Disk

# How release 1.0 takes the lock. It holds it until its input ends.
OLD_COPY = """
import sys
file = open(sys.argv[1], "ab")
if sys.platform == "win32":
    import msvcrt
    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
else:
    import fcntl
    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
print("locked", flush=True)
sys.stdin.read()
"""


@pytest.fixture
def disk(tmp_path):
    disk = Disk(tmp_path)
    yield disk
    disk.close()


def old_copy(folder):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", OLD_COPY, folder / ".lock"], text=True, **pipes)


def test_a_claim_can_be_tried_until_the_other_copy_has_closed(disk, tmp_path):
    other = Disk(tmp_path)
    for _ in range(2):
        assert other.claim()
        assert (disk.claim(), disk.claim(), disk.claimed) == (False, False, False)
        other.close()
        assert (disk.claim(), disk.claim(), disk.claimed) == (True, True, True)
        disk.close()


def test_a_copy_of_release_1_0_is_seen_until_it_ends(disk, tmp_path):
    with old_copy(tmp_path) as old:
        assert old.stdout.readline() == "locked\n"
        assert not disk.claim()
    assert disk.claim()


def test_a_copy_of_release_1_0_sees_this_one(disk, tmp_path):
    assert disk.claim()
    with old_copy(tmp_path) as old:
        out, error = old.communicate()
    assert not out
    assert "[Errno" in error


def test_a_drive_without_locks_is_used_but_other_failures_are_told(disk, monkeypatch):
    failures = [OSError(errno.ENOSPC, "full"), OSError(errno.ENOLCK, "no locks")]

    def fail(*_, **__):
        raise failures.pop(0)

    monkeypatch.setattr(FileLock, "acquire", fail)
    with pytest.raises(OSError, match="full"):
        disk.claim()
    assert disk.claim()
