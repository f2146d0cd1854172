import shutil

import numpy as np
import pytest

import rigs
import trials
from edgeuq.screening.screener import load_screener
from helpers import chest, need
from nights import LUNG
from pinned import cough, model, packaged_models  # noqa: F401
from rigs import MOSQUITTO_PATH, RATE, AudioServer, Broker


@pytest.fixture(scope="session")
def screener():
    return load_screener(LUNG)


@pytest.fixture(autouse=True)
def _monitors_use_the_stored_model_and_sound(monkeypatch, episode):
    monkeypatch.setattr(trials, "one_episode", lambda: episode)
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
    """Half a minute of synthetic breathing with a wheeze in it, as 16-bit PCM."""
    parts = [chest(10, RATE, wheeze=wheeze) for wheeze in (True, False, False)]
    return (np.concatenate(parts) * 4 * 32768).astype("<i2").tobytes()
