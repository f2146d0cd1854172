import shutil
from pathlib import Path

import pytest

from helpers import need
from rigs import MOSQUITTO_PATH

from .doors import Release

FOLDERS = sorted(path for path in Path(__file__).parent.iterdir() if path.name.isdigit())


@pytest.fixture(scope="session", params=FOLDERS, ids=lambda path: f"release-{path.name}")
def release(request, tmp_path_factory):
    return Release(request.param, tmp_path_factory.mktemp("release"))


@pytest.fixture
def service(release):
    need(shutil.which("mosquitto", path=MOSQUITTO_PATH), "Mosquitto is not installed")
    return release.service
