"""Runs benchmarks by name: `python -m scripts.benchmark [NAME...]`.

Without names it runs the quick ones. Each can also be run on its own, with options of its own, as
`python -m scripts.benchmarks.NAME`.
"""

from __future__ import annotations

import argparse
import pkgutil
import subprocess
import sys
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[1]
_QUICK = ("frames", "process", "records", "discover", "family")


def main() -> int:
    known = [
        module.name for module in pkgutil.iter_modules([str(_ROOT / "scripts" / "benchmarks")])
    ]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"all, or of: {', '.join(known)}")
    names = parser.parse_args().names or _QUICK
    if unknown := set(names) - {*known, "all"}:
        parser.error(f"there is no benchmark called {min(unknown)}")
    status = 0
    for name in known if "all" in names else names:
        print(f"\n{name}", flush=True)
        status |= subprocess.call([sys.executable, "-m", f"scripts.benchmarks.{name}"], cwd=_ROOT)
    return status


if __name__ == "__main__":
    sys.exit(main())
