"""Install the development tools in `.venv`, and run every check: `python scripts/test.py`.

Any arguments go to pytest.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def main() -> int:
    sys.path[0] = str(ROOT)
    from main import require_recent_python

    require_recent_python()
    from scripts import environment

    python = str(environment.prepare(ROOT / "requirements-dev.txt"))
    # An environment that has been moved has broken launchers, but its Python still works.
    lint_imports = "from importlinter.cli import lint_imports_command as run; run()"
    checks = {
        "ruff check": ["-m", "ruff", "check"],
        "ruff format": ["-m", "ruff", "format", "--check"],
        "mypy": ["-m", "mypy"],
        "lint-imports": ["-c", lint_imports],
        "pytest": ["-m", "pytest", "-q", "--numprocesses=auto", *sys.argv[1:]],
    }
    failed = []
    for name, arguments in checks.items():
        print(f"\n== {name}", flush=True)
        if subprocess.call([python, *arguments], cwd=ROOT, env={**os.environ, **HEADLESS}):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nAll checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
