"""The memory of this process, as Linux counts it."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path


def megabytes(field: str) -> float:
    """`VmRSS` is what it has now, and `VmHWM` the most that it has had."""
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[field].split()[0]) / 1024


def peak_of(work: Callable[[], object]) -> float:
    work()
    return megabytes("VmHWM")
