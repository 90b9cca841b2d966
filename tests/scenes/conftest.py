import pytest

from game.engine.input.devices import Device
from scripts.player import Player


@pytest.fixture
def launch(tmp_path):
    """Starts the game. Starting it again first ends the run before, and keeps what it stored."""
    running = []

    def start(device=Device.MOUSE, **options):
        while running:
            running.pop().close()
        running.append(Player(tmp_path / "data", device, **options))
        return running[-1]

    yield start
    while running:
        running.pop().close()


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture(params=Device, ids=lambda device: device.value)
def anyone(request, launch):
    """A player with each device in turn, and with no other."""
    return launch(request.param)
