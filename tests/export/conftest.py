import pytest

from edgeuq.bundle.store import locate, read_bundle
from edgeuq_training.nn.checkpoint import load_checkpoint, locate_checkpoint
from helpers import run


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    outcome = run("export", "--kit", folder, "--model", "lung", "--model", "cough")
    assert outcome.exit_code == 0, outcome.output
    return folder


@pytest.fixture(scope="session")
def model_folders(kit):
    return {"lung": kit, "cough": kit / "models/cough"}


@pytest.fixture(scope="module", params=["lung", "cough"])
def name(request):
    return request.param


@pytest.fixture(scope="module")
def bundle(name):
    return read_bundle(locate(name))


@pytest.fixture(scope="module")
def network(name):
    return load_checkpoint(locate_checkpoint(name)).network.for_export()
