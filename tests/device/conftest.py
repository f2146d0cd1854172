import shutil

import pytest

import rigs
from edgeuq.screening.screener import load_screener
from helpers import need
from nights import LUNG
from rigs import MOSQUITTO_PATH, AudioServer, Broker, one_episode


@pytest.fixture(scope="session")
def screener():
    return load_screener(LUNG)


@pytest.fixture(autouse=True)
def _monitors_use_the_stored_model(monkeypatch):
    monkeypatch.setattr(rigs.RunningMonitor, "first_flags", ("--model", LUNG))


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
