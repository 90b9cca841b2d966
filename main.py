"""Play Palago from a checkout: find or make the environment, then call `game.app.cli`."""

# Worker processes import this file again, and so may a Python that is too old for the rest.
import sys


def main() -> int:
    require_recent_python()
    if needs_packages():
        from scripts import environment

        environment.enter(environment.ROOT / "requirements.txt")

    from game.app import cli

    return cli.main()


def require_recent_python() -> None:
    if sys.version_info < (3, 10):  # noqa: UP036
        found = sys.version.split()[0]
        sys.exit(f"Palago needs Python 3.10 or newer, and this is {found}: see python.org.")


def needs_packages() -> bool:
    only_help = {"-h", "--help"} & set(sys.argv)
    return not (only_help or getattr(sys, "frozen", False))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
