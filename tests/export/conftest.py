import shutil

import pytest

from edgeuq.bundle.store import locate, read_bundle
from edgeuq_training.nn.checkpoint import load_checkpoint, locate_checkpoint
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


@pytest.fixture(scope="module", params=["lung", "cough"])
def name(request):
    return request.param


@pytest.fixture(scope="module")
def bundle(name):
    return read_bundle(locate(name))


@pytest.fixture(scope="module")
def network(name):
    return load_checkpoint(locate_checkpoint(name)).network.for_export()
