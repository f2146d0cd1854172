import shutil
from pathlib import Path

import pytest

from helpers import need
from rigs import MOSQUITTO_PATH

from .doors import Release

HERE = Path(__file__).parent
NUMBERS = sorted(path.name for path in HERE.iterdir() if path.name.isdigit())


@pytest.fixture(scope="session", params=NUMBERS, ids="release-{}".format)
def release(request, tmp_path_factory):
    return Release(HERE / request.param, tmp_path_factory.mktemp("release"))


@pytest.fixture
def service(release):
    need(shutil.which("mosquitto", path=MOSQUITTO_PATH), "Mosquitto is not installed")
    return release.service
