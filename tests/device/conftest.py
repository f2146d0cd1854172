import shutil

import pytest

from helpers import need
from rigs import MOSQUITTO_PATH, AudioServer, Broker, one_episode


@pytest.fixture
def audio_server():
    need(shutil.which("pulseaudio") and shutil.which("paplay"), "PulseAudio is not installed")
    with AudioServer() as server:
        yield server


@pytest.fixture
def broker():
    need(shutil.which("mosquitto", path=MOSQUITTO_PATH), "Mosquitto is not installed")
    with Broker() as server:
        yield server


@pytest.fixture(scope="session")
def episode():
    return one_episode()
