import shutil

import pytest

from helpers import need, run
from kit_builds import build_web


@pytest.fixture(scope="session")
def kits(tmp_path_factory):
    folders = {name: tmp_path_factory.mktemp(f"{name}-kit") for name in ("lung", "cough")}
    for name, folder in folders.items():
        outcome = run("export", "--kit", folder, "--model", name)
        assert outcome.exit_code == 0, outcome.output
    return folders


@pytest.fixture(scope="session")
def web_program(kits):
    need(shutil.which("npm"), "this needs Node.js and npm")
    return build_web(kits["lung"])
